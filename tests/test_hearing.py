import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_search import explain
from voice_search.hearing.choice import hearing_for
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.sound_alikes import SoundAlikes, _codes, _cost_tables


def heard(*hypotheses, score=None, language="ja"):
    text = hearing_for(load_lexicon(), language).choose(hypotheses, score)
    return [term.term for term in explain(text).terms]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("ギザ ギザ し た", "ぎざぎざ"),
        ("うちゃ うちゃ", "うじゃうじゃ"),
        ("2個2個", "にこにこ"),
        ("チックチック", "ちくちく"),
        ("もっと山らかく", "柔らかい"),
        ("不和 不和 し た 音", "ふわふわ"),
    ],
)
def test_a_word_that_the_recogniser_lacks_is_found_by_sound(text, term):
    assert heard((text, 0.0)) == [term]


@pytest.mark.parametrize(
    "text", ["東京", "病院", "明日 の 会議", "ご視聴ありがとうございました", "電車", "会議", "兄弟", "図書館", "届ける"]
)
def test_everyday_words_are_left_alone(text):
    assert heard((text, 0.0)) == []


def test_a_sentence_about_something_else_is_not_repaired_into_a_query():
    assert heard(("雨が降ってきたから洗濯物を取り込んで", -0.7), score=lambda texts: [-1.5] * len(texts)) == []


def test_a_close_second_hypothesis_wins_if_only_it_makes_sense():
    assert heard(("失敗談", -0.9), ("酸っぱい", -1.2)) == ["酸っぱい"]
    assert heard(("失敗談", -0.01), ("酸っぱい", -9)) == []


def test_a_bare_stem_loses_to_a_whole_word():
    assert heard(("明るいおそ", -1.7), ("明るい音", -2.5)) == ["明るい"]


def test_spellings_of_one_word_add_up():
    assert heard(("ほろほろ", -1.4), ("コロコロ", -1.9), ("ころころ", -2.0)) == ["ころころ"]


@pytest.mark.parametrize("said", ["ころころ", "ごろごろ"])
def test_the_audio_decides_between_two_repairs(said):
    assert heard(("ごろころ", -1.0), score=lambda texts: [-1 if text == said else -12 for text in texts]) == [said]


def test_english_homophones():
    assert heard(("Blew.", -0.5), score=lambda texts: [-2] * len(texts), language="en") == ["blue"]


def plain_distance(first, second, swaps, gaps):
    row = [sum(gaps[code] for code in second[:end]) for end in range(len(second) + 1)]
    for code in first:
        previous, row = row, [row[0] + gaps[code]]
        for at, other in enumerate(second):
            row.append(min(previous[at] + swaps[code, other], previous[at + 1] + gaps[code], row[at] + gaps[other]))
    return row[-1]


KANA = st.text("かがしじつふぱんっーゃあ", min_size=1, max_size=6)


@given(KANA, st.lists(KANA, min_size=1, max_size=6))
def test_the_distance_is_the_plain_weighted_edit_distance(word, others):
    found = dict(SoundAlikes(others, "hearing").nearest(word, len(others), within=99))
    for at, other in enumerate(others):
        assert found[at] == pytest.approx(
            plain_distance(_codes(word), _codes(other), *_cost_tables("hearing")), abs=2e-3
        )
