"""Paths for native libraries that cannot open C:\\Users\\山田 on Windows."""

import contextlib
import threading
from collections.abc import Iterator
from pathlib import Path

_ONE_AT_A_TIME = threading.Lock()


@contextlib.contextmanager
def ascii_path(folder: Path) -> Iterator[Path]:
    """The folder or, if its name is not ASCII, "." with the folder as the working directory meanwhile."""
    if str(folder).isascii():
        yield folder
    else:
        with _ONE_AT_A_TIME, contextlib.chdir(folder):
            yield Path()
