"""Ratings sheets: one row an item, or one row for each rater and item."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import add
from pathlib import Path

import numpy as np

from voice_search.engine.distributions import HIGHEST, LOWEST, around
from voice_search.errors import InputError
from voice_search.formats.sheets import Row, Sheet, plain, read_number, read_sheet
from voice_search.lexicon.axes import Axis
from voice_search.library.ratings.columns import AxisColumn, axis_columns, columns_of, is_blank, rater_column
from voice_search.library.ratings.scales import Scale
from voice_search.library.ratings.votes import distributions_of
from voice_search.store.ratings import DISTRIBUTION
from voice_search.text import fold

# The column that names the items. In a sheet with both, `name` is the rater's or a title.
NAME_COLUMNS = ("file", "filename", "file name", "file_name", "ファイル", "ファイル名", "path", "名前", "name")
# An export of several folders names each row's in this column.
FOLDER_COLUMN = "indexed folder"


@dataclass(frozen=True)
class SheetVotes:
    # By item, axis and rater, levels on 1 to 5, one for each trial. The rater is "" if the sheet names none.
    votes: dict[str, dict[str, dict[str, list[float]]]]
    tags: dict[str, list[str]]  # by item
    own_axes: list[str]  # columns that name no known axis, taken as new ones
    ignored_columns: list[str]
    names_raters: bool


def read_ratings(
    path: Path,
    axes: Mapping[str, Axis],
    key_columns: Sequence[str] = NAME_COLUMNS,
    identify: Callable[[str], str] = str,
) -> dict[str, dict[str, np.ndarray]]:
    """A sheet's distributions, by item and then by axis."""
    votes = read_votes(path, key_columns, identify, axes=axes).votes
    return {name: distributions_of(its_votes) for name, its_votes in votes.items()}


def read_votes(
    path: Path,
    key_columns: Sequence[str] = NAME_COLUMNS,
    identify: Callable[[str], str] = str,
    *,
    axes: Mapping[str, Axis],
    scale: tuple[float, float] | None = None,
    folder: str = "",
) -> SheetVotes:
    """Read a whole sheet, or name its first bad row. `identify` turns a key into an item's name.

    `scale` gives the ends of the columns whose headings state none. Rows of another `folder` are passed over.
    """
    sheet = _rows_of(folder, read_sheet(path, key_columns))
    columns = axis_columns(sheet, axes, _checked(scale or (LOWEST, HIGHEST)))
    rater_at, lists, descriptions = rater_column(sheet), columns_of(sheet, "tag_list"), columns_of(sheet, "description")
    used = {*(column.at for column in columns), rater_at, *lists, *descriptions}
    ignored = [name for at, name in enumerate(sheet.columns) if name not in ("", FOLDER_COLUMN) and at not in used]
    own_axes = list(dict.fromkeys(column.axis for column in columns if column.is_new))
    read = SheetVotes({}, {}, own_axes, ignored, rater_at is not None)
    single = [column for column in columns if not column.counts]
    counting = [(column, around(column.level(column.counts) or 0, 0).tolist()) for column in columns if column.counts]
    for row in sheet.rows:
        levels, weights, tags = (
            _levels(sheet, row, single),
            _weights(sheet, row, counting),
            _tags(row, lists, descriptions),
        )
        if not (levels or weights or tags):
            continue
        try:
            item = identify(row.key)
        except InputError as error:
            raise sheet.error(row.line, str(error)) from error
        rater = "" if rater_at is None else fold(plain(row.cells[rater_at]))
        for axis, level in levels.items():
            read.votes.setdefault(item, {}).setdefault(axis, {}).setdefault(rater, []).append(level)
        for axis, added in weights.items():
            by_rater = read.votes.setdefault(item, {}).setdefault(axis, {})
            by_rater[DISTRIBUTION] = list(map(add, by_rater.get(DISTRIBUTION, [0.0] * 5), added))
        if tags:
            read.tags.setdefault(item, []).extend(tags)
    if not read.votes and not read.tags:
        raise InputError(
            f"{path} holds no ratings. Give levels from 1 to 5 under headings such as “bright” or “明るい”, "
            "another scale with --scale, or words under “tags”."
        )
    read.tags.update({item: list(dict.fromkeys(tags)) for item, tags in read.tags.items()})
    return read


def _rows_of(folder: str, sheet: Sheet) -> Sheet:
    if not folder or FOLDER_COLUMN not in sheet.columns:
        return sheet
    at = sheet.columns.index(FOLDER_COLUMN)
    if not (rows := [row for row in sheet.rows if row.cells[at] == folder]):
        raise InputError(f"No row of {sheet.path} has {folder} under “{FOLDER_COLUMN}”. Correct that column.")
    return replace(sheet, rows=rows)


def _checked(scale: tuple[float, float]) -> Scale:
    if not -np.inf < scale[0] < scale[1] < np.inf:
        raise InputError(f"A scale runs from a lower number to a higher one, not from {scale[0]} to {scale[1]}.")
    return Scale(*scale)


def _levels(sheet: Sheet, row: Row, columns: list[AxisColumn]) -> dict[str, float]:
    levels = {}
    for column in columns:
        cell = row.cells[column.at]
        if (level := column.level(cell)) is not None:
            levels[column.axis] = level
        elif not is_blank(cell):
            remedy = "put # before the heading if it is not an axis" if column.is_new else "leave it blank"
            raise sheet.error(
                row.line,
                f"{row.key} has “{cell[:40]}” under “{sheet.columns[column.at]}”. Give a level from "
                f"{column.scale.low:g} to {column.scale.high:g}, or {remedy}. "
                f"For another scale, head the column as in “{column.axis} (1-7)”, or use --scale.",
            )
    return levels


def _weights(sheet: Sheet, row: Row, columns: list[tuple[AxisColumn, list[float]]]) -> dict[str, list[float]]:
    """By axis, the weights of the five levels. Each column comes with what one rater in it adds to them."""
    weights: dict[str, list[float]] = {}
    for column, one in columns:
        if is_blank(cell := row.cells[column.at]):
            continue
        number = read_number(cell.rstrip("%％"))
        if number is None or not 0 <= number < 1e9:
            problem = f"{row.key} has “{cell[:40]}” under “{sheet.columns[column.at]}”."
            raise sheet.error(row.line, f"{problem} Give the share or the number of raters, or leave it blank.")
        number /= 100 if cell.endswith(("%", "％")) else 1
        so_far = weights.get(column.axis, [0.0] * 5)
        weights[column.axis] = [weight + number * part for weight, part in zip(so_far, one, strict=True)]
    return {axis: five for axis, five in weights.items() if any(five)}


def _tags(row: Row, lists: list[int], descriptions: list[int]) -> list[str]:
    texts = [tag for at in lists for tag in re.split("[,;|\n、，；]", row.cells[at])]
    texts += [row.cells[at] for at in descriptions]
    return [" ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split()) for text in texts if not is_blank(text)]
