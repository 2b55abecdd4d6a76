"""A collection's levels, distributions or votes as a sheet, which can be corrected in Excel and imported again."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np

from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.sheets import write_sheet
from voice_search.library.collection import Collection
from voice_search.library.ratings.sheet import FOLDER_COLUMN
from voice_search.library.ratings.votes import OWN_RATER
from voice_search.store.ratings import DISTRIBUTION, Export, Judgements

# In a remembered export, it marks an axis whose cells hold `digests`.
DIGEST = "="
_MILLION = 1_000_000
_MIXERS = np.array([2_654_435_761, 2_246_822_519, 3_266_489_917, 668_265_263, 374_761_393])

_Row = list[str | float | None]
_BLANKS = (None,) * 5


def export_sheet(collection: Collection) -> bytes:
    """CSV of each name and its mean levels, blank where there is none."""
    export = _remembered(levels_of(collection), collection)
    return _table(collection, collection.axes, export.levels)


def export_distributions(collection: Collection) -> bytes:
    """CSV of each name and its share of each level on each axis, to six decimals that sum to 1."""
    is_unknown = np.isnan(_remembered(digests_of(collection), collection).levels)
    shares = np.where(is_unknown[..., None], np.nan, _millionths(collection.vectors.distributions) / _MILLION)
    return _table(collection, _level_headings(collection.axes), shares.reshape(len(collection), -1))


def export_votes(collection: Collection) -> bytes:
    """CSV with a row for each item, rater and trial. An imported distribution has a row and columns of its own."""
    judged = collection.judgements().items()
    rated = {axis for _, each in judged for axis in (*each.votes, *each.own)}
    if not (axes := [axis for axis in collection.axes if axis in rated]):
        raise InputError("Nobody has rated these items. Import ratings with `index --ratings`, or rate on the page.")
    whole = [axis for axis in axes if any(DISTRIBUTION in each.votes.get(axis, ()) for _, each in judged)]
    rows = ((row, cells) for row, each in judged for cells in _vote_rows(each, axes, whole))
    return _sheet(collection, ["file", "rater", *axes, *_level_headings(whole)], rows)


def levels_of(collection: Collection) -> Export:
    return Export(collection.names, collection.axes, np.round(collection.known_means().astype(float), 2))


def digests_of(collection: Collection) -> Export:
    found = np.where(np.isnan(collection.known_means()), np.nan, digests(collection.vectors.distributions))
    return Export(collection.names, [DIGEST + axis for axis in collection.axes], found)


def digests(weights: np.ndarray) -> np.ndarray:
    """A number for each distribution as it is exported, which float32 holds exactly."""
    return (_millionths(weights) @ _MIXERS % (1 << 24)).astype(float)


def _millionths(weights: np.ndarray) -> np.ndarray:
    """Rounding the running totals keeps the sum at 1."""
    totals = weights.cumsum(axis=-1, dtype=float)
    return np.diff(np.rint(totals / totals[..., -1:] * _MILLION).astype(np.int64), prepend=0)


def _remembered(export: Export, collection: Collection) -> Export:
    """So that an import can tell the cells that were corrected, however much later."""
    for source in collection.sources:
        rows = [row for row in range(len(collection)) if collection.source_of(row) is source]
        with contextlib.suppress(VoiceSearchError):  # a read-only store can still be exported
            source.remember(export._replace(names=[export.names[row] for row in rows], levels=export.levels[rows]))
    return export


def _table(collection: Collection, headings: Sequence[str], numbers: np.ndarray) -> bytes:
    cells = np.where(np.isnan(numbers), None, numbers).tolist()  # type: ignore[call-overload]
    return _sheet(collection, ["name", *headings], enumerate(cells))


def _sheet(collection: Collection, headings: list[str], rows: Iterable[tuple[int, _Row]]) -> bytes:
    """Two folders may each have a file of one name, so with several a last column tells which."""
    if len(collection.sources) == 1:
        return write_sheet([headings, *([collection.names[row], *cells] for row, cells in rows)])
    named = ([collection.names[row], *cells, collection.source_of(row).key] for row, cells in rows)
    return write_sheet([[*headings, FOLDER_COLUMN], *named])


def _level_headings(axes: Sequence[str]) -> list[str]:
    return [f"{axis}={level}" for axis in axes for level in range(1, 6)]


def _vote_rows(judgements: Judgements, axes: list[str], whole: list[str]) -> Iterator[_Row]:
    panels = [
        judgements.votes.get(axis, {}) | ({OWN_RATER: [judgements.own[axis]]} if axis in judgements.own else {})
        for axis in axes
    ]
    for rater in dict.fromkeys(rater for panel in panels for rater in panel):
        if rater == DISTRIBUTION:
            weights = (judgements.votes.get(axis, {}).get(rater, _BLANKS) for axis in whole)
            yield [None, *[None] * len(axes), *chain.from_iterable(weights)]
        else:
            for trial in zip_longest(*(panel.get(rater, ()) for panel in panels)):
                yield [rater, *trial, *_BLANKS * len(whole)]
