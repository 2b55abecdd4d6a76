"""Draws an SVG file as a browser shows it, without letting it reach anything outside itself."""

import gzip
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from voice_search.formats.pictures import decoding, refusal
from voice_search.native import load_library

if TYPE_CHECKING:
    from PIL import Image

MAX_BYTES = 20_000_000
# The renderer recurses, and a stack overflow would end the whole process.
MAX_DEPTH = 100

# Anything else, the renderer would open as a path.
_INTERNAL_LINK = re.compile(r"#[^/\\]*\Z|data:[\w/+;=. -]*,")
_ENCODING = re.compile(rb"""<\?xml[^>]{0,99}encoding=["'](?i:(?!utf)([\w-]+))""")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}


def read_svg(path: Path) -> ElementTree.Element:
    """The root element. Servers and editors put plain and gzipped files under either suffix."""
    with decoding(path), path.open("rb") as file:
        data = (gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file).read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise refusal(path, f"it is larger than {MAX_BYTES // 1_000_000} MB; save it as PNG")
    # The XML parser itself knows no Japanese encoding.
    declared = _ENCODING.match(data := data.lstrip())
    encoding = declared[1].decode().lower().replace("shift_jis", "cp932") if declared else None
    with decoding(path):
        return ElementTree.fromstring(data.decode(encoding) if encoding else data)


def draw_svg(path: Path, size: int) -> "Image.Image":
    from PIL import Image

    from voice_search.formats.css.plain import is_plainly_styled

    resvg_py = load_library("resvg_py")
    root = read_svg(path)
    _confine(root, path)
    if not is_plainly_styled(root):
        from voice_search.formats.css.cascade import TooLargeError, with_styles_resolved

        try:
            root = with_styles_resolved(root)
        except (TooLargeError, RecursionError):
            raise refusal(path, "its styles or reused parts nest too deeply or too often; save it as PNG") from None
    text, has_text = ElementTree.tostring(root, encoding="unicode"), root.find(".//{*}text") is not None
    with decoding(path):
        png = resvg_py.svg_to_bytes(svg_string=text, width=size, height=size, dpi=96, skip_system_fonts=not has_text)
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    image.info["size"] = _own_size(root, image.size)
    return image


def _confine(element: ElementTree.Element, path: Path, depth: int = 0) -> None:
    """Remove every link that leads out of the file."""
    if depth > MAX_DEPTH:
        raise refusal(path, f"its elements nest more than {MAX_DEPTH} deep; save it as PNG")
    for name, value in list(element.items()):
        if name.rpartition("}")[2] == "href" and not _INTERNAL_LINK.match(value.strip()):
            del element.attrib[name]
    for child in element:
        _confine(child, path, depth + 1)


def _own_size(root: ElementTree.Element, drawn: tuple[int, int]) -> tuple[int, int]:
    """The width and height that the file states. Its view box gives whatever it does not."""
    box = [_pixels(number) for number in re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:]]
    across, down = box if len(box) == 2 and all(box) else drawn
    width, height = _pixels(root.get("width", "")), _pixels(root.get("height", ""))
    width = width or (height * across / down if height else across)
    return max(1, round(width)), max(1, round(height or width * down / across))


def _pixels(length: str) -> float:
    """Zero for a percentage, or no length."""
    match = re.fullmatch(r"(\d{0,9}\.?\d{1,20})([a-z]*)", length.strip())
    return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0
