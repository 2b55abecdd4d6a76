"""The kinds of model that we can run. Their names are spelled out only here and in the catalogue."""

import importlib
import importlib.util
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Purpose = Literal["speech", "pictures"]


@dataclass(frozen=True)
class Engine:
    """`library` runs its models, and a file that matches one of the `markers` shows that a folder holds one.

    `builder` names a module of this package with `build(model, source, target)`, which turns the downloaded
    files in `source` into the new folder `target`.
    """

    name: str
    purpose: Purpose
    library: str
    markers: tuple[str, ...]
    builder: str

    @property
    def can_run(self) -> bool:
        return importlib.util.find_spec(self.library) is not None

    def is_in(self, folder: Path) -> bool:
        return any(any(folder.glob(marker)) for marker in self.markers)

    def load_builder(self) -> Any:
        return importlib.import_module(f"{__package__}.{self.builder}")


VOSK = Engine("vosk", "speech", "vosk", ("am/final.mdl", "final.mdl"), "vosk_archive")
WHISPER = Engine("whisper", "speech", "ctranslate2", ("model.bin", "??/model.bin"), "whisper_conversion")
SIGLIP = Engine("siglip", "pictures", "onnxruntime", ("vision-0.onnx",), "siglip_conversion")

ENGINES = {engine.name: engine for engine in (VOSK, WHISPER, SIGLIP)}


def engine_of(folder: Path) -> Engine | None:
    """Which engine's model the folder holds."""
    return next((engine for engine in ENGINES.values() if engine.is_in(folder)), None)
