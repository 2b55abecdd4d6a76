"""What a collection holds: estimates, corrected by the words in file names, and overruled by people's ratings."""

import csv
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from voice_search import paths
from voice_search.cache import cached, discard
from voice_search.engine.distributions import EVEN, around
from voice_search.engine.vectors import Vectors
from voice_search.lexicon.axes import axes_of
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.lexicon.own_words import own_words_text
from voice_search.library import store
from voice_search.library.names import NameIndex
from voice_search.library.votes import Ratings

# Each built-in collection with its kind and its files' suffix.
BUILT_IN = {"patterns": ("pictures", ".svg"), "sounds": ("sounds", ".ogg")}

# How far a word in a file's name pulls the estimate toward itself, on its main axis and on its others.
_MAIN_EVIDENCE, _OTHER_EVIDENCE = 0.6, 0.25
_CHUNK = 8192


@dataclass
class Contents:
    """`is_rated` has shape (items, axes). Axes past the first `estimated_axes` have a level only where rated."""

    names: list[str]
    vectors: Vectors
    basis: str
    is_rated: np.ndarray
    estimated_axes: int
    name_index: NameIndex | None = None
    seconds: np.ndarray | None = None
    files: dict[str, str] = field(default_factory=dict)
    titles: dict[str, dict[str, str]] = field(default_factory=dict)


def version_of(source: str | Path) -> str:
    """Changes whenever `contents_of` would."""
    return store.revision(source) + own_words_text()


def contents_of(source: str | Path, kind: str, version: str) -> Contents:
    def make() -> Contents:
        return _built_in(source) if isinstance(source, str) else _indexed(source, kind)

    return cached(f"contents {kind} {source}", version, make)


def forget_folder(folder: Path, *, keep_ratings: bool = True) -> int:
    """Like `store.forget`, and its file names leave the cache too."""
    if indexed := store.find_folder(folder):
        for kind in indexed.counts:
            discard(f"contents {kind} {indexed.path}")
            discard(f"names {kind} {indexed.path}")
    return store.forget(folder, keep_ratings=keep_ratings)


def _built_in(name: str) -> Contents:
    from voice_search.library.ratings import read_ratings

    kind, suffix = BUILT_IN[name]
    with (paths.CORPUS / name / "names.csv").open(encoding="utf-8", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    labels, axes = read_ratings(paths.CORPUS / name / "ratings.csv"), axes_of(kind)
    distributions = np.array([[labels[item][axis] for axis in axes] for item in rows], np.float32)
    contents = _with_ratings(list(rows), list(axes), distributions, "model-labelled", store.read_ratings(name))
    contents.name_index = NameIndex((f"{item} {row['ja']} {row['en']}" for item, row in rows.items()), load_lexicon())
    contents.files = {item: item + suffix for item in rows}
    contents.titles = {item: {"ja": row["ja"], "en": row["en"]} for item, row in rows.items()}
    if kind == "sounds":
        contents.seconds = np.array([row["seconds"] for row in rows.values()], np.float32)
    return contents


def _indexed(folder: Path, kind: str) -> Contents:
    items, lexicon = store.read_items(folder, kind), load_lexicon()
    stems = [name.rpartition(".")[0] for name in items.names]
    name_index = cached(f"names {kind} {folder}", "\0".join(stems), lambda: NameIndex(stems, lexicon))
    means = _with_name_evidence(items, name_index, lexicon)
    distributions = np.empty((*means.shape, 5), np.float32)
    for start in range(0, len(means), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        distributions[chunk] = around(means[chunk], items.spreads[chunk])
    contents = _with_ratings(items.names, items.axes, distributions, "estimated", store.read_ratings(folder))
    contents.name_index, contents.files = name_index, items.paths
    contents.seconds = items.seconds if kind == "sounds" else None
    return contents


def _with_name_evidence(items: store.Items, name_index: NameIndex, lexicon: Lexicon) -> np.ndarray:
    """A weighted mean of the estimate and the words, so that their order does not matter."""
    totals, weights = items.means.copy(), np.ones_like(items.means)
    for term, rows in name_index.impressions(lexicon):
        spoken = [(axis, level) for axis, level in term.levels.items() if axis in items.axes and not term.attributes]
        for at, (axis, level) in enumerate(spoken):
            share = _OTHER_EVIDENCE if at else _MAIN_EVIDENCE
            column, weight = items.axes.index(axis), share / (1 - share)
            # Being called bright must not darken what measures brighter than the word.
            own = items.means[rows, column]
            totals[rows, column] += weight * (np.maximum if level > EVEN else np.minimum)(own, level)
            weights[rows, column] += weight
    return totals / weights


def _with_ratings(
    names: list[str], axes: list[str], distributions: np.ndarray, basis: str, ratings: Ratings
) -> Contents:
    rated = [(row, ratings[name]) for row, name in enumerate(names) if name in ratings] if ratings else []
    extra = [axis for axis in dict.fromkeys(axis for _, rating in rated for axis in rating) if axis not in axes]
    if extra:
        # Nothing is known of an item on an axis that only others were rated on.
        unknown = np.full((len(names), len(extra), 5), 0.2, np.float32)
        distributions = np.concatenate([distributions, unknown], axis=1)
    columns = {axis: column for column, axis in enumerate(axes + extra)}
    is_rated = np.zeros(distributions.shape[:2], bool)
    for row, rating in rated:
        for axis, distribution in rating.items():
            distributions[row, columns[axis]], is_rated[row, columns[axis]] = distribution, True
    return Contents(names, Vectors(axes + extra, distributions), basis, is_rated, len(axes))
