"""Reads a picture file, raster or SVG, as a small RGBA image."""

import io
import re
import warnings
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageOps, UnidentifiedImageError

from voice_search.errors import InputError

MAX_PIXELS = 120_000_000
MAX_SVG_BYTES = 20_000_000
# The renderer recurses, and a stack overflow would end the whole process.
MAX_SVG_DEPTH = 100

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_MANY_PIXELS = f"it has more than {MAX_PIXELS // 1_000_000} million pixels; save a smaller copy"
# Anything else, the renderer would open as a path.
_INTERNAL_LINK = re.compile(r"#[^/\\]*\Z|data:[\w/+;=. -]*,")


def load_picture(path: Path, size: int) -> Image.Image:
    """The picture, upright, within `size` by `size`. An SVG is drawn to fit; a raster is never enlarged."""
    try:
        return _draw_svg(path, size) if path.suffix.lower() == ".svg" else _decode(path, size)
    except UnidentifiedImageError:
        cause = "it is not a PNG, JPEG, WebP or GIF file"
    except Image.DecompressionBombError:
        cause = _TOO_MANY_PIXELS
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Decoders raise all kinds, and a Rust panic is not even an Exception.
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
    raise InputError(f"Cannot read the picture {path}: {cause}.")


def _decode(path: Path, size: int) -> Image.Image:
    # Pillow warns of large files and odd metadata, neither of which the user needs to hear of.
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as file:
        if file.width * file.height > MAX_PIXELS:
            raise ValueError(_TOO_MANY_PIXELS)
        file.draft(None, (2 * size, 2 * size))
        ImageOps.exif_transpose(file, in_place=True)
        image = _narrow_grey(file) if file.mode.startswith("I") else file
        if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((size, size), Image.Resampling.HAMMING)
        return image.convert("RGBA")


def _narrow_grey(image: Image.Image) -> Image.Image:
    """16-bit grey as 8-bit, which `convert` would clip instead of scaling."""
    wide = image.convert("I")
    grey = wide.point([value >> 8 for value in range(1 << 16)], "L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(wide.point([255 * (value != clear) for value in range(1 << 16)], "L"))
    return grey


def _draw_svg(path: Path, size: int) -> Image.Image:
    if path.stat().st_size > MAX_SVG_BYTES:
        raise ValueError(f"it is larger than {MAX_SVG_BYTES // 1_000_000} MB; save it as PNG")
    root = ElementTree.fromstring(path.read_bytes().lstrip())
    _confine(root)
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
        width=size,
        height=size,
        dpi=96,
        skip_system_fonts=root.find(".//{*}text") is None,
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _confine(element: ElementTree.Element, depth: int = 0) -> None:
    """Remove every link that leads out of the file."""
    if depth > MAX_SVG_DEPTH:
        raise ValueError(f"its elements nest more than {MAX_SVG_DEPTH} deep; save it as PNG")
    for name, value in element.items():
        if name.rpartition("}")[2] == "href" and not _INTERNAL_LINK.match(value.strip()):
            del element.attrib[name]
    for child in element:
        _confine(child, depth + 1)
