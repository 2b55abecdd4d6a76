"""The fast paths against brute force."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import engine_reference as reference
from voice_search import Collection
from voice_search.engine.distributions import around, mean_of
from voice_search.engine.kd_tree import Limit
from voice_search.engine.measures import MEASURES
from voice_search.engine.ordering import rank
from voice_search.engine.query import Query
from voice_search.engine.vectors import Vectors

seeds = st.integers(0, 2**32 - 1)
shapes = st.sampled_from(reference.SHAPES)
# Around one box, and past the first batch of boxes and a chunk.
sizes = st.sampled_from([1, 2, 7, 127, 128, 129, 257, 1000, 3500, 9000])
counts = st.sampled_from([1, 5, 200, 10_000])
mask_shares = st.sampled_from([None, 0, 0.002, 0.5])


def made(random, size, axes, shape):
    return Vectors([f"axis{at}" for at in range(axes)], reference.distributions(random, size, axes, shape))


def some_query(random, vectors):
    axes = random.permutation(vectors.axes)[: random.integers(1, len(vectors.axes) + 1)].tolist()
    levels = random.integers(1, 6, len(axes)) if random.random() < 0.5 else random.uniform(1, 5, len(axes))
    return Query.of_levels(dict(zip(axes, levels.tolist(), strict=True)), spread=random.choice([0, 0.5]))


def check_ranking(random, vectors, measure, count, share):
    query, among = some_query(random, vectors), None if share is None else random.random(len(vectors)) < share
    columns, q = vectors.columns(query.levels), np.array(list(query.distributions.values()))
    scores = reference.scores(measure, vectors.distributions, columns, q)
    costs = scores if reference.LOW_IS_BEST[measure] else -scores
    allowed = np.arange(len(vectors)) if among is None else np.flatnonzero(among)

    ranked = rank(vectors, query, MEASURES[measure], count, among)

    assert len(set(ranked.rows.tolist()) & set(allowed.tolist())) == len(ranked.rows) == min(count, len(allowed))
    np.testing.assert_allclose(ranked.scores, scores[ranked.rows], rtol=1e-6, atol=3e-6)
    np.testing.assert_allclose(costs[ranked.rows], np.sort(costs[allowed])[:count], rtol=1e-6, atol=3e-6)
    # Of equal items the earlier ones are taken, in their order.
    twins = {}
    for row in ranked.rows.tolist():
        twins.setdefault(vectors.distributions[row].tobytes(), []).append(row)
    for rows in list(twins.values())[-3:]:
        equal = allowed[(vectors.distributions[allowed] == vectors.distributions[rows[0]]).all(axis=(1, 2))]
        assert rows == equal[: len(rows)].tolist()


@pytest.mark.parametrize("measure", MEASURES)
@settings(max_examples=30)
@given(seeds, sizes, st.integers(1, 20), shapes, counts, mask_shares)
def test_ranking_equals_a_full_sort(measure, seed, size, axes, shape, count, share):
    random = np.random.default_rng(seed)
    check_ranking(random, made(random, size, axes, shape), measure, count, share)


@pytest.mark.parametrize("shape", ["sorted", "few values"])
def test_ranking_equals_a_full_sort_past_a_later_batch_of_boxes(shape):
    random = np.random.default_rng(0)
    vectors = made(random, 70_001, 3, shape)
    for measure in MEASURES:
        check_ranking(random, vectors, measure, 5, 0.5)
    for count, share in [(1, None), (200, None), (5, 0.0001), (60_000, None)]:
        check_ranking(random, vectors, "euclidean", count, share)


@settings(max_examples=80)
@given(seeds, sizes, st.integers(1, 20), shapes, counts, mask_shares, st.integers(0, 2))
def test_candidates_hold_the_nearest_and_their_ties_within_limits(seed, size, axes, shape, count, share, limit_count):
    random = np.random.default_rng(seed)
    vectors = made(random, size, axes, shape)
    means, point = vectors.means.astype(float), some_query(random, vectors).levels
    among = None if share is None else random.random(size) < share
    is_allowed, limits = np.ones(size, bool) if among is None else among.copy(), []
    for _ in range(limit_count):
        columns = random.permutation(axes)[: random.integers(1, axes + 1)].tolist()
        weights = random.standard_normal(len(columns))
        sums = weights @ means[columns]
        least = float(np.quantile(sums, random.choice([0, 0.5, 0.99, 1]))) - 0.01
        if np.abs(sums - least).min() > 1e-4:  # nearer than that, rounding decides
            limits.append(Limit(columns, weights.tolist(), least))
            is_allowed &= sums >= least
    scales = random.choice([1, 0.3, 0.7], len(point))
    distances = np.linalg.norm((means[vectors.columns(point)].T - list(point.values())) * scales, axis=1)
    last = np.sort(distances[is_allowed])[:count].max(initial=0)

    target = list(zip(vectors.columns(point), point.values(), scales.tolist(), strict=True))
    rows = vectors.candidates(target, count, among, limits)

    assert (np.diff(rows) > 0).all() and is_allowed[rows].all()
    assert np.isin(np.flatnonzero(is_allowed & (distances <= last + 1e-6)), rows).all()
    assert (distances[rows] <= last + 1e-4).all()


@settings(max_examples=60)
@given(seeds, st.integers(1, 15), st.sampled_from(["spread", "one-hot", "anchor near the direction"]))
def test_the_closed_form_equals_trying_every_multiplier(seed, axis_count, kind):
    random, axes = np.random.default_rng(seed), [f"axis{at}" for at in range(axis_count)]
    items = reference.distributions(random, 8, axis_count).astype(float)
    spoken = random.permutation(axis_count)[: random.integers(1, axis_count + 1) if kind == "spread" else None]
    levels = random.integers(1, 6, len(spoken))
    direction = np.zeros((axis_count, 5))
    direction[spoken, levels - 1] = 1
    if kind == "one-hot":
        items = np.eye(5)[items.argmax(axis=2)]
    elif kind != "spread":
        items[0] += (direction - items[0]) * random.choice([0.99, 0.999, 0.9999, 1])
    collection = Collection.from_distributions(list("abcdefgh"), axes, items)

    results = collection.relative_search("a", {axes[at]: int(to) for at, to in zip(spoken, levels, strict=True)}, 9)

    tried = [reference.best_cosine_by_trial(item, items[0], direction) for item in items]
    assert [result.score for result in results] == pytest.approx(sorted(tried[1:], reverse=True), abs=3e-6)
    assert [result.score for result in results] == pytest.approx([tried[result.row] for result in results], abs=3e-6)
    assert sorted(result.name for result in results) == list("bcdefgh")


@given(st.floats(1, 5), st.floats(0, 1))
def test_a_distribution_has_the_mean_that_it_was_made_for(mean, spread):
    shares = around(mean, spread)
    assert shares.min() >= 0
    assert (shares.sum(), mean_of(shares)) == pytest.approx((1, mean))


def test_a_query_averages_each_axis_over_the_terms_that_speak_on_it():
    query = Query.average([("soft", around(5), 4), ("soft", around(1), 1), ("warm", around(2), 1)])
    assert query.levels == pytest.approx({"soft": 4.2, "warm": 2})


def test_an_added_query_shifts_the_axes_that_it_shares_and_adds_its_others():
    shifted = Query.of_levels({"soft": 5, "warm": 2}).shifted_by(Query.of_levels({"soft": 2, "bright": 4}))
    assert shifted.levels == pytest.approx({"soft": 3, "warm": 2, "bright": 4})
