"""From Google's SigLIP 2 weights to the files that siglip.py runs, without PyTorch and a tensor at a time."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_search import paths
from voice_search.models.catalogue import Model
from voice_search.models.siglip import HEADS, LAYERS, WIDTH
from voice_search.models.siglip_layers import layer_model

ACTIVITY = paths.MODELS / "content" / "siglip-activity.npz"
_VOCABULARY, _ROWS_AT_ONCE = 256_000, 8_000

Weights = Callable[[str], np.ndarray]


def build(model: Model, source: Path, target: Path) -> None:
    weights = source / "model.safetensors"
    target.mkdir(parents=True, exist_ok=True)
    with np.load(ACTIVITY) as activity:
        for tower in ("vision", "text"):
            for number in range(LAYERS):
                layer = f"{tower}_model.encoder.layers.{number}."
                usual = {name.removeprefix(layer): activity[name] for name in activity if name.startswith(layer)}
                (target / f"{tower}-{number}.onnx").write_bytes(layer_model(_reader(weights, layer), usual))
    np.savez(target / "vision.npz", allow_pickle=False, **_vision_ends(_reader(weights, "vision_model.")))
    np.savez(target / "text.npz", allow_pickle=False, **_text_ends(_reader(weights, "text_model.")))
    _write_tokens(weights, target / "tokens.bin")
    shutil.copyfile(source / "tokenizer.model", target / "tokenizer.model")


def _reader(path: Path, prefix: str) -> Weights:
    def read(name: str) -> np.ndarray:
        # Opened anew each time, so that only one tensor of the large file is in memory.
        with safe_open(path, "np") as file:
            return file.get_tensor(prefix + name)

    return read


def _pairs(weight: Weights, **modules: str) -> dict[str, np.ndarray]:
    return {f"{ours}_{part}": weight(f"{name}.{part}") for ours, name in modules.items() for part in ("weight", "bias")}


def _vision_ends(weight: Weights) -> dict[str, np.ndarray]:
    """What comes before and after the layers. The head asks one fixed question, which is folded into its keys."""
    query, key, value = np.split(weight("head.attention.in_proj_weight"), 3)
    query_bias, _, value_bias = np.split(weight("head.attention.in_proj_bias"), 3)
    question = (query @ weight("head.probe").ravel() + query_bias).reshape(HEADS, -1) / np.float32(WIDTH / HEADS) ** 0.5
    return {
        "patch_weight": weight("embeddings.patch_embedding.weight").reshape(WIDTH, -1),
        "patch_bias": weight("embeddings.patch_embedding.bias"),
        "positions": weight("embeddings.position_embedding.weight"),
        "probes": np.einsum("hd,hdw->hw", question, key.reshape(HEADS, -1, WIDTH)),
        "value_weight": value.reshape(HEADS, -1, WIDTH),
        "value_bias": value_bias,
    } | _pairs(
        weight,
        norm="post_layernorm",
        pooled="head.attention.out_proj",
        head_norm="head.layernorm",
        widened="head.mlp.fc1",
        narrowed="head.mlp.fc2",
    )


def _text_ends(weight: Weights) -> dict[str, np.ndarray]:
    positions = weight("embeddings.position_embedding.weight")
    return {"positions": positions} | _pairs(weight, norm="final_layer_norm", head="head")


def _write_tokens(weights: Path, target: Path) -> None:
    """The token embeddings are half of the model. They are read from disk a row at a time, as float16."""
    with target.open("wb") as written:
        for start in range(0, _VOCABULARY, _ROWS_AT_ONCE):
            with safe_open(weights, "np") as file:
                rows = file.get_slice("text_model.embeddings.token_embedding.weight")[start : start + _ROWS_AT_ONCE]
            written.write(rows.astype("<f2").tobytes())
