import numpy as np
from library_files import means, tones

from voice_search.library import store
from voice_search.library.export import export_sheet
from voice_search.library.indexer import index_folder


def test_the_sheet_has_a_name_and_a_mean_for_each_axis():
    levels = np.array([[3.14159, np.nan], [5, 1.1]], np.float32)
    assert export_sheet(["星.wav", "=1+1.wav"], ["bright", "cute"], levels) == (
        "\ufeffname,bright,cute\r\n星.wav,3.14,\r\n'=1+1.wav,5,1.1\r\n".encode()
    )


def test_an_export_imports_back(tmp_path):
    folder = tones(tmp_path / "SE", "=SUM(A1).wav", "-1.wav", "'=1.wav", " a, b;c.wav", "ui/キラキラ.wav")
    index_folder(folder)
    items = store.read_items(folder, "sounds")
    (tmp_path / "out.csv").write_bytes(export_sheet(items.names, items.axes, items.means))

    assert index_folder(folder, tmp_path / "out.csv").imported == 5
    rated = means(store.read_ratings(folder))
    assert np.allclose([[rated[name][axis] for axis in items.axes] for name in items.names], items.means, atol=0.0051)
