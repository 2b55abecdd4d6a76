"""A dialogue as a list of turns, which can be written down, walked along, and repeated on any collection."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from voice_search.dialogue.notices import Notice
from voice_search.dialogue.reply import Reply
from voice_search.dialogue.session import Session
from voice_search.dialogue.wording import Clause, Wording
from voice_search.errors import InputError
from voice_search.hearing.heard import Heard
from voice_search.library.collection import Collection
from voice_search.library.files.given import example_given
from voice_search.library.files.items import ID_PATTERN, id_of, identity_of
from voice_search.parsing.request import Action

# Past this many, the oldest searches are dropped, each with its follow-ups.
MOST_TURNS = 100

ItemId = Annotated[str, Meta(pattern=ID_PATTERN)]


class Turn(Struct, tag_field="do", tag=str.lower, omit_defaults=True, kw_only=True):
    """`text` is what was said, or a label. A `fresh` turn owes nothing to those before it.

    `anchor` is the item that the turn set out from, which its number may not lead to a second time.
    """

    text: str = ""
    fresh: bool = False
    anchor: ItemId | None = None

    def take(self, session: Session) -> Reply:
        raise NotImplementedError

    @property
    def _identity(self) -> int | None:
        return None if self.anchor is None else identity_of(self.anchor)


class Say(Turn):
    spoken: bool = False

    def take(self, session: Session) -> Reply:
        return session.say(self.text, is_spoken=self.spoken, anchor=self._identity)


class Levels(Turn):
    levels: dict[str, float]

    def take(self, session: Session) -> Reply:
        known = {axis: level for axis, level in self.levels.items() if axis in session.collection.axes}
        return session.set_levels(known, self.text)


class Step(Turn):
    axis: str
    less: bool = False

    def take(self, session: Session) -> Reply:
        return session.step(self.axis, is_less=self.less, heard=self.text, anchor=self._identity)


class Drop(Turn):
    part: int

    def take(self, session: Session) -> Reply:
        return session.drop(self.part, self.text)


class Like(Turn):
    """`file` is the token of a given file, and `text` its name."""

    file: str

    def take(self, session: Session) -> Reply:
        return session.like(example_given(self.file, self.text, session.collection))


class Clear(Turn):
    def take(self, session: Session) -> Reply:
        return session.reset()


AnyTurn = Say | Levels | Step | Drop | Like | Clear


class Trail:
    """The `session` stands after the first `at` turns. Later ones are kept until a new turn replaces them.

    `reply` answered the last thing that was said, whether or not that became a turn. Set `collection` before a
    turn for that turn to use it.
    """

    def __init__(self, collection: Collection, cards: int) -> None:
        self.collection, self.turns, self.at = collection, list[AnyTurn](), 0
        self.session = Session(collection, cards, folds=True, latest=lambda _: self.collection)
        self.reply, self._is_aside, self._left_for_start = Reply("", Action.RESET), False, 0
        # An utterance with an alternative, and the turns and the place from before it.
        self._offer: tuple[Heard, list[AnyTurn], int] | None = None

    @property
    def reset_point(self) -> int | None:
        """Where the last request in words or by example stood, or the clean slate after it; None on a clean slate."""
        if not self.at or isinstance(self.turns[self.at - 1], Clear):
            return None
        asked = [at for at, turn in enumerate(self.turns[: self.at], 1) if turn.fresh]
        return asked[-1] if asked else 0

    @property
    def is_refused(self) -> bool:
        """Whether the last thing said was a description that found nothing, or was not understood."""
        return self._is_aside and self.reply.action in (Action.NONE, Action.SEARCH, Action.ADJUST)

    def take(self, turn: AnyTurn, heard: Heard | None = None) -> Reply:
        """A spoken turn comes with what was `heard`. Taking its alternative puts that in the turn's place."""
        before, reply = (list(self.turns), self.at), turn.take(self.session)
        if reply.notice is Notice.NO_ALTERNATIVE and self._offer:
            doubted, turns, at = self._offer
            self.restore(turns, at)
            return self.take(Say(text=doubted.swapped().text), doubted.swapped())
        reply = self.undo() if reply.action is Action.UNDO else self._record(turn, reply)
        if heard and reply.as_heard(heard).alternative:
            self._offer = heard, *before
        return reply

    def _record(self, turn: AnyTurn, reply: Reply) -> Reply:
        self.reply, self._is_aside = reply, not self.session.steps or self.session.steps[-1] is not reply
        if not self._is_aside:
            is_reset = reply.action is Action.RESET
            is_fresh = is_reset or isinstance(turn, Like) or (isinstance(turn, Say) and reply.action is Action.SEARCH)
            anchor = None if reply.anchor is None else id_of(reply.anchor)
            self.turns[self.at :] = [Clear(fresh=True) if is_reset else replace(turn, fresh=is_fresh, anchor=anchor)]
            while len(self.turns) > MOST_TURNS and (starts := self._starts(1, len(self.turns))):
                del self.turns[: starts[0]]
            self.at, self._left_for_start, self._offer = len(self.turns), 0, None
        return reply

    def undo(self) -> Reply:
        """One turn back or, straight after a jump to the start, back to where that came from."""
        notice = None if self.at or self._left_for_start else Notice.NOTHING_TO_UNDO
        self._stand(self.at - 1 if self.at else self._left_for_start)
        self._left_for_start = 0
        self.reply.notice, self.reply.did = notice or self.reply.notice, [] if notice else [Clause(Wording.UNDO)]
        return self.reply

    def go(self, at: int) -> None:
        if not 0 <= at <= len(self.turns):
            raise InputError(f"The dialogue has no step {at}.")
        self._left_for_start = 0 if at else self.at or self._left_for_start
        self._stand(at)

    def restore(self, turns: Sequence[AnyTurn], at: int) -> None:
        self.turns, self._left_for_start = list(turns), 0
        self._stand(min(at, len(turns)))

    def repeat(self) -> None:
        """Ask the same again, of a collection that has changed. Cards keep the takes that they show."""
        fronts = [card.results[card.front].identity for card in self.session.cards if card.front]
        aside, offer = self.reply if self._is_aside else None, self._offer
        self._stand(self.at)
        self._offer = offer
        for identity in fronts:
            self.session.bring_forward(identity)
        if aside and not aside.not_found:
            self.reply, self._is_aside = aside, True

    def _stand(self, at: int) -> None:
        self.session.begin(self.collection)
        self.at, self.reply, self._is_aside, self._offer = at, Reply("", Action.RESET), False, None
        for turn in self.turns[max(self._starts(0, at), default=0) : at]:
            self.reply = Reply(turn.text, Action.NONE, notice=Notice.NOT_REPEATED)
            with suppress(InputError):  # such as a step along an axis that this collection lacks
                self.reply = turn.take(self.session)

    def _starts(self, first: int, end: int) -> list[int]:
        return [at for at in range(first, end) if self.turns[at].fresh]
