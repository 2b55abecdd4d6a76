"""Where each word lies in the text as it was given, before it was normalised."""

import re

from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.words import Word

# A character with the marks that normalising may merge into it.
_CLUSTER = "(?s).(?: ?[\u0300-\u036f\u1160-\u11ff\u3099-\u309c\uff9e\uff9f])*"
_ALIKE = str.maketrans("~〜‐‑–—―−-ς", "ーーーーーーーーーσ")


def placed(words: list[Word], text: str, plain: str) -> list[Word]:
    """The words, whose letters come in the order of the text's, each with its `start` and `end`."""
    letters, spans = _letters(text, plain)
    result, at, end = [], 0, 0
    for word in words:
        first = None
        for letter in word.text.replace(" ", "").translate(_ALIKE):
            if (place := letters.find(letter, at)) >= 0:
                first, at = place if first is None else first, place + 1
        # One character may hold several words: ㍿, ½.
        start, end = (end, end) if first is None else (max(spans[first][0], end), spans[at - 1][1])
        result.append(word._replace(start=start, end=end))
    return result


def _letters(text: str, plain: str) -> tuple[str, list[tuple[int, int]]]:
    """The normalised letters, and for each the span of the text that it came from."""
    if len(plain) == len(text) and plain == text.lower():
        return plain.translate(_ALIKE), [(at, at + 1) for at in range(len(text))]
    pieces = [(normalise(cluster[0]), cluster.span()) for cluster in re.finditer(_CLUSTER, text)]
    return "".join(piece for piece, _ in pieces).translate(_ALIKE), [span for piece, span in pieces for _ in piece]
