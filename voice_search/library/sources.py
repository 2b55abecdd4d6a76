"""Where items come from: a built-in collection, an indexed folder, or an array in memory."""

import os
import stat
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from numbers import Real
from pathlib import Path

from voice_search import paths
from voice_search.cache import cached, discard, files_key
from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError, VoiceSearchError
from voice_search.lexicon.axes import Axis, names_of
from voice_search.lexicon.lexicon import Lexicon, shipped_key
from voice_search.library.names.index import NameIndex
from voice_search.library.parts import Part, built_in_part, indexed_part, name_index_cache, with_ratings
from voice_search.store import items, ratings
from voice_search.store import sources as stored
from voice_search.text import fold

KINDS = ("sounds", "pictures")


class Source(ABC):
    """`key` names it in the store and to the user. `basis` says where the levels come from that nobody has rated."""

    key: str
    basis: str
    folder: Path | None = None
    # Whether its names were given by the user, and so may hold impression words and the numbers of takes.
    has_own_names = False
    judged_queries: Path | None = None

    @abstractmethod
    def version(self, lexicon: Lexicon) -> str:
        """Changes whenever `parts` would."""

    @abstractmethod
    def parts(self, lexicon: Lexicon, version: str) -> list[Part]:
        """One for each kind that it holds."""

    def bare(self, part: Part, lexicon: Lexicon, has_names: bool, has_ratings: bool) -> Part:
        """One of its parts, without its names or its ratings."""
        return part if has_names else replace(part, name_index=NameIndex.blank(len(part.names), lexicon))

    def checked_file(self, name: str, path: Path | None) -> Path:
        """The item's file, if it may be handed out."""
        if path is None:
            raise InputError(f"{name} has no file.")
        return path

    def holds(self, path: str) -> bool:
        """Whether the file at this path below its folder is there now."""
        return True

    def remember(self, export: ratings.Export) -> None:  # noqa: B027 (only a folder can import one)
        pass

    def rate(self, name: str, levels: Mapping[str, float | None]) -> None:
        """Set the user's own level for an item on each given axis; None takes it back. Other axes stay."""
        for axis, level in levels.items():
            if level is not None and not (isinstance(level, Real) and LOWEST <= float(level) <= HIGHEST):
                raise InputError(f"A rating is a level from 1 to 5, but {axis} was given {level!r}.")
        with ratings.changing(self.key, name) as judged:
            judgements = judged.setdefault(name, ratings.Judgements())
            own = {**judgements.own, **levels}
            judgements.own = {axis: float(level) for axis, level in own.items() if level is not None}

    def judgements(self) -> dict[str, ratings.Judgements]:
        """What people have said of its items, by name."""
        return ratings.read_judgements(self.key)

    def own_rating(self, name: str) -> dict[str, float]:
        return ratings.read_judgements(self.key, name).get(name, ratings.Judgements()).own

    def _kept(self, version: str, lexicon: Lexicon, make: Callable[[], list[Part]]) -> list[Part]:
        """Cached parts outlast a change to the user's words, unless those words are in their names."""

        def holds(parts: list[Part]) -> bool:
            return all(part.name_index is None or part.name_index.holds_for(lexicon) for part in parts)

        return cached(f"parts {self.key}", version.removesuffix(lexicon.key) + shipped_key(), make, holds)


class BuiltIn(Source):
    """It can be searched even when the store cannot be read, without the user's ratings."""

    basis = "model-labelled"
    folder: Path

    def __init__(self, key: str, kind: str, suffix: str) -> None:
        self.key, self.kind, self.suffix = key, kind, suffix
        self.folder, self.judged_queries = paths.CORPUS / key, paths.CORPUS / "queries" / f"{key}.csv"

    def version(self, lexicon: Lexicon) -> str:
        shipped = filter(Path.exists, (self.folder / name for name in ("names.csv", "ratings.csv", "content.npz")))
        return f"{self._revision()} {files_key(shipped)} {lexicon.key}"

    def parts(self, lexicon: Lexicon, version: str) -> list[Part]:
        def make() -> list[Part]:
            judged = ratings.read_judgements(self.key) if self._revision() else {}
            return [built_in_part(self.folder, self.kind, self.suffix, judged, lexicon)]

        return self._kept(version, lexicon, make)

    def bare(self, part: Part, lexicon: Lexicon, has_names: bool, has_ratings: bool) -> Part:
        part = part if has_ratings else built_in_part(self.folder, self.kind, self.suffix, {}, lexicon)
        return super().bare(part, lexicon, has_names, has_ratings)

    def _revision(self) -> str:
        try:
            return stored.revision(self.key)
        except VoiceSearchError as error:
            warn_once(f"Searching without your ratings. {error}")
            return ""


@dataclass
class Folder(Source):
    key: str
    basis = "estimated"
    has_own_names = True

    def __post_init__(self) -> None:
        self.folder = Path(self.key)

    @classmethod
    def at(cls, path: str | os.PathLike[str]) -> "Folder":
        return cls(stored.folder_key(Path(os.path.expanduser(path))))  # noqa: PTH111 (Path raises for an unknown ~user)

    def version(self, lexicon: Lexicon) -> str:
        return f"{stored.revision(self.key)} {files_key(sorted(paths.MODELS.glob('levels/*')))} {lexicon.key}"

    def parts(self, lexicon: Lexicon, version: str) -> list[Part]:
        """The user's own ratings are laid over what is cached, so that rating one file does not rebuild them all."""

        def make() -> list[Part]:
            judged = {name: replace(each, own={}) for name, each in self.judgements().items()}
            return [part for kind in KINDS if (part := indexed_part(self.key, kind, judged, lexicon))]

        revision, _, rest = version.partition(" ")
        parts, own = self._kept(f"{stored.base_of(revision)} {rest}", lexicon, make), ratings.own_rated(self.key)
        return [with_ratings(part, own) for part in parts]

    def bare(self, part: Part, lexicon: Lexicon, has_names: bool, has_ratings: bool) -> Part:
        """It is made afresh, because words in names move the estimates."""
        made = indexed_part(self.key, part.kind, self.judgements() if has_ratings else {}, lexicon, has_names=has_names)
        if made is None or made.names != part.names:
            raise VoiceSearchError(f"{self.key} is being indexed. Try again when that is done.")
        return made

    def checked_file(self, name: str, path: Path | None) -> Path:
        """Only while it is still indexed; and through a link out of the folder, only the very file indexed."""
        path, stamp = super().checked_file(name, path), items.stamp_of(self.key, name)
        gone = InputError(f"{name} is not where it was indexed. Plug its drive in, or index its folder again.")
        try:
            status = path.stat()
        except OSError:
            raise gone from None
        is_inside = Path(os.path.realpath(path)).is_relative_to(self.key)
        is_as_indexed = stamp == (status.st_size, str(status.st_mtime_ns))
        if not (stamp and stat.S_ISREG(status.st_mode) and (is_inside or is_as_indexed) and os.access(path, os.R_OK)):
            raise gone
        return path

    def holds(self, path: str) -> bool:
        return os.path.exists(f"{self.key}/{path}")  # noqa: PTH110 (quicker)

    def remember(self, export: ratings.Export) -> None:
        ratings.remember_export(self.key, export)

    def rate(self, name: str, levels: Mapping[str, float | None]) -> None:
        if items.stamp_of(self.key, name) is None:
            raise InputError(f"{name} is not in the index of {self.key}. Run `voice-search index` on it again.")
        super().rate(name, levels)

    def forget(self, *, keep_ratings: bool = True) -> int:
        """Drop its index, and its file names from the cache. Returns the number of its rated files."""
        rated = stored.forget(self.key, keep_ratings=keep_ratings)
        for name in (f"parts {self.key}", *(name_index_cache(self.key, kind) for kind in KINDS)):
            discard(name)
        return rated

    def remove_axis(self, name: str, axes: dict[str, Axis]) -> int:
        """Delete every rating on an axis, and return the number of items that had one."""
        axis = names_of(axes).get(fold(name), fold(name))
        with ratings.changing(self.key) as judged:
            rated = [levels for each in judged.values() for levels in (each.votes, each.own)]
            if not (spellings := {known for levels in rated for known in levels if fold(known) == fold(axis)}):
                raise InputError(f"{self.key} has no ratings on an axis named {name}.")
            count = sum(bool(spellings & (each.votes.keys() | each.own.keys())) for each in judged.values())
            for levels, spelling in product(rated, spellings):
                levels.pop(spelling, None)
        # An export that holds these ratings must be able to bring them back.
        ratings.forget_exports(self.key)
        return count


class InMemory(Source):
    key, basis = "", "rated"

    def __init__(self, part: Part) -> None:
        self._part = part

    def version(self, lexicon: Lexicon) -> str:
        return ""

    def parts(self, lexicon: Lexicon, version: str) -> list[Part]:
        return [self._part]

    def judgements(self) -> dict[str, ratings.Judgements]:
        return {}

    def rate(self, name: str, levels: Mapping[str, float | None]) -> None:
        raise InputError("Only built-in collections and indexed folders keep ratings.")


BUILT_IN = {"patterns": BuiltIn("patterns", "pictures", ".svg"), "sounds": BuiltIn("sounds", "sounds", ".ogg")}
ALL = "all"


def sources_named(name: str | os.PathLike[str]) -> list[Source]:
    """Text may name a built-in collection, or all the indexed folders. Anything else is a folder."""
    if name in (*BUILT_IN, ALL) and _is_indexed_here(str(name)):
        meant = "every indexed folder" if name == ALL else "the built-in collection"
        warn_once(f"“{name}” means {meant}. To search your folder of that name, write ./{name}")
    if name in BUILT_IN:
        return [BUILT_IN[str(name)]]
    keys = stored.folder_keys()
    if name == ALL:
        if not keys:
            raise InputError("No folder is indexed yet. Run: voice-search index FOLDER")
        return list(map(Folder, keys))
    if (folder := Folder.at(name)).key in keys:
        return [folder]
    if os.path.isdir(folder.key):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise InputError(f'{name} is not indexed yet. Run: voice-search index "{name}"')
    raise InputError(f"There is no collection {name}. Use patterns, sounds, all, or a folder that you have indexed.")


def indexed_folders() -> list[stored.Entry]:
    return stored.entries()


def _is_indexed_here(name: str) -> bool:
    try:
        return Path(name).is_dir() and Folder.at(name).key in stored.folder_keys()
    except VoiceSearchError:  # the built-in collections do without the store
        return False


@cache
def warn_once(message: str) -> None:
    import logging

    logging.getLogger(__name__).warning("%s", message)
