"""Indexing: bring the store up to date with a folder, and import a sheet of ratings for it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from voice_search.analysis.analysers import CONTENT, QUICK, Refusal, kinds_by_suffix
from voice_search.analysis.result import BLANK, Analysis
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.indexing import moving
from voice_search.library.indexing.analysing import Examined, analyse_files, nameless, require_present, worker_pool
from voice_search.library.indexing.scan import Scan, scan_folder
from voice_search.store import following, items, sources
from voice_search.store.items import Item
from voice_search.workers import Worker

OnProgress = Callable[[int, int], None]

# A collection this large is made ready now, or its first search would have to wait for that.
_PREPARED_FROM = 2000
# Each holds a model, and the program that they work for holds a recogniser besides.
_BACKGROUND_WORKERS = 2


@dataclass
class Summary:
    """docs/python.md explains each field."""

    folder: Path
    counts: dict[str, int] = field(default_factory=dict)
    analysed: int = 0
    reused: int = 0
    unchanged: int = 0
    removed: int = 0
    content_analysed: int = 0
    skipped: dict[str, str] = field(default_factory=dict)
    incomplete: list[str] = field(default_factory=list)
    blank: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    passed_over: dict[str, int] = field(default_factory=dict)
    moved_from: Path | None = None
    imported: int = 0
    own_axes: list[str] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)


def index_folder(
    folder: Path | str,
    ratings: Path | str | None = None,
    on_progress: OnProgress | None = None,
    on_skip: Callable[[str], None] | None = None,
    *,
    quick: bool = False,
    scale: tuple[float, float] | None = None,
    exclude: Sequence[str] | None = None,
    include: Sequence[str] | None = None,
    on_content: OnProgress | None = None,
    on_download: OnProgress | None = None,
    in_background: bool = False,
) -> Summary:
    """Index `folder`, then import the sheet `ratings`, which is checked first.

    Names and levels come first, and `on_progress` counts their files. Content follows unless the run is `quick`, and
    `on_content` counts that. The callbacks run in the caller's thread, and may raise to stop the run. A run
    `in_background` fetches no model, leaves most of the machine free during the content pass, and leaves loading the
    collection to its caller.
    """
    key = sources.folder_key(Path(os.path.expanduser(folder)))  # noqa: PTH111 (Path raises for an unknown ~user)
    earlier = moving.earlier_place(key)
    given = {"exclude": exclude, "include": include}
    patterns = sources.patterns_of(earlier or key) | {
        name: list(each) for name, each in given.items() if each is not None
    }
    scan = scan_folder(Path(key), kinds_by_suffix(), **patterns)
    if not scan.files:
        raise _nothing_there(key, scan)
    sheet = None
    if ratings:
        from voice_search.lexicon.axes import load_axes
        from voice_search.library.ratings.importing import SheetImport  # slow to load, and most runs have no sheet

        sheet = SheetImport(Path(ratings), scale, [file.name for file in scan.files], key, load_axes())
    summary = Summary(Path(key), left_out=scan.left_out, passed_over=dict(scan.passed_over.most_common()))
    if earlier:
        following.move(earlier, key)
        summary.moved_from = Path(earlier)
    sources.describe(key, patterns, moving.landmarks_of(Path(key), scan.files))

    with worker_pool() as workers:
        run = _Run(key, summary, on_skip, workers)
        run.take_in(scan, on_progress)
        if not quick:
            run.analyse_content(scan, on_content, on_download, in_background)
    if sheet:
        summary.imported, summary.own_axes, summary.ignored_columns = (
            sheet.save(),
            sheet.own_axes,
            sheet.ignored_columns,
        )
    summary.counts = entry.counts if (entry := sources.entry_of(key)) else {}
    if not in_background and sum(summary.counts.values()) >= _PREPARED_FROM:
        from voice_search.library.collection import Collection

        Collection.open(Path(key))
    return summary


class _Run:
    def __init__(
        self, key: str, summary: Summary, on_skip: Callable[[str], None] | None, workers: list[Worker]
    ) -> None:
        self._key, self._summary, self._on_skip, self._workers = key, summary, on_skip, workers

    def take_in(self, scan: Scan, on_progress: OnProgress | None) -> None:
        """The quick pass, after which the folder is searchable as it now is."""
        for name, cause in scan.unreadable.items():
            self._skip(name, f"Cannot read {name}: {cause}.")
        known, waiting = items.items_of(self._key), []
        unfinished: dict[str, str | None] = {}
        for kind, analysers in QUICK.items():
            for analyser in reversed(analysers):  # the first one's verdict stands
                unfinished |= items.unfinished(self._key, kind, analyser.name, analyser.version)
        for file in scan.files:
            item, before = (
                Item(file.name, file.kind, file.path, file.size, file.modified, b""),
                known.pop(file.name, None),
            )
            if before is None or before[:-1] != item[:-1]:
                waiting.append(item)
            elif verdict := unfinished.get(file.name):
                self._skip(file.name, verdict.replace("{file}", file.name))
            elif file.name in unfinished:
                waiting.append(before)
            else:
                self._summary.unchanged += 1
        analyse_files(self._key, waiting, QUICK, self._count, on_progress, self._workers)

        gone = [name for name in known if not scan.may_hide(name)]
        if gone or not following.is_settled(self._key):
            require_present(self._summary.folder)
            following.settle(self._key, gone, moving.unreachable_folders())
        self._summary.removed = len(gone)

    def analyse_content(
        self, scan: Scan, on_progress: OnProgress | None, on_download: OnProgress | None, in_background: bool
    ) -> None:
        readable = {file.name for file in scan.files} - self._summary.skipped.keys()
        names: set[str] = set()
        for kind, analyser in CONTENT.items():
            if in_background and analyser.missing_model:
                continue
            unfinished = items.unfinished(self._key, kind, analyser.name, analyser.version)
            if waiting := {name for name, verdict in unfinished.items() if verdict is None} & readable:
                try:
                    analyser.prepare(on_download)
                    names |= waiting
                except VoiceSearchError as error:
                    self._summary.incomplete.append(f"The {kind} are searchable by names and levels only. {error}")
        files = [item for name, item in items.items_of(self._key).items() if name in names] if names else []
        analysers = {kind: [each] for kind, each in CONTENT.items()}
        kept = _BACKGROUND_WORKERS if in_background else len(self._workers)
        for worker in self._workers[kept:]:
            worker.close()
        analyse_files(self._key, files, analysers, self._count_content, on_progress, self._workers[:kept])

    def _count(self, examined: Examined) -> None:
        name, signal = examined.item.name, examined.answers.get(QUICK[examined.item.kind][0])
        if isinstance(signal, Refusal):
            self._skip(name, self._line(examined.item, signal))
            return
        self._summary.analysed += signal is not None
        self._summary.reused += signal is None
        if signal and signal.features.get(BLANK):
            self._summary.blank.append(name)
        self._note_refusals(examined)

    def _count_content(self, examined: Examined) -> None:
        self._summary.content_analysed += any(isinstance(answer, Analysis) for answer in examined.answers.values())
        self._note_refusals(examined)

    def _note_refusals(self, examined: Examined) -> None:
        refusals = (answer for answer in examined.answers.values() if isinstance(answer, Refusal))
        self._summary.incomplete += [self._line(examined.item, refusal) for refusal in refusals]

    def _line(self, item: Item, refusal: Refusal) -> str:
        return nameless(refusal.message, self._summary.folder / item.path).replace("{file}", item.name)

    def _skip(self, name: str, line: str) -> None:
        self._summary.skipped[name] = line
        if self._on_skip:
            self._on_skip(line)


def _nothing_there(key: str, scan: Scan) -> InputError:
    others = ", ".join(f"{count:,} {suffix or 'with no suffix'}" for suffix, count in scan.passed_over.most_common(5))
    notes = [
        f"It has only files that cannot be read as such: {others}." * bool(others),
        f"Left out: {', '.join(scan.left_out[:5])}; --include brings one in." * bool(scan.left_out),
        "If it is on a drive, plug that in. Its index and ratings are as they were." * (key in sources.folder_keys()),
    ]
    return InputError(" ".join([f"There are no sounds or pictures in {key}.", *filter(None, notes)]))
