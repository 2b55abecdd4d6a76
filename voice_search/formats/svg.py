"""Draws an SVG file as a browser shows it, without letting it reach anything outside itself."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

MAX_BYTES = 20_000_000
# The renderer recurses, and a stack overflow would end the whole process.
MAX_DEPTH = 100

# Anything else, the renderer would open as a path.
_INTERNAL_LINK = re.compile(r"#[^/\\]*\Z|data:[\w/+;=. -]*,")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}


def draw_svg(path: Path, size: int) -> Image.Image:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 1_000_000} MB; save it as PNG")
    root = ElementTree.fromstring(path.read_bytes().lstrip())
    _confine(root)
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
        width=size,
        height=size,
        dpi=96,
        skip_system_fonts=root.find(".//{*}text") is None,
    )
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    image.info["size"] = _own_size(root, image.size)
    return image


def _confine(element: ElementTree.Element, depth: int = 0) -> None:
    """Remove every link that leads out of the file."""
    if depth > MAX_DEPTH:
        raise ValueError(f"its elements nest more than {MAX_DEPTH} deep; save it as PNG")
    for name, value in element.items():
        if name.rpartition("}")[2] == "href" and not _INTERNAL_LINK.match(value.strip()):
            del element.attrib[name]
    for child in element:
        _confine(child, depth + 1)


def _own_size(root: ElementTree.Element, drawn: tuple[int, int]) -> tuple[int, int]:
    """The drawn shape, at the width or height that the file states, or else at that of its view box."""
    box = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    for stated, side in zip([root.get("width"), root.get("height"), *box[2:3]], [*drawn, drawn[0]], strict=False):
        length = re.fullmatch(r"(\d{0,9}\.?\d+)([a-z]*)", (stated or "").strip())
        if length and length[2] in _PIXELS_IN:
            scale = float(length[1]) * _PIXELS_IN[length[2]] / side
            return max(1, round(drawn[0] * scale)), max(1, round(drawn[1] * scale))
    return drawn
