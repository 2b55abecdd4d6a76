"""From a file's name as somebody typed it in a sheet to the item that it means."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from voice_search.errors import InputError
from voice_search.formats.sheets import plain


class ItemNames:
    """Finds the file that a sheet means, by the most exact spelling that fits."""

    def __init__(self, names: Iterable[str], folder: Path) -> None:
        self._names = set(names)
        self._folder = folder
        self._by_spelling: dict[str, list[str]] = defaultdict(list)

    def identify(self, typed: str) -> str:
        if typed in self._names:
            return typed
        tidy = unicodedata.normalize("NFC", re.sub(r"[\\¥￥/]+", "/", typed.strip('"'))).removeprefix("./")
        if tidy in self._names:
            return tidy
        matches = next(filter(None, self._candidates(tidy)), [])
        if len(matches) == 1:
            return matches[0]
        if matches:
            choices = " or ".join(sorted(matches)[:3])
            raise InputError(f"“{typed}” could be {choices}. Give its whole path below {self._folder}.")
        raise InputError(f"“{typed[:200]}” is not a sound or picture in {self._folder}. Correct or delete the row.")

    def _candidates(self, tidy: str) -> Iterator[list[str]]:
        if not self._by_spelling:
            for name in self._names:
                whole = plain(name)
                for spelling in {*_tails(whole), *_tails(whole.rpartition(".")[0])}:
                    self._by_spelling[spelling].append(name)
        loose = plain(tidy)
        yield self._starting_at_top(loose)
        yield self._by_spelling.get(loose, [])
        # A path from above the folder: here, or wherever the library was when the path was typed.
        above = f"/{plain(self._folder.name)}/"
        if above in f"/{loose}":
            tails = [tail for tail in _tails(loose) if f"/{loose}".endswith(above + tail)]
        else:
            tails = _tails(loose) if re.match(r"/|[a-z]:/|\.\./|~/", loose) else []
        yield from map(self._starting_at_top, tails)

    def _starting_at_top(self, loose: str) -> list[str]:
        return [name for name in self._by_spelling.get(loose, []) if name.count("/") == loose.count("/")]


def _tails(path: str) -> list[str]:
    """a/b/c, b/c and c."""
    parts = path.split("/")[-100:]
    return ["/".join(parts[start:]) for start in range(len(parts))]
