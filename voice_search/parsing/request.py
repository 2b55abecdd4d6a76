"""What an utterance asks for."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from voice_search.lexicon.terms import Term
from voice_search.parsing.words import Word

# The number that "the last one" stands for.
LAST = -1


class Action(StrEnum):
    SEARCH = auto()
    REFINE = auto()
    ADJUST = auto()
    WIDEN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PICK = auto()
    REJECT = auto()
    UNDO = auto()
    ALTERNATIVE = auto()
    RESET = auto()
    PLAY = auto()
    QUIT = auto()
    NONE = auto()

    @property
    def is_command(self) -> bool:
        return self not in (Action.NONE, Action.SEARCH, Action.ADJUST, Action.REFINE)

    @property
    def reported(self) -> "Action":
        """Programs know one action for turning the page, whichever way, and one for narrowing a search. Asking for
        an alternative does nothing by itself: where there is one, the reply is that reading's.
        """
        known = {Action.PREVIOUS: Action.NEXT, Action.REJECT: Action.ADJUST, Action.ALTERNATIVE: Action.NONE}
        return known.get(self, self)


class Names(NamedTuple):
    """What a library calls its items: the folded `words` in their names, and `key_of` each of its `files`' names,
    with and without the suffix. `commonest` lists those words that speech is matched against by sound.
    """

    words: Container[str] = frozenset()
    files: Container[str] = frozenset()
    commonest: Callable[[], tuple[str, ...]] = tuple


NO_NAMES = Names()


@dataclass
class Wish:
    """A term as it was said. `degree` scales its distance from level 3, and is negative under negation.

    `is_relative` asks for a move from the current result that way. `is_exact` marks a level given as a number.
    `is_without` rules the quality out altogether: "no red". `is_held` asks for it to stay as it is, with degree 0.
    """

    word: Word
    term: Term
    degree: float = 1.0
    is_relative: bool = False
    is_exact: bool = False
    is_without: bool = False
    is_held: bool = False


@dataclass
class Request:
    """`number` is a shown result, from 1, or `LAST`, and `example` is the key of a file named in its place.

    `again` is a bare "more" (its degree) or "less" (negative). A request that `reverses` goes against the last step,
    whichever way that went. `limits` gives the lowest and highest value of an attribute. `phrase` is the part of the
    text that describes what is wanted. `suggestions` gives, for an unknown word's text, the word perhaps meant.
    A request that `replaces` is a change of mind ("a cat instead"): its subject ousts the standing ones. A search that
    `may_steer` leaves something out ("red", 激しいやつ), so it completes a standing request that suits it. If it
    `stands_alone` too (砂利の上を歩くやつ), that is so only where some item answers both, and if it
    `keeps_subject` ("can we move it to the night?") in any case. The things of a request that
    `qualifies` ("more teeth", 魔法っぽく) describe what is being looked for already.
    """

    action: Action
    words: list[Word] = field(default_factory=list)
    wishes: list[Wish] = field(default_factory=list)
    subjects: list[Word] = field(default_factory=list)
    excluded: list[Word] = field(default_factory=list)
    unknown: list[Word] = field(default_factory=list)
    limits: dict[str, tuple[float, float]] = field(default_factory=dict)
    kind: str | None = None
    phrase: str = ""
    number: int | None = None
    example: str | None = None
    again: float = 0.0
    reverses: bool = False
    replaces: bool = False
    may_steer: bool = False
    stands_alone: bool = False
    keeps_subject: bool = False
    qualifies: bool = False
    suggestions: dict[str, str] = field(default_factory=dict)
