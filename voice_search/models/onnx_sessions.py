"""The one way in which we open a model on ONNX Runtime."""

from pathlib import Path
from typing import Any

from voice_search.errors import VoiceSearchError
from voice_search.native import load_library

_ONLY_FATAL = 4


def open_session(model: Path | bytes, threads: int = 1) -> Any:
    """An `InferenceSession` on the CPU. Its threads sleep while they wait, so that busy cores only share their time."""
    runtime = load_library("onnxruntime")
    runtime.disable_telemetry_events()
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.inter_op.allow_spinning", "0")
    options.log_severity_level = _ONLY_FATAL
    if isinstance(model, bytes):
        return runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    try:
        return runtime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors have no narrower base
        raise VoiceSearchError(
            f"The model in {model.parent} cannot be loaded ({error}). Delete the folder and get it again."
        ) from error
