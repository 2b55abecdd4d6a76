"""A searchable set of sounds and pictures, from one source or several."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.engine.measures import DEFAULT_MEASURE, measure_named
from voice_search.engine.ordering import Ranked, rank
from voice_search.engine.query import Query
from voice_search.engine.relative import relative_search
from voice_search.errors import InputError
from voice_search.lexicon.axes import names_of
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.library.names.joined import TakenIndex
from voice_search.library.parts import Part, given_part
from voice_search.library.result import Result
from voice_search.library.rows import Rows
from voice_search.library.sources import InMemory, Source, sources_named
from voice_search.store.ratings import Judgements
from voice_search.text import fold

Name = str | os.PathLike[str]


class Collection(Rows):
    """Make one with `open` or `from_distributions`. It never changes; `latest` gives its successor."""

    def __init__(
        self, members: list[tuple[Source, Part]], lexicon: Lexicon, versions: list[tuple[Source, str]],
        kind: str | None, kinds: list[str] | None = None,
    ) -> None:  # fmt: skip
        super().__init__(members, lexicon, kinds)
        self.kind = self.kinds[0] if self.kinds else kind or ""
        self.sources, self._versions, self._only_kind = [source for source, _ in versions], versions, kind

    @classmethod
    def open(cls, name: Name | Sequence[Name] = "patterns", kind: str | None = None) -> "Collection":
        """`name` is "patterns", "sounds", an indexed folder, "all" of those folders, or a list of names.

        `kind` picks the sounds or the pictures.
        """
        names = [name] if isinstance(name, str | os.PathLike) else list(name)
        sources = {source.key: source for each in names for source in sources_named(each)}
        opened = cls.of(sources.values(), kind)
        if not len(opened):
            held = " and ".join(cls.of(sources.values()).kinds)
            lack = f"no {kind}, only {held}" if held else "nothing that could be read"
            raise InputError(f"{', '.join(map(str, names)) or 'An empty list'} holds {lack}.")
        return opened

    @classmethod
    def of(
        cls, sources: Iterable[Source], kind: str | None = None, earlier: "Collection | None" = None
    ) -> "Collection":
        """These sources as they are now. Those that an `earlier` collection has, unchanged, are not loaded again."""
        lexicon = load_lexicon()
        versions = [(source, source.version(lexicon)) for source in sources]
        members = []
        for source, version in versions:
            if earlier is not None and earlier._only_kind in (None, kind) and (source, version) in earlier._versions:
                members += [member for member in earlier._members if member[0] == source]
            else:
                members += [(source, part) for part in source.parts(lexicon, version)]
        return cls([member for member in members if kind in (None, member[1].kind)], lexicon, versions, kind)

    @classmethod
    def from_distributions(cls, names: Sequence[str], axes: Sequence[str], array: ArrayLike) -> "Collection":
        """`array` has shape (items, axes, 5), and holds shares or counts of raters. It is copied."""
        return cls.of([InMemory(given_part(names, axes, array))])

    def latest(self) -> "Collection":
        """Itself, or the same collection with the files, ratings and words that have come since."""
        lexicon = load_lexicon()
        if lexicon is self._lexicon and all(source.version(lexicon) == version for source, version in self._versions):
            return self
        return self.of(self.sources, self._only_kind, self)

    def search(
        self, levels: Mapping[str, float], measure: str = DEFAULT_MEASURE, top: int = 5, threshold: float | None = None
    ) -> list[Result]:
        """The `top` best items or, with a `threshold`, all within that percentage of the best score."""
        chosen, count = measure_named(measure), checked_top(top) if threshold is None else max(1, len(self))
        ranked = rank(self.vectors, self.query_of(levels), chosen, count, self.is_shown)
        return self.results(ranked if threshold is None else ranked.part(chosen.retrieves(ranked.scores, threshold)))

    def relative_search(self, name: str, levels: Mapping[str, float], top: int = 5) -> list[Result]:
        """The sound paper's Eq. 4 from the named item toward these levels, with nothing added."""
        anchor, toward = self.row_of(name), self.query_of(levels)
        return self.results(
            relative_search(
                self.vectors, self.vectors.distributions[anchor], toward, checked_top(top), self.all_but([anchor])
            )
        )

    def rate(self, item: str | int, levels: Mapping[str, float | None]) -> None:
        """Store the user's own levels for the item of this name or row; None takes one back. `latest` has them."""
        row = self.row_of(item) if isinstance(item, str) else item
        self.source_of(row).rate(self.names[row], {self.axis_of(axis): level for axis, level in levels.items()})

    def judgements(self) -> dict[int, Judgements]:
        """By row, what people have said of the items that anyone has rated or tagged."""
        said = {source.key: source.judgements() for source in self.sources}
        return {
            row: said[source.key][name]
            for start, (source, part) in zip(self._starts, self._members, strict=False)
            for row, name in enumerate(part.names, start)
            if name in said[source.key]
        }

    def bare(self, *, names: bool = True, ratings: bool = True) -> "Collection":
        """For experiments: the same rows, as they would be without their `names` and tags, or without `ratings`."""
        members = [(source, source.bare(part, self._lexicon, names, ratings)) for source, part in self._members]
        return Collection(members, self._lexicon, self._versions, self._only_kind)

    def taken(self, rows: np.ndarray) -> "Collection":
        """The items at these ascending rows, whose names and content are still judged against the whole."""
        ends = rows.searchsorted(self._starts).tolist()
        members = [
            (source, part if end - first == len(part.names) else part.taken(rows[first:end] - start))
            for (source, part), start, first, end in zip(self._members, self._starts, ends, ends[1:], strict=False)
        ]
        few = Collection(members, self._lexicon, self._versions, self._only_kind, self.kinds)
        for (own_rows, alike), (_, whole) in zip(few.by_kind, self.by_kind, strict=True):
            first = self._starts[[part.kind for part in self._parts].index(alike.kind)]
            alike.name_index, alike.content_centre = (
                TakenIndex(whole.name_index, rows[own_rows] - first),
                whole.content_centre,
            )
        return few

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
        axis = name if name in self.axes else names_of(self.lexicon.axes).get(fold(str(name)).strip())
        if axis is None or axis not in self.axes:
            raise InputError(f"This collection has no axis {name}. It has {', '.join(self.axes)}.")
        return axis

    def results(self, ranked: Ranked) -> list[Result]:
        return [
            self.result(row, score) for row, score in zip(ranked.rows.tolist(), ranked.scores.tolist(), strict=True)
        ]

    def result(self, row: int, score: float, reasons: tuple[str, ...] = ()) -> Result:
        (part, at), name = self.place_of(row), self.names[row]
        return Result(
            name=name,
            score=score,
            levels={
                axis: round(mean, 5)
                for axis, mean in zip(part.vectors.axes, part.vectors.means[:, at].tolist(), strict=True)
            },
            basis="rated" if part.is_rated[at].any() else self.source_of(row).basis,
            path=self.path_of(row),
            row=row,
            identity=int(part.identities[at]),
            kind=part.kind,
            attributes={
                key: round(value, 3) for key, values in part.attributes.items() if (value := float(values[at])) == value
            },
            titles=part.titles.get(name, {}),
            tags=part.tags.get(name, []),
            reasons=reasons,
            lexicon=self.lexicon,
        )

    @property
    def has_own_names(self) -> bool:
        """Whether the user named any of its items, as in an indexed folder."""
        return any(source.has_own_names for source in self.sources)

    @property
    def has_files(self) -> bool:
        return any(source.folder for source in self.sources)

    @property
    def by_kind(self) -> list[tuple[slice, "Collection"]]:
        """For each kind, its rows and a collection of those alone."""
        return self._split if len(self.kinds) > 1 else [(slice(0, len(self)), self)]

    @cached_property
    def _split(self) -> list[tuple[slice, "Collection"]]:
        parts = [
            Collection(
                [member for member in self._members if member[1].kind == kind], self._lexicon, self._versions, kind
            )
            for kind in self.kinds
        ]
        ends = accumulate(map(len, parts))
        return [(slice(end - len(part), end), part) for end, part in zip(ends, parts, strict=True)]


def checked_top(top: int) -> int:
    if not isinstance(top, Integral) or top < 1:
        raise InputError(f"`top` is how many results to give, 1 or more, not {top!r}.")
    return int(top)
