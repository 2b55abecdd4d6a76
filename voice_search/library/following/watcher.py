"""Keeps indexed folders up to date for as long as a program runs, and says when anything has changed."""

import logging
import os
import threading
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.following.folder import FollowedFolder, Stage, Status
from voice_search.library.sources import Folder
from voice_search.store import following, lookup, sources

_log = logging.getLogger(__name__)

# How often the store is asked what other commands have done to it, and how often at most a change is told.
_POLL_SECONDS, _PAUSE_SECONDS = 1.0, 0.15
_SAMPLED_FILES = 32


class FolderState(NamedTuple):
    key: str
    status: Status
    counts: dict[str, int]


class Watcher:
    """It follows every indexed folder, or `only` those with these keys, for as long as it is entered.

    `on_tick` is called in its thread: every second, and soon after any change.
    """

    def __init__(self, on_tick: Callable[[], None] = lambda: None, only: Collection[str] | None = None) -> None:
        self._on_tick, self._only = on_tick, only
        self._followed: dict[str, FollowedFolder] = {}
        self._counts: dict[str, tuple[str, dict[str, int]]] = {}
        # Changes whenever any source's items or ratings do.
        self.revisions: dict[str, tuple[str, bool]] = {}
        self._lock = threading.RLock()
        self._is_stirred, self._is_closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> "Watcher":
        self.look()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closed.set()
        self.stir()
        self._thread.join()
        for followed in self._followed.values():
            followed.close()

    def stir(self) -> None:
        """Bring the next tick forward."""
        self._is_stirred.set()

    @property
    def statuses(self) -> dict[str, Status]:
        return {key: followed.status for key, followed in sorted(self._followed.copy().items())}

    def folders(self) -> list[FolderState]:
        return [FolderState(key, status, self._counts_of(key)) for key, status in self.statuses.items()]

    def look(self) -> None:
        """Take in the folders that other commands have indexed or forgotten."""
        with self._lock:
            try:
                self.revisions = lookup.revisions()
            except VoiceSearchError:  # the built-in collections do without the store
                return
            indexed = {key for key, (_, has_items) in self.revisions.items() if has_items}
            for key in indexed if self._only is None else indexed.intersection(self._only):
                if key not in self._followed:
                    self._followed[key] = FollowedFolder(key, self.stir)
                self._followed[key].is_new = False
            for key in [key for key, each in self._followed.items() if key not in indexed and not each.is_new]:
                self._followed.pop(key).close()

    def add(self, folder: Path) -> str:
        """Index a folder, or resume it, and follow it from now on. Returns its key."""
        key = sources.folder_key(folder)
        with self._lock:
            for other, each in list(self._followed.items()):
                if each.is_new and each.status.stage is Stage.FAILED and other != key:
                    self._followed.pop(other).close()
            if key not in self._followed:
                self._followed[key] = FollowedFolder(key, self.stir, is_new=True)
            self._followed[key].resume()
        self.stir()
        return key

    def stop(self, key: str) -> None:
        self._followed[key].stop()

    def resume(self, key: str) -> None:
        self._followed[key].resume()

    def catch_up(self) -> None:
        for followed in self._followed.copy().values():
            followed.catch_up()

    def remove(self, key: str) -> None:
        """Drop a folder's index. Its files and its ratings stay."""
        with self._lock:
            self._followed.pop(key).close(forgets_stop=True)
            if key in sources.folder_keys():
                Folder(key).forget()
        self.stir()

    def locate(self, key: str, folder: Path) -> str:
        """A folder is now at another place, which takes over its items, ratings and picks. Returns its new key."""
        new_key, sample = sources.folder_key(folder), lookup.some_paths(key, _SAMPLED_FILES)
        if 2 * sum(os.path.isfile(folder / path) for path in sample) < len(sample):  # noqa: PTH113 (may raise)
            raise InputError(f"{folder} does not hold the files of {key}. Choose the folder that has {sample[0]}.")
        with self._lock:
            if new_key != key:
                for each in {key, new_key} & self._followed.keys():
                    self._followed.pop(each).close(forgets_stop=True)
                following.move(key, new_key)
            return self.add(folder)

    def _counts_of(self, key: str) -> dict[str, int]:
        revision = self.revisions.get(key, ("", False))[0]
        if key not in self._counts or self._counts[key][0] != revision:
            self._counts[key] = revision, entry.counts if (entry := sources.entry_of(key)) else {}
        return self._counts[key][1]

    def _run(self) -> None:
        while not self._is_closed.wait(_PAUSE_SECONDS):
            self._is_stirred.wait(_POLL_SECONDS)
            self._is_stirred.clear()
            try:
                self.look()
                self._on_tick()
            except VoiceSearchError as error:  # each request that it affects reports it
                _log.debug("%s", error)
            except Exception:
                _log.exception("Following the folders failed.")
