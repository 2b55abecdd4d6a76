"""Download the Debian packages that labels.yaml names, and unpack their sounds. Nothing is installed.

python -m models.fitting.sounds.packages FOLDER
"""

import argparse
import gzip
import shutil
import struct
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from models.fitting.sounds.labels import package_names
from voice_search.formats.audio import SUFFIXES

ARCHIVES = {".zip", ".pk3", ".wz"}


def fetch(package: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        subprocess.run(["apt-get", "download", package], cwd=work, check=True)
        unpacked = Path(work, "files")
        subprocess.run(["dpkg-deb", "--extract", *Path(work).glob("*.deb"), unpacked], check=True)
        open_archives(unpacked)
        for path in unpacked.rglob("*"):
            if (path.suffix.lower() in SUFFIXES or path.name == "copyright") and not path.is_symlink():
                kept = folder / path.relative_to(unpacked)
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, kept)


def open_archives(folder: Path) -> None:
    for path in [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]:
        if path.suffix in ARCHIVES and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                sounds = [name for name in archive.namelist() if Path(name).suffix.lower() in SUFFIXES]
                archive.extractall(folder / "x", sounds)
        elif path.name == "Sound.ocg":
            for name, data in clonk_group(gzip.decompress(b"\x1f\x8b" + path.read_bytes()[2:])):
                (folder / "x" / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / "x" / name).write_bytes(data)


def clonk_group(group: bytes) -> Iterator[tuple[Path, bytes]]:
    """The files in OpenClonk's archive: a scrambled header of 204 bytes, entries of 316, then their data."""
    count = (group[38] ^ 237) | (group[37] ^ 237) << 8
    for at in range(204, 204 + 316 * count, 316):
        name, _, is_group, size, _, offset = struct.unpack_from("<260s5i", group, at)
        path = Path(Path(name.split(b"\0")[0].decode("latin-1")).name)
        data = group[204 + 316 * count + offset :][:size]
        yield from ((path / inner, part) for inner, part in clonk_group(data)) if is_group else [(path, data)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for package in package_names():
        if not (folder / package).exists():
            fetch(package, folder / package)


if __name__ == "__main__":
    main()
