"""Users' text files, in whichever encoding they were saved."""

from pathlib import Path

from voice_search.errors import InputError
from voice_search.formats.workbooks import is_workbook

MAX_BYTES = 100_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp", "cp1252"]
# Nearly any bytes are valid Windows-1252, so it must read this much more cleanly than a Japanese encoding.
_HANDICAPS = {"utf_8": -100.0, "cp1252": 0.1}


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The text of a UTF-8, UTF-16, CP932, EUC-JP or Windows-1252 file, with no BOM and "\\n" ending its lines."""
    return as_text(read_bytes(path, max_bytes), path)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB.")
    return data


def as_text(data: bytes, path: Path) -> str:
    if is_workbook(data):
        raise InputError(f"{path} is a workbook or an archive, not text. Save it as “CSV UTF-8”.")
    if (text := decode(data)) is None or "\0" in text:
        raise InputError(f"{path} is not text in UTF-8, UTF-16, Shift_JIS, EUC-JP or Windows-1252. Save it as UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Lists of file names and mimetic words are not prose, so no text is refused for looking messy.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False, language_threshold=2)
    match = min(matches, key=lambda match: match.chaos + _HANDICAPS.get(match.encoding, 0), default=None)
    return None if match is None else str(match)
