"""Files that are dropped, pasted or recorded as examples. They are kept, so that a dialogue can be repeated."""

import hashlib
import os
import re
import threading
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from voice_search import paths
from voice_search.analysis.analysers import CONTENT
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.examples import Example, analysed_example, kind_within
from voice_search.library.sources import KINDS
from voice_search.workers import Worker, WorkerLostError

MOST_BYTES = 200_000_000
# The newest are kept, for as long as they fit in both.
_KEPT_FILES, _KEPT_BYTES = 200, 500_000_000
_SECONDS_A_FILE = 120
_TOKEN = re.compile(r"[0-9a-f]{16}\.[0-9a-z]{1,8}")

_worker, _working = Worker(), threading.Lock()
# Pruning must not meet the draft of another upload, nor a file that another has just pruned.
_keeping = threading.Lock()


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"An example may be at most {MOST_BYTES // 10**6} MB. Use a part of it.")


def keep_file(name: str, content: bytes) -> str:
    """Returns the token by which `example_given` finds it."""
    kind_within(Path(name), KINDS)
    path = _folder() / f"{hashlib.sha256(content).hexdigest()[:16]}{Path(name).suffix.lower()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _keeping:
            (draft := path.with_suffix(f".{os.getpid()}.draft")).write_bytes(content)
            draft.replace(path)
            _prune()
    except OSError as error:
        raise VoiceSearchError(f"Cannot keep {name} in {path.parent}: {error.strerror}.") from error
    return path.name


def example_given(token: str, name: str, collection: Collection) -> Example:
    """No model is fetched for it: without one, it is known by its levels and attributes."""
    path = _folder() / token
    if not (_TOKEN.fullmatch(token) and path.is_file()):
        raise InputError(f"The example {name} is no longer kept. Drop it on the page again.")
    kind = kind_within(Path(name).with_suffix(path.suffix), collection.kinds)
    try:
        return replace(_analysed(path, kind, kind in CONTENT and not CONTENT[kind].missing_model), name=name)
    except WorkerLostError as error:
        raise InputError(f"Cannot analyse {name}: its decoder {error}.") from error
    except InputError as error:
        raise InputError(str(error).replace(str(path), name)) from error


@lru_cache(maxsize=32)
def _analysed(path: Path, kind: str, with_content: bool) -> Example:
    with _working:
        return _worker.call(analysed_example, path, kind, with_content, seconds=_SECONDS_A_FILE)


def _folder() -> Path:
    return paths.home() / "examples"


def _prune() -> None:
    size = 0
    for count, path in enumerate(sorted(_folder().iterdir(), key=lambda path: -path.stat().st_mtime_ns), 1):
        size += path.stat().st_size
        if count > _KEPT_FILES or size > _KEPT_BYTES:
            path.unlink(missing_ok=True)
