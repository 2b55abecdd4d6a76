"""A process that analyses files for `workers.Pool`, so that a decoder's crash costs only one file.

It reads pickled lists of (analyser's module, path) and answers each file with a pickled `Answer`.
"""

import faulthandler
import importlib
import os
import pickle
import queue
import threading
from pathlib import Path
from typing import BinaryIO

from voice_search.errors import InputError

SECONDS_A_FILE = 600

READY, ESTIMATED, BROKEN, FAILED = "ready", "estimated", "broken", "failed"
# ESTIMATED with an Estimate; BROKEN, the file's fault, or FAILED, this machine's, with a message.
Answer = tuple[str, object]


def main() -> None:
    # The pipes get descriptors of their own, where no library's printing can reach them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def answer(value: Answer) -> None:
        pickle.dump(value, answers)
        answers.flush()

    batches: queue.SimpleQueue[list[tuple[str, str]]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, batches), daemon=True).start()
    answer((READY, None))
    while True:
        for module, path in batches.get():
            # This ends the process even when a decoder loops for ever and holds the interpreter's lock.
            faulthandler.dump_traceback_later(SECONDS_A_FILE, exit=True)
            answer(_analyse(module, Path(path)))
        faulthandler.cancel_dump_traceback_later()


def _listen(requests: BinaryIO, batches: queue.SimpleQueue) -> None:
    """The pipe closes however the parent ends, even by a kill, and this process ends with it."""
    try:
        while True:
            batches.put(pickle.load(requests))
    finally:
        os._exit(0)


def _analyse(module: str, path: Path) -> Answer:
    try:
        return ESTIMATED, importlib.import_module(module).analyse(path)
    except InputError as error:
        return BROKEN, str(error)
    except Exception as error:
        is_machine = isinstance(error, ImportError | MemoryError | OSError)
        return FAILED if is_machine else BROKEN, f"Cannot analyse {path} ({type(error).__name__}: {error})."


if __name__ == "__main__":
    main()
