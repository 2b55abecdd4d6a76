"""Whisper's forward pass in PyTorch, frozen, with the adapter as its only parameters."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.nn import functional

REGISTERS, TAIL = 16, 24


class AdaptedWhisper(torch.nn.Module):
    """`registers` take the encoder's first positions and `tail` follows its output."""

    def __init__(self, folder: Path, token_ids: list[int]) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_bytes())
        self.layers, self.heads = config["encoder_layers"], config["encoder_attention_heads"]
        tensors = load_file(folder / "model.safetensors")
        self.frozen = {name.removeprefix("model."): tensor.bfloat16() for name, tensor in tensors.items()}
        self.embeddings = self.frozen["decoder.embed_tokens.weight"][token_ids]
        # Both start as what they replace: the silence that fills Whisper's usual 30 seconds.
        positions = self.frozen["encoder.embed_positions.weight"].float()
        with torch.no_grad():
            silence = self._encode(torch.full((1, config["num_mel_bins"], 3000), -0.5), positions)[0].float()
        self.registers = torch.nn.Parameter(positions[torch.linspace(200, 1499, REGISTERS).long()])
        self.tail = torch.nn.Parameter(silence[torch.linspace(200, 1499, TAIL).long()])

    def forward(self, mels: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
        encoded = self._encode(mels, torch.cat([self.registers, self.frozen["encoder.embed_positions.weight"]]))
        memory = torch.cat([encoded, self.tail.bfloat16().expand(len(mels), -1, -1)], dim=1)
        state = (self.embeddings[tokens] + self.frozen["decoder.embed_positions.weight"][: tokens.shape[1]]).float()
        for layer in range(self.layers):
            name = f"decoder.layers.{layer}"
            state = state + self._attend(f"{name}.self_attn", state, causal=True)
            state = state + self._attend(f"{name}.encoder_attn", state, memory)
            state = state + self._feed_forward(name, state)
        return (self._normalise("decoder.layer_norm", state) @ self.embeddings.T).float()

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
        gain, bias = self._pair(name)
        return functional.layer_norm(state, state.shape[-1:], gain.float(), bias.float()).bfloat16()

    def _linear(self, name: str, state: torch.Tensor) -> torch.Tensor:
        return functional.linear(state, *self._pair(name))

    def _pair(self, name: str) -> tuple[torch.Tensor, torch.Tensor]:
        return self.frozen[f"{name}.weight"], self.frozen.get(f"{name}.bias")
