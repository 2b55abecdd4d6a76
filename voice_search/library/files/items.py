"""An item's file, found by the item's identity without loading its folder's collection."""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

import click

from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.sources import BUILT_IN, Folder, Source
from voice_search.store import lookup
from voice_search.store.database import Transaction, reading

# An identity as the page and its addresses write it. JavaScript's numbers are too short for one.
ID_PATTERN = "^[0-7][0-9a-f]{15}$"
GONE = "That file is no longer in an indexed folder."


@dataclass(frozen=True)
class ItemFile:
    identity: int
    source: Source
    name: str
    kind: str
    path: Path
    fingerprint: bytes | None = None
    titles: dict[str, str] = field(default_factory=dict)

    @property
    def relative_path(self) -> PurePosixPath:
        """Printable, where the file's own may not be. Windows would read \\ and : as a path."""
        name = self.name if self.source.has_own_names else self.path.name
        return PurePosixPath(name.translate(str.maketrans("\\:", "__")))

    def checked(self) -> Path:
        """The path, if the file is there and may be handed out."""
        return self.source.checked_file(self.name, self.path)

    def row_in(self, likely: Collection) -> tuple[Collection, int]:
        """That collection if it has the item, or else the source's own, and the item's row there."""
        collection = likely if likely.rows_of([self.identity]) != [None] else Collection.of([self.source])
        if (row := collection.rows_of([self.identity])[0]) is None:
            raise InputError(GONE)
        return collection, row

    def show_in_folder(self) -> None:
        # Explorer's status is 1 even when it has opened the folder.
        if click.launch(str(self.checked()), locate=True) and os.name != "nt":
            raise VoiceSearchError("No file manager could be opened. Copy the path instead.")


def id_of(identity: int) -> str:
    return f"{identity:016x}"


def identity_of(item: str) -> int:
    return int(item, 16)


def version_of(path: Path | None) -> str | None:
    """A token that changes when the file does, or None if it is not there."""
    try:
        status = os.stat(path or "")  # noqa: PTH116 (there may be no path)
    except OSError:
        return None
    return f"{status.st_size:x}-{status.st_mtime_ns:x}"


def file_of(identity: int) -> ItemFile:
    if identity in _built_in():
        return _built_in()[identity]
    with reading() as db:
        if found := find(db, identity):
            return found
    raise InputError(GONE)


def find(db: Transaction, identity: int) -> ItemFile | None:
    return _built_in().get(identity) or at_place(lookup.by_identity(db, identity))


def find_named(db: Transaction, key: str, name: str) -> ItemFile | None:
    if key in BUILT_IN:
        return next((each for each in _built_in().values() if (each.source.key, each.name) == (key, name)), None)
    return at_place(lookup.by_name(db, key, name))


def at_place(place: lookup.Place | None) -> ItemFile | None:
    if place is None:
        return None
    path = Path(place.key, place.path)
    return ItemFile(place.identity, Folder(place.key), place.name, place.kind, path, place.fingerprint)


def rated_files() -> list[tuple[ItemFile, dict[str, float]]]:
    """The items that the user has rated on the page, each with those levels, the newest first."""
    with reading() as db:
        return [(file, own) for key, name, own in lookup.own_ratings(db) if (file := find_named(db, key, name))]


@cache
def _built_in() -> dict[int, ItemFile]:
    files = {}
    for source in BUILT_IN.values():
        part, _ = Collection.of([source]).place_of(0)
        for identity, name in zip(part.identities.tolist(), part.names, strict=True):
            path = source.folder / part.files[name]
            files[identity] = ItemFile(identity, source, name, part.kind, path, titles=part.titles[name])
    return files
