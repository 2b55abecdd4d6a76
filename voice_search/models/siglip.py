"""SigLIP 2, which gives a picture and a text that describes it nearly the same vector. It runs on one thread."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from voice_search.models.onnx_sessions import open_session
from voice_search.native import load_library

MODEL = "siglip2-base"
WIDTH, HEADS, LAYERS = 768, 12, 12
PATCH, GRID = 16, 14
TEXT_TOKENS = 64

# Pictures are shown at this size, in the middle of the 224 pixels that the model learnt on.
SIDE = 144
# From each of these layers on, the patches are merged down to this many.
MERGES = {3: 64, 5: 52, 7: 40, 9: 28}
# The model keeps its notes on the whole picture in the patches at these rows and columns, and is nearly blind
# without them. So they are always there, and never merged.
_REGISTERS = ((0, 0), (0, 1), (0, 13), (2, 0), (2, 13), (3, 13), (10, 13), (11, 0), (11, 13))


class _Tower:
    def __init__(self, folder: Path, name: str) -> None:
        self._layers = [open_session(folder / f"{name}-{number}.onnx") for number in range(LAYERS)]
        with np.load(folder / f"{name}.npz") as ends:
            self._ends = dict(ends)

    def _run(self, layer: int, tokens: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        tokens, keys = self._layers[layer].run(None, {"tokens": tokens, "log_counts": np.log(counts)})
        return tokens, keys[0, 0]

    def _linear(self, name: str, values: np.ndarray) -> np.ndarray:
        return values @ self._ends[f"{name}_weight"].T + self._ends[f"{name}_bias"]

    def _norm(self, name: str, values: np.ndarray) -> np.ndarray:
        standard = (values - values.mean(axis=-1, keepdims=True)) / np.sqrt(values.var(axis=-1, keepdims=True) + 1e-6)
        return standard * self._ends[f"{name}_weight"] + self._ends[f"{name}_bias"]


class PictureEncoder(_Tower):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "vision")

    def encode(self, pixels: np.ndarray, merges: Mapping[int, int] = MERGES) -> np.ndarray:
        """A unit vector for (side, side, 3) bytes. At 224 pixels and with no merges, this is the published model."""
        tokens = self._embed(pixels)
        counts, keys, fixed = np.ones(len(tokens), np.float32), tokens, len(_REGISTERS)
        for layer in range(LAYERS):
            if layer in merges:
                merged, sizes = merge_alike(tokens[fixed:], counts[fixed:], keys[fixed:], merges[layer])
                tokens, counts = np.concatenate([tokens[:fixed], merged]), np.concatenate([counts[:fixed], sizes])
            tokens, keys = self._run(layer, tokens, counts)
        return unit(self._pool(self._norm("norm", tokens), counts))

    def _embed(self, pixels: np.ndarray) -> np.ndarray:
        """The registers, each showing the patch that would lie there in a larger picture, and then the patches."""
        grid = len(pixels) // PATCH
        squares = pixels.reshape(grid, PATCH, grid, PATCH, 3).transpose(0, 2, 4, 1, 3).reshape(grid * grid, -1)
        patches = self._linear("patch", squares.astype(np.float32) / 127.5 - 1)
        span = range((GRID - grid) // 2, (GRID + grid) // 2)
        shown = {(row, column): (row * grid // GRID) * grid + column * grid // GRID for row, column in _REGISTERS}
        shown |= {(row, column): span.index(row) * grid + span.index(column) for row in span for column in span}
        return patches[list(shown.values())] + self._ends["positions"][[row * GRID + column for row, column in shown]]

    def _pool(self, tokens: np.ndarray, counts: np.ndarray) -> np.ndarray:
        scores = self._ends["probes"] @ tokens.T
        attention = np.exp(scores - scores.max(axis=1, keepdims=True)) * counts
        gathered = attention / attention.sum(axis=1, keepdims=True) @ tokens
        values = (self._ends["value_weight"] @ gathered[:, :, None]).ravel() + self._ends["value_bias"]
        pooled = self._linear("pooled", values)
        wide = self._linear("widened", self._norm("head_norm", pooled))
        activated = wide / 2 * (1 + np.tanh(0.7978846 * (wide + 0.044715 * wide * wide * wide)))
        return pooled + self._linear("narrowed", activated)


class TextEncoder(_Tower):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "text")
        tokenizer = (folder / "tokenizer.model").read_bytes()
        self._tokenizer = load_library("sentencepiece").SentencePieceProcessor(model_proto=tokenizer)
        self._embeddings = np.memmap(folder / "tokens.bin", "<f2", "r").reshape(-1, WIDTH)

    def encode(self, text: str) -> np.ndarray:
        """A unit vector for the text's first 63 tokens. The model learnt on lower case, padded to a fixed length."""
        ids = [*self._tokenizer.encode(text.lower())[: TEXT_TOKENS - 1], self._tokenizer.eos_id()]
        ids += [self._tokenizer.pad_id()] * (TEXT_TOKENS - len(ids))
        tokens = np.asarray(self._embeddings[ids]) + self._ends["positions"]
        for layer in range(LAYERS):
            tokens, _ = self._run(layer, tokens, np.ones(TEXT_TOKENS, np.float32))
        return unit(self._linear("head", self._norm("norm", tokens[-1])))


def merge_alike(tokens: np.ndarray, counts: np.ndarray, keys: np.ndarray, kept: int) -> tuple[np.ndarray, np.ndarray]:
    """Average the tokens whose keys are most alike until `kept` are left, and count the patches in each."""
    while len(tokens) > kept:
        likeness = unit(keys) @ unit(keys).T
        np.fill_diagonal(likeness, -np.inf)
        nearest, home = likeness.argmax(axis=1), np.arange(len(tokens))
        moved: set[int] = set()
        hosts: set[int] = set()
        for token in np.argsort(-likeness.max(axis=1)).tolist():
            if token not in hosts and nearest[token] not in moved and len(tokens) - len(moved) > kept:
                home[token] = nearest[token]
                moved.add(token)
                hosts.add(nearest[token])
        shares = (np.unique(home)[:, None] == home) * counts
        counts = shares.sum(axis=1)
        shares /= counts[:, None]
        tokens, keys = shares @ tokens, shares @ keys
    return tokens, counts


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
