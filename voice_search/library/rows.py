"""Several sources' parts laid end to end, as one table with a row for each item."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, chain, pairwise
from pathlib import Path

import numpy as np

from voice_search.analysis.result import BLANK
from voice_search.engine.sketch import Sketch
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import key_of
from voice_search.library.axis_words import with_axis_words
from voice_search.library.names.index import NameIndex
from voice_search.library.names.joined import JoinedIndex
from voice_search.library.parts import UNKNOWN, Part, centre_of
from voice_search.library.sources import Source


class Rows:
    """A row is an item's place in this table. Its identity stays the same in every later one.

    The parts of one kind stand together, in the order of `kinds`: by default, the larger kind first.
    """

    def __init__(self, members: list[tuple[Source, Part]], lexicon: Lexicon, kinds: list[str] | None = None) -> None:
        sizes: Counter[str] = Counter()
        for _, part in members:
            sizes[part.kind] += len(part.names)
        self.kinds, self._lexicon = kinds or [kind for kind, _ in sizes.most_common()], lexicon
        self._members = sorted(members, key=lambda member: self.kinds.index(member[1].kind))
        self._parts = [part for _, part in self._members]
        self._starts = list(accumulate((len(part.names) for part in self._parts), initial=0))
        self.axes = tuple(dict.fromkeys(axis for part in self._parts for axis in part.vectors.axes))

    def __len__(self) -> int:
        return self._starts[-1]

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

    def rows_among(self, identities: Iterable[int | None]) -> list[int]:
        """Those of the items that are still here."""
        return [row for row in self.rows_of(each for each in identities if each is not None) if row is not None]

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
        if not (gone := [row for row in rows if self.source_of(row).folder and not self.is_there(row)]):
            return []
        from voice_search.library.indexing.scan import is_present

        present = {key for key in {self.source_of(row).key for row in gone} if is_present(Path(key))}
        return [row for row in gone if self.source_of(row).key in present]

    def file_of(self, row: int) -> Path:
        """Like `path_of`, for a file that is about to be handed out. One that may not be is an error."""
        return self.source_of(row).checked_file(self.names[row], self.path_of(row))

    def known_means(self) -> np.ndarray:
        """Mean levels of shape (items, axes), with NaN where an axis is neither estimated nor rated."""
        known = [part.is_rated | (np.arange(len(part.vectors.axes)) < part.estimated_axes) for part in self._parts]
        return np.where(self._on_all_axes(known, False), self.vectors.means.T, np.nan)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The user's, in which the name of each of this collection's own axes means that axis."""
        return with_axis_words(self._lexicon, self.axes)

    @property
    def declared_axes(self) -> tuple[str, ...]:
        """The shipped axes and those in the user's file, without any that only a ratings sheet names."""
        return tuple(self._lexicon.axes)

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
