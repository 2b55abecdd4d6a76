"""Reads a picture file, raster or SVG, as a small RGBA image."""

import errno
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from voice_search.errors import InputError, VoiceSearchError

if TYPE_CHECKING:
    from PIL import Image

# By Pillow's name. It reads more, but EPS runs another program, and the rest are seldom pictures.
RASTER_FORMATS = {
    "PNG": (".png", ".apng"),
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "GIF": (".gif",),
    "BMP": (".bmp", ".dib"),
    "WEBP": (".webp",),
    "AVIF": (".avif",),
    "HEIF": (".heic", ".heif", ".hif"),
    "TIFF": (".tif", ".tiff"),
    "PSD": (".psd",),
    "TGA": (".tga",),
    "DDS": (".dds",),
    "BLP": (".blp",),
    "QOI": (".qoi",),
    "ICO": (".ico",),
    "CUR": (".cur",),
    "ICNS": (".icns",),
    "JPEG2000": (".jp2", ".j2k", ".jpf", ".jpx"),
    "PCX": (".pcx",),
    "PPM": (".pbm", ".pgm", ".ppm", ".pnm"),
    "SGI": (".sgi",),
    "XPM": (".xpm",),
    "XBM": (".xbm",),
}
_SVG_SUFFIXES = (".svg", ".svgz")
SUFFIXES = frozenset(_SVG_SUFFIXES).union(*RASTER_FORMATS.values())

# What decoders raise on bad data.
_VERDICTS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    LookupError,
    RuntimeError,
    ArithmeticError,
    zlib.error,
    struct.error,
)
# A wrong path, or a seek to a place that a damaged header gave. Other errors of the system may pass.
_LASTING = (None, errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.EACCES, errno.EINVAL)


def is_svg(path: Path) -> bool:
    return path.suffix.lower() in _SVG_SUFFIXES


def load_picture(path: Path, size: int, *, roughly: bool = False) -> "Image.Image":
    """The picture, upright, in sRGB, within `size` by `size`. An SVG is drawn to fit; a raster is never enlarged.

    `roughly` reduces a raster by a whole factor, to anywhere near that size, which takes half the time.
    Its `info["size"]` is the file's own width and height in pixels.
    """
    if is_svg(path):
        from voice_search.formats.svg import draw_svg

        return draw_svg(path, size)
    from voice_search.formats.rasters import decode_raster

    return decode_raster(path, size, roughly)


def refusal(path: Path, cause: str) -> InputError:
    return InputError(f"Cannot read the picture {path}: {cause.rstrip('.')}.")


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Around a decoder's calls and nothing else, so that a fault of ours is never taken for the file's."""
    try:
        yield
    except VoiceSearchError:
        raise
    except BaseException as error:
        # A Rust panic is not even an Exception, and its class cannot be imported.
        if not isinstance(error, _VERDICTS) and type(error).__name__ != "PanicException":
            raise
        cause = " ".join((getattr(error, "strerror", None) or str(error) or type(error).__name__).split())
        if getattr(error, "errno", None) not in _LASTING or cause.endswith("not available"):
            raise VoiceSearchError(str(refusal(path, cause))) from error
        raise refusal(path, cause) from error
