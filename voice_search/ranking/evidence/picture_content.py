"""What a picture shows, against the things that a request names and the look of its other words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import key_of, language_of
from voice_search.library.collection import Collection
from voice_search.parsing.request import Wish
from voice_search.parsing.words import PURPOSE, Word
from voice_search.ranking.evidence import STEPPED, Evidence, Reason
from voice_search.ranking.evidence.picture_english import in_english, look_up
from voice_search.ranking.evidence.picture_words import encoded_vector, model_folder, shipped_vector
from voice_search.ranking.wanted import Ask, Wanted, texts_of

# The weights of a product with a unit text vector. That is about 0.25 for the very thing.
THING, PART, GLOSSED, OTHER_TERM, MEASURED = 30.0, 1.0, 24.0, 12.0, 5.0
# A picture shows a thing, or has a look, from this product up.
SHOWS, LOOKS = 0.15, 0.1
_BETTER = 0.04
# Pictures in the processor's cache at once.
_BLOCK = 256


class _Sought(NamedTuple):
    words: tuple[str, ...]
    vector: np.ndarray  # its length is its weight
    convincing: float


# A turn that is read as one phrase, with the vector of that and those of its listed words.
_Whole = tuple[Ask, np.ndarray, dict[str, np.ndarray]]


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    if collection.kind != "pictures" or collection.content is None:
        return
    sought, wholes = _sought(wanted, collection)
    for whole in wholes:
        yield from _read_whole(*whole, collection.content)
    if sought:
        for each, scores in zip(sought, _products(collection.content, [each.vector for each in sought]), strict=True):
            yield Evidence(Reason.CONTENT, each.words, scores, each.convincing * float(np.linalg.norm(each.vector)))


def direction(wanted: Wanted, collection: Collection, of_things: float) -> np.ndarray | int:
    """The vector whose product with a picture's is the sum of this evidence, with a factor for things; 0 if none."""
    sought, wholes = _sought(wanted, collection)
    things = texts_of(wanted.things)
    vectors = [each.vector * (of_things if things.intersection(each.words) else 1) for each in sought]
    return sum(vectors + [of_things * THING * phrase for _, phrase, _ in wholes])


def _sought(wanted: Wanted, collection: Collection) -> tuple[list[_Sought], list[_Whole]]:
    sought, wholes = _looks(wanted.wishes, collection), []
    purposes = _known([word for word in wanted.things if word.value <= PURPOSE])
    sought += [_Sought((text,), THING * vector, SHOWS) for text, vector in purposes.items()]
    for ask in wanted.asks:
        if not (ask := replace(ask, things=tuple(word for word in ask.things if word.value > PURPOSE))).things:
            continue
        known = _known(ask.things)
        # One listed subject needs no model. More than that is read as a whole if it can be: a fire engine is no fire.
        is_plain = len(ask.things) == 1 and ask.things[0].subject and known
        if not is_plain and (folder := model_folder()):
            wholes.append((ask, _phrase_vector(ask, collection.lexicon, folder), known))
        elif known:
            weight = THING / np.linalg.norm(sum(known.values()))
            sought += [_Sought((text,), weight * vector, SHOWS) for text, vector in known.items()]
    return sought, wholes


def _phrase_vector(ask: Ask, lexicon: Lexicon, folder: Path) -> np.ndarray:
    phrase = ask.phrase or " ".join(word.text for word in ask.things)
    text = f"{in_english(phrase, lexicon)}, {phrase}" if language_of(phrase) == "ja" else phrase
    return _unit(encoded_vector(text, folder))


def _read_whole(ask: Ask, phrase: np.ndarray, known: dict[str, np.ndarray], content: np.ndarray) -> Iterator[Evidence]:
    """If one word explains the best picture better than the whole does, each listed word must be found by itself."""
    whole, *parts = _products(content, [phrase, *known.values()])
    best = whole.argmax()
    is_partial = any(part[best] > whole[best] + _BETTER for part in parts)
    words = tuple(word.text for word in ask.things if not (is_partial and word.text in known))
    yield Evidence(Reason.CONTENT, words, THING * whole, THING * SHOWS)
    for text, part in zip(known, parts, strict=True):
        yield Evidence(Reason.CONTENT, (text,), PART * part, PART * LOOKS)


def _known(things: Iterable[Word]) -> dict[str, np.ndarray]:
    return {word.text: _unit(vector) for word in things if (vector := _thing_vector(word)) is not None}


def _thing_vector(word: Word) -> np.ndarray | None:
    vector = shipped_vector(word.subject or word.text)
    if vector is None and language_of(word.text) == "ja" and (gloss := look_up(key_of(word.text))):
        return shipped_vector(gloss)
    return vector


def _looks(wishes: list[Wish], collection: Collection) -> list[_Sought]:
    """All the terms as one look. The word of one of the collection's axes means that axis and nothing else."""
    parts, words = [], []
    for wish in wishes:
        term = wish.term
        is_axis = collection.lexicon.axis_words.get(term.name) in collection.axes
        if is_axis or (vector := _term_vector(term.gloss, term.name)) is None:
            continue
        is_measured = term.attributes.keys() & collection.attributes.keys()
        weight = MEASURED if is_measured else GLOSSED if term.gloss else OTHER_TERM
        parts.append(weight * max(-0.5, min(wish.degree, 1)) * (STEPPED if wish.is_relative else 1) * _unit(vector))
        words += [wish.word.text] * (wish.degree > 0 and not is_measured)
    standing = max(1, sum(not wish.is_relative for wish in wishes))
    return [_Sought(tuple(words), sum(parts) / standing**0.5, LOOKS if words else np.inf)] if parts else []


def _term_vector(gloss: str | None, name: str) -> np.ndarray | None:
    vector = shipped_vector(gloss or name)
    if vector is None and gloss and (folder := model_folder()):
        return encoded_vector(gloss, folder)
    return vector


def _products(content: np.ndarray, texts: list[np.ndarray]) -> np.ndarray:
    """`texts @ content.T`. Memory is the limit, and this way each picture is read from it once."""
    vectors, whole = np.array(texts, content.dtype), len(content) - len(content) % _BLOCK
    blocks = content[:whole].reshape(-1, 1, _BLOCK, content.shape[1]) @ vectors[:, :, None]
    return np.hstack([blocks.swapaxes(0, 1).reshape(len(vectors), whole), vectors @ content[whole:].T])


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)
