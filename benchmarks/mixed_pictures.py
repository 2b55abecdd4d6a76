"""Any number of made-up pictures in memory, each a blend of real ones."""

import numpy as np

from benchmarks.large_library import EVENTS, SOURCES
from voice_search import Collection, paths
from voice_search.engine.distributions import around
from voice_search.engine.vectors import Vectors
from voice_search.lexicon.axes import axes_of
from voice_search.library.names.index import NameIndex
from voice_search.library.parts import Part
from voice_search.library.sources import InMemory

_CHUNK = 10_000
# One name in this many has words.
_NAMED = 20


class Mixed(InMemory):
    """It is ranked as an indexed folder is."""

    folder, has_own_names = paths.CORPUS / "patterns", True


def mixed_part(real: Collection, count: int, seed: int = 0) -> Part:
    """A vector is 50 to 100% of one real vector and the rest of another, plus noise of 40% of their spread.

    Half of the noise varies as the real vectors do, and half is the same in every direction.
    """
    random, axes, content = np.random.default_rng(seed), axes_of("pictures"), real.content[real.has_content]
    means = real.vectors.means[real.vectors.columns(axes)].T[real.has_content]
    first, second = random.integers(len(content), size=(2, count))
    spread = np.cov(content.T)
    spread = 0.4**2 * (spread + np.eye(len(spread)) * np.trace(spread) / len(spread)) / 2
    root = np.linalg.cholesky(spread).T.astype(np.float32)
    vectors, distributions = np.empty((count, len(root)), np.float16), np.empty((count, len(axes), 5), np.float32)
    for chunk in (slice(start, start + _CHUNK) for start in range(0, count, _CHUNK)):
        ones, others = first[chunk], second[chunk]
        shares = random.uniform(0.5, 1, (len(ones), 1)).astype(np.float32)
        blends = shares * content[ones] + (1 - shares) * content[others]
        blends += random.standard_normal(blends.shape, np.float32) @ root
        vectors[chunk] = blends * (np.linalg.norm(content[ones], axis=1) / np.linalg.norm(blends, axis=1))[:, None]
        distributions[chunk] = around(
            shares * means[ones] + (1 - shares) * means[others] + random.normal(0, 0.2, means[ones].shape)
        )
    attributes = {
        name: values[real.has_content][first] * random.normal(1, 0.1, count).astype(np.float32)
        for name, values in real.attributes.items()
    }
    names = [_name(row) for row in range(count)]
    return Part(
        "pictures", np.arange(1, count + 1), names, Vectors(axes, distributions), np.zeros((count, len(axes)), bool),
        len(axes), NameIndex([(name.removesuffix(".png"),) for name in names], real.lexicon), attributes, vectors,
    )  # fmt: skip


def _name(row: int) -> str:
    stem = "IMG" if row % _NAMED else f"{SOURCES[row // _NAMED % len(SOURCES)]}_{EVENTS[row // 500 % len(EVENTS)]}"
    return f"{row // 1000:04}/{stem}_{row % 1000:04}.png"
