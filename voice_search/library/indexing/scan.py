"""Finds the sounds and pictures below a folder, without opening them."""

import os
import re
import stat
import unicodedata
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from voice_search.errors import InputError
from voice_search.library.indexing.leaving_out import is_program_folder, marks_program_folder, matcher

# Control characters, and the stand-ins for bytes that are not text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(slots=True)
class File:
    name: str  # the item's name: `path` as printable NFC, and unlike any other's
    path: str  # below the folder, with "/", as it is spelt on disk
    kind: str
    size: int
    modified: str


@dataclass
class Scan:
    files: list[File] = field(default_factory=list)
    # By name, why a file or subfolder could not be looked at. What it holds may well still be there.
    unreadable: dict[str, str] = field(default_factory=dict)
    # Folders that are hidden or a program's, and the folders and files that patterns excluded.
    left_out: list[str] = field(default_factory=list)
    # How many files are neither sound nor picture, by suffix: ".txt", or "" for none.
    passed_over: Counter[str] = field(default_factory=Counter)

    def may_hide(self, name: str) -> bool:
        parts = name.split("/")
        return any("/".join(parts[: depth + 1]) in self.unreadable for depth in range(len(parts)))


def is_present(folder: Path) -> bool:
    """An unplugged drive leaves nothing behind, or an empty mount point."""
    try:
        with os.scandir(folder) as listing:
            return any(not entry.name.startswith(".") for entry in listing)
    except OSError:
        return False


def scan_folder(
    folder: Path, kind_by_suffix: Mapping[str, str], exclude: Sequence[str] = (), include: Sequence[str] = ()
) -> Scan:
    """Walk `folder`, a real path. Links to folders are followed last, and never to a place already seen.

    What is hidden, made by a program or matched by `exclude` is left out, unless `include` matches it.
    """
    walk = _Walk(folder, kind_by_suffix, matcher(exclude, folder), matcher(include, folder) if include else None)
    seen = {str(parent) for parent in folder.parents}
    while walk.waiting:
        below, is_left_out = walk.waiting.popleft()
        if (place := os.path.realpath(folder / below)) not in seen:
            seen.add(place)
            walk.visit(below, is_left_out)
    walk.scan.files.sort(key=lambda file: file.path)
    walk.scan.left_out.sort()
    _number_clashes(walk.scan.files)
    return walk.scan


@dataclass
class _Walk:
    """A left-out folder is entered only if there are patterns that could bring something in it back."""

    folder: Path
    kind_by_suffix: Mapping[str, str]
    excludes: Callable[[str], bool]
    includes: Callable[[str], bool] | None
    scan: Scan = field(default_factory=Scan)
    waiting: deque[tuple[str, bool]] = field(default_factory=lambda: deque([("", False)]))

    def visit(self, below: str, is_left_out: bool) -> None:
        try:
            with os.scandir(self.folder / below) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if not below:
                raise InputError(f"Cannot open the folder {self.folder}: {error.strerror}.") from error
            if not is_left_out:
                self._note_unreadable(below, error)
            return
        names = [entry.name for entry in entries]
        if below and not is_left_out and marks_program_folder(names):
            is_left_out = self._leave_out(below)
        if is_left_out and not self.includes:
            return
        for entry in entries:
            path = below + entry.name
            suffix = "." + entry.name.rpartition(".")[2].lower() if "." in entry.name else ""
            try:
                if entry.is_dir():
                    self._add_folder(entry, path + "/", names, is_left_out)
                else:
                    self._add_file(entry, path, suffix, is_left_out)
            except OSError as error:
                if suffix in self.kind_by_suffix and not is_left_out:
                    self._note_unreadable(path, error)

    def _add_folder(self, entry: os.DirEntry[str], path: str, neighbours: list[str], is_left_out: bool) -> None:
        if is_left_out:
            is_left_out = not self._is_included(path)
        elif _is_hidden(entry) or is_program_folder(entry.name, neighbours) or self.excludes(path):
            is_left_out = self._leave_out(path)
        if self.includes or not is_left_out:
            is_last = is_left_out or entry.is_symlink()
            (self.waiting.append if is_last else self.waiting.appendleft)((path, is_left_out))

    def _add_file(self, entry: os.DirEntry[str], path: str, suffix: str, is_left_out: bool) -> None:
        kind = self.kind_by_suffix.get(suffix)
        if not kind:
            if not (is_left_out or entry.name.startswith(".") or self.excludes(path)):
                self.scan.passed_over[_printable(suffix)] += 1
            return
        # macOS writes a "._" file beside each real one, with the same suffix.
        if entry.name.startswith("._") or ((is_left_out or _is_hidden(entry)) and not self._is_included(path)):
            return
        if not (self.excludes(path) and self._leave_out(path)) and stat.S_ISREG((status := entry.stat()).st_mode):
            self.scan.files.append(File(_printable(path), path, kind, status.st_size, str(status.st_mtime_ns)))

    def _is_included(self, path: str) -> bool:
        return self.includes is not None and self.includes(path)

    def _leave_out(self, path: str) -> bool:
        """False if the user brings it back."""
        if self._is_included(path):
            return False
        self.scan.left_out.append(_printable(path.rstrip("/")))
        return True

    def _note_unreadable(self, path: str, error: OSError) -> None:
        self.scan.unreadable[_printable(path.rstrip("/"))] = error.strerror or str(error)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return True
    status = entry.stat()
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)


def _printable(path: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", path))


def _number_clashes(files: list[File]) -> None:
    """A file whose spelling was tidied into another's name becomes "name (2).wav"."""
    taken = {file.name for file in files if file.name == file.path}
    numbers: dict[str, int] = {}
    for file in files:
        if file.name != file.path:
            wanted = file.name
            stem, _, suffix = wanted.rpartition(".")
            while file.name in taken:
                numbers[wanted] = numbers.get(wanted, 1) + 1
                file.name = f"{stem} ({numbers[wanted]}).{suffix}"
            taken.add(file.name)
