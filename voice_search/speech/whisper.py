"""Whisper. Its speed comes from encoding the utterance alone, not the usual 30 seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_search.errors import VoiceSearchError
from voice_search.models.whisper_adapter import ADAPTER_FILE, refresh
from voice_search.models.whisper_vocabulary import ENCODING_LANGUAGE, as_transcript
from voice_search.native import load_library
from voice_search.speech.recogniser import RATE, Recognition
from voice_search.speech.whisper_input import encoder_input
from voice_search.speech.whisper_model import WhisperModel

Tokenizer = load_library("tokenizers").Tokenizer


class Effort(NamedTuple):
    margin_seconds: float
    hypotheses: int


# A longer window and a wider beam mend about a quarter of the mistakes on short words, at twice the time.
QUICK, CAREFUL = Effort(0.4, 4), Effort(3.5, 6)

# Without an adapter, a shorter window makes the text loop.
_PLAIN_WINDOW_SECONDS = 12
# More than anyone says; it ends a loop early.
_TOKENS_A_SECOND, _LEAST_TOKENS = 10, 8
# Scoring holds a copy of the audio's encoding for each text.
_LONGEST_SCORED_SECONDS = 6


class Whisper:
    """`folder` is one that we prepared, with one encoder and a decoder a language, or any CTranslate2 Whisper model."""

    def __init__(self, folder: Path, languages: tuple[str, ...]) -> None:
        self.name, self.languages, self._folder = folder.name, languages, folder
        self._models: dict[Path, WhisperModel] = {}
        refresh(folder)
        with self._loading(ENCODING_LANGUAGE) as part:
            self._tokenizer = Tokenizer.from_buffer((part / "tokenizer.json").read_bytes())
            self._registers, self._tail = 0, None
            if (part / ADAPTER_FILE).exists():
                with np.load(part / ADAPTER_FILE) as adapter:
                    self._registers, self._tail = len(adapter["registers"]), adapter["tail"][None]
        self._encoder = self._model(ENCODING_LANGUAGE)

    def begin(self) -> "_Transcription":
        return _Transcription(self)

    def recognise(self, samples: np.ndarray, language: str, effort: Effort = QUICK) -> Recognition:
        window = len(samples) / RATE + effort.margin_seconds
        window = max(window, _PLAIN_WINDOW_SECONDS) if self._tail is None else window
        mel = encoder_input(samples, window, registers=self._registers, bands=self._encoder.bands)
        encoded = self._encoder.encode(mel)
        encoded = encoded if self._tail is None else np.concatenate([encoded, self._tail], axis=1)
        return self._decode(samples, encoded, language, effort)

    def _decode(self, samples: np.ndarray, encoded: np.ndarray, language: str, effort: Effort) -> Recognition:
        model, seconds = self._model(language), len(samples) / RATE
        most_tokens = _LEAST_TOKENS + int(_TOKENS_A_SECOND * seconds)
        decoded, chance = model.decode(encoded, language, effort.hypotheses, most_tokens)
        hypotheses = [(self._tokenizer.decoder.decode(tokens), fit) for tokens, fit in decoded]
        score = partial(self._score, encoded, language) if seconds <= _LONGEST_SCORED_SECONDS else None
        can_do_better = effort is QUICK and self._tail is not None and seconds < CAREFUL.margin_seconds
        again = partial(self.recognise, samples, language, CAREFUL) if can_do_better else None
        if not (other := next((one for one in self.languages if one != language), None)):
            return Recognition(language, hypotheses, score, again)
        chance = model.chance_of(encoded, other) if chance is None else chance
        in_other_language = partial(self._decode, samples, encoded, other, effort)
        return Recognition(language, hypotheses, score, again, chance, in_other_language)

    def _score(self, encoded: np.ndarray, language: str, texts: list[str]) -> list[float]:
        encode = partial(self._tokenizer.encode, add_special_tokens=False)
        transcripts = [encode(as_transcript(text, language)).tokens for text in texts]
        return self._model(language).score(encoded, language, transcripts)

    def _model(self, language: str) -> WhisperModel:
        """Each is loaded when it is first needed."""
        with self._loading(language) as part:
            if part not in self._models:
                self._models[part] = WhisperModel(part)
            return self._models[part]

    @contextmanager
    def _loading(self, language: str) -> Iterator[Path]:
        try:
            yield self._folder / language if (self._folder / ENCODING_LANGUAGE).is_dir() else self._folder
        except (OSError, LookupError, RuntimeError, ValueError, MemoryError) as error:
            raise VoiceSearchError(
                f"The Whisper model in {self._folder} cannot be loaded ({error}). Delete the folder and get it again."
            ) from error


class _Transcription:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._blocks: list[np.ndarray] = []

    def feed(self, samples: np.ndarray) -> str:
        self._blocks.append(samples)
        return ""

    def result(self) -> Recognition:
        return self._whisper.recognise(np.concatenate(self._blocks), self._whisper.languages[0])
