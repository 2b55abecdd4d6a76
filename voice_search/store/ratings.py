"""What people have said of items, and the sheets that were exported for them to correct."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voice_search.store import sources
from voice_search.store.database import Transaction, reading, writing

# By axis and rater, the levels given. The rater is "" in a sheet that names none.
Votes = dict[str, dict[str, list[float]]]
# The raters of a panel that was imported while the store kept no raters' names.
EARLIER_PANEL = "?"
# In a rater's place, a sheet's whole distribution: its five numbers weigh the levels. No folded name has capitals.
DISTRIBUTION = "DISTRIBUTION"

_EXPORTS_KEPT = 8


@dataclass
class Judgements:
    """What sheets and the page say of one item. They are kept apart, so that neither erases the other."""

    votes: Votes = field(default_factory=dict)
    own: dict[str, float] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)


class _Packed(NamedTuple):
    votes: str
    own: str
    tags: str


class Export(NamedTuple):
    names: Sequence[str]
    axes: Sequence[str]
    levels: np.ndarray  # (names, axes), NaN for a blank cell


def read_judgements(key: str, name: str | None = None) -> dict[str, Judgements]:
    """Of every item or of one, by name. Ratings outlive files, so some may name no item."""
    with reading() as db:
        return load(db, sources.find(db, key), name)


def own_rated(key: str) -> dict[str, Judgements]:
    """Of the items to which the user has given levels of their own."""
    with reading() as db:
        query = "SELECT name, votes, own, tags FROM ratings WHERE source = ? AND name NOT NULL AND own != '{}'"
        return _unpacked(db.execute(query, [sources.find(db, key)]))


@contextmanager
def changing(key: str, name: str | None = None) -> Iterator[dict[str, Judgements]]:
    """Like `read_judgements`, and all that is changed or added in the result is saved in one transaction."""
    with writing() as db:
        source = sources.add(db, key)
        judged = load(db, source, name)
        before = {item: _packed(judgements) for item, judgements in judged.items()}
        yield judged
        blank = _packed(Judgements())
        changed = [item for item in judged if _packed(judged[item]) != before.get(item, blank)]
        for item in changed:
            save(db, source, item, judged[item])
        if any(_packed(judged[item])._replace(own="") != before.get(item, blank)._replace(own="") for item in changed):
            sources.change(db, key)
        elif changed:
            sources.change_own_ratings(db, key)


def load(db: Transaction, source: int | None, name: str | None) -> dict[str, Judgements]:
    query = "SELECT name, votes, own, tags FROM ratings WHERE source = ? AND name "
    rows = db.execute(query + "= ?", [source, name]) if name is not None else db.execute(query + "NOT NULL", [source])
    return _unpacked(rows)


def save(db: Transaction, source: int, name: str, judgements: Judgements) -> None:
    if judgements == Judgements():
        db.execute("DELETE FROM ratings WHERE source = ? AND name = ?", [source, name])
        return
    db.execute(
        "INSERT INTO ratings VALUES (NULL, ?1, ?2, (SELECT fingerprint FROM items WHERE source = ?1 AND name = ?2), "
        "?3, ?4, ?5) ON CONFLICT (source, name) DO UPDATE SET votes = ?3, own = ?4, tags = ?5",
        [source, name, *_packed(judgements)],
    )


def remember_export(key: str, export: Export) -> None:
    row = json.dumps([export.names, export.axes]), export.levels.astype("<f4").tobytes()
    with writing() as db:
        source = sources.add(db, key)
        db.execute("DELETE FROM exports WHERE source = ? AND headings = ? AND levels = ?", [source, *row])
        db.execute("INSERT INTO exports VALUES (NULL, ?, ?, ?)", [source, *row])
        latest = "SELECT id FROM exports WHERE source = ?1 ORDER BY id DESC LIMIT ?2"
        db.execute(f"DELETE FROM exports WHERE source = ?1 AND id NOT IN ({latest})", [source, _EXPORTS_KEPT])


def forget_exports(key: str) -> None:
    with writing() as db:
        db.execute("DELETE FROM exports WHERE source = ?", [sources.find(db, key)])


def exports_of(key: str) -> list[Export]:
    with reading() as db:
        rows = db.execute("SELECT headings, levels FROM exports WHERE source = ?", [sources.find(db, key)]).fetchall()
    return [
        Export(names, axes, np.frombuffer(levels, "<f4").reshape(len(names), len(axes)))
        for headings, levels in rows
        for names, axes in [json.loads(headings)]
    ]


def _unpacked(rows: Iterable[tuple[str, ...]]) -> dict[str, Judgements]:
    return {item: Judgements(*map(json.loads, parts)) for item, *parts in rows}


def _packed(judgements: Judgements) -> _Packed:
    return _Packed(*map(json.dumps, (judgements.votes, judgements.own, judgements.tags)))
