"""Keeps identities and ratings with their files through renames, edits, copies and moves.

Both follow the content. Only when that content has no new name do they stay with the old one, which is then an
edited file. No rating is deleted because its file is missing, and a copy takes nothing from its original.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from voice_search.store import ratings, sources
from voice_search.store.database import Transaction, reading, writing

# By item name.
Fingerprints = dict[str, bytes]


class _Follower(NamedTuple):
    """A rating or an identity, with the name and the content that it last had."""

    id: int
    name: str | None
    fingerprint: bytes


def is_settled(key: str) -> bool:
    with reading() as db:
        query = "SELECT 1 FROM items WHERE source = ? AND settled IS NOT fingerprint"
        return db.execute(query, [sources.find(db, key)]).fetchone() is None


def settle(key: str, gone: Iterable[str], unreachable: Iterable[str]) -> None:
    """Remove the items that are gone, and let identities and ratings follow. For when the whole folder was seen.

    `unreachable` are the keys of folders that are not there now, of which this one may be a new home.
    """
    with writing() as db:
        source = sources.change(db, key)
        rows = db.execute("SELECT name, identity, fingerprint, settled FROM items WHERE source = ?", [source])
        known, gone = {name: rest for name, *rest in rows}, set(gone)
        present = {name: fingerprint for name, (_, fingerprint, _) in known.items() if name not in gone}
        new = {name: fingerprint for name, fingerprint in present.items() if fingerprint != known[name][2]}
        left = [_Follower(known[name][0], name, known[name][2] or known[name][1]) for name in gone]
        left += [_Follower(known[name][0], name, known[name][2]) for name in new if known[name][2]]
        db.executemany("DELETE FROM items WHERE source = ? AND name = ?", ((source, name) for name in gone))
        _pass_identities(db, source, left, new)
        if new:
            unrated = _follow_within(db, source, present, new)
            _inherit_from_others(db, source, present, unrated, {sources.find(db, other) for other in unreachable})
        db.execute("UPDATE items SET settled = fingerprint WHERE source = ? AND settled IS NOT fingerprint", [source])
        db.executemany(
            "DELETE FROM analyses WHERE fingerprint = ?1 AND NOT EXISTS (SELECT 1 FROM items WHERE fingerprint = ?1)",
            ((follower.fingerprint,) for follower in left),
        )


def move(old_key: str, key: str) -> None:
    """The very same files are at a new place. Ratings from an earlier stay at that place join theirs."""
    with writing() as db:
        source, earlier = sources.change(db, old_key), sources.add(db, key)
        arriving = {rating.name: rating for rating in _ratings_of(db, source) if rating.name}
        for rating in _ratings_of(db, earlier):
            if rating.name not in arriving:
                continue
            if rating.fingerprint == arriving[rating.name].fingerprint:
                [before], [after] = (ratings.load(db, each, rating.name).values() for each in (earlier, source))
                for axis, by_rater in after.votes.items():
                    before.votes[axis] = before.votes.get(axis, {}) | by_rater
                joined = ratings.Judgements(before.votes, before.own | after.own, after.tags or before.tags)
                ratings.save(db, source, rating.name, joined)
            _free_name(db, earlier, rating.name)
        for table in ("ratings", "exports"):
            db.execute(f"UPDATE {table} SET source = ? WHERE source = ?", [source, earlier])
        db.execute("DELETE FROM items WHERE source = ?", [earlier])
        db.execute("DELETE FROM sources WHERE id = ?", [earlier])
        db.execute("UPDATE sources SET key = ? WHERE id = ?", [os.fsencode(key), source])


def _pass_identities(db: Transaction, source: int, left: list[_Follower], new: Fingerprints) -> None:
    renamed = _pair(left, new)
    update = "UPDATE items SET identity = coalesce(?, random() & 0x7fffffffffffffff) WHERE source = ? AND name = ?"
    db.executemany(update, ((None, source, identity.name) for identity in renamed.values()))
    db.executemany(update, ((identity.id, source, name) for name, identity in renamed.items()))


def _follow_within(db: Transaction, source: int, present: Fingerprints, new: Fingerprints) -> Fingerprints:
    """Follow renames, then edits. Returns the new items that are still unrated."""
    unrated, loose = dict(new), []
    for rating in _ratings_of(db, source):
        if rating.name in present and present[rating.name] == rating.fingerprint:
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


def _inherit_from_others(
    db: Transaction, source: int, present: Fingerprints, unrated: Fingerprints, unreachable: set[int | None]
) -> None:
    """Give new files copies of the ratings that the same content has in other folders, the last rated first."""
    others = db.execute(
        "SELECT source FROM ratings WHERE source != ?1 "
        "AND fingerprint IN (SELECT fingerprint FROM items WHERE source = ?1 AND settled IS NOT fingerprint) "
        "GROUP BY source ORDER BY max(id) DESC",
        [source],
    ).fetchall()
    for (other,) in others:
        # A rating whose own file is here, and rated already, is not for that file's twin.
        spare = [
            rating
            for rating in _ratings_of(db, other)
            if rating.name in unrated or present.get(rating.name or "") != rating.fingerprint
        ]
        for name, rating in _pair(spare, unrated).items():
            _copy(db, rating, source, name, unrated.pop(name))
        if other in unreachable and _is_same_library(db, other, present):
            for rating in spare:
                if rating.name in unrated:  # edited on the way
                    _copy(db, rating, source, rating.name, unrated.pop(rating.name))


def _is_same_library(db: Transaction, other: int, present: Fingerprints) -> bool:
    theirs = db.execute("SELECT name, fingerprint FROM items WHERE source = ?", [other]).fetchall()
    return 0 < len(theirs) <= 2 * sum(present.get(name) == fingerprint for name, fingerprint in theirs)


def _pair(followers: Iterable[_Follower], items: Fingerprints) -> dict[str, _Follower]:
    """Give each follower to at most one item of the same content; among twins, to the nearest in name."""
    clues: list[Callable[[str], str]] = [str, lambda name: name.rpartition("/")[2], lambda name: ""]
    pairs: dict[str, _Follower] = {}
    for clue in clues:
        if not followers:
            break
        free = defaultdict(list)
        for name in sorted(items.keys() - pairs.keys(), reverse=True):
            free[items[name], clue(name)].append(name)
        left = []
        for follower in sorted(followers, key=lambda follower: (follower.name is None, follower.name or "")):
            if names := free.get((follower.fingerprint, clue(follower.name or ""))):
                pairs[names.pop()] = follower
            else:
                left.append(follower)
        followers = left
    return pairs


def _ratings_of(db: Transaction, source: int) -> list[_Follower]:
    query = "SELECT id, name, fingerprint FROM ratings WHERE source = ? ORDER BY id DESC"
    return [_Follower(*row) for row in db.execute(query, [source])]


def _free_name(db: Transaction, source: int, name: str) -> None:
    db.execute("UPDATE ratings SET name = NULL WHERE source = ? AND name = ?", [source, name])


def _copy(db: Transaction, rating: _Follower, source: int, name: str, fingerprint: bytes) -> None:
    db.execute(
        "INSERT INTO ratings SELECT NULL, ?, ?, ?, votes, own, tags FROM ratings WHERE id = ?",
        [source, name, fingerprint, rating.id],
    )
