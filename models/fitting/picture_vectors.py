"""The picture model's whole vectors, kept between runs in the user's cache folder because they are slow to make."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from voice_search.analysis.picture.layout import load_layout
from voice_search.analysis.picture.shown import shown_pixels
from voice_search.models.catalogue import model_named
from voice_search.models.installation import install
from voice_search.models.siglip import MERGES, MODEL, SIDE, PictureEncoder, TextEncoder


def text_vectors(texts: Iterable[str]) -> np.ndarray:
    return np.array([_kept(text, lambda text=text: _encoder(TextEncoder).encode(text)) for text in texts])


def picture_vectors(files: Iterable[Path]) -> np.ndarray:
    def vector(pixels: np.ndarray) -> np.ndarray:
        key = f"{hashlib.sha256(pixels.tobytes()).hexdigest()} {MERGES}"
        return _kept(key, lambda: _encoder(PictureEncoder).encode(pixels))

    return np.array([vector(shown_pixels(load_layout(path, SIDE), SIDE)) for path in files])


def _kept(key: str, make: Callable[[], np.ndarray]) -> np.ndarray:
    if row := _database().execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone():
        return np.frombuffer(row[0], np.float32)
    vector = make().astype(np.float32)
    _database().execute("INSERT OR REPLACE INTO vectors VALUES (?, ?)", (key, vector.tobytes()))
    return vector


@cache
def _encoder(kind: type) -> PictureEncoder | TextEncoder:
    return kind(install(model_named(MODEL)))


@cache
def _database() -> sqlite3.Connection:
    folder = platformdirs.user_cache_path("voice-search-fitting", ensure_exists=True)
    database = sqlite3.connect(folder / f"{MODEL}.sqlite", timeout=60, isolation_level=None)
    database.executescript("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
    return database
