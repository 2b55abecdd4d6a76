"""The sources that the store knows: indexed folders, and built-in collections that have ratings.

A source's key is a folder's real path or a built-in collection's name. One that is not there reads as empty.
"""

import json
import os
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voice_search.errors import InputError
from voice_search.store.database import Transaction, reading, writing

# An item is searchable once its signal has been analysed, by any version.
SEARCHABLE = (
    "items JOIN analyses AS signal ON signal.fingerprint = items.fingerprint "
    "AND signal.analyser = items.kind || '.signal' AND signal.problem IS NULL"
)
_BASE_LENGTH = 32


@dataclass(frozen=True)
class Entry:
    path: Path
    counts: dict[str, int]  # searchable items by kind, the larger kind first
    rated: int  # how many of them people have rated


def keys() -> list[str]:
    with reading() as db:
        return [os.fsdecode(key) for (key,) in db.execute("SELECT key FROM sources ORDER BY key")]


def folder_keys() -> list[str]:
    """Of the folders that have items."""
    with reading() as db:
        query = "SELECT key FROM sources WHERE EXISTS (SELECT 1 FROM items WHERE source = id) ORDER BY key"
        return [os.fsdecode(key) for (key,) in db.execute(query)]


def folder_key(folder: Path) -> str:
    """The key under which the folder is stored, or would be."""
    real = os.path.realpath(folder)
    known = keys()
    if real in known:
        return real
    # macOS opens a folder under any letter case and composition, and keeps the one that was typed.
    for key in known:
        with suppress(OSError):
            if _loosely(key) == _loosely(real) and Path(key).samefile(real):
                return key
    # The path as it was listed still serves when it has since become a link.
    return str(folder) if folder.is_absolute() and str(folder) in known else real


def find(db: Transaction, key: str) -> int | None:
    found = db.execute("SELECT id FROM sources WHERE key = ?", [os.fsencode(key)]).fetchone()
    return found[0] if found else None


def add(db: Transaction, key: str) -> int:
    """The id of the source, which is added if need be."""
    db.execute("INSERT OR IGNORE INTO sources (key, revision) VALUES (?, '')", [os.fsencode(key)])
    return find(db, key) or 0


def change(db: Transaction, key: str) -> int:
    """Like `add`, for a source that is about to change: it gets a new revision."""
    source = add(db, key)
    db.execute("UPDATE sources SET revision = hex(randomblob(16)) WHERE id = ?", [source])
    return source


def change_own_ratings(db: Transaction, key: str) -> None:
    """The new revision has the same `base_of` it."""
    query = "UPDATE sources SET revision = substr(revision, 1, ?) || hex(randomblob(8)) WHERE id = ?"
    db.execute(query, [_BASE_LENGTH, add(db, key)])


def base_of(revision: str) -> str:
    """The part that stands for all but the user's own ratings."""
    return revision[:_BASE_LENGTH]


def change_all_sharing(key: str) -> None:
    """Analyses are shared by content, so new ones change every folder that has one of this folder's files."""
    with writing() as db:
        db.execute(
            "UPDATE sources SET revision = hex(randomblob(16)) WHERE EXISTS (SELECT 1 FROM items AS theirs "
            "CROSS JOIN items AS ours USING (fingerprint) WHERE theirs.source = sources.id AND +ours.source = ?)",
            [find(db, key)],
        )


def revision(key: str) -> str:
    """A token that changes whenever the source's items or ratings do. Take it before reading what it stands for."""
    with reading() as db:
        found = db.execute("SELECT revision FROM sources WHERE key = ?", [os.fsencode(key)]).fetchone()
    return found[0] if found else "empty"


def entry_of(key: str) -> Entry | None:
    """None for a folder with no searchable items. The folder itself may be unplugged."""
    with reading() as db:
        rows = db.execute(
            f"SELECT kind, count(*), count(ratings.id) FROM {SEARCHABLE} LEFT JOIN ratings "
            "ON ratings.source = items.source AND ratings.name = items.name AND (votes != '{}' OR own != '{}') "
            "WHERE items.source = ? GROUP BY kind ORDER BY 2 DESC, kind DESC",
            [find(db, key)],
        ).fetchall()
    return Entry(Path(key), {kind: count for kind, count, _ in rows}, sum(row[2] for row in rows)) if rows else None


def entries() -> list[Entry]:
    return list(filter(None, map(entry_of, folder_keys())))


def patterns_of(key: str) -> dict[str, list[str]]:
    with reading() as db:
        found = db.execute("SELECT patterns FROM sources WHERE id = ?", [find(db, key)]).fetchone()
    return json.loads(found[0]) if found else {}


def landmarks() -> dict[str, dict[str, str]]:
    """By key, those of every folder that has any."""
    with reading() as db:
        rows = db.execute("SELECT key, landmarks FROM sources WHERE landmarks != '{}'").fetchall()
    return {os.fsdecode(key): json.loads(marks) for key, marks in rows}


def describe(key: str, patterns: dict[str, list[str]], marks: dict[str, str]) -> None:
    with writing() as db:
        values = [json.dumps(patterns), json.dumps(marks), add(db, key)]
        db.execute("UPDATE sources SET patterns = ?, landmarks = ? WHERE id = ?", values)


def forget(key: str, *, keep_ratings: bool = True) -> int:
    """Drop a folder's index, and return the number of rated files whose ratings were kept or deleted.

    Estimates can be made again and ratings cannot, so by default they wait for the next `index`.
    """
    with writing() as db:
        source = change(db, key)
        [(rated,)] = db.execute("SELECT count(name) FROM ratings WHERE source = ?", [source])
        removed = db.execute("DELETE FROM items WHERE source = ?", [source]).rowcount
        if not keep_ratings:
            removed += db.execute("DELETE FROM ratings WHERE source = ?", [source]).rowcount
            db.execute("DELETE FROM exports WHERE source = ?", [source])
        if not removed:
            raise InputError(f"{key} is not indexed. `voice-search collections` lists those that are.")
        db.execute("UPDATE sources SET patterns = '{}', landmarks = '{}' WHERE id = ?", [source])
        db.execute("DELETE FROM analyses WHERE fingerprint NOT IN (SELECT fingerprint FROM items)")
    return rated


def _loosely(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()
