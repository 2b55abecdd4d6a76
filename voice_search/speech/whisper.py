"""Whisper on CTranslate2. Its speed comes from encoding the utterance alone, not the usual 30 seconds."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voice_search.cores import usable_cores
from voice_search.errors import VoiceSearchError
from voice_search.models.whisper_adapter import ADAPTER_FILE, refresh_adapter
from voice_search.models.whisper_vocabulary import as_transcript, opening_tokens
from voice_search.native import load_library
from voice_search.speech.recogniser import RATE, Recognition
from voice_search.speech.whisper_input import FRAMES_A_POSITION, encoder_input

ctranslate2 = load_library("ctranslate2")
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
_MOST_THREADS = 4


class Whisper:
    """`folder` is one that we prepared, with a model a language, or any CTranslate2 Whisper model."""

    def __init__(self, folder: Path, language: str) -> None:
        self.name, self.language = folder.name, language
        refresh_adapter(folder, language)
        folder = folder / language if (folder / language).is_dir() else folder
        try:
            self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
            self._vocabulary = _read_vocabulary(folder)
            self._model = _load_model(folder)
            self._registers, self._tail = 0, None
            if (folder / ADAPTER_FILE).exists():
                with np.load(folder / ADAPTER_FILE) as adapter:
                    self._registers, self._tail = len(adapter["registers"]), adapter["tail"][None]
        except (OSError, RuntimeError, ValueError, MemoryError) as error:
            raise VoiceSearchError(
                f"The Whisper model in {folder} cannot be loaded ({error}). Delete the folder and get it again."
            ) from error

    def begin(self) -> "_Transcription":
        return _Transcription(self)

    def recognise(self, samples: np.ndarray, effort: Effort = QUICK) -> Recognition:
        seconds = len(samples) / RATE
        window = seconds + effort.margin_seconds
        encoded = self._encode(samples, window if self._tail is not None else max(window, _PLAIN_WINDOW_SECONDS))
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [opening_tokens(self.language)],
            beam_size=effort.hypotheses,
            num_hypotheses=effort.hypotheses,
            length_penalty=0,
            # CTranslate2 generates at most half of this.
            max_length=min(448, 2 * (_LEAST_TOKENS + int(_TOKENS_A_SECOND * seconds))),
            return_scores=True,
        )
        texts = [self._tokenizer.decoder.decode(tokens) for tokens in result.sequences]
        can_do_better = effort is QUICK and self._tail is not None and seconds < CAREFUL.margin_seconds
        again = partial(self.recognise, samples, CAREFUL) if can_do_better else None
        score = partial(self._score, encoded) if seconds <= _LONGEST_SCORED_SECONDS else None
        return Recognition(list(zip(texts, result.scores, strict=True)), score, again)

    def _encode(self, samples: np.ndarray, seconds: float) -> np.ndarray:
        mel = encoder_input(samples, seconds, registers=self._registers, bands=self._model.n_mels)
        encoded = np.array(self._model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None]))))
        return encoded if self._tail is None else np.concatenate([encoded, self._tail], axis=1)

    def _score(self, encoded: np.ndarray, texts: list[str]) -> list[float]:
        """Make the decoder say each text, and add up how likely it found the tokens."""
        transcripts = [
            self._tokenizer.encode(as_transcript(text, self.language), add_special_tokens=False) for text in texts
        ]
        # A token that the language's vocabulary lacks is spelt out in bytes.
        tokens = [
            [
                self._vocabulary[part]
                for token in one.tokens
                for part in ([token] if token in self._vocabulary else token)
            ]
            for one in transcripts
        ]
        results = self._model.align(
            ctranslate2.StorageView.from_array(np.repeat(encoded, len(texts), axis=0)),
            [self._vocabulary[token] for token in opening_tokens(self.language)[:-1]],
            tokens,
            encoded.shape[1] * FRAMES_A_POSITION,
        )
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]


class _Transcription:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._blocks: list[np.ndarray] = []

    def feed(self, samples: np.ndarray) -> str:
        self._blocks.append(samples)
        return ""

    def result(self) -> Recognition:
        return self._whisper.recognise(np.concatenate(self._blocks))


def _load_model(folder: Path) -> Any:
    threads = min(usable_cores(), _MOST_THREADS)
    load = partial(ctranslate2.models.Whisper, str(folder), "cpu", compute_type="int8", intra_threads=threads)
    # Loading leaves OpenMP threads behind until the loading thread ends. With more of those than cores,
    # OpenMP sleeps between steps where it would spin, and decoding takes three times as long.
    with ThreadPoolExecutor(1) as loader:
        return loader.submit(load).result()


def _read_vocabulary(folder: Path) -> dict[str, int]:
    if (folder / "vocabulary.json").exists():
        tokens = json.loads((folder / "vocabulary.json").read_bytes())
    else:
        tokens = (folder / "vocabulary.txt").read_text(encoding="utf-8").split("\n")
    return {token: number for number, token in enumerate(tokens)}
