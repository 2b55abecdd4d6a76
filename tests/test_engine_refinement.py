"""More and less: the asked way, no circling, and `nothing_further` exactly when that is so."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.dialogue import simulate
from benchmarks.simulated import AXES, collection_of, simulated_distributions
from tests import engine_reference as reference
from voice_search import Collection, Session
from voice_search.engine.distributions import around
from voice_search.engine.refinement import FURTHER, NOTICEABLE, REMEMBERED, Refinement, Step
from voice_search.engine.vectors import Vectors

ROUNDING = 1e-5
seeds = st.integers(0, 2**32 - 1)
requests = st.lists(st.tuples(st.sampled_from(AXES[:3]), st.sampled_from([1, -1])), min_size=1, max_size=20)


def on_a_line(levels):
    return Collection.from_distributions([f"{level:g}" for level in levels], ["bright"], around(levels)[:, None])


def tops(session, *utterances):
    return [session.say(utterance).results[0].name for utterance in utterances]


@settings(max_examples=60)
@given(seeds, st.sampled_from([1, 2, 6, 40, 900]), st.sampled_from(reference.SHAPES), requests)
def test_every_step_goes_the_asked_way_or_says_that_nothing_lies_further(seed, size, shape, asked):
    collection = collection_of(reference.distributions(np.random.default_rng(seed), size, len(AXES), shape))
    session, anchors = Session(collection), []
    shown = session.say("soft and not bright").results
    for axis, sign in asked:
        levels = collection.vectors.means[AXES.index(axis)].astype(float)
        gains = sign * (levels - levels[shown[0].row])
        reply = session.say(f"{'more' if sign > 0 else 'less'} {axis}")
        rows = [result.row for result in reply.results]
        if reply.notice == "nothing_further":
            assert gains.max() < FURTHER + ROUNDING
            assert reply.results == shown
            continue
        anchors.append(shown[0].row)
        assert gains[rows].min() > FURTHER - ROUNDING
        assert len(set(rows)) == len(rows) >= min(5, (gains > FURTHER + ROUNDING).sum())
        best_unvisited = np.delete(gains, anchors).max(initial=0)
        if best_unvisited > FURTHER + ROUNDING:
            assert rows[0] not in anchors[-REMEMBERED:]
        if best_unvisited > NOTICEABLE + ROUNDING:
            assert gains[rows[0]] > NOTICEABLE - ROUNDING
        shown = reply.results


@settings(max_examples=80)
@given(seeds, st.sampled_from([2, 6, 40, 900]), st.integers(1, 3), st.booleans())
def test_steps_along_words_are_all_met_within_a_mask(seed, size, step_count, is_masked):
    random = np.random.default_rng(seed)
    vectors = Vectors(AXES, reference.distributions(random, size, len(AXES)))
    among = random.random(size) < (0.5 if is_masked else 1)
    steps, margins = [], np.full(size, np.inf)
    for _ in range(step_count):
        axes = random.permutation(AXES)[: random.integers(1, 6)].tolist()
        leans = random.uniform(-2, 2, len(axes))
        steps.append(
            Step.along(
                dict(zip(axes, leans.tolist(), strict=True)), dict(zip(AXES, vectors.means[:, 0].tolist(), strict=True))
            )
        )
        moves = (vectors.means - vectors.means[:, :1])[vectors.columns(axes)].astype(float)
        margins = np.min(
            [margins, leans @ moves / np.linalg.norm(leans) - FURTHER, np.sign(leans[0]) * moves[0] - FURTHER], 0
        )

    ranked = Refinement(vectors.distributions[0], tuple(steps)).rank(vectors, 5, among if is_masked else None)

    assert among[ranked.rows].all() and (margins[ranked.rows] > -ROUNDING).all()
    assert len(set(ranked.rows.tolist())) == len(ranked.rows) >= min(5, (among & (margins > ROUNDING)).sum())
    assert (np.diff(ranked.scores) <= 0).all()


def test_a_small_step_is_taken_only_when_no_larger_one_is_left():
    session = Session(on_a_line([1, 3, 3.1, 3.7, 3.8]))
    assert tops(session, "bright=3", "more bright", "more") == ["3", "3.7", "3.8"]
    assert session.say("more").notice == "nothing_further"


def test_going_back_and_forth_keeps_finding_new_items():
    session = Session(collection_of(simulated_distributions(2000, 0)))
    seen = tops(session, "soft", *["more bright", "less bright"] * 30)
    assert len(set(seen)) == len(seen)


def test_a_long_dialogue_in_a_small_collection_does_not_circle():
    session = Session(on_a_line(np.linspace(1, 5, 81)))
    seen = [session.say("bright=3").results[0].row]
    for sign in [1, -1] * 15:
        unseen = {row for row in range(81) if sign * (row - seen[-1]) > 0} - set(seen)
        seen.append(session.say("brighter" if sign > 0 else "darker").results[0].row)
        assert seen[-1] in unseen or not unseen
    assert len(set(seen)) > 2 * REMEMBERED


def test_more_is_a_step_and_not_a_leap_to_the_end():
    [_, after] = tops(Session(on_a_line(np.linspace(1, 5, 41))), "bright=2", "more bright")
    assert 2.5 <= float(after) <= 3.5


def test_an_earlier_anchor_returns_when_it_alone_lies_that_way():
    assert tops(Session(on_a_line([2, 4])), "bright=2", "more bright", "less bright") == ["2", "4", "2"]


def test_an_earlier_request_goes_on_counting():
    levels = {"start": (3, 3), "brighter": (3.7, 3), "forgets": (3.3, 3.7), "remembers": (4.1, 3.7)}
    session = Session(Collection.from_distributions(list(levels), ["bright", "soft"], around(list(levels.values()))))
    assert tops(session, "bright=3 soft=3", "more bright", "more soft") == ["start", "brighter", "remembers"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_simulated_user_mostly_finds_the_target(language):
    tally = simulate(collection_of(simulated_distributions(10_000, 7)), "noticeable", 80, 7, language)
    assert tally.found >= 0.75 * tally.targets
    assert tally.steps_as_asked == tally.steps
