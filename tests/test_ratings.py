import contextlib
import re
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from library_files import means, sheet

from voice_search.engine.distributions import around
from voice_search.errors import InputError
from voice_search.library.ratings import read_ratings, read_votes
from voice_search.library.typed_paths import ItemNames


def test_one_row_an_item_gives_the_usual_spread_and_blank_is_not_rated(tmp_path):
    ratings = read_ratings(sheet(tmp_path, "name,bright,soft\na,4,\nb,2.25,NA\nc,,\n"))
    assert means(ratings) == {"a": {"bright": 4}, "b": {"bright": 2.25}}
    assert ratings["a"]["bright"] == pytest.approx(around(4))


def test_a_panel_gives_its_histogram(tmp_path):
    text = "rater,file,bright,soft\n1,a,4,1\n2,a,4,\n3,a,5,2\n4,a,1,\n1,b,2.5,\n2,b,3,\n"
    ratings = read_ratings(sheet(tmp_path, text))
    assert {name: {axis: list(shares) for axis, shares in axes.items()} for name, axes in ratings.items()} == {
        "a": {"bright": [0.25, 0, 0, 0.5, 0.25], "soft": [0.5, 0.5, 0, 0, 0]},
        "b": {"bright": [0, 0.25, 0.75, 0, 0]},
    }


def test_a_sheet_from_japanese_excel(tmp_path):
    text = "評価,,,\r\n,,,\r\nファイル名,明るさ（１～５）,ＳＯＦＴ,備考\r\n爆発.wav,１,２．５,低い\r\n,,,\r\n"
    assert means(read_ratings(sheet(tmp_path, text, "cp932"))) == {"爆発.wav": {"bright": 1, "soft": 2.5}}


def test_the_low_end_of_an_axis_is_read_backwards(tmp_path):
    assert means(read_ratings(sheet(tmp_path, "name,heavy,暗い\na,5,2\n"))) == {"a": {"light": 1, "bright": 4}}


def test_any_column_can_be_the_key(tmp_path):
    assert means(read_ratings(sheet(tmp_path, "query,warm\n丸い,4\n"), ["query"])) == {"丸い": {"warm": 4}}


def test_new_columns_of_levels_are_axes_and_bookkeeping_is_not(tmp_path):
    text = (
        ",No.,Rater ID,評価者,file,name,Cute,激しい,tight,安心,notes,bpm,genre,#draft\n"
        "0,1,1,2,a,Aoi,5,4,3,2,3,120,rock,1\n"
    )
    read = read_votes(sheet(tmp_path, text))
    assert list(read.votes["a"]) == read.own_axes == ["cute", "激しい", "tight", "安心"]
    assert read.ignored_columns == ["no.", "rater id", "評価者", "name", "notes", "bpm", "genre", "#draft"]


def test_a_declared_axis_goes_by_any_of_its_names(tmp_path, home):
    home.mkdir(parents=True)
    (home / "words.yaml").write_text("axes:\n  cute: {ja: かわいい}\n  warn: {}\n", encoding="utf-8")
    assert means(read_ratings(sheet(tmp_path, "name,カワイイ,warn\na,5,1\n"))) == {"a": {"cute": 5, "warn": 1}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,bright\na,3\n\nb,6\n", "line 4: b has “6” under “bright”"),
        ("name,bright\na,0\n", "line 2"),
        ("name,bright\na,nan\n", "line 2"),
        ("name,bright\na,high\n", "line 2"),
        ("name,cute\na,3\nb,33\n", "line 3.*not an axis"),
        ("name,brigth\na,3\n", "meant to be “bright”"),
        ("name,energitic\na,3\n", "meant to be “energetic”"),
        ("name,明かるい\na,3\n", "meant to be “明るい”"),
        ("name,bright,明るい\na,3,3\n", "both rate bright"),
        ("name,notes\na,fine\n", "holds no ratings"),
        ("name,bright\n", "holds no ratings"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_ratings(sheet(tmp_path, text))


NAMES = [
    "hit.wav",
    "Hit.wav",
    "ui/ガラス.wav",
    "ui/ok.wav",
    "voice/ok.wav",
    "ui/star.png",
    "ui/star.wav",
    "v1.2.wav",
]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Hit.wav", "Hit.wav"),
        ("./hit.wav", "hit.wav"),
        ("ui\\ok.wav", "ui/ok.wav"),
        ("ui¥ok.wav", "ui/ok.wav"),
        ("UI/OK.WAV", "ui/ok.wav"),
        ("voice/ok", "voice/ok.wav"),
        ("v1.2", "v1.2.wav"),
        (unicodedata.normalize("NFD", "ガラス.wav"), "ui/ガラス.wav"),
        ("ｶﾞﾗｽ", "ui/ガラス.wav"),
        ("/drive/SE/ui/ok.wav", "ui/ok.wav"),
        ("SE/ui/ok.wav", "ui/ok.wav"),
        ('"E:\\old place\\voice\\ok.wav"', "voice/ok.wav"),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert ItemNames(NAMES, Path("/drive/SE")).identify(typed) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ok.wav", "could be ui/ok.wav or voice/ok.wav"),
        ("star", "could be ui/star.png or ui/star.wav"),
        ("HIT.wav", "could be Hit.wav or hit.wav"),
        ("other/v1.2.wav", "is not a sound or picture"),
        ("/drive/SE/other/v1.2.wav", "is not a sound or picture"),
    ],
)
def test_a_doubtful_name_is_not_guessed(typed, message):
    with pytest.raises(InputError, match=message):
        ItemNames(NAMES, Path("/drive/SE")).identify(typed)


def test_raters_who_spell_one_name_differently_are_one_panel(tmp_path):
    path = sheet(tmp_path, "name,bright\nui/ok.wav,1\nUI\\OK,5\n")
    votes = read_votes(path, identify=ItemNames(NAMES, tmp_path).identify).votes
    assert votes == {"ui/ok.wav": {"bright": [1, 0, 0, 0, 1]}}


HEADINGS = st.sampled_from(["bright", "重い", "cute", "rater", "()", ""]) | st.text(max_size=4)
CELLS = st.sampled_from(["1", "5", "2.7", "4.9999999", "", "-", "9", "1e999"]) | st.text(max_size=2)


@given(st.lists(HEADINGS, max_size=3), st.lists(st.tuples(st.sampled_from(NAMES) | st.text(), CELLS, CELLS)))
def test_any_sheet_gives_distributions_or_our_own_error(tmp_path, headings, rows):
    path = sheet(tmp_path, "\n".join(map(",".join, [["name", *headings], *rows])))
    with contextlib.suppress(InputError):
        for axes in read_ratings(path).values():
            assert np.allclose(np.sum(list(axes.values()), axis=1), 1)
    with contextlib.suppress(InputError):
        assert set(read_votes(path, identify=ItemNames(NAMES, tmp_path).identify).votes) <= set(NAMES)


def test_the_manuals_sheets_read_as_it_says(tmp_path):
    manual = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    items, panel = (read_ratings(sheet(tmp_path, text)) for text in re.findall("```csv\n([^`]*)", manual))
    assert means(items) == {"キラキラ_01.wav": {"bright": 5, "soft": 3.5}, "ui/click.wav": {"bright": 3}}
    assert list(panel["ui/click.wav"]["bright"]) == [0, 0, 0.5, 0.5, 0]
