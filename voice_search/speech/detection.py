"""Where speech starts and pauses. Recognisers get speech only, because Whisper makes words out of silence."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from voice_search.speech.recogniser import RATE
from voice_search.speech.silero import FRAME, Silero

FRAME_SECONDS = FRAME / RATE

# Probabilities of speech: to start, and to go on.
_STARTS, _CONTINUES = 0.5, 0.3
# A hum that sets in looks like speech for a moment, so a run of frames must pass the start by this much in all.
_CONVINCING = 1.3
_LEAD_FRAMES, _LONGEST_RUN = 8, 30
# This much of a silence goes to the recogniser; then the utterance is worth decoding.
PAUSE_FRAMES = 4
# A quiet microphone is raised toward this peak, by at most this factor.
_PEAK, _MOST_GAIN, _PEAK_DECAY = 0.4, 30, 0.99


class Frame(NamedTuple):
    """`samples` go to the recogniser, and may be empty. `silent_frames` have passed since the last speech."""

    samples: np.ndarray
    silent_frames: int


class SpeechDetector:
    """Silero's voice activity detector, with a margin around what it finds."""

    def __init__(self) -> None:
        self._vad = Silero()
        self._rest = np.zeros(0, np.float32)
        self._lead: deque[np.ndarray] = deque(maxlen=_LEAD_FRAMES + _LONGEST_RUN)
        self._silent_frames: int | None = None
        self._run: list[float] = []
        self._peak = 0.0

    def frames(self, samples: np.ndarray) -> Iterator[Frame]:
        """One for each 32 ms from the start of speech until `end_utterance`."""
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            self._lead.append(frame)
            if self._is_speech(frame):
                self._silent_frames = 0
            elif self._silent_frames is None:
                continue
            else:
                self._silent_frames += 1
            if self._silent_frames <= PAUSE_FRAMES:
                kept = np.concatenate(list(self._lead)[-(_LEAD_FRAMES + len(self._run)) :])
                self._lead.clear()
                yield Frame(kept, self._silent_frames)
            else:
                yield Frame(frame[:0], self._silent_frames)

    def end_utterance(self) -> None:
        self._silent_frames = None
        # Its state drifts over a long run, until it misses short words.
        self._vad = Silero()

    def _is_speech(self, frame: np.ndarray) -> bool:
        frame = frame - frame.mean()
        self._peak = max(float(np.abs(frame).max()), self._peak * _PEAK_DECAY, _PEAK / _MOST_GAIN)
        probability = self._vad.probability_of_speech(frame * (_PEAK / self._peak))
        self._run = [*self._run[-_LONGEST_RUN:], max(0, probability - _STARTS)] if probability >= _CONTINUES else []
        if self._silent_frames is None:
            return sum(self._run) >= _CONVINCING
        return probability >= (_CONTINUES if self._silent_frames < PAUSE_FRAMES else _STARTS)


def speech_in(recording: np.ndarray) -> list[np.ndarray]:
    """The stretches of speech in a whole recording."""
    return [frame.samples for frame in SpeechDetector().frames(np.pad(recording, RATE // 4)) if len(frame.samples)]
