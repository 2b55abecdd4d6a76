"""The collections that a long-running program keeps open, for any choice of sources."""

import hashlib
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from voice_search import paths
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.following.folder import Stage
from voice_search.library.following.watcher import Watcher
from voice_search.library.sources import ALL, BUILT_IN, KINDS, Folder, Source, sources_named
from voice_search.store.settings import set_setting, setting
from voice_search.store.sources import folder_keys

_MOST_OPEN = 3
_LAST_CHOICE = "last choice"


class Choice(NamedTuple):
    """`sources` are built-in collections' names, folders' ids, or "all" for every folder that there is at any time."""

    sources: tuple[str, ...] = ("patterns",)
    kind: str | None = None

    @classmethod
    def named(cls, names: Iterable[str], kind: str | None) -> "Choice | None":
        """As the command line gives it. A name that opens nothing is an error."""
        if not (names := list(names)):
            return cls(tuple(name for name, source in BUILT_IN.items() if source.kind == kind)) if kind else None
        Collection.open(names, kind)
        return cls(tuple(name if name == ALL else source_id(sources_named(name)[0].key) for name in names), kind)


def source_id(key: str) -> str:
    """It goes into the page's address, where a path would be long and private."""
    return key if key in BUILT_IN else hashlib.blake2s(key.encode(errors="surrogatepass"), digest_size=6).hexdigest()


def _choice_in_first_release() -> Choice:
    """Version 0.1.0 kept it in a file: a built-in collection's name, or a digest of a kind and a folder."""
    with suppress(OSError, ValueError):
        noted = (paths.home() / "last-collection.txt").read_text(encoding="ascii").strip()
        folders = {source_id(f"{kind} {key}"): source_id(key) for key in folder_keys() for kind in KINDS}
        return Choice((folders.get(noted, noted),))
    return Choice()


class Registry:
    """`warm_up` is given each collection that is loaded, so that its first search is as quick as the rest."""

    def __init__(self, watcher: Watcher, warm_up: Callable[[Collection], None], first: Choice | None = None) -> None:
        self._watcher, self._warm_up, self._last = watcher, warm_up, first
        self._opened: dict[Choice, Collection] = {}
        self._loading = threading.Lock()

    @property
    def last_choice(self) -> Choice:
        """In this run or an earlier one."""
        if self._last is None:
            with suppress(VoiceSearchError):
                sources, kind = setting(_LAST_CHOICE) or _choice_in_first_release()
                self._last = Choice(tuple(sources), kind)
        return self._last or Choice()

    def remember(self, choice: Choice) -> None:
        self._last = choice
        with suppress(VoiceSearchError):  # a read-only data folder must not stop the switch
            set_setting(_LAST_CHOICE, choice)

    def key_of(self, folder_id: str) -> str:
        for key in self._watcher.statuses:
            if source_id(key) == folder_id:
                return key
        raise InputError("That folder is no longer indexed. Add it again.")

    def known(self, choice: Choice) -> Choice:
        """Without the folders that are no longer indexed."""
        folders = set(map(source_id, self._watcher.statuses))
        there = {*BUILT_IN, *folders, *[ALL] * bool(folders)}
        sources = tuple(each for each in dict.fromkeys(choice.sources) if each in there)
        return Choice(sources, choice.kind) if sources else Choice()

    def open(self, choice: Choice) -> Collection:
        """The collection as it is now, without the folders whose drives are missing. It may be empty."""
        with self._loading:
            sources, kept = self._sources(choice), self._opened.get(choice)
            if kept is not None and kept.sources == sources:
                opened = kept.latest()
            else:
                earlier = kept if kept is not None else next(reversed(self._opened.values()), None)
                opened = Collection.of(sources, choice.kind, earlier)
            if opened is not kept and len(opened):
                self._warm_up(opened)
            others = [pair for pair in self._opened.items() if pair[0] != choice]
            self._opened = dict([*others, (choice, opened)][-_MOST_OPEN:])
            return opened

    def at_hand(self, choice: Choice) -> Collection:
        """Like `open`, but while folders are being indexed it gives what is loaded, so that a turn never waits."""
        is_changing = self._loading.locked() or any(
            each.total for each in self._watcher.statuses.values() if each.is_busy
        )
        kept = self._opened.get(choice)
        return kept if kept is not None and is_changing else self.open(choice)

    def _sources(self, choice: Choice) -> list[Source]:
        folders = [
            Folder(key)
            for key, status in self._watcher.statuses.items()
            if status.stage is not Stage.MISSING and {ALL, source_id(key)} & set(choice.sources)
        ]
        return [*(source for name, source in BUILT_IN.items() if name in choice.sources), *folders]
