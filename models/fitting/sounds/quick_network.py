"""A small network of our own, trained from nothing on spectrograms that are varied anew at every step.

It hears at twice the pace of the two borrowed networks, and learns to ignore pitch, colouring, noise and rooms.
"""

from collections.abc import Iterator

import numpy as np
import torch
from scipy.signal import lfilter
from torch import nn
from torch.nn import functional

STRIDE = 8
WIDTH = 256
BATCH = 96


def _layer(convolution: nn.Conv1d | nn.Conv2d) -> nn.Sequential:
    norm = nn.BatchNorm2d if isinstance(convolution, nn.Conv2d) else nn.BatchNorm1d
    return nn.Sequential(convolution, norm(convolution.out_channels), nn.ReLU(inplace=True))


class QuickNetwork(nn.Module):
    """From (frames, 64 bands) to (frames / STRIDE, WIDTH)."""

    def __init__(self, kinds: int) -> None:
        super().__init__()
        self.plane = nn.Sequential(
            _layer(nn.Conv2d(1, 16, 5, 2, 2, bias=False)),
            _layer(nn.Conv2d(16, 48, 3, (1, 2), 1, bias=False)),
            _layer(nn.Conv2d(48, 64, 3, 2, 1, bias=False)),
            _layer(nn.Conv2d(64, 96, 3, (1, 2), 1, bias=False)),
        ).to(memory_format=torch.channels_last)
        self.line = _layer(nn.Conv1d(96 * 4, WIDTH, 3, 2, 1, bias=False))
        self.context = nn.ModuleList(_layer(nn.Conv1d(WIDTH, WIDTH, 3, 1, 1, bias=False)) for _ in range(2))
        self.head = nn.Sequential(nn.BatchNorm1d(2 * WIDTH), nn.Dropout(0.2), nn.Linear(2 * WIDTH, kinds))

    def forward(self, bands: torch.Tensor, is_sound: torch.Tensor | float = 1.0) -> torch.Tensor:
        planes = self.plane(bands[None, None] * 3)
        frames = self.line(planes.transpose(2, 3).flatten(1, 2)) * is_sound
        for layer in self.context:
            frames = (frames + layer(frames)) * is_sound
        return frames[0].T

    def pooled(self, sounds: list[np.ndarray]) -> torch.Tensor:
        """The sounds go through end to end with a gap between them, so that no work is spent on padding."""
        lengths = [-(-len(bands) // STRIDE) for bands in sounds]
        spaced = [np.pad(b, ((0, (n + 1) * STRIDE - len(b)), (0, 0))) for b, n in zip(sounds, lengths, strict=True)]
        joined = np.concatenate(spaced)
        # Few different lengths let the convolutions keep their plans.
        joined = np.pad(joined, ((0, -len(joined) % 512), (0, 0)))
        is_sound = np.concatenate([np.arange(n + 1) < n for n in lengths])
        is_sound = torch.from_numpy(np.pad(is_sound, (0, len(joined) // STRIDE - len(is_sound))))
        frames = self(torch.from_numpy(joined), is_sound)[is_sound]
        pools = (torch.segment_reduce(frames, way, lengths=torch.tensor(lengths)) for way in ("mean", "max"))
        return torch.cat(list(pools), 1)


def varied(power: np.ndarray, longest: int, may_repeat: bool, chance: np.random.Generator) -> np.ndarray:
    """The same sound as another game might have it. `power` has shape (frames, bands)."""
    if len(power) > longest and chance.random() < 0.5:
        power = power[chance.integers(len(power) - longest) :]
    bands = np.arange(power.shape[1], dtype=np.float32)
    times = np.arange(0, len(power), np.exp(chance.normal(0, 0.15)))[: longest // chance.integers(1, 3)]
    power = _between(_between(power, times).T, bands * np.exp(chance.normal(0, 0.04)) + chance.normal(0, 0.8)).T
    if may_repeat and len(power) < longest // 3 and chance.random() < 0.25:
        once = np.pad(power, ((0, chance.integers(1, 25)), (0, 0)))
        power = np.concatenate([once * chance.uniform(0.4, 1) for _ in range(chance.integers(2, 5))])[:longest]
    decibels = np.interp(bands, np.linspace(0, bands[-1], 6), chance.normal(0, 4, 6))
    if chance.random() < 0.25:
        decibels -= 6 * np.maximum(bands - chance.uniform(42, 62), 0)
    power = power * 10 ** (decibels / 10)
    if chance.random() < 0.25:
        ring, room = chance.uniform(0.6, 0.92), np.pad(power, ((0, 16), (0, 0)))[:longest]
        power = room + chance.uniform(0.02, 0.4) * lfilter([1 - ring], [1, -ring], room, axis=0)
    if chance.random() < 0.25:
        power = power + power.max() * 10 ** chance.uniform(-7, -4) * chance.exponential(size=power.shape)
    return power.astype(np.float32)


def _between(rows: np.ndarray, places: np.ndarray) -> np.ndarray:
    places = places.clip(0, len(rows) - 1)
    below = places.astype(int)
    share = (places - below).astype(np.float32)[:, None]
    return rows[below] * (1 - share) + rows[np.minimum(below + 1, len(rows) - 1)] * share


def train(
    network: QuickNetwork, batches: Iterator[tuple[list[np.ndarray], np.ndarray]], steps: int, rate: float
) -> None:
    """Convolutions take orthogonalised steps (Muon), which in so short a fit learn far more than Adam's."""
    filters = [weights for weights in network.parameters() if weights.ndim > 2]
    momenta = [torch.zeros_like(weights) for weights in filters]
    adam = torch.optim.AdamW([weights for weights in network.parameters() if weights.ndim <= 2], weight_decay=0.05)
    network.train()
    for step, (sounds, targets) in zip(range(steps), batches, strict=False):
        pace = rate * min((step + 1) / 20, 1, 1.4 * (1 - step / steps))
        adam.param_groups[0]["lr"] = 0.004 * pace
        network.zero_grad()
        logits = network.head(network.pooled(sounds))
        functional.cross_entropy(logits, torch.from_numpy(targets), label_smoothing=0.05).backward()
        adam.step()
        with torch.no_grad():
            for weights, momentum in zip(filters, momenta, strict=True):
                change = _orthogonal((weights.grad + 0.8 * momentum.mul_(0.8).add_(weights.grad)).flatten(1))
                weights.mul_(len(weights) ** 0.5 / weights.norm()).sub_(0.06 * pace * change.view(weights.shape))


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(3):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
