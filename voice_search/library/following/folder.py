"""One folder whose index is kept up to date in the background."""

import logging
import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from pathlib import Path

from voice_search import paths
from voice_search.analysis.analysers import kinds_by_suffix
from voice_search.errors import VoiceSearchError
from voice_search.library.indexing.indexer import Summary, index_folder
from voice_search.library.indexing.scan import is_present
from voice_search.native import load_library
from voice_search.store import sources
from voice_search.store.settings import set_setting, setting

_log = logging.getLogger(__name__)

# Changes are taken in after this much quiet, or after the longer time if they go on.
_QUIET_MS, _LONGEST_MS = 250, 1500
_PRESENCE_MS = 1000
# A network drive reports no changes, so each folder is also scanned now and then, for this share of the time.
_SCANNING_SHARE, _LEAST_SECONDS_BETWEEN_SCANS = 0.0005, 30
# Each worker of a content pass holds a model, so folders take turns at it.
_CONTENT_TURN = threading.Lock()


class Stage(StrEnum):
    SCANNING = auto()
    ANALYSING = auto()
    WAITING = auto()
    CONTENT = auto()
    READY = auto()
    STOPPED = auto()
    MISSING = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Status:
    """`done` and `total` count the files of the pass in hand. `problems` say why it failed, or name skipped files."""

    stage: Stage
    done: int = 0
    total: int = 0
    problems: tuple[str, ...] = ()

    @property
    def is_busy(self) -> bool:
        return self.stage in (Stage.SCANNING, Stage.ANALYSING, Stage.WAITING, Stage.CONTENT)


class _InterruptedError(Exception):
    pass


class FollowedFolder:
    """One thread waits for the folder's changes, and another indexes it. `on_status` is called in either.

    A stop outlasts the run. One during the content pass holds only that, and the files are still followed.
    """

    def __init__(self, key: str, on_status: Callable[[], None], *, is_new: bool = False) -> None:
        self.key, self.is_new, self._on_status = key, is_new, on_status
        self._stop_setting = f"stopped {key}"
        self._stopped_at: str | None = setting(self._stop_setting)
        self.status = Status(Stage.SCANNING if is_present(Path(key)) else Stage.MISSING)
        self._is_due, self._is_closed = threading.Event(), threading.Event()
        self._has_content_turn, self._left_out = False, tuple[str, ...]()
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._watch, self._index)]
        for thread in self._threads:
            thread.start()

    def catch_up(self) -> None:
        self._is_due.set()

    def stop(self) -> None:
        is_searchable = self.status.stage in (Stage.WAITING, Stage.CONTENT, Stage.READY)
        self._stopped_at = Stage.CONTENT if is_searchable else Stage.ANALYSING
        set_setting(self._stop_setting, self._stopped_at)
        self._is_due.set()

    def resume(self) -> None:
        self._stopped_at = None
        set_setting(self._stop_setting, None)
        self._tell(Status(Stage.SCANNING))
        self._is_due.set()

    def close(self, *, forgets_stop: bool = False) -> None:
        """Returns once nothing more will be written to the store."""
        self._is_closed.set()
        self._is_due.set()
        for thread in self._threads:
            thread.join()
        if forgets_stop:
            set_setting(self._stop_setting, None)

    def _watch(self) -> None:
        folder, was_present = Path(self.key), None
        while not self._is_closed.is_set():
            if is_there := is_present(folder):
                try:
                    self._watch_while_present(folder)
                    continue
                except (OSError, RuntimeError, ValueError, VoiceSearchError) as error:
                    # A name that is not Unicode ends the watch. The next one begins with a scan, which takes it in.
                    if "Unable to decode path" in str(error):
                        continue
                    if not was_present and is_present(folder):
                        _log.warning("Changes in %s will be slow to show, as it cannot be watched: %s", folder, error)
            if is_there != was_present:
                self._is_due.set()
            was_present = is_there
            self._is_closed.wait(_LEAST_SECONDS_BETWEEN_SCANS if is_there else _PRESENCE_MS / 1000)

    def _watch_while_present(self, folder: Path) -> None:
        batches = load_library("watchfiles").watch(
            folder, watch_filter=lambda _, path: self._matters(path), step=_QUIET_MS, debounce=_LONGEST_MS,
            stop_event=self._is_closed, rust_timeout=_PRESENCE_MS, yield_on_timeout=True, ignore_permission_denied=True,
        )  # fmt: skip
        first = folder.stat()
        for count, changes in enumerate(batches):
            # A watch ends unnoticed when its drive is unplugged, or its folder replaced.
            is_same = is_present(folder) and os.path.samestat(first, folder.stat())
            # The first scan comes once the watch stands, so that no change falls between the two.
            if changes or not count or not is_same:
                self._is_due.set()
            if not is_same:
                return

    def _matters(self, path: str) -> bool:
        """What is gone may have been a folder. Our own data folder may lie inside the one that is watched."""
        if path.startswith(self._left_out) or (Path(path).is_relative_to(paths.home()) and not self._is_in_home):
            return False
        return Path(path).suffix.lower() in kinds_by_suffix() or not os.path.isfile(path)  # noqa: PTH113 (may raise)

    @property
    def _is_in_home(self) -> bool:
        return Path(self.key).is_relative_to(paths.home())

    def _index(self) -> None:
        pause = None
        while not self._is_closed.is_set():
            self._is_due.wait(pause)
            self._is_due.clear()
            start = time.thread_time()
            try:
                self._tell(self._one_run())
            except _InterruptedError:
                continue
            except Exception as error:
                if not isinstance(error, VoiceSearchError):
                    _log.exception("Indexing failed.")
                is_missing = not self.is_new and not is_present(Path(self.key))
                self._tell(Status(Stage.MISSING) if is_missing else Status(Stage.FAILED, problems=(str(error),)))
            finally:
                if self._has_content_turn:
                    self._has_content_turn = False
                    _CONTENT_TURN.release()
            cost = time.thread_time() - start
            pause = min(max(_LEAST_SECONDS_BETWEEN_SCANS, cost / _SCANNING_SHARE), 3600)

    def _one_run(self) -> Status:
        is_forgotten = not self.is_new and self.key not in sources.folder_keys()
        if self._is_closed.is_set() or is_forgotten:
            return Status(Stage.STOPPED)
        if not self.is_new and not is_present(Path(self.key)):
            return Status(Stage.MISSING)
        if self._stopped_at == Stage.ANALYSING:
            return replace(self.status, stage=Stage.STOPPED)
        if self.status.stage is Stage.MISSING:
            self._tell(Status(Stage.SCANNING))
        before, is_quick = self.status, self._stopped_at is not None
        summary = index_folder(
            self.key, on_progress=self._on_progress, on_content=self._on_content, quick=is_quick, in_background=True
        )
        self._left_out = tuple(f"{Path(self.key, name)}{os.sep}" for name in summary.left_out)
        problems = _problems(summary)
        return (
            replace(before, stage=Stage.STOPPED, problems=problems) if is_quick else Status(Stage.READY, 0, 0, problems)
        )

    def _on_progress(self, done: int, total: int) -> None:
        if self._is_closed.is_set() or self._stopped_at == Stage.ANALYSING:
            raise _InterruptedError
        self._tell(Status(Stage.ANALYSING, done, total))

    def _on_content(self, done: int, total: int) -> None:
        """Changed files come first. The pass then resumes."""
        while not self._is_due.is_set():
            self._has_content_turn = self._has_content_turn or _CONTENT_TURN.acquire(timeout=_QUIET_MS / 1000)
            self._tell(Status(Stage.CONTENT if self._has_content_turn else Stage.WAITING, done, total))
            if self._has_content_turn:
                return
        raise _InterruptedError

    def _tell(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self._on_status()


def _problems(summary: Summary) -> tuple[str, ...]:
    return (*summary.skipped.values(), *summary.incomplete)
