"""Each file of an indexed folder, and what analysers have said of its content."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice_search.analysis.result import Analysis
from voice_search.engine.distributions import EVEN
from voice_search.store import sources
from voice_search.store.database import Transaction, reading, writing


class Item(NamedTuple):
    """`path` is as it is spelt on disk. While it, `size` and `modified` stay the same, the file is not read again."""

    name: str
    kind: str
    path: str
    size: int
    modified: str
    fingerprint: bytes


class Finding(NamedTuple):
    """The `outcome` is an analysis, or a decoder's verdict that the content is broken."""

    fingerprint: bytes
    analyser: str
    version: int
    outcome: Analysis | str


@dataclass(frozen=True)
class Table:
    """The searchable items of one kind in a folder, in order of name. What is not known of an item is NaN."""

    identities: np.ndarray
    names: list[str]  # relative, with "/", in NFC
    paths: dict[str, str]  # by name, the relative path on disk where it is spelt differently
    axes: list[str]
    means: np.ndarray  # (items, axes)
    spreads: np.ndarray  # (items, axes)
    features: dict[str, np.ndarray]
    tags: dict[str, list[str]]  # by name


def items_of(key: str) -> dict[str, Item]:
    with reading() as db:
        query = "SELECT name, kind, path, size, modified, fingerprint FROM items WHERE source = ?"
        return {
            name: Item(name, kind, os.fsdecode(path) if path else name, *rest)
            for name, kind, path, *rest in db.execute(query, [sources.find(db, key)])
        }


def stamp_of(key: str, name: str) -> tuple[int, str] | None:
    """The size and time of the file when it was indexed."""
    with reading() as db:
        query = "SELECT size, modified FROM items WHERE source = ? AND name = ?"
        return db.execute(query, [sources.find(db, key), name]).fetchone()


def unfinished(key: str, kind: str, analyser: str, version: int) -> dict[str, str | None]:
    """The names that this analyser has not analysed, each with its verdict if it found the file broken."""
    with reading() as db:
        return dict(
            db.execute(
                "SELECT name, problem FROM items LEFT JOIN analyses ON analyses.fingerprint = items.fingerprint "
                "AND analyser = ? AND version = ? WHERE source = ? AND kind = ? AND layout IS NULL",
                [analyser, version, sources.find(db, key), kind],
            )
        )


def versions_done(fingerprints: Iterable[bytes]) -> set[tuple[bytes, str, int]]:
    """(fingerprint, analyser, version) of each analysis that this content has, under any name and in any folder."""
    query = "SELECT fingerprint, analyser, version FROM analyses WHERE fingerprint = ? AND problem IS NULL"
    with reading() as db:
        return {row for fingerprint in fingerprints for row in db.execute(query, [fingerprint])}


def save(key: str, items: Iterable[Item], findings: Iterable[Finding], *, announces: bool = True) -> None:
    """Only a save that `announces` makes open collections load again."""
    with writing() as db:
        source = sources.change(db, key) if announces else sources.add(db, key)
        db.executemany(
            "INSERT INTO items VALUES (?1, ?2, ?3, random() & 0x7fffffffffffffff, ?4, ?5, ?6, ?7, NULL) "
            "ON CONFLICT (source, name) DO UPDATE SET path = ?4, size = ?5, modified = ?6, fingerprint = ?7",
            (
                (source, name, kind, None if path == name else os.fsencode(path), *rest)
                for name, kind, path, *rest in items
            ),
        )
        layouts: dict[str, int] = {}
        rows = [(*finding[:3], *_packed(db, finding.outcome, layouts)) for finding in findings]
        db.executemany("INSERT OR REPLACE INTO analyses VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def read_table(key: str, kind: str) -> Table:
    with reading() as db:
        rows = db.execute(
            f"SELECT identity, name, path, signal.layout, signal.numbers, tagged.tags FROM {sources.SEARCHABLE} "
            "LEFT JOIN analyses AS tagged ON tagged.fingerprint = items.fingerprint AND tagged.analyser = 'tags' "
            "WHERE source = ? AND kind = ? ORDER BY name",
            [sources.find(db, key), kind],
        ).fetchall()
        layouts = dict(db.execute("SELECT id, names FROM layouts"))
    identities, names, paths, layout_ids, numbers, tags = zip(*rows, strict=True) if rows else [()] * 6
    levels, features = _unpacked(np.array(layout_ids), numbers, layouts)
    by_axis = np.array(list(levels.values()), np.float32).reshape(len(levels), len(rows), 2)
    return Table(
        np.array(identities, np.int64),
        list(names),
        {name: os.fsdecode(path) for name, path in zip(names, paths, strict=True) if path},
        list(levels),
        np.nan_to_num(by_axis[..., 0].T, nan=EVEN),
        np.nan_to_num(by_axis[..., 1].T, nan=1),
        features,
        {name: text.split("\n") for name, text in zip(names, tags, strict=True) if text},
    )


def read_vectors(key: str, names: Sequence[str], analyser: str, version: int) -> np.ndarray | None:
    """Shape (names, dimensions), with zeros for an item that has no vector yet; None if none has."""
    with reading() as db:
        query = (
            "SELECT name, vector FROM items CROSS JOIN analyses USING (fingerprint) "
            "WHERE source = ? AND analyser = ? AND version = ? AND vector NOT NULL"
        )
        found = dict(db.execute(query, [sources.find(db, key), analyser, version]))
    if not found.keys() & set(names):
        return None
    missing = bytes(len(next(iter(found.values()))))
    return np.frombuffer(b"".join(found.get(name, missing) for name in names), "<f2").reshape(len(names), -1)


def _packed(db: Transaction, outcome: Analysis | str, layouts: dict[str, int]) -> tuple:
    if isinstance(outcome, str):
        return None, None, None, None, outcome
    if (names := json.dumps([list(outcome.levels), list(outcome.features)])) not in layouts:
        db.execute("INSERT OR IGNORE INTO layouts VALUES (NULL, ?)", [names])
        [(layouts[names],)] = db.execute("SELECT id FROM layouts WHERE names = ?", [names])
    numbers = [*(number for pair in outcome.levels.values() for number in pair), *outcome.features.values()]
    vector = None if outcome.vector is None else outcome.vector.astype("<f2").tobytes()
    tags = "\n".join(" ".join(tag.split()) for tag in outcome.tags).encode(errors="replace").decode()
    return layouts[names], np.array(numbers, "<f4").tobytes(), vector, tags or None, None


def _unpacked(
    layout_ids: np.ndarray, numbers: Sequence[bytes], layouts: Mapping[int, str]
) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
    """Levels of shape (items, 2) by axis, and features. Layouts differ while a new analyser is part-way through."""
    levels: dict[str, np.ndarray] = {}
    features: dict[str, np.ndarray] = {}
    for layout in sorted(set(layout_ids.tolist())):
        rows, (axes, names) = np.flatnonzero(layout_ids == layout), json.loads(layouts[layout])
        columns = np.frombuffer(b"".join([numbers[row] for row in rows.tolist()]), "<f4").reshape(len(rows), -1)
        for at, axis in enumerate(axes):
            levels.setdefault(axis, np.full((len(numbers), 2), np.nan))[rows] = columns[:, 2 * at : 2 * at + 2]
        for at, name in enumerate(names, 2 * len(axes)):
            features.setdefault(name, np.full(len(numbers), np.nan, np.float32))[rows] = columns[:, at]
    return levels, features
