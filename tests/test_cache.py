import shutil

from hypothesis import given
from hypothesis import strategies as st

from voice_search import Collection, cache
from voice_search.library.sources import BuiltIn


@given(st.floats(0, 1), st.floats(0, 1), st.sampled_from([0, 255, 46]))
def test_a_file_damaged_anywhere_is_made_again(home, start, end, filler):
    kept = {"numbers": list(range(500)), "text": "ふわふわ" * 100}
    cache.keep("name", "key", kept)
    [file] = (home / "cache").iterdir()
    data = bytearray(file.read_bytes())
    first, last = sorted(int(share * len(data)) for share in (start, end))
    data[first:last] = [filler] * (last - first)
    file.write_bytes(data)
    assert cache.cached("name", "key", lambda: kept) == kept


def test_another_key_is_another_result():
    assert [cache.cached("name", key, lambda made=made: made) for key, made in (("a", 1), ("a", 2), ("b", 3))] == [
        1,
        1,
        3,
    ]


def test_an_edited_sheet_of_built_in_ratings_counts(tmp_path):
    source = BuiltIn("patterns", "pictures", ".svg")
    source.folder = shutil.copytree(source.folder, tmp_path / "patterns")
    before = Collection.of([source])
    heading, *rows = (source.folder / "ratings.csv").read_text("utf-8").splitlines()
    flat = [row.split(",")[0] + ",1" * heading.count(",") for row in rows]
    (source.folder / "ratings.csv").write_text("\n".join([heading, *flat]), "utf-8")
    assert before.vectors.means.max() > 4
    assert before.latest().vectors.means.max() == 1
