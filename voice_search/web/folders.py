"""Choosing a folder on the page, and indexing it in the background."""

import logging
import os
import re
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.indexer import index_folder
from voice_search.library.registry import collection_id

_log = logging.getLogger(__name__)
_MOST_LISTED = 500
_PROGRESS_SECONDS = 0.1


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


class _CancelledError(Exception):
    pass


class Indexing:
    """It goes on if its tab closes. `send` is called in its thread."""

    def __init__(self, folder: Path, send: Callable[[dict[str, Any]], None]) -> None:
        self._folder, self._send = folder, send
        self._told_at = 0.0
        self.is_running, self.is_cancelled = True, False
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        self._tell("running", done=0, total=0)
        try:
            summary = index_folder(self._folder, on_progress=self._progress)
            skipped = list(summary.skipped.values())
            first = next((collection_id(str(summary.folder), kind) for kind in summary.counts), None)
            self._tell("done", collection=first, counts=summary.counts, skipped=len(skipped), why=skipped[:20])
        except _CancelledError:
            self._tell("cancelled")
        except Exception as error:
            if not isinstance(error, VoiceSearchError):
                _log.exception("Indexing failed.")
            self._tell("failed", text=str(error))

    def _progress(self, done: int, total: int) -> None:
        if self.is_cancelled:
            raise _CancelledError
        if time.monotonic() - self._told_at >= _PROGRESS_SECONDS:
            self._told_at = time.monotonic()
            self._tell("running", done=done, total=total)

    def _tell(self, state: str, **details: Any) -> None:
        self.is_running = state == "running"
        self._send({"type": "indexing", "state": state, "folder": str(self._folder), **details})
