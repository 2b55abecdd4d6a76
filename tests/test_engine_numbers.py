"""The worked numbers of the method, through the public API."""

import math

import numpy as np
import pytest

from tests.engine_reference import LOW_IS_BEST
from voice_search import Collection, Session
from voice_search.errors import InputError

AXES = ["bright", "soft"]
ITEMS = {
    "A": [[0, 0, 0.2, 0.6, 0.2], [0.5, 0.5, 0, 0, 0]],
    "B": [[0, 0, 0, 0.2, 0.8], [0, 0.4, 0.6, 0, 0]],
    "C": [[0.6, 0.4, 0, 0, 0], [0, 0, 0, 0.5, 0.5]],
    "D": [[0, 0.2, 0.6, 0.2, 0], [0.5, 0.5, 0, 0, 0]],
    "E": [[0, 0, 0, 0, 1], [0, 0, 0, 0, 1]],
}
QUERY = {"bright": 4, "soft": 2}
STORED = {
    "euclidean": {"A": 0.5, "B": 1.0, "C": 3.6069},
    "cosine": {"B": 0.9995, "A": 0.9945, "C": 0.6927},
    "pdf": {"A": 0.9, "B": 1.4, "C": 13.5},
    "kl": {"A": 3.5496, "B": 7.4090, "C": 16.2991},
    "likelihood": {"A": -2.2282, "B": -2.4852, "C": -7.2523},
    "level-cosine": {"A": 0.8023, "B": 0.3873, "C": 0},
}
PERFECT = {"euclidean": 0, "cosine": 1, "pdf": 0, "kl": 0, "likelihood": -math.log(2 * math.pi), "level-cosine": 1}

every_measure = pytest.mark.parametrize("measure", LOW_IS_BEST)


def collection(names):
    return Collection.from_distributions(list(names), AXES, [ITEMS[name] for name in names])


def one_hot(**levels):
    return Collection.from_distributions(list(levels), AXES, np.eye(5)[np.array(list(levels.values())) - 1])


def names(results):
    return "".join(result.name for result in results)


@every_measure
def test_stored_numbers(measure):
    results = collection("ABC").search(QUERY, measure=measure)
    assert names(results) == "".join(STORED[measure])
    assert {result.name: result.score for result in results} == pytest.approx(STORED[measure], abs=5e-5)


@every_measure
def test_the_query_itself_comes_first_with_a_perfect_score(measure):
    best = one_hot(a=(4, 3), b=(4, 2), c=(2, 1), d=(5, 2)).search(QUERY, measure=measure)[0]
    assert (best.name, best.score, best.levels) == ("b", pytest.approx(PERFECT[measure], abs=1e-6), QUERY)


@every_measure
@pytest.mark.parametrize("threshold", [None, 20])
def test_an_empty_collection_gives_nothing(measure, threshold):
    empty = Collection.from_distributions([], AXES, np.zeros((0, 2, 5)))
    assert empty.search(QUERY, measure=measure, threshold=threshold) == []


@every_measure
@pytest.mark.parametrize(
    "levels", [{}, {"bright": 0}, {"bright": 5.1}, {"bright": math.nan}, {"bright": "5"}, {"warm": 3}]
)
def test_invalid_levels_are_refused(measure, levels):
    with pytest.raises(InputError):
        collection("ABC").search(levels, measure=measure)


@pytest.mark.parametrize("threshold", [-1, math.nan, "20"])
def test_an_invalid_threshold_is_refused(threshold):
    with pytest.raises(InputError, match="percentage"):
        collection("ABC").search(QUERY, threshold=threshold)


def test_an_unknown_measure_lists_the_six():
    with pytest.raises(InputError, match=", ".join(LOW_IS_BEST)):
        collection("ABC").search(QUERY, measure="manhattan")


def test_euclidean_is_the_default():
    assert collection("ABC").search(QUERY) == collection("ABC").search(QUERY, measure="euclidean")


@every_measure
def test_only_level_cosine_counts_an_axis_that_the_query_is_silent_on(measure):
    sure, unsure = [[0, 0, 0, 1, 0], [0, 0, 0, 0, 1]], [[0, 0, 0, 1, 0], [0.2] * 5]
    first, second = Collection.from_distributions("ab", AXES, [sure, unsure]).search({"bright": 4}, measure=measure)
    assert (first.score != second.score) == (measure == "level-cosine")


def test_cosine_on_one_axis_scores_every_item_1_and_goes_by_distance():
    results = collection("CDABE").search({"bright": 5}, measure="cosine")
    assert (names(results), {result.score for result in results}) == ("EBADC", {1})


@pytest.mark.parametrize(
    ("measure", "percent", "retrieved"),
    [("euclidean", 0, "A"), ("euclidean", 99, "A"), ("euclidean", 100, "AB"), ("cosine", 0.1, "B"),
     ("cosine", 1, "BA"), ("pdf", 55, "A"), ("pdf", 56, "AB"), ("kl", 108, "A"), ("kl", 109, "AB"),
     ("likelihood", 10, "A"), ("likelihood", 15, "AB"), ("level-cosine", 52, "AB"), ("level-cosine", 100, "ABC")],
)  # fmt: skip
def test_a_threshold_retrieves_all_within_that_percentage_of_the_best(measure, percent, retrieved):
    assert names(collection("ABC").search(QUERY, measure=measure, threshold=percent)) == retrieved


def test_a_best_distance_of_zero_has_a_floor():
    items = one_hot(a=(4, 2), b=(5, 2), c=(1, 5))
    assert [names(items.search(QUERY, threshold=percent)) for percent in (20, 200)] == ["a", "ab"]


def test_relative_search_gives_the_stored_scores_and_leaves_out_the_anchor():
    results = collection("ABCDE").relative_search("A", {"bright": 5})
    assert names(results) == "BDEC"
    assert [result.score for result in results] == pytest.approx([0.7926, 0.7872, 0.7071, 0], abs=5e-5)


def test_the_stationary_point_counts_only_where_it_is_positive():
    anchor, direction = np.ravel(ITEMS["A"]), np.eye(10)[4]
    scores = {result.name: result.score for result in collection("ABD").relative_search("A", {"bright": 5})}

    def cosine(name, multiplier):
        moved, item = anchor + multiplier * direction, np.ravel(ITEMS[name])
        return moved @ item / np.linalg.norm(moved) / np.linalg.norm(item)

    assert scores["B"] == pytest.approx(cosine("B", 2.05), abs=1e-6)
    assert scores["D"] == pytest.approx(cosine("D", 0), abs=1e-6)
    assert cosine("D", -0.2) > max(cosine("D", -0.21), cosine("D", -0.19), scores["D"])


def test_relative_search_from_the_only_item_gives_nothing_and_from_no_item_an_error():
    assert collection("A").relative_search("A", {"bright": 5}) == []
    with pytest.raises(InputError, match="no item named Z"):
        collection("A").relative_search("Z", {"bright": 5})


@pytest.mark.parametrize(
    ("words", "levels"),
    [(("丸い", "round"), (1, 5, 1)), (("四角い", "square"), (1, 1, 5)), (("複雑", "complex"), (5, 1, 1)),
     (("滑らか", "smooth"), (1, 5, 1)), (("粗い", "rough"), (3, 1, 3)), (("単純", "simple"), (1, 3, 3))],
)  # fmt: skip
def test_the_pattern_papers_table_1(words, levels):
    for word in words:
        understood = Session(Collection.open("patterns")).say(word).levels
        assert [understood[axis] for axis in ("complex", "soft", "strong")] == pytest.approx(levels), word


def test_the_papers_first_more_and_first_less_give_the_same_items():
    def after(request):
        session = Session(Collection.open("sounds"), stepping="paper")
        session.say("eerie")
        return [result.name for result in session.say(request).results]

    assert after("more bright") == after("less bright")
