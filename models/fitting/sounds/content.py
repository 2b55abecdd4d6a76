"""Fit the content model's head, and write it with the built-in sounds' vectors.

    python -m models.fitting.sounds.content DATA FOLDER [--hold-out]

DATA holds libraries/game_sounds. FOLDER is the one that `packages`, `synthesised` and `played` have filled.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from models.fitting.sounds import built_in
from models.fitting.sounds.described import described
from models.fitting.sounds.labels import CHOOSING, KENNEY, TESTING, Example, examples
from voice_search.analysis.sound.head import HEAD, LIMIT, Head
from voice_search.lexicon.sound_kinds import sound_kinds

HIDDEN, LIKENESS = 512, 80
STEPS, BATCH = 700, 256


def weights_of(chosen: list[Example]) -> np.ndarray:
    """Many takes of one sound, or many like sounds from one game, teach little more than one."""
    takes = Counter(example.sound for example in chosen)
    weights = np.array([takes[example.sound] ** -0.7 for example in chosen])
    alike: Counter = Counter()
    for example, weight in zip(chosen, weights, strict=True):
        alike[example.package, example.kinds] += weight
    return weights / np.sqrt([max(alike[example.package, example.kinds], 1) for example in chosen])


def fit(views: dict[Example, np.ndarray]) -> Head:
    descriptions = np.array(list(views.values()), np.float32)
    labels = torch.tensor([[kind in example.kinds for kind in sound_kinds().names] for example in views]).float()
    centres, scales = descriptions.mean(axis=(0, 1)), descriptions.std(axis=(0, 1))
    scales += 0.1 * np.median(scales)
    inputs = torch.from_numpy(((descriptions - centres) / scales).clip(-LIMIT, LIMIT))
    first, last = trained(inputs, labels, torch.from_numpy(weights_of(list(views))))
    hidden = first(inputs[:, 0]).relu().detach().numpy()
    likeness = np.linalg.eigh(np.cov(hidden.T))[1][:, -LIKENESS:]
    layers = [each.detach().numpy() for layer in (first, last) for each in (layer.weight.T, layer.bias)]
    return Head(centres, scales, *layers, likeness, -hidden.mean(axis=0) @ likeness)


def trained(inputs: torch.Tensor, labels: torch.Tensor, weights: torch.Tensor) -> tuple[nn.Linear, nn.Linear]:
    """`inputs` have shape (files, views, numbers). With so few sounds, each is blended with another (mixup)."""
    torch.manual_seed(0)
    first, last = nn.Linear(inputs.shape[2], HIDDEN), nn.Linear(HIDDEN, labels.shape[1])
    last.bias.data.fill_(-4.5)  # any one kind is rare
    network = nn.Sequential(nn.Dropout(0.6), first, nn.ReLU(), nn.Dropout(0.5), last)
    groups = [{"params": [first.weight, last.weight]}, {"params": [first.bias, last.bias], "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=STEPS, pct_start=0.1)
    for rows in torch.multinomial(weights, STEPS * BATCH, replacement=True).view(STEPS, BATCH):
        shares = torch.rand(BATCH, 1) / 2
        batch = inputs[rows, torch.randint(inputs.shape[1], (BATCH,))], labels[rows]
        heard, right = (each.lerp(each.roll(1, 0), shares) for each in batch)
        optimiser.zero_grad()
        (functional.binary_cross_entropy_with_logits(network(heard), right, reduction="sum") / BATCH).backward()
        optimiser.step()
        schedule.step()
    return first, last


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hold-out", action="store_true", help="leave out all that benchmarks.sounds measures on")
    arguments = parser.parse_args()
    left_out = {KENNEY, *CHOOSING, *TESTING} if arguments.hold_out else set()
    chosen = [each for each in examples(arguments.data, arguments.folder) if each.package not in left_out]
    views = described(chosen, arguments.folder)
    print(f"{len(views)} files of {len({example.sound for example in views})} sounds")
    arrays = {name: array.astype(np.float16) for name, array in fit(views)._asdict().items()}
    np.savez_compressed(HEAD, kinds=sound_kinds().names, **arrays)
    built_in.main()


if __name__ == "__main__":
    main()
