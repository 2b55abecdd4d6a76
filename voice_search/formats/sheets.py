"""Users' spreadsheets, read however they were saved and written so that Excel opens them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from voice_search.errors import InputError
from voice_search.formats.text_files import as_text, read_bytes
from voice_search.formats.workbooks import is_workbook, read_tabs

# The header is looked for this far down, below titles and notes.
MAX_TITLE_ROWS = 50

_DELIMITERS = ",\t;"
_FORMULA_STARTS = tuple("=+-@＝＋－＠")

_Record = tuple[int, list[str] | None]


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    key: str  # the cell of the key column, never blank
    cells: list[str]  # one for each of the sheet's columns


@dataclass(frozen=True)
class Sheet:
    path: Path
    columns: list[str]  # the headings as `plain` spells them, without the key column's
    rows: list[Row]

    def error(self, line: int, problem: str) -> InputError:
        return _error(self.path, line, problem)


@dataclass(frozen=True)
class _Table:
    source: str  # the delimiter of a text, or the name of a workbook's tab
    header_line: int
    header: list[str]
    records: Iterator[_Record]  # those below the header

    @property
    def is_title(self) -> bool:
        """A lone "Name" or "File" above a wider header is a title."""
        return sum(map(bool, self.header)) < 2


def plain(cell: str) -> str:
    """A heading or a number, whatever its width, letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def read_number(cell: str) -> float | None:
    """The value of "3", "３", "3.5" or "3,5", or None. Numbers here are levels, so none has thousands."""
    text = plain(cell).removeprefix("'").replace(",", ".").replace("−", "-")
    return float(text) if re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?", text) else None


def read_sheet(path: Path, key_columns: Sequence[str]) -> Sheet:
    """Read a table whose header is the first row to hold one of `key_columns`; earlier ones are preferred.

    It is a workbook's tab, or text whose cells are split at commas, tabs or semicolons. Title rows, blank rows
    and repeats of the header are passed over.
    """
    data = read_bytes(path)
    keys = [plain(key) for key in key_columns]
    table = _table_in_workbook(data, keys, path) if is_workbook(data) else _table_in_text(as_text(data, path), keys)
    if table is None:
        wanted = " or ".join(f"“{key}”" for key in dict.fromkeys([key_columns[-1], key_columns[0]]))
        raise InputError(f"{path} has no column headed {wanted}. Add a row of headings above the data.")
    header_line, header = table.header_line, table.header
    key_name = next(key for key in keys if key in header)
    if header.count(key_name) > 1:
        raise _error(path, header_line, f"two columns are headed “{key_name}”. Keep one.")
    key_at = header.index(key_name)

    rows = []
    for line, cells in table.records:
        if cells is None:
            raise _error(path, line, 'a quotation mark (") is unpaired, or a cell is far too long.')
        cells = [_unguard(cell) for cell in cells]
        if not any(cells):
            continue
        if any(cells[len(header) :]):
            raise _error(path, line, f"more cells than headings. Quote any cell that holds {table.source!r}.")
        cells = (cells + [""] * (len(header) - len(cells)))[: len(header)]
        if plain(cells[key_at]) == key_name and [plain(cell) for cell in cells] == header:
            continue
        if not (key := cells.pop(key_at)):
            raise _error(path, line, f"the “{key_name}” cell is blank. Fill it in or delete the row.")
        rows.append(Row(line, key, cells))
    return Sheet(path, header[:key_at] + header[key_at + 1 :], rows)


def write_sheet(rows: Iterable[Sequence[str | float | None]]) -> bytes:
    """CSV in UTF-8 with a BOM, which Excel needs. None is a blank cell, and text is never a formula."""
    return "".join(",".join(map(_written, row)) + "\r\n" for row in rows).encode("utf-8-sig", "replace")


def _table_in_text(text: str, keys: list[str]) -> _Table | None:
    tables = (_find_table(_records(text, delimiter), keys, delimiter) for delimiter in _DELIMITERS)
    return min(filter(None, tables), key=lambda table: (table.is_title, table.header_line), default=None)


def _table_in_workbook(data: bytes, keys: list[str], path: Path) -> _Table | None:
    """The tab with the most preferred key column. A list of raters under `name` yields to one of files."""
    found = (_find_table(enumerate(rows, 1), keys, tab) for tab, rows in read_tabs(data, path).items())
    tables = [table for table in found if table]
    ranks = [(table.is_title, min(keys.index(key) for key in table.header if key in keys)) for table in tables]
    best = [table for table, rank in zip(tables, ranks, strict=True) if rank == min(ranks)]
    if len(best) > 1:
        tabs = " and ".join(f"“{table.source}”" for table in best[:3])
        raise InputError(f"{path} has such a table on each of the tabs {tabs}. Put all on one tab, or hide the others.")
    return best[0] if best else None


def _find_table(records: Iterator[_Record], keys: list[str], source: str) -> _Table | None:
    filled = ((line, cells) for line, cells in records if cells is None or any(cells))
    top = list(islice(filled, MAX_TITLE_ROWS + 1))
    tables = [
        _Table(source, line, header, chain(top[at + 1 :], filled))
        for at, (line, cells) in enumerate(top)
        if not set(keys).isdisjoint(header := [plain(cell) for cell in cells or ()])
    ]
    return min(tables, key=lambda table: table.is_title, default=None)


def _records(text: str, delimiter: str) -> Iterator[_Record]:
    """Yield (first line, cells), with None for the cells of a record that cannot be split."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            yield line, next(reader)
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _needs_guard(text: str) -> bool:
    """Whether Excel would run this text, or reading would trim it, without an apostrophe in front."""
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA_STARTS) or bare != bare.strip()


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell.strip()


def _written(cell: str | float | None) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.15g}"
    text = "'" + cell if _needs_guard(cell) else cell
    # The csv module would leave tabs and semicolons bare, where some editions of Excel start a new cell.
    return '"' + text.replace('"', '""') + '"' if re.search('[",;\t\r\n]', text) else text


def _error(path: Path, line: int, problem: str) -> InputError:
    return InputError(f"{path}, line {line}: {problem}")
