"""Indexing: bring the store up to date with a folder, and import a sheet of ratings for it."""

import hashlib
import importlib
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from voice_search.analysis.result import Analysis
from voice_search.cores import usable_cores
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library import records, store
from voice_search.library.database import change_source, reading, writing
from voice_search.library.follow import follow_files
from voice_search.library.records import Record, Stamp
from voice_search.library.scan import File, Scan, is_present, scan_folder
from voice_search.library.votes import Votes, add_vote
from voice_search.library.worker import BROKEN, Answer
from voice_search.library.workers import MAX_WORKERS, Job, Pool

ANALYSERS = {
    "sounds": "voice_search.analysis.sound.signal",
    "pictures": "voice_search.analysis.picture.signal",
}

# A kill costs at most this much work.
SAVE_SECONDS = 1.0
# Small files go to a worker together, so that it seldom waits; large ones alone, so that all finish together.
_BATCH_FILES, _BATCH_BYTES = 8, 500_000

# A collection this large is made ready now, or its first search would have to wait for that.
_PREPARED_FROM = 5000


@dataclass
class Summary:
    folder: Path
    counts: dict[str, int] = field(default_factory=dict)  # searchable items by kind, the larger kind first
    analysed: int = 0  # decoded in this run
    reused: int = 0  # renamed, copied or touched: known by their content
    unchanged: int = 0
    removed: int = 0
    skipped: dict[str, str] = field(default_factory=dict)  # by name, one line that names it and says why
    moved_from: Path | None = None
    imported: int = 0  # items that the sheet rated
    own_axes: list[str] = field(default_factory=list)  # the sheet's columns that were taken as new axes
    ignored_columns: list[str] = field(default_factory=list)


def index_folder(
    folder: Path | str,
    ratings: Path | str | None = None,
    on_progress: Callable[[int, int], None] | None = None,
    on_skip: Callable[[str], None] | None = None,
) -> Summary:
    """Index `folder`, then import the sheet `ratings`, which is checked first.

    `on_progress(done, total)` counts the files that are new or changed, and `on_skip(line)` is told of
    each file that is left out. Both are called in the caller's thread.
    """
    folder = Path(os.path.realpath(Path(folder).expanduser()))
    analysers = {kind: importlib.import_module(module) for kind, module in ANALYSERS.items()}
    versions = {kind: analyser.VERSION for kind, analyser in analysers.items()}
    known = records.known_files(folder)
    scan = scan_folder(folder, {suffix: kind for kind in analysers for suffix in analysers[kind].SUFFIXES})
    if not scan.files:
        kept = " If it is on a drive, plug that in. Its index and ratings are as they were." if known else ""
        raise InputError(f"There are no sounds or pictures in {folder}.{kept}")
    summary = Summary(folder)
    votes = _read_sheet(Path(ratings), scan, summary) if ratings else {}

    run = _Run(summary, versions, on_progress, on_skip)
    for name, cause in scan.unreadable.items():
        run.skip(name, f"Cannot read {name}: {cause}.")
    changed = []
    for file in scan.files:
        before = known.pop(file.name, None)
        if before is None or before.stamp != Stamp(file.path, file.size, file.modified, versions[file.kind]):
            changed.append(file)
        elif before.problem:
            run.skip(file.name, before.problem)
        else:
            summary.unchanged += 1
    run.analyse(changed)

    gone = [name for name in known if not scan.may_hide(name)]
    if gone or votes or records.has_new_records(folder):
        _finish(summary, gone, votes)
    summary.counts = entry.counts if (entry := store.find_folder(folder)) else {}
    for kind, count in summary.counts.items():
        if count >= _PREPARED_FROM:
            from voice_search.library.contents import contents_of, version_of

            contents_of(entry.path if entry else folder, kind, version_of(folder))
    return summary


def _read_sheet(path: Path, scan: Scan, summary: Summary) -> dict[str, Votes]:
    from voice_search.lexicon.axes import load_axes
    from voice_search.library.ratings import read_votes
    from voice_search.library.typed_paths import ItemNames

    names = ItemNames((file.name for file in scan.files), summary.folder)
    sheet = read_votes(path, identify=names.identify, axes=load_axes())
    summary.own_axes, summary.ignored_columns = sheet.own_axes, sheet.ignored_columns
    votes: dict[str, Votes] = {name: {} for name in sheet.votes}
    for name, axes in sheet.votes.items():
        for axis, raters in axes.items():
            for levels in raters.values():
                for level in levels:
                    add_vote(votes[name], axis, level)
    return votes


def _finish(summary: Summary, gone: list[str], votes: dict[str, Votes]) -> None:
    """Everything that touches ratings, in one transaction, once the whole folder has been seen."""
    _require_present(summary.folder)
    with writing() as db:
        source = change_source(db, summary.folder)
        records.remove_records(db, source, gone)
        summary.moved_from = follow_files(db, source)
        for name, its_votes in votes.items():
            judgements = store.load_judgements(db, source, name)
            judgements.take_sheet(its_votes)
            store.save_judgements(db, source, name, store.fingerprint_of(db, source, name), judgements)
    summary.removed, summary.imported = len(gone), len(votes)


@dataclass
class _Run:
    """Takes new and changed files through the workers into the store."""

    summary: Summary
    versions: dict[str, int]
    on_progress: Callable[[int, int], None] | None
    on_skip: Callable[[str], None] | None
    done: int = 0
    unsaved: list[Record] = field(default_factory=list)
    saved_at: float = field(default_factory=time.monotonic)

    def analyse(self, files: list[File]) -> None:
        cores = min(usable_cores(), MAX_WORKERS)
        self._report(len(files))
        try:
            with Pool[tuple[File, bytes]](cores) as pool:
                for batch in _batches(files, cores):
                    if jobs := self._jobs_for(batch):
                        pool.submit(jobs)
                    self._collect(pool, len(files), wait=0)
                    while pool.is_full():
                        self._collect(pool, len(files), wait=SAVE_SECONDS)
                while pool.unanswered:
                    self._collect(pool, len(files), wait=SAVE_SECONDS)
        finally:
            self._save()

    def skip(self, name: str, line: str) -> None:
        self.summary.skipped[name] = line
        if self.on_skip:
            self.on_skip(line)

    def _jobs_for(self, batch: list[File]) -> list[Job[tuple[File, bytes]]]:
        """Settle the files whose content is known or unreadable; the others need a worker."""
        readable = [(file, fingerprint) for file in batch if (fingerprint := self._fingerprint(file))]
        self.done += len(batch) - len(readable)
        jobs = []
        with reading() as db:
            for file, fingerprint in readable:
                if estimate := records.earlier_estimate(db, fingerprint, file.kind, self.versions[file.kind]):
                    self.summary.reused += 1
                    self.done += 1
                    self.unsaved.append(Record(file, fingerprint, self.versions[file.kind], estimate))
                else:
                    path = str(self.summary.folder / file.path)
                    jobs.append(Job((file, fingerprint), ANALYSERS[file.kind], path))
        return jobs

    def _fingerprint(self, file: File) -> bytes | None:
        try:
            with (self.summary.folder / file.path).open("rb", buffering=0) as content:
                digest = hashlib.sha256()
                while block := content.read(1 << 18):
                    digest.update(block)
        except OSError as error:
            _require_present(self.summary.folder)
            self.skip(file.name, f"Cannot read {file.name}: {error.strerror}.")
            return None
        return digest.digest()[:16]

    def _collect(self, pool: Pool[tuple[File, bytes]], total: int, wait: float) -> None:
        for (file, fingerprint), answer in pool.answers(wait):
            self._take(file, fingerprint, answer)
            self.done += 1
        if time.monotonic() - self.saved_at >= SAVE_SECONDS:
            self._save()
        self._report(total)

    def _take(self, file: File, fingerprint: bytes, answer: Answer) -> None:
        verdict, outcome = answer
        if isinstance(outcome, Analysis):
            self.summary.analysed += 1
        else:
            # A file is remembered as broken only if it still reads the same: its drive may have dropped out.
            if (now := self._fingerprint(file)) is None:
                return
            outcome = _skip_line(str(outcome), self.summary.folder / file.path, file.name)
            self.skip(file.name, outcome)
            if verdict != BROKEN or now != fingerprint:
                return
        self.unsaved.append(Record(file, fingerprint, self.versions[file.kind], outcome))

    def _save(self) -> None:
        batch, self.unsaved = self.unsaved, []
        if batch:
            records.save_records(self.summary.folder, batch)
        self.saved_at = time.monotonic()

    def _report(self, total: int) -> None:
        if self.on_progress and total:
            self.on_progress(self.done, total)


def _batches(files: list[File], cores: int) -> Iterator[list[File]]:
    most = min(_BATCH_FILES, max(1, len(files) // (2 * cores)))
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += file.size
        if len(batch) >= most or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _skip_line(message: str, path: Path, name: str) -> str:
    """One line that names the file by its item name, which stays true when the folder moves."""
    line = " ".join(message.replace(str(path), name).splitlines()).encode(errors="replace").decode()
    return line if name in line else f"{name}: {line}"


def _require_present(folder: Path) -> None:
    if not is_present(folder):
        raise VoiceSearchError(
            f"{folder} disappeared during indexing. Nothing is lost: plug its drive in and index it again."
        )
