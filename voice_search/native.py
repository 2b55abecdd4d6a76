"""Loading compiled libraries. One that does not load is this machine's fault, and never a file's."""

import importlib
import os
import sys
from typing import Any

from voice_search.errors import VoiceSearchError

# Each is read once, as its library loads. The user's own setting wins.
_SETTINGS = {
    "ctranslate2": {
        # Threads that spin while they wait are tens of times slower when other programs use the cores.
        "OMP_WAIT_POLICY": "PASSIVE",
        # Waking a thread for each small step would nearly double the time, so they still spin for some microseconds.
        "GOMP_SPINCOUNT": "1000",
        # Packing the weights would be a quarter faster, but holds 200 MB more.
        "CT2_PACKED_GEMM": "0",
    },
    "onnxruntime": {"ORT_DISABLE_TELEMETRY": "1"},
}


def load_library(name: str) -> Any:
    """Import a module, or say what would let it load."""
    for variable, value in _SETTINGS.get(name.partition(".")[0], {}).items():
        os.environ.setdefault(variable, value)
    try:
        return importlib.import_module(name)
    except (ImportError, OSError) as error:
        raise load_failure(name, error) from error


def load_failure(name: str, error: ImportError | OSError) -> VoiceSearchError:
    remedy = "Install voice-search again, in a new virtual environment."
    if sys.platform == "win32" and not isinstance(error, ModuleNotFoundError):
        remedy = "Install Microsoft's Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe first."
    cause = str(error).strip().rpartition("\n")[2].rstrip(".")
    return VoiceSearchError(f"The library {name.partition('.')[0]} cannot be loaded ({cause}). {remedy}")
