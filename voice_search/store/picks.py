"""The items that the user has set aside. The last removal is kept, so that it can be undone."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from voice_search.store.database import Transaction


class Pick(NamedTuple):
    """Besides its identity, what the item was when it was last seen."""

    identity: int
    key: str
    name: str
    fingerprint: bytes | None


def read(db: Transaction) -> list[Pick]:
    rows = db.execute("SELECT identity, key, name, fingerprint FROM picks WHERE NOT is_removed ORDER BY id")
    return [Pick(identity, os.fsdecode(key), *rest) for identity, key, *rest in rows]


def add(db: Transaction, pick: Pick) -> None:
    db.execute("DELETE FROM picks WHERE identity = ? AND is_removed", [pick.identity])
    db.execute("INSERT OR IGNORE INTO picks VALUES (NULL, ?, ?, ?, ?, 0)", _values(pick))


def change(db: Transaction, identity: int, pick: Pick) -> None:
    query = "UPDATE OR REPLACE picks SET identity = ?, key = ?, name = ?, fingerprint = ? WHERE identity = ?"
    db.execute(query, [*_values(pick), identity])


def remove(db: Transaction, identities: Iterable[int]) -> None:
    if kept := {pick.identity for pick in read(db)}.intersection(identities):
        db.execute("DELETE FROM picks WHERE is_removed")
        db.executemany("UPDATE picks SET is_removed = 1 WHERE identity = ?", zip(kept))


def restore(db: Transaction) -> None:
    db.execute("UPDATE picks SET is_removed = 0")


def count_removed(db: Transaction) -> int:
    return int(db.execute("SELECT count(*) FROM picks WHERE is_removed").fetchone()[0])


def _values(pick: Pick) -> tuple[object, ...]:
    return pick.identity, os.fsencode(pick.key), pick.name, pick.fingerprint
