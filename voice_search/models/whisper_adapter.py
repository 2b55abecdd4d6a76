"""Our adapters inside a prepared Whisper model. A newer one is put in without the download."""

import filecmp
import mmap
import shutil
import struct
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice_search import paths
from voice_search.models.installation import lock_of

ADAPTER_FILE = "adapter.npz"

# In model.bin a variable's name is followed by its rank, its shape, its type and its length in bytes.
_POSITIONS_NAME, _POSITIONS_HEADER = b"encoder/position_encodings/encodings\0", struct.Struct("<BIIBI")


def refresh_adapter(folder: Path, language: str) -> None:
    """Put in the adapter that we ship, if a model that we prepared has another. A read-only one keeps its own."""
    shipped, kept = shipped_adapter(folder.name, language), folder / language / ADAPTER_FILE
    if shipped and kept.parent.is_dir() and not (kept.exists() and filecmp.cmp(shipped, kept)):
        # If the model is broken, loading it will say so.
        with suppress(OSError, ValueError, struct.error), lock_of(folder.name):
            put_adapter(shipped, kept.parent)


def shipped_adapter(name: str, language: str) -> Path | None:
    path = paths.MODELS / "adapters" / f"{name}-{language}.npz"
    return path if path.exists() else None


def put_adapter(adapter: Path, folder: Path) -> None:
    """The registers take the encoder's first positions. The file, kept for its tail, comes last and marks the end."""
    with np.load(adapter) as fitted:
        registers = fitted["registers"]
    with (folder / "model.bin").open("r+b") as file, mmap.mmap(file.fileno(), 0) as model:
        name = model.find(_POSITIONS_NAME)
        header = name + len(_POSITIONS_NAME)
        _, count, width, _, size = _POSITIONS_HEADER.unpack_from(model, header)
        if name < 0 or size != count * width * 4:
            raise ValueError(f"{folder} holds no positions of single precision")
        model.seek(header + _POSITIONS_HEADER.size)
        model.write(np.concatenate([registers, _sinusoids(count - len(registers), width)]).astype("<f4").tobytes())
        model.flush()
    shutil.copyfile(adapter, folder / f"{ADAPTER_FILE}.new").replace(folder / ADAPTER_FILE)


def _sinusoids(count: int, width: int) -> np.ndarray:
    """Whisper's own encoding of positions, which is fixed and was published in half precision."""
    angles = np.arange(count)[:, None] * np.geomspace(1, 1e-4, width // 2)
    return np.concatenate([np.sin(angles), np.cos(angles)], axis=1).astype(np.float16)
