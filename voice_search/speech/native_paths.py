"""Paths for native libraries that cannot open C:\\Users\\山田 on Windows."""

import contextlib
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

_ONE_AT_A_TIME = threading.Lock()
_LONGEST_PATH = 32_768


@contextlib.contextmanager
def native_path(folder: Path) -> Iterator[Path]:
    """On Windows an ASCII name of the folder: its own, its short one or, on a drive without those, ".".

    Only in that last case is the folder the working directory meanwhile.
    """
    if sys.platform != "win32" or str(folder).isascii():
        yield folder
    elif (short := _short_name(folder)) and short.isascii():
        yield Path(short)
    else:
        with _ONE_AT_A_TIME, contextlib.chdir(folder):
            yield Path()


def _short_name(folder: Path) -> str:
    import ctypes

    name = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), name, len(name))
    return name.value
