"""Keeping to the nearest speaker, who is the loudest.

Talk that overlaps theirs is left to the recogniser. A longer stretch of quieter talk is no part of the utterance.
"""

from itertools import pairwise

import numpy as np

from voice_search.speech.detection import FRAME_SECONDS
from voice_search.speech.silero import FRAME

# Talk is far if it stays this many decibels below the nearest speaker's syllables, for at least this long.
FAR_DECIBELS, FAR_SECONDS = 7.0, 0.9

# A word begins and ends more softly than that, so a margin is kept. It is tight where someone else talks through it.
_MARGIN_FRAMES, _TIGHT_FRAMES = 10, (4, 5)
# Someone else talks if this many frames sound before the nearest speaker, and some after. To sound is to be within
# the first number of decibels of them, and the second above the quietest moment, which steady noise is not.
_TALK_FRAMES, _TALK_DECIBELS, _ABOVE_NOISE = 8, 22.0, 3.0
# Levels are means over about a syllable, and the nearest speaker's is one that lasts, which a knock does not.
_SYLLABLE_FRAMES, _LASTING_FRAMES = 4, 6


class Speech:
    """The speech of one utterance so far, in whole frames."""

    def __init__(self) -> None:
        self._frames: list[np.ndarray] = []
        self._powers: list[float] = []
        self.had_far_start = False

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def level(self) -> float:
        """The nearest speaker's, in decibels."""
        return float(np.sort(self._levels())[-_LASTING_FRAMES:][0])

    @property
    def has_far_end(self) -> bool:
        """Whether the nearest speaker has stopped, and only someone else goes on."""
        return (len(self._frames) - 1 - self._near()[-1]) * FRAME_SECONDS >= FAR_SECONDS

    @property
    def is_talked_over(self) -> bool:
        levels, near = self._levels(), self._near()
        sounds = levels > max(self.level - _TALK_DECIBELS, np.sort(levels)[:3][-1] + _ABOVE_NOISE)
        return bool(sounds[: near[0]].sum() >= _TALK_FRAMES and sounds[near[-1] + 1 :].sum() >= _TIGHT_FRAMES[1])

    def add(self, samples: np.ndarray) -> None:
        frames = samples.reshape(-1, FRAME)
        self._frames += list(frames)
        self._powers += frames.var(axis=1).tolist()

    def drop_far_start(self) -> bool:
        """Forget the talk that went on before the nearest speaker began. True if there was any."""
        first = self._near()[0]
        if is_far := first * FRAME_SECONDS >= FAR_SECONDS:
            del self._frames[: first - _MARGIN_FRAMES], self._powers[: first - _MARGIN_FRAMES]
            self.had_far_start = True
        return bool(is_far)

    def nearest(self) -> np.ndarray:
        """The samples without any far stretch."""
        is_kept, near = np.ones(len(self._frames), bool), self._near()
        if self.is_talked_over:
            is_kept[: max(0, near[0] - _TIGHT_FRAMES[0])] = is_kept[near[-1] + 1 + _TIGHT_FRAMES[1] :] = False
        for before, after in pairwise([-1, *near, len(is_kept)]):
            if (after - before - 1) * FRAME_SECONDS >= FAR_SECONDS:
                start = before + 1 + _MARGIN_FRAMES * (before >= 0)
                is_kept[start : after - _MARGIN_FRAMES * (after < len(is_kept))] = False
        return np.array(self._frames)[is_kept].ravel()

    def _near(self) -> list[int]:
        """The loud frames, but for a moment by itself that barely is: a far speaker's strongest syllable."""
        levels = self._levels() - self.level
        loud = np.flatnonzero(levels >= -FAR_DECIBELS)
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > _MARGIN_FRAMES) + 1)
        near = (run for run in runs if len(run) >= _LASTING_FRAMES or levels[run].max() >= -FAR_DECIBELS / 2)
        return [frame for run in near for frame in run.tolist()]

    def _levels(self) -> np.ndarray:
        smooth = np.convolve(self._powers, np.ones(_SYLLABLE_FRAMES) / _SYLLABLE_FRAMES)
        return 10 * np.log10(smooth[_SYLLABLE_FRAMES // 2 :][: len(self._powers)] + 1e-12)
