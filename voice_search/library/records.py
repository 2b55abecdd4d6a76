"""The store's record of each file, as the indexer reads and writes it."""

import json
import os
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_search.analysis.result import Analysis
from voice_search.library.database import change_source, find_source, reading, writing
from voice_search.library.scan import File


class Stamp(NamedTuple):
    """While this stays the same, a file is not opened again."""

    path: str
    size: int
    modified: str
    version: int


class Known(NamedTuple):
    stamp: Stamp
    problem: str | None


@dataclass(frozen=True)
class Record:
    file: File
    fingerprint: bytes
    version: int
    outcome: Analysis | str  # or why the file is broken


def known_files(folder: Path) -> dict[str, Known]:
    with reading() as db:
        rows = db.execute(
            "SELECT name, path, size, modified, version, problem FROM items WHERE source = ?",
            [find_source(db, folder)],
        )
        return {
            name: Known(Stamp(os.fsdecode(path or name), size, modified, version), problem)
            for name, path, size, modified, version, problem in rows
        }


def earlier_estimate(db: sqlite3.Connection, fingerprint: bytes, kind: str, version: int) -> Analysis | None:
    """What this content was given under any name, in any folder."""
    found = db.execute(
        "SELECT axes, levels, seconds FROM items JOIN layouts ON layout = id "
        "WHERE fingerprint = ? AND kind = ? AND version = ? LIMIT 1",
        [fingerprint, kind, version],
    ).fetchone()
    if found is None:
        return None
    axes, levels, seconds = found
    pairs = np.frombuffer(levels, "<f4").reshape(-1, 2).tolist()
    return Analysis(dict(zip(json.loads(axes), map(tuple, pairs), strict=True)), {"seconds": seconds})


def save_records(folder: Path, records: Iterable[Record]) -> None:
    with writing() as db:
        source = change_source(db, folder)
        layouts: dict[tuple[str, ...], int] = {}
        for record in records:
            file, outcome = record.file, record.outcome
            if isinstance(outcome, str):
                result: tuple = (None, None, None, outcome)
            else:
                if (axes := tuple(outcome.levels)) not in layouts:
                    layouts[axes] = _layout(db, axes)
                levels = np.array(list(outcome.levels.values()), "<f4").tobytes()
                result = (layouts[axes], levels, outcome.features.get("seconds"), None)
            path = None if file.path == file.name else os.fsencode(file.path)
            stamp = (path, file.size, file.modified, record.fingerprint, record.version)
            db.execute(
                "INSERT OR REPLACE INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, "
                "NOT EXISTS (SELECT 1 FROM items WHERE source = ?1 AND kind = ?2 AND name = ?3 "
                "AND fingerprint = ?7 AND NOT is_new))",
                [source, file.kind, file.name, *stamp, *result],
            )


def remove_records(db: sqlite3.Connection, source: int, names: Iterable[str]) -> None:
    db.executemany(
        "DELETE FROM items WHERE source = ? AND kind IN ('sounds', 'pictures') AND name = ?",
        ((source, name) for name in names),
    )


def has_new_records(folder: Path) -> bool:
    with reading() as db:
        query = "SELECT 1 FROM items WHERE source = ? AND is_new"
        return db.execute(query, [find_source(db, folder)]).fetchone() is not None


def _layout(db: sqlite3.Connection, axes: tuple[str, ...]) -> int:
    db.execute("INSERT OR IGNORE INTO layouts VALUES (NULL, ?)", [json.dumps(axes)])
    return db.execute("SELECT id FROM layouts WHERE axes = ?", [json.dumps(axes)]).fetchone()[0]
