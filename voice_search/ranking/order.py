"""The order of results for a standing request: by all the evidence, by one of the papers' measures, or after a step."""

from typing import NamedTuple

import numpy as np

from voice_search.engine.measures import MEASURES, Measure
from voice_search.engine.ordering import Ranked, lowest, rank
from voice_search.errors import InputError
from voice_search.library.collection import Collection
from voice_search.ranking.combined import PLAIN_WEIGHERS, WEIGHERS, Weighing, within
from voice_search.ranking.evidence import Reason
from voice_search.ranking.keeping import neglect, surplus
from voice_search.ranking.shortlist import SHORTLIST, Shortlisting, ShortlistWeighing
from voice_search.ranking.stepping import Move, after_step, falling_back
from voice_search.ranking.wanted import Ask, Wanted

COMBINED = "combined"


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
    if measure or not any(sketch for _, sketch in collection.sketches):
        return _in_full(
            collection,
            Weighing(wanted, collection, PLAIN_WEIGHERS if measure else WEIGHERS),
            wanted,
            count,
            measure,
            move,
        )
    shortlisting = Shortlisting(collection, wanted, move)
    if not shortlisting.is_needed:
        return _in_full(collection, shortlisting.plain, wanted, count, None, move)
    # An exclusion may leave too few of a shortlist, and then a longer one is tried.
    for length in (SHORTLIST, 25 * SHORTLIST):
        few = collection.taken(rows := shortlisting.rows(length * (2 if move else 1) + 2 * count))
        ranked, weighing = _in_full(few, Weighing(wanted, few), wanted, count, None, move)
        if len(ranked.rows) >= count or not wanted.excluded:
            break
    return Order(Ranked(rows[ranked.rows], ranked.scores), ShortlistWeighing(weighing, rows, shortlisting.plain.feel))


def _in_full(
    collection: Collection, weighing: Weighing, wanted: Wanted, count: int, measure: Measure | None, move: Move | None
) -> Order:
    if move:
        return Order(after_step(collection, wanted, weighing, move, count), weighing)
    last = wanted.asks[-1] if wanted.asks else Ask()
    example = None if any(word.subject for word in last.things) else last.example
    [lead] = collection.rows_of([example.identity]) if example and example.identity is not None else [None]
    if measure:
        ranked = _by_measure(collection, wanted, weighing, measure, count)
    else:
        ranked = _by_evidence(collection, wanted, weighing, count)
    if lead is not None and len(ranked.rows) and example and example.identity not in wanted.rejected:
        first = Ranked(np.array([lead]), ranked.scores[:1])
        ranked = Ranked.joined([first, ranked.part(ranked.rows != lead)]).part(slice(count))
    return Order(ranked, weighing)


def _by_evidence(collection: Collection, wanted: Wanted, weighing: Weighing, count: int) -> Ranked:
    merit, feel, allowed = weighing.merit, weighing.feel, weighing.allowed
    if merit is None:
        if feel:
            return feel.best(count, allowed)
        rows = np.zeros(0, int) if allowed is None else np.flatnonzero(allowed)[:count]
        return Ranked(rows, np.zeros(len(rows)))
    scores = merit + weighing.feel_weight * feel.scores() if feel else merit.copy()
    scores -= falling_back(wanted, collection) + surplus(wanted, weighing)
    if wanted.asks[-1].start is not None:
        scores -= neglect(wanted, weighing)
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
        rows = _by_evidence(collection, wanted, weighing, count).rows
        return Ranked(rows, np.zeros(len(rows)))
    things = {word.text for word in wanted.things}
    counted = [
        each
        for each in weighing.evidence
        if collection.has_own_names or each.reason != Reason.NAME or things & set(each.words)
    ]
    if not counted:
        return rank(collection.vectors, query, measure, count, weighing.allowed)
    points, is_named = np.zeros(len(collection), int), np.zeros(len(collection), bool)
    for each in counted:
        is_met, is_thing = each.scores >= each.convincing, bool(things & set(each.words))
        points += is_met * (len(counted) if is_thing else 1)
        is_named |= is_met & is_thing
    among = within(is_named if is_named.any() else ~is_named, weighing.allowed)
    tiers: list[Ranked] = []
    for earned in np.unique(points[among])[::-1]:
        if (left := count - sum(len(tier.rows) for tier in tiers)) > 0:
            tiers.append(rank(collection.vectors, query, measure, left, among & (points == earned)))
    return Ranked.joined(tiers)
