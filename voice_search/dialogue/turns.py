"""What each kind of request does to the state of a dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from voice_search.dialogue.asking import ask_of, asked_again, is_opposed, stepping, with_ask
from voice_search.dialogue.notices import Notice
from voice_search.dialogue.parts import parts_of
from voice_search.dialogue.state import Focus, Shown, State
from voice_search.dialogue.wording import Clause, Wording
from voice_search.engine.measures import Measure
from voice_search.engine.ordering import Ranked
from voice_search.engine.refinement import Step, paper_direction
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import VERB
from voice_search.library.collection import Collection
from voice_search.library.examples import Example, example_at
from voice_search.library.takes import fold_takes
from voice_search.parsing.request import Request, Wish
from voice_search.parsing.words import Word
from voice_search.ranking.combined import Weighing
from voice_search.ranking.order import Order, order
from voice_search.ranking.stepping import Move
from voice_search.ranking.verdicts import is_beyond_subject, is_poor, words_not_found
from voice_search.ranking.wanted import Ask, Wanted

# "Search more" shows at most this many times as much as before.
_WIDEST = 4
# A page of folded results holds at most this many for each card.
_MOST_FOLDED = 8


class Outcome(NamedTuple):
    """`state` is None when the request changes nothing. `spoken_for` are the words of which there was evidence."""

    state: State | None
    notice: Notice | None = None
    did: Sequence[Clause] = ()
    levels: dict[str, float] | None = None
    not_found: Sequence[str] = ()
    spoken_for: frozenset[str] = frozenset()


@dataclass
class Turns:
    """`measure` is None for `combined`. With `folds`, `top` counts cards, on which takes of one name stand together."""

    collection: Collection
    measure: Measure | None
    top: int
    folds: bool = False
    follows_paper: bool = False

    def search(self, state: State, request: Request, first: Example | None = None) -> Outcome:
        """From an empty state a new search, and from any other a query added on seeing the `first` result."""
        ask = ask_of(request, self.collection, first)
        ask = replace(ask, wishes=tuple(replace(wish, is_relative=False) for wish in ask.wishes if not wish.is_held))
        wanted = with_ask(state.wanted, ask, request, self.collection)
        if state.move and ask.only_rules_out and not (narrowed := self._narrowed(state, wanted)).notice:
            return narrowed._replace(did=[Clause(Wording.ADDED, tuple(_clauses(ask)))])
        found = self._order(wanted)
        spoken_for = frozenset(found.weighing.spoken_for)
        if not (self._says_anything(ask, spoken_for) or (ask.excluded and state.has_begun)):
            missing = [word.text for word in request.subjects]
            notice = Notice.NOT_IN_COLLECTION if request.wishes or request.limits else Notice.NOT_UNDERSTOOD
            return Outcome(None, Notice.SUBJECT_NOT_FOUND if missing else notice, not_found=missing)
        wanted = wanted.without(lambda part: _is_idle(part, ask, spoken_for))
        did = _clauses(wanted.asks[-1])
        focus = Focus(ask.wishes) if ask.wishes else state.focus
        shown = self._first_page(State(wanted=wanted, focus=focus), found)
        return shown._replace(
            did=[Clause(Wording.ADDED, tuple(did))] if state.has_begun else did, spoken_for=spoken_for
        )

    def complete(self, state: State, request: Request, first: Example | None) -> Outcome | None:
        """A fragment with what suits it of the standing request, or None if nothing does."""
        kept = state.wanted.without(lambda part: isinstance(part, Wish) and is_opposed(request, part, self.collection))
        ask = ask_of(request, self.collection)
        only_describes = any(word.role is Role.LIKE or word.part == VERB or word.value < 1 for word in request.words)
        only_describes |= bool(request.excluded)
        may_replace = (kept.things and ask.things and not only_describes) or request.stands_alone
        if may_replace and not request.keeps_subject:
            # 足音 and then 砂利のやつ is one thing, but 剣 and then 猫のやつ are two.
            found = self._order(kept.adding(ask))
            met = found.weighing.met(found.ranked.rows[:1])
            wanting = found.weighing.met().intersection(word.text for word in ask.things) - met
            if wanting or met.isdisjoint(word.text for word in kept.things):
                if request.stands_alone:
                    return None
                kept = kept.without(lambda part: part in state.wanted.things)
        if not (kept.things or kept.wishes or kept.example):
            return None
        outcome = self.search(replace(state, wanted=kept), request, first)
        return outcome if outcome.state else None

    def show(self, state: State) -> Outcome:
        """The first page for the state's request, with no step."""
        return self._first_page(State(wanted=state.wanted, focus=state.focus), self._order(state.wanted))

    def refine(self, state: State, request: Request, anchor: Example) -> Outcome:
        wishes, focus = asked_again(state.focus, request)
        ask = stepping(ask_of(request, self.collection, anchor), wishes, anchor, self.collection)
        did = _clauses(ask)
        wanted = with_ask(state.wanted, ask, request, self.collection)
        if not (ask.steps or ask.shifts):
            if ask.held and (ask.things or ask.excluded or ask.limits or not all(each.is_held for each in ask.wishes)):
                return self.show(replace(state, wanted=wanted))._replace(did=did)
            if ask.held:
                return Outcome(replace(state, wanted=wanted), did=did)
            return self.search(state, request, anchor) if request.wishes else Outcome(None, Notice.NO_DIRECTION)
        heading = {axis: level for step in ask.steps for axis, level in step.end.items()}
        move = self._move(state, anchor, ask.steps)
        found = self._order(wanted, move)
        if not len(found.ranked.rows):
            # The words still count for the next bare "more" or "less".
            return Outcome(replace(state, focus=focus), Notice.NOTHING_FURTHER, did, heading)
        best = example_at(self.collection, int(found.ranked.rows[0]))
        reached = _reached(ask.steps, best.levels, state.wanted.query(self.collection).levels)
        spoken_for = frozenset(found.weighing.spoken_for)
        wanted = Wanted(
            (*wanted.asks[:-1], replace(ask, reached=reached).without(lambda part: _is_idle(part, ask, spoken_for)))
        )
        moved = self._showing(replace(state, wanted=wanted, focus=focus, move=move, listed=frozenset()), found)
        missing = [
            word.text for word in ask.things if word.text not in found.weighing.met() and word.role is Role.SUBJECT
        ]
        is_beyond = is_beyond_subject(wanted, found)
        notice = Notice.SUBJECT_NOT_FOUND if missing else Notice.BEYOND_SUBJECT if is_beyond else None
        return Outcome(replace(moved, page_before=None), notice, did, heading, missing, spoken_for)

    def reject(self, state: State, result: Example) -> Outcome:
        ask = Ask(rejected=result)
        return self._narrowed(state, state.wanted.adding(ask))._replace(did=_clauses(ask))

    def like(self, state: State, example: Example, request: Request) -> Outcome:
        """The example takes the place of the impressions and steps so far. Subjects, limits and exclusions stay."""
        kept = tuple(
            Ask(
                things=ask.things,
                excluded=ask.excluded,
                limits=ask.limits,
                rejected=ask.rejected,
                wishes=tuple(each for each in ask.wishes if each.is_without),
            )
            for ask in state.wanted.asks
        )
        ask = replace(
            ask_of(request, self.collection),
            example=example,
            kind=example.kind if len(self.collection.kinds) > 1 else None,
        )
        outcome = self.show(State(wanted=Wanted(kept).adding(ask), focus=state.focus))
        return outcome._replace(
            did=[Clause(Wording.LIKE, example.name)], notice=None if outcome.state else outcome.notice, not_found=()
        )

    def next(self, state: State) -> Outcome:
        found = self._order(state.wanted, state.move, len(state.listed))
        is_new = ~np.isin(self.collection.identities[found.ranked.rows], list(state.listed))
        if not is_new.any():
            return Outcome(None, Notice.NO_MORE_RESULTS)
        turned = self._showing(replace(state, page_before=state), found._replace(ranked=found.ranked.part(is_new)))
        return Outcome(turned, did=[Clause(Wording.NEXT)])

    def previous(self, state: State) -> Outcome:
        if state.page_before is None:
            return Outcome(None, Notice.NO_MORE_RESULTS)
        return Outcome(state.page_before, did=[Clause(Wording.PREVIOUS)])

    def widen(self, state: State) -> Outcome:
        """A page more than is shown. A paper's measure loosens its threshold until that retrieves as much."""
        shown = len(state.results)
        found = self._order(state.wanted, state.move, max(shown, self.top) * _WIDEST)
        count = shown + self._page_length(found.ranked.rows[shown:])
        if self.measure and not state.move and count:
            percent, scores = self.measure.thresholds[0], found.ranked.scores[: max(shown, self.top) * _WIDEST]
            while (retrieved := int(self.measure.retrieves(scores, percent).sum())) < min(count, len(scores)):
                percent *= 1.5
            count = retrieved
        if min(count, len(found.ranked.rows)) <= shown:
            return Outcome(None, Notice.NO_MORE_RESULTS)
        wider = self._showing(replace(state, listed=frozenset(), page_before=None), found, count)
        return Outcome(wider, did=[Clause(Wording.WIDEN)])

    def _narrowed(self, state: State, wanted: Wanted) -> Outcome:
        """The same order, without what the last of `wanted` rules out."""
        *before, last, narrowing = wanted.asks
        # The order rests on the last turn's step or example, so that turn stays last.
        wanted = Wanted((*before, narrowing, last)) if before else wanted
        found = self._order(wanted, state.move)
        if not len(found.ranked.rows):
            return Outcome(None, Notice.NO_MATCH)
        shown = self._showing(replace(state, wanted=wanted, listed=frozenset(), page_before=None), found)
        return Outcome(shown, Notice.BEYOND_SUBJECT if is_beyond_subject(wanted, found) else None)

    def _says_anything(self, ask: Ask, spoken_for: frozenset[str]) -> bool:
        """Whether the collection has any levels, attributes or other evidence for it."""
        said = {word.text for word in (*ask.things, *(wish.word for wish in ask.wishes))}
        is_measured = any(wish.term.attributes.keys() & self.collection.attributes.keys() for wish in ask.wishes)
        only_narrows = (ask.limits or ask.excluded or ask.kind) and not (
            ask.wishes or any(word.subject for word in ask.things)
        )
        return bool(said & spoken_for or is_measured or only_narrows or Wanted((ask,)).query(self.collection).levels)

    def _order(self, wanted: Wanted, move: Move | None = None, beyond: int = 0) -> Order:
        count = beyond + self.top * (_MOST_FOLDED if self.folds else 1) + 1  # one more shows whether there are more
        asked = count
        while True:  # files may have been deleted since they were indexed
            found = order(self.collection, wanted, asked, self.measure, move)
            if not (deleted := self.collection.deleted_among(found.ranked.rows.tolist())):
                return found
            kept = found.ranked.part(~np.isin(found.ranked.rows, deleted))
            if len(kept.rows) >= count or len(found.ranked.rows) < asked:
                return found._replace(ranked=kept.part(slice(count)))
            asked *= 4

    def _first_page(self, state: State, found: Order) -> Outcome:
        if not len(found.ranked.rows):
            return Outcome(None, Notice.NO_MATCH)
        things, qualities = words_not_found(state.wanted, found)
        notice = Notice.SUBJECT_NOT_FOUND if things else Notice.POOR_MATCH if qualities or is_poor(found) else None
        if notice is None and len(state.wanted.asks) > 1 and is_beyond_subject(state.wanted, found):
            notice = Notice.BEYOND_SUBJECT
        return Outcome(self._showing(state, found), notice, not_found=things + qualities)

    def _showing(self, state: State, found: Order, count: int | None = None) -> State:
        page = found.ranked.part(slice(count or self._page_length(found.ranked.rows)))
        results = tuple(self._shown(page, found.weighing))
        identities = frozenset(each.identity for each in results)
        state = replace(state, results=results, has_more=len(found.ranked.rows) > len(results))
        return replace(state, listed=state.listed | identities, seen=state.seen | identities)

    def _shown(self, page: Ranked, weighing: Weighing) -> list[Shown]:
        identities = self.collection.identities[page.rows].tolist()
        return list(map(Shown, identities, page.scores.tolist(), weighing.reasons(page.rows)))

    def _page_length(self, rows: np.ndarray) -> int:
        """How many of these fill `top` cards."""
        if not self.folds:
            return self.top
        rows = rows[: self.top * _MOST_FOLDED]
        beyond = fold_takes(self.collection, rows.tolist())[self.top :]
        return rows.tolist().index(beyond[0][0]) if beyond else len(rows)

    def _move(self, state: State, anchor: Example, steps: tuple[Step, ...]) -> Move:
        visited = (state.move.visited if state.move else frozenset()) | {anchor.identity}
        signs = {axis: part for step in steps for axis, part in step.direction.items()}
        direction = (
            paper_direction(state.move.paper_direction if state.move else {}, signs) if self.follows_paper else {}
        )
        return Move(anchor, state.seen, frozenset(each for each in visited if each is not None), direction)


def _clauses(ask: Ask) -> list[Clause]:
    return [part.clause for part in parts_of(Wanted((ask,)))]


def _is_idle(part: Wish | Word, ask: Ask, spoken_for: frozenset[str]) -> bool:
    """A word that nothing understood is no part of the request."""
    return isinstance(part, Word) and part.role is Role.UNKNOWN and part in ask.things and part.text not in spoken_for


def _reached(steps: tuple[Step, ...], best: dict[str, float], before: dict[str, float]) -> dict[str, float]:
    """The levels of the new first result, but never short of what was asked for already."""
    return {
        axis: (max if part > 0 else min)(best[axis], before.get(axis, best[axis]))
        for step in steps
        for axis, part in step.direction.items()
        if axis in best
    }
