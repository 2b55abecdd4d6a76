"""The parts that words play in an utterance. docs/lexicon.md explains those that lexicon/phrases lists."""

from enum import StrEnum, auto


class Role(StrEnum):
    # Found by rule.
    TERM = auto()
    SUBJECT = auto()
    UNKNOWN = auto()
    BREAK = auto()
    LEVEL = auto()
    NUMBER = auto()
    LIMIT = auto()
    EXAMPLE = auto()
    ASIDE = auto()
    # Sections of lexicon/phrases.
    DEGREE = auto()
    DEGREE_AFTER = auto()
    DEGREE_OR_TERM = auto()
    AS_MUCH = auto()
    UTTERLY = auto()
    MORE = auto()
    MORE_AFTER = auto()
    MAKE_AFTER = auto()
    LESS = auto()
    LESS_AFTER = auto()
    TOO = auto()
    TOO_AFTER = auto()
    ENOUGH_AFTER = auto()
    NOT = auto()
    NOT_AFTER = auto()
    OR = auto()
    ALSO_AFTER = auto()
    WITHOUT = auto()
    WITHOUT_AFTER = auto()
    HOLD = auto()
    HOLD_AFTER = auto()
    KEEP = auto()
    INSTEAD = auto()
    ADD = auto()
    ADD_AFTER = auto()
    LAST = auto()
    LIKE = auto()
    PLAY = auto()
    GENERIC = auto()
    REQUEST = auto()
    GLUE = auto()
    FILLER = auto()
    PREDICATE = auto()
    PERSON = auto()
    TIME = auto()
    CHAT = auto()


class Command(StrEnum):
    """What a whole utterance may be. All but the last two are actions of the same name."""

    NEXT = auto()
    PREVIOUS = auto()
    WIDEN = auto()
    PICK = auto()
    UNDO = auto()
    ALTERNATIVE = auto()
    RESET = auto()
    PLAY = auto()
    QUIT = auto()
    NONE = auto()
    LESS = auto()
    REVERSE = auto()


class Quantity(StrEnum):
    """What a pattern with a number in it gives."""

    NUMBER = auto()
    BETWEEN = auto()
    AT_MOST = auto()
    AT_LEAST = auto()
    ABOUT = auto()
