"""Runs a function in a process apart, so that a decoder that crashes or hangs costs only that call.

loky starts the process. Unlike `multiprocessing`, it does not run the user's script again there.
"""

import contextlib
import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from voice_search.errors import VoiceSearchError

T = TypeVar("T")

_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# Windows does not tell a process that its parent is gone.
_IDLE_SECONDS = 60
_STARTING = threading.Lock()


class WorkerLostError(VoiceSearchError):
    """The process crashed, or took too long and was ended. The next call starts another."""


class Worker:
    """One process with one thread, started at the first call. Calls come from one thread at a time."""

    def __init__(self) -> None:
        self._executor: Any = None
        self._process_id = 0
        self._is_closed = False

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        from loky import BrokenProcessPool

        executor = self._ready()
        try:
            return executor.submit(function, *arguments).result(seconds)
        except (BrokenProcessPool, TimeoutError) as error:
            is_late = isinstance(error, TimeoutError)
            self._end(is_running=is_late)
            raise WorkerLostError(f"took over {seconds:g} seconds" if is_late else "crashed") from error

    def close(self) -> None:
        """From any thread. A call in progress raises `WorkerLostError`."""
        self._is_closed = True
        self._end(is_running=True)

    def _ready(self) -> Any:
        from loky import BrokenProcessPool, ProcessPoolExecutor

        try:
            with _STARTING:
                if self._is_closed:
                    raise WorkerLostError("was stopped")
                executor = self._executor = self._executor or ProcessPoolExecutor(
                    1, timeout=_IDLE_SECONDS, initializer=_prepare, env=dict.fromkeys(_ONE_THREAD, "1")
                )
                # An idle process may have been replaced.
                answer = executor.submit(os.getpid)
            self._process_id = answer.result()
        except (BrokenProcessPool, OSError) as error:
            self._end(is_running=False)
            raise VoiceSearchError(f"Cannot start {sys.executable} to read files.") from error
        return executor

    def _end(self, *, is_running: bool) -> None:
        with _STARTING:
            executor, process_id, self._executor, self._process_id = self._executor, self._process_id, None, 0
        if executor:
            if is_running and process_id:
                with contextlib.suppress(OSError):
                    os.kill(process_id, signal.SIGTERM)
            executor.shutdown()


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which would take it for a crash
    faulthandler.disable()
    os.dup2(2, 1)  # a decoder's chatter must not get among the results
    threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)
