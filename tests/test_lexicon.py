from collections import Counter
from itertools import product

import pytest

from tests.support import error_of
from voice_search import Collection, InputError, Session, explain, paths, teach
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.axes import axes_of
from voice_search.lexicon.lexicon import build_lexicon, load_lexicon
from voice_search.lexicon.own_words import parse_own_words
from voice_search.lexicon.terms import term_from


@pytest.fixture
def words(home):
    home.mkdir(parents=True)
    return home / "words.yaml"


def test_it_is_as_large_as_the_docs_say():
    terms = load_lexicon().terms.values()
    assert sum(term.is_mimetic for term in terms) >= 1200
    assert sum(term.language == "ja" for term in terms) >= 2400
    assert sum(term.language == "en" for term in terms) >= 1500
    assert len(load_lexicon().subjects.members) >= 1200


def test_every_term_speaks_on_a_picture_axis_and_is_understood_as_itself():
    for name, term in load_lexicon().terms.items():
        assert term.attributes or set(term.levels) & set(axes_of("pictures")), name
        assert [understood.term for understood in explain(name).terms] == [name]


@pytest.mark.parametrize(
    ("words", "levels"),
    [
        ("丸い round", (1, 5, 1)),
        ("四角い square", (1, 1, 5)),
        ("複雑 complex", (5, 1, 1)),
        ("滑らか smooth", (1, 5, 1)),
        ("粗い rough", (3, 1, 3)),
        ("単純 simple", (1, 3, 3)),
    ],
)
def test_the_pattern_papers_table_1(words, levels):
    for word in words.split():
        assert explain(word).levels == pytest.approx(dict(zip(("complex", "soft", "strong"), levels, strict=True)))


def test_more_of_an_axis_word_moves_along_that_axis_alone():
    for axis in load_lexicon().axes.values():
        assert explain(f"もっと{axis.ja}").levels == explain(f"more {axis.en}").levels == {axis.name: 5}
        assert explain(f"less {axis.en}").levels == {axis.name: 1}


def test_results_are_described_in_words_of_the_lexicon():
    for section in read_mapping(paths.LEXICON / "describing.yaml").values():
        assert all(map(load_lexicon().listed, section["words"] + section["sounds"]))


@pytest.mark.parametrize(
    "content",
    [
        "ぬぺぬぺ: {soft: 5, warm: 2}\n".encode(),
        "ヌペヌペ：｛soft：５、warm：２｝\r\n".encode("cp932"),
        "\ufeff# 自分の言葉\nぬぺぬぺ:\n\t柔らかさ: 5\n\tWarm: 2".encode(),
        "ぬぺぬぺ:{soft:5,warm:2}".encode("utf-16"),
    ],
)
def test_a_users_word_counts_however_the_file_was_typed(words, content):
    words.write_bytes(content)
    reply = explain("ぬぺっとした")
    assert reply.levels == pytest.approx({"soft": 5, "warm": 2})
    assert reply.terms[0].source == "lexicon"


def test_a_users_word_overrides_every_form_of_a_shipped_one(words):
    words.write_text(
        "フワフワ: {soft: 2}\nかたい: {strong: 5}\nno: {bright: 1}\nチルい: {energetic: 1}", encoding="utf-8"
    )
    assert explain("ふわっと").levels == pytest.approx({"soft": 2})
    assert explain("硬く").levels == pytest.approx({"strong": 5})
    assert explain("no").levels == pytest.approx({"bright": 1})
    assert explain("もっとチルく").levels == {"energetic": 1}


def test_a_users_word_may_mix_scripts(words):
    words.write_text("8ビット: {soft: 1}\nR&B: {warm: 5}", encoding="utf-8")
    assert explain("８ビットで r&b な音").levels == pytest.approx({"soft": 1, "warm": 5})


def test_a_users_word_wins_over_a_listed_one_inside_it():
    teach("ザラツルン", {"soft": 2})
    assert explain("ざらつるんじゃない音").levels["soft"] > 3
    assert explain("ザラツルン").levels == pytest.approx({"soft": 2})


def test_a_users_axis_has_words_and_subjects_can_be_extended(words):
    words.write_text(
        "axes:\n  retro: {ja: 昔風, less: [今風]}\nsubjects:\n  star: [きらぼし]\n昭和: {retro: 4}", encoding="utf-8"
    )
    levels = [[[1, 0, 0, 0, 0]], [[0, 0, 0, 1, 0]], [[0, 0, 0, 0, 1]]]
    session = Session(Collection.from_distributions(["new", "old", "ancient"], ["retro"], levels), measure="euclidean")
    assert [session.say(text).results[0].name for text in ("昭和", "もっと昔風", "今風")] == ["old", "ancient", "new"]
    assert Session(Collection.open()).say("きらぼし").results[0].name.startswith("star")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("ぬぺぬぺ: {shiny: 5}", "shiny is not an axis"),
        ("ぬぺぬぺ: {soft: 9}", "from 1 to 5"),
        ("ぬぺぬぺ: {soft: nan}", "from 1 to 5"),
        ("ぬぺぬぺ: 5", "expected axes"),
        ("ぬぺぬぺ: {}", "at least one axis"),
        ("ぬぺぬぺ: {soft: 5}\nぬぺぬぺ: {soft: 1}", "twice"),
        ("ヌペヌペ: {soft: 5}\nぬぺぬぺ: {soft: 1}", "again"),
        ("ぬぺぬぺ: {soft: 5", "not valid YAML"),
        ("ぬぺぬぺ: {soft: 5, also: [\u200b]}", "list of words"),
    ],
)
def test_an_error_names_the_file_and_the_entry(words, content, cause):
    words.write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=f"words.yaml.*ぬぺぬぺ.*{cause}"):
        explain("soft")


def test_a_group_of_subjects_with_no_name_breaks_no_search(words):
    words.write_text('subjects:\n  "": [zorb]', encoding="utf-8")
    assert [understood.term for understood in explain("3 soft zorb").terms] == ["soft"]


def test_deep_nesting_and_aliases_are_refused(words):
    words.write_text("a: " + "[" * 50 + "]" * 50)
    assert "nested" in error_of("explain", "soft")
    words.write_text("a: &a [x, x]\nb: [*a, *a]")
    assert "aliases" in error_of("explain", "soft")


def test_a_damaged_cache_is_rebuilt(home):
    Collection.open("sounds")
    files = list((home / "cache").iterdir())
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[:100])
    assert len(Collection.open("sounds")) >= 120


def test_the_key_changes_with_the_users_words_and_only_then():
    shipped = load_lexicon().key
    teach("zork", {"soft": 5})
    assert load_lexicon().key != shipped == build_lexicon("").key


def test_only_shipped_levels_are_spread(words):
    plain = read_mapping(paths.LEXICON / "terms" / "en.yaml")["spiky"]
    assert (plain["strong"], load_lexicon().terms["spiky"].levels["strong"]) == ("4.1", 4.3)
    words.write_text("spiky: {strong: 4.1}")
    assert load_lexicon().terms["spiky"].levels == {"strong": 4.1}


YAML_PIECES = ["soft", "also", "axes", "5", "x", ": ", "：", ", ", "{", "}", "[", "]", "\n", "  ", "- ", "? ", "'", '"', "&a ", "*a", "!!", "---\n", "\x00", "#"]  # fmt: skip
ENTRY = "ふわ: {soft: 5, also: [x]}\nb:\n  soft: 2\n  length: short\n"


def test_a_slip_anywhere_in_a_file_gives_terms_or_our_own_error():
    outcomes = Counter()
    for at, piece in product(range(len(ENTRY) + 1), YAML_PIECES):
        try:
            entries = parse_own_words(ENTRY[:at] + piece + ENTRY[at:]).terms
            terms = [term_from(name, entry, {"soft": "soft"}, paths.LEXICON) for name, entry in entries.items()]
        except InputError:
            outcomes["refused"] += 1
        else:
            outcomes["read"] += 1
            assert terms
            assert all(term.attributes or 1 <= term.levels["soft"] <= 5 for term in terms)
    assert min(outcomes["read"], outcomes["refused"]) > 100
