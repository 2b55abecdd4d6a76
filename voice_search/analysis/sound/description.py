"""An excerpt as numbers: what each of two small networks hears in it, and the features of the quick pass."""

from functools import cache
from math import log
from typing import Any

import numpy as np

from voice_search import paths
from voice_search.analysis.sound.excerpt import spectrograms
from voice_search.analysis.sound.features import measure
from voice_search.models.onnx_sessions import open_session

FOLDER = paths.MODELS / "content" / "sounds"


def describe(samples: np.ndarray) -> np.ndarray:
    heard = [_session(name).run(None, {"bands": bands})[0] for name, bands in spectrograms(samples).items()]
    features, shape = measure(samples)
    times = map(log, (shape["sustain"], shape["tail"], len(samples)))
    return np.concatenate([*heard, [*features.values(), shape["glide"], shape["repeats"], *times]], dtype=np.float32)


@cache
def _session(network: str) -> Any:
    return open_session((FOLDER / f"{network}.onnx").read_bytes())
