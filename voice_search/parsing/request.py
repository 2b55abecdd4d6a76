"""What an utterance asks for."""

from dataclasses import dataclass, field

from voice_search.lexicon.terms import Term
from voice_search.parsing.words import Word

# The number that "the last one" stands for.
LAST = -1


@dataclass
class Wish:
    """A term as it was said. `degree` scales its distance from level 3, and is negative under negation.

    `is_relative` asks for a move from the current result that way. `is_exact` marks a level given as a number.
    """

    word: Word
    term: Term
    degree: float = 1.0
    is_relative: bool = False
    is_exact: bool = False


@dataclass
class Request:
    """`number` is a shown result, from 1, or `LAST`. `again` is a bare "more" (its degree) or "less" (negative).

    A request that `reverses` goes against the last step, whichever way that went.
    """

    action: str
    words: list[Word] = field(default_factory=list)
    wishes: list[Wish] = field(default_factory=list)
    subjects: list[Word] = field(default_factory=list)
    excluded: list[Word] = field(default_factory=list)
    unknown: list[Word] = field(default_factory=list)
    seconds: tuple[float, float] | None = None
    number: int | None = None
    again: float = 0.0
    reverses: bool = False
