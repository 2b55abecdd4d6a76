"""An utterance as words: quantities, then Japanese and English, which may be mixed."""

import re
from collections.abc import Container
from functools import lru_cache

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.lexicon.axes import names_of
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.phrases import alternatives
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
from voice_search.text import fold

MAX_QUERY_LENGTH = 4000

_JAPANESE = "[\u3001-\u9fff\U00020000-\U0003ffff]"
_JAPANESE_RUN = re.compile(f"({_JAPANESE}(?: ?{_JAPANESE})*)")
_SPACE_IN_JAPANESE = re.compile(rf"(?<={_JAPANESE}|\d) (?={_JAPANESE})")
_GIVEN_LEVEL = r"(?<![^\W\d])([^\W\d]{1,60}) ?= ?([-+]?\d+(?:\.\d+)?)"


def read_words(text: str, lexicon: Lexicon, files: Container[str] = ()) -> list[Word]:
    if not isinstance(text, str):
        raise InputError(f"A query is text, not {type(text).__name__}.")
    if len(text) > MAX_QUERY_LENGTH:
        raise InputError(f"The query has {len(text):,} characters; the limit is {MAX_QUERY_LENGTH:,}.")
    plain = normalise(text)
    if not (example := find_example(plain, lexicon, files)):
        return placed(_with_whole_words(plain, lexicon), text)
    start, end, word = example
    return placed([*_with_whole_words(plain[:start], lexicon), word, *_with_whole_words(plain[end:], lexicon)], text)


def _with_whole_words(text: str, lexicon: Lexicon) -> list[Word]:
    words, at = [], 0
    for whole in _whole_words(lexicon).finditer(text):
        word = _given_level(whole, lexicon) if whole[1] else listed_word(whole[0], [key_of(whole[0])], lexicon)
        words += [*_with_quantities(text[at : whole.start()], lexicon), word or Word(whole[0], Role.UNKNOWN)]
        at = whole.end()
    return words + _with_quantities(text[at:], lexicon)


def read_plain(text: str, lexicon: Lexicon) -> list[Word]:
    """The words of normalised text that is no sentence, such as a file's name. No numbers are read into it."""
    return negations_settled(_by_script(text, lexicon))


def _by_script(text: str, lexicon: Lexicon) -> list[Word]:
    runs = enumerate(_JAPANESE_RUN.split(text))
    return [word for at, run in runs if run for word in (read_japanese if at % 2 else read_english)(run, lexicon)]


@lru_cache(maxsize=2)
def _whole_words(lexicon: Lexicon) -> re.Pattern[str]:
    """What is read before the text is cut by script: `bright=5`, and users' words such as 8ビット and R&B."""
    spellings = {normalise(word) for name in lexicon.own for word in (name, *lexicon.terms[name].also)}
    mixed = [word for word in spellings if not (_JAPANESE_RUN.fullmatch(word) or re.fullmatch("[a-z -]+", word))]
    own = f"|(?<![a-z0-9])(?:{alternatives(mixed)})(?![a-z0-9])" if mixed else ""
    return re.compile(_GIVEN_LEVEL + own)


def _given_level(match: re.Match[str], lexicon: Lexicon) -> Word:
    axis, level = names_of(lexicon.axes).get(fold(match[1])), float(match[2])
    if axis is None:
        return Word(match[0], Role.UNKNOWN)
    if not LOWEST <= level <= HIGHEST:
        raise InputError(f"{match[0]}: a level is a number from 1 to 5.")
    return Word(match[0], Role.LEVEL, term=Term(axis, axis, {axis: level}))


def _with_quantities(text: str, lexicon: Lexicon) -> list[Word]:
    joined = _SPACE_IN_JAPANESE.sub("", text).strip()
    words, at = [], 0
    for start, end, word in find_quantities(joined, lexicon.phrases):
        words += [*with_imitations(_by_script(joined[at:start], lexicon), lexicon), word]
        at = end
    return words + with_imitations(_by_script(joined[at:] if at else text, lexicon), lexicon)
