import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from library_files import brightness, means, sheet, square, tones
from voice_search.library.database import FORMAT, store_path
from voice_search.library.records import Record, save_records

from voice_search.analysis.result import Analysis
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library import store
from voice_search.library.indexer import index_folder
from voice_search.library.scan import File

FIXTURE = Path(__file__).parent / "fixtures" / "store-v1"


@pytest.fixture
def folder(tmp_path):
    folder = tones(tmp_path / "SE", "a.wav", "b.wav")
    index_folder(folder, sheet(tmp_path, "name,bright\na.wav,1\na.wav,1\na.wav,2\nb.wav,2\n"))
    return folder


def test_reading_never_creates_the_store(tmp_path, home):
    assert store.list_folders() == []
    assert store.find_folder(tmp_path) is None
    assert store.read_items(tmp_path, "sounds").names == []
    assert store.read_ratings("patterns") == {}
    assert store.revision("patterns") == "empty"
    assert not home.exists()


def test_a_folder_is_found_by_any_path_to_it_and_when_unplugged(tmp_path, monkeypatch):
    folder = tones(tmp_path / "SE", "a.wav")
    square(folder / "1.png", 100)
    square(folder / "2.png", 200)
    index_folder(folder)
    store.rate("sounds", "bell", {"bright": 5})
    monkeypatch.chdir(folder)
    [entry] = store.list_folders()
    assert entry == store.find_folder(Path()) == store.find_folder(Path("../SE"))
    assert (entry.path, list(entry.counts.items())) == (folder, [("pictures", 2), ("sounds", 1)])
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(folder)
    assert store.find_folder(folder) == entry


def test_a_page_rating_replaces_the_last_on_its_axis_alone():
    store.rate("patterns", "star", {"bright": 1, "soft": 2})
    store.rate("patterns", "star", {"bright": 5})
    assert means(store.read_ratings("patterns")) == {"star": {"bright": 5, "soft": 2}}
    assert store.read_ratings("sounds") == {}
    store.rate("patterns", "star", {"bright": None, "soft": None})
    assert store.read_ratings("patterns") == {}


def test_a_page_rating_is_one_more_rater_in_a_panel(folder):
    store.rate(folder, "a.wav", {"bright": 4})
    store.rate(folder, "a.wav", {"bright": 5})
    assert list(store.read_ratings(folder)["a.wav"]["bright"]) == [0.5, 0.25, 0, 0, 0.25]
    store.rate(folder, "a.wav", {"bright": None})
    assert store.read_ratings(folder)["a.wav"]["bright"] == pytest.approx([2 / 3, 1 / 3, 0, 0, 0])


def test_between_the_page_and_a_single_level_in_a_sheet_the_later_word_counts(folder, tmp_path):
    store.rate(folder, "b.wav", {"bright": 5})
    index_folder(folder, tmp_path / "ratings.csv")
    assert brightness(folder)["b.wav"] == 5
    index_folder(folder, sheet(tmp_path, "name,bright\nb.wav,3\n"))
    assert brightness(folder)["b.wav"] == 3


@pytest.mark.parametrize(("name", "level"), [("a.wav", 0), ("a.wav", float("nan")), ("a.wav", "3"), ("z.wav", 3)])
def test_a_bad_page_rating_changes_nothing(folder, name, level):
    before = store.revision(folder)
    with pytest.raises(InputError):
        store.rate(folder, name, {"bright": level})
    assert store.revision(folder) == before


def test_the_revision_changes_with_the_contents_and_never_repeats(folder, home):
    seen = [store.revision(folder)]
    index_folder(folder)
    store.rate("sounds", "bell", {"bright": 5})
    assert store.revision(folder) == seen[0]
    for change in (
        lambda: store.rate(folder, "a.wav", {"soft": 3}),
        lambda: ((folder / "b.wav").unlink(), index_folder(folder)),
        lambda: store.forget(folder),
        lambda: (shutil.rmtree(home), index_folder(folder)),
    ):
        change()
        assert store.revision(folder) not in seen
        seen.append(store.revision(folder))


def test_forgetting_keeps_ratings_unless_told_otherwise(folder):
    ratings = brightness(folder)
    assert store.forget(folder) == 2
    assert store.list_folders() == []
    with pytest.raises(InputError, match="not indexed"):
        store.forget(folder)
    index_folder(folder)
    assert brightness(folder) == ratings
    store.forget(folder, keep_ratings=False)
    index_folder(folder)
    assert brightness(folder) == {}


def test_items_from_analysers_with_different_axes_read_as_one_table(tmp_path):
    estimates = {"a": {"bright": (1, 0.25)}, "b": {"soft": (2, 0.5), "bright": (4, 0.75)}}
    files = {name: File(name, name, "pictures", 1, "1") for name in estimates}
    save_records(tmp_path, [Record(files[name], b"", 1, Analysis(estimates[name])) for name in estimates])
    items = store.read_items(tmp_path, "pictures")
    assert items.axes == ["bright", "soft"]
    assert (items.means.tolist(), items.spreads.tolist()) == ([[1, 3], [4, 2]], [[0.25, 1], [0.75, 0.5]])
    assert np.isnan(items.seconds).all()


def test_a_newer_or_damaged_store_is_refused_and_left_alone():
    store.rate("sounds", "bell", {"bright": 5})
    with closing(sqlite3.connect(store_path())) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    for data, cause in [(store_path().read_bytes(), "newer voice-search"), (b"not SQLite" * 99, "damaged")]:
        store_path().write_bytes(data)
        for use in (store.list_folders, lambda: store.rate("sounds", "bell", {"bright": 1})):
            with pytest.raises(VoiceSearchError, match=cause):
                use()
        assert store_path().read_bytes() == data


def test_a_store_of_format_1_opens_whole(home, tmp_path):
    """Never regenerate this fixture: it stands for users' stores. A new format adds one beside it."""
    home.mkdir(parents=True)
    shutil.copy(FIXTURE / "library.sqlite", home)
    expected = json.loads((FIXTURE / "expected.json").read_bytes())

    [entry] = store.list_folders()
    assert (entry.path.as_posix(), entry.counts, entry.rated) == ("/library", {"sounds": 3, "pictures": 1}, 3)
    for kind, stored in expected["items"].items():
        items = store.read_items(entry.path, kind)
        assert (items.names, items.paths, items.axes) == (stored["names"], stored["paths"], stored["axes"])
        for field in ("means", "spreads", "seconds"):
            assert np.allclose(getattr(items, field), np.array(stored[field], float), atol=1e-3, equal_nan=True)
    assert means(store.read_ratings("patterns")) == {"star": {"soft": 1}}
    ratings = store.read_ratings(entry.path)
    assert list(ratings["hit.wav"]["bright"]) == [0, 0.5, 0.25, 0, 0.25]
    assert means(ratings) == expected["ratings"]

    # Its ratings still find their files by content.
    moved = shutil.copytree(FIXTURE / "files", tmp_path / "moved")
    index_folder(moved)
    assert means(store.read_ratings(moved))["renamed.wav"] == expected["ratings"]["hit.wav"]
