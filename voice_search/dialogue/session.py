"""A dialogue with one collection, which may change under it."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from voice_search.dialogue.asking import narrowed_to
from voice_search.dialogue.notices import Notice
from voice_search.dialogue.parts import parts_of
from voice_search.dialogue.reply import Reply
from voice_search.dialogue.state import Focus, State
from voice_search.dialogue.turns import Outcome, Turns
from voice_search.dialogue.wording import Clause, Wording
from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.hearing.heard import Heard
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term
from voice_search.library.collection import Collection, checked_top
from voice_search.library.examples import Example, example_at, example_in
from voice_search.library.names.joined import FileNames
from voice_search.library.result import Result
from voice_search.library.takes import fold_takes
from voice_search.parsing.parser import parse
from voice_search.parsing.request import LAST, Action, Names, Request, Wish
from voice_search.parsing.words import Word
from voice_search.ranking.order import COMBINED, paper_measure
from voice_search.ranking.wanted import Ask, Wanted

if TYPE_CHECKING:
    from voice_search.dialogue.listener import Listener

# Undo reaches this far back.
HISTORY = 200
STEPPINGS = ("noticeable", "paper")


class Card(NamedTuple):
    """Results that share one number. The number means the one at `front`."""

    results: list[Result]
    front: int


class _Offer(NamedTuple):
    """An utterance with an alternative, the dialogue as it was before it, and the state that it led to."""

    heard: Heard
    history: list[State]
    replies: list[Reply]
    state: State


class Session:
    """`model` and `language` concern speech only. `stepping="paper"` refines as the sound paper's system did.

    With `folds`, numbered takes of a name share a card, and `top` and said numbers count `cards`. `latest` gives
    the collection for each turn from that of the turn before.
    """

    def __init__(
        self,
        collection: Collection,
        top: int = 5,
        *,
        measure: str = COMBINED,
        model: str | os.PathLike[str] | None = None,
        language: str | None = None,
        stepping: str = STEPPINGS[0],
        folds: bool = False,
        latest: Callable[[Collection], Collection] = Collection.latest,
    ) -> None:
        if stepping not in STEPPINGS:
            raise InputError(f"`stepping` is {' or '.join(STEPPINGS)}, not {stepping}.")
        self.top, self.language, self._folds, self._successor = checked_top(top), language, folds, latest
        self._measure, self.model, self._stepping = paper_measure(measure), model, stepping
        self.likely_language: str | None = None
        self.begin(collection)

    def begin(self, collection: Collection) -> None:
        """Start afresh with this collection."""
        if not isinstance(collection, Collection):
            raise InputError('A session needs a collection, as in Session(Collection.open("sounds")).')
        self.collection, self._history = collection, [State()]
        self._replies = [Reply("", Action.RESET)]
        self._fronts: set[int] = set()
        self._offer: _Offer | None = None
        # The state's results and the collection that `results` last saw, and what it made of them.
        self._made: tuple[object, Collection, list[Result]] = ((), collection, [])

    @property
    def results(self) -> list[Result]:
        shown, collection = self._state.results, self.collection
        if self._made[0] is not shown or self._made[1] is not collection:
            pairs = zip(collection.rows_of(each.identity for each in shown), shown, strict=True)
            results = [collection.result(row, each.score, each.reasons) for row, each in pairs if row is not None]
            self._made = shown, collection, results
        return list(self._made[2])

    @property
    def cards(self) -> list[Card]:
        by_row = {result.row: result for result in self.results}
        groups = fold_takes(self.collection, by_row) if self._folds else [[row] for row in by_row]
        return [
            Card(results, next((at for at, result in enumerate(results) if result.identity in self._fronts), 0))
            for results in ([by_row[row] for row in rows] for rows in groups)
        ]

    @property
    def levels(self) -> dict[str, float]:
        """The whole query as it stands, after all that was added and refined."""
        return self._state.wanted.query(self.collection).levels

    @property
    def request(self) -> list[Clause]:
        """The parts of the standing request, which `drop` counts from 0."""
        return [part.clause for part in parts_of(self._state.wanted)]

    @property
    def trail(self) -> list[str]:
        """The utterances that led here, which `go_back` counts from 1. A reset is an empty one."""
        return [state.heard for state in self._history[1:]]

    @property
    def steps(self) -> list[Reply]:
        """The reply that each step of the `trail` was given."""
        return self._replies[1:]

    @property
    def has_next_page(self) -> bool:
        return self._state.has_more

    @property
    def has_previous_page(self) -> bool:
        return self._state.page_before is not None

    def say(self, text: str, *, is_spoken: bool = False, anchor: int | None = None) -> Reply:
        """To repeat a turn, give its reply's `anchor`: that item then stands for the result that is meant."""
        before, latest = self.collection, self._latest()
        request = parse(text, *_vocabulary_of(latest), is_spoken=is_spoken, is_follow_up=self._state.has_begun)
        request = narrowed_to(self._state.wanted, request)
        # A number means the card that the user saw, whatever has happened to the files since.
        meant = self._meant(request.number, anchor)
        self.collection = latest
        return self._answer(Reply.to(text, request), request, example_at(before, meant.row) if meant else None)

    def hear(self, recording: str | os.PathLike[str]) -> Reply:
        return self.say_heard(self.listener().hear(Path(recording)))

    def say_heard(self, heard: Heard | str, *, is_spoken: bool = True) -> Reply:
        """Like `say`, for what a listener heard. Its alternative is on offer until the dialogue moves on."""
        heard = Heard(heard) if isinstance(heard, str) else heard
        if not heard.text:
            return Reply.to_silence()
        before = list(self._history), list(self._replies)
        reply = self.say(heard.text, is_spoken=is_spoken)
        is_correction = reply.heard != heard.text
        if not is_correction and reply.as_heard(heard).alternative:
            self._offer = _Offer(heard, *before, self._state)
        return reply

    def listener(self) -> "Listener":
        """A listener for live audio. The first one loads the recogniser, after fetching it if need be."""
        # Imported here, so that typed search needs none of the speech libraries.
        from voice_search.dialogue.listener import open_listener

        return open_listener(self.model, self.language, lambda: _vocabulary_of(self._latest()), self.likely_language)

    def like(self, path: str | os.PathLike[str] | Example) -> Reply:
        """Search afresh for what is like this file, which need not be indexed."""
        turns = self._turns_on_latest()
        example = path if isinstance(path, Example) else example_in(path, self.collection)
        return self._conclude(Reply(example.name, Action.PICK), turns.like(State(), example, Request(Action.PICK)))

    def reset(self) -> Reply:
        return self._conclude(Reply("", Action.RESET), Outcome(State(), did=[Clause(Wording.RESET)]))

    def set_levels(self, levels: Mapping[str, float], heard: str = "") -> Reply:
        """Search by these levels in place of the query's. Its subjects, attributes and limits stay."""
        turns, before = self._turns_on_latest(), self.levels
        levels = self.collection.query_of(levels).levels if levels else {}
        kept = self._state.wanted.without(
            lambda part: isinstance(part, Wish) and not part.term.attributes.keys() & self.collection.attributes.keys()
        )
        exact = tuple(replace(_axis_wish(axis, level), is_exact=True) for axis, level in levels.items())
        wanted = Wanted(tuple(replace(ask, example=ask.example if levels else None) for ask in kept.asks)).adding(
            Ask(exact)
        )
        if not parts_of(wanted):
            return self.reset()
        changed = [axis for axis, level in levels.items() if abs(level - before.get(axis, 0)) > 0.01] or list(levels)
        focus = Focus(tuple(_axis_wish(axis, HIGHEST if levels[axis] >= EVEN else LOWEST) for axis in changed))
        did = list(map(Clause.of_wish, exact))
        heard = heard or " ".join(clause.text("en") for clause in did)
        return self._conclude(
            Reply(heard, Action.SEARCH), turns.show(State(wanted=wanted, focus=focus))._replace(did=did)
        )

    def step(self, axis: str, *, is_less: bool = False, heard: str = "", anchor: int | None = None) -> Reply:
        """More or less along one axis alone, as if its own word had been said. It need not have one."""
        first = self._meant(None, anchor)
        start = example_at(self.collection, first.row) if first else None
        self.collection = self._latest()
        wish = replace(
            _axis_wish(self.collection.axis_of(axis), HIGHEST), degree=-1 if is_less else 1, is_relative=True
        )
        request = Request(Action.REFINE, [Word("", Role.LESS)] if is_less else [], [wish])
        return self._answer(Reply(heard or Clause.of_wish(wish).text("en"), Action.REFINE), request, start)

    def drop(self, part: int, heard: str = "") -> Reply:
        """Search again without one part of the standing `request`."""
        turns, parts = self._turns_on_latest(), parts_of(self._state.wanted)
        if not 0 <= part < len(parts):
            raise InputError(f"The request has no part {part}.")
        wanted, did = parts[part].dropped_from(self._state.wanted), Clause(Wording.DROPPED, (parts[part].clause,))
        outcome = turns.show(State(wanted=wanted, focus=Focus(tuple(wanted.wishes[-1:]))))
        if outcome.state is None:  # what is left asks for nothing
            return self.reset()
        return self._conclude(Reply(heard or did.text("en"), Action.ADJUST), outcome._replace(did=[did]))

    def go_back(self, step: int) -> Reply:
        """Return to the state after that many steps of the `trail`."""
        if not 0 <= step < len(self._history):
            raise InputError(f"The dialogue has no step {step}.")
        del self._history[step + 1 :], self._replies[step + 1 :]
        self.collection = self._latest()
        return self._conclude(Reply("", Action.UNDO), Outcome(None, did=[Clause(Wording.UNDO)]))

    def bring_forward(self, identity: int) -> None:
        """Make this result the one that its card's number means."""
        for card in self.cards:
            if identity in (takes := {result.identity for result in card.results}):
                self._fronts = self._fronts - takes | {identity}

    @property
    def _state(self) -> State:
        return self._history[-1]

    def _latest(self) -> Collection:
        return self._successor(self.collection)

    def _turns_on_latest(self) -> Turns:
        self.collection = self._latest()
        return self._turns()

    def _turns(self) -> Turns:
        return Turns(self.collection, self._measure, self.top, self._folds, self._stepping == "paper")

    def _meant(self, number: int | None, anchor: int | None) -> Result | None:
        if anchor is not None and (row := self.collection.rows_of([anchor])[0]) is not None:
            return self.collection.result(row, 0)
        cards = self.cards
        number = 1 if number is None else len(cards) if number == LAST else number
        return cards[number - 1].results[cards[number - 1].front] if 1 <= number <= len(cards) else None

    def _answer(self, reply: Reply, request: Request, meant: Example | None) -> Reply:
        state, action = self._state, request.action
        turns = self._turns()
        if action is Action.ALTERNATIVE and (offer := self._offer) and offer.state is state:
            self._history, self._replies = offer.history, offer.replies
            return self.say_heard(offer.heard.swapped(), is_spoken=False)
        if action in (Action.NONE, Action.QUIT, Action.ALTERNATIVE):
            return reply
        if action is Action.UNDO:
            notice = None if len(self._history) > 1 else Notice.NOTHING_TO_UNDO
            return self._conclude(reply, Outcome(None, notice, self.go_back(max(0, len(self._history) - 2)).did))
        if action is Action.RESET:
            return self._conclude(reply, Outcome(State(), did=[Clause(Wording.RESET)]))
        if request.example:
            return self._conclude(reply, self._from_named_file(turns, request, request.example))
        if action is Action.SEARCH and request.may_steer and (completed := turns.complete(state, request, meant)):
            reply.action = Action.ADJUST
            return self._conclude(reply, completed)
        if action is Action.SEARCH or (
            not state.has_begun and (request.wishes or request.subjects or action is Action.ADJUST)
        ):
            # With nothing to go on from, "brighter" is a search for the bright.
            outcome = turns.search(State(), request)
            reply.action = Action.NONE if outcome.notice is Notice.NOT_UNDERSTOOD else Action.SEARCH
            if outcome.state is None:
                reply.notice, reply.not_found = outcome.notice, list(outcome.not_found)
                return reply
            return self._conclude(reply, outcome)
        return self._conclude(
            reply, self._go_on(turns, request, meant, reply) if state.has_begun else Outcome(None, Notice.NOTHING_YET)
        )

    def _from_named_file(self, turns: Turns, request: Request, name: str) -> Outcome:
        example = example_at(self.collection, self.collection.rows_of_file(name)[0])
        alike = turns.like(State(), example, replace(request, wishes=[]))
        if not (request.wishes and alike.state):
            return alike
        stepped = turns.refine(alike.state, Request(Action.REFINE, request.words, request.wishes), example)
        return stepped._replace(state=stepped.state or alike.state, did=[*alike.did, *stepped.did])

    def _go_on(self, turns: Turns, request: Request, meant: Example | None, reply: Reply) -> Outcome:
        state, number = self._state, str(len(self.cards) if request.number == LAST else request.number or 1)
        if request.action is Action.ADJUST:
            return turns.search(state, request, meant)
        if page := {Action.NEXT: turns.next, Action.PREVIOUS: turns.previous, Action.WIDEN: turns.widen}.get(
            request.action
        ):
            return page(state)
        if meant is None:
            return Outcome(None, Notice.NO_SUCH_RESULT)
        reply.anchor, by_number = meant.identity, [Clause(Wording.LIKE_NUMBER, number)]
        if request.action is Action.REJECT:
            return turns.reject(state, meant)
        if request.action is Action.PICK:
            return turns.like(state, meant, request)._replace(did=by_number)
        if request.action is Action.REFINE:
            outcome = turns.refine(state, request, meant)
            return outcome._replace(did=[*by_number * (request.number is not None), *outcome.did])
        reply.playing = next((result for result in self.results if result.identity == meant.identity), None)
        return (
            Outcome(None, did=[Clause(Wording.PLAY, number)]) if reply.playing else Outcome(None, Notice.NO_SUCH_RESULT)
        )

    def _conclude(self, reply: Reply, outcome: Outcome) -> Reply:
        state = outcome.state
        if state and state.has_begun and state.results is self._state.results and state.wanted is self._state.wanted:
            self._history[-1] = state
        elif state:
            self._history.append(replace(state, heard=reply.heard if state.has_begun else ""))
            self._replies.append(reply)
            self._fronts.clear()
            del self._history[1:-HISTORY], self._replies[1:-HISTORY]
        # A word that the lexicon lacks is a subject after all if names or content had anything to say of it.
        reply.subjects += [word for word in reply.unknown if word in outcome.spoken_for]
        reply.unknown = [word for word in reply.unknown if word not in outcome.spoken_for]
        reply.notice = outcome.notice or (Notice.UNKNOWN_WORDS if reply.unknown else None)
        reply.levels = dict(self.levels if outcome.levels is None else outcome.levels)
        reply.results, reply.not_found = self.results, list(outcome.not_found)
        if unreachable := {result.row for result in reply.results if not self.collection.is_there(result.row)}:
            reply.results = [replace(each, path=None) if each.row in unreachable else each for each in reply.results]
            reply.notice = Notice.UNREACHABLE
        reply.did, reply.request = list(outcome.did), self.request
        return reply


def _vocabulary_of(collection: Collection) -> tuple[Lexicon, Names]:
    index = collection.name_index
    return collection.lexicon, Names(index, FileNames(index), index.commonest)


def _axis_wish(axis: str, level: float) -> Wish:
    return Wish(Word(axis, Role.TERM), Term(axis, axis, {axis: level}))
