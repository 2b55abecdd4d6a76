"""An utterance as words: quantities, then Japanese and English, which may be mixed."""

import re
from collections.abc import Container, Iterable
from functools import lru_cache

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.lexicon.axes import names_of
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.en.words import read_english
from voice_search.parsing.examples import find_example
from voice_search.parsing.imitations import with_imitations
from voice_search.parsing.ja.grammar import negations_settled
from voice_search.parsing.ja.words import read_japanese
from voice_search.parsing.positions import placed
from voice_search.parsing.quantities import find_quantities
from voice_search.parsing.words import Word, listed_word

MAX_QUERY_LENGTH = 4000

_JOIN = "[ _-]"
_GIVEN_LEVEL = r"((?<![a-z0-9])(?:%s)|(?<![^\W\d])[^\W\d]{1,60}) ?= ?([-+]?\d+(?:\.\d+)?)"


def read_words(text: str, lexicon: Lexicon, files: Container[str] = ()) -> list[Word]:
    if not isinstance(text, str):
        raise InputError(f"A query is text, not {type(text).__name__}.")
    if len(text) > MAX_QUERY_LENGTH:
        raise InputError(f"The query has {len(text):,} characters; the limit is {MAX_QUERY_LENGTH:,}.")
    plain = normalise(text)
    if not (example := find_example(plain, lexicon, files)):
        return placed(_with_whole_words(plain, lexicon), text, plain)
    start, end, word = example
    return placed(
        [*_with_whole_words(plain[:start], lexicon), word, *_with_whole_words(plain[end:], lexicon)], text, plain
    )


def _with_whole_words(text: str, lexicon: Lexicon) -> list[Word]:
    words, at = [], 0
    for whole in _whole_words(lexicon).finditer(text) if lexicon.own or re.search(r"\d", text) else ():
        word = _given_level(whole, lexicon) if whole[1] else listed_word(whole[0], [key_of(whole[0])], lexicon)
        words += [*_with_quantities(text[at : whole.start()], lexicon), word or Word(whole[0], Role.UNKNOWN)]
        at = whole.end()
    return words + _with_quantities(text[at:], lexicon)


def read_plain(text: str, lexicon: Lexicon) -> list[Word]:
    """The words of normalised text that is no sentence, such as a file's name. No numbers are read into it."""
    return negations_settled(_by_script(text, lexicon))


def _by_script(text: str, lexicon: Lexicon) -> list[Word]:
    words = []
    for run in re.finditer("(j(?: ?j)*)|[^j]+", _scripts(text)):
        words += (read_japanese if run[1] else read_english)(text[run.start() : run.end()], lexicon)
    return words


def _scripts(text: str) -> str:
    """For each character: j if Japanese, 0 if a digit, a space for a space, and otherwise a.

    A regular expression with a range over all kanji takes longer to compile than a search takes.
    """
    return "".join(
        "j" if "\u3001" <= one <= "\u9fff" or "\U00020000" <= one <= "\U0003ffff"
        else " " if one == " " else "0" if one.isdecimal() else "a"
        for one in text
    )  # fmt: skip


@lru_cache(maxsize=2)
def _whole_words(lexicon: Lexicon) -> re.Pattern[str]:
    """What is read before the text is cut by script: `bright=5`, 8ビット, and users' words such as R&B."""
    spellings = {normalise(word) for name in lexicon.own for word in (name, *lexicon.terms[name].also)}
    spellings |= {word for word in (*lexicon.subjects.spellings.values(), *lexicon.terms) if _has_counter(word)}
    mixed = [word for word in spellings if not (set(_scripts(word)) <= {"j", " "} or re.fullmatch("[a-z -]+", word))]
    axes = {normalise(name) for axis in lexicon.axes.values() if not axis.kinds for name in axis.names}
    whole = _loosely([*mixed, *(name for name in axes if re.search(_JOIN, name))])
    return re.compile(_GIVEN_LEVEL % _loosely(axes) + f"|(?<![a-z0-9])(?:{whole})(?![a-z0-9])")


def _loosely(words: Iterable[str]) -> str:
    """A pattern for any of the words, in which color_vibrancy may be said "color vibrancy"."""
    parts = (re.split(_JOIN, word) for word in sorted(words, key=len, reverse=True))
    return "|".join(f"{_JOIN}?".join(map(re.escape, each)) for each in parts) or "(?!)"


def _has_counter(word: str) -> bool:
    return word[:1].isdecimal() and not word.isascii()


def _given_level(match: re.Match[str], lexicon: Lexicon) -> Word:
    axes = {key_of(name): axis for name, axis in names_of(lexicon.axes).items()}
    axis, level = axes.get(key_of(match[1])), float(match[2])
    if axis is None:
        return Word(match[0], Role.UNKNOWN)
    if not LOWEST <= level <= HIGHEST:
        raise InputError(f"{match[0]}: a level is a number from 1 to 5.")
    return Word(match[0], Role.LEVEL, term=Term(axis, axis, {axis: level}))


def _with_quantities(text: str, lexicon: Lexicon) -> list[Word]:
    inside = {space.start() for space in re.finditer("(?<=[j0]) (?=j)", _scripts(text))} if " " in text else ()
    joined = ("".join(one for at, one in enumerate(text) if at not in inside) if inside else text).strip()
    words, at = [], 0
    for start, end, word in find_quantities(joined, lexicon.phrases):
        words += [*with_imitations(_by_script(joined[at:start], lexicon), lexicon), word]
        at = end
    return words + with_imitations(_by_script(joined[at:] if at else text, lexicon), lexicon)
