"""Every way in which a dictionary may spell a word. A homophone in other kanji is another word."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from voice_search.lexicon.kana import is_kana, phonemes, with_long_marks
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import MAX_WORD_LENGTH, language_of
from voice_search.lexicon.tokenizer import ADJECTIVE, NA_ADJECTIVE, VERB, Token, normalise, reading_of, tokenize
from voice_search.parsing.en.words import read_english
from voice_search.reports.oov.dictionaries import Dictionary
from voice_search.reports.oov.words import ADJECTIVES, MIMETIC_TO, MIMETICS, ContentWord
from voice_search.text import fold, hiragana, katakana

# Of the mixtures of kanji and kana, or of long vowels, in one word.
_MOST_MIXTURES = 32
_LONG_VOWELS = {"a": "あぁ", "i": "いぃ", "u": "うぅ", "e": "えぇ", "o": "おうぉ"}
_ADJECTIVE_ENDINGS = ("く", "かっ", "けれ", "かろう", "き", "くて", "かった", "くない", "さ", "")
_VERB_ENDINGS = {
    "う": "わ い え おう っ", "く": "か き け こう い", "ぐ": "が ぎ げ ごう い", "す": "さ し せ そう",
    "つ": "た ち て とう っ", "ぬ": "な に ね のう ん", "ぶ": "ば び べ ぼう ん", "む": "ま み め もう ん",
    "る": "ら り れ ろう っ ",
}  # fmt: skip
# A dictionary of longer units has 尖った and 静かな whole.
_ATTACHED = ("な", "に", "た", "て", "だ", "で")
_KANJI_WORD = re.compile("([一-鿿])[一-鿿々ぁ-ゖ]{0,5}")
_LAST_PART = re.compile("[ぁ-ゖ]+$|.$")


class Speller:
    def __init__(self, dictionary: Dictionary, lexicon: Lexicon) -> None:
        self._dictionary, self._lexicon = dictionary, lexicon
        self._by_lemma: dict[str, dict[tuple[str, str], list[str]]] = {}

    def find(self, word: ContentWord) -> str | None:
        """A spelling of the word that the dictionary has."""
        name = normalise(word.name)
        if self._dictionary.has(name):
            return name
        if len(name) > MAX_WORD_LENGTH:
            return None
        if language_of(word.reading) == "en":
            return self._english(word)
        if word.group == MIMETICS:
            # でこぼこ is 凸凹, but the analyser would take a shorter one, such as がん, for another word.
            return self._first(_mimetic_spellings(word), word) or (
                self._in_other_kanji(word) if len(name) > 3 else None
            )
        spellings = _written_forms(word)
        return self._first(spellings, word) or self._inflected(spellings, word) or self._in_other_kanji(word)

    def _english(self, word: ContentWord) -> str | None:
        has = self._dictionary.has
        spellings = [re.split("[ -]", normalise(spelling)) for spelling in (word.name, *word.also)]
        for parts in spellings:
            if joined := next(filter(has, (joint.join(parts) for joint in ("", "-", " "))), None):
                return joined
            if all(map(has, parts)):
                return " ".join(parts)
        for form in filter(has, (form for parts in spellings for form in _english_inflections("".join(parts)))):
            # "Corner" is no comparative.
            if form.endswith("s") or any(
                read.is_comparative or read.value != 1 for read in read_english(form, self._lexicon)
            ):
                return form
        return None

    def _first(self, spellings: Iterable[str], word: ContentWord) -> str | None:
        found = (written for spelling in spellings for written in _scripts(spelling) if self._dictionary.has(written))
        return next((written for written in found if not _is_other_loanword(written, word)), None)

    def _inflected(self, spellings: list[str], word: ContentWord) -> str | None:
        for spelling in spellings:
            forms = _inflections(spelling, word)
            forms += [form + attached for attached in _ATTACHED for form in forms]
            forms = list(filter(self._dictionary.has, forms))
            if found := next((form for form in forms if _is_form_of(form, spelling, word)), None):
                return found
        return None

    def _in_other_kanji(self, word: ContentWord) -> str | None:
        """淋しい for 寂しい. Only entries that begin or end like the word are analysed, which saves seconds."""
        token, *rest = tokenize(normalise(word.name))
        if rest or not token.is_known or token.reading != word.reading:
            return None
        is_spelling = reading_of(token.lemma) == word.reading and not self._is_other_term(token.lemma, word)
        if is_spelling and (found := self._first([token.lemma], word)):
            return found
        readings = (word.reading, *_inflections(word.reading, word))
        ends = [f"-{reading[at:]}" for reading in readings for at in range(1, min(len(reading), len(word.reading)))]
        for kanji in re.findall("[一-鿿]", token.folded + token.lemma):
            ends += [f"{kanji}-", f"-{kanji}"]
        for end in ends:
            for entry in self._lemmas_at(end).get(_identity(token), ()):
                is_lone_stem = len(entry) == 1 and token.part in (ADJECTIVE, VERB)
                if not is_lone_stem and not self._is_other_term(entry, word):
                    return entry
        return None

    def _lemmas_at(self, end: str) -> dict[tuple[str, str], list[str]]:
        if end not in self._by_lemma:
            self._by_lemma[end] = defaultdict(list)
            for entry in sorted(self._by_end.get(end, ())):
                if len(tokens := tokenize(entry)) == 1:
                    self._by_lemma[end][_identity(tokens[0])].append(entry)
        return self._by_lemma[end]

    def _is_other_term(self, entry: str, word: ContentWord) -> bool:
        """The lexicon may tell apart two words to which the analyser gives one lemma."""
        term = self._lexicon.spelled(tokenize(entry)[0].base)
        return term is not None and term.name != word.key and word.key in self._lexicon.terms

    @cached_property
    def _by_end(self) -> dict[str, list[str]]:
        """Entries with kanji under their first character (寂-) and their last kanji or kana (-しい)."""
        entries = defaultdict(list)
        for match in filter(None, map(_KANJI_WORD.fullmatch, self._dictionary.words)):
            entries[f"{match[1]}-"].append(match[0])
            entries[f"-{_LAST_PART.findall(match[0])[0]}"].append(match[0])
        return entries


def _identity(token: Token) -> tuple[str, str]:
    return token.lemma, token.base_reading


def _written_forms(word: ContentWord) -> list[str]:
    """Folded dictionary forms: as listed, in kana, and with each part in kanji or in kana."""
    tokens = tokenize(normalise(word.name))
    forms = [fold(spelling) for spelling in (word.name, *word.also)]
    # Where the analyser reads the word wrongly, its lemmas are those of another word.
    if "".join(token.reading for token in tokens) == word.reading and not is_kana(forms[0]):
        forms += _mixtures([token.folded, token.reading] for token in tokens)
    if len(word.reading) > 1:
        forms += _with_long_vowels(word.reading) if is_kana(forms[0]) else [word.reading]
    if tokens[-1].is_loanword:
        forms += [forms[0].removesuffix("ー") if len(forms[0]) > 3 else forms[0], forms[0] + "ー"]
        forms += [tokens[0].lemma] if len(tokens) == 1 else []
    forms += [re.sub("(.)々", r"\1\1", form) for form in forms]
    return list(dict.fromkeys(forms))


def _inflections(spelling: str, word: ContentWord) -> list[str]:
    part = tokenize(normalise(word.name))[-1].part
    if part == VERB and spelling[-1] in _VERB_ENDINGS:
        return [spelling[:-1] + ending for ending in _VERB_ENDINGS[spelling[-1]].split(" ")]
    if word.group == ADJECTIVES and part != NA_ADJECTIVE and spelling.endswith("い"):
        return [spelling[:-1] + ending for ending in _ADJECTIVE_ENDINGS]
    return [spelling]


def _mimetic_spellings(word: ContentWord) -> Iterator[str]:
    for spelling in dict.fromkeys(map(fold, (word.reading, *word.also))):
        for form in _with_long_vowels(MIMETIC_TO.sub("", spelling)):
            yield from (form, form + "と")


def _with_long_vowels(kana: str) -> list[str]:
    """ぐうぐう, ぐーぐー and ぐぅぐぅ."""
    marked = with_long_marks(kana)
    if "ー" not in marked:
        return [kana]
    choices = [
        "ー" + _LONG_VOWELS.get(phonemes(marked[:at]).rstrip(":")[-1:], "") if letter == "ー" else letter
        for at, letter in enumerate(marked)
    ]
    return [kana, *_mixtures(choices)]


def _mixtures(choices: Iterable[Iterable[str]]) -> list[str]:
    mixtures = itertools.product(*map(dict.fromkeys, choices))
    return list(map("".join, itertools.islice(mixtures, _MOST_MIXTURES)))


def _scripts(spelling: str) -> Iterable[str]:
    """ふわっと, フワっと, フワッと and フワット."""
    return dict.fromkeys(katakana(spelling[:at]) + spelling[at:] for at in (0, *range(len(spelling), 1, -1)))


def _is_other_loanword(written: str, word: ContentWord) -> bool:
    """カット is not かっと, nor パン ぱんと. A mimetic in katakana is still itself, whatever else it may be."""
    if written == hiragana(written):
        return False
    token, *rest = tokenize(written)
    if rest or not token.is_loanword:
        return False
    if word.group == MIMETICS:
        return written.endswith(("ット", "ント", "ート", "リト")) or len(written) < len(word.reading)
    return not is_kana(fold(word.name)) and fold(written) not in map(fold, (word.name, *word.also))


def _is_form_of(form: str, spelling: str, word: ContentWord) -> bool:
    """明る and 尖っ are forms of 明るい and 尖る, but 暗 and 塩辛 are words of their own."""
    if is_kana(form):
        return len(form) > 3 or (len(form) > 2 and tokenize(form)[0].base_reading == word.reading)
    if not is_kana(form[-1]):
        return len(form) > 1 and tokenize(form)[0].base == spelling
    if tokenize(normalise(word.name))[-1].part != VERB:
        return True
    # An ending keeps the analyser from taking a verb's stem, such as 揺れ, for a noun.
    for after in ("", "た", "ます", "ない", "ば"):
        tokens = [token for token in tokenize(form + after) if token.start < len(form)]
        bases = ("".join(token.folded for token in tokens[:at]) + last.base for at, last in enumerate(tokens))
        if spelling in bases:
            return True
    return False


def _english_inflections(word: str) -> list[str]:
    stems = (word, word.removesuffix("e"), re.sub("y$", "i", word), word + word[-1:])
    plural = re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if word.endswith(("s", "x", "sh", "ch")) else "s")
    return [plural, *(stem + ending for stem in stems for ending in ("er", "est"))]
