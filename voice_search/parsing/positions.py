"""Where each word lies in the text as it was given, before it was normalised."""

import re

from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.words import Word

# A character with the marks that normalising may merge into it.
_CLUSTER = re.compile("(?s).(?: ?[\u0300-\u036f\u1160-\u11ff\u3099-\u309c\uff9e\uff9f])*")
_ALIKE = str.maketrans("~〜‐‑–—―−-ς", "ーーーーーーーーーσ")


def placed(words: list[Word], text: str) -> list[Word]:
    """The words, whose letters come in the order of the text's, each with its `start` and `end`."""
    pieces = [(normalise(cluster[0]), cluster.span()) for cluster in _CLUSTER.finditer(text)]
    letters = "".join(piece for piece, _ in pieces).translate(_ALIKE)
    spans = [span for piece, span in pieces for _ in piece]
    result, at, end = [], 0, 0
    for word in words:
        found = []
        for letter in word.text.replace(" ", "").translate(_ALIKE):
            if (place := letters.find(letter, at)) >= 0:
                found.append(spans[place])
                at = place + 1
        # One character may hold several words: ㍿, ½.
        start, end = (max(found[0][0], end), found[-1][1]) if found else (end, end)
        result.append(word._replace(start=start, end=end))
    return result
