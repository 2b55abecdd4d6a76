"""A vector for a word or a phrase, to compare with pictures. The lexicon's words need no model."""

import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voice_search import paths
from voice_search.lexicon.terms import key_of

if TYPE_CHECKING:
    from voice_search.models.siglip import TextEncoder

# A line of ROWS is a key and its row of VECTORS. Those are int8, in a step for each dimension.
ROWS, VECTORS, STEPS = (
    paths.MODELS / "content" / f"picture-{name}" for name in ("words.tsv", "word-vectors.npy", "word-steps.npy")
)
_LOADING = threading.Lock()


def shipped_vector(text: str) -> np.ndarray | None:
    """That of a subject, a gloss, or a term that has no gloss."""
    rows, vectors, steps = _shipped()
    _, is_found, rest = rows.partition(f"\n{key_of(text)}\t".encode())
    return np.asarray(vectors[int(rest[: rest.index(b"\n")])]) * steps if is_found else None


def model_folder() -> Path | None:
    """A search never fetches the model: `index` does."""
    from voice_search.models.catalogue import model_named
    from voice_search.models.siglip import MODEL

    return model_named(MODEL).folder


@lru_cache(maxsize=256)
def encoded_vector(text: str, folder: Path) -> np.ndarray:
    from voice_search.analysis.picture.space import load_space

    with _LOADING:
        encoder = _encoder(folder)
    return load_space().of_text(encoder.encode(text))


@cache
def _shipped() -> tuple[bytes, np.ndarray, np.ndarray]:
    return b"\n" + ROWS.read_bytes(), np.load(VECTORS, mmap_mode="r"), np.load(STEPS)


@lru_cache(maxsize=1)
def _encoder(folder: Path) -> "TextEncoder":
    from voice_search.models.siglip import TextEncoder

    return TextEncoder(folder)
