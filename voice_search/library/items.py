"""What the store knows of one item: whether its file may be handed out, and the user's own rating."""

import os
import stat
from pathlib import Path

from voice_search.errors import InputError
from voice_search.library import store
from voice_search.library.collection import Collection
from voice_search.library.database import find_source, reading


def file_of(collection: Collection, row: int) -> Path:
    """The file of an item that is still indexed. Through a link out of its folder, only the very file indexed."""
    path, folder, name = collection.path_of(row), collection.source, collection.names[row]
    gone = InputError(f"{name} is not where it was indexed. Plug its drive in, or index its folder again.")
    if path is None:
        raise gone
    if not isinstance(folder, Path):
        return path
    with reading() as db:
        query = "SELECT size, modified FROM items WHERE source = ? AND kind = ? AND name = ?"
        stamp = db.execute(query, [find_source(db, folder), collection.kind, name]).fetchone()
    try:
        status = path.stat()
    except OSError:
        raise gone from None
    is_inside = Path(os.path.realpath(path)).is_relative_to(folder)
    is_as_indexed = stamp == (status.st_size, str(status.st_mtime_ns))
    if not (stamp and stat.S_ISREG(status.st_mode) and (is_inside or is_as_indexed) and os.access(path, os.R_OK)):
        raise gone
    return path


def own_rating(collection: Collection, name: str) -> dict[str, float]:
    """The levels that `Collection.rate` stored."""
    with reading() as db:
        source = find_source(db, collection.source) if collection.source else None
        return {} if source is None else store.load_judgements(db, source, name).own
