"""Teaching and forgetting the user's own words."""

import contextlib
import math
from collections.abc import Mapping
from numbers import Real

from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.lexicon.axes import load_axes, names_of
from voice_search.lexicon.editing import locked, save, with_lesson, without_entries
from voice_search.lexicon.lexicon import Lexicon, build_lexicon, load_lexicon
from voice_search.lexicon.own_words import SECTIONS, own_words_path, own_words_text, parse_own_words
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of, term_from
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.commands import command_in
from voice_search.parsing.parser import parse
from voice_search.parsing.utterance import read_words


def teach(word: str, levels: Mapping[str, float], gloss: str | None = None) -> None:
    """Give a word levels, in place of any earlier ones. Its main axis is the one furthest from 3.

    `gloss` says in a few English words what it looks like, for the search by content.
    """
    word, levels, gloss = _checked(word, levels, gloss)
    with locked():
        text, lexicon = own_words_text(), _lexicon_now()
        if lexicon:
            _refuse_grammar(word, lexicon)
        text = with_lesson(text, _entries_for(word, text, lexicon) or [word], levels, gloss)
        taught = build_lexicon(text)
        term = _term_meant(word, taught)
        if not (term and term.name in taught.own and (not levels or list(term.levels.values()) == [*levels.values()])):
            raise InputError(f"“{word}” would not be understood in a query. Teach its plain form, or another spelling.")
        save(text)
    load_lexicon()  # so that the next search finds it ready


def forget(word: str) -> None:
    """Remove a word from the user's file. A shipped word has its shipped meaning again."""
    with locked():
        text = own_words_text()
        if not (names := _entries_for(normalise(word), text, _lexicon_now())):
            raise InputError(f"“{word}” is not one of your own words. `voice-search words` lists them.")
        save(without_entries(text, names))


def own_words() -> list[Term]:
    """The entries of the user's file, in its order."""
    axis_names = names_of(load_axes())
    entries = parse_own_words(own_words_text()).terms
    return [term_from(name, entry, axis_names, own_words_path()) for name, entry in entries.items()]


def _checked(word: object, levels: object, gloss: object) -> tuple[str, dict[str, float], str | None]:
    if not (isinstance(word, str) and normalise(word) and isinstance(levels, Mapping) and (levels or gloss)):
        raise InputError("Give a word, and its level on at least one axis.")
    if normalise(word) in SECTIONS:
        raise InputError(f"{word} names a section of {own_words_path()}, so it cannot be a word there.")
    if not isinstance(gloss, str | None):
        raise InputError("A gloss is a few words of text.")
    numbers = {str(axis): _number(level) for axis, level in levels.items()}
    for axis, level in levels.items():
        if not LOWEST <= numbers[str(axis)] <= HIGHEST:
            raise InputError(f"The level of {axis} must be a number from 1 to 5, not {level!r}.")
    ordered = dict(sorted(numbers.items(), key=lambda pair: -abs(pair[1] - EVEN)))
    return normalise(word), ordered, " ".join((gloss or "").split()) or None


def _number(level: object) -> float:
    with contextlib.suppress(OverflowError):
        if isinstance(level, Real) and not isinstance(level, bool):
            return float(level)
    return math.nan


def _lexicon_now() -> Lexicon | None:
    """None while the file has a mistake, since that may be in the very entry that is to change."""
    with contextlib.suppress(InputError):
        return load_lexicon()
    return None


def _refuse_grammar(word: str, lexicon: Lexicon) -> None:
    words = read_words(word, lexicon)
    if command_in(words, lexicon):
        raise InputError(f"“{word}” is a command, so it cannot be taught. Choose another word.")
    # 808 may be a word, since no page has that many results.
    is_number = len(words) == 1 and words[0].role is Role.NUMBER and words[0].value < 100
    is_limit = len(words) == 1 and words[0].role in (Role.LIMIT, Role.LEVEL)
    if is_number or is_limit or (key_of(word) in lexicon.phrases.roles and not lexicon.listed(word)):
        raise InputError(f"“{word}” is part of the grammar of queries, so it cannot be taught. Choose another word.")


def _entries_for(word: str, text: str, lexicon: Lexicon | None) -> list[str]:
    """The entries that are about this word, under any of its spellings."""
    names = parse_own_words(text).terms
    term = lexicon and _term_meant(word, lexicon)
    is_own = bool(lexicon and term and term.name in lexicon.own and lexicon.listed(word))
    return [
        name
        for name in names
        if key_of(name) == key_of(word) or (lexicon and is_own and _term_meant(name, lexicon) is term)
    ]


def _term_meant(word: str, lexicon: Lexicon) -> Term | None:
    """The term that the word asks for when it is a query by itself."""
    request = parse(word, lexicon)
    is_plain = len(request.wishes) == 1 and request.wishes[0].degree > 0 and not (request.subjects or request.unknown)
    return request.wishes[0].term if is_plain else None
