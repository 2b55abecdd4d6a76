"""Choosing a folder by pasting its path, or by walking to it."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from voice_search.errors import InputError

_MOST_LISTED = 500


def folder_from(typed: str) -> Path:
    """A path as it is pasted: in the quotes of "Copy as path", escaped by a terminal, or as a file URL."""
    bare = typed.strip().strip("\u202a\u202c").strip("\"'“”‘’")
    if bare.startswith("file://"):
        bare = url2pathname(urlsplit(bare).path)
    for spelling in (typed, bare, re.sub(r"\\(.)", r"\1", bare)):
        # os.path, because Path raises for an unknown ~user and for a name that is too long.
        folder = Path(os.path.expanduser(spelling))  # noqa: PTH111
        if folder.is_absolute() and os.path.isdir(folder):  # noqa: PTH112
            return folder
    raise InputError(f"There is no folder at “{bare}”. Give its full path.")


def subfolders(typed: str) -> dict[str, Any]:
    """Names of folders only: the page learns nothing of files that are not indexed."""
    folder = folder_from(typed or "~")
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in entries if not entry.name.startswith(".") and _is_folder(entry)]
    except OSError as error:
        raise InputError(f"Cannot open the folder {folder}: {error.strerror}.") from error
    below = [{"name": name, "path": str(folder / name)} for name in sorted(names, key=str.casefold)[:_MOST_LISTED]]
    return {"path": str(folder), "parent": None if folder.parent == folder else str(folder.parent), "folders": below}


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return os.path.isdir(entry)  # noqa: PTH112 (the entry's own test raises for a link that loops)
