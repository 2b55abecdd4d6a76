"""The pattern paper's retrieval experiment: Table 4, and the curves of Figure 4.

The papers' measures rank by the query's vector against the items' vectors alone, and `combined` as a dialogue does.
A query that retrieves nothing counts as a miss in every figure.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.dialogue.session import Session
from voice_search.engine.measures import MEASURES, Measure
from voice_search.engine.ordering import Ranked, rank
from voice_search.engine.query import Query
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError
from voice_search.formats.sheets import read_number
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.collection import Collection
from voice_search.parsing.meaning import query_of
from voice_search.parsing.parser import parse
from voice_search.ranking.order import COMBINED, paper_measure
from voice_search.reports.retrieval.answers import (
    JudgedQuery,
    query_key,
    read_answers,
    read_query_ratings,
    shipped_queries,
)
from voice_search.reports.retrieval.comparison import Comparison, Figures, compare, figures_of

# Figure 4 follows the threshold from the best score alone until it retrieves everything.
CURVE_PERCENTS = (0.0, *(float(f"{percent:.2g}") for percent in np.geomspace(0.01, 10_000, 61)))
# `combined` is followed this far down its ranking. An answer below that is not found.
DEPTH = 1000
# Its best score is the highest, and a threshold is a percentage of that.
_COMBINED = replace(MEASURES["likelihood"], name=COMBINED, thresholds=(10, 20, 30))


@dataclass(frozen=True)
class Counts:
    """A row of Table 4: the items within `threshold` percent of the best, and the answers among them."""

    threshold: float
    retrieved: int
    primary: int
    secondary: int


@dataclass(frozen=True)
class QueryResult:
    """`grade` is "primary", "secondary" or "wrong" for the `top` item. Ranks count from 1."""

    query: str
    levels: dict[str, float]
    top: str | None
    grade: str
    primary_ranks: dict[str, int]
    secondary_ranks: dict[str, int]
    table: list[Counts]


@dataclass(frozen=True)
class MeasureResult:
    measure: str
    precision_at_1_primary: float
    precision_at_1_with_secondary: float
    table: list[Counts]
    curve: list[Counts]
    per_query: list[QueryResult]
    figures: Figures


@dataclass(frozen=True)
class RetrievalReport:
    """`queries` and the answers count judged queries only. Those `not_understood` are among them."""

    items: int
    axes: list[str]
    query_axes: list[str]
    query_vectors: str
    queries: int
    unjudged: int
    primary_answers: int
    secondary_answers: int
    not_understood: list[str]
    unknown_words: list[str]
    measures: list[MeasureResult]
    names_hidden: bool
    comparisons: list[Comparison]

    def recall_and_precision(self, counts: Counts, *, with_secondary: bool) -> tuple[float, float]:
        correct = counts.primary + counts.secondary * with_secondary
        answers = self.primary_answers + self.secondary_answers * with_secondary
        return correct / answers, correct / max(1, counts.retrieved)

    def as_json(self, *, per_query: bool = False) -> dict[str, Any]:
        fields = asdict(self)
        for measure in () if per_query else fields["measures"]:
            del measure["per_query"]
        return fields


def evaluate_retrieval(
    collection: Collection,
    queries: Path | None = None,
    *,
    query_ratings: Path | None = None,
    axes: Sequence[str] = (),
    measures: Sequence[str] = (),
    thresholds: Sequence[float] = (),
    hide_names: bool = False,
) -> RetrievalReport:
    """By default: the collection's shipped queries, the lexicon, every axis and measure, and the paper's thresholds.

    The first of `measures`, or else `combined`, is compared with each of the others.
    """
    if axes and COMBINED in measures:
        raise InputError(f"`{COMBINED}` weighs more than levels, so it cannot be kept to some axes. Leave one out.")
    chosen = [paper_measure(name) or _COMBINED for name in dict.fromkeys(measures)]
    chosen = chosen or [*MEASURES.values(), *[_COMBINED] * (not axes)]
    listed = read_answers(queries or shipped_queries(collection), collection)
    collection = collection.bare(names=False) if hide_names else collection
    vectors = _on_axes(collection, axes)
    judged = [query for query in listed if query.primary]
    texts = [query.text for query in judged]
    meanings, unknown = (
        (_rated(texts, query_ratings, vectors.axes, collection), [])
        if query_ratings
        else _from_lexicon(texts, vectors.axes, collection.lexicon)
    )
    pairs, results = list(zip(judged, meanings, strict=True)), []
    for measure in chosen:
        rankings = (
            _as_in_dialogue(collection, query.text, meaning.levels if query_ratings else {})
            if measure is _COMBINED
            else _by_levels(vectors, meaning, measure)
            for query, meaning in pairs
        )
        results.append(_run(measure, thresholds or measure.thresholds, judged, rankings, collection.names))
    first = results[0] if measures or axes else results[-1]
    return RetrievalReport(
        items=len(collection),
        axes=list(vectors.axes),
        query_axes=[axis for axis in vectors.axes if any(axis in meaning.levels for meaning in meanings)],
        query_vectors="ratings" if query_ratings else "lexicon",
        queries=len(judged),
        unjudged=len(listed) - len(judged),
        primary_answers=sum(len(query.primary) for query in judged),
        secondary_answers=sum(len(query.secondary) for query in judged),
        not_understood=[query.text for query, meaning in pairs if not meaning.levels],
        unknown_words=unknown,
        measures=results,
        names_hidden=hide_names,
        comparisons=compare(first.measure, {result.measure: _first_ranks(result.per_query) for result in results}),
    )


def percentages(typed: Sequence[str]) -> list[float]:
    """Thresholds as typed ("20", "25%"), in order."""
    percents = set()
    for text in typed:
        percent = read_number(text.rstrip("%％"))
        if percent is None or not 0 <= percent < math.inf:
            raise InputError(f"A threshold is a percentage of 0 or more, as in 20,25,30, not “{text}”.")
        percents.add(percent)
    return sorted(percents)


def _on_axes(collection: Collection, names: Sequence[str]) -> Vectors:
    """Other axes leave the items too, since `level-cosine` counts all that an item has."""
    if not names:
        return collection.vectors
    axes = list(dict.fromkeys(map(collection.axis_of, names)))
    return Vectors(axes, collection.vectors.distributions[:, collection.vectors.columns(axes)])


def _from_lexicon(texts: list[str], axes: tuple[str, ...], lexicon: Lexicon) -> tuple[list[Query], list[str]]:
    """Each query's vector, and the words that the lexicon lacks."""
    requests = [parse(text, lexicon) for text in texts]
    unknown = dict.fromkeys(word.text for request in requests for word in request.unknown)
    return [query_of(request.wishes, axes, lexicon) for request in requests], list(unknown)


def _rated(texts: list[str], path: Path, axes: tuple[str, ...], collection: Collection) -> list[Query]:
    ratings = read_query_ratings(path, collection)
    if missing := [text for text in texts if not set(axes) & set(ratings.get(query_key(text), ()))]:
        named = ", ".join(f"“{text[:60]}”" for text in missing[:5]) + ", …" * (len(missing) > 5)
        raise InputError(
            f"{path} has no rating for {len(missing)} of the judged queries: {named}. Rate them on at least one "
            f"of the axes in use ({', '.join(axes)}), spelled as in the file of queries, or take them out of that file."
        )
    rated = (ratings[query_key(text)] for text in texts)
    return [Query.average((axis, rating[axis], 1.0) for axis in axes if axis in rating) for rating in rated]


def _by_levels(vectors: Vectors, meaning: Query, measure: Measure) -> tuple[Ranked, dict[str, float]]:
    return rank(vectors, meaning, measure, len(vectors)) if meaning.levels else Ranked.joined([]), meaning.levels


def _as_in_dialogue(collection: Collection, text: str, rated: dict[str, float]) -> tuple[Ranked, dict[str, float]]:
    """People's `rated` levels take the place of the impression words, as the page's sliders do."""
    session = Session(collection, DEPTH, latest=lambda same: same)
    reply = session.say(text)
    reply = session.set_levels(rated) if rated else reply
    rows, scores = [result.row for result in reply.results], [result.score for result in reply.results]
    return Ranked(np.array(rows, int), np.array(scores)), reply.levels


def _run(
    measure: Measure,
    thresholds: Sequence[float],
    queries: list[JudgedQuery],
    rankings: Iterable[tuple[Ranked, dict[str, float]]],
    names: list[str],
) -> MeasureResult:
    results, curves = [], []
    for query, ((rows, scores), levels) in zip(queries, rankings, strict=True):
        if not len(rows):
            results.append(QueryResult(query.text, {}, None, "wrong", {}, {}, _totals(thresholds, [])))
            continue
        primary, secondary = (np.isin(rows, list(answers)).nonzero()[0] for answers in (query.primary, query.secondary))
        # The retrieved set is always the start of the ranking.
        counts = [
            Counts(percent, count, int((primary < count).sum()), int((secondary < count).sum()))
            for percent in (*thresholds, *CURVE_PERCENTS)
            for count in [int(np.count_nonzero(measure.retrieves(scores, percent)))]
        ]
        curves.append(counts[len(thresholds) :])
        results.append(
            QueryResult(
                query.text,
                {axis: round(level, 5) for axis, level in levels.items()},
                names[rows[0]],
                "primary" if 0 in primary else "secondary" if 0 in secondary else "wrong",
                {names[rows[at]]: at + 1 for at in primary.tolist()},
                {names[rows[at]]: at + 1 for at in secondary.tolist()},
                counts[: len(thresholds)],
            )
        )
    grades = [result.grade for result in results]
    return MeasureResult(
        measure.name,
        grades.count("primary") / len(grades),
        (len(grades) - grades.count("wrong")) / len(grades),
        _totals(thresholds, [result.table for result in results]),
        _totals(CURVE_PERCENTS, curves),
        results,
        figures_of(_first_ranks(results)),
    )


def _first_ranks(results: list[QueryResult]) -> np.ndarray:
    """Shape (queries, 2): the rank of the first primary answer, and of the first of either kind; infinite for none."""
    ranks = [
        [min(each.values(), default=math.inf) for each in (one.primary_ranks, one.secondary_ranks)] for one in results
    ]
    return np.minimum.accumulate(np.array(ranks, float), axis=1)


def _totals(percents: Sequence[float], tables: list[list[Counts]]) -> list[Counts]:
    return [
        Counts(
            percent,
            sum(table[at].retrieved for table in tables),
            sum(table[at].primary for table in tables),
            sum(table[at].secondary for table in tables),
        )
        for at, percent in enumerate(percents)
    ]
