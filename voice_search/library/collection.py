"""A searchable set of sounds or pictures."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from voice_search import paths
from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.engine.measures import DEFAULT_MEASURE, measure_named
from voice_search.engine.ordering import Ranked, rank
from voice_search.engine.query import Query
from voice_search.engine.relative import relative_search
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError
from voice_search.lexicon.axes import axis_named
from voice_search.lexicon.describing import describer_for
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library import store
from voice_search.library.contents import BUILT_IN, Contents, contents_of, version_of
from voice_search.library.names import NameIndex


@dataclass(frozen=True)
class Result:
    """`row` is the item's place in its collection. Only built-in items have `titles`, by language."""

    name: str
    score: float
    levels: dict[str, float]
    basis: str
    path: Path | None
    row: int
    seconds: float | None = None
    titles: dict[str, str] = field(default_factory=dict)

    def describe(self, language: str = "ja") -> list[str]:
        """Up to three words of the lexicon, hedged by how well they fit."""
        return describer_for(load_lexicon(), tuple(self.levels), language).describe(self.levels)


class Collection:
    """Make one with `open` or `from_distributions`. `source` is a built-in's name, a folder, or None."""

    def __init__(self, contents: Contents, source: str | Path | None = None, kind: str = "", version: str = "") -> None:
        self.source, self.kind = source, kind
        self.names, self.vectors, self.axes = contents.names, contents.vectors, contents.vectors.axes
        self.seconds, self.is_rated = contents.seconds, contents.is_rated
        self._contents, self._version = contents, version

    @classmethod
    def open(cls, name: str | os.PathLike[str] = "patterns", kind: str | None = None) -> "Collection":
        """`name` is "patterns", "sounds" or an indexed folder, of which `kind` picks the sounds or the pictures."""
        source: str | Path
        if isinstance(name, str) and name in BUILT_IN:
            source, kinds = name, [BUILT_IN[name][0]]
        elif folder := store.find_folder(Path(name).expanduser()):
            source, kinds = folder.path, list(folder.counts)
        elif os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            raise InputError(f'{name} is not indexed yet. Run: voice-search index "{name}"')
        else:
            raise InputError(f"There is no collection {name}. Use patterns, sounds, or a folder that you have indexed.")
        if kind not in (None, *kinds):
            raise InputError(f"{name} holds no {kind}, only {' and '.join(kinds)}.")
        return cls._as_of_now(source, kind or kinds[0])

    @classmethod
    def from_distributions(cls, names: Sequence[str], axes: Sequence[str], array: ArrayLike) -> "Collection":
        """`array` has shape (items, axes, 5), and holds shares or counts of raters. It is copied."""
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
        return cls(Contents(names, Vectors(axes, distributions), "rated", is_rated, len(axes)))

    @classmethod
    def _as_of_now(cls, source: str | Path, kind: str) -> "Collection":
        version = version_of(source)
        return cls(contents_of(source, kind, version), source, kind, version)

    def __len__(self) -> int:
        return len(self.names)

    def latest(self) -> "Collection":
        """Itself, or the same collection with the files, ratings and words that have come since."""
        if self.source is None or version_of(self.source) == self._version:
            return self
        return self._as_of_now(self.source, self.kind)

    def search(
        self,
        levels: Mapping[str, float],
        measure: str = DEFAULT_MEASURE,
        top: int = 5,
        threshold: float | None = None,
    ) -> list[Result]:
        """The `top` best items or, with a `threshold`, all within that percentage of the best score."""
        chosen, count = measure_named(measure), checked_top(top) if threshold is None else max(1, len(self))
        ranked = rank(self.vectors, self.query_of(levels), chosen, count)
        return self.results(ranked if threshold is None else ranked.part(chosen.retrieves(ranked.scores, threshold)))

    def relative_search(self, name: str, levels: Mapping[str, float], top: int = 5) -> list[Result]:
        """The sound paper's Eq. 4 from the named item toward these levels, with nothing added."""
        return self.results(relative_search(self.vectors, self.row_of(name), self.query_of(levels), checked_top(top)))

    def rate(self, name: str, levels: Mapping[str, float | None]) -> None:
        """Store the user's own levels for an item; None takes one back. `latest` then has them."""
        if self.source is None:
            raise InputError("Only built-in collections and indexed folders keep ratings.")
        self.row_of(name)
        store.rate(self.source, name, {self.axis_of(axis): level for axis, level in levels.items()})

    def query_of(self, levels: Mapping[str, float]) -> Query:
        if not (levels and isinstance(levels, Mapping)):
            raise InputError('Give a level on at least one axis, as in {"bright": 5}.')
        for axis, level in levels.items():
            if not (isinstance(level, Real) and LOWEST <= float(level) <= HIGHEST):
                raise InputError(f"A level is a number from 1 to 5, but {axis} was given {level!r}.")
        by_axis = {self.axis_of(axis): level for axis, level in levels.items()}
        if len(by_axis) < len(levels):
            raise InputError(f"Two of {', '.join(levels)} name the same axis. Keep one.")
        return Query.of_levels(by_axis)

    def axis_of(self, name: str) -> str:
        """The collection's axis that has this name in either language."""
        axis = name if name in self.axes else axis_named(str(name))
        if axis is None or axis not in self.axes:
            raise InputError(f"This collection has no axis {name}. It has {', '.join(self.axes)}.")
        return axis

    def row_of(self, name: str) -> int:
        try:
            return self.names.index(name)
        except ValueError:
            raise InputError(f"This collection has no item named {name}.") from None

    def path_of(self, row: int) -> Path | None:
        if self.source is None:
            return None
        folder = paths.CORPUS / self.source if isinstance(self.source, str) else self.source
        return folder / self._contents.files.get(self.names[row], self.names[row])

    def known_means(self) -> np.ndarray:
        """Mean levels of shape (items, axes), with NaN where an axis is neither estimated nor rated."""
        is_known = self.is_rated | (np.arange(len(self.axes)) < self._contents.estimated_axes)
        return np.where(is_known, self.vectors.means.T, np.nan)

    @cached_property
    def name_index(self) -> NameIndex:
        return self._contents.name_index or NameIndex(map(str, self.names), load_lexicon())

    def results(self, ranked: Ranked) -> list[Result]:
        means = self.vectors.means[:, ranked.rows].T.astype(float).round(5).tolist()
        is_rated = self.is_rated[ranked.rows].any(axis=1).tolist()
        return [
            Result(
                self.names[row],
                score,
                dict(zip(self.axes, levels, strict=True)),
                "rated" if rated else self._contents.basis,
                self.path_of(row),
                row,
                None if self.seconds is None else round(float(self.seconds[row]), 3),
                self._contents.titles.get(self.names[row], {}),
            )
            for row, score, levels, rated in zip(
                ranked.rows.tolist(), ranked.scores.tolist(), means, is_rated, strict=True
            )
        ]


def checked_top(top: int) -> int:
    if not isinstance(top, Integral) or top < 1:
        raise InputError(f"`top` is how many results to give, 1 or more, not {top!r}.")
    return int(top)
