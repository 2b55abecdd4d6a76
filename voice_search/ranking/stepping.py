"""The order after "more" or "less": among the items that really lie further, by all that was asked before."""

from dataclasses import dataclass, field, replace

import numpy as np

from voice_search.engine.ordering import Ranked
from voice_search.engine.query import Query
from voice_search.engine.refinement import Refinement, Step
from voice_search.engine.relative import relative_search
from voice_search.lexicon.terms import Term
from voice_search.library.collection import Collection
from voice_search.library.examples import Example
from voice_search.ranking.combined import Weighing, within
from voice_search.ranking.evidence import attributes, example
from voice_search.ranking.feel import Feel
from voice_search.ranking.keeping import SAME, kept, neglect, surplus
from voice_search.ranking.wanted import Ask, Wanted

# How much evidence one unit of the relative search's cosine is worth.
STEP_WEIGHT = 2.5
# The weight of being like the item that the step set out from, which keeps what no word was said about.
ALIKE = 6.0
# The gain in the score of a follow-up's words that is noticed, and the cost of gaining nothing.
_NOTICED_GAIN, _NO_GAIN = 0.6, 2.5
# A loss this small is within the estimates' error, so another of the same thing still beats something else.
_DOUBTFUL_LOSS = 1.0


@dataclass(frozen=True, eq=False)
class Move:
    """The last turn's steps set out from this `anchor`. The sets hold identities.

    With a `paper_direction`, the order is the sound paper's own.
    """

    anchor: Example
    shown: frozenset[int] = frozenset()
    visited: frozenset[int] = frozenset()
    paper_direction: dict[str, float] = field(default_factory=dict)


def after_step(collection: Collection, wanted: Wanted, weighing: Weighing, move: Move, count: int) -> Ranked:
    before, ask = Wanted(wanted.asks[:-1]), wanted.asks[-1]
    among = weighing.allowed
    if len(collection.kinds) > 1 and wanted.kind is None:  # a darker tree is no sound
        is_alike = np.zeros(len(collection), bool)
        for rows, alike in collection.by_kind:
            is_alike[rows] = alike.kind == move.anchor.kind
        among = within(is_alike, among)
    for shift in ask.shifts:
        if shift.attribute in collection.attributes:
            among = within(attributes.progress(shift, collection) > attributes.FURTHER, among)
    anchor = move.anchor.on_axes(collection.axes)
    steps, earlier = _on_axes(ask.steps, collection), _on_axes(before.steps, collection)
    if move.paper_direction and steps:
        others = within(collection.all_but(collection.rows_among([move.anchor.identity])), among)
        return relative_search(collection.vectors, anchor, Query.of_levels(move.paper_direction), count, others)
    shown, visited = (frozenset(collection.rows_among(each)) for each in (move.shown, move.visited))
    merit = weighing.merit
    if merit is not None:
        merit = merit + Feel(before, collection).scores()
        merit += (
            ALIKE * example.likeness(move.anchor, collection) - neglect(wanted, weighing) - surplus(wanted, weighing)
        )
        gain = _gain(ask, collection) if steps and _says_more_than_levels(wanted, collection) else None
        if gain is not None:
            merit += gain.clip(max=0) - _cost(gain)
        if gain is not None and goes_by_words(wanted, collection):
            is_further = gain > 0
            if shares := kept(wanted, weighing):
                is_further |= (shares.values >= SAME) & collection.all_but(visited) & (gain > -_DOUBTFUL_LOSS)
            among, steps, earlier = within(is_further, among), (), earlier + steps
    query = wanted.query(collection).levels
    refinement = Refinement(anchor, steps, earlier, query, shown, visited)
    return refinement.rank(collection.vectors, count, among, None if merit is None else merit / STEP_WEIGHT)


def falling_back(wanted: Wanted, collection: Collection) -> np.ndarray | float:
    """The cost of answering the last follow-up no better than the result that it was said of."""
    ask = next((ask for ask in reversed(wanted.asks) if ask.start is not None and (ask.wishes or ask.things)), None)
    return 0 if ask is None or (gain := _gain(ask, collection)) is None else _cost(gain)


def goes_by_words(wanted: Wanted, collection: Collection) -> bool:
    """Which sword is "more sinister" is a matter of what it shows, and estimated levels know little of that."""
    has_main_axis = any(next(iter(term.levels)) in collection.axes for term in _stepped_terms(wanted))
    return _says_more_than_levels(wanted, collection) and (collection.has_own_names or not has_main_axis)


def _says_more_than_levels(wanted: Wanted, collection: Collection) -> bool:
    """Whether the step is among things, and by words that are no axis."""
    axes = (collection.lexicon.axis_words.get(term.name) for term in _stepped_terms(wanted))
    return bool(wanted.things) and not any(axis in collection.axes for axis in axes)


def _stepped_terms(wanted: Wanted) -> list[Term]:
    return [wish.term for wish in wanted.asks[-1].wishes if wish.degree and wish.term.levels]


def _gain(ask: Ask, collection: Collection) -> np.ndarray | None:
    """How much better each item answers a turn's words than the item that it set out from, if that is still there."""
    alone = [(Ask(things=ask.things, phrase=ask.phrase), 1.0)] if ask.things else []
    is_colour = collection.lexicon.is_colour
    # A colour that is plainly asked for is had or lacked, and more of it is no gain.
    wishes = [wish for wish in ask.wishes if wish.degree and (wish.is_relative or not is_colour(wish.term))]
    alone += [(Ask((replace(wish, degree=1, is_relative=False),)), wish.degree) for wish in wishes]
    if not (alone and (rows := collection.rows_among([ask.start]))):
        return None
    gain = np.zeros(len(collection), np.float32)
    for part, degree in alone:
        weighing = Weighing(Wanted((part,)), collection)
        scores = weighing.feel.scores() if weighing.merit is None else weighing.merit + weighing.feel.scores() / 2
        gain += np.sign(degree) * (scores - scores[rows]) / len(alone)
    return gain


def _cost(gain: np.ndarray) -> np.ndarray:
    return _NO_GAIN * np.square((1 - gain / _NOTICED_GAIN).clip(0, 1))


def _on_axes(steps: tuple[Step, ...], collection: Collection) -> tuple[Step, ...]:
    return tuple(step for step in steps if set(collection.axes).issuperset(step.direction))
