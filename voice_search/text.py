"""One spelling for text that people mean as the same."""

import unicodedata

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_TO_KATAKANA = {hiragana: katakana for katakana, hiragana in _TO_HIRAGANA.items()}


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def fold(text: str) -> str:
    """Drop differences of width, composition, letter case and kana script."""
    return hiragana(unicodedata.normalize("NFKC", text).casefold())
