import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_search import Collection, Session, explain
from voice_search.engine.distributions import around
from voice_search.engine.measures import MEASURES
from voice_search.ranking.order import COMBINED


def talk(*turns, collection="patterns", **options):
    session = Session(Collection.open(collection), **options)
    return [session.say(turn) for turn in turns]


def names(reply):
    return [result.name for result in reply.results]


def top(reply, axis):
    return reply.results[0].levels[axis]


@pytest.mark.parametrize("collection", ["patterns", "sounds"])
def test_more_and_less_go_the_asked_way(collection):
    replies = talk("ギザギザした強い形", "もっと柔らかく", "もっと", "less", "柔らかすぎる", collection=collection)
    soft = [top(reply, "soft") for reply in replies]
    assert soft[0] < soft[1] < soft[2] > soft[3] > soft[4]
    assert replies[1].levels == {"soft": 5}


def test_more_of_another_word_moves_along_its_direction():
    before, after = talk("ふわふわ", "もっとギザギザ")
    leans = {axis: level - 3 for axis, level in explain("ギザギザ").levels.items() if axis in after.results[0].levels}
    assert sum(lean * (top(after, axis) - top(before, axis)) for axis, lean in leans.items()) > 0
    assert top(after, "soft") < top(before, "soft")


def test_a_bare_word_continues_the_query_or_the_last_request():
    first, less, again = talk("bright", "less", "less")
    assert top(first, "bright") > top(less, "bright") > top(again, "bright")
    _, less, again = talk("complex", "less complex", "less")
    assert top(less, "complex") > top(again, "complex")


def test_too_much_turns_back_and_less_after_too_goes_on():
    bright = [top(reply, "bright") for reply in talk("soft", "too bright", "less", "too much", "逆")]
    assert bright[0] > bright[1] > bright[2] < bright[3] > bright[4]


def test_an_added_query_starts_from_the_picked_item():
    _, picked, added = talk("soft", "三番", "あと暖かく")
    assert added.levels["complex"] == pytest.approx(top(picked, "complex"), abs=1e-4)


def test_when_nothing_lies_further_the_results_stay():
    *_, before, last = talk("明るい", *["もっと明るく"] * 6)
    assert last.notice == "nothing_further"
    assert names(last) == names(before)


def test_an_added_query_shifts_the_current_one():
    first, added, opposed = talk("明るい", "あと暖かく", "あと暗く")
    assert added.levels == pytest.approx(first.levels | explain("暖かい").levels)
    assert explain("暗い").levels["bright"] < opposed.levels["bright"] < 3


@pytest.mark.parametrize("measure", [COMBINED, *MEASURES])
def test_next_pages_and_search_more_widens(measure):
    [whole] = talk("ふわふわ", top=15, measure=measure)
    first, second, third = talk("ふわふわ", "次", "next", measure=measure)
    assert len(whole.results) == 15
    assert names(first) + names(second) + names(third) == names(whole)
    _, wider, widest = talk("ふわふわ", "もっと探して", "search more", measure=measure)
    assert 5 < len(wider.results) < len(widest.results)
    assert names(wider)[:5] == names(first)


def test_any_result_can_be_the_anchor():
    first, picked = talk("ギザギザ", "三番")
    assert names(picked)[0] == names(first)[2]
    first, simpler = talk("ごちゃごちゃ", "三番みたいでもっと単純に")
    assert top(simpler, "complex") < first.results[2].levels["complex"]
    first, last = talk("soft", "the last one")
    assert names(last)[0] == names(first)[-1]
    assert talk("soft", "number nine")[1].notice == "no_such_result"


def test_undo_returns_step_by_step_even_past_a_reset():
    first, second, reset, _, back, start = talk("ふわふわ", "もっと暗く", "リセット", "こんにちは", "undo", "undo")
    assert reset.results == []
    assert (names(back), names(start)) == (names(second), names(first))
    assert talk("undo")[0].notice == "nothing_to_undo"


def test_talk_gives_no_results_and_leaves_the_dialogue_alone():
    first, chat, more = talk("暗い", "明日の会議は何時からですか", "もっと明るく")
    assert (chat.action, chat.results) == ("none", [])
    assert top(more, "bright") > top(first, "bright")


def test_with_nothing_to_refine_a_comparison_searches():
    assert talk("brighter")[0].action == "search"
    assert talk("more")[0].notice == "nothing_yet"


def is_star(result):
    return "star" in result.name + result.titles["en"].lower()


def test_a_subject_is_kept_through_refinement_and_a_missing_one_is_named():
    first, darker = talk("尖った星", "もっと暗く")
    assert [is_star(result) for result in first.results[:3] + darker.results[:1]] == [True] * 4
    [reply] = talk("柔らかいキリン")
    assert (reply.notice, reply.not_found) == ("subject_not_found", ["キリン"])
    assert top(reply, "soft") > 3.5 and "キリン" in reply.message("en")
    correct = [result.titles["ja"] for result in talk("正解の音", collection="sounds")[0].results[:2]]
    assert len(correct) == 2 and all("正解" in title and "不正解" not in title for title in correct)


def test_length():
    _, within = talk("怖い音", "2秒以内", collection="sounds")
    assert [result.seconds <= 2 for result in within.results] == [True] * 5
    first, shorter, again, longer = talk("長くて怖い音", "もっと短く", "もっと", "longer", collection="sounds")
    seconds = [reply.results[0].seconds for reply in (first, shorter, again, longer)]
    assert 2 < seconds[0] > seconds[1] > seconds[2] < seconds[3]
    assert seconds[1] <= 0.75 * seconds[0]


def test_a_poor_best_match_is_called_poor_and_descriptions_are_hedged():
    session = Session(Collection.from_distributions(["a", "b"], ["bright", "soft"], around([[1, 3], [2.2, 3]])))
    assert session.say("bright").notice == "poor_match"
    dark = session.say("dark")
    assert dark.notice is None
    assert [result.describe("en") for result in dark.results] == [["truly dark"], ["somewhat dark"]]
    assert session.say("warm").notice == "not_in_collection"


def test_a_rating_counts_from_the_next_query():
    session = Session(Collection.open())
    darkest = session.say("暗い").results[0]
    session.collection.rate(darkest.name, {"bright": 4.55})
    assert darkest.name not in names(session.say("暗い"))
    rated = session.say("bright=4.55").results[0]
    assert (rated.name, darkest.basis, rated.basis) == (darkest.name, "model-labelled", "rated")


TURNS = "ふわふわ|暗い星|短い|もっと|less|もっと明るく|もっと短く|softer|もっとギザギザ|あと重く|次|もっと探して|二番|like number 2 but warmer|戻して|リセット|再生|星以外|1秒以内|キリン|bright=2|xyzzy|no red|もっと赤く|前のページ|softer but just as bright"


@settings(max_examples=100)
@given(
    st.sampled_from(["patterns", "sounds"]), st.integers(1, 6), st.lists(st.sampled_from(TURNS.split("|")), max_size=10)
)
def test_any_dialogue_gives_distinct_results_and_worded_notices(collection, count, turns):
    replies = talk("soft", *turns, collection=collection, top=count)
    assert len(replies[0].results) == count
    for reply in replies:
        assert len(set(names(reply))) == len(reply.results)
        assert reply.notice is None or (reply.message("ja") and reply.message("en"))
        assert all(np.isfinite(result.score) for result in reply.results)
        assert reply.as_json(language="ja")["action"] == reply.as_json(language="en")["action"] == reply.action
