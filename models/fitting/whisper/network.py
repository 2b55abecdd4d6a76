"""Whisper's forward pass in PyTorch, with the adapter as its only parameters."""

import json
from functools import reduce
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

REGISTERS, TAIL = 16, 24

_RENAMED = {
    "layers.": "layer_", "self_attn_layer_norm": "self_attention.layer_norm", "final_layer_norm": "ffn.layer_norm",
    "self_attn.q_proj": "self_attention.linear_0", "self_attn.out_proj": "self_attention.linear_1",
    "fc1": "ffn.linear_0", "fc2": "ffn.linear_1", "norm.weight": "norm.gamma", "norm.bias": "norm.beta", ".": "/",
}  # fmt: skip


class AdaptedWhisper:
    """`registers` take the encoder's first positions, and `tail` follows its output. `tuned` are the encoder's biases
    and gains. The decoder stays as it is, so the adapter changes how Whisper hears and not what it expects.
    """

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.layers, self.heads = config["encoder_layers"], config["encoder_attention_heads"]
        tensors = {name.removeprefix("model."): one for name, one in load_file(folder / "model.safetensors").items()}
        self.tuned = {
            name: one.float().clone().requires_grad_()
            for name, one in tensors.items()
            if name.startswith("encoder") and one.ndim == 1
        }
        self.weights = {name: one.bfloat16() for name, one in tensors.items()} | self.tuned
        # Both start as what they replace: the silence that fills Whisper's usual 30 seconds.
        positions = self.weights["encoder.embed_positions.weight"].float()
        with torch.no_grad():
            silence = self._encode(torch.full((1, config["num_mel_bins"], 3000), -0.5), positions)[0].float()
        self.registers = positions[torch.linspace(200, 1499, REGISTERS).long()].requires_grad_()
        self.tail = silence[torch.linspace(200, 1499, TAIL).long()].requires_grad_()

    def __call__(self, mels: torch.Tensor, tokens: torch.Tensor, embeddings: torch.Tensor) -> torch.Tensor:
        """Logits over the `embeddings` of one language, of which `tokens` are rows."""
        encoded = self._encode(mels, torch.cat([self.registers, self.weights["encoder.embed_positions.weight"]]))
        memory = torch.cat([encoded, self.tail.bfloat16().expand(len(mels), -1, -1)], dim=1)
        state = (embeddings[tokens] + self.weights["decoder.embed_positions.weight"][: tokens.shape[1]]).float()
        for layer in range(self.layers):
            name = f"decoder.layers.{layer}"
            state = state + self._attend(f"{name}.self_attn", state, causal=True)
            state = state + self._attend(f"{name}.encoder_attn", state, memory)
            state = state + self._feed_forward(name, state)
        return (self._normalise("decoder.layer_norm", state) @ embeddings.T).float()

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: torch.cat(parts).detach().numpy() for name, parts in self._variables().items()}

    def load(self, path: Path) -> None:
        variables = self._variables()
        with np.load(path) as adapter, torch.no_grad():
            for name, values in adapter.items():
                for part, piece in zip(variables[name], np.split(values, len(variables[name])), strict=True):
                    part.copy_(torch.from_numpy(piece))

    def _variables(self) -> dict[str, list[torch.Tensor]]:
        """The parameters by CTranslate2's names. It joins the biases of query, key (which are zero) and value."""
        variables = {"registers": [self.registers], "tail": [self.tail]}
        for name, values in self.tuned.items():
            parts = [values]
            if "q_proj" in name:
                parts += [torch.zeros_like(values), self.tuned[name.replace("q_proj", "v_proj")]]
            if "v_proj" not in name:
                variables[reduce(lambda text, pair: text.replace(*pair), _RENAMED.items(), name)] = parts
        return variables

    def _encode(self, mels: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
        state = functional.gelu(functional.conv1d(mels.bfloat16(), *self._pair("encoder.conv1"), padding=1))
        state = functional.gelu(functional.conv1d(state, *self._pair("encoder.conv2"), stride=2, padding=1))
        state = state.transpose(1, 2).contiguous() + positions[: state.shape[2]]
        for layer in range(self.layers):
            state = state + self._attend(f"encoder.layers.{layer}.self_attn", state)
            state = state + self._feed_forward(f"encoder.layers.{layer}", state)
        return self._normalise("encoder.layer_norm", state)

    def _attend(
        self, name: str, state: torch.Tensor, memory: torch.Tensor | None = None, causal: bool = False
    ) -> torch.Tensor:
        state = self._normalise(f"{name}_layer_norm", state)
        memory = state if memory is None else memory
        heads = (
            self._linear(f"{name}.{part}_proj", source).unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part, source in zip("qkv", (state, memory, memory), strict=True)
        )
        attended = functional.scaled_dot_product_attention(*heads, is_causal=causal)
        return self._linear(f"{name}.out_proj", attended.transpose(1, 2).flatten(2))

    def _feed_forward(self, name: str, state: torch.Tensor) -> torch.Tensor:
        hidden = self._linear(f"{name}.fc1", self._normalise(f"{name}.final_layer_norm", state))
        return self._linear(f"{name}.fc2", functional.gelu(hidden))

    def _normalise(self, name: str, state: torch.Tensor) -> torch.Tensor:
        gain, bias = (self.weights[f"{name}.{part}"].float() for part in ("weight", "bias"))
        return functional.layer_norm(state, state.shape[-1:], gain, bias).bfloat16()

    def _linear(self, name: str, state: torch.Tensor) -> torch.Tensor:
        return functional.linear(state, *self._pair(name))

    def _pair(self, name: str) -> tuple[torch.Tensor, torch.Tensor | None]:
        bias = self.weights.get(f"{name}.bias")
        return self.weights[f"{name}.weight"], None if bias is None else bias.bfloat16()
