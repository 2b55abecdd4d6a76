"""Which columns of a ratings sheet hold levels, raters and tags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.formats.sheets import Sheet, plain, read_number
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.axes import Axis, names_of
from voice_search.lexicon.own_words import own_words_path
from voice_search.library.ratings.scales import Scale, read_heading
from voice_search.text import fold

MAX_AXES = 200

_NOT_RATED = {"", "-", "ー", "−", "—", "–", "na", "nan", "n/a", "#n/a"}
_ONE_LEVEL = re.compile(r"(.+?) ?= ?([+−-]?[0-9]{1,9})")
_NUMBERING = r"(?:e?s)?[ _.-]{0,3}(?:id|no|number|name|code|番号|名)?[ _.#0-9]{0,9}"


@dataclass(frozen=True)
class AxisColumn:
    at: int
    axis: str
    scale: Scale
    is_reversed: bool = False  # headed by the axis's low end, such as "dark"
    is_new: bool = False
    # In a column such as "bright=4", a cell is the share or the number of raters who gave that.
    counts: str | None = None

    def level(self, cell: str) -> float | None:
        level = _level(cell, self.scale)
        return LOWEST + HIGHEST - level if level and self.is_reversed else level


def is_blank(cell: str) -> bool:
    return not cell or plain(cell) in _NOT_RATED


def columns_of(sheet: Sheet, role: str) -> list[int]:
    """The columns that sheet_headings.yaml lists under `role`, in its order."""
    names = [read_heading(heading).name for heading in sheet.columns]
    return [at for word in _listed()[role] for at, name in enumerate(names) if re.fullmatch(word + _NUMBERING, name)]


def rater_column(sheet: Sheet) -> int | None:
    for at in columns_of(sheet, "rater"):
        return at
    for at in columns_of(sheet, "rater_or_title"):
        pairs = {(row.key, row.cells[at]) for row in sheet.rows}
        # Titles go one to an item.
        if not 1 < len(pairs) == len(dict(pairs)) == len({cell for _, cell in pairs}):
            return at
    return None


def axis_columns(sheet: Sheet, axes: Mapping[str, Axis], scale: Scale) -> list[AxisColumn]:
    """`scale` serves the columns whose headings state none."""
    names = names_of(dict(axes))
    headings = [_split(text) for text in sheet.columns]
    named = {names.get(fold(read_heading(text).name)) for text, _ in headings}
    # Where "bright" is rated too, "dark" is a scale of its own.
    low_ends = {fold(word): axis.name for axis in axes.values() for word in axis.less if axis.name not in named}
    spellings = [*names, *(fold(word) for axis in axes.values() for word in axis.less)]
    columns: dict[tuple[str, str | None], AxisColumn] = {}
    for at, (text, counts) in enumerate(headings):
        heading = read_heading(text)
        name, its_scale = fold(heading.name), heading.scale or scale
        if axis := names.get(fold(text)) or names.get(name) or low_ends.get(name):
            lowest, highest = map(fold, heading.ends)
            is_reversed = axis == names.get(lowest) or highest in map(fold, axes[axis].less)
            is_reversed |= axis not in (
                names.get(fold(text)),
                names.get(name),
                names.get(highest),
                low_ends.get(lowest),
            )
            column = AxisColumn(at, axis, its_scale, is_reversed, counts=counts)
        elif name and not _bookkeeping().fullmatch(heading.name) and (counts or _holds_levels(sheet, at, its_scale)):
            if meant := _misspelt(name, spellings):
                raise InputError(
                    f"{sheet.path}: is the column “{text}” meant to be “{meant}”? Correct it, or declare "
                    f"it under `axes` in {own_words_path()} if it is an axis of your own."
                )
            column = AxisColumn(at, heading.name, its_scale, is_new=True, counts=counts)
        else:
            continue
        if counts and column.level(counts) is None:
            raise InputError(
                f"{sheet.path}: the column “{sheet.columns[at]}” is for a level outside {its_scale.low:g} to "
                f"{its_scale.high:g}. Give the scale with --scale, or put # before the heading."
            )
        if other := columns.get((column.axis, counts)):
            raise InputError(
                f"{sheet.path}: the columns “{sheet.columns[other.at]}” and “{sheet.columns[at]}” both rate "
                f"{column.axis}. Keep one, or put # before the other's heading."
            )
        columns[column.axis, counts] = column
        if len({axis for axis, _ in columns}) > MAX_AXES:
            raise InputError(f"{sheet.path} rates more than the limit of {MAX_AXES} axes.")
    return list(columns.values())


def _split(heading: str) -> tuple[str, str | None]:
    """The "bright" and the "4" of "bright=4"."""
    match = _ONE_LEVEL.fullmatch(heading[:500])
    return (match[1], match[2]) if match else (heading, None)


@lru_cache(maxsize=1024)
def _level(cell: str, scale: Scale) -> float | None:
    # On a scale this wide, "1,000" could be one or a thousand.
    if max(-scale.low, scale.high) >= 1000 and re.search(r"\d,\d{3}$", plain(cell)):
        return None
    number = read_number(cell.rstrip("%％") if scale == (0, 100) else cell)
    return None if number is None else scale.level(number)


def _holds_levels(sheet: Sheet, at: int, scale: Scale) -> bool:
    """At least half must be levels, so that one slip is reported and does not hide the whole column."""
    cells = [row.cells[at] for row in sheet.rows if not is_blank(row.cells[at])]
    return 2 * sum(_level(cell, scale) is not None for cell in cells) >= len(cells) > 0


def _misspelt(heading: str, names: list[str]) -> str | None:
    """The name that is a slip away. "tight" is not "light", and 激しい is not 楽しい."""
    from rapidfuzz.distance import OSA

    for name in () if heading in names or heading in _listed()["no_slip"] else names:
        kanji = set(re.findall("[一-鿿]", name))
        slips = 2 if len(name) >= 8 else 1
        if name[0] == heading[0] and kanji <= set(heading) and OSA.distance(name, heading) <= slips:
            return name
    return None


@cache
def _listed() -> dict[str, list[str]]:
    """By role, a pattern for each word."""
    roles = read_mapping(Path(__file__).with_name("sheet_headings.yaml"))
    return {role: [re.sub("y$", "(?:y|ies)", word).replace(" ", "[ _-]?") for word in roles[role]] for role in roles}


@cache
def _bookkeeping() -> re.Pattern[str]:
    every = "|".join(word for role, words in _listed().items() if role != "no_slip" for word in words)
    last = "|".join(_listed()["bookkeeping"])
    # Japanese has no spaces, so there a last word may follow anything.
    return re.compile(rf"#.*|unnamed.*|(?:{every}|.*(?:(?<![a-z])|(?![a-z]))(?:{last})){_NUMBERING}")
