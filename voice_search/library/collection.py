"""A searchable set of sounds and pictures, from one source or several."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise
from numbers import Integral, Real
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from voice_search.analysis.result import BLANK
from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.engine.measures import DEFAULT_MEASURE, measure_named
from voice_search.engine.ordering import Ranked, rank
from voice_search.engine.query import Query
from voice_search.engine.relative import relative_search
from voice_search.engine.sketch import Sketch
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError
from voice_search.lexicon.axes import names_of
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.lexicon.terms import key_of
from voice_search.library.axis_words import with_axis_words
from voice_search.library.names import JoinedIndex, NameIndex, TakenIndex
from voice_search.library.parts import UNKNOWN, Part, centre_of, given_part
from voice_search.library.result import Result
from voice_search.library.sources import InMemory, Source, sources_named
from voice_search.store.ratings import Judgements
from voice_search.text import fold

Name = str | os.PathLike[str]


class Collection:
    """Make one with `open` or `from_distributions`. It never changes; `latest` gives its successor.

    A row is an item's place in this collection. Its identity stays the same in every later one.
    """

    def __init__(
        self, members: list[tuple[Source, Part]], lexicon: Lexicon, versions: list[tuple[Source, str]],
        kind: str | None, kinds: list[str] | None = None,
    ) -> None:  # fmt: skip
        sizes = {
            part.kind: sum(len(other.names) for _, other in members if other.kind == part.kind) for _, part in members
        }
        self.kinds = kinds or sorted(sizes, key=lambda each: -sizes[each])
        self.kind = self.kinds[0] if self.kinds else kind or ""
        self._lexicon, self.sources = lexicon, [source for source, _ in versions]
        self._versions, self._only_kind = versions, kind
        self._members = sorted(members, key=lambda member: self.kinds.index(member[1].kind))
        self._parts = [part for _, part in self._members]
        self._starts = list(accumulate((len(part.names) for part in self._parts), initial=0))
        self.axes = tuple(dict.fromkeys(axis for part in self._parts for axis in part.vectors.axes))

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

    def __len__(self) -> int:
        return self._starts[-1]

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

    def row_of(self, name: str) -> int:
        try:
            return self.names.index(name)
        except ValueError:
            raise InputError(f"This collection has no item named {name}.") from None

    def rows_of(self, identities: Iterable[int]) -> list[int | None]:
        """None for an item that is no longer here."""
        wanted = np.fromiter(identities, np.int64)
        if not (len(self) and len(wanted)):
            return [None] * len(wanted)
        order, known = self._by_identity
        places = known.searchsorted(wanted).clip(max=len(self) - 1)
        return [
            row if found else None for row, found in zip(order[places].tolist(), known[places] == wanted, strict=True)
        ]

    def all_but(self, rows: Iterable[int]) -> np.ndarray:
        """A mask of the other items that are shown."""
        mask = np.ones(len(self), bool) if self.is_shown is None else self.is_shown.copy()
        mask[list(rows)] = False
        return mask

    def source_of(self, row: int) -> Source:
        return self._members[self._member_at(row)][0]

    def place_of(self, row: int) -> tuple[Part, int]:
        member = self._member_at(row)
        return self._parts[member], row - self._starts[member]

    def rows_of_file(self, name: str) -> list[int]:
        """The items whose file has this name, however it is spelt. With a suffix, those that have it come first."""
        key = key_of(name)
        return sorted(self.name_index.rows_of_file(key), key=lambda row: not key_of(self.names[row]).endswith(key))

    def path_of(self, row: int) -> Path | None:
        folder, name = self.source_of(row).folder, self.names[row]
        return folder and folder / self.place_of(row)[0].files.get(name, name)

    def is_there(self, row: int) -> bool:
        """Whether the item's file is still where it was indexed."""
        name = self.names[row]
        return self.source_of(row).holds(self.place_of(row)[0].files.get(name, name))

    def deleted_among(self, rows: list[int]) -> list[int]:
        """Those whose files are gone, although their folders are there."""
        if not (gone := [row for row in rows if not self.is_there(row)]):
            return []
        from voice_search.library.scan import is_present

        present = {key for key in {self.source_of(row).key for row in gone} if is_present(Path(key))}
        return [row for row in gone if self.source_of(row).key in present]

    def file_of(self, row: int) -> Path:
        """Like `path_of`, for a file that is about to be handed out. One that may not be is an error."""
        return self.source_of(row).checked_file(self.names[row], self.path_of(row))

    def known_means(self) -> np.ndarray:
        """Mean levels of shape (items, axes), with NaN where an axis is neither estimated nor rated."""
        known = [part.is_rated | (np.arange(len(part.vectors.axes)) < part.estimated_axes) for part in self._parts]
        return np.where(self._on_all_axes(known, False), self.vectors.means.T, np.nan)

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

    @cached_property
    def lexicon(self) -> Lexicon:
        """The user's, in which the name of each of this collection's own axes means that axis."""
        return with_axis_words(self._lexicon, self.axes)

    @cached_property
    def names(self) -> list[str]:
        return self._parts[0].names if len(self._parts) == 1 else list(chain(*(part.names for part in self._parts)))

    @cached_property
    def identities(self) -> np.ndarray:
        return np.concatenate([np.zeros(0, np.int64), *(part.identities for part in self._parts)])

    @cached_property
    def vectors(self) -> Vectors:
        if len(self._parts) == 1:
            return self._parts[0].vectors
        return Vectors(self.axes, self._on_all_axes([part.vectors.distributions for part in self._parts], UNKNOWN, 5))

    @cached_property
    def is_rated(self) -> np.ndarray:
        """Shape (items, axes)."""
        return self._on_all_axes([part.is_rated for part in self._parts], False)

    @cached_property
    def is_shown(self) -> np.ndarray | None:
        """A mask that leaves out blank pictures, which fit no levels; None if that is every item or none."""
        is_shown = ~(self.attributes[BLANK] > 0) if BLANK in self.attributes else None
        return is_shown if is_shown is not None and is_shown.any() else None

    @cached_property
    def attributes(self) -> dict[str, np.ndarray]:
        """NaN where an item lacks one."""
        if len(self._parts) == 1:
            return self._parts[0].attributes
        return {
            name: np.concatenate(
                [part.attributes.get(name, np.full(len(part.names), np.nan, "f4")) for part in self._parts]
            )
            for name in dict.fromkeys(name for part in self._parts for name in part.attributes)
        }

    @cached_property
    def content(self) -> np.ndarray | None:
        """In a collection of one kind, a float32 vector for each item, of zeros while it has none; or None."""
        first = next((part.content for part in self._parts if part.content is not None), None)
        if first is None or len(self.kinds) > 1:
            return None
        vectors = np.zeros((len(self), first.shape[1]), np.float32)
        for start, part in zip(self._starts, self._parts, strict=False):
            if part.content is not None:
                vectors[start : start + len(part.names)] = part.content[:]
        return vectors

    @cached_property
    def content_centre(self) -> np.ndarray:
        """In a collection of one kind."""
        return centre_of(self._parts)

    @property
    def sketches(self) -> list[tuple[slice, Sketch | None]]:
        """The rows of each part, and the sketch of its content if it is a very large one."""
        return [(slice(*ends), part.sketch) for ends, part in zip(pairwise(self._starts), self._parts, strict=True)]

    @cached_property
    def has_content(self) -> np.ndarray:
        """A mask of the items that have a content vector."""
        return (
            np.zeros(len(self), bool) if self.content is None else np.einsum("ij,ij->i", self.content, self.content) > 0
        )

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

    @cached_property
    def name_index(self) -> JoinedIndex:
        """That of a collection from memory is made when a word first needs it."""
        # It must not refer to this collection, or a large one would outstay its successor until the collector came.
        parts, lexicon = self._parts, self._lexicon
        return JoinedIndex(
            lambda: [part.name_index or NameIndex([(str(name),) for name in part.names], lexicon) for part in parts]
        )

    @cached_property
    def _by_identity(self) -> tuple[np.ndarray, np.ndarray]:
        order = self.identities.argsort()
        return order, self.identities[order]

    def _member_at(self, row: int) -> int:
        return bisect_right(self._starts, row) - 1

    def _on_all_axes(self, arrays: list[np.ndarray], fill: float, *inner: int) -> np.ndarray:
        """Join an array of shape (items, its axes, *inner) for each part."""
        if len(arrays) == 1:
            return arrays[0]
        joined = np.full((len(self), len(self.axes), *inner), fill, arrays[0].dtype if arrays else None)
        for start, part, array in zip(self._starts, self._parts, arrays, strict=False):
            joined[start : start + len(array), [self.axes.index(axis) for axis in part.vectors.axes]] = array
        return joined


def checked_top(top: int) -> int:
    if not isinstance(top, Integral) or top < 1:
        raise InputError(f"`top` is how many results to give, 1 or more, not {top!r}.")
    return int(top)
