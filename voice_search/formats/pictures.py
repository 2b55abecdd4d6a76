"""Reads a picture file, raster or SVG, as a small RGBA image."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from voice_search.errors import InputError
from voice_search.formats.svg import draw_svg

SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"})
MAX_PIXELS = 120_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_MANY_PIXELS = f"it has more than {MAX_PIXELS // 1_000_000} million pixels; save a smaller copy"


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def load_picture(path: Path, size: int) -> Image.Image:
    """The picture, upright, within `size` by `size`. An SVG is drawn to fit; a raster is never enlarged.

    Its `info["size"]` is the file's own width and height in pixels.
    """
    try:
        return draw_svg(path, size) if is_svg(path) else _decode(path, size)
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
        own_size = file.size
        file.draft(None, (2 * size, 2 * size))
        stored = file.size
        ImageOps.exif_transpose(file, in_place=True)
        file.info["size"] = own_size if file.size == stored else own_size[::-1]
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
