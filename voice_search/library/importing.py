"""Taking a sheet's votes into the store. A new rater joins those there, and a returning one replaces their own."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from voice_search.engine.distributions import around
from voice_search.lexicon.axes import load_axes
from voice_search.library.collection import Collection
from voice_search.library.export import levels_of
from voice_search.library.ratings import read_votes
from voice_search.library.sources import Folder
from voice_search.library.typed_paths import ItemNames
from voice_search.library.votes import levels_in
from voice_search.store import ratings
from voice_search.store.ratings import EARLIER_PANEL, Export, Judgements, Votes

_FEWEST_EXPORTED_AXES = 8


class SheetImport:
    """A sheet that has been read and checked against a folder's file names, to be saved once they are indexed."""

    def __init__(self, path: Path, scale: tuple[float, float] | None, names: list[str], key: str) -> None:
        self._key = key
        self._sheet = read_votes(path, identify=ItemNames(names, Path(key)).identify, axes=load_axes(), scale=scale)
        self.own_axes, self.ignored_columns = self._sheet.own_axes, self._sheet.ignored_columns
        self._may_be_export = _may_be_export(self._sheet.votes)
        # An export that another store wrote, or an older release, is known by the levels before or after indexing.
        self._exports = [*ratings.exports_of(key), self._levels_now()] if self._may_be_export else []

    def save(self) -> int:
        """Returns the number of items that it rated or tagged."""
        votes = self._sheet.votes
        if self._may_be_export:
            votes = _without_untouched(votes, [*self._exports, self._levels_now()])
        _import_votes(self._key, votes, self._sheet.tags)
        return len(votes.keys() | self._sheet.tags.keys())

    def _levels_now(self) -> Export:
        return levels_of(Collection.of([Folder(self._key)]))


def _import_votes(key: str, votes: dict[str, Votes], tags: dict[str, list[str]]) -> None:
    """In one transaction. Both are by item name."""
    with ratings.changing(key) as judged:
        is_repeat = _repeats_earlier_panel(votes, judged)
        for name, by_axis in votes.items():
            judgements = judged.setdefault(name, Judgements())
            for axis, by_rater in by_axis.items():
                before = judgements.votes.get(axis, {})
                after = {
                    rater: levels for rater, levels in before.items() if not (is_repeat and rater == EARLIER_PANEL)
                }
                judgements.votes[axis] = after = after | by_rater
                # A single level that is new in the sheet is this user's later word.
                if len(levels_in(after)) == 1 and after != before:
                    judgements.own.pop(axis, None)
        for name, its_tags in tags.items():
            judged.setdefault(name, Judgements()).tags = its_tags


def _may_be_export(votes: dict[str, Votes]) -> bool:
    """An export has one level a cell, and names no rater."""
    cells = [by_rater for by_axis in votes.values() for by_rater in by_axis.values()]
    return bool(cells) and all(len(by_rater) == 1 and len(by_rater.get("", ())) == 1 for by_rater in cells)


def _without_untouched(votes: dict[str, Votes], exports: Iterable[Export]) -> dict[str, Votes]:
    """If the sheet came from one of these exports, only the cells that somebody has changed."""
    cells = {(name, axis): raters[""][0] for name, by_axis in votes.items() for axis, raters in by_axis.items()}
    untouched = max((_untouched(cells, export) for export in exports), key=len, default=set())
    changed = {
        name: {axis: by_rater for axis, by_rater in by_axis.items() if (name, axis) not in untouched}
        for name, by_axis in votes.items()
    }
    return {name: by_axis for name, by_axis in changed.items() if by_axis}


def _untouched(cells: dict[tuple[str, str], float], export: Export) -> set[tuple[str, str]]:
    rows = dict(zip(export.names, export.levels.tolist(), strict=True))
    columns = {axis: at for at, axis in enumerate(export.axes)}
    same = {
        (name, axis)
        for (name, axis), level in cells.items()
        if name in rows and axis in columns and math.isclose(rows[name][columns[axis]], level, abs_tol=1e-4)
    }
    # People type round levels. If most of the others are the export's to the last digit, that is no chance.
    computed = {cell for cell, level in cells.items() if abs(level * 2 - round(level * 2)) > 1e-6}
    if computed:
        is_its_sheet = 2 * len(computed & same) > len(computed)
    else:
        is_its_sheet = len(same) == len(cells) and len({axis for _, axis in cells}) >= _FEWEST_EXPORTED_AXES
    return same if is_its_sheet else set()


def _repeats_earlier_panel(votes: dict[str, Votes], judged: dict[str, Judgements]) -> bool:
    """Whether the sheet holds all the votes of the panel whose raters' names were not kept, who would count twice."""
    pairs = [
        (earlier, levels_in(by_rater))
        for name in votes.keys() & judged.keys()
        for axis, by_rater in votes[name].items()
        if (earlier := judged[name].votes.get(axis, {}).get(EARLIER_PANEL))
    ]
    return all(np.all(around(old, 0).sum(axis=0) <= around(new, 0).sum(axis=0) + 1e-6) for old, new in pairs)
