"""The labelled sounds that the content model is fitted on and checked with."""

import re
import zlib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from voice_search import paths
from voice_search.formats.audio import SUFFIXES
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.sound_kinds import sound_kinds

BUILT_IN, KENNEY = "built-in", "kenney"
# Folders of made sounds, in which a subfolder such as `jingle+piano` names the kinds.
MADE = ("synthesised", "played")
# Whole packages that a fit with --hold-out leaves out. Designs are chosen on the first set, and never on the second.
CHOOSING = {"ufoai-sound", "wesnoth-1.16-data", "scorched3d-data", "scratch", "berusky2-data", "supertux-data"}
TESTING = {"openclonk-data", "flare-game", "redeclipse-data", "widelands-data", "lugaru-data", "hyperrogue-music",
           "supertuxkart-data"}  # fmt: skip


@dataclass(frozen=True)
class Example:
    """Takes of one sound share a `sound`: its folder and its name without the number."""

    path: Path
    package: str
    sound: str
    kinds: frozenset[str]


@cache
def _patterns() -> dict[str, dict[str, str]]:
    return read_mapping(Path(__file__).with_name("labels.yaml"))


def package_names() -> list[str]:
    return [name for name in _patterns() if name not in (BUILT_IN, KENNEY)]


def examples(data: Path, folder: Path) -> list[Example]:
    """Every labelled sound under the folder of packages, Kenney's and the built-in ones. A copy counts once."""
    found = [example for name in (*package_names(), *MADE) for example in labelled(name, folder / name)]
    found += labelled(BUILT_IN, paths.CORPUS / "sounds") + labelled(KENNEY, data / "libraries" / "game_sounds")
    return list({zlib.crc32(example.path.read_bytes()): example for example in found if example.kinds}.values())


def labelled(package: str, folder: Path) -> list[Example]:
    """The folder's sounds, with no kinds where no pattern fits."""
    found = []
    for path in sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file()):
        parent, stem = (part.lower().replace(" ", "_") for part in (path.parent.name, path.stem))
        name = stem if package in (BUILT_IN, *MADE) else re.sub(r"[-_]*\d+[a-z]?$", "", stem)
        named = parent.split("+") if package in MADE else _kinds_of(package, parent, name)
        kinds = frozenset(broader for kind in named for broader in sound_kinds().with_broader(kind))
        found.append(Example(path, package, f"{package}/{parent}/{name}", kinds))
    return found


def _kinds_of(package: str, parent: str, name: str) -> list[str]:
    return [
        kind
        for kinds, patterns in _patterns()[package].items()
        if any(fnmatchcase(f"{parent}/{name}" if "/" in pattern else name, pattern) for pattern in patterns.split())
        for kind in kinds.split()
    ]
