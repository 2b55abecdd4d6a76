"""The SQLite file behind the store: its format, its transactions and its errors."""

import os
import sqlite3
import time
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from voice_search import paths
from voice_search.errors import VoiceSearchError

FORMAT = 1
WAIT_SECONDS = 60.0

# An indexed folder, or the name of a built-in collection.
Source = Path | str

_SCHEMA = """
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,  -- a folder's absolute path, or a built-in collection's name
    revision TEXT NOT NULL
);
CREATE TABLE layouts (
    id INTEGER PRIMARY KEY,
    axes TEXT NOT NULL UNIQUE  -- JSON: the axes of `items.levels`, in order
);
CREATE TABLE items (
    source INTEGER NOT NULL REFERENCES sources,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    path BLOB,  -- the spelling on disk, where it is not the name
    size INTEGER NOT NULL,
    modified TEXT NOT NULL,  -- nanoseconds, which can overflow an INTEGER
    fingerprint BLOB NOT NULL,
    version INTEGER NOT NULL,  -- of the analyser
    layout INTEGER REFERENCES layouts,
    levels BLOB,  -- little-endian float32: mean and spread for each axis
    seconds REAL,
    problem TEXT,  -- why a broken file has no levels
    is_new INTEGER NOT NULL DEFAULT 1,  -- no finished run has looked for this content's ratings yet
    PRIMARY KEY (source, kind, name)
) WITHOUT ROWID;
CREATE INDEX items_by_content ON items (fingerprint);
CREATE TABLE ratings (
    id INTEGER PRIMARY KEY,
    source INTEGER NOT NULL REFERENCES sources,
    name TEXT,  -- NULL once the name has passed to other content
    fingerprint BLOB,  -- of the content that was rated; NULL for a built-in item
    axes TEXT NOT NULL,  -- JSON: the axes that sheets have rated
    votes BLOB NOT NULL,  -- little-endian float64: for each of them, the number of raters at each level
    own TEXT NOT NULL,  -- JSON, from the page: by axis, a level
    UNIQUE (source, name)
);
CREATE INDEX ratings_by_content ON ratings (fingerprint)
"""


def store_path() -> Path:
    return paths.home() / "library.sqlite"


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """One consistent view, which no writer blocks. A store that does not exist yet reads as empty."""
    with _own_errors():
        if store_path().exists():
            with closing(_connect_to_read()) as db:
                db.execute("BEGIN")
                if _has_tables(db):
                    yield db
                    return
        with closing(_connect(":memory:")) as db:
            _create_tables(db)
            yield db


@contextmanager
def writing() -> Iterator[sqlite3.Connection]:
    """One transaction, after any other writer's: all of it is kept, or none."""
    with _own_errors():
        store_path().parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(store_path())) as db:
            if not _has_tables(db):
                _use_write_ahead_log(db)
            db.execute("BEGIN IMMEDIATE")
            if not _has_tables(db):
                _create_tables(db)
            yield db
            db.execute("COMMIT")


def find_source(db: sqlite3.Connection, source: Source) -> int | None:
    known = dict(db.execute("SELECT key, id FROM sources"))
    if (found := known.get(_key(source))) or isinstance(source, str):
        return found
    # macOS opens a folder under any letter case and composition, and keeps the one that was typed.
    folder = Path(os.path.realpath(source))
    for key, found in known.items():
        other = as_path(key)
        with suppress(OSError):
            if _loosely(other) == _loosely(folder) and other.samefile(folder):
                return found
    # The path as it was listed still serves when it has since become a link.
    return known.get(os.fsencode(source))


def change_source(db: sqlite3.Connection, source: Source) -> int:
    """The id of a source that is about to change. It is added if need be, and gets a new revision."""
    found = find_source(db, source)
    if found is None:
        db.execute("INSERT INTO sources VALUES (NULL, ?, '')", [_key(source)])
        [(found,)] = db.execute("SELECT last_insert_rowid()")
    db.execute("UPDATE sources SET revision = ? WHERE id = ?", [os.urandom(16).hex(), found])
    return found


def as_path(stored: bytes) -> Path:
    return Path(os.fsdecode(stored))


def _key(source: Source) -> bytes:
    return os.fsencode(source if isinstance(source, str) else os.path.realpath(source))


def _loosely(path: Path) -> str:
    return unicodedata.normalize("NFC", str(path)).casefold()


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)


def _connect_to_read() -> sqlite3.Connection:
    db = _connect(store_path())
    try:
        db.execute("PRAGMA user_version").fetchall()
    except sqlite3.Error as error:
        db.close()
        if _code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL):
            raise
        # A full disk has no room for the file that connections share. A sole reader needs none.
        db = _connect(store_path())
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _has_tables(db: sqlite3.Connection) -> bool:
    [(version,)] = db.execute("PRAGMA user_version")
    if version > FORMAT:
        raise VoiceSearchError(
            f"{store_path()} was written by a newer voice-search (format {version}; this one reads up to "
            f"{FORMAT}). Upgrade voice-search, or set VOICE_SEARCH_HOME to another folder."
        )
    return version > 0


def _create_tables(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA.split(";\n"):  # executescript would end the transaction
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait for this one statement, so two first commands at once take turns here."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def _own_errors() -> Iterator[None]:
    check_disk = "Check that its disk has free space and that its folder can be written to."
    try:
        yield
    except OSError as error:
        raise VoiceSearchError(f"Cannot use {store_path()}: {error.strerror}. {check_disk}") from error
    except sqlite3.Error as error:
        if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            remedy = "Another command is writing to it. Try again when that has finished."
        elif _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            remedy = "It is damaged. Restore it from a backup, or move it away and index your folders again."
        else:
            remedy = f"What it held before is intact. {check_disk}"
        raise VoiceSearchError(f"Cannot use {store_path()}: {error}. {remedy}") from error
