"""The store's formats. A new store goes through every migration, so these are also the definition of its tables.

A migration that has been released never changes. All that a store lacks run in one transaction.
"""

import json
import sqlite3

import numpy as np


def migrate(db: sqlite3.Connection, stored_format: int) -> None:
    for migration in _MIGRATIONS[stored_format:]:
        migration(db)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def _run(db: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";\n"):  # executescript would end the transaction
        db.execute(statement)


def _to_format_1(db: sqlite3.Connection) -> None:
    _run(db, """
        CREATE TABLE sources (
            id INTEGER PRIMARY KEY,
            key BLOB NOT NULL UNIQUE,  -- a folder's absolute path, or a built-in collection's name
            revision TEXT NOT NULL
        );
        CREATE TABLE layouts (id INTEGER PRIMARY KEY, axes TEXT NOT NULL UNIQUE);
        CREATE TABLE items (source, kind, name, path, size, modified, fingerprint, version, layout, levels, seconds,
            problem, is_new);
        CREATE TABLE ratings (id INTEGER PRIMARY KEY, source, name, fingerprint, axes, votes, own)
    """)  # fmt: skip


def _to_format_2(db: sqlite3.Connection) -> None:
    _run(db, """
        ALTER TABLE items RENAME TO old_items;
        ALTER TABLE ratings RENAME TO old_ratings;
        ALTER TABLE layouts RENAME TO old_layouts;
        DROP INDEX IF EXISTS items_by_content;
        DROP INDEX IF EXISTS ratings_by_content;
        -- JSON: the user's patterns of what to exclude and include
        ALTER TABLE sources ADD COLUMN patterns TEXT NOT NULL DEFAULT '{}';
        -- JSON: by path, what the file system calls a few of its files, which a move keeps and a copy does not
        ALTER TABLE sources ADD COLUMN landmarks TEXT NOT NULL DEFAULT '{}';
        CREATE TABLE items (
            source INTEGER NOT NULL REFERENCES sources,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            identity INTEGER NOT NULL,  -- random, and kept through renames and edits
            path BLOB,  -- the spelling on disk, where it is not the name
            size INTEGER NOT NULL,
            modified TEXT NOT NULL,  -- nanoseconds, which can overflow an INTEGER
            fingerprint BLOB NOT NULL,
            settled BLOB,  -- the fingerprint when identities and ratings last followed their files
            PRIMARY KEY (source, name)
        ) WITHOUT ROWID;
        CREATE INDEX items_by_content ON items (fingerprint);
        CREATE INDEX items_by_identity ON items (identity);
        CREATE TABLE layouts (
            id INTEGER PRIMARY KEY,
            names TEXT NOT NULL UNIQUE  -- JSON: [axes, features]
        );
        CREATE TABLE analyses (
            fingerprint BLOB NOT NULL,
            analyser TEXT NOT NULL,
            version INTEGER NOT NULL,
            layout INTEGER REFERENCES layouts,
            numbers BLOB,  -- little-endian float32: a mean and a spread for each axis, then the features
            vector BLOB,  -- little-endian float16
            tags TEXT,  -- one a line
            problem TEXT,  -- the decoder's verdict on a broken file
            PRIMARY KEY (fingerprint, analyser)
        );
        CREATE TABLE ratings (
            id INTEGER PRIMARY KEY,
            source INTEGER NOT NULL REFERENCES sources,
            name TEXT,  -- NULL once the name has passed to other content
            fingerprint BLOB,  -- of the content that was rated; NULL for a built-in item
            votes TEXT NOT NULL,  -- JSON, from sheets: by axis and rater, a list of levels
            own TEXT NOT NULL,  -- JSON, from the page: by axis, a level
            tags TEXT NOT NULL,  -- JSON, from sheets: a list
            UNIQUE (source, name)
        );
        CREATE INDEX ratings_by_content ON ratings (fingerprint);
        CREATE TABLE exports (
            id INTEGER PRIMARY KEY,
            source INTEGER NOT NULL REFERENCES sources,
            headings TEXT NOT NULL,  -- JSON: [names, axes]
            levels BLOB NOT NULL  -- little-endian float32, a row for each name
        );
        CREATE TABLE picks (
            id INTEGER PRIMARY KEY,
            identity INTEGER NOT NULL UNIQUE,
            key BLOB NOT NULL,  -- with the name and the fingerprint, what the item was when it was last seen
            name TEXT NOT NULL,
            fingerprint BLOB,
            is_removed INTEGER NOT NULL  -- by the last removal, which can be undone
        );
        CREATE TABLE settings (
            name TEXT PRIMARY KEY,
            value TEXT NOT NULL  -- JSON
        );
        INSERT INTO items SELECT source, name, kind, random() & 0x7fffffffffffffff, path, size, modified, fingerprint,
            CASE WHEN is_new THEN NULL ELSE fingerprint END FROM old_items
    """)  # fmt: skip
    _keep_estimates(db)
    for *head, axes, counts, own in db.execute("SELECT * FROM old_ratings").fetchall():
        panels = map(_levels_from, np.frombuffer(counts, "<f8").reshape(-1, 5))
        # "?" stands for the raters of a panel, whose names format 1 did not keep.
        votes = {axis: {"?" * (len(panel) > 1): panel} for axis, panel in zip(json.loads(axes), panels, strict=True)}
        db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, '[]')", [*head, json.dumps(votes), own])
    _run(db, "DROP TABLE old_items;\nDROP TABLE old_ratings;\nDROP TABLE old_layouts")


def _keep_estimates(db: sqlite3.Connection) -> None:
    """Files that format 1 called broken get no analysis, and so are tried again: it also blamed them for our faults."""
    for layout, axes in db.execute("SELECT id, axes FROM old_layouts").fetchall():
        db.execute("INSERT INTO layouts VALUES (?, ?)", [layout, json.dumps([json.loads(axes), ["seconds"]])])
    rows = db.execute("SELECT fingerprint, kind, version, layout, levels, seconds FROM old_items WHERE problem IS NULL")
    db.executemany(
        "INSERT OR IGNORE INTO analyses VALUES (?, ? || '.signal', ?, ?, ?, NULL, NULL, NULL)",
        [(*head, levels + np.array([seconds], "<f4").tobytes()) for *head, levels, seconds in rows],
    )


def _levels_from(counts: np.ndarray) -> list[float]:
    """One level for each rater, such that together they give these counts. A count of 3.5 was shared out."""
    below = np.cumsum(counts)[:-1]
    return [round(1 + float(np.clip(rater + 1 - below, 0, 1).sum()), 9) for rater in range(round(counts.sum()))]


_MIGRATIONS = (_to_format_1, _to_format_2)
FORMAT = len(_MIGRATIONS)
