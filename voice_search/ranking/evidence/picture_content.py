"""What a picture shows, against the things that a request names and the look of its other words."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import key_of, language_of
from voice_search.library.collection import Collection
from voice_search.parsing.request import Wish
from voice_search.parsing.words import Word
from voice_search.ranking.evidence import Evidence, Reason
from voice_search.ranking.evidence.picture_english import in_english, look_up
from voice_search.ranking.evidence.picture_words import encoded_vector, model_folder, shipped_vector
from voice_search.ranking.wanted import Ask, Wanted

# The weights of a product with a unit text vector. That is about 0.2 for the very thing.
THING, GLOSSED, OTHER_TERM, MEASURED = 35.0, 16.0, 12.0, 5.0
# A picture shows a thing, or has a look, from this product up.
SHOWS, LOOKS = 0.11, 0.07
# Pictures in the processor's cache at once.
_BLOCK = 256


class _Sought(NamedTuple):
    words: tuple[str, ...]
    vector: np.ndarray  # its length is its weight
    convincing: float


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    if collection.kind != "pictures" or collection.content is None:
        return
    sought = [each for ask in wanted.asks for each in _things(ask, collection.lexicon)]
    sought += _looks(wanted.wishes, collection)
    if sought:
        scores = _products(collection.content, np.array([each.vector for each in sought], np.float32))
        for each, row in zip(sought, scores, strict=True):
            yield Evidence(Reason.CONTENT, each.words, row, each.convincing * float(np.linalg.norm(each.vector)))


def _things(ask: Ask, lexicon: Lexicon) -> Iterator[_Sought]:
    """One listed subject needs no model. More than that is read as a whole if it can be: a fire engine is no fire."""
    vectors = {word.text: _thing_vector(word) for word in ask.things}
    is_plain = len(ask.things) == 1 and ask.things[0].subject and vectors[ask.things[0].text] is not None
    if ask.things and not is_plain and (folder := model_folder()):
        phrase = ask.phrase or " ".join(vectors)
        text = f"{in_english(phrase, lexicon)}, {phrase}" if language_of(phrase) == "ja" else phrase
        yield _Sought(tuple(vectors), THING * _unit(encoded_vector(text, folder)), SHOWS)
        return
    known = {text: _unit(vector) for text, vector in vectors.items() if vector is not None}
    for text, vector in known.items():
        yield _Sought((text,), THING * vector / np.linalg.norm(sum(known.values())), SHOWS)


def _thing_vector(word: Word) -> np.ndarray | None:
    vector = shipped_vector(word.subject or word.text)
    if vector is None and language_of(word.text) == "ja" and (gloss := look_up(key_of(word.text))):
        return shipped_vector(gloss)
    return vector


def _looks(wishes: list[Wish], collection: Collection) -> Iterator[_Sought]:
    """All the terms as one look. An axis's own word means that axis and nothing else."""
    parts, words = [], []
    for wish in wishes:
        term = wish.term
        if term.name in collection.lexicon.axis_words or (vector := _term_vector(term.gloss, term.name)) is None:
            continue
        is_measured = term.attributes.keys() & collection.attributes.keys()
        weight = MEASURED if is_measured else GLOSSED if term.gloss else OTHER_TERM
        parts.append(weight * max(-0.5, min(wish.degree, 1)) * _unit(vector))
        words += [wish.word.text] * (wish.degree > 0 and not is_measured)
    if parts:
        yield _Sought(tuple(words), sum(parts) / len(parts) ** 0.5, LOOKS if words else np.inf)


def _term_vector(gloss: str | None, name: str) -> np.ndarray | None:
    vector = shipped_vector(gloss or name)
    if vector is None and gloss and (folder := model_folder()):
        return encoded_vector(gloss, folder)
    return vector


def _products(content: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """`vectors @ content.T`. Memory is the limit, and this way each picture is read from it once."""
    whole = len(content) - len(content) % _BLOCK
    blocks = content[:whole].reshape(-1, 1, _BLOCK, content.shape[1]) @ vectors[:, :, None]
    return np.hstack([blocks.swapaxes(0, 1).reshape(len(vectors), whole), vectors @ content[whole:].T])


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)
