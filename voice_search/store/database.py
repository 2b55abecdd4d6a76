"""The SQLite file behind the store: its connections, its transactions and its errors."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from voice_search import paths
from voice_search.errors import VoiceSearchError
from voice_search.store.migrations import FORMAT, migrate

WAIT_SECONDS = 60.0

# For callers that hold a transaction over several calls.
Transaction = sqlite3.Connection

_CANNOT_WRITE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def store_path() -> Path:
    return paths.home() / "library.sqlite"


@contextmanager
def reading() -> Iterator[Transaction]:
    """One consistent view, which no writer blocks. A store that does not exist yet reads as empty."""
    with _own_errors(), closing(_connect_to_read()) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def writing() -> Iterator[Transaction]:
    """One transaction, after any other writer's: all of it is kept, or none."""
    with _own_errors():
        store_path().parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(store_path())) as db:
            if not _format_of(db):
                _use_write_ahead_log(db)
            _bring_up_to_date(db)
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")


def _connect(path: Path | str, *, is_uri: bool = False) -> Transaction:
    return sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None, uri=is_uri)


def _connect_to_read() -> Transaction:
    if not store_path().exists():
        return _in_memory(None)
    db = _connect(store_path())
    try:
        if _format_of(db):
            _bring_up_to_date(db)
            return db
    except BaseException as error:
        db.close()
        if isinstance(error, sqlite3.Error) and _code(error) in _CANNOT_WRITE:
            return _connect_without_writing()
        raise
    db.close()
    return _in_memory(None)


def _connect_without_writing() -> Transaction:
    """A read-only or full disk has no place for the file that connections share, nor for a migration."""
    has_log = (log := Path(f"{store_path()}-wal")).exists() and log.stat().st_size > 0
    db = _connect(f"{store_path().as_uri()}?{'mode=rw' if has_log else 'immutable=1'}", is_uri=True)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # a sole reader needs no shared file
    if _format_of(db) == FORMAT:
        return db
    with closing(db):
        return _in_memory(db)


def _in_memory(original: Transaction | None) -> Transaction:
    db = _connect(":memory:")
    if original:
        original.backup(db)
    _bring_up_to_date(db)
    return db


def _format_of(db: Transaction) -> int:
    [(version,)] = db.execute("PRAGMA user_version")
    if version > FORMAT:
        raise VoiceSearchError(
            f"{store_path()} was written by a newer voice-search (format {version}; this one reads up to "
            f"{FORMAT}). Upgrade voice-search, or set VOICE_SEARCH_HOME to another folder."
        )
    return int(version)


def _bring_up_to_date(db: Transaction) -> None:
    if _format_of(db) < FORMAT:
        db.execute("BEGIN IMMEDIATE")
        migrate(db, _format_of(db))  # another command may have done it while we waited
        db.execute("COMMIT")


def _use_write_ahead_log(db: Transaction) -> None:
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
