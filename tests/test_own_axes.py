"""The axes that a sheet brings are words of that collection's queries."""

import numpy as np
import pytest
from library_files import index, sheet, tones

from tests.support import json_lines
from voice_search import Collection, Session, explain, teach
from voice_search.engine.distributions import around
from voice_search.web.views import axes_view

LEVELS = [3, 5, 1, 4, 2]


def rated_on(*axes):
    """The first axis has LEVELS, and any other the opposite."""
    means = np.array([[level] + [6 - level] * (len(axes) - 1) for level in LEVELS])
    return Collection.from_distributions([f"item{level}" for level in LEVELS], axes, around(means))


def firsts(collection, *turns):
    session = Session(collection)
    return [session.say(turn).results[0].levels[collection.axes[0]] for turn in turns]


@pytest.mark.parametrize(
    "axis",
    [
        "zorbiness", "blobby", "random", "sparkle", "red", "pitch", "big", "dark", "value", "pretty", "Cute", "8bit",
        "sci-fi", "color_vibrancy", "scale of pattern",
        "高級感", "ザラザラ", "かわいい", "エモさ", "ぬめり", "緊張度", "星",
    ],
)  # fmt: skip
def test_an_axis_is_all_that_its_name_means(axis):
    collection = rated_on(axis, "soft", "bright", "complex")
    assert list(Session(collection).say(axis).levels) == [axis]
    assert firsts(collection, axis) == firsts(collection, f"{axis}=5") == [5]
    assert firsts(collection, f"not {axis}") == [1]
    for step, sign in ((f"more {axis}", 1), (f"もっと{axis}", 1), (f"less {axis}", -1)):
        before, after = firsts(collection, f"{axis}=3", step)
        assert (before, np.sign(after - before)) == (3, sign)
    assert collection.search({axis.upper(): 1})[0].name == "item1"


@pytest.mark.parametrize(
    ("axis", "text", "level"),
    [
        ("roughness", "something rough", 5),
        ("rough", "the roughest", 5),
        ("pattern_complexity", "pattern complexity", 5),
        ("pattern_complexity", "Pattern complexity = 2", 2),
        ("粗さ", "粗いもの", 5),
        ("粗さ", "粗くないもの", 1),
        ("高級感", "高級感のあるもの", 5),
        ("高級感", "高級感がないもの", 1),
        ("ザラザラ", "ざらっとした形", 5),
        ("エモい", "エモくない", 1),
        ("like", "like=5", 5),
    ],
)
def test_its_name_inflects(axis, text, level):
    assert firsts(rated_on(axis, "soft"), text) == [level]


def test_its_own_name_comes_before_a_derived_one_and_shipped_axes_keep_theirs():
    collection = rated_on("rough", "roughness", "明るみ", "bright")
    for text in ("rough", "roughness"):
        assert list(Session(collection).say(text).levels) == [text]
    assert list(Session(collection).say("明るい").levels) == ["bright"]


def test_commands_and_grammar_stay_and_other_collections_are_not_touched():
    before = explain("blobby").levels
    session = Session(rated_on("blobby", "next", "more"), top=2)
    assert [session.say(text).action for text in ("blobby=1", "more", "next")] == ["search", "refine", "next"]
    assert explain("blobby").levels == before
    assert "blobby" not in Session(Collection.open()).say("blobby").levels


def test_a_dialogue_learns_an_axis_at_once_and_it_outranks_a_taught_word(tmp_path):
    folder = tones(tmp_path / "SE", "a.wav", "b.wav", "c.wav")
    index(folder)
    teach("zorby", {"soft": 5})
    session = Session(Collection.open(folder))
    assert list(session.say("zorby").levels) == ["soft"]
    index(folder, sheet(tmp_path, "file,Zorby\na.wav,1\nb.wav,5\nc.wav,3\n"))
    assert [result.name for result in session.say("zorby").results] == ["b.wav", "c.wav", "a.wav"]
    assert json_lines("search", "zorby=1", "--in", folder)[0]["results"][0]["name"] == "a.wav"


def test_unrated_items_follow_the_words_usual_meaning(tmp_path):
    folder = tones(tmp_path / "SE", *(f"{letter}.wav" for letter in "abcde"))
    teach("zorby", {"soft": 5})
    index(folder, sheet(tmp_path, "file,zorby,soft\na.wav,1,5\nb.wav,,1\nc.wav,,3\nd.wav,,5\ne.wav,4,1\n"))
    for text, order in (("zorby", "edcba"), ("not zorby", "abcde")):
        assert [result.name[0] for result in Session(Collection.open(folder)).say(text).results] == list(order)


def test_the_page_offers_no_sheets_axis_for_teaching():
    axes = axes_view(rated_on("zorby", "soft"), "en")
    assert [name for name, axis in axes.items() if not axis["isTeachable"]] == ["zorby"]
