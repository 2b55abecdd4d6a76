"""Fit the adapter that lets Whisper work on a window as short as the utterance.

It is fitted on synthetic speech alone: mixing in a hundred real words made it worse on the others.

python -m models.fitting.whisper DATA ja
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer

from models.fitting.whisper.network import REGISTERS, AdaptedWhisper
from models.fitting.whisper.utterances import utterances
from voice_search import paths
from voice_search.models.catalogue import model_named
from voice_search.models.whisper_vocabulary import as_transcript, opening_tokens, token_ids_for
from voice_search.speech.recogniser import LANGUAGES, RATE
from voice_search.speech.whisper_input import encoder_input

BATCH = 8
IGNORED = -100


def fit(
    network: AdaptedWhisper,
    tokenizer: Tokenizer,
    language: str,
    spoken: list[tuple[str, np.ndarray]],
    rate: float,
    rng: np.random.Generator,
) -> None:
    """One pass over the utterances."""
    rows = {tokenizer.id_to_token(token): row for row, token in enumerate(token_ids_for(tokenizer, language))}
    opening, examples = opening_tokens(language), []
    for text, samples in sorted(spoken, key=lambda utterance: len(utterance[1])):
        tokens = tokenizer.encode(as_transcript(text, language), add_special_tokens=False).tokens
        if all(token in rows for token in tokens):
            examples.append((torch.tensor([rows[token] for token in [*opening, *tokens, "<|endoftext|>"]]), samples))
    batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]

    optimiser = torch.optim.Adam(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(batches), pct_start=0.05)
    losses = []
    for step, index in enumerate(rng.permutation(len(batches)), 1):
        sequences, recordings = zip(*batches[index], strict=True)
        seconds = len(recordings[-1]) / RATE + rng.uniform(0.2, 0.6)
        mels = np.array([encoder_input(samples, seconds, registers=REGISTERS) for samples in recordings])
        tokens = torch.nn.utils.rnn.pad_sequence(list(sequences), batch_first=True, padding_value=IGNORED)
        logits = network(torch.from_numpy(mels), tokens[:, :-1].clamp(min=0))[:, len(opening) - 1 :]
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), tokens[:, len(opening) :].flatten())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 0.1)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 20 == 0:
            print(f"step {step} of {len(batches)}: loss {np.mean(losses[-20:]):.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with voices/ and dictionaries/")
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--size", default="small")
    options = parser.parse_args()
    language, rng = options.language, np.random.default_rng(0)
    model = model_named(f"whisper-{options.size}")
    folder = Path(snapshot_download(model.repository, revision=model.revision, allow_patterns=list(model.files)))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    network = AdaptedWhisper(folder, token_ids_for(tokenizer, language))
    adapters = {one: paths.MODELS / "adapters" / f"{model.name}-{one}.npz" for one in LANGUAGES}
    synthetic = list(utterances(language, options.data, 4000 if language == "ja" else 500, rng))
    if language != "ja":
        # Most of what the adapter learns is the same in any language, so English starts from the Japanese one.
        network.load_state_dict({name: torch.tensor(values) for name, values in np.load(adapters["ja"]).items()})
    fit(network, tokenizer, language, synthetic, 0.04 if language == "ja" else 0.02, rng)
    fitted = {name: values.detach().numpy().astype(np.float16) for name, values in network.named_parameters()}
    np.savez(adapters[language], **fitted)


if __name__ == "__main__":
    main()
