"""The items of one kind from one source: estimates, corrected by content and names, and overruled by ratings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from voice_search.analysis.analysers import CONTENT
from voice_search.analysis.result import BLANK
from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST, around
from voice_search.engine.sketch import Sketch
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.names.index import NameIndex, kept_index
from voice_search.library.ratings.votes import ratings_of
from voice_search.store import items
from voice_search.store.ratings import Judgements

# The share of each level on an axis of which nothing is known.
UNKNOWN = 0.2

# How far a word in a file's name pulls the estimate toward itself, on its main axis and on its others.
_MAIN_EVIDENCE, _OTHER_EVIDENCE = 0.6, 0.25
_CHUNK = 8192
# From this many pictures, weighing every one in full would make a turn slow.
SKETCHED_FROM = 50_000


@dataclass
class Part:
    """`is_rated` has shape (items, axes). Axes past the first `estimated_axes` have a level only where rated.

    `content` has a row for each item, of zeros while it has no vector. `files`, `titles` and `tags` are by name.
    """

    kind: str
    identities: np.ndarray
    names: list[str]
    vectors: Vectors
    is_rated: np.ndarray
    estimated_axes: int
    name_index: NameIndex | None = None
    attributes: dict[str, np.ndarray] = field(default_factory=dict)
    content: np.ndarray | Sketch | None = None
    files: dict[str, str] = field(default_factory=dict)
    titles: dict[str, dict[str, str]] = field(default_factory=dict)
    tags: dict[str, list[str]] = field(default_factory=dict)

    @property
    def sketch(self) -> Sketch | None:
        return self.content if isinstance(self.content, Sketch) else None

    def taken(self, rows: np.ndarray) -> "Part":
        """These items alone, with no index of their names."""
        return replace(
            self,
            identities=self.identities[rows],
            names=[self.names[row] for row in rows.tolist()],
            vectors=Vectors(self.vectors.axes, self.vectors.distributions[rows]),
            is_rated=self.is_rated[rows],
            name_index=None,
            attributes={name: values[rows] for name, values in self.attributes.items()},
            content=None if self.content is None else self.content[rows],
        )


def given_part(names: Sequence[str], axes: Sequence[str], array: ArrayLike) -> Part:
    names, axes = list(names), list(axes)
    try:
        distributions = np.array(array, np.float32)
    except (TypeError, ValueError) as error:
        raise InputError(f"The distributions are not an array of numbers: {error}.") from error
    if distributions.shape != (len(names), len(axes), 5) or not axes:
        raise InputError(f"Expected an array of shape ({len(names)}, {len(axes)}, 5), not {distributions.shape}.")
    if len(set(axes)) < len(axes) or len(np.unique(np.fromiter(map(hash, names), np.int64))) < len(names):
        raise InputError("Names and axes must each be different from one another.")
    totals = (distributions.reshape(-1, 5) @ np.ones(5, np.float32)).reshape(len(names), len(axes), 1)
    if len(names) and not (distributions.min() >= 0 and 0 < totals.min() <= totals.max() < np.inf):
        raise InputError("Each distribution must be five finite numbers, none negative and not all zero.")
    distributions /= totals
    del totals
    is_rated = np.broadcast_to(True, distributions.shape[:2])
    return Part("", np.arange(len(names)), names, Vectors(axes, distributions), is_rated, len(axes))


def built_in_part(folder: Path, kind: str, suffix: str, judged: dict[str, Judgements], lexicon: Lexicon) -> Part:
    import csv
    import hashlib

    from voice_search.library.ratings.sheet import read_ratings

    with (folder / "names.csv").open(encoding="utf-8", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    names, labels = list(rows), read_ratings(folder / "ratings.csv", lexicon.axes)
    axes = [axis.name for axis in lexicon.axes.values() if kind in axis.kinds]
    distributions = np.array([[labels[name][axis] for axis in axes] for name in names], np.float32)
    digests = b"".join(hashlib.blake2s(f"{kind} {name}".encode(), digest_size=8).digest() for name in names)
    part = with_ratings(_unrated(kind, np.abs(np.frombuffer(digests, "<i8")), names, axes, distributions), judged)
    part.name_index = NameIndex([(f"{name}\n{row['ja']} {row['en']}",) for name, row in rows.items()], lexicon)
    part.files = {name: name + suffix for name in names}
    part.titles = {name: {"ja": row["ja"], "en": row["en"]} for name, row in rows.items()}
    if kind == "sounds":
        part.attributes["seconds"] = np.array([row["seconds"] for row in rows.values()], np.float32)
    if (folder / "content.npz").exists():
        with np.load(folder / "content.npz") as shipped:
            order = list(map(shipped["names"].tolist().index, names))
            part.content = shipped["vectors"][order]
            features = dict(zip(shipped["feature_names"].tolist(), shipped["features"][order].T, strict=True))
        part.attributes |= _attributes_among(features, lexicon)
    return part


def indexed_part(
    key: str, kind: str, judged: dict[str, Judgements], lexicon: Lexicon, *, has_names: bool = True
) -> Part | None:
    table = items.read_table(key, kind)
    if not table.names:
        return None
    tags = table.tags | {name: [*table.tags.get(name, ()), *each.tags] for name, each in judged.items() if each.tags}
    entries = [(name.rpartition(".")[0], *tags.get(name, ())) for name in table.names]
    name_index = (
        kept_index(name_index_cache(key, kind), entries, lexicon)
        if has_names
        else NameIndex.blank(len(entries), lexicon)
    )
    content = (
        items.read_vectors(key, table.names, CONTENT[kind].name, CONTENT[kind].version) if kind in CONTENT else None
    )
    means = table.means if content is None else _with_content(kind, table, content)
    means = _with_name_evidence(means, table.axes, name_index, lexicon)
    distributions = np.empty((*means.shape, 5), np.float32)
    for start in range(0, len(means), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        distributions[chunk] = around(means[chunk], table.spreads[chunk])
    part = with_ratings(_unrated(kind, table.identities, table.names, table.axes, distributions), judged)
    part.name_index, part.files, part.tags, part.content = name_index, table.paths, tags, content
    part.attributes = _attributes_among(table.features, lexicon)
    if kind == "pictures" and content is not None and len(content) >= SKETCHED_FROM:
        part.content = Sketch(content)
    return part


def with_ratings(part: Part, judged: dict[str, Judgements]) -> Part:
    """The part's arrays are reused, so it is of no further use."""
    if not judged:
        return part
    ratings = ratings_of(judged.items())
    rated = [(row, ratings[name]) for row, name in enumerate(part.names) if name in ratings]
    axes = list(dict.fromkeys([*part.vectors.axes, *(axis for _, rating in rated for axis in rating)]))
    distributions, is_rated = part.vectors.distributions, part.is_rated
    if extra := len(axes) - len(part.vectors.axes):
        distributions = np.pad(distributions, ((0, 0), (0, extra), (0, 0)), constant_values=UNKNOWN)
        is_rated = np.pad(is_rated, ((0, 0), (0, extra)))
    columns = {axis: column for column, axis in enumerate(axes)}
    for row, rating in rated:
        for axis, distribution in rating.items():
            distributions[row, columns[axis]], is_rated[row, columns[axis]] = distribution, True
    return replace(part, vectors=Vectors(axes, distributions), is_rated=is_rated)


def centre_of(parts: list[Part]) -> np.ndarray:
    """Of their content vectors. A few items are no sample of anything, so their centre is shrunk toward 0."""
    total, count = np.zeros(1, np.float32), 0
    for part in parts:
        if part.sketch:
            total, count = total + part.sketch.total.astype(np.float32), count + part.sketch.count
        elif part.content is not None:
            vectors = part.content[:].astype(np.float32)
            total, count = total + vectors.sum(axis=0), count + int(vectors.any(axis=1).sum())
    return total / np.float32(count + 10)


def name_index_cache(key: str, kind: str) -> str:
    return f"names {kind} {key}"


def _attributes_among(features: dict[str, np.ndarray], lexicon: Lexicon) -> dict[str, np.ndarray]:
    return {
        name: np.ascontiguousarray(values, np.float32)
        for name, values in features.items()
        if name in lexicon.attributes or (name == BLANK and (values > 0).any())
    }


def _with_content(kind: str, table: items.Table, content: np.ndarray) -> np.ndarray:
    means, rows = table.means.copy(), np.flatnonzero(content.view(np.uint16).any(axis=1))
    improved = CONTENT[kind].module.levels_with(
        content[rows].astype(np.float32),
        dict(zip(table.axes, means[rows].T, strict=True)),
        {name: values[rows] for name, values in table.features.items()},
    )
    for axis, levels in improved.items():
        column = table.axes.index(axis)
        means[rows, column] = np.where(np.isnan(levels), means[rows, column], np.clip(levels, LOWEST, HIGHEST))
    return means


def _with_name_evidence(means: np.ndarray, axes: list[str], name_index: NameIndex, lexicon: Lexicon) -> np.ndarray:
    """A weighted mean of the estimate and the words, so that their order does not matter."""
    totals, weights = means.copy(), np.ones_like(means)
    for term, rows in name_index.impressions(lexicon):
        spoken = [(axis, level) for axis, level in term.levels.items() if axis in axes and not term.attributes]
        for at, (axis, level) in enumerate(spoken):
            share = _OTHER_EVIDENCE if at else _MAIN_EVIDENCE
            column, weight = axes.index(axis), share / (1 - share)
            # Being called bright must not darken what measures brighter than the word.
            totals[rows, column] += weight * (np.maximum if level > EVEN else np.minimum)(means[rows, column], level)
            weights[rows, column] += weight
    return totals / weights


def _unrated(kind: str, identities: np.ndarray, names: list[str], axes: list[str], distributions: np.ndarray) -> Part:
    is_rated = np.zeros(distributions.shape[:2], bool)
    return Part(kind, identities, names, Vectors(axes, distributions), is_rated, len(axes))
