"""The examples' descriptions, which are slow to make and so are kept beside the packages."""

import pickle
import zlib
from itertools import groupby
from pathlib import Path

import numpy as np

from models.fitting.sounds.labels import Example
from models.fitting.sounds.variation import varied
from voice_search.analysis.sound.description import describe
from voice_search.analysis.sound.excerpt import SECONDS, main_part, trimmed
from voice_search.errors import InputError

# Of each file: itself, and then variations of it.
VIEWS = 6


def described(examples: list[Example], folder: Path) -> dict[Example, np.ndarray]:
    """Shape (views, numbers) for each example that can be heard. Delete `descriptions` when `describe` changes."""
    (folder / "descriptions").mkdir(exist_ok=True)
    found = {}
    for package, its_examples in groupby(examples, lambda example: example.package):
        file = folder / "descriptions" / f"{package}.pickle"
        kept = pickle.loads(file.read_bytes()) if file.exists() else {}
        keys = {example: zlib.crc32(example.path.read_bytes()) for example in its_examples}
        if new := {key: _views(example, key) for example, key in keys.items() if key not in kept}:
            file.write_bytes(pickle.dumps(kept := kept | new))
        found |= {example: kept[key] for example, key in keys.items() if kept[key] is not None}
    return found


def _views(example: Example, seed: int) -> np.ndarray | None:
    try:
        passage = main_part(example.path)
    except InputError:
        return None
    if passage is None:
        return None
    chance, longer = np.random.default_rng(seed), trimmed(passage, 4 * SECONDS)
    views = [trimmed(passage), *(varied(longer, example.kinds, chance) for _ in range(VIEWS - 1))]
    return np.array([describe(view) for view in views], np.float16)
