"""How often a recording is understood as its typed text is."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from voice_search.dialogue.listener import Listener
from voice_search.errors import InputError
from voice_search.formats.sheets import read_sheet
from voice_search.hearing.heard import Heard
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.parsing.meaning import gist_of
from voice_search.parsing.parser import parse
from voice_search.parsing.request import Action
from voice_search.text import fold

INDEX_NAMES = ("index.tsv", "index.csv")

_FILE_COLUMNS = ("file", "path", "name", "ファイル", "ファイル名")
_TEXT_COLUMNS = ("text", "テキスト", "発話")
_KIND_COLUMNS = ("kind", "種類")


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str
    kind: str


@dataclass(frozen=True)
class Trial:
    """A text `is_known` if typing it gives an impression word or a command. A false term is in what was heard alone."""

    recording: Recording
    heard: Heard
    is_known: bool
    is_understood: bool
    is_false_term: bool
    is_acted_on: bool
    seconds: float

    @property
    def is_mistake(self) -> bool:
        return not self.is_understood if self.is_known else self.is_false_term

    @property
    def is_silent_mistake(self) -> bool:
        return self.is_mistake and self.is_acted_on and not self.heard.is_unsure


@dataclass(frozen=True)
class Summary:
    """`understood` is out of the `known`, and `false_terms` out of the rest."""

    kind: str
    recordings: int
    known: int
    understood: int
    false_terms: int
    unsure: int
    silent_mistakes: int
    median_seconds: float


def read_recordings(index: Path) -> list[Recording]:
    """`index` is a sheet with the columns file, text and optionally kind, or a folder that holds one."""
    if index.is_dir():
        found = next((index / name for name in INDEX_NAMES if (index / name).is_file()), None)
        if found is None:
            raise InputError(f"{index} holds no {' or '.join(INDEX_NAMES)} with the columns file and text.")
        index = found
    sheet = read_sheet(index, _FILE_COLUMNS)
    headings = [fold(column) for column in sheet.columns]
    text_at, kind_at = (
        next((at for at, heading in enumerate(headings) if heading in map(fold, names)), None)
        for names in (_TEXT_COLUMNS, _KIND_COLUMNS)
    )
    if text_at is None or not sheet.rows:
        raise InputError(f"{index} needs a column `text` and a row for each recording.")
    recordings = []
    for row in sheet.rows:
        path = index.parent / row.key.replace("\\", "/")
        if not path.is_file():
            raise sheet.error(row.line, f"there is no recording at {path}")
        kind = fold(row.cells[kind_at]).strip() if kind_at is not None else ""
        recordings.append(Recording(path, row.cells[text_at], kind or "all"))
    return recordings


def run_trials(recordings: list[Recording], listener: Listener) -> Iterator[Trial]:
    lexicon = load_lexicon()
    listener.warm_up()
    for recording in recordings:
        start = time.perf_counter()
        heard = listener.hear(recording.path)
        spoken = parse(heard.text, lexicon, is_spoken=True)
        seconds = time.perf_counter() - start
        typed = parse(recording.text, lexicon, is_spoken=True)
        is_known = bool(typed.wishes) or (typed.action not in (Action.NONE, Action.SEARCH) and not typed.subjects)
        is_false_term = not is_known and bool(spoken.wishes)
        is_understood = gist_of(typed, lexicon) == gist_of(spoken, lexicon)
        is_acted_on = spoken.action is not Action.NONE
        yield Trial(recording, heard, is_known, is_understood, is_false_term, is_acted_on, seconds)


def summarise(trials: list[Trial]) -> list[Summary]:
    summaries = []
    for kind in sorted({trial.recording.kind for trial in trials}):
        own = [trial for trial in trials if trial.recording.kind == kind]
        known = [trial for trial in own if trial.is_known]
        understood, false_terms = sum(one.is_understood for one in known), sum(one.is_false_term for one in own)
        doubts = sum(one.heard.is_unsure for one in own), sum(one.is_silent_mistake for one in own)
        seconds = median(one.seconds for one in own)
        summaries.append(Summary(kind, len(own), len(known), understood, false_terms, *doubts, seconds))
    return summaries
