"""Subjects and impression words in the names of a user's own files."""

import unicodedata

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from library_files import index

from voice_search import Collection, Session, teach
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library.names import index as name_indexing
from voice_search.library.names.index import NameIndex
from voice_search.parsing.parser import parse

FILES = [
    "シャキーン1.mp3", "爆発_01.wav", "Explosion03.wav", unicodedata.normalize("NFD", "ドアが開く.wav"),
    "doorClose_2.wav", "正解.wav", "不正解.wav", "footsteps/grass00.wav", "powerUp4.wav", "start.wav",
    "star.wav", "star_circle.wav", "雨.wav", "飴.wav", "kaminari.wav", "キラキラ_01.wav",
    "impact_heavy.wav", "impact_plain.wav", "zorkish zork.wav", "SE_0412.wav",
]  # fmt: skip


@pytest.fixture
def library(tmp_path):
    """Every file is the same sound, so only the names tell them apart."""
    tone = np.sin(np.arange(8000) * 0.2) * np.linspace(0.5, 0, 8000)
    for name in FILES:
        (tmp_path / "library" / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(tmp_path / "library" / name, tone, 16_000)
    index(tmp_path / "library")
    return tmp_path / "library"


def found(library, text):
    return [result.name for result in Session(Collection.open(library)).say(text).results]


def level(library, name, axis):
    collection = Collection.open(library)
    return collection.known_means()[collection.row_of(name), collection.axes.index(axis)]


def test_subjects_match_names_across_languages_and_spellings(library):
    expected = {
        "爆発の音": {"爆発_01.wav", "Explosion03.wav"},
        "ばくはつ": {"爆発_01.wav", "Explosion03.wav"},
        "explosions": {"爆発_01.wav", "Explosion03.wav"},
        "扉": {"ドアが開く.wav", "doorClose_2.wav"},
        "正解の音": {"正解.wav"},
        "足音": {"footsteps/grass00.wav"},
        "power up": {"powerUp4.wav"},
        "星": {"star.wav", "star_circle.wav"},
        "a star, no circles": {"star.wav"},
        "雨": {"雨.wav"},
        "雷": {"kaminari.wav"},
        "zork": {"zorkish zork.wav"},
        "SE 0412": {"SE_0412.wav"},
    }
    assert {text: set(found(library, text)[: len(names)]) for text, names in expected.items()} == expected
    assert found(library, "雨") == ["雨.wav"]
    assert found(library, "a star, no circles") == ["star.wav"]


def test_the_file_with_more_of_the_query_in_its_name_comes_first(library):
    firsts = {
        "シャキーン": "シャキーン1.mp3",
        "きらっとした音": "キラキラ_01.wav",
        "ドアが閉まる音": "doorClose_2.wav",
        "重い衝撃": "impact_heavy.wav",
    }
    assert {text: found(library, text)[0] for text in firsts} == firsts


def test_an_impression_word_in_a_name_is_evidence(library):
    assert level(library, "impact_heavy.wav", "light") < level(library, "impact_plain.wav", "light") - 0.5
    assert level(library, "キラキラ_01.wav", "bright") > level(library, "雨.wav", "bright") + 0.5


def test_a_taught_word_is_evidence_without_indexing_again(library):
    before = level(library, "zorkish zork.wav", "terror")
    teach("zork", {"terror": 5, "bright": 1})
    assert level(library, "zorkish zork.wav", "terror") > before + 0.5


def test_ratings_win_over_names(library):
    Collection.open(library).rate("impact_heavy.wav", {"light": 5})
    assert level(library, "impact_heavy.wav", "light") == pytest.approx(5)
    assert found(library, "heavy impact")[0] == "impact_plain.wav"


def test_a_session_sees_files_indexed_since_it_began(library):
    session = Session(Collection.open(library))
    session.say("雨")
    (library / "cat.wav").write_bytes((library / "雨.wav").read_bytes())
    index(library)
    assert [result.name for result in session.say("猫").results] == ["cat.wav"]


def ranked(folder, names, text):
    for name in names:
        soundfile.write(folder / f"{name}.wav", np.sin(np.arange(2000) * 0.2), 16_000)
    index(folder)
    return [name.removesuffix(".wav") for name in found(folder, text)]


@pytest.mark.parametrize(
    ("text", "expected", "others"),
    [
        ("星", ["star_02", "ninja-star"], []),
        ("火", ["ring-of-flame", "fire-extinguisher"], []),
        ("火", ["炎のアイコン", "火の玉"], []),
        ("正解の音", ["クイズ正解1"], ["クイズ不正解1"]),
        ("レベルアップ", ["powerUp1"], ["highUp"]),
        ("虫", ["鈴虫と虫の声", "虫眼鏡のアイコン"], []),
        ("猫", ["ネコのアイコン", "黒猫のシルエット"], ["黒板"]),
        ("ハート", ["heart", "nested-hearts", "card-2-hearts", "heart-bottle"], []),
        ("星のアイコン", ["星のアイコン", "月と星"], []),
        ("金属の音", ["metalPot1", "jingles_STEEL00"], []),
        ("戻るボタン", ["return", "button1"], []),
        ("犬のシルエット", ["犬の顔", "女性のシルエット"], []),
        ("picking up coins", ["handleCoins"], ["highUp"]),
        ("水の音", ["水滴1", "川の流れ"], ["水曜日"]),
        ("お金", ["coins"], []),
        ("鍵", ["key", "locked"], []),
        ("虫眼鏡", ["zoom"], ["虫の声"]),
        ("怒っている顔", ["emote_anger"], ["emote_faceHappy"]),
        ("閉じるボタン", ["cross"], ["button1"]),
    ],
)
def test_the_name_that_is_most_about_the_subject_comes_first(tmp_path, text, expected, others):
    (tmp_path / "library").mkdir()
    assert ranked(tmp_path / "library", expected + others, text)[: len(expected)] == expected


def test_a_taught_word_counts_in_names_in_all_its_forms(tmp_path):
    (tmp_path / "library").mkdir()
    ranked(tmp_path / "library", ["ぬぺっと", "other"], "soft")
    teach("ぬぺぬぺ", {"terror": 5})
    assert (
        level(tmp_path / "library", "ぬぺっと.wav", "terror") > level(tmp_path / "library", "other.wav", "terror") + 1
    )


def test_a_name_is_never_a_gate(tmp_path):
    (tmp_path / "library").mkdir()
    assert set(ranked(tmp_path / "library", ["creak1", "door_open", "rain"], "軋む扉の音")[:2]) == {
        "creak1",
        "door_open",
    }
    session = Session(Collection.open(tmp_path / "library"))
    session.say("rain")
    assert len(session.say("number 1").results) == 3


def test_categories_of_professional_libraries_are_words(tmp_path):
    (tmp_path / "library").mkdir()
    assert ranked(tmp_path / "library", ["FEETHmn_0041", "EXPLReal_0007"], "足音") == ["FEETHmn_0041"]


def test_adding_a_file_reads_only_its_name(library, monkeypatch):
    Collection.open(library)
    (library / "cat.wav").write_bytes((library / "雨.wav").read_bytes())
    index(library)
    read, real = [], name_indexing.words_of_name
    monkeypatch.setattr(name_indexing, "words_of_name", lambda name, **rest: read.append(name) or real(name, **rest))
    assert found(library, "猫") == ["cat.wav"]
    assert set(read) - {""} == {"cat"}


ENTRIES = st.lists(st.sampled_from([(name.rpartition(".")[0],) for name in FILES] + [("雨", "soft door"), ("x" * 60,)]))


@given(ENTRIES, ENTRIES)
def test_an_updated_index_equals_a_new_one(before, after):
    lexicon = load_lexicon()
    updated, new = NameIndex(after, lexicon, (before, NameIndex(before, lexicon))), NameIndex(after, lexicon)
    for word in parse("door star 雨 爆発 footsteps soft heavy", lexicon).words:
        assert np.array_equal(updated.closeness(word, lexicon), new.closeness(word, lexicon))
    assert sorted(updated.files("x" * 60)) == [row for row, entry in enumerate(after) if entry == ("x" * 60,)]
