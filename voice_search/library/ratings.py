"""Ratings sheets: one row an item, or one row for each rater and item."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.formats.sheets import Sheet, plain, read_number, read_sheet
from voice_search.lexicon.axes import load_axes, names_of
from voice_search.lexicon.own_words import own_words_path
from voice_search.library.votes import Ratings, Votes, add_vote, pack, to_ratings
from voice_search.text import fold

# The column that names the items. In a sheet with both, `name` is the rater's or a title.
NAME_COLUMNS = (
    "file",
    "filename",
    "file name",
    "file_name",
    "ファイル",
    "ファイル名",
    "path",
    "名前",
    "name",
)
MAX_AXES = 200

_NOT_RATED = {"", "-", "ー", "−", "—", "na", "n/a", "#n/a"}
# Columns that often hold small numbers and are never an impression.
_BOOKKEEPING = re.compile(
    r"""\#.* | unnamed.* | .*[ _]id | .*(者|番号|者id)[ 0-9]* | (
        rater|participant|subject|judge|annotator|listener|respondent|user|person|reviewer|evaluator|name|
        id|no|number|index|row|trial|session|block|order|group|take|version|note|comment|memo|remark|
        date|time|timestamp|age|sex|gender|second|duration|length|channel|count|n|
        名前|氏名|回答|試行|順序|備考|メモ|コメント|日付|日時|年齢|性別|秒|秒数|長さ|人数
    )s? [ _.]{0,3} (id|no|number)? [ .\#0-9]{0,9}""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class SheetVotes:
    votes: dict[str, Votes]  # by item
    own_axes: list[str]  # columns that name no known axis, taken as new ones
    ignored_columns: list[str]


@dataclass(frozen=True)
class _Column:
    at: int
    axis: str
    is_reversed: bool = False  # headed by the axis's low end, such as "dark"
    is_new: bool = False


def read_ratings(path: Path, key_columns: Sequence[str] = NAME_COLUMNS) -> Ratings:
    """A sheet's distributions, by the text of the key column and then by axis."""
    return to_ratings((name, *pack(votes)) for name, votes in read_votes(path, key_columns).votes.items())


def read_votes(
    path: Path, key_columns: Sequence[str] = NAME_COLUMNS, identify: Callable[[str], str] = str
) -> SheetVotes:
    """Count a whole sheet's votes, or name its first bad row. `identify` turns a key into an item's name."""
    sheet = read_sheet(path, key_columns)
    columns = _axis_columns(sheet)
    votes: dict[str, Votes] = {}
    for row in sheet.rows:
        levels = {}
        for column in columns:
            cell = row.cells[column.at]
            if (level := _level(cell)) is not None:
                levels[column.axis] = LOWEST + HIGHEST - level if column.is_reversed else level
            elif not _is_blank(cell):
                remedy = "or put # before the heading if it is not an axis" if column.is_new else "or leave it blank"
                where = f"{row.key} has “{cell[:40]}” under “{sheet.columns[column.at]}”"
                raise sheet.error(row.line, f"{where}. Give a level from 1 to 5, {remedy}.")
        if not levels:
            continue
        try:
            item_votes = votes.setdefault(identify(row.key), {})
        except InputError as error:
            raise sheet.error(row.line, str(error)) from error
        for axis, level in levels.items():
            add_vote(item_votes, axis, level)
    if not votes:
        raise InputError(
            f"{path} holds no ratings. Give levels from 1 to 5 under headings such as “bright” or “明るい”."
        )
    used = {column.at for column in columns}
    return SheetVotes(
        votes,
        own_axes=[column.axis for column in columns if column.is_new],
        ignored_columns=[heading for at, heading in enumerate(sheet.columns) if heading and at not in used],
    )


@lru_cache(maxsize=1024)
def _level(cell: str) -> float | None:
    number = read_number(cell)
    return number if number is not None and LOWEST <= number <= HIGHEST else None


def _is_blank(cell: str) -> bool:
    return not cell or plain(cell) in _NOT_RATED


def _axis_columns(sheet: Sheet) -> list[_Column]:
    axes = load_axes()
    names = names_of(axes)
    low_ends = {fold(word): axis.name for axis in axes.values() for word in axis.less}
    columns: dict[str, _Column] = {}
    for at, heading in enumerate(sheet.columns):
        # "bright (1-5)" is `bright`.
        bare = re.sub(r" ?[(\[][^()\[\]]*[)\]]$", "", heading)
        if axis := names.get(fold(heading)) or names.get(fold(bare)):
            column = _Column(at, axis)
        elif axis := low_ends.get(fold(bare)):
            column = _Column(at, axis, is_reversed=True)
        elif bare and not _BOOKKEEPING.fullmatch(bare) and _holds_levels(sheet, at):
            if meant := _misspelt(fold(bare), [*names, *low_ends]):
                raise InputError(
                    f"{sheet.path}: is the column “{heading}” meant to be “{meant}”? Correct it, or declare "
                    f"it under `axes` in {own_words_path()} if it is an axis of your own."
                )
            column = _Column(at, bare, is_new=True)
        else:
            continue
        if other := columns.get(column.axis):
            raise InputError(
                f"{sheet.path}: the columns “{sheet.columns[other.at]}” and “{heading}” both rate "
                f"{column.axis}. Keep one, or put # before the other's heading."
            )
        columns[column.axis] = column
        if len(columns) > MAX_AXES:
            raise InputError(f"{sheet.path} rates more than the limit of {MAX_AXES} axes.")
    return list(columns.values())


def _holds_levels(sheet: Sheet, at: int) -> bool:
    """At least half must be levels, so that one slip is reported and does not hide the whole column."""
    cells = [row.cells[at] for row in sheet.rows if not _is_blank(row.cells[at])]
    return 2 * sum(_level(cell) is not None for cell in cells) >= len(cells) > 0


def _misspelt(heading: str, names: list[str]) -> str | None:
    """The name that is a slip away. "tight" is not "light", and 激しい is not 楽しい."""
    from rapidfuzz.distance import OSA

    for name in names:
        kanji = set(re.findall("[一-鿿]", name))
        slips = 2 if len(name) >= 8 else 1
        if name[0] == heading[0] and kanji <= set(heading) and OSA.distance(name, heading) <= slips:
            return name
    return None
