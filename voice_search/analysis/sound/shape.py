"""How a sound goes in time: its glide, repeats, sustain, tail and tempo. docs/sounds.md defines each."""

from math import nan, sqrt, tanh

import numpy as np

from voice_search.analysis.sound.spectra import FRAME, FRAMES_A_SECOND, TINY, bin_hertz

_GLIDE_BINS = slice(1, 186)  # 43 Hz to 8 kHz
_OCTAVES = np.log2(bin_hertz(FRAME)[_GLIDE_BINS] / 1000).astype(np.float32)
_LOWEST_PITCH_BIN = 3  # 130 Hz
_AROUND = np.array([[-1], [0], [1]])
_SHORTEST_PERIOD = 6  # frames; anything quicker is heard as a buzz
_TEMPO_SECONDS = 2.5
_BEAT_LAGS = np.arange(26, 87)  # 199 to 60 beats a minute
# Of a tempo and its double, listeners tap the one nearer to 120.
_LIKELY_BEATS = np.exp(-0.5 * np.log2(60 * FRAMES_A_SECOND / _BEAT_LAGS / 120) ** 2)


def shape(spectra: np.ndarray, power: np.ndarray, tonal: float) -> dict[str, float]:
    """`spectra` are magnitudes by frame, and `power` their bands, 1 in all in the loudest frame."""
    decibels = 10 * np.log10(power.sum(axis=1) + 1e-7)
    similarity = _similarity(power)
    return {
        "glide": _glide(spectra[:, _GLIDE_BINS], tonal),
        "repeats": _repeats(decibels, similarity),
        "sustain": _sustain(decibels),
        "tail": _tail(decibels),
        "tempo": _tempo(similarity),
    }


def _glide(spectra: np.ndarray, tonal: float) -> float:
    """From -1, falling, to 1, rising."""
    if len(spectra) < 4:
        return 0.0
    # The longer of two like glides is the more striking.
    weight = (min(len(spectra) / FRAMES_A_SECOND, 2) / 0.5) ** 0.2
    return tanh(weight * (_drift(spectra, tonal) + _slide(spectra)))


def _slide(spectra: np.ndarray) -> float:
    """How far and how steadily the strongest partial moves. Its leaps to another partial do not count."""
    tops = spectra[:, 1:-1].argmax(axis=1) + 1
    below, top, above = np.log(spectra[np.arange(len(spectra)), tops + _AROUND] + TINY)
    bins = tops + _GLIDE_BINS.start + np.clip(0.5 * (below - above) / (below - 2 * top + above - 1e-6), -1, 1)
    octaves = np.log2(bins)
    # The drop of a kick drum is heard as a thud, and not as a pitch.
    is_heard = (top > top.max() - 3.5) & (bins > _LOWEST_PITCH_BIN)
    moves = (octaves[1:] - octaves[:-1])[is_heard[1:] & is_heard[:-1]]
    # A move counts if the next goes on the same way, which in noise it seldom does.
    is_small = np.abs(moves) < 0.3
    goes_on = is_small[1:] & is_small[:-1] & (moves[1:] * moves[:-1] > 0)
    net, restless = moves[1:] @ goes_on, np.minimum(np.abs(moves), 0.1).sum()
    steadiness = min(1.0, abs(net) / (restless + 0.05))
    # Many little chirps, such as bubbles make, do not add up to a glide.
    chirps = np.count_nonzero(goes_on[1:] & ~goes_on[:-1])
    return 1.2 * tanh(net / 0.5) * steadiness * tanh(goes_on.sum() / max(8, 5 * chirps))


def _drift(spectra: np.ndarray, tonal: float) -> float:
    """Whether new energy arrives ever higher, as in a scale. A struck thing grows dull, but does not fall."""
    before = np.zeros_like(spectra)
    before[1:] = spectra[:-1]
    before[2:] = np.maximum(before[2:], spectra[:-2])
    new = np.maximum(spectra - before, 0)
    new *= new
    amounts = new.sum(axis=1) + TINY
    octaves = new @ _OCTAVES / amounts
    weights = amounts**0.35 * (amounts > 0.002 * amounts.max())
    weights /= weights.sum()
    times = np.arange(len(weights), dtype=np.float32)
    times -= weights @ times
    octaves -= weights @ octaves
    spread, duration = sqrt(weights @ octaves**2), sqrt(weights @ times**2)
    agreement = weights @ (times * octaves) / (spread * duration + 1e-6)
    # Two unlike knocks are no glide. Noise must go on for longer than a tone to be heard as one.
    moments = 1 / (weights @ weights)
    heard = tanh(moments / (3 + 25 * (1 - tonal) ** 2)) * tanh(duration / 1.5)
    return agreement * abs(agreement) * tanh(spread / (0.1 + 0.5 * (1 - tonal))) * heard


def _similarity(power: np.ndarray) -> np.ndarray:
    """For each lag in frames, how well the bands' onsets match themselves: (n - 1) / n for n equal events."""
    heights = np.sqrt(np.sqrt(power.reshape(len(power), -1, 4).sum(axis=2).T))
    onsets = heights.copy()
    onsets[:, 2:] -= heights[:, :-2]
    np.maximum(onsets, 0, out=onsets)
    onsets[:, 1:] += onsets[:, :-1]
    onsets -= onsets.mean(axis=1, keepdims=True)
    size = 1 << (2 * len(power)).bit_length()
    # Without the floor, the faint ripple of a held tone would be a perfect beat.
    matches = np.fft.irfft((np.abs(np.fft.rfft(onsets, size)) ** 2).sum(axis=0) + 0.002 * len(power))
    return matches[: len(power)] / matches[0]


def _repeats(decibels: np.ndarray, similarity: np.ndarray) -> float:
    """From 0, one event, to 1: many, and alike."""
    hits, low, high = 0, -70.0, None
    for level in decibels.tolist():
        if high is None:
            low = min(low, level)
            if level > max(low + 8, -14):
                hits, high = hits + 1, level
        elif level < high - 8:
            low, high = level, None
        else:
            high = max(high, level)
    alike = max(0.0, float(similarity[_SHORTEST_PERIOD:].max(initial=0)))
    hits = min(hits, 1 + len(decibels) // _SHORTEST_PERIOD)
    return 0.4 * (1 - 1 / max(hits, 1)) + 0.6 * alike * min(1, hits / 2)


def _sustain(decibels: np.ndarray) -> float:
    """The longest time, in seconds, for which it stays within 12 dB of its loudest."""
    dips = np.flatnonzero(np.concatenate([[True], decibels < -12, [True]]))
    return (dips[1:] - dips[:-1]).max() / FRAMES_A_SECOND


def _tail(decibels: np.ndarray) -> float:
    """The seconds that it takes at its end to die away from 8 dB to 35 dB under its loudest."""
    backwards = np.maximum.accumulate(decibels[::-1])
    start, end = np.searchsorted(backwards, (-35, -8))
    # A later, softer event is no tail: only frames near the dying envelope count.
    return (1 + (decibels[::-1][start:end] > backwards[start:end] - 4).sum()) / FRAMES_A_SECOND


def _tempo(similarity: np.ndarray) -> float:
    """Beats a minute, or NaN where there is no steady beat."""
    if len(similarity) < _TEMPO_SECONDS * FRAMES_A_SECOND:
        return nan
    # A beat stands out from the lags around it, which a slow swell does not.
    between = np.minimum(similarity[_BEAT_LAGS - 5], similarity[_BEAT_LAGS + 5]).clip(0)
    strengths = similarity[_BEAT_LAGS] + similarity[2 * _BEAT_LAGS] - 2 * between
    best = (strengths * _LIKELY_BEATS).argmax()
    if strengths[best] < 0.45:
        return nan
    around = _BEAT_LAGS[best] + np.arange(-1, 2)
    return 60 * FRAMES_A_SECOND / np.average(around, weights=np.maximum(similarity[around], TINY) ** 2)
