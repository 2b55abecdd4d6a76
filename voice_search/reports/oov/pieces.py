"""Whether a recogniser could spell a missing word from shorter entries, in a way that our matching recovers."""

from collections.abc import Callable

from voice_search.hearing.choice import hearing_for
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import MAX_WORD_LENGTH, language_of
from voice_search.lexicon.tokenizer import normalise
from voice_search.reports.oov.dictionaries import Dictionary
from voice_search.reports.oov.words import ContentWord, content_words
from voice_search.text import fold, hiragana, katakana

# An English dictionary lists every letter, but the recogniser says its name and not its sound.
_SHORTEST_PIECE = {"ja": 1, "en": 2}


def recovered_pieces(word: ContentWord, dictionary: Dictionary, lexicon: Lexicon) -> list[str]:
    """The fewest entries that a search reads back as this word, or none."""
    language = language_of(word.reading)
    spellings = dict.fromkeys(normalise(spelling) for spelling in (word.name, *word.also, word.reading))
    cuts = (
        _fewest_pieces(spelling.replace(" ", "").replace("-", ""), dictionary.has, _SHORTEST_PIECE[language])
        for spelling in spellings
        if len(spelling) <= MAX_WORD_LENGTH
    )
    for pieces in sorted((cut for cut in cuts if len(cut) > 1), key=len):
        heard = hearing_for(lexicon, language).choose([(" ".join(pieces), 0.0)])
        if [_identity(read) for read in content_words(heard, lexicon)] == [_identity(word)]:
            return pieces
    return []


def _identity(word: ContentWord) -> tuple[str, str]:
    """A word that the lexicon lacks can match only a file's name, and so only as written."""
    return word.in_lexicon, fold(word.name) if word.in_lexicon == "no" else word.key


def _fewest_pieces(text: str, has: Callable[[str], bool], shortest: int) -> list[str]:
    """Of two cuts as short, the more even wins: ぎざ ぎざ before ぎ ざぎざ."""
    best: dict[int, list[str]] = {0: []}
    scripts = list(dict.fromkeys((text, hiragana(text), katakana(text))))
    for end in range(1, len(text) + 1):
        cuts = [
            [*before, piece]
            for start, before in best.items()
            if end - start >= shortest and (piece := next(filter(has, (one[start:end] for one in scripts)), None))
        ]
        if cuts:
            best[end] = min(cuts, key=lambda cut: (len(cut), max(map(len, cut))))
    return best.get(len(text), [])
