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
from voice_search.lexicon.axes import load_axes
from voice_search.library.ratings.scales import read_scale
from voice_search.library.ratings.sheet import read_ratings, read_votes
from voice_search.library.ratings.typed_paths import ItemNames


def ratings_in(path, *keys):
    return read_ratings(path, load_axes(), *keys)


def votes_in(path, **options):
    return read_votes(path, axes=load_axes(), **options)


def test_one_row_an_item_gives_the_usual_spread_and_blank_is_not_rated(tmp_path):
    ratings = ratings_in(sheet(tmp_path, "name,bright,soft\na,4,\nb,2.25,NA\nc,NaN,\n"))
    assert means(ratings) == {"a": {"bright": 4}, "b": {"bright": 2.25}}
    assert ratings["a"]["bright"] == pytest.approx(around(4))


def test_a_panel_gives_its_histogram(tmp_path):
    text = "rater,file,bright,soft\n1,a,4,1\n2,a,4,\n3,a,5,2\n4,a,1,\n1,b,2.5,\n2,b,3,\n"
    ratings = ratings_in(sheet(tmp_path, text))
    assert {name: {axis: list(shares) for axis, shares in axes.items()} for name, axes in ratings.items()} == {
        "a": {"bright": [0.25, 0, 0, 0.5, 0.25], "soft": [0.5, 0.5, 0, 0, 0]},
        "b": {"bright": [0, 0.25, 0.75, 0, 0]},
    }


def test_a_sheet_from_japanese_excel(tmp_path):
    text = "評価,,,\r\n,,,\r\nファイル名,明るさ（１～５）,ＳＯＦＴ,備考\r\n爆発.wav,１,２．５,低い\r\n,,,\r\n"
    assert means(ratings_in(sheet(tmp_path, text, "cp932"))) == {"爆発.wav": {"bright": 1, "soft": 2.5}}


def test_the_low_end_of_an_axis_is_read_backwards(tmp_path):
    assert means(ratings_in(sheet(tmp_path, "name,heavy,暗い\na,5,2\n"))) == {"a": {"light": 1, "bright": 4}}


def test_any_column_can_be_the_key(tmp_path):
    assert means(ratings_in(sheet(tmp_path, "query,warm\n丸い,4\n"), ["query"])) == {"丸い": {"warm": 4}}


def test_new_columns_of_levels_are_axes_and_bookkeeping_is_not(tmp_path):
    text = (
        ",No.,Rater ID,評価者,file,name,Cute,激しい,tight,安心,notes,bpm,genre,#draft\n"
        "0,1,1,2,a,Aoi,5,4,3,2,3,120,rock,1\n"
    )
    read = votes_in(sheet(tmp_path, text))
    assert list(read.votes["a"]) == read.own_axes == ["cute", "激しい", "tight", "安心"]
    assert read.ignored_columns == ["no.", "評価者", "name", "notes", "bpm", "genre", "#draft"]


def test_a_real_word_is_no_slip_and_a_low_end_may_be_rated_beside_its_axis(tmp_path):
    read = votes_in(sheet(tmp_path, "file,value,bright,dark\na,1,2,5\n"))
    assert read.votes == {"a": {"value": {"": [1]}, "bright": {"": [2]}, "dark": {"": [5]}}}


def test_a_declared_axis_goes_by_any_of_its_names(tmp_path, home):
    home.mkdir(parents=True)
    (home / "words.yaml").write_text("axes:\n  cute: {ja: かわいい}\n  warn: {}\n", encoding="utf-8")
    assert means(ratings_in(sheet(tmp_path, "name,カワイイ,warn\na,5,1\n"))) == {"a": {"cute": 5, "warn": 1}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,bright\na,3\n\nb,6\n", "line 4: b has “6” under “bright”"),
        ("name,bright\na,0\n", "line 2"),
        ("name,bright\na,inf\n", "line 2"),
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
        ratings_in(sheet(tmp_path, text))


def test_votes_are_kept_by_rater_however_the_name_is_typed(tmp_path):
    text = "rater,file,bright\nA,a,1\nａ ,a,2\nヤマダ,a,5\nやまだ,b,4\n,b,3\n"
    assert votes_in(sheet(tmp_path, text)).votes == {
        "a": {"bright": {"a": [1, 2], "やまだ": [5]}},
        "b": {"bright": {"やまだ": [4], "": [3]}},
    }


@pytest.mark.parametrize(
    "heading", ["Rater", "participant_id", "ParticipantID", "評価者名", "被験者番号", "name", "Subject"]
)
def test_the_raters_column_goes_by_many_names(tmp_path, heading):
    read = votes_in(sheet(tmp_path, f"{heading},file,bright\n1,a,1\n2,a,5\n"))
    assert (read.votes, read.ignored_columns) == ({"a": {"bright": {"1": [1], "2": [5]}}}, [])


def test_titles_are_not_raters(tmp_path):
    votes = votes_in(sheet(tmp_path, "name,file,bright\nDoor,a,1\nBell,b,5\n")).votes
    assert votes == {"a": {"bright": {"": [1]}}, "b": {"bright": {"": [5]}}}


@pytest.mark.parametrize(
    ("heading", "cell", "level"),
    [
        ("bright (1-7)", "4", 3),
        ("Bright(1–7)", "7", 5),
        ("bright (1 to 9, higher is more)", "3", 2),
        ("bright_1-7", "4", 3),
        ("明るさ（7段階）", "４", 3),
        ("明るさ【１〜７】", "1", 1),
        ("明るさ7件法", "4", 3),
        ("明るさ（100点満点）", "25", 2),
        ("bright (7-point scale)", "4", 3),
        ("bright [-3..3]", "0", 3),
        ("bright (-3 - +3)", "−3", 1),
        ("bright (±2)", "1", 4),
        ("bright 0-100", "75%", 4),
        ("bright (0-1)", "0.25", 2),
        ("bright /10", "5", 3),
        ("bright (out of 5)", "2", 2),
        ("dark (1-7)", "7", 1),
        ("bright (1 = dark; 7 = bright)", "7", 5),
        ("bright (1 = bright; 7 = dark)", "7", 1),
        ("dark (1=dark 7=bright)", "7", 5),
        ("明るさ（1:暗い～7:明るい）", "4", 3),
        ("bright (day 2)", "4", 4),
        ("bright (2024-03)", "4", 4),
    ],
)
def test_a_scale_in_a_heading_is_honoured(tmp_path, heading, cell, level):
    assert votes_in(sheet(tmp_path, f'file,"{heading}"\na,{cell}\n')).votes == {"a": {"bright": {"": [level]}}}


def test_the_option_scales_the_columns_whose_headings_say_nothing(tmp_path):
    path = sheet(tmp_path, "file,blobby,coarse,random,soft,warm (1-7),bpm\na,-200,0,100,200,4,120\n")
    read = votes_in(path, scale=read_scale("-200:200"))
    levels = {axis: raters[""] for axis, raters in read.votes["a"].items()}
    assert levels == {"blobby": [1], "coarse": [3], "random": [4], "soft": [5], "warm": [3]}
    assert read.ignored_columns == ["bpm"]


def test_a_number_off_the_scale_is_refused_with_the_scale(tmp_path):
    with pytest.raises(InputError, match="from 1 to 7"):
        votes_in(sheet(tmp_path, "file,bright (1-7)\na,8\n"))
    with pytest.raises(InputError, match="“1,000”"):
        votes_in(sheet(tmp_path, 'file,bright\na,"1,000"\n'), scale=(0, 1000))
    with pytest.raises(InputError, match="lower number"):
        votes_in(sheet(tmp_path, "file,bright\na,3\n"), scale=(3, 3))


def test_the_scale_option_as_people_type_it():
    assert [read_scale(text) for text in ["1:7", "-3:-1", "０：１００", "0.5-1"]] == [
        (1, 7),
        (-3, -1),
        (0, 100),
        (0.5, 1),
    ]
    for text in ["", "7", "7:1", "3:3", "a:b", "nan:inf", "1:2:3"]:
        with pytest.raises(InputError, match="--scale=1:7"):
            read_scale(text)


@pytest.mark.parametrize(
    "heading",
    [
        "category",
        "Categories",
        "priority",
        "Priority (1-5)",
        "review status",
        "sound_type",
        "take #2",
        "level",
        "Stars",
        "カテゴリ",
        "作業優先度",
    ],
)
def test_a_column_of_small_numbers_that_is_no_impression_is_ignored(tmp_path, heading):
    read = votes_in(sheet(tmp_path, f"file,bright,{heading}\na,4,2\n"))
    assert (list(read.votes["a"]), read.own_axes, len(read.ignored_columns)) == (["bright"], [], 1)


@pytest.mark.parametrize("heading", ["noise level", "upbeat", "solid", "tension", "surface_roughness", "高級感"])
def test_an_impression_that_ends_like_bookkeeping_is_an_axis(tmp_path, heading):
    assert votes_in(sheet(tmp_path, f"file,{heading}\na,2\n")).own_axes == [heading]


def test_a_sheet_may_hold_tags_alone(tmp_path):
    text = 'file,タグ,Description\na,"door, 木、=1+1","Slams, then \x1b rattles"\na,door,\nb,,-\n'
    read = votes_in(sheet(tmp_path, text))
    assert (read.votes, read.tags) == ({}, {"a": ["door", "木", "=1+1", "Slams, then rattles"]})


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
    votes = votes_in(path, identify=ItemNames(NAMES, tmp_path).identify).votes
    assert votes == {"ui/ok.wav": {"bright": {"": [1, 5]}}}


HEADINGS = st.sampled_from(["bright", "重い", "cute", "rater", "()", ""]) | st.text(max_size=4)
CELLS = st.sampled_from(["1", "5", "2.7", "4.9999999", "", "-", "9", "1e999"]) | st.text(max_size=2)


@given(st.lists(HEADINGS, max_size=3), st.lists(st.tuples(st.sampled_from(NAMES) | st.text(), CELLS, CELLS)))
def test_any_sheet_gives_distributions_or_our_own_error(tmp_path, headings, rows):
    path = sheet(tmp_path, "\n".join(map(",".join, [["name", *headings], *rows])))
    with contextlib.suppress(InputError):
        for axes in ratings_in(path).values():
            assert np.allclose(np.sum(list(axes.values()), axis=1), 1)
    with contextlib.suppress(InputError):
        assert set(votes_in(path, identify=ItemNames(NAMES, tmp_path).identify).votes) <= set(NAMES)


def test_the_manuals_sheets_read_as_it_says(tmp_path):
    manual = (Path(__file__).parents[1] / "docs" / "sheets.md").read_text(encoding="utf-8")
    items, panel, whole, scaled = (ratings_in(sheet(tmp_path, text)) for text in re.findall("```csv\n([^`]*)", manual))
    assert list(whole["ui/click.wav"]["soft"]) == [0.6, 0.3, 0.1, 0, 0]
    assert means(scaled) == {"door.wav": {"bright": 3, "warm": 5, "cute": 2}}
    assert means(items) == {"キラキラ_01.wav": {"bright": 5, "soft": 3.5}, "ui/click.wav": {"bright": 3}}
    assert list(panel["ui/click.wav"]["bright"]) == [0, 0, 0.5, 0.5, 0]
