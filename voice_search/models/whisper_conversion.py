"""From OpenAI's Whisper weights to an int8 CTranslate2 model for one language, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.models.catalogue import Model
from voice_search.models.whisper_adapter import put_adapter, refresh, shipped_adapter
from voice_search.models.whisper_vocabulary import ENCODING_LANGUAGE, token_ids_for
from voice_search.native import load_library

WhisperSpec = load_library("ctranslate2.specs").WhisperSpec
Tokenizer = load_library("tokenizers").Tokenizer
safe_open = load_library("safetensors").safe_open


def build(model: Model, source: Path, target: Path) -> None:
    for language in model.languages:
        convert(source, target / language, language)
    if adapter := shipped_adapter(model.name):
        put_adapter(adapter, target / ENCODING_LANGUAGE)
    refresh(target)


def convert(source: Path, target: Path, language: str) -> None:
    config = json.loads((source / "config.json").read_bytes())
    tokenizer = Tokenizer.from_buffer((source / "tokenizer.json").read_bytes())
    token_ids, weights = token_ids_for(tokenizer, language), _Weights(source / "model.safetensors")
    if language != ENCODING_LANGUAGE:
        config["encoder_layers"] = 1  # it is never run, but CTranslate2 loads no model without one
    spec = WhisperSpec(
        *(config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    weights.fill_stack(spec.encoder, "encoder")
    weights.fill_stack(spec.decoder, "decoder")
    for name in ("conv1", "conv2"):
        layer = getattr(spec.encoder, name)
        layer.weight, layer.bias = weights[f"encoder.{name}.weight"], weights[f"encoder.{name}.bias"]
    embeddings = weights["decoder.embed_tokens.weight"][token_ids]
    _quantise(spec.decoder.embeddings, embeddings)
    _quantise(spec.decoder.projection, embeddings)

    target.mkdir(parents=True)
    tokens = [tokenizer.id_to_token(token) for token in token_ids]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = list(range(tokens.index("<|endoftext|>") + 1, len(tokens)))
    spec.config.suppress_ids_begin, spec.config.lang_ids = [], []
    # Scoring a text goes through alignment, whose timings we never read, so one head is enough.
    spec.config.alignment_heads = [[0, 0]]
    spec.validate()
    spec.optimize()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> np.ndarray:
        # Opened anew each time, so that only one tensor of the large file is in memory.
        with safe_open(self._path, "np") as file:
            return file.get_tensor(f"model.{name}").astype(np.float32, copy=False)

    def fill_stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self[f"{side}.embed_positions.weight"]
        self._fill_norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            self._fill_attention(layer.self_attention, f"{name}.self_attn", (("q", "k", "v"), ("out",)))
            if side == "decoder":
                self._fill_attention(layer.attention, f"{name}.encoder_attn", (("q",), ("k", "v"), ("out",)))
            self._fill_linear(layer.ffn.linear_0, [f"{name}.fc1"])
            self._fill_linear(layer.ffn.linear_1, [f"{name}.fc2"])
            self._fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _fill_attention(self, spec: Any, name: str, fused: tuple[tuple[str, ...], ...]) -> None:
        self._fill_norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, fused, strict=True):
            self._fill_linear(linear, [f"{name}.{part}_proj" for part in parts])

    def _fill_linear(self, spec: Any, names: list[str]) -> None:
        weights = [self[f"{name}.weight"] for name in names]
        _quantise(spec, np.concatenate(weights))
        no_bias = np.zeros(len(weights[0]), np.float32)
        spec.bias = np.concatenate([no_bias if name.endswith("k_proj") else self[f"{name}.bias"] for name in names])

    def _fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]


def _quantise(spec: Any, weight: np.ndarray) -> None:
    spec.weight_scale = 127 / np.maximum(np.abs(weight).max(axis=1), np.float32(1e-9))
    spec.weight = np.rint(weight * spec.weight_scale[:, None]).astype(np.int8)
