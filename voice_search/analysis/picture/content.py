"""Gives a picture a vector of what it shows, and better levels from that."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from voice_search.analysis.picture.experts import load_experts
from voice_search.analysis.picture.space import load_space
from voice_search.analysis.result import Analysis
from voice_search.errors import VoiceSearchError
from voice_search.models.catalogue import model_named
from voice_search.models.siglip import MODEL as MODEL
from voice_search.models.siglip import SIDE, PictureEncoder

# Raise this whenever vectors change: with the model, with how a picture is shown to it, or with the space.
VERSION = 2


def analyse(path: Path) -> Analysis:
    from voice_search.analysis.picture.layout import load_layout
    from voice_search.analysis.picture.shown import shown_pixels

    pixels = shown_pixels(load_layout(path, SIDE), SIDE)
    if not (folder := model_named(MODEL).folder):
        raise VoiceSearchError(f"The model for pictures is not installed. Run `voice-search models get {MODEL}`.")
    return Analysis(vector=load_space().of_picture(_encoder(folder).encode(pixels)))


def levels_with(
    vectors: np.ndarray, means: Mapping[str, np.ndarray], features: Mapping[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """Better mean levels on some axes, from those of the signal pass. An item that lacks a feature keeps its own."""
    experts = [expert for expert in load_experts() if expert.can_judge(means, features)]
    if not experts:
        return {}
    improved: dict[str, np.ndarray] = {}
    scores = vectors @ np.array([expert.direction for expert in experts]).T
    for expert, score in zip(experts, scores.T, strict=True):
        before = improved.get(expert.axis, means[expert.axis])
        change = expert.say(features) * (expert.estimate(score, means, features) - before)
        improved[expert.axis] = before + np.nan_to_num(change)
    return improved


@cache
def _encoder(folder: Path) -> PictureEncoder:
    return PictureEncoder(folder)
