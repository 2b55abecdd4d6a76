"""Mixing down and resampling. Samples are float32, of shape (frames,) or (frames, channels)."""

from collections.abc import Iterable, Iterator

import numpy as np

from voice_search.native import load_library

# Samples, and their rate.
Block = tuple[np.ndarray, int]


def mono(samples: np.ndarray) -> np.ndarray:
    """Mix down at the loudest channel's power, turning over any channel that would cancel it."""
    if samples.shape[1] == 1:
        return samples[:, 0]
    channels = np.ascontiguousarray(samples.T)
    # einsum, because BLAS threads would go on spinning while a recogniser needs the cores.
    powers = np.einsum("ct,ct->c", channels, channels)
    loudest = powers.argmax()
    is_inverted = np.einsum("ct,t->c", channels, channels[loudest]) < -0.3 * powers
    mixed = np.einsum("c,ct->t", np.where(is_inverted, np.float32(-1), np.float32(1)), channels)
    mixed *= np.sqrt(powers[loudest] / max(np.einsum("t,t", mixed, mixed), powers[loudest], 1e-20))
    return mixed


def resampled(blocks: Iterable[Block], rate: int, *, quality: str = "HQ") -> Iterator[np.ndarray]:
    """One stream of blocks at another rate: a piece, perhaps empty, for each block, and a last one at the end."""
    stream = None
    for samples, own_rate in blocks:
        if stream is None:
            channels = samples.shape[1] if samples.ndim == 2 else 1
            stream = load_library("soxr").ResampleStream(own_rate, rate, channels, quality=quality)
        yield stream.resample_chunk(samples)
    if stream is not None:
        yield stream.resample_chunk(samples[:0], last=True)


def first_seconds(blocks: Iterable[Block], seconds: float) -> Iterator[Block]:
    """No block is asked for after those that are needed."""
    frames = 0
    for samples, rate in blocks:
        left = round(seconds * rate) - frames
        yield samples[:left], rate
        if len(samples) >= left:
            return
        frames += len(samples)
