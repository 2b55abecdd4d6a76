"""The collections that a long-running program keeps open, and ids for them and for their items."""

import hashlib
import re
from contextlib import suppress
from typing import Any

from voice_search import paths
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.sources import BUILT_IN, indexed_folders

_ITEM_ID = re.compile(r"([0-9a-z]+)-([0-9a-f]{1,16})")


def collection_id(key: str, kind: str) -> str:
    digest = hashlib.blake2s(f"{kind} {key}".encode(errors="surrogatepass"), digest_size=6)
    return key if key in BUILT_IN else digest.hexdigest()


def item_id(collection: Collection, row: int) -> str:
    part, at = collection.place_of(row)
    return f"{collection_id(collection.source_of(row).key, part.kind)}-{part.identities[at]:x}"


def id_of(collection: Collection) -> str:
    return collection_id(collection.sources[0].key, collection.kind)


class Registry:
    """`open_first` gives `first` or else the collection that was chosen last, in this run or an earlier one."""

    def __init__(self, first: Collection | None = None) -> None:
        self._opened: dict[str, Collection] = {}
        self._note = paths.home() / "last-collection.txt"
        self._last = "patterns"
        if first is not None:
            self._last = id_of(first)
            self._opened[self._last] = first
        else:
            with suppress(OSError, ValueError):
                self._last = self._note.read_text(encoding="ascii").strip()

    def listing(self) -> list[dict[str, Any]]:
        built_in = [{"id": name, "kind": source.kind} for name, source in BUILT_IN.items()]
        return built_in + [
            {"id": collection_id(str(folder.path), kind), "kind": kind, "folder": str(folder.path), "count": count}
            for folder in indexed_folders()
            for kind, count in folder.counts.items()
        ]

    def open(self, wanted: str) -> Collection:
        """The collection as it is now."""
        if wanted in self._opened and len(latest := self._opened[wanted].latest()):
            self._opened[wanted] = latest
        elif entry := next((entry for entry in self.listing() if entry["id"] == wanted), None):
            self._opened[wanted] = Collection.open(entry.get("folder", wanted), entry["kind"])
        else:
            raise InputError("That collection is no longer indexed. Add its folder again.")
        return self._opened[wanted]

    def open_first(self, wanted: str = "") -> Collection:
        with suppress(VoiceSearchError):
            return self.open(wanted or self._last)
        return self.open("patterns")

    def choose(self, wanted: str) -> Collection:
        collection = self.open(wanted)
        self._last = wanted
        with suppress(OSError):  # a read-only data folder must not stop the switch
            self._note.parent.mkdir(parents=True, exist_ok=True)
            self._note.write_text(wanted, encoding="ascii")
        return collection

    def keep(self, collection: Collection) -> None:
        """Use a newer state that a dialogue has already loaded."""
        self._opened[id_of(collection)] = collection

    def find(self, item: str) -> tuple[Collection, int]:
        if (parts := _ITEM_ID.fullmatch(item)) and (identity := int(parts[2], 16)) < 1 << 63:
            collection = self.open(parts[1])
            if (row := collection.rows_of([identity])[0]) is not None:
                return collection, row
        raise InputError("No indexed item has that id.")
