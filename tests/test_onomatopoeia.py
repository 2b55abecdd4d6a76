import jaconv
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.onomatopoeia import Form
from voice_search.parsing.parser import parse


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


def likeliest(lexicon, word):
    kinds = lexicon.onomatopoeia.imitation(word, may_borrow=True).kinds
    return "+".join(max(kinds, key=kinds.get))


@pytest.mark.parametrize(("word", "listed"), [("ジャジャジャーン", "ジャーン"), ("グガオー", "ガオー")])
def test_a_run_up_changes_nothing(lexicon, word, listed):
    assert [wish.word.text for wish in parse(word, lexicon).wishes] == [word]
    assert likeliest(lexicon, word) == likeliest(lexicon, listed)


def test_the_lists_name_only_what_exists(lexicon):
    kinds = lexicon.sound_kinds
    assert len(kinds.names) >= 80
    assert kinds.of_group.keys() <= lexicon.subjects.members.keys()
    assert kinds.of_term.keys() <= lexicon.terms.keys()
    imitated = {kind for entry in lexicon.onomatopoeia.entries for together in entry.kinds for kind in together}
    assert imitated | set().union(*kinds.broader.values()) <= set(kinds.names)


def test_every_listed_word_is_read_as_one_word(lexicon):
    for word in (word for entry in lexicon.onomatopoeia.entries for word in entry.like):
        request = parse(jaconv.hira2kata(word), lexicon)
        read = [wish.word for wish in request.wishes] + request.subjects
        assert [Form.of(each.text) for each in read] == [Form.of(word)]
        assert not request.unknown


@pytest.mark.parametrize(
    "text", ["ザーという音", "ガコという音", "にゃーって鳴く声", "a kersplat", "bzzzzzt", "a loud clank"]
)
def test_an_imitation_is_found_inside_a_request(lexicon, text):
    assert any(wish.term.is_mimetic for wish in parse(text, lexicon).wishes)


@pytest.mark.parametrize("text", ["レーシングカー", "ワンピース", "bank", "clan", "kayak", "パン", "ばんごう"])
def test_an_everyday_word_is_no_imitation(lexicon, text):
    assert not any(wish.term.is_mimetic for wish in parse(text, lexicon).wishes)


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("ドッカーーン", "explosion"),
        ("ズガガーン", "explosion"),
        ("パリィン", "glass+break"),
        ("ジャブーン", "splash"),
        ("ブブー", "error"),
        ("ブーブー", "pig"),
        ("ドン", "thud"),
        ("ドーン", "explosion"),
        ("ドンドン", "knock"),
        ("booooom", "explosion"),
        ("fwoooosh", "whoosh"),
    ],
)
def test_forms_and_unlisted_words_find_their_kind(lexicon, word, kind):
    assert likeliest(lexicon, word) == kind


def test_the_form_tells_the_shape(lexicon):
    once, often, long, clipped, rain = (
        lexicon.onomatopoeia.imitation(word, may_borrow=False).shape
        for word in ("ドン", "ドンドン", "ドーン", "ドンッ", "ザーザー")
    )
    assert once["repeats"] < 0 < often["repeats"]
    assert clipped["seconds"] < once["seconds"] < 0 < long["seconds"]
    assert "repeats" not in rain


def test_a_word_for_a_feeling_imitates_nothing(lexicon):
    assert lexicon.onomatopoeia.imitation("ぽかぽか", may_borrow=True) is None


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("ドカンーッシャキとaob -", max_size=8))
def test_the_shares_of_any_word_add_up(lexicon, word):
    imitation = lexicon.onomatopoeia.imitation(word, may_borrow=True)
    assert imitation is None or sum(imitation.kinds.values()) == pytest.approx(1, abs=0.3)
