"""Subjects and impression words in the names of a user's own files."""

import unicodedata

import numpy as np
import pytest
import soundfile

from voice_search import Collection, Session, index_folder, teach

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
    index_folder(tmp_path / "library")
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
    assert {text: set(found(library, text)) for text in expected} == expected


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
    index_folder(library)
    assert [result.name for result in session.say("猫").results] == ["cat.wav"]


def ranked(folder, names, text):
    for name in names:
        soundfile.write(folder / f"{name}.wav", np.sin(np.arange(2000) * 0.2), 16_000)
    index_folder(folder)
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
    assert ranked(tmp_path / "library", expected + others, text) == expected
