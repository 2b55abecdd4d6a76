"""Likeness to an example: in content, in levels and in attributes."""

from collections.abc import Iterator

import numpy as np

from voice_search.library.collection import Collection
from voice_search.library.examples import Example
from voice_search.ranking.evidence import Evidence, Reason, per_collection
from voice_search.ranking.evidence.attributes import places
from voice_search.ranking.wanted import Wanted

# By kind: the weights of the content's cosine, of the mean difference in level, and of that in the attributes.
WEIGHTS = {"pictures": (10.0, 0.7, 2.0), "sounds": (10.0, 1.5, 4.0)}
# These say how a file was saved, and little of what it is like.
_INCIDENTAL = ("extent", "pixels", "width", "height")


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    example = wanted.example
    if example is None or example.kind != collection.kind:
        return
    of_content, of_levels, of_attributes = WEIGHTS.get(collection.kind, (0, 3, 0))
    scores = of_levels * (1 - _level_gap(example, collection)) + of_attributes * (
        0.2 - _attribute_gap(example, collection)
    )
    if example.vector is not None and collection.content is not None:
        scores += of_content * cosines(example.vector, collection, collection.content)
    yield Evidence(Reason.EXAMPLE, (), scores, max(0.3 * float(scores.max(initial=0)), 1e-6))


def likeness(example: Example, collection: Collection) -> np.ndarray:
    """In content alone, from about 0 to 1."""
    scores = np.zeros(len(collection), np.float32)
    for rows, alike in collection.by_kind:
        if alike.kind == example.kind and example.vector is not None and alike.content is not None:
            scores[rows] = cosines(example.vector, alike, alike.content)
    return scores


def _level_gap(example: Example, collection: Collection) -> np.ndarray:
    levels = {axis: level for axis, level in example.levels.items() if axis in collection.axes}
    squares = np.zeros(len(collection), np.float32)
    for column, level in zip(collection.vectors.columns(levels), levels.values(), strict=True):
        squares += np.square(collection.vectors.means[column] - level)
    return np.sqrt(squares / max(len(levels), 1))


def _attribute_gap(example: Example, collection: Collection) -> np.ndarray:
    known = _places(collection)
    names = [name for name in known if np.isfinite(example.attributes.get(name, np.nan))]
    squares = np.zeros(len(collection), np.float32)
    for name in names:
        squares += np.square(
            known[name] - places(collection.lexicon.attributes[name], example.attributes[name]).clip(0, 1)
        )
    return np.sqrt(squares / max(len(names), 1))


def cosines(vector: np.ndarray, collection: Collection, content: np.ndarray) -> np.ndarray:
    """About the collection's centre, so that what all its items share does not count."""
    centre, scales = _centre_and_scales(collection)
    towards = (vector - centre) / max(float(np.linalg.norm(vector - centre)), 1e-6)
    return (content @ towards - centre @ towards) * scales


@per_collection
def _places(collection: Collection) -> dict[str, np.ndarray]:
    return {
        name: np.nan_to_num(places(attribute, collection.attributes[name]).clip(0, 1), nan=0.5)
        for name, attribute in collection.lexicon.attributes.items()
        if name in collection.attributes and name not in _INCIDENTAL
    }


@per_collection
def _centre_and_scales(collection: Collection) -> tuple[np.ndarray, np.ndarray]:
    content, has_content = collection.content, collection.has_content
    assert content is not None
    centre = collection.content_centre
    squares = np.einsum("ij,ij->i", content, content) - 2 * (content @ centre) + centre @ centre
    return centre, has_content / np.sqrt(np.maximum(squares, 1e-9))
