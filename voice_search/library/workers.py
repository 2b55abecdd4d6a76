"""Runs `worker` processes, one a core.

They are plain subprocesses. `multiprocessing` would run the user's script again in each, leave them
behind after a kill, and lose all the work in hand when one crashes.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from voice_search.errors import VoiceSearchError
from voice_search.library.worker import BROKEN, Answer

# Beyond this the disk is the limit, and each worker costs memory.
MAX_WORKERS = 8

_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")

Ticket = TypeVar("Ticket")


@dataclass
class Job(Generic[Ticket]):
    ticket: Ticket  # comes back with the answer
    module: str
    path: str
    has_crashed: bool = False


class Pool(Generic[Ticket]):
    """Takes batches of jobs and gives back answers in any order. Workers start when there is work."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.unanswered = 0
        self._batches: queue.SimpleQueue[list[Job[Ticket]] | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[tuple[Ticket, Answer] | Exception] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._processes: set[subprocess.Popen] = set()
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._is_closed = True
            for process in self._processes:
                process.kill()
        for _ in self._threads:
            self._batches.put(None)
        for thread in self._threads:
            thread.join()

    def submit(self, batch: list[Job[Ticket]]) -> None:
        self.unanswered += len(batch)
        self._batches.put(batch)
        if len(self._threads) < self.size:
            thread = threading.Thread(target=self._serve, daemon=True)
            thread.start()
            self._threads.append(thread)

    def is_full(self) -> bool:
        return self._batches.qsize() >= 2 * self.size

    def answers(self, wait: float) -> Iterator[tuple[Ticket, Answer]]:
        """The answers that are ready, after waiting up to `wait` seconds for the first."""
        with suppress(queue.Empty):
            while self.unanswered:
                answer = self._answers.get(timeout=wait)
                if isinstance(answer, Exception):
                    raise answer
                self.unanswered -= 1
                wait = 0
                yield answer

    def _serve(self) -> None:
        """Keep one worker fed, and replace it when it dies."""
        jobs: deque[Job[Ticket]] = deque()
        try:
            while not self._is_closed and self._run_worker(jobs):
                # It may have been killed for reasons of its own, so only a second death blames the file.
                if jobs[0].has_crashed:
                    job = jobs.popleft()
                    message = f"Cannot analyse {job.path}: its decoder crashed or never finished."
                    self._answers.put((job.ticket, (BROKEN, message)))
                else:
                    jobs[0].has_crashed = True
        except Exception as error:
            self._answers.put(error)

    def _run_worker(self, jobs: deque[Job[Ticket]]) -> bool:
        """Work through `jobs` and then new batches. True if the worker died on `jobs[0]`."""
        with self._lock:
            if self._is_closed:
                return False
            process = _start_worker()
            self._processes.add(process)
        assert process.stdin and process.stdout
        is_ready = False
        try:
            is_ready = bool(pickle.load(process.stdout))
            while batch := list(jobs) or self._batches.get():
                jobs.clear()
                jobs.extend(batch)
                pickle.dump([(job.module, job.path) for job in jobs], process.stdin)
                process.stdin.flush()
                while jobs:
                    self._answers.put((jobs[0].ticket, pickle.load(process.stdout)))
                    jobs.popleft()
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            if not is_ready:
                raise VoiceSearchError(f"Cannot start {sys.executable} to analyse files.") from error
            return True
        finally:
            with suppress(OSError), process:
                process.kill()
            with self._lock:
                self._processes.discard(process)
        return False


def _start_worker() -> subprocess.Popen:
    search_path = os.pathsep.join(entry or os.curdir for entry in map(str, sys.path))
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "voice_search.library.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **dict.fromkeys(_ONE_THREAD, "1"), "PYTHONPATH": search_path},
            # Ctrl-C is for the parent alone, which would otherwise take it for a crash.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise VoiceSearchError(f"Cannot start {sys.executable} to analyse files: {error.strerror}.") from error
