"""What we change in a prepared Whisper model: the adapter, and the vocabulary's way to tell languages apart.

Both are brought up to date as the model loads, without the download.
"""

import filecmp
import io
import json
import shutil
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from voice_search import paths
from voice_search.models.installation import lock_of
from voice_search.models.whisper_vocabulary import ENCODING_LANGUAGE, FULL_STOPS, OTHER_LANGUAGE

ADAPTER_FILE = "adapter.npz"

_POSITIONS = "encoder/position_encodings/encodings"


def refresh(folder: Path) -> None:
    """A read-only model stays as it is. If the model is broken, loading it will say so."""
    with suppress(OSError, ValueError, KeyError, struct.error):
        shipped, kept = shipped_adapter(folder.name), folder / ENCODING_LANGUAGE / ADAPTER_FILE
        if shipped and kept.parent.is_dir() and not (kept.exists() and filecmp.cmp(shipped, kept)):
            with lock_of(folder.name):
                put_adapter(shipped, kept.parent)
        for language, other in zip(FULL_STOPS, reversed(FULL_STOPS), strict=True):
            path = folder / language / "vocabulary.json"
            if f'"<|{other}|>"'.encode() in path.read_bytes():
                with lock_of(folder.name):
                    _rename_token(path, f"<|{other}|>", OTHER_LANGUAGE)


def shipped_adapter(name: str) -> Path | None:
    path = paths.MODELS / "adapters" / f"{name}.npz"
    return path if path.exists() else None


def put_adapter(adapter: Path, folder: Path) -> None:
    """The registers take the encoder's first positions, and the other arrays replace the variables of their names.

    The file, kept for its tail, comes last and marks the end.
    """
    with np.load(adapter) as fitted, (folder / "model.bin").open("r+b") as model:
        places = {name: (start, size) for name, start, size in _variables(model)}
        arrays = {name: values for name, values in fitted.items() if "/" in name}
        count, width = fitted["registers"].shape
        positions = _sinusoids(places[_POSITIONS][1] // (4 * width) - count, width)
        arrays[_POSITIONS] = np.concatenate([fitted["registers"], positions])
        if any(places[name][1] != 4 * values.size for name, values in arrays.items()):
            raise ValueError(f"{adapter} does not fit the model in {folder}")
        for name, values in arrays.items():
            model.seek(places[name][0])
            model.write(values.astype("<f4").tobytes())
    shutil.copyfile(adapter, folder / f"{ADAPTER_FILE}.new").replace(folder / ADAPTER_FILE)


def _variables(model: BinaryIO) -> Iterator[tuple[str, int, int]]:
    """The name, place and length in bytes of each variable in a CTranslate2 model.bin."""

    def number(code: str) -> int:
        return int(struct.unpack(f"<{code}", model.read(struct.calcsize(code)))[0])

    def text() -> str:
        return model.read(number("H")).rstrip(b"\0").decode()

    _version, _kind, _revision, count = number("I"), text(), number("I"), number("I")
    for _ in range(count):
        name = text()
        model.seek(4 * number("B") + 1, io.SEEK_CUR)  # its shape and type
        size = number("I")
        yield name, model.tell(), size
        model.seek(size, io.SEEK_CUR)


def _rename_token(vocabulary: Path, old: str, new: str) -> None:
    tokens = [new if token == old else token for token in json.loads(vocabulary.read_bytes())]
    draft = vocabulary.with_suffix(".new")
    draft.write_text(json.dumps(tokens), encoding="ascii")
    draft.replace(vocabulary)


def _sinusoids(count: int, width: int) -> np.ndarray:
    """Whisper's own encoding of positions, which is fixed and was published in half precision."""
    angles = np.arange(count)[:, None] * np.geomspace(1, 1e-4, width // 2)
    return np.concatenate([np.sin(angles), np.cos(angles)], axis=1).astype(np.float16)
