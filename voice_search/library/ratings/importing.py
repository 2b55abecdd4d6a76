"""Taking a sheet's votes into the store. A new rater joins those there, and a returning one replaces their own."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np

from voice_search.engine.distributions import around
from voice_search.lexicon.axes import Axis, names_of
from voice_search.library.collection import Collection
from voice_search.library.ratings.export import DIGEST, digests, digests_of, levels_of
from voice_search.library.ratings.sheet import read_votes
from voice_search.library.ratings.typed_paths import ItemNames
from voice_search.library.ratings.votes import OWN_RATER, is_panel, levels_in
from voice_search.library.sources import Folder
from voice_search.store import ratings
from voice_search.store.ratings import DISTRIBUTION, EARLIER_PANEL, Export, Judgements, Votes
from voice_search.text import fold

_FEWEST_EXPORTED_AXES = 8

_Cell = tuple[str, str]  # an item's name and an axis


class SheetImport:
    """A sheet that has been read and checked against a folder's file names, to be saved once they are indexed."""

    def __init__(
        self, path: Path, scale: tuple[float, float] | None, names: list[str], key: str, axes: Mapping[str, Axis]
    ) -> None:
        self._key = key
        # An earlier sheet's axis keeps its name, even if that is a low end such as "dark".
        rated = {axis for each in ratings.read_judgements(key).values() for axis in each.votes}
        kept = {name: Axis.named(name) for name in sorted(rated) if fold(name) not in names_of(dict(axes))}
        self._sheet = read_votes(
            path, identify=ItemNames(names, Path(key)).identify, axes={**axes, **kept}, scale=scale, folder=key
        )
        self.own_axes, self.ignored_columns = self._sheet.own_axes, self._sheet.ignored_columns
        self._as_exported = None if self._sheet.names_raters else _export_like(self._sheet.votes)
        # An export that another store wrote, or an older release, is known by the levels before or after indexing.
        self._exports = [*ratings.exports_of(key), *self._exports_now()] if self._as_exported else []

    def save(self) -> int:
        """Returns the number of items that it rated or tagged."""
        votes = self._sheet.votes
        if self._as_exported:
            find = _untouched_levels if self._as_exported is levels_of else _untouched_distributions
            votes = _without(votes, find(votes, [*self._exports, *self._exports_now()]))
        _import_votes(self._key, votes, self._sheet.tags)
        return len(votes.keys() | self._sheet.tags.keys())

    def _exports_now(self) -> list[Export]:
        return [self._as_exported(Collection.of([Folder(self._key)]))] if self._as_exported else []


def _import_votes(key: str, votes: dict[str, Votes], tags: dict[str, list[str]]) -> None:
    """In one transaction. Both are by item name."""
    with ratings.changing(key) as judged:
        is_repeat = _repeats_earlier_panel(votes, judged)
        for name, by_axis in votes.items():
            judgements = judged.setdefault(name, Judgements())
            for axis, by_rater in by_axis.items():
                own, before = by_rater.get(OWN_RATER), judgements.votes.get(axis, {})
                after = before | {rater: levels for rater, levels in by_rater.items() if rater != OWN_RATER}
                if is_repeat and EARLIER_PANEL not in by_rater:
                    after.pop(EARLIER_PANEL, None)
                judgements.votes |= {axis: after} if after else {}
                if own:
                    judgements.own[axis] = own[-1]
                # A single level that is new in the sheet is this user's later word.
                elif not is_panel(after) and after != before:
                    judgements.own.pop(axis, None)
        for name, its_tags in tags.items():
            judged.setdefault(name, Judgements()).tags = its_tags


def _export_like(votes: dict[str, Votes]) -> Callable[[Collection], Export] | None:
    """What an export of the sheet's form would hold. One has a level in every cell, or a distribution in every one."""
    cells = [by_rater for by_axis in votes.values() for by_rater in by_axis.values()]
    if cells and all(by_rater.keys() == {DISTRIBUTION} for by_rater in cells):
        return digests_of
    return levels_of if cells and all(len(by_rater) == len(by_rater.get("", ())) == 1 for by_rater in cells) else None


def _without(votes: dict[str, Votes], untouched: set[_Cell]) -> dict[str, Votes]:
    changed = {
        name: {axis: by_rater for axis, by_rater in by_axis.items() if (name, axis) not in untouched}
        for name, by_axis in votes.items()
    }
    return {name: by_axis for name, by_axis in changed.items() if by_axis}


def _untouched_distributions(votes: dict[str, Votes], exports: Iterable[Export]) -> set[_Cell]:
    """Five shares do not equal an export's by chance."""
    cells = [(name, axis) for name, by_axis in votes.items() for axis in by_axis]
    weights = np.array([votes[name][axis][DISTRIBUTION] for name, axis in cells])
    # Counts of raters say more than the same shares do, and no export has them.
    given = np.where(np.isclose(weights.sum(axis=1), 1), digests(weights), np.nan)
    by_cell = dict(zip(cells, given.tolist(), strict=True))
    return {cell for export in exports for cell in _same(by_cell, export, DIGEST)}


def _untouched_levels(votes: dict[str, Votes], exports: Iterable[Export]) -> set[_Cell]:
    """If the sheet came from one of these exports, the cells that nobody has changed."""
    cells = {(name, axis): raters[""][0] for name, by_axis in votes.items() for axis, raters in by_axis.items()}
    return max((_untouched(cells, export) for export in exports), key=len, default=set())


def _same(cells: dict[_Cell, float], export: Export, mark: str = "") -> Iterator[_Cell]:
    rows = dict(zip(export.names, export.levels.tolist(), strict=True))
    columns = {axis.removeprefix(mark): at for at, axis in enumerate(export.axes) if axis.startswith(mark)}
    for (name, axis), value in cells.items():
        if name in rows and axis in columns and math.isclose(rows[name][columns[axis]], value, abs_tol=1e-4):
            yield name, axis


def _untouched(cells: dict[_Cell, float], export: Export) -> set[_Cell]:
    same = set(_same(cells, export))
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
