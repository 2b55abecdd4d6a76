"""Teaching and forgetting words, and the file that they are kept in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import error_of, run
from voice_search import InputError, explain, teach
from voice_search.dialogue.teaching import forget, own_words
from voice_search.lexicon.editing import with_lesson, without_entries
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.own_words import parse_own_words


@pytest.fixture
def words(home):
    home.mkdir(parents=True)
    return home / "words.yaml"


@pytest.mark.parametrize(
    "text",
    [
        "zorby:\n  soft: 5\n  also:\n    - zorbish\n# about glimpy\nglimpy: {bright: 5}\n",
        "zorby:\n  also: [zorbish]\n  soft: 5\n\n# about glimpy\nglimpy:\n  bright: 5",
        '{"zorby": {"soft": 5, "also": "zorbish"}, "glimpy": {"bright": 5}}',
        "---\n  ZORBY：｛soft：５、also：zorbish｝\r\n  # about glimpy\r\n  glimpy:{bright:5}\r\n...\r\n",
    ],
)
@pytest.mark.parametrize("change", ["teach", "add", "forget"])
def test_a_change_keeps_the_next_word_and_its_comment(words, text, change):
    words.write_bytes(text.encode())
    if change == "forget":
        forget("zorby")
    else:
        teach("zorby" if change == "teach" else "blorpy", {"warm": 4})
    expected = {"teach": {"warm": 4}, "add": {"soft": 5}, "forget": {}}[change]
    assert explain("zorbish").levels == pytest.approx(expected)
    assert explain("glimpy").levels == pytest.approx({"bright": 5})
    assert ("# about glimpy\nglimpy" in words.read_text(encoding="utf-8")) == ("#" in text)


def test_an_entry_is_changed_where_it_stands_and_comments_keep_their_wording(words):
    text = "# 自分の言葉、（仮）\nヌペヌペ: {soft: 1}  # 例：泥\nzork: {bright: 5}  # keep\n"
    words.write_text(text, encoding="utf-8")
    teach("ぬぺぬぺ", {"soft": 5})
    assert words.read_text(encoding="utf-8") == text.replace("soft: 1", "soft: 5")


ENTRIES = [
    "{}: {{soft: 1}}",
    "{}: {{soft: 2}}  # beside",
    "{}:\n  soft: 3\n  # inside\n  also:\n    - x",
    "# above\n{}:\n  warm: 4",
]
NAMES = ["a", "no", "808", "null", "ふわ", "true", "1.50"]


@settings(max_examples=150)
@given(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(ENTRIES), max_size=4), st.sampled_from(NAMES))
def test_any_edit_keeps_every_other_entry_and_every_comment(entries, name):
    text = "\n".join(entry.format(word) for word, entry in entries.items())
    before = parse_own_words(text).terms
    taught = with_lesson(text, [name], {"bright": 5.0}, None)
    kept = {"also": ["x"]} if "also" in before.get(name, {}) else {}
    assert parse_own_words(taught).terms == before | {name: {"bright": "5"} | kept}
    forgotten = without_entries(taught, [name])
    assert parse_own_words(forgotten).terms == {word: entry for word, entry in before.items() if word != name}
    assert text.count("#") == taught.count("#") == forgotten.count("#")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes, and allows links only to some users")
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_the_files_mode_and_links_stay(words, tmp_path, link):
    original = tmp_path / "dotfiles.yaml"
    original.write_text("zork: {soft: 1}\n")
    original.chmod(0o640)
    link(words, original)
    teach("zark", {"soft": 5})
    assert words.samefile(original)
    assert (original.stat().st_mode & 0o777, original.read_text()) == (0o640, "zork: {soft: 1}\nzark: {soft: 5}\n")
    assert not list(tmp_path.rglob("*.draft"))


@pytest.mark.parametrize(
    ("word", "levels", "reason"),
    [
        *(("zork", {"soft": level}, "from 1 to 5") for level in (6, "5", None, True, float("nan"), 10**400)),
        ("zork", {"nope": 3}, "not an axis"),
        ("zork", {"soft": 5, "柔らかい": 1}, "twice"),
        *((word, levels, "Give a word") for word, levels in (("", {"soft": 1}), (5, {"soft": 1}), ("x", {}), ("x", 5))),
        *((word, {"soft": 5}, "is a command") for word in ("next", "戻して", "つぎ", "start over")),
        *((word, {"soft": 5}, "grammar") for word in ("more", "no", "もっと", "音", "3", "2秒")),
        ("axes", {"soft": 5}, "section"),
        ("zig zag zog zug zeg", {"soft": 5}, "would not be understood"),
    ],
)
def test_a_bad_lesson_is_refused_with_its_reason_and_changes_nothing(words, word, levels, reason):
    words.write_text("zork: {soft: 5}")
    with pytest.raises(InputError, match=reason):
        teach(word, levels)
    assert words.read_text() == "zork: {soft: 5}"


def test_teaching_mends_a_mistake_in_the_same_entry(words):
    words.write_text("zork: {soft: 9}")
    teach("zork", {"soft": 4})
    assert explain("zork").levels == pytest.approx({"soft": 4})


def test_the_last_lesson_counts_under_any_spelling():
    for word, level in (("かたい", 2), ("硬い", 4), ("かたい", 5)):
        teach(word, {"warm": level})
        assert explain("固い").levels == pytest.approx({"warm": level})


def test_a_gloss_is_kept_until_another_is_given():
    teach("zork", {"soft": 5}, gloss="a 16:9 swirl, #1")
    teach("zork", {"soft": 4})
    assert load_lexicon().listed("zork").gloss.replace(": ", ":") == "a 16:9 swirl, #1"
    teach("zork", {}, gloss="a spiral")
    assert [(term.levels, term.gloss) for term in own_words()] == [({"soft": 4}, "a spiral")]


@pytest.mark.parametrize("word", ["いなたい", "もふい", "チルい", "ドパい", "激エモい"])
def test_a_taught_adjective_inflects(word):
    teach(word, {"warm": 5})
    for form in (
        "もっと{}く",
        "{}くない",
        "{}すぎる",
        "{}くて明るい",
        "{}くして",
        "{}かった",
        "{}さを抑えて",
        "{}めの音",
        "{}そうな形",
    ):
        taught, listed = (explain(form.format(stem)) for stem in (word[:-1], "暖か"))
        assert (taught.action, taught.terms[0].term, taught.unknown) == (listed.action, word, []), form
        assert taught.terms[0].degree == listed.terms[0].degree, form


@pytest.mark.parametrize("word", ["バズる", "ばずる", "ぬぺる"])
def test_a_taught_verb_inflects(word):
    teach(word, {"energetic": 5})
    for form, sign in (("った", 1), ("ってる音", 1), ("りそうな形", 1), ("らない", -1), ("りすぎ", -1)):
        reply = explain(word[:-1] + form)
        assert ([(term.term, term.degree * sign > 0) for term in reply.terms], reply.unknown) == ([(word, True)], [])


def test_words_taught_at_the_same_time_are_all_kept(words):
    lesson = "import sys, voice_search; voice_search.teach(sys.argv[1], {'soft': 5})"
    for process in [subprocess.Popen([sys.executable, "-c", lesson, word]) for word in ("zork", "zark", "zirk")]:
        assert process.wait() == 0
    assert len(explain("zork zark zirk").terms) == 3


def test_the_command_lists_words_and_forgetting_brings_back_the_shipped_meaning():
    shipped = explain("ふわふわ").levels
    assert run("words").stdout == ""
    teach("ふわふわ", {"soft": 1})
    teach("zork", {"warm": 4.5}, gloss="a swirl")
    assert [line.split() for line in run("words").stdout.splitlines()] == [
        ["ふわふわ", "soft=1"],
        ["zork", "warm=4.5", "a", "swirl"],
    ]
    assert run("words", "forget", "フワフワ").returncode == 0
    assert explain("ふわふわ").levels == shipped
    assert "not one of your own words" in error_of("words", "forget", "ふわふわ")


def test_a_file_written_by_the_first_release_opens_whole_and_can_be_added_to(words):
    shutil.copy(Path(__file__).parent / "fixtures" / "words-0.1.0" / "words.yaml", words)
    expected = {
        "ざりもふ": {"soft": 2, "complex": 4},
        "blippy": {"light": 4.5, "energetic": 4},
        "玲玲玉": {"bright": 4.6},
        "ふわっと": {"soft": 5, "warm": 5},
        "チルい": {"energetic": 1, "warm": 3.5},
        "no": {"bright": 1},
        "r&b": {"retro": 4},
    }
    for _ in ("as released", "after a lesson"):
        for text, levels in expected.items():
            assert explain(text).levels == pytest.approx(levels)
        # An axis's word that is also a shipped one keeps those levels too, for items that lack the axis.
        assert next(iter(explain("今風").levels.items())) == ("retro", pytest.approx(1))
        assert load_lexicon().listed("blippy").attributes == {"seconds": -1}
        assert explain("コボルト").subjects == ["コボルト"]
        teach("zork", {"soft": 5})
