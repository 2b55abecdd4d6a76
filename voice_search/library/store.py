"""What searches read from the store, and what users change in it by hand.

A source is an indexed folder, given as a Path, or a built-in collection, given by its name as a str.
A built-in collection has ratings here but no items. A source that is not in the store reads as empty.
"""

import json
import os
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

import numpy as np

from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.library.database import Source, as_path, change_source, find_source, reading, writing
from voice_search.library.votes import Judgements, Ratings, pack, to_ratings, unpack


@dataclass(frozen=True)
class Folder:
    path: Path
    counts: dict[str, int]  # searchable items by kind, the larger kind first
    rated: int  # how many of them people have rated


@dataclass(frozen=True)
class Items:
    """The estimates for one kind of file in a folder, in order of name."""

    names: list[str]  # relative, with "/", in NFC
    paths: dict[str, str]  # by name, the relative path on disk where it is spelt differently
    axes: list[str]
    means: np.ndarray  # (items, axes), float32
    spreads: np.ndarray  # (items, axes), float32
    seconds: np.ndarray  # (items,), float32; NaN for a picture


def find_folder(folder: Path) -> Folder | None:
    """The folder's entry, or None if it has no searchable items. The folder itself may be unplugged."""
    with reading() as db:
        return _describe(db, find_source(db, folder))


def list_folders() -> list[Folder]:
    with reading() as db:
        sources = db.execute("SELECT id FROM sources ORDER BY key").fetchall()
        return [folder for (source,) in sources if (folder := _describe(db, source))]


def revision(source: Source) -> str:
    """A token that changes whenever the source's items or ratings do; "empty" while it has had neither.

    Take it before reading what it stands for.
    """
    with reading() as db:
        found = db.execute("SELECT revision FROM sources WHERE id = ?", [find_source(db, source)]).fetchone()
    return found[0] if found else "empty"


def read_items(folder: Path, kind: str) -> Items:
    with reading() as db:
        rows = db.execute(
            "SELECT name, path, layout, levels, seconds FROM items "
            "WHERE source = ? AND kind = ? AND problem IS NULL ORDER BY name",
            [find_source(db, folder), kind],
        ).fetchall()
        all_layouts = dict(db.execute("SELECT id, axes FROM layouts"))
    # There are two layouts while an analyser with other axes is part-way through the folder.
    layout_of = np.array([row[2] for row in rows])
    layouts = {layout: json.loads(all_layouts[layout]) for layout in sorted({row[2] for row in rows})}
    axes = list(dict.fromkeys(axis for layout in layouts.values() for axis in layout))
    levels = np.empty((2, len(rows), len(axes)), np.float32)
    levels[0], levels[1] = EVEN, 1
    for layout, its_axes in layouts.items():
        packed = np.frombuffer(b"".join([row[3] for row in rows if row[2] == layout]), "<f4")
        its_rows, columns = np.flatnonzero(layout_of == layout), [axes.index(axis) for axis in its_axes]
        levels[:, its_rows[:, None], columns] = packed.reshape(-1, len(its_axes), 2).transpose(2, 0, 1)
    return Items(
        names=[row[0] for row in rows],
        paths={row[0]: os.fsdecode(row[1]) for row in rows if row[1]},
        axes=axes,
        means=levels[0],
        spreads=levels[1],
        seconds=np.array([row[4] for row in rows], np.float32),
    )


def read_ratings(source: Source) -> Ratings:
    """People's distributions for items of either kind. Ratings outlive files, so some may name no item."""
    with reading() as db:
        query = "SELECT name, axes, votes, own FROM ratings WHERE source = ? AND name NOT NULL"
        return to_ratings(
            (name, axes, votes) if own == "{}" else (name, *pack(judgements_from(axes, votes, own).combined()))
            for name, axes, votes, own in db.execute(query, [find_source(db, source)])
        )


def rate(source: Source, name: str, levels: Mapping[str, float | None]) -> None:
    """Set the user's own level for an item on each given axis; None takes it back. Other axes stay.

    The caller checks the axes, and the name of a built-in item.
    """
    for axis, level in levels.items():
        if level is not None and not (isinstance(level, Real) and LOWEST <= float(level) <= HIGHEST):
            raise InputError(f"A rating is a level from 1 to 5, but {axis} was given {level!r}.")
    with writing() as db:
        source_id = change_source(db, source)
        fingerprint = fingerprint_of(db, source_id, name)
        if isinstance(source, Path) and fingerprint is None:
            raise InputError(f"{name} is not in the index of {source}. Run `voice-search index` on it again.")
        judgements = load_judgements(db, source_id, name)
        own = {**judgements.own, **levels}
        judgements.own = {axis: float(level) for axis, level in own.items() if level is not None}
        save_judgements(db, source_id, name, fingerprint, judgements)


def forget(folder: Path, *, keep_ratings: bool = True) -> int:
    """Drop a folder's index, and return the number of rated files whose ratings were kept or deleted.

    Estimates can be made again and ratings cannot, so by default they wait for the next `index`.
    """
    with writing() as db:
        source = find_source(db, folder)
        [(rated,)] = db.execute("SELECT count(name) FROM ratings WHERE source = ?", [source])
        removed = db.execute("DELETE FROM items WHERE source = ?", [source]).rowcount
        if not keep_ratings:
            removed += db.execute("DELETE FROM ratings WHERE source = ?", [source]).rowcount
        if not removed:
            raise InputError(f"{folder} is not indexed. `voice-search collections` lists those that are.")
        change_source(db, folder)
    return rated


def fingerprint_of(db: sqlite3.Connection, source: int, name: str) -> bytes | None:
    query = "SELECT fingerprint FROM items WHERE source = ? AND kind IN ('sounds', 'pictures') AND name = ?"
    found = db.execute(query, [source, name]).fetchone()
    return found[0] if found else None


def judgements_from(axes: str, votes: bytes, own: str) -> Judgements:
    return Judgements(unpack(axes, votes), json.loads(own))


def load_judgements(db: sqlite3.Connection, source: int, name: str) -> Judgements:
    query = "SELECT axes, votes, own FROM ratings WHERE source = ? AND name = ?"
    found = db.execute(query, [source, name]).fetchone()
    return judgements_from(*found) if found else Judgements()


def save_judgements(
    db: sqlite3.Connection, source: int, name: str, fingerprint: bytes | None, judgements: Judgements
) -> None:
    if not judgements.votes and not judgements.own:
        db.execute("DELETE FROM ratings WHERE source = ? AND name = ?", [source, name])
        return
    db.execute(
        "INSERT INTO ratings VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT (source, name) DO UPDATE SET axes = ?4, votes = ?5, own = ?6",
        [source, name, fingerprint, *pack(judgements.votes), json.dumps(judgements.own)],
    )


def _describe(db: sqlite3.Connection, source: int | None) -> Folder | None:
    searchable = "source = ? AND kind = ? AND problem IS NULL"
    counts, rated = {}, 0
    for kind in ("sounds", "pictures"):
        [(count,)] = db.execute(f"SELECT count(*) FROM items WHERE {searchable}", [source, kind])
        [(its_rated,)] = db.execute(
            f"SELECT count(*) FROM ratings CROSS JOIN items USING (source, name) WHERE {searchable}",
            [source, kind],
        )
        if count:
            counts[kind] = count
        rated += its_rated
    if not counts:
        return None
    [(key,)] = db.execute("SELECT key FROM sources WHERE id = ?", [source])
    return Folder(as_path(key), dict(sorted(counts.items(), key=lambda pair: -pair[1])), rated)
