"""Single items and small facts, for callers that must not load a whole folder."""

import json
import os
from typing import NamedTuple

from voice_search.store.database import Transaction, reading

_ITEM = "SELECT identity, key, name, kind, path, fingerprint FROM items JOIN sources ON sources.id = source WHERE "


class Place(NamedTuple):
    """`path` is below the folder, as it is spelt on disk."""

    identity: int
    key: str
    name: str
    kind: str
    path: str
    fingerprint: bytes


def by_identity(db: Transaction, identity: int) -> Place | None:
    return next(iter(_places(db, "identity = ?", identity)), None)


def by_name(db: Transaction, key: str, name: str) -> Place | None:
    return next(iter(_places(db, "key = ? AND name = ?", os.fsencode(key), name)), None)


def by_fingerprint(db: Transaction, fingerprint: bytes | None) -> list[Place]:
    return _places(db, "fingerprint = ?", fingerprint)


def some_paths(key: str, count: int) -> list[str]:
    with reading() as db:
        return [place.path for place in _places(db, "key = ? ORDER BY identity LIMIT ?", os.fsencode(key), count)]


def own_ratings(db: Transaction) -> list[tuple[str, str, dict[str, float]]]:
    """The source's key, the item's name and the levels of each rating made on the page, the newest first."""
    rows = db.execute(
        "SELECT key, name, own FROM ratings JOIN sources ON sources.id = source "
        "WHERE own != '{}' AND name NOT NULL ORDER BY ratings.id DESC"
    )
    return [(os.fsdecode(key), name, json.loads(own)) for key, name, own in rows]


def revisions() -> dict[str, tuple[str, bool]]:
    """By key, each source's revision and whether it has items."""
    with reading() as db:
        rows = db.execute("SELECT key, revision, EXISTS (SELECT 1 FROM items WHERE source = id) FROM sources")
        return {os.fsdecode(key): (revision, bool(has_items)) for key, revision, has_items in rows}


def _places(db: Transaction, condition: str, *values: object) -> list[Place]:
    return [
        Place(identity, os.fsdecode(key), name, kind, os.fsdecode(path) if path else name, fingerprint)
        for identity, key, name, kind, path, fingerprint in db.execute(_ITEM + condition, values)
    ]
