"""One pass of analysers over a folder's files: through the workers, one a core, and into the store."""

import contextlib
import hashlib
import queue
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from voice_search.analysis.analysers import Analyser, Refusal, analyse_all
from voice_search.analysis.result import Analysis
from voice_search.cores import usable_cores
from voice_search.errors import VoiceSearchError
from voice_search.library.indexing.scan import is_present
from voice_search.store import items, sources
from voice_search.store.items import Finding, Item
from voice_search.workers import Worker, WorkerLostError

# Beyond this the disk is the limit, and each worker costs memory.
MAX_WORKERS = 8
SECONDS_A_FILE = 600
# A kill costs about this much work.
SAVE_SECONDS = 1.0

# Small files go to a worker together, so that it seldom waits; large ones alone, so that all finish together.
_BATCH_FILES, _BATCH_BYTES = 16, 500_000
# An open collection loads again whenever new analyses are announced, which takes the longer the larger it is.
_FILES_A_SECOND_BETWEEN_ANNOUNCEMENTS = 2000


@dataclass
class Examined:
    """`answers` leaves out the analysers that knew this content already. An unreadable file has no fingerprint."""

    item: Item
    answers: dict[Analyser, Analysis | Refusal] = field(default_factory=dict)


@contextlib.contextmanager
def worker_pool() -> Iterator[list[Worker]]:
    """One a core, for all the passes of a run. Each starts when it is first needed."""
    with contextlib.ExitStack() as stack:
        yield [stack.enter_context(contextlib.closing(Worker())) for _ in range(min(usable_cores(), MAX_WORKERS))]


def analyse_files(
    key: str,
    files: Sequence[Item],
    analysers: Mapping[str, Sequence[Analyser]],
    on_examined: Callable[[Examined], None],
    on_progress: Callable[[int, int], None] | None,
    workers: Sequence[Worker],
) -> None:
    """`analysers` are by kind. An item whose fingerprint is empty is new or changed, and is saved with its own."""
    if not files:
        return
    report = on_progress or (lambda done, total: None)
    report(0, len(files))
    cores, done = len(workers), 0
    examiner, saver, threads = _Examiner(Path(key), analysers, workers), _Saver(key, files), ThreadPoolExecutor(cores)
    try:
        finished: queue.SimpleQueue[Future[list[Examined]]] = queue.SimpleQueue()
        for batch in _batches(files, cores):
            threads.submit(examiner.examine, batch).add_done_callback(finished.put)
        while done < len(files):
            # A long file must hold up neither the saving of the others nor a caller who wants to stop.
            with contextlib.suppress(queue.Empty):
                for examined in finished.get(timeout=SAVE_SECONDS).result():
                    saver.take(examined)
                    on_examined(examined)
                    done += 1
            saver.save_if_due()
            report(done, len(files))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        saver.close()


def require_present(folder: Path) -> None:
    if not is_present(folder):
        raise VoiceSearchError(
            f"{folder} disappeared during indexing. Nothing is lost: plug its drive in and index it again."
        )


class _Examiner:
    """Any thread may call `examine`."""

    def __init__(self, folder: Path, analysers: Mapping[str, Sequence[Analyser]], workers: Sequence[Worker]) -> None:
        self._folder = folder
        self._versions = {kind: {each: each.version for each in analysers[kind]} for kind in analysers}
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        for worker in workers:
            self._idle.put(worker)

    def examine(self, batch: list[Item]) -> list[Examined]:
        examined = [Examined(item) if item.fingerprint else self._read(item) for item in batch]
        known = items.versions_done(each.item.fingerprint for each in examined)
        jobs = [
            (each, analyser)
            for each in examined
            for analyser, version in self._versions[each.item.kind].items()
            if each.item.fingerprint and (each.item.fingerprint, analyser.name, version) not in known
        ]
        answers = self._analyse([(analyser, self._folder / each.item.path) for each, analyser in jobs]) if jobs else []
        for (each, analyser), answer in zip(jobs, answers, strict=True):
            each.answers[analyser] = answer
        return [self._confirmed(each) for each in examined]

    def _read(self, item: Item) -> Examined:
        try:
            with (self._folder / item.path).open("rb", buffering=0) as file:
                return Examined(item._replace(fingerprint=hashlib.file_digest(file, "sha256").digest()[:16]))
        except OSError as error:
            return self._unusable(item, f"Cannot read {item.name}: {error.strerror}.")

    def _analyse(self, jobs: list[tuple[Analyser, Path]]) -> list[Analysis | Refusal]:
        worker = self._idle.get()
        try:
            return worker.call(analyse_all, jobs, seconds=SECONDS_A_FILE)
        except WorkerLostError as error:
            if len(jobs) == 1:
                return [Refusal(f"Cannot analyse {jobs[0][1]}: its decoder {error}.")]
        finally:
            self._idle.put(worker)
        return [answer for job in jobs for answer in self._analyse([job])]

    def _confirmed(self, examined: Examined) -> Examined:
        """Answers count only if the file is still the one that was fingerprinted: its drive may have dropped out."""
        item = examined.item
        if not (item.fingerprint and examined.answers):
            return examined
        if any(isinstance(answer, Refusal) for answer in examined.answers.values()):
            again = self._read(item)
            is_same = again.item.fingerprint == item.fingerprint
            if not again.item.fingerprint:
                return again
        else:
            try:
                status = (self._folder / item.path).stat()
                is_same = (status.st_size, str(status.st_mtime_ns)) == (item.size, item.modified)
            except OSError:
                is_same = False
        return examined if is_same else self._unusable(item, f"{item.name} changed while it was read. Index it again.")

    def _unusable(self, item: Item, message: str) -> Examined:
        require_present(self._folder)
        return Examined(item._replace(fingerprint=b""), {next(iter(self._versions[item.kind])): Refusal(message)})


class _Saver:
    def __init__(self, key: str, files: Sequence[Item]) -> None:
        self._key, self._changed = key, {item.name for item in files if not item.fingerprint}
        self._items: list[Item] = []
        self._findings: list[Finding] = []
        self._saved_at = self._announced_at = time.monotonic()
        self._announce_after, self._has_saved = len(files) / _FILES_A_SECOND_BETWEEN_ANNOUNCEMENTS, False

    def take(self, examined: Examined) -> None:
        item = examined.item
        if item.fingerprint and item.name in self._changed:
            self._items.append(item)
        for analyser, answer in examined.answers.items():
            if isinstance(answer, Analysis):
                self._findings.append(Finding(item.fingerprint, analyser.name, analyser.version, answer))
            elif answer.is_verdict:
                verdict = nameless(answer.message, Path(self._key, item.path))
                self._findings.append(Finding(item.fingerprint, analyser.name, analyser.version, verdict))

    def save_if_due(self) -> None:
        if (now := time.monotonic()) - self._saved_at >= SAVE_SECONDS:
            self._save(announces=not self._has_saved or now - self._announced_at >= self._announce_after)

    def close(self) -> None:
        self._save(announces=True)
        if self._has_saved:
            sources.change_all_sharing(self._key)

    def _save(self, *, announces: bool) -> None:
        unsaved, self._items, self._findings = (self._items, self._findings), [], []
        if any(unsaved):
            items.save(self._key, *unsaved, announces=announces)
            self._has_saved, self._saved_at = True, time.monotonic()
            self._announced_at = self._saved_at if announces else self._announced_at


def nameless(message: str, path: Path) -> str:
    """One line with {file} for the file, which stays true whatever the same content is called."""
    line = " ".join(message.replace(str(path), "{file}").splitlines()).encode(errors="replace").decode()
    return line if "{file}" in line or path.name in line else f"{{file}}: {line}"


def _batches(files: Sequence[Item], cores: int) -> Iterator[list[Item]]:
    most = min(_BATCH_FILES, max(1, len(files) // (4 * cores)))
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += file.size
        if len(batch) >= most or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
