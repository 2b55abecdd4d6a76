"""What a recogniser with this dictionary would write for a word, and whether our hearing gets the word back.

It is a simulation: the recogniser hears every sound rightly and writes the fewest entries that have them. Among
homophones it takes the one that the analyser finds likeliest, which stands in for its language model.
"""

from collections import defaultdict
from functools import cached_property

from voice_search.cache import cached
from voice_search.hearing.choice import Hearing
from voice_search.hearing.heard import Heard
from voice_search.lexicon.kana import is_kana, with_long_marks
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import MAX_WORD_LENGTH, language_of
from voice_search.lexicon.tokenizer import normalise, reading_and_cost, tokenize
from voice_search.parsing.utterance import read_plain
from voice_search.parsing.words import CONTENT
from voice_search.reports.oov.dictionaries import Dictionary
from voice_search.reports.oov.words import ContentWord, content_words
from voice_search.text import fold, hiragana, katakana

# No word begins in the middle of a syllable.
_NEVER_FIRST = "ーゃゅょぁぃぅぇぉゎ"
# A dictionary lists every kana and letter, but a recogniser does not spell words out with them.
_MOST_SINGLES = {"ja": 1, "en": 0}
_LONGEST_ENTRY = 10


class Simulation:
    def __init__(self, dictionary: Dictionary, lexicon: Lexicon) -> None:
        self._dictionary, self._lexicon = dictionary, lexicon

    def recovered_pieces(self, word: ContentWord) -> list[str]:
        """What would be written for the word, if a search reads that back as this word; otherwise nothing."""
        pieces = self.written(normalise(word.name), word.reading)
        read = content_words(self.heard(pieces).text, self._lexicon)
        return pieces if list(map(_identity, read)) == [_identity(word)] else []

    def heard(self, pieces: list[str]) -> Heard:
        text = " ".join(pieces)
        return Hearing([(text, 0.0)], language_of(text), self._lexicon).heard()

    def sentence(self, text: str) -> list[str]:
        """The entries for a whole Japanese utterance, each chosen between its neighbours.

        Grammar and other small words are so common that they are written rightly.
        """
        words = [word for word in read_plain(normalise(text), self._lexicon) if word.text.isalnum()]
        pieces: list[str] = []
        for at, word in enumerate(words):
            after = "".join(later.text for later in words[at + 1 :])
            if word.role not in CONTENT and self._dictionary.has(word.text):
                pieces.append(word.text)
            else:
                pieces += self.written(word.text, word.reading or fold(word.text), "".join(pieces), after)
        return pieces

    def written(self, text: str, reading: str, before: str = "", after: str = "") -> list[str]:
        """The entries for one word, or none if the dictionary cannot spell it."""
        if len(reading) > MAX_WORD_LENGTH:
            return []
        own = {token.reading: token.text for token in tokenize(text)} | {reading: text}
        choices = self._cut(reading.replace(" ", "").replace("-", ""), own)
        pieces = [entries[0] for entries in choices]
        for at, entries in enumerate(choices):
            start, end = before + "".join(pieces[:at]), "".join(pieces[at + 1 :]) + after
            pieces[at] = min(entries, key=lambda entry: reading_and_cost(start + entry + end)[1])
        return pieces

    def _cut(self, reading: str, own: dict[str, str]) -> list[list[str]]:
        """For each piece of the reading, its entries. Of two cuts as short, the more even wins."""
        sound, most_singles = with_long_marks(reading), _MOST_SINGLES[language_of(reading)]
        cuts: dict[int, list[list[str]]] = {0: []}
        lengths: dict[int, list[int]] = {0: []}
        for end in range(1, len(reading) + 1):
            starts = [
                start
                for start in cuts
                if sound[start] not in _NEVER_FIRST and self._entries(reading[start:end], own)
                if [*lengths[start], end - start].count(1) <= most_singles
            ]
            if starts:
                start = min(starts, key=lambda start: (len(cuts[start]), max([*lengths[start], end - start])))
                cuts[end] = [*cuts[start], self._entries(reading[start:end], own)]
                lengths[end] = [*lengths[start], end - start]
        return cuts.get(len(reading), [])

    def _entries(self, reading: str, own: dict[str, str]) -> list[str]:
        sound = with_long_marks(reading)
        spellings = (own.get(reading, reading), reading, katakana(reading), sound, katakana(sound))
        homophones = self._by_sound.get(sound, []) if is_kana(sound) else []
        return list(dict.fromkeys([*filter(self._dictionary.has, spellings), *homophones]))

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        words = sorted(word for word in self._dictionary.words if len(word) <= _LONGEST_ENTRY and not word.isascii())
        return cached("dictionary by sound", "\n".join(words), lambda: _by_sound(words))


def _by_sound(words: list[str]) -> dict[str, list[str]]:
    entries = defaultdict(list)
    for word in words:
        kana = hiragana(word)
        entries[with_long_marks(kana if is_kana(kana) else reading_and_cost(word)[0])].append(word)
    return dict(entries)


def _identity(word: ContentWord) -> tuple[str, str]:
    """A word that the lexicon lacks can match only a file's name, and so only as written."""
    return word.in_lexicon, fold(word.name) if word.in_lexicon == "no" else word.key
