"""Telling a library that has moved from a copy of one whose drive is unplugged.

The file system's number for a file, and the time at which it made that entry, survive a move and no copy.
"""

import contextlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from voice_search.library.indexing.scan import File, is_present
from voice_search.store import sources

_LANDMARKS = 16


def landmarks_of(folder: Path, files: Sequence[File]) -> dict[str, str]:
    return _marks(folder, (file.path for file in files[:: len(files) // _LANDMARKS + 1]))


def earlier_place(key: str) -> str | None:
    """The key of a folder that is gone, and whose very files are now at this one."""
    for other, landmarks in sources.landmarks().items():
        same = _marks(Path(key), landmarks).items() & landmarks.items() if other != key else set()
        if 2 * len(same) >= len(landmarks) and not is_present(Path(other)):
            return other
    return None


def unreachable_folders() -> list[str]:
    return [key for key in sources.folder_keys() if not is_present(Path(key))]


def _marks(folder: Path, paths: Iterable[str]) -> dict[str, str]:
    marks = {}
    for path in paths:
        with contextlib.suppress(OSError):
            status = (folder / path).lstat()
            if status.st_ino and status.st_nlink == 1:
                marks[path] = f"{status.st_ino} {status.st_ctime_ns}"
    return marks
