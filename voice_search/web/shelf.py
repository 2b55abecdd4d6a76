"""The collections that tabs share, and the ids by which the page names them and their items."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_search import paths
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library import store
from voice_search.library.collection import Collection
from voice_search.library.contents import BUILT_IN

_ITEM_ID = re.compile(r"([0-9a-z]+)-([0-9]{1,9})-([0-9a-f]{12})")


def collection_id(source: str | Path | None, kind: str) -> str:
    return source if isinstance(source, str) else _digest(f"{kind} {source}")


def item_id(collection: Collection, row: int) -> str:
    """The row finds the item at once. The digest of its name finds it after the folder has changed."""
    return f"{collection_id(collection.source, collection.kind)}-{row}-{_digest(collection.names[row])}"


class Shelf:
    """New tabs open `first` or else the collection that was chosen last, in this run or an earlier one."""

    def __init__(self, first: Collection | None = None) -> None:
        self._opened: dict[str, Collection] = {}
        self._note = paths.home() / "last-collection.txt"
        self._last = "patterns"
        if first is not None:
            self._last = collection_id(first.source, first.kind)
            self._opened[self._last] = first
        else:
            with suppress(OSError, ValueError):
                self._last = self._note.read_text(encoding="ascii").strip()

    def listing(self) -> list[dict[str, Any]]:
        built_in = [{"id": name, "kind": kind} for name, (kind, _) in BUILT_IN.items()]
        return built_in + [
            {"id": collection_id(folder.path, kind), "kind": kind, "folder": str(folder.path), "count": count}
            for folder in store.list_folders()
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
        self._opened[collection_id(collection.source, collection.kind)] = collection

    def find(self, item: str) -> tuple[Collection, int]:
        if parts := _ITEM_ID.fullmatch(item):
            wanted, row, digest = parts[1], int(parts[2]), parts[3]
            known = self._opened.get(wanted)
            if known and row < len(known) and _digest(known.names[row]) == digest:
                return known, row
            collection = self.open(wanted)
            for row, name in enumerate(collection.names):
                if _digest(name) == digest:
                    return collection, row
        raise InputError("No indexed item has that id.")


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()
