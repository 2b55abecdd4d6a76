"""Which real recordings may be fitted on, which may guide a choice, and which are only reported.

ja_words and ja_vocabulary are said by a woman and a man, who are told apart by pitch. The man is only reported.
The other sets have no second speaker to hold back, so they are halved by word, and none of them is fitted on.
"""

import zlib
from collections import defaultdict
from pathlib import Path

import numpy as np

from voice_search.reports.speech import Recording, read_recordings
from voice_search.speech.recogniser import RATE
from voice_search.speech.recording import read_recording

FIT, CHOICE, REPORT = "fit", "choice", "report"

# A recording between these pitches could be either speaker's, and is not used.
_MAN_HERTZ, _WOMAN_HERTZ = 165, 205
_FRAME = 640


def half_of(text: str) -> str:
    return REPORT if zlib.crc32(text.encode()) % 2 else CHOICE


def real_recordings(data: Path, name: str) -> dict[str, list[Recording]]:
    """The recordings of one set in `data`/speech, by part."""
    parts = defaultdict(list)
    for recording in read_recordings(data / "speech" / name):
        if name not in ("ja_words", "ja_vocabulary"):
            parts[half_of(recording.text)].append(recording)
        elif (hertz := _pitch(read_recording(recording.path))) < _MAN_HERTZ:
            parts[REPORT].append(recording)
        elif hertz > _WOMAN_HERTZ:
            is_fitted = name == "ja_vocabulary" and zlib.crc32(recording.text.encode()) % 8
            parts[FIT if is_fitted else CHOICE].append(recording)
    return parts


def _pitch(samples: np.ndarray) -> float:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    loud = frames[frames.std(axis=1) > 0.5 * frames.std(axis=1).max()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2 * _FRAME)) ** 2)
    shortest, longest = RATE // 400, RATE // 70
    return float(np.median(RATE / (shortest + likeness[:, shortest:longest].argmax(axis=1))))
