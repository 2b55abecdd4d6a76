"""Attributes: measured features that have words, such as a length or a colour."""

from pathlib import Path
from typing import Any, NamedTuple

from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.axes import words_in

_FIELDS = {"ja", "en", "range", "log", "colour", "palette", "more", "less", "also"}


class Attribute(NamedTuple):
    """`range` holds the values at which an item is fully at the `less` end and at the `more` end."""

    name: str
    kind: str
    ja: str
    en: str
    range: tuple[float, float]
    log: bool
    is_colour: bool
    is_palette: bool
    more: tuple[str, ...]
    less: tuple[str, ...]
    also: tuple[str, ...]

    @property
    def has_low_end(self) -> bool:
        """A colour has none: an item has it or lacks it."""
        return bool(self.less)


def read_attributes(folder: Path) -> dict[str, Attribute]:
    """Each file is named after the kind of item that it is about."""
    attributes: dict[str, Attribute] = {}
    for path in sorted(folder.glob("*.yaml")):
        for name, entry in read_mapping(path).items():
            if name in attributes:
                raise InputError(f"{path}, attribute {name}: {attributes[name].kind} have one of that name.")
            attributes[name] = _attribute(name, entry, path)
    return attributes


def _attribute(name: str, entry: Any, path: Path) -> Attribute:
    if not isinstance(entry, dict) or not {"ja", "en"} <= entry.keys() <= _FIELDS:
        others = ", ".join(sorted(_FIELDS - {"ja", "en"}))
        raise InputError(f"{path}, attribute {name}: expected ja, en, and any of {others}.")
    low, high = map(float, entry.get("range", (0, 1)))
    more, less, also = (words_in(entry.get(field)) for field in ("more", "less", "also"))
    is_log, is_colour, is_palette = (entry.get(field) == "true" for field in ("log", "colour", "palette"))
    return Attribute(
        name, path.stem, entry["ja"], entry["en"], (low, high), is_log, is_colour, is_palette, more, less, also
    )
