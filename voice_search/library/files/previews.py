"""What is shown and played in place of a file: a waveform, a gain, a plain WAV, a thumbnail."""

import io
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from voice_search.formats.audio import read_blocks
from voice_search.formats.pictures import load_picture
from voice_search.formats.samples import first_seconds, resampled

# No more of a sound is decoded, which bounds time and memory.
PREVIEW_SECONDS = 120
BARS = 56
# The loudest 400 ms of each sound is brought to this level, in dB of K-weighted full scale.
LOUDNESS = -22
MOST_GAIN = 30

_RATE = 48_000
_FRAME, _WINDOW = 4800, 4  # loudness is of 100 ms frames, four to a window
_MARGIN = 1.2
_GROUNDS = ((244, 241, 234), (38, 39, 45), (128, 128, 132))
# A figure is no easier to see for differing from its ground by more than this, out of 255.
_CLEAR_CONTRAST = 115
_SOLID_ALPHA = 230
_LARGEST_PIXEL_ART = 256


class Waveform(NamedTuple):
    """`peaks` run from 0 to 1 over the first `seconds`."""

    peaks: list[float]
    seconds: float


def waveform(path: Path) -> Waveform:
    peaks, seconds = [np.zeros(0)], 0.0
    for samples, rate in first_seconds(read_blocks(path), PREVIEW_SECONDS):
        seconds += len(samples) / rate
        millisecond = samples.shape[1] * (rate // 1000)
        peaks.append(np.maximum.reduceat(np.abs(samples).ravel(), np.arange(0, samples.size, millisecond)))
    if not (envelope := np.concatenate(peaks)).any():
        return Waveform([0.0] * BARS, seconds)
    bars = np.maximum.reduceat(envelope, np.arange(BARS) * len(envelope) // BARS) / envelope.max()
    return Waveform(bars.round(3).tolist(), seconds)


def matching_gain(path: Path) -> float:
    """What brings the sound to `LOUDNESS`, short of clipping."""
    peak, powers = 0.0, [np.zeros(_WINDOW)]
    weights = _k_weights(np.fft.rfftfreq(_FRAME, 1 / _RATE))
    for block in _stereo_blocks(path):
        peak = max(peak, float(np.abs(block).max()))
        channels = np.ascontiguousarray(np.pad(block, ((0, -len(block) % _FRAME), (0, 0))).T)
        spectra = np.abs(np.fft.rfft(channels.reshape(len(channels), -1, _FRAME))) ** 2
        powers.append(np.einsum("cfb,b->f", spectra, weights) * 2 / len(channels) / _FRAME**2)
    power = np.convolve(np.concatenate(powers), np.ones(_WINDOW) / _WINDOW).max()
    return float(min(10 ** (LOUDNESS / 20) / power**0.5, 0.98 / peak, MOST_GAIN)) if power else 1.0


def as_wav(path: Path) -> bytes:
    """The start of the sound as 16-bit WAV, for a format that the browser cannot play."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((2, 2, _RATE, 0, "NONE", ""))
        for block in _stereo_blocks(path):
            samples = np.broadcast_to(block.clip(-1, 1) * 32767, (len(block), 2))
            sound.writeframes(samples.round().astype(np.int16).tobytes())
    return file.getvalue()


def thumbnail(path: Path, size: int, has_ground: bool = True) -> bytes:
    """A WebP to be shown at about `size`. A picture with transparency stands on a square of the ground that shows it.

    Only pixel art is enlarged here, since a browser would blur it.
    """
    picture = load_picture(path, size, roughly=True)
    is_small = 2 * max(picture.size) <= size
    if is_pixel_art := _is_pixel_art(picture):  # by a whole factor, so that its pixels stay square and alike
        factor = max(1, size // max(picture.size))
        picture = picture.resize((picture.width * factor, picture.height * factor), Image.Resampling.NEAREST)
    if picture.getchannel("A").getextrema()[0] != 255:
        side = round(max(picture.size) * _MARGIN)
        ground = Image.new("RGBA", (side, side), ground_for(picture) if has_ground else 0)
        ground.alpha_composite(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
        picture = ground
    # A small picture is enlarged by the browser, and so would be the faults of its compression.
    file, is_exact = io.BytesIO(), is_small or is_pixel_art
    shown = picture.convert("RGB") if has_ground else picture
    shown.save(file, "WEBP", lossless=is_exact, quality=0 if is_exact else 88, method=0)
    return file.getvalue()


def ground_for(picture: Image.Image) -> tuple[int, int, int]:
    """The ground against which the least of the picture is lost; grey only for one that is both black and white.

    Its most solid part decides: the faint halo of a glow is often stored dark. Smoke and flame, which have no
    solid part, go on the dark ground unless they are dark themselves.
    """
    pixels = np.asarray(picture.reduce(max(1, min(picture.size) // 96)), np.float32).reshape(-1, 4)
    colours, weights = pixels[:, :3].T.copy(), (pixels[:, 3] / 255) ** 4
    shown = [
        float(np.abs(colours - np.array(ground, np.float32)[:, None]).max(axis=0).clip(max=_CLEAR_CONTRAST) @ weights)
        for ground in _GROUNDS
    ]
    is_haze = pixels[:, 3].max() < _SOLID_ALPHA
    return _GROUNDS[int(np.argmax(np.multiply(shown, (0.6, 1, 0.5) if is_haze else (1, 0.97, 0.8))))]


def _is_pixel_art(picture: Image.Image) -> bool:
    """Tiny, or small with few colours and no soft edges."""
    if max(picture.size) > _LARGEST_PIXEL_ART:
        return False
    colours = picture.getcolors(64)
    return max(picture.size) <= 32 or bool(colours and set(picture.getchannel("A").tobytes()) <= {0, 255})


def _stereo_blocks(path: Path) -> Iterator[np.ndarray]:
    """One or two channels at `_RATE`, in whole frames but for the last block."""
    start, rest = first_seconds(read_blocks(path), PREVIEW_SECONDS), None
    for block in resampled(((_two_channels(samples), rate) for samples, rate in start), _RATE):
        rest = block if rest is None else np.concatenate([rest, block])
        whole, rest = np.split(rest, [len(rest) - len(rest) % _FRAME])
        if len(whole):
            yield whole
    if rest is not None and len(rest):
        yield rest


def _two_channels(samples: np.ndarray) -> np.ndarray:
    return samples[:, :2] + samples[:, 2:].mean(axis=1, keepdims=True) if samples.shape[1] > 2 else samples


def _k_weights(hertz: np.ndarray) -> np.ndarray:
    """Close to the power response of ITU-R BS.1770: a low cut, and 4 dB more above 1.5 kHz."""
    shelf = (hertz / 1680) ** 4
    return (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + 2.51 * shelf) / (1 + shelf)
