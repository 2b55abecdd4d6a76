"""Fit the adapter that lets Whisper work on a window as short as the utterance, and keep to the nearest speaker.

python -m models.fitting.whisper DATA [--start ADAPTER] [--steps N]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer
from torch.nn.functional import cross_entropy

from benchmarks.speech_sentences import measured_texts
from models.fitting.whisper.network import REGISTERS, AdaptedWhisper
from models.fitting.whisper.utterances import utterances
from voice_search import paths
from voice_search.models.catalogue import model_named
from voice_search.models.recognisers import LANGUAGES
from voice_search.models.whisper_vocabulary import as_transcript, opening_tokens, token_ids_for
from voice_search.speech.recogniser import RATE
from voice_search.speech.whisper_input import encoder_input

BATCH = 8
SYNTHETIC = {"ja": 2000, "en": 400}
VECTOR_RATE, TUNED_RATE = 0.012, 0.0012
IGNORED = -100


class Batch(NamedTuple):
    """`tokens` and `languages` are rows of `embeddings`. The spoken language is the first of `languages`."""

    mels: torch.Tensor
    tokens: torch.Tensor
    embeddings: torch.Tensor
    languages: list[int]


def batches_of(
    spoken: list[tuple[str, np.ndarray]], language: str, tokenizer: Tokenizer, network: AdaptedWhisper
) -> Iterator[Batch]:
    token_ids, rng = token_ids_for(tokenizer, language), np.random.default_rng(0)
    embeddings = network.weights["decoder.embed_tokens.weight"][token_ids]
    rows = {tokenizer.id_to_token(token): row for row, token in enumerate(token_ids)}
    languages = [rows[f"<|{one}|>"] for one in sorted(LANGUAGES, key=language.__ne__)]
    examples = []
    for text, samples in sorted(spoken, key=lambda utterance: len(utterance[1])):
        tokens = tokenizer.encode(as_transcript(text, language), add_special_tokens=False).tokens
        if all(token in rows for token in tokens):
            sequence = [rows[token] for token in [*opening_tokens(language), *tokens, "<|endoftext|>"]]
            examples.append((torch.tensor(sequence), samples))
    for start in range(0, len(examples), BATCH):
        sequences, recordings = zip(*examples[start : start + BATCH], strict=True)
        seconds = len(recordings[-1]) / RATE + rng.uniform(0.2, 0.5)
        mels = np.array([encoder_input(samples, seconds, registers=REGISTERS) for samples in recordings])
        tokens = torch.nn.utils.rnn.pad_sequence(list(sequences), batch_first=True, padding_value=IGNORED)
        yield Batch(torch.from_numpy(mels), tokens, embeddings, languages)


def fit(network: AdaptedWhisper, batches: list[Batch], target: Path, steps: int | None) -> None:
    """One pass, or its first `steps`. What is saved, as it goes, is the mean of the last two checkpoints."""
    groups = [[network.registers, network.tail], list(network.tuned.values())]
    optimiser = torch.optim.Adam([{"params": group} for group in groups])
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [VECTOR_RATE, TUNED_RATE], len(batches), pct_start=0.05)
    opening, losses = len(opening_tokens("ja")), []
    earlier = None
    for step, (mels, tokens, embeddings, languages) in enumerate(batches[:steps], 1):
        logits = network(mels, tokens[:, :-1].clamp(min=0), embeddings)
        loss = cross_entropy(logits[:, opening - 1 :].flatten(0, 1), tokens[:, opening:].flatten())
        # Whisper names the language after the first token, and must go on doing so.
        language_loss = -logits[:, 0, languages].log_softmax(1)[:, 0].mean()
        optimiser.zero_grad()
        (loss + 0.2 * language_loss).backward()
        for group in groups:
            torch.nn.utils.clip_grad_norm_(group, 0.1)
        optimiser.step()
        schedule.step()
        losses.append((loss.item(), language_loss.item()))
        if step % 20 == 0 or step == len(batches):
            print(f"step {step} of {len(batches)}: losses {np.mean(losses[-20:], axis=0).round(3)}", flush=True)
            latest = network.arrays()
            mean = {name: (values + (earlier or latest)[name]) / 2 for name, values in latest.items()}
            np.savez_compressed(target, **{name: values.astype(np.float16) for name, values in mean.items()})
            earlier = latest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with speech/, voices/ and dictionaries/")
    parser.add_argument("--size", default="small")
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--steps", type=int, help="stop after this many batches")
    parser.add_argument("--target", type=Path, help="by default the shipped adapter")
    options = parser.parse_args()
    model, rng = model_named(f"whisper-{options.size}"), np.random.default_rng(0)
    folder = Path(snapshot_download(model.repository, revision=model.revision, allow_patterns=list(model.files)))
    tokenizer, network = Tokenizer.from_file(str(folder / "tokenizer.json")), AdaptedWhisper(folder)
    if options.start:
        network.load(options.start)
    batches = []
    for language, count in SYNTHETIC.items():
        spoken = list(utterances(language, options.data, count, rng, measured_texts()))
        batches += batches_of(spoken, language, tokenizer, network)
        print(f"{language}: {len(spoken)} utterances", flush=True)
    target = options.target or paths.MODELS / "adapters" / f"{model.name}.npz"
    fit(network, [batches[at] for at in rng.permutation(len(batches))], target, options.steps)


if __name__ == "__main__":
    main()
