"""The cells of an .xlsx, .xlsb, .xls or .ods workbook, as the text that a CSV file would hold."""

import io
import zipfile
from pathlib import Path

from voice_search.errors import InputError
from voice_search.native import load_library

MAX_UNPACKED_BYTES = 500_000_000
MAX_CELLS = 20_000_000

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_tabs(data: bytes, path: Path) -> dict[str, list[list[str]]]:
    """The rows of each visible tab, from row 1. A formula gives the value that it had when it was saved."""
    calamine = load_library("python_calamine")
    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise InputError(f"{path} unpacks to more than the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB.")
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            tab.name: workbook.get_sheet_by_name(tab.name, load_merged_cells=False)
            for tab in workbook.sheets_metadata
            if tab.typ == calamine.SheetTypeEnum.WorkSheet and tab.visible == calamine.SheetVisibleEnum.Visible
        }
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise InputError(
            f"Cannot read the workbook {path} ({error}). Save it as .xlsx with no password, or as “CSV UTF-8”."
        ) from error
    if sum((tab.end[0] + 1) * (tab.end[1] + 1) for tab in tabs.values() if tab.end) > MAX_CELLS:
        raise InputError(f"{path} spans more than the limit of {MAX_CELLS:,} cells. Delete any stray cell far out.")
    return {name: [list(map(_text, row)) for row in tab.to_python(skip_empty_area=False)] for name, tab in tabs.items()}


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)
