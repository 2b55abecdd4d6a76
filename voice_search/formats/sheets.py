"""Users' text files and spreadsheets, read however they were saved and written so that Excel opens them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from voice_search.errors import InputError

MAX_BYTES = 100_000_000
# The header is looked for this far down, below titles and notes.
MAX_TITLE_ROWS = 50

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
_DELIMITERS = ",\t;"
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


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


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The text of a UTF-8, UTF-16, CP932 or EUC-JP file, with no BOM and with "\\n" ending its lines."""
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB.")
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise InputError(f"{path} is a workbook or an archive, not text. Save it as “CSV UTF-8”.")
    # Lists of file names and mimetic words are not prose, so no text is refused for looking messy.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{path} is not text in UTF-8, UTF-16, Shift_JIS or EUC-JP. Save it as UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def plain(cell: str) -> str:
    """A heading or a number, whatever its width, letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def read_number(cell: str) -> float | None:
    """The value of "3", "３", "3.5" or "3,5", or None. Numbers here are levels, so none has thousands."""
    text = plain(cell).removeprefix("'").replace(",", ".")
    return float(text) if re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?", text) else None


def read_sheet(path: Path, key_columns: Sequence[str]) -> Sheet:
    """Read a table whose header is the first row to hold one of `key_columns`; earlier ones are preferred.

    Cells are split at commas, tabs or semicolons. Title rows, blank rows and repeats of the header
    are passed over.
    """
    text = read_text(path)
    keys = [plain(key) for key in key_columns]
    found = _find_header(text, keys)
    if found is None:
        wanted = " or ".join(f"“{key}”" for key in dict.fromkeys([key_columns[-1], key_columns[0]]))
        raise InputError(f"{path} has no column headed {wanted}. Add a row of headings above the data.")
    header_line, delimiter, header = found
    key_name = next(key for key in keys if key in header)
    if header.count(key_name) > 1:
        raise _error(path, header_line, f"two columns are headed “{key_name}”. Keep one.")
    key_at = header.index(key_name)

    rows = []
    for line, cells in _records(text, delimiter):
        if line <= header_line:
            continue
        if cells is None:
            raise _error(path, line, 'a quotation mark (") is unpaired, or a cell is far too long.')
        cells = [_unguard(cell) for cell in cells]
        if not any(cells):
            continue
        if any(cells[len(header) :]):
            raise _error(path, line, f"more cells than headings. Quote any cell that holds {delimiter!r}.")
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


def _find_header(text: str, keys: list[str]) -> tuple[int, str, list[str]] | None:
    candidates = []
    for delimiter in _DELIMITERS:
        records = ((line, cells) for line, cells in _records(text, delimiter) if cells and any(cells))
        for line, cells in islice(records, MAX_TITLE_ROWS + 1):
            header = [plain(cell) for cell in cells]
            if any(key in header for key in keys):
                candidates.append((line, delimiter, header))
    # A lone "Name" or "File" above a wider header is a title.
    return min(candidates, key=lambda found: (sum(map(bool, found[2])) < 2, found[0]), default=None)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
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
        return "" if cell is None else f"{cell:g}"
    text = "'" + cell if _needs_guard(cell) else cell
    # The csv module would leave tabs and semicolons bare, where some editions of Excel start a new cell.
    return '"' + text.replace('"', '""') + '"' if re.search('[",;\t\r\n]', text) else text


def _error(path: Path, line: int, problem: str) -> InputError:
    return InputError(f"{path}, line {line}: {problem}")
