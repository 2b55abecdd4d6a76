"""Keeps ratings with their files through renames, edits, copies and moves.

A rating follows its content. Only when that content has no new name does it stay with the old one, as
the rating of an edited file. No rating is deleted because its file is missing.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from voice_search.library.database import as_path, change_source
from voice_search.library.scan import is_present
from voice_search.library.store import load_judgements, save_judgements

# Fingerprints by item name.
Contents = dict[str, bytes]


class _Rating(NamedTuple):
    id: int
    name: str | None
    fingerprint: bytes


def follow_files(db: sqlite3.Connection, source: int) -> Path | None:
    """Bring a folder's ratings up to date with its items. Returns the place that it moved from, if any."""
    contents = dict(db.execute("SELECT name, fingerprint FROM items WHERE source = ?", [source]))
    new = dict(db.execute("SELECT name, fingerprint FROM items WHERE source = ? AND is_new", [source]))
    if not new:
        return None
    moved_from = _take_over_old_place(db, source) if len(new) == len(contents) else None
    unrated = _follow_within(db, source, contents, new)
    _inherit_from_others(db, source, contents, unrated)
    db.execute("UPDATE items SET is_new = 0 WHERE source = ? AND is_new", [source])
    return moved_from


def _take_over_old_place(db: sqlite3.Connection, source: int) -> Path | None:
    """A folder that is gone has moved here if at least half of its files are here, under the same names."""
    candidates = db.execute(
        "SELECT old.source, key FROM items AS old JOIN sources ON sources.id = old.source "
        "LEFT JOIN items AS here ON here.source = ?1 AND here.kind = old.kind AND here.name = old.name "
        "WHERE old.source != ?1 GROUP BY 1 HAVING 2 * sum(here.fingerprint IS old.fingerprint) >= count(*)",
        [source],
    ).fetchall()
    for old, key in candidates:
        if is_present(as_path(key)):
            continue
        db.execute("UPDATE OR IGNORE ratings SET source = ? WHERE source = ?", [source, old])
        # Any that are left have a name that is rated here too, from an earlier stay at this place.
        left = db.execute("SELECT name, fingerprint FROM ratings WHERE source = ?", [old]).fetchall()
        for name, fingerprint in left:
            arriving = load_judgements(db, old, name)
            same = "SELECT 1 FROM ratings WHERE source = ? AND name = ? AND fingerprint = ?"
            if db.execute(same, [source, name, fingerprint]).fetchone():
                here = load_judgements(db, source, name)
                arriving.votes, arriving.own = here.votes | arriving.votes, here.own | arriving.own
            else:
                _free_name(db, source, name)
            save_judgements(db, source, name, fingerprint, arriving)
        db.execute("DELETE FROM ratings WHERE source = ?", [old])
        db.execute("DELETE FROM items WHERE source = ?", [old])
        change_source(db, as_path(key))
        return as_path(key)
    return None


def _follow_within(db: sqlite3.Connection, source: int, contents: Contents, new: Contents) -> Contents:
    """Follow renames, then edits. Returns the new items that are still unrated."""
    unrated, loose = dict(new), []
    for rating in _ratings_of(db, source):
        if rating.name in contents and contents[rating.name] == rating.fingerprint:
            unrated.pop(rating.name, None)
        else:
            loose.append(rating)

    renamed = _pair(loose, unrated)
    for name, rating in renamed.items():
        _free_name(db, source, name)
        db.execute("UPDATE ratings SET name = ? WHERE id = ?", [name, rating.id])
        del unrated[name]

    for rating in set(loose) - set(renamed.values()):
        if rating.name in unrated:
            # The old content keeps its rating too: this may be another drive under the same letter.
            _free_name(db, source, rating.name)
            _copy(db, rating, source, rating.name, unrated.pop(rating.name))
    return unrated


def _inherit_from_others(db: sqlite3.Connection, source: int, contents: Contents, unrated: Contents) -> None:
    """Give new files the ratings that the same content has in other folders, the last rated first."""
    others = db.execute(
        "SELECT source FROM ratings WHERE source != ?1 "
        "AND fingerprint IN (SELECT fingerprint FROM items WHERE source = ?1 AND is_new) "
        "GROUP BY source ORDER BY max(id) DESC",
        [source],
    ).fetchall()
    for (other,) in others:
        # A rating whose own file is here, and rated already, is not for that file's twin.
        spare = [
            rating
            for rating in _ratings_of(db, other)
            if rating.name in unrated or contents.get(rating.name or "") != rating.fingerprint
        ]
        for name, rating in _pair(spare, unrated).items():
            _copy(db, rating, source, name, unrated.pop(name))


def _pair(ratings: Iterable[_Rating], items: Contents) -> dict[str, _Rating]:
    """Give each rating to at most one item of the same content; among twins, to the nearest in name."""
    clues: list[Callable[[str], str]] = [str, lambda name: name.rpartition("/")[2], lambda name: ""]
    pairs: dict[str, _Rating] = {}
    for clue in clues:
        free = defaultdict(list)
        for name in sorted(items.keys() - pairs.keys(), reverse=True):
            free[items[name], clue(name)].append(name)
        left = []
        for rating in ratings:
            if names := free.get((rating.fingerprint, clue(rating.name or ""))):
                pairs[names.pop()] = rating
            else:
                left.append(rating)
        if not (ratings := left):
            break
    return pairs


def _ratings_of(db: sqlite3.Connection, source: int) -> list[_Rating]:
    query = "SELECT id, name, fingerprint FROM ratings WHERE source = ? ORDER BY name IS NULL, name, id DESC"
    return [_Rating(*row) for row in db.execute(query, [source])]


def _free_name(db: sqlite3.Connection, source: int, name: str) -> None:
    db.execute("UPDATE ratings SET name = NULL WHERE source = ? AND name = ?", [source, name])


def _copy(db: sqlite3.Connection, rating: _Rating, source: int, name: str, fingerprint: bytes) -> None:
    db.execute(
        "INSERT INTO ratings SELECT NULL, ?, ?, ?, axes, votes, own FROM ratings WHERE id = ?",
        [source, name, fingerprint, rating.id],
    )
