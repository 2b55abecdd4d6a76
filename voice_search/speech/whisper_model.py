"""A Whisper model on CTranslate2, with the vocabulary that it was converted with."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.cores import usable_cores
from voice_search.models.whisper_vocabulary import OTHER_LANGUAGE, opening_tokens
from voice_search.native import load_library
from voice_search.speech.whisper_input import FRAMES_A_POSITION

ctranslate2 = load_library("ctranslate2")

_MOST_THREADS = 4


class WhisperModel:
    """`encoded` is always the encoder's output for one utterance, of shape (1, positions, width)."""

    def __init__(self, folder: Path) -> None:
        self._vocabulary, self._model = _read_vocabulary(folder), _load(folder)
        self.bands: int = self._model.n_mels

    def encode(self, mel: np.ndarray) -> np.ndarray:
        return np.array(self._model.encode(_view(mel[None])))

    def decode(
        self, encoded: np.ndarray, language: str, beam: int, most_tokens: int
    ) -> tuple[list[tuple[list[str], float]], float | None]:
        """Tokens with their log-probability, best first; and the other language's chance, if that comes free."""
        [result] = self._model.generate(
            _view(encoded),
            [opening_tokens(language)],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            # CTranslate2 generates at most half of this.
            max_length=min(448, 2 * most_tokens),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tells = OTHER_LANGUAGE in self._vocabulary and not self._model.is_multilingual
        return list(zip(result.sequences, result.scores, strict=True)), result.no_speech_prob if tells else None

    def chance_of(self, encoded: np.ndarray, language: str) -> float:
        """An even chance, from a model that cannot tell."""
        if not self._model.is_multilingual:
            return 0.5
        return float(dict(self._model.detect_language(_view(encoded))[0])[f"<|{language}|>"])

    def score(self, encoded: np.ndarray, language: str, transcripts: list[list[str]]) -> list[float]:
        """Make the decoder say each transcript, and add up how likely it found the tokens."""
        ids = self._vocabulary
        # A token that the language's vocabulary lacks is spelt out in bytes.
        tokens = [[ids[part] for token in one for part in ([token] if token in ids else token)] for one in transcripts]
        results = self._model.align(
            _view(np.repeat(encoded, len(tokens), axis=0)),
            [ids[token] for token in opening_tokens(language)[:-1]],
            tokens,
            encoded.shape[1] * FRAMES_A_POSITION,
        )
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]


def _view(array: np.ndarray) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))


def _load(folder: Path) -> Any:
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
