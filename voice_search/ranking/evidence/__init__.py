"""Each module here weighs one kind of evidence: `weigh(wanted, collection)` yields an `Evidence` for each thing that it
has to say, about a collection of one kind. `ranking.combined` lists them.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import wraps
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from voice_search.library.collection import Collection

T = TypeVar("T")

# A step keeps to what was asked for, so its word has only this share of its usual weight.
STEPPED = 0.4


class Reason(StrEnum):
    """Why a result is there."""

    NAME = auto()
    TAG = auto()
    CONTENT = auto()
    COLOUR = auto()
    FORM = auto()
    EXAMPLE = auto()
    FEEL = auto()


class Evidence(NamedTuple):
    """`scores` are added up as they are, so they carry their weight: 0 says nothing, and 1 is worth about a level.

    An item is really like the `words`, each a `Word.text`, from a score of `convincing` up, which is above 0. Where it
    `is_decisive`, the right feel does not make up for that: a lively drum is no ワンワン. Where a mere
    likeness is reason enough to leave an item out, an exclusion removes it from the score `suspect` up.
    """

    reason: Reason
    words: tuple[str, ...]
    scores: np.ndarray
    convincing: float
    is_decisive: bool = False
    suspect: float | None = None


def per_collection(prepare: Callable[[Collection], T]) -> Callable[[Collection], T]:
    """Keeps what was prepared for as long as the collection lives."""
    kept: WeakKeyDictionary[Collection, T] = WeakKeyDictionary()

    @wraps(prepare)
    def prepared(collection: Collection) -> T:
        if collection not in kept:
            kept[collection] = prepare(collection)
        return kept[collection]

    return prepared
