"""Morphological analysis with fugashi and unidic-lite."""

import re
import threading
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from voice_search.lexicon.kana import is_kana
from voice_search.text import fold

NOUN, VERB, ADJECTIVE, NA_ADJECTIVE, ADVERB = "名詞", "動詞", "形容詞", "形状詞", "副詞"
PARTICLE, AUXILIARY = "助詞", "助動詞"

_PART, _SUBPART, _LEMMA_READING, _LEMMA, _BASE, _ORIGIN, _READING, _BASE_READING = 0, 1, 6, 7, 10, 12, 17, 18
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_TYPED_LONG_MARK = re.compile("(?<=[ぁ-ヶー])[~〜‐‑–—―−-]+")
# A tagger is not thread-safe, and its nodes go stale at the next parse.
_TAGGER_LOCK = threading.Lock()


class Token(NamedTuple):
    """`text` is as written; `folded` and the forms after it are folded. `base` is the dictionary form."""

    text: str
    start: int
    part: str
    subpart: str
    is_known: bool
    is_loanword: bool
    folded: str
    base: str
    lemma: str
    reading: str
    base_reading: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def normalise(text: str) -> str:
    """Text in the form that the dictionary expects: composed, full-width kana, lower case."""
    text = unicodedata.normalize("NFKC", _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text)))
    # Spacing sound marks (か゛) come out of NFKC as a space and a combining mark.
    text = unicodedata.normalize("NFC", re.sub(" (?=[\u3099\u309a])", "", text))
    return " ".join(_TYPED_LONG_MARK.sub("ー", text).replace("’", "'").lower().split())


def tokenize(text: str) -> list[Token]:
    """Tokens of normalised text."""
    tokens, position = [], 0
    with _TAGGER_LOCK:
        for node in _tagger()(text):
            surface, fields = node.surface, node.feature_raw.split(",")
            start, folded = text.index(surface, position), fold(surface)
            position = start + len(surface)
            is_known = len(fields) > _BASE_READING and not node.is_unk
            forms = _forms(folded, fields) if is_known else [folded] * 4
            is_loanword = is_known and fields[_ORIGIN] == "外"
            tokens.append(Token(surface, start, fields[_PART], fields[_SUBPART], is_known, is_loanword, folded, *forms))
    return tokens


def reading_of(text: str) -> str:
    return "".join(token.reading for token in tokenize(text))


def reading_and_cost(text: str) -> tuple[str, int]:
    """Quicker than `reading_of`. The lower the cost, the likelier the analyser finds the text."""
    with _TAGGER_LOCK:
        reading, _, cost = _tagger(f'-O "" -F "%f[{_READING}]" -U "%m" -E " %pc"').parse(text).rpartition(" ")
    return fold(reading), int(cost)


def _forms(folded: str, fields: list[str]) -> list[str]:
    """Base, lemma, reading and base's reading."""
    readings = fields[_READING], fields[_BASE_READING]
    if fields[_PART] == ADJECTIVE and folded.endswith("い") and not is_kana(folded):
        # Out of context the dictionary may pick a dialect's reading: まりい for 丸い.
        readings = fields[_LEMMA_READING], fields[_LEMMA_READING]
    found = fold(",".join((fields[_BASE], fields[_LEMMA].partition("-")[0], *readings)))
    return [form if form not in ("", "*") else folded for form in found.split(",")]


@cache
def _tagger(options: str = "") -> Any:
    import fugashi
    import unidic_lite

    # Named outright, because fugashi would prefer the `unidic` package even without its data.
    folder = Path(unidic_lite.DICDIR).as_posix()
    return fugashi.GenericTagger(f'-r "{folder}/mecabrc" -d "{folder}" {options}')
