"""Silero's voice activity detector, version 6.2, on ONNX Runtime."""

from functools import cache
from typing import Any

import numpy as np

from voice_search import paths
from voice_search.models.onnx_sessions import open_session
from voice_search.speech.recogniser import RATE

FRAME = 512
# It is given each frame with the end of the one before.
_CONTEXT = 64


class Silero:
    """One stream of audio, from its start. Streams share the model, so a new one costs nothing."""

    def __init__(self) -> None:
        self._window, self._state = np.zeros((1, _CONTEXT + FRAME), np.float32), np.zeros((2, 1, 128), np.float32)
        self._session = _session()

    def probability_of_speech(self, frame: np.ndarray) -> float:
        self._window[0, :_CONTEXT] = self._window[0, -_CONTEXT:]
        self._window[0, _CONTEXT:] = frame
        inputs = {"input": self._window, "state": self._state, "sr": np.array(RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return probability.item()


@cache
def _session() -> Any:
    return open_session((paths.MODELS / "detector" / "silero_vad_16k_op15.onnx").read_bytes())
