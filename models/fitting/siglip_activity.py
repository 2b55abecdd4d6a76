"""Runs the published SigLIP 2 in PyTorch, for what its conversion and the test of that need.

    python -m models.fitting.siglip_activity [PICTURE...]

It writes how large each input of each layer usually is, which int8 rounding is balanced by, on some of the
built-in patterns and any further pictures. It also writes the vectors that the converted model is checked against.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from transformers import AutoModel, AutoTokenizer

from voice_search import paths
from voice_search.formats.pictures import load_picture
from voice_search.models.catalogue import model_named
from voice_search.models.siglip import MODEL, TEXT_TOKENS, unit
from voice_search.models.siglip_conversion import ACTIVITY
from voice_search.models.siglip_layers import LINEAR_MAPS

REFERENCE = Path(__file__).parents[2] / "tests" / "fixtures" / "siglip-reference.npz"
CHECKED_PATTERNS = ["flower-2", "spiral-1", "flame-1"]
CHECKED_TEXTS = ["A cute animal", "和風で上品な柄", "something for an ice spell " * 20]
TEXTS = ["an icon of a sword", "soft", "a swirling spiral", "雪が積もった冬の木", "猫", "a photo of a city at night"]


def on_white(path: Path) -> Image.Image:
    picture = load_picture(path, 224).resize((224, 224))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pictures", type=Path, nargs="*")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    listed = model_named(MODEL)
    model = AutoModel.from_pretrained(listed.repository, revision=listed.revision).eval()
    tokenizer = AutoTokenizer.from_pretrained(listed.repository, revision=listed.revision)

    def see(files: list[Path]) -> np.ndarray:
        pixels = np.array([on_white(path) for path in files], np.float32).transpose(0, 3, 1, 2) / 127.5 - 1
        return unit(model.vision_model(torch.from_numpy(pixels)).pooler_output.numpy())

    def read(texts: list[str]) -> np.ndarray:
        options = {"padding": "max_length", "truncation": True, "max_length": TEXT_TOKENS, "return_tensors": "pt"}
        ids = tokenizer([text.lower() for text in texts], **options).input_ids
        return unit(model.text_model(ids).pooler_output.numpy())

    patterns = paths.CORPUS / "patterns"
    np.savez(
        REFERENCE,
        patterns=CHECKED_PATTERNS,
        texts=CHECKED_TEXTS,
        picture_vectors=see([patterns / f"{name}.svg" for name in CHECKED_PATTERNS]).astype(np.float16),
        text_vectors=read(CHECKED_TEXTS).astype(np.float16),
    )

    inputs = defaultdict(list)
    for name, module in model.named_modules():
        if name.endswith(tuple(modules[0] for modules in LINEAR_MAPS.values())) and ".layers." in name:
            module.register_forward_pre_hook(lambda _, given, name=name: inputs[name].append(given[0].flatten(0, 1)))
    see([*sorted(patterns.glob("*.svg"))[::40], *arguments.pictures])
    read(TEXTS)
    activity = {}
    for name, parts in inputs.items():
        tokens = torch.cat(parts)
        activity[name] = (tokens / tokens.abs().amax(1, keepdim=True)).pow(2).mean(0).sqrt().half().numpy()
    np.savez_compressed(ACTIVITY, **activity)


if __name__ == "__main__":
    main()
