"""What is said of the results in hand goes on with the request."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library_files import index, tones
from tests.test_dialogue import is_star, names, talk, top
from tests.test_language import PIECES, terms
from tests.test_refining import request_of
from voice_search import Collection, Session, explain
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.parsing.parser import parse


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Strip it back to line art", ["line-art"]),
        ("I can live without the moon", ["no moon"]),
        ("I'm sick of hearts", ["no hearts"]),
        ("ちょっと地味かなあ", ["less 地味"]),
        ("先方から「温かみがほしい」と戻しが来ました", ["暖かい"]),
        ("先っぽがとがってて痛そうなのが気になります", ["less 尖る"]),
        ("not 8-bit", ["not 8-bit"]),
        ("softer, it's for little kids", ["softer"]),
        ("ちょっとやりすぎ、もう少し普通の", ["more 普通"]),
    ],
)
def test_a_remark_keeps_the_subject_and_adds_what_it_means(text, added):
    _, reply = talk("night sky", text)
    assert [part.text("en") for part in reply.request] == ["night sky", *added]


@pytest.mark.parametrize(
    "text", ["I need a heart for a greetings card", "ハートの模様を探しています", "a soft pink heart"]
)
def test_a_plainly_new_request_starts_afresh(text):
    _, reply = talk("a jagged star", text)
    assert reply.action == "search"
    assert not {"jagged", "star"} & set(request_of(reply))


@pytest.mark.parametrize(
    "text", ["ちょっと寂しげな音がいいな", "明るい音はない？", "I need something a bit gloomy for this"]
)
def test_a_request_is_not_taken_for_a_complaint(text):
    assert [term.degree > 0 for term in explain(text).terms] == [True]


@pytest.mark.parametrize(
    "text", ["the wind is howling", "I really love the bell", "the bell is essential", "星は好きです", "ギターは必須で"]
)
def test_a_description_or_praise_rules_nothing_out(text):
    reply = explain(text)
    assert reply.subjects
    assert not reply.excluded


def test_an_opening_request_is_no_complaint():
    [reply] = talk("ちょっと地味かなあ")
    assert [(term.term, term.degree > 0) for term in reply.terms] == [("地味", True)]


@pytest.mark.parametrize("text", ["暗めで", "少しだけ暗く", "暗いほうがいい", "暗めのやつ"])
def test_a_japanese_comparison_is_a_step(text):
    first, stepped = talk("星", text)
    assert stepped.action == "refine"
    assert top(stepped, "bright") < top(first, "bright")
    assert talk(text)[0].action == "search"


@pytest.mark.parametrize(
    ("first", "second", "request_"),
    [
        ("a door", "not the wood door", ["door", "no wood"]),
        ("ドア", "木のドア以外", ["ドア", "no 木"]),
        ("車", "車のエンジン以外", ["車", "no エンジン"]),
        ("コイン", "カジノのチップは除いて", ["コイン", "no チップ"]),
        ("a bell", "no loud bells", ["bell", "not loud"]),
        ("an animal", "no cats or dogs", ["animal", "no cats", "no dogs"]),
    ],
)
def test_a_negated_compound_spares_what_is_being_looked_for(first, second, request_):
    assert [part.text("en") for part in talk(first, second, collection="sounds")[1].request] == request_


@pytest.mark.parametrize(
    ("text", "subject"),
    [("a not too loud bell", "bell"), ("a non-scary ghost", "ghost"), ("NG音", "ng"), ("つきの絵", "つき")],
)
def test_a_subject_is_not_taken_for_grammar(text, subject):
    reply = explain(text)
    assert (reply.action, reply.subjects + reply.unknown, reply.excluded) == ("search", [subject], [])


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("ハート", "恋愛じゃなくて体力のほう", "ハート"),
        ("a star", "too cute, it's a horror game", "star"),
        ("spiky", "same energy, not red", "not red"),
        ("星", "まだ明るい", "less 明るい"),
        ("a star", "further away", "star"),
    ],
)
def test_a_correction_goes_on_with_the_request(first, second, kept):
    _, reply = talk(first, second)
    assert reply.action != "search"
    assert kept in [part.text("en") for part in reply.request]


def test_a_colour_that_is_ruled_out_beside_a_hold_goes():
    first, held = talk("something spiky and aggressive", "same energy, not red")
    assert held.results[0].attributes["red"] < 0.25 <= first.results[0].attributes["red"]


def test_ruling_out_what_is_not_there_changes_nothing():
    *_, before, after = talk("a flower", "with leaves", "no snakes")
    assert names(after) == names(before)


def test_ambience_is_the_sound_of_a_place():
    [reply] = talk("環境音", collection="sounds")
    assert reply.notice is None
    assert all(result.seconds > 3 for result in reply.results)


def test_a_requirement_is_no_mere_reason():
    assert terms("no drums, it has to be calm") == "calm"


@pytest.mark.parametrize(("subject", "step", "axis"), [("rain", "happier", "delight"), ("drum", "gentler", "soft")])
def test_a_step_among_rated_items_goes_the_asked_way(subject, step, axis):
    first, stepped = talk(subject, step, collection="sounds")
    assert top(stepped, axis) > top(first, axis)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("切ない曲がほしい", "切ない"),
        ("軽そうなの", "軽い"),
        ("くらい音", "暗い"),
        ("a polite little ping", "polite little ping"),
    ],
)
def test_words_that_the_analyser_misreads(text, expected):
    assert terms(text) == expected


def test_a_comparison_reaches_past_the_part_that_it_is_about():
    assert explain("もっと線が細いの").action == "refine"


def test_less_of_a_colour_that_is_not_there_does_not_stop_the_rest():
    first, stepped = talk("a yellow star", "less purple, more green")
    assert stepped.results[0].attributes["green"] > first.results[0].attributes["green"]


def test_a_thing_that_describes_the_subject_does_not_replace_it(tmp_path):
    folder = tones(tmp_path / "SE", "claw.wav", "claw_with_fire_and_smoke.wav", "fire.wav", "bell.wav")
    session = Session(Collection.open(index(folder).folder))
    assert names(session.say("claw"))[0] == "claw.wav"
    assert names(session.say("same idea but with fire"))[0] == "claw_with_fire_and_smoke.wav"


@pytest.mark.parametrize("step", ["more delicate", "もっと派手に", "もっと怖く"])
def test_a_step_by_a_rich_word_stays_with_the_subject(step):
    first, stepped = talk("a star", step)
    assert is_star(stepped.results[0])
    assert names(stepped)[0] != names(first)[0]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8))
def test_a_follow_up_adds_no_word_and_takes_each_one_way(pieces):
    text, lexicon = " ".join(pieces), load_lexicon()

    def places(request):
        words = [*(wish.word for wish in request.wishes), *request.subjects, *request.unknown, *request.excluded]
        return [word.start for word in words]

    alone, following = places(parse(text, lexicon)), places(parse(text, lexicon, is_follow_up=True))
    assert all(following.count(place) <= alone.count(place) for place in following)
