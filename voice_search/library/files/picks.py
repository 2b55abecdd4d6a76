"""The picks: items set aside for use, which follow their files through renames, edits and moves."""

import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from voice_search.errors import InputError
from voice_search.library.files.items import ItemFile, at_place, file_of, find, find_named, version_of
from voice_search.library.sources import BUILT_IN
from voice_search.store import lookup, picks, sources
from voice_search.store.database import Transaction, reading, writing
from voice_search.store.picks import Pick

MOST_PICKS = 500


class Picked(NamedTuple):
    """While the `file` is missing, `path` is where it was last seen."""

    identity: int
    path: Path
    file: ItemFile | None


def picked() -> list[Picked]:
    with reading() as db:
        stored = picks.read(db)
        taken = {pick.identity for pick in stored}
        found = [(pick, _file_now(db, pick, taken)) for pick in stored]
    if changed := [(pick, now) for pick, file in found if file and (now := _pick_of(file)) != pick]:
        with writing() as db:
            for pick, now in changed:
                picks.change(db, pick.identity, now)
    return [
        Picked(file.identity, file.path, file) if file else Picked(pick.identity, Path(pick.key, pick.name), None)
        for pick, file in found
    ]


def add_pick(identity: int) -> None:
    pick = _pick_of(file_of(identity))
    with writing() as db:
        if len(picks.read(db)) >= MOST_PICKS:
            raise InputError(f"There is room for {MOST_PICKS} picks. Download them and remove some.")
        picks.add(db, pick)


def adopt_picks(paths: Iterable[Path]) -> None:
    """Add picks that are known only by path, as a browser kept them. One that is not indexed is kept as missing."""
    keys = sources.folder_keys()
    with writing() as db:
        known = {(pick.key, pick.name) for pick in picks.read(db)}
        for path in paths:
            places = [(key, path.relative_to(key).as_posix()) for key in keys if path.is_relative_to(key)]
            places = places or [(path.parent.name, path.stem) if _is_built_in(path) else (str(path.parent), path.name)]
            places = [
                (key, unicodedata.normalize("NFC", name).encode(errors="replace").decode()) for key, name in places
            ]
            file = next(filter(None, (find_named(db, *place) for place in places)), None)
            if known.isdisjoint(places):
                picks.add(db, _pick_of(file) if file else Pick(secrets.randbits(63), *places[0], None))


def remove_picks(identities: Iterable[int]) -> None:
    with writing() as db:
        picks.remove(db, identities)


def restore_picks() -> None:
    """Undo the last removal."""
    with writing() as db:
        picks.restore(db)


def count_restorable() -> int:
    with reading() as db:
        return picks.count_removed(db)


def _file_now(db: Transaction, pick: Pick, taken: set[int]) -> ItemFile | None:
    """An identity does not outlast a spell out of the index, so the content and then the name stand in for it."""

    def successors() -> Iterator[ItemFile | None]:
        twins = lookup.by_fingerprint(db, pick.fingerprint)
        yield from map(at_place, sorted(twins, key=lambda twin: (twin.key != pick.key, twin.name != pick.name)))
        yield find_named(db, pick.key, pick.name)

    if same := find(db, pick.identity):
        return same if version_of(same.path) else None
    file = next((each for each in successors() if each and each.identity not in taken and version_of(each.path)), None)
    taken.update([file.identity] if file else [])
    return file


def _is_built_in(path: Path) -> bool:
    return path.parent.name in BUILT_IN and path.parent.parent.name == "corpus"


def _pick_of(file: ItemFile) -> Pick:
    return Pick(file.identity, file.source.key, file.name, file.fingerprint)
