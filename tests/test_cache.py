import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from library_files import index, tones

from voice_search import Collection, Session, cache, teach
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library.names.index import NameIndex
from voice_search.library.sources import BuiltIn


@given(st.floats(0, 1), st.floats(0, 1), st.sampled_from([0, 255, 46]))
def test_a_file_damaged_anywhere_is_made_again(home, start, end, filler):
    kept = {"numbers": list(range(500)), "text": "ふわふわ" * 100, "array": np.arange(3000)}
    cache.keep("name", "key", kept)
    [file] = (home / "cache").iterdir()
    data = bytearray(file.read_bytes())
    first, last = sorted(int(share * len(data)) for share in (start, end))
    data[first:last] = [filler] * (last - first)
    file.write_bytes(data)
    np.testing.assert_equal(cache.cached("name", "key", lambda: kept), kept)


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


NAMES = [
    "ザリモフ_01", "ざーりもふ", "zarimofu", "Zorbier door", "mega-zap", "エモすぎる音", "ポニャッと", "fluffy",
    "フワッと", "ふわふわ/in a folder", "kobold_king", "れいろう", "plain",
]  # fmt: skip
LESSONS = [
    "ざりもふ: {soft: 1}", "zorby: {soft: 5}", "mega zap: {bright: 5}", "エモい: {warm: 5}",
    "ぽにゃぽにゃ: {eerie: 5}", "fluffy: {terror: 5}", "ふわふわ: {anger: 5}", "subjects: {boss: [kobold king]}",
    "玲瓏: {light: 5, reading: れいろう}",
]  # fmt: skip


def test_kept_parts_follow_the_users_words_as_fresh_ones_do(tmp_path, home):
    index(folder := tones(tmp_path / "SE", *(f"{name}.wav" for name in NAMES)))
    for lessons in [[], *(LESSONS[at : at + 1] for at in range(len(LESSONS))), LESSONS, []]:
        (home / "words.yaml").write_text("\n".join(lessons), "utf-8")
        kept = Collection.open(folder).place_of(0)[0]
        fresh = NameIndex([(name.removesuffix(".wav"),) for name in kept.names], load_lexicon())
        assert kept.name_index._keys.tolist() == fresh._keys.tolist(), lessons
        assert (kept.vectors.means == Collection.open(folder).bare().vectors.means).all(), lessons


def test_a_word_that_is_in_no_name_costs_no_rebuilding(tmp_path, home):
    index(folder := tones(tmp_path / "SE", "door.wav", "ドア.wav"))
    Collection.open(folder)
    before = cache.files_key(files := list((home / "cache").iterdir()))
    teach("zorby", {"soft": 5})
    assert Session(Collection.open(folder)).say("zorby").levels == {"soft": pytest.approx(5)}
    assert cache.files_key(files) == before
