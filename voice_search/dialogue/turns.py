"""What each kind of request does to the state of a dialogue."""

from dataclasses import dataclass, replace
from itertools import repeat
from typing import NamedTuple

import numpy as np

from voice_search.dialogue.state import State
from voice_search.engine.measures import Measure
from voice_search.engine.ordering import EUCLIDEAN, Ranked
from voice_search.engine.query import Query
from voice_search.engine.refinement import REMEMBERED, Refinement, Step, paper_direction
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.collection import Collection
from voice_search.library.selection import Selection
from voice_search.parsing.meaning import leans_of, query_of
from voice_search.parsing.request import Request, Wish

# A best match is poor when it is off by more than this many levels on the query's average axis.
POOR_FIT = 1.1
# "Search more" shows at most this many times as much as before.
_WIDEST = 4
_LESSENING = ("less", "less_after", "too", "too_after")


class Outcome(NamedTuple):
    """`state` is None when the request changes nothing."""

    state: State | None
    notice: str | None = None
    levels: dict[str, float] | None = None


@dataclass
class Turns:
    collection: Collection
    lexicon: Lexicon
    measure: Measure
    top: int
    follows_paper: bool = False

    def search(self, state: State, request: Request) -> Outcome:
        """From an empty state a new search, and from any other an added query, which shifts the one there."""
        wishes, length_lean = self._apart_from_length(request.wishes)
        query = query_of(wishes, self.collection.axes, self.lexicon)
        selection = self._selection(state.selection, request)
        if length_lean:
            selection = selection.of_length(self.collection, self.lexicon, length_lean)
        unmatched = Selection(tuple(request.subjects)).unmatched(self.collection, self.lexicon)
        has_length = self.collection.seconds is not None and bool(selection.seconds)
        is_narrowed = has_length or len(unmatched) < len(request.subjects) or bool(request.excluded and not unmatched)
        if not (query.levels or is_narrowed):
            return Outcome(None, "subject_not_found" if unmatched else "not_in_collection")
        state = State(
            query=state.query.shifted_by(query),
            selection=selection,
            wishes=(*state.wishes, *wishes)[-REMEMBERED:],
            focus=tuple(request.wishes) or state.focus,
            length_lean=length_lean or state.length_lean,
        )
        outcome = self.show(state)
        return outcome._replace(notice="subject_not_found") if unmatched else outcome

    def show(self, state: State) -> Outcome:
        """The first page of a search."""
        state = state.showing(self._order(state, self.top))
        if not state.has_results:
            return Outcome(None, "no_match")
        levels = state.query.levels
        distance = EUCLIDEAN.scores(self.collection.vectors, state.query, state.results.rows[:1])[0] if levels else 0
        return Outcome(state, "poor_match" if distance > POOR_FIT * len(levels) ** 0.5 else None)

    def refine(self, state: State, request: Request) -> Outcome:
        anchor = int(state.results.rows[(request.number or 1) - 1])
        asked, state = self._asked(state, request)
        wishes, length_lean = self._apart_from_length(asked)
        is_whole_query = not any(wish.is_relative for wish in state.focus)
        steps = steps_of(wishes, self.collection.axes, self.lexicon, anchor, as_one=is_whole_query)
        if not (steps or length_lean):
            return Outcome(None, "not_in_collection" if asked else "no_direction")
        selection = self._selection(state.selection, request)
        if length_lean:
            selection = selection.beyond_length(self.collection, self.lexicon, anchor, length_lean)
        heading = {axis: level for step in steps for axis, level in step.end.items()}
        refinement = Refinement(anchor, steps, state.steps, state.query.levels, state.shown, visited=state.anchors)
        remembered = (*state.steps, *steps)[-REMEMBERED:]
        moved = replace(state, selection=selection, refinement=refinement, steps=remembered, wishes=())
        if self.follows_paper:
            signs = {axis: part for step in steps for axis, part in step.direction.items()}
            moved = replace(moved, paper_direction=paper_direction(state.paper_direction, signs))
        moved = moved.showing(self._order(moved, self.top))
        if not moved.has_results:
            # The words still count for the next bare "more" or "less".
            return Outcome(state, "nothing_further", heading)
        best = self.collection.vectors.means[:, moved.results.rows[0]]
        reached = {axis: float(best[self.collection.axes.index(axis)]) for axis in heading}
        moved = replace(moved, query=state.query.replaced_by(Query.of_levels(reached)))
        return Outcome(moved, self._missing_subject(request), heading)

    def pick(self, state: State, request: Request) -> Outcome:
        """The picked result goes first, as the anchor, and those most like it follow."""
        anchor = int(state.results.rows[(request.number or 1) - 1])
        # The query becomes the item itself, so that an added query shifts from there.
        query = Query.average(zip(self.collection.axes, self.collection.vectors.distributions[anchor], repeat(1.0)))
        picked = replace(state, query=query, refinement=Refinement(anchor, (), visited=state.anchors), wishes=())
        alike = self._order(picked, self.top).part(slice(self.top - 1))
        return Outcome(picked.showing(_led_by(anchor, alike)))

    def next(self, state: State, request: Request) -> Outcome:
        page = _without(self._order(state, len(state.listed) + self.top), state.listed).part(slice(self.top))
        return Outcome(state.showing(page, is_new_order=False)) if len(page.rows) else Outcome(None, "no_more_results")

    def widen(self, state: State, request: Request) -> Outcome:
        """Loosen the threshold until it retrieves at least a page more than is shown."""
        shown = max(len(state.results.rows), self.top)
        ranked = self._order(state, shown * _WIDEST)
        if state.refinement and state.refinement.anchor in state.listed:
            ranked = _led_by(state.refinement.anchor, ranked)
        count = min(shown + self.top, len(ranked.rows))
        if not state.refinement and count:
            percent = self.measure.thresholds[0]
            while (retrieved := int(self.measure.retrieves(ranked.scores, percent).sum())) < count:
                percent *= 1.5
            count = retrieved
        if count <= len(state.results.rows):
            return Outcome(None, "no_more_results")
        return Outcome(state.showing(ranked.part(slice(count))))

    def _order(self, state: State, count: int) -> Ranked:
        return state.order(self.collection, self.lexicon, self.measure, count)

    def _asked(self, state: State, request: Request) -> tuple[list[Wish], State]:
        """The wishes to step along, and the state with its focus moved to them."""
        if request.wishes:
            is_less = any(word.role in _LESSENING for word in request.words)
            return request.wishes, replace(state, focus=tuple(request.wishes), focus_is_less=is_less, last_sign=1)
        # "Less complex" or "too complex", and then "less", goes on the same way.
        goes_on = state.focus_is_less and not request.reverses
        again = -state.last_sign if request.reverses else abs(request.again) if goes_on else request.again
        asked = [replace(wish, degree=float(np.sign(wish.degree)) * again, is_relative=True) for wish in state.focus]
        return asked, replace(state, focus_is_less=goes_on and request.again < 0, last_sign=float(np.sign(again)))

    def _missing_subject(self, request: Request) -> str | None:
        unmatched = Selection(tuple(request.subjects)).unmatched(self.collection, self.lexicon)
        return "subject_not_found" if unmatched else None

    def _apart_from_length(self, wishes: list[Wish]) -> tuple[list[Wish], float]:
        if self.collection.seconds is None:
            return wishes, 0
        lean = sum(wish.term.attributes.get("seconds", 0) * wish.degree for wish in wishes)
        return [wish for wish in wishes if "seconds" not in wish.term.attributes], lean

    def _selection(self, earlier: Selection, request: Request) -> Selection:
        said = {word.subject or word.text for word in (*request.subjects, *request.excluded)}
        subjects, excluded = (
            tuple(word for word in words if (word.subject or word.text) not in said)[-REMEMBERED:]
            for words in (earlier.subjects, earlier.excluded)
        )
        return Selection(
            (*request.subjects, *subjects),
            (*request.excluded, *excluded),
            request.limits.get("seconds") or earlier.seconds,
        )


def steps_of(
    wishes: list[Wish], axes: tuple[str, ...], lexicon: Lexicon, anchor: int, *, as_one: bool = False
) -> tuple[Step, ...]:
    """A step for each wish or, for "more" of a whole query, one step along their sum."""
    parts = [(leans_of(wish, axes, lexicon), abs(wish.degree)) for wish in wishes[:REMEMBERED]]
    if as_one and len(parts) > 1:
        spoken = dict.fromkeys(axis for leans, _ in parts for axis in leans)
        total = {axis: sum(leans.get(axis, 0) for leans, _ in parts) for axis in spoken}
        parts = [(dict(sorted(total.items(), key=lambda pair: -abs(pair[1]))), parts[0][1])]
    return tuple(
        Step.along(leans, anchor, min(max(degree, 0.5), 1.5)) for leans, degree in parts if any(leans.values())
    )


def _led_by(anchor: int, ranked: Ranked) -> Ranked:
    return Ranked.joined([Ranked(np.array([anchor]), np.ones(1)), ranked])


def _without(ranked: Ranked, rows: frozenset[int]) -> Ranked:
    return ranked.part(np.array([row not in rows for row in ranked.rows.tolist()], bool))
