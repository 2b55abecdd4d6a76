"""Vosk, decoding freely with alternatives. A grammar could not add words, and would force any talk onto ours."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.errors import VoiceSearchError
from voice_search.models.engines import VOSK, WHISPER
from voice_search.native import load_library
from voice_search.speech.native_paths import native_path
from voice_search.speech.recogniser import RATE, Recognition

HYPOTHESES = 8


class Vosk:
    def __init__(self, folder: Path, language: str) -> None:
        self.name = folder.name
        self.languages: tuple[str, ...] = (language,)
        if not VOSK.can_run:
            raise VoiceSearchError(
                f"{folder.name} needs the {VOSK.library} package, which is missing. Use `--model {WHISPER.name}`."
            )
        self._library = vosk = load_library(VOSK.library)
        vosk.SetLogLevel(-2)
        try:
            with native_path(folder) as path:
                self._model = vosk.Model(str(path))
        except Exception as error:  # vosk raises nothing narrower
            raise VoiceSearchError(
                f"The Vosk model in {folder} cannot be loaded. Delete the folder and unpack it again."
            ) from error

    def knows(self, word: str) -> bool:
        """Whether the model's dictionary has this exact spelling."""
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def begin(self) -> "_Transcription":
        recogniser = self._library.KaldiRecognizer(self._model, RATE)
        recogniser.SetMaxAlternatives(HYPOTHESES)
        return _Transcription(recogniser, self.languages[0])


class _Transcription:
    def __init__(self, recogniser: Any, language: str) -> None:
        self._recogniser, self._language = recogniser, language
        self._hypotheses = [("", 0.0)]

    def feed(self, samples: np.ndarray) -> str:
        if self._recogniser.AcceptWaveform((samples.clip(-1, 1) * 32767).astype("<i2").tobytes()):
            self._extend(self._recogniser.Result())
        partial = json.loads(self._recogniser.PartialResult()).get("partial", "")
        return _joined(self._hypotheses[0][0], partial)

    def result(self) -> Recognition:
        self._extend(self._recogniser.FinalResult())
        return Recognition(self._language, self._hypotheses)

    def _extend(self, result: str) -> None:
        """Vosk ends a segment at a pause; the hypotheses run through all segments."""
        alternatives = json.loads(result).get("alternatives") or [{"text": "", "confidence": 0}]
        # Confidence is a raw score, of which only differences mean anything.
        best = max(alternative["confidence"] for alternative in alternatives)
        longer = [
            (_joined(text, alternative["text"]), score + alternative["confidence"] - best)
            for text, score in self._hypotheses
            for alternative in alternatives
        ]
        self._hypotheses = sorted(longer, key=lambda hypothesis: -hypothesis[1])[:HYPOTHESES]


def _joined(before: str, words: str) -> str:
    """Without the marks for what is no word, such as [unk] and <UNK>."""
    return " ".join(word for word in f"{before} {words}".split() if word[0] not in "[<")
