"""A dialogue with one collection."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from voice_search.dialogue.reply import Reply
from voice_search.dialogue.state import State
from voice_search.dialogue.turns import Outcome, Turns
from voice_search.engine.distributions import HIGHEST
from voice_search.engine.measures import DEFAULT_MEASURE, measure_named
from voice_search.engine.query import Query
from voice_search.errors import InputError
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term
from voice_search.library.collection import Collection, Result, checked_top
from voice_search.library.takes import fold_variants
from voice_search.parsing.parser import parse
from voice_search.parsing.request import LAST, Action, Names, Request, Wish
from voice_search.parsing.words import Word

if TYPE_CHECKING:
    from voice_search.dialogue.listener import Listener

# Undo reaches this far back.
HISTORY = 200
STEPPINGS = ("noticeable", "paper")
# A page of folded results holds at most this many for each card.
_MOST_FOLDED = 8


class Card(NamedTuple):
    """Results that share one number. The number means the one at `front`."""

    results: list[Result]
    front: int


class Session:
    """`model` and `language` concern speech only. `stepping="paper"` refines as the sound paper's system did.

    With `folds`, numbered variants of a name share a card, and `top` and said numbers count `cards`.
    """

    def __init__(
        self,
        collection: Collection,
        top: int = 5,
        *,
        measure: str = DEFAULT_MEASURE,
        model: str | os.PathLike[str] | None = None,
        language: str = "ja",
        stepping: str = STEPPINGS[0],
        folds: bool = False,
    ) -> None:
        if stepping not in STEPPINGS:
            raise InputError(f"`stepping` is {' or '.join(STEPPINGS)}, not {stepping}.")
        self.top, self.language, self._folds = checked_top(top), language, folds
        self._measure, self._model, self._stepping = measure_named(measure), model, stepping
        self.begin(collection)

    def begin(self, collection: Collection) -> None:
        """Start afresh with this collection."""
        if not isinstance(collection, Collection):
            raise InputError('A session needs a collection, as in Session(Collection.open("sounds")).')
        self.collection, self._history = collection, [State()]
        self._replies = [Reply("", "reset")]
        self._fronts: set[int] = set()

    @property
    def cards(self) -> list[Card]:
        by_row = {result.row: result for result in self.results}
        return [Card([by_row[row] for row in rows], self._front_of(rows)) for rows in self._groups(self._history[-1])]

    @property
    def results(self) -> list[Result]:
        return self.collection.results(self._history[-1].results)

    @property
    def levels(self) -> dict[str, float]:
        """The whole query as it stands, after all that was added and refined."""
        return self._history[-1].query.levels

    @property
    def trail(self) -> list[str]:
        """The utterances that led here, which `go_back` counts from 1. A reset is an empty one."""
        return [state.heard for state in self._history[1:]]

    @property
    def steps(self) -> list[Reply]:
        """The reply that each step of the `trail` was given."""
        return self._replies[1:]

    def say(self, text: str, *, is_spoken: bool = False) -> Reply:
        latest = self._catch_up()
        request = parse(text, load_lexicon(), Names(latest.name_index), is_spoken=is_spoken)
        if latest is not self.collection and (request.action == "search" or not self._history[-1].has_results):
            self.begin(latest)
        return self._answer(Reply.to(text, request), request)

    def hear(self, recording: str | os.PathLike[str]) -> Reply:
        return self.say_heard(self.listener().transcribe(Path(recording)))

    def say_heard(self, text: str) -> Reply:
        """Like `say`, for what a listener heard."""
        return self.say(text, is_spoken=True) if text else Reply.to_silence()

    def listener(self) -> "Listener":
        """A listener for live audio. The first one loads the recogniser, after fetching it if need be."""
        # Imported here, so that typed search needs none of the speech libraries.
        from voice_search.dialogue.listener import open_listener

        return open_listener(self._model, self.language, lambda: Names(self.collection.name_index))

    def set_levels(self, levels: Mapping[str, float], heard: str = "") -> Reply:
        """Search by these levels in place of the query's. Its subjects and length stay."""
        self._catch_up()
        query = self.collection.query_of(levels) if levels else Query({}, {})
        heard = heard or " ".join(f"{axis}={level:.2g}" for axis, level in query.levels.items())
        selection = self._history[-1].selection
        if not (levels or selection.subjects or selection.seconds):
            return self.say("reset")
        state = State(query=query, selection=selection)
        return self._conclude(Reply(heard, "search"), self._paged(lambda turns: turns.show(state)))

    def step(self, axis: str, *, is_less: bool = False, heard: str = "") -> Reply:
        """More or less along one axis alone, as if its own word had been said. It need not have one."""
        self._catch_up()
        axis = self.collection.axis_of(axis)
        wish = Wish(Word(axis, Role.TERM), Term(axis, axis, {axis: HIGHEST}), -1 if is_less else 1, is_relative=True)
        request = Request(Action.REFINE, [Word("less", Role.LESS)] if is_less else [], [wish])
        return self._answer(Reply(heard or f"{'less' if is_less else 'more'} {axis}", "refine"), request)

    def go_back(self, step: int) -> Reply:
        """Return to the state after that many steps of the `trail`."""
        if not 0 <= step < len(self._history):
            raise InputError(f"The dialogue has no step {step}.")
        del self._history[step + 1 :], self._replies[step + 1 :]
        return self._conclude(Reply("", "undo"), Outcome(None))

    def bring_forward(self, name: str) -> None:
        """Make this result the one that its card's number means."""
        for card in self.cards:
            if chosen := {result.row for result in card.results if result.name == name}:
                self._fronts = self._fronts - {result.row for result in card.results} | chosen

    def _catch_up(self) -> Collection:
        """Take in new ratings and words, and return the collection as it is now."""
        latest = self.collection.latest()
        # Rows are how a dialogue remembers, so one with other files can only begin with a new search.
        if latest is not self.collection and latest.names == self.collection.names:
            self.collection = latest
        return latest

    def _answer(self, reply: Reply, request: Request) -> Reply:
        state, action = self._history[-1], request.action
        if action in ("none", "quit"):
            return reply
        if action in ("undo", "previous"):
            notice = None if len(self._history) > 1 else "nothing_to_undo"
            self.go_back(max(0, len(self._history) - 2))
            return self._conclude(reply, Outcome(None, notice))
        if action == "reset":
            return self._conclude(reply, Outcome(State()))
        if action == "search" or (not state.has_results and (request.wishes or action == "adjust")):
            # With nothing to go on from, "brighter" is a search for the bright.
            reply.action = "search"
            outcome = self._paged(lambda turns: turns.search(State(), request))
            if outcome.state is None:
                reply.notice = outcome.notice
                return reply
            return self._conclude(reply, outcome)
        return self._conclude(reply, self._go_on(state, request, reply))

    def _go_on(self, state: State, request: Request, reply: Reply) -> Outcome:
        if not state.has_results:
            return Outcome(None, "nothing_yet")
        groups = self._groups(state)
        number = 1 if request.number is None else len(groups) if request.number == LAST else request.number
        if not 1 <= number <= len(groups):
            return Outcome(None, "no_such_result")
        meant = groups[number - 1][self._front_of(groups[number - 1])]
        place = state.results.rows.tolist().index(meant)
        if request.action == "play":
            reply.playing = self.results[place]
            return Outcome(None)
        if request.action == "widen":
            return self._turns(self.top * len(state.results.rows) // len(groups)).widen(state, request)
        step = {"adjust": Turns.search, "refine": Turns.refine, "pick": Turns.pick, "next": Turns.next}[request.action]
        return self._paged(lambda turns: step(turns, state, replace(request, number=place + 1)))

    def _paged(self, turn: Callable[[Turns], Outcome]) -> Outcome:
        """Take a turn with as many results as fill `top` cards."""
        outcome = turn(self._turns(self.top))
        if outcome.state and len(self._groups(outcome.state)) < len(outcome.state.results.rows):
            wide = turn(self._turns(self.top * _MOST_FOLDED))
            if wide.state and (beyond := self._groups(wide.state)[self.top :]):
                return turn(self._turns(wide.state.results.rows.tolist().index(beyond[0][0])))
            return wide
        return outcome

    def _groups(self, state: State) -> list[list[int]]:
        rows = state.results.rows.tolist()
        return fold_variants(self.collection, rows) if self._folds else [[row] for row in rows]

    def _front_of(self, rows: list[int]) -> int:
        return next((at for at, row in enumerate(rows) if row in self._fronts), 0)

    def _conclude(self, reply: Reply, outcome: Outcome) -> Reply:
        if outcome.state and outcome.state.results is self._history[-1].results:
            self._history[-1] = outcome.state
        elif outcome.state:
            self._history.append(replace(outcome.state, heard=reply.heard if outcome.state.has_results else ""))
            self._replies.append(reply)
            self._fronts.clear()
            del self._history[1:-HISTORY], self._replies[1:-HISTORY]
        reply.notice = outcome.notice or reply.notice
        reply.levels = dict(self.levels if outcome.levels is None else outcome.levels)
        reply.results = self.results
        return reply

    def _turns(self, top: int) -> Turns:
        return Turns(self.collection, load_lexicon(), self._measure, top, self._stepping == "paper")
