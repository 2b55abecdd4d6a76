"""The order of results for a standing request: by all the evidence, by one of the papers' measures, or after a step."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voice_search.engine.measures import MEASURES, Measure
from voice_search.engine.ordering import Ranked, lowest, rank
from voice_search.engine.query import Query
from voice_search.engine.refinement import Refinement
from voice_search.engine.relative import relative_search
from voice_search.errors import InputError
from voice_search.library.collection import Collection
from voice_search.library.examples import Example
from voice_search.ranking.combined import PLAIN_WEIGHERS, WEIGHERS, Weighing
from voice_search.ranking.evidence import Reason, attributes
from voice_search.ranking.wanted import Wanted

COMBINED = "combined"
# In a step, how much evidence one unit of the relative search's cosine is worth.
STEP_WEIGHT = 6.0


@dataclass(frozen=True, eq=False)
class Move:
    """The last turn's steps set out from this `anchor`. The sets hold identities.

    With a `paper_direction`, the order is the sound paper's own.
    """

    anchor: Example
    shown: frozenset[int] = frozenset()
    visited: frozenset[int] = frozenset()
    paper_direction: dict[str, float] = field(default_factory=dict)


class Order(NamedTuple):
    ranked: Ranked
    weighing: Weighing


def paper_measure(name: str) -> Measure | None:
    """None for `combined`."""
    if name != COMBINED and name not in MEASURES:
        raise InputError(f"There is no measure named {name}. Choose from {', '.join([COMBINED, *MEASURES])}.")
    return MEASURES.get(name)


def order(
    collection: Collection, wanted: Wanted, count: int, measure: Measure | None = None, move: Move | None = None
) -> Order:
    """The first `count` items. The example, if it is one of them, leads until something is added to it."""
    weighing = Weighing(wanted, collection, PLAIN_WEIGHERS if measure else WEIGHERS)
    if move:
        return Order(_after_step(collection, wanted, weighing, move, count), weighing)
    example = wanted.asks[-1].example if wanted.asks else None
    [lead] = collection.rows_of([example.identity]) if example and example.identity is not None else [None]
    ranked = _by_measure(collection, wanted, weighing, measure, count) if measure else _by_evidence(weighing, count)
    if lead is not None and len(ranked.rows):
        first = Ranked(np.array([lead]), ranked.scores[:1])
        ranked = Ranked.joined([first, ranked.part(ranked.rows != lead)]).part(slice(count))
    return Order(ranked, weighing)


def _by_evidence(weighing: Weighing, count: int) -> Ranked:
    merit, feel, allowed = weighing.merit, weighing.feel, weighing.allowed
    if merit is None:
        if feel:
            return feel.best(count, allowed)
        rows = np.zeros(0, int) if allowed is None else np.flatnonzero(allowed)[:count]
        return Ranked(rows, np.zeros(len(rows)))
    scores = merit + feel.scores() if feel else merit.copy()
    if not feel and all(each.reason in (Reason.NAME, Reason.TAG) for each in weighing.evidence):
        scores[merit == 0] = -np.inf  # nothing at all speaks for these, so their order would be chance
    if allowed is not None:
        scores[~allowed] = -np.inf
    rows = lowest(-scores, count)
    return Ranked(rows, scores[rows].astype(float)).part(np.isfinite(scores[rows]))


def _by_measure(collection: Collection, wanted: Wanted, weighing: Weighing, measure: Measure, count: int) -> Ranked:
    """The measure alone orders the items that meet equally many of the words, among those named with a subject."""
    query = wanted.query(collection)
    if not query.levels:
        rows = _by_evidence(weighing, count).rows
        return Ranked(rows, np.zeros(len(rows)))
    things = {word.text for word in wanted.things}
    has_own_names = any(source.has_own_names for source in collection.sources)
    counted = [
        each for each in weighing.evidence if has_own_names or each.reason != Reason.NAME or things & set(each.words)
    ]
    if not counted:
        return rank(collection.vectors, query, measure, count, weighing.allowed)
    points, is_named = np.zeros(len(collection), int), np.zeros(len(collection), bool)
    for each in counted:
        is_met, is_thing = each.scores >= each.convincing, bool(things & set(each.words))
        points += is_met * (len(counted) if is_thing else 1)
        is_named |= is_met & is_thing
    among = (is_named if is_named.any() else ~is_named) & (True if weighing.allowed is None else weighing.allowed)
    tiers: list[Ranked] = []
    for earned in np.unique(points[among])[::-1]:
        if (left := count - sum(len(tier.rows) for tier in tiers)) > 0:
            tiers.append(rank(collection.vectors, query, measure, left, among & (points == earned)))
    return Ranked.joined(tiers)


def _after_step(collection: Collection, wanted: Wanted, weighing: Weighing, move: Move, count: int) -> Ranked:
    """Among the items that really lie further, by the standing request and the relative search together."""
    *before, ask = wanted.asks
    axes, among = set(collection.axes), weighing.allowed
    for shift in ask.shifts:
        if shift.attribute in collection.attributes:
            among = (attributes.progress(shift, collection) > attributes.FURTHER) & (True if among is None else among)
    anchor = move.anchor.on_axes(collection.axes)
    steps = tuple(step for step in ask.steps if axes.issuperset(step.direction))
    if move.paper_direction and steps:
        others = collection.all_but(_rows(collection, {move.anchor.identity})) & (True if among is None else among)
        return relative_search(collection.vectors, anchor, Query.of_levels(move.paper_direction), count, others)
    earlier = tuple(step for each in before for step in each.steps if axes.issuperset(step.direction))
    query = wanted.query(collection).levels
    refinement = Refinement(
        anchor, steps, earlier, query, _rows(collection, move.shown), _rows(collection, move.visited)
    )
    return refinement.rank(
        collection.vectors, count, among, None if weighing.merit is None else weighing.merit / STEP_WEIGHT
    )


def _rows(collection: Collection, identities: frozenset[int] | set[int | None]) -> frozenset[int]:
    return frozenset(
        row for row in collection.rows_of(each for each in identities if each is not None) if row is not None
    )
