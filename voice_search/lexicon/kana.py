"""Kana as sounds. Every function takes folded text, so hiragana."""

import re

MORA = "[ぁ-ゖ][ゃゅょぁぃぅぇぉ]?"

_ROWS = {
    "": "あいうえお", "k": "かきくけこ", "g": "がぎぐげご", "s": "さしすせそ", "z": "ざじずぜぞ",
    "t": "たちつてと", "d": "だぢづでど", "n": "なにぬねの", "h": "はひふへほ", "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ", "m": "まみむめも", "y": "や・ゆ・よ", "r": "らりるれろ", "w": "わゐ・ゑ・",
}  # fmt: skip
_PHONEMES = {
    kana: consonant + vowel for consonant, row in _ROWS.items() for kana, vowel in zip(row, "aiueo", strict=True)
} | {
    "し": "Si", "じ": "Zi", "ぢ": "Zi", "ち": "Ci", "つ": "Tu", "づ": "zu", "ふ": "fu", "を": "o", "ゔ": "bu",
    "ん": "N", "っ": "Q", "ー": ":", "ゃ": "<ya", "ゅ": "<yu", "ょ": "<yo", "ゎ": "<wa", "・": "",
    "ぁ": "<a", "ぃ": "<i", "ぅ": "<u", "ぇ": "<e", "ぉ": "<o",
}  # fmt: skip
_TO_PHONEMES = str.maketrans(_PHONEMES)
_LONG_VOWEL = re.compile(
    "|".join(
        f"(?<=[{''.join(kana for kana, sounds in _PHONEMES.items() if sounds.endswith(vowel))}])[{second}]"
        for vowel, second in zip("aiueo", ("あぁ", "いぃ", "うぅ", "えぇ", "おぉうぅ"), strict=True)
    )
)
_KANA = re.compile("[ぁ-ゖー]+")
_WITHOUT_MARKS = str.maketrans("", "", "っー")
_DEVOICED = str.maketrans("gzZdb", "ksStp")


def is_kana(text: str) -> bool:
    return _KANA.fullmatch(text) is not None


def with_long_marks(text: str) -> str:
    """ぐうぐう as ぐーぐー. The length stays the same."""
    return _LONG_VOWEL.sub("ー", text)


def without_marks(text: str) -> str:
    """Drop what speakers add for emphasis: long vowels and doubled consonants."""
    return text.translate(_WITHOUT_MARKS)


def phonemes(text: str) -> str:
    """One letter a sound, as lexicon/phonemes.yaml names them."""
    sounds = re.sub("[aiueo]?<", "", with_long_marks(text).translate(_TO_PHONEMES))
    return re.sub("(?<=[SZC])y", "", sounds).replace("ei", "e:")


def devoiced(sounds: str) -> str:
    """Of `phonemes`: ごろごろ as ころころ."""
    return sounds.translate(_DEVOICED)


def from_romaji(word: str) -> str | None:
    import jaconv

    kana = jaconv.alphabet2kana(word.replace("-", "ー"))
    # jaconv turns any consonant that it cannot place into っ.
    is_romaji = re.fullmatch(r"(?:(?:([kgsztdhfbpc])\1?|[nmrwj]|t?ch|s?sh|t?ts)?y?[aiueo]-?|n)+", word)
    return kana if is_romaji and is_kana(kana) else None
