"""Finds the sounds and pictures below a folder, without opening them."""

import os
import re
import stat
import unicodedata
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from voice_search.errors import InputError

_SYSTEM_FOLDERS = {"__macosx", "$recycle.bin", "system volume information", "lost+found", "@eadir"}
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


def scan_folder(folder: Path, kind_by_suffix: Mapping[str, str]) -> Scan:
    """Walk `folder`, a real path. Links to folders are followed last, and never to a place already seen."""
    scan = Scan()
    seen = {str(parent) for parent in folder.parents}
    waiting = deque([""])
    while waiting:
        below = waiting.popleft()
        if (place := os.path.realpath(folder / below)) in seen:
            continue
        seen.add(place)
        try:
            with os.scandir(folder / below) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if not below:
                raise InputError(f"Cannot open the folder {folder}: {error.strerror}.") from error
            scan.unreadable[_printable(below.rstrip("/"))] = error.strerror or str(error)
            continue
        for entry in entries:
            if entry.name.startswith(".") or entry.name.lower() in _SYSTEM_FOLDERS:
                continue
            path = below + entry.name
            kind = kind_by_suffix.get("." + entry.name.rpartition(".")[2].lower()) if "." in entry.name else None
            try:
                if not (kind or entry.is_dir()) or _is_hidden(status := entry.stat()):
                    continue
                if stat.S_ISDIR(status.st_mode):
                    (waiting.append if entry.is_symlink() else waiting.appendleft)(path + "/")
                elif kind and stat.S_ISREG(status.st_mode):
                    scan.files.append(File(_printable(path), path, kind, status.st_size, str(status.st_mtime_ns)))
            except OSError as error:
                if kind:
                    scan.unreadable[_printable(path)] = error.strerror or str(error)
    scan.files.sort(key=lambda file: file.path)
    _number_clashes(scan.files)
    return scan


def _is_hidden(status: os.stat_result) -> bool:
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
