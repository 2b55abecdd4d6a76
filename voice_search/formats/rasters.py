"""Decodes a raster picture, and brings it to 8-bit sRGB as a viewer shows it."""

import contextlib
import io
import math
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError, features

from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.pictures import RASTER_FORMATS, decoding, refusal
from voice_search.native import load_library

if TYPE_CHECKING:
    from PIL import ImageCms

MAX_PIXELS = 120_000_000
# An animation that starts empty is sampled at a few frames, no later than this one.
MAX_FRAMES = 240

_MOST_ROUGH_EXCESS = 1.3
_TOO_MANY_PIXELS = f"it has more than {MAX_PIXELS // 1_000_000} million pixels; save a smaller copy"
# Files are often misnamed, but only these formats are sure of their own signatures.
_UNDER_ANY_NAME = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF", "PSD", "DDS")
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")
# Programs write these with a fourth channel that they leave at zero.
_SPARE_ALPHA = ("TGA", "BMP", "DDS")


def decode_raster(path: Path, size: int, roughly: bool = False) -> Image.Image:
    # Pillow warns of large files and odd metadata, neither of which the user needs to hear of.
    with warnings.catch_warnings(action="ignore"), _open(path) as file:
        if file.width * file.height > MAX_PIXELS:
            raise refusal(path, _TOO_MANY_PIXELS)
        stated = file.size
        with decoding(path):
            is_reduced = file.draft(None, (size, size) if roughly else (2 * size, 2 * size))
            file.load()
        stored = file.size
        _turn_upright(file)
        width, height = (stated if file.size == stored else stated[::-1]) if is_reduced else file.size
        image = _shown(file, size, roughly)
        if file.format in _ANIMATED and _is_flat(image):
            image = max([image, *_later_frames(file, size, path)], key=_contrast)
    image.info = {"size": (width, height)}
    return image


def _open(path: Path) -> Image.Image:
    named = [name for name, suffixes in RASTER_FORMATS.items() if path.suffix.lower() in suffixes]
    with decoding(path), path.open("rb") as file:
        start = file.read(12)
    formats = [name for name in (*named, *_UNDER_ANY_NAME) if name != "HEIF"]
    if start[4:8] == b"ftyp" and start[8:11] != b"avi":
        load_library("pillow_heif").register_heif_opener(
            thumbnails=False, depth_images=False, aux_images=False, decode_threads=1
        )
        formats.append("HEIF")
    with decoding(path):
        try:
            return Image.open(path, formats=formats)
        except Image.DecompressionBombError:
            raise refusal(path, _TOO_MANY_PIXELS) from None
        except UnidentifiedImageError:
            pass
    if named in (["PSD"], ["TIFF"]) and (deep := _decode_deep(path, named[0].lower())):
        return deep
    if named in (["AVIF"], ["WEBP"]) and not features.check_module(named[0].lower()):
        raise VoiceSearchError(f"Pillow cannot load its decoder for {path}. Install Pillow again.")
    raise refusal(path, f"it is not a {(named or ['picture'])[0]} file of a kind that can be read")


def _decode_deep(path: Path, codec: str) -> Image.Image | None:
    """FFmpeg reads the 16-bit PSD and floating-point colour TIFF files that Pillow does not."""
    av = load_library("av")
    with decoding(path):
        data = path.read_bytes()
    decoder = av.CodecContext.create(codec, "r")
    decoder.options = {"max_pixels": str(MAX_PIXELS)}
    try:
        frames = [*decoder.decode(av.Packet(data)), *decoder.decode(None)]
        return Image.fromarray(frames[0].to_ndarray(format="rgba")) if frames else None
    except av.FFmpegError:
        return None


def _turn_upright(file: Image.Image) -> None:
    # Viewers show a picture whose EXIF is damaged, and Pillow raises all kinds on it.
    with contextlib.suppress(Exception):
        ImageOps.exif_transpose(file, in_place=True)


def _shown(file: Image.Image, size: int, roughly: bool = False) -> Image.Image:
    image = _narrow_grey(file) if file.mode[0] in "IF" else file
    if image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA")
    if file.format in _SPARE_ALPHA and image.mode == "RGBA" and not image.getbbox():
        image = image.convert("RGB") if image.getbbox(alpha_only=False) else image
    if roughly:
        image = _reduced(image, math.ceil(max(image.size) / size / _MOST_ROUGH_EXCESS))
    elif max(image.size) > size:
        width, height = (max(1, round(side * size / max(image.size))) for side in image.size)
        image = image.resize((width, height), Image.Resampling.HAMMING, reducing_gap=2)
    shown = image.convert("RGBA")
    profile = file.info.get("icc_profile")
    if isinstance(profile, bytes) and (transform := _to_srgb(profile, image.mode == "CMYK")):
        alpha = shown.getchannel("A")
        shown = transform.apply(image.convert(transform.input_mode))
        shown.putalpha(alpha)
    return shown


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    # Weighing colours by their alpha is the larger part of the work.
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255
    return (image.convert("RGB") if is_opaque else image).reduce(factor)


def _narrow_grey(image: Image.Image) -> Image.Image:
    """Deep grey as 8-bit, which `convert` would clip. Values past the usual range are stretched to fit."""
    wide = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0)
    black, white = 0.0, 1.0 if image.mode == "F" else 65535.0
    if wide.min() < -white / 2 or wide.max() > 2 * white:
        black, white = min(0, float(wide.min())), max(white, float(wide.max()))
    grey = Image.fromarray(((wide / (white - black) - black / (white - black)).clip(0, 1) * 255).round().astype("u1"))
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray(wide != clear))
    return grey


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, is_cmyk: bool) -> "ImageCms.ImageCmsTransform | None":
    """None if the profile is sRGB already, or is damaged, which viewers ignore."""
    from PIL import ImageCms

    mode = "CMYK" if is_cmyk else "L" if profile[16:20] == b"GRAY" else "RGB"
    try:
        source = ImageCms.getOpenProfile(io.BytesIO(profile))
        if ImageCms.getProfileDescription(source).startswith("sRGB IEC"):
            return None
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None


def _is_flat(image: Image.Image) -> bool:
    return image.convert("RGBa").getcolors(1) is not None


def _contrast(image: Image.Image) -> float:
    return float(np.asarray(image.convert("RGBa")).reshape(-1, 4).std(axis=0).sum())


def _later_frames(file: Image.Image, size: int, path: Path) -> list[Image.Image]:
    """As many as can be read: a viewer plays a cut animation up to the cut."""
    frames = []
    with contextlib.suppress(InputError):
        with decoding(path):
            count = min(getattr(file, "n_frames", 1), MAX_FRAMES, 10 * MAX_PIXELS // (file.width * file.height))
        for number in range(1, count, 1 + count // 16):
            with decoding(path):
                file.seek(number)
                file.load()
            frames.append(_shown(file, size))
    return frames
