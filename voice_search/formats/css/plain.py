"""Tells the styles that the renderer reads as a browser does, so that most files need no CSS library."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from PIL.ImageColor import colormap

PAINTS = ("fill", "stroke")
COLOUR_PROPERTIES = frozenset({*PAINTS, "color", "stop-color", "flood-color", "lighting-color", "background-color"})

_PLAIN_COLOUR = re.compile(r"#([0-9a-fA-F]{3}){1,2}|rgb\(\d{1,3}, ?\d{1,3}, ?\d{1,3}\)")
_PLAIN_PAINT = re.compile(r"none|currentColor|url\(#[\w.-]+\)")
_UNUSUAL = re.compile(r"var\(|shadow\(|!|/\*|color-scheme", re.IGNORECASE)
# The renderer lacks this one name.
_NAMES = colormap.keys() - {"rebeccapurple"}


def is_plainly_styled(root: Element) -> bool:
    return root.find(".//{*}style") is None and all(
        _is_plain(name, value) for element in root.iter() for name, value in element.items() if name != "d"
    )


def is_plain_colour(text: str) -> bool:
    return text in _NAMES or _PLAIN_COLOUR.fullmatch(text) is not None


def _is_plain(name: str, value: str) -> bool:
    if name in COLOUR_PROPERTIES:
        return is_plain_colour(value) or (name in PAINTS and _PLAIN_PAINT.fullmatch(value) is not None)
    return _is_plain_style(value) if name == "style" else name.endswith("href") or not _UNUSUAL.search(value)


@lru_cache(maxsize=256)
def _is_plain_style(style: str) -> bool:
    declarations = (part.partition(":") for part in style.split(";"))
    return not _UNUSUAL.search(style) and all(
        name == name.lower() and (name.strip() not in COLOUR_PROPERTIES or _is_plain(name.strip(), value.strip()))
        for name, _, value in declarations
    )
