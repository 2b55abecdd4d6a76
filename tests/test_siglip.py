from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from voice_search import paths
from voice_search.formats.pictures import load_picture
from voice_search.models.siglip import SIDE, PictureEncoder, TextEncoder, merge_alike
from voice_search.models.siglip_layers import quantise

# What transformers gives, written by models/fitting/siglip_activity.py.
REFERENCE = np.load(Path(__file__).parent / "fixtures" / "siglip-reference.npz")


def pixels(name, side):
    picture = load_picture(paths.CORPUS / "patterns" / f"{name}.svg", 224).resize((side, side))
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture))[..., :3]


def test_picture_vectors_are_those_of_the_published_model(picture_model):
    encoder = PictureEncoder(picture_model)
    for name, expected in zip(REFERENCE["patterns"], REFERENCE["picture_vectors"], strict=True):
        assert encoder.encode(pixels(name, 224), merges={}) @ expected > 0.995
        assert encoder.encode(pixels(name, SIDE)) @ expected > 0.93


def test_text_vectors_are_those_of_the_published_model(picture_model):
    encoder = TextEncoder(picture_model)
    for text, expected in zip(REFERENCE["texts"].tolist(), REFERENCE["text_vectors"], strict=True):
        assert encoder.encode(text) @ expected > 0.995


@given(seed=st.integers(0, 999), offset=st.sampled_from([0, 5, -5]))
def test_no_pair_of_weights_can_overflow_sixteen_bits(seed, offset):
    matrix = np.random.default_rng(seed).normal(offset, size=(16, 6)).astype(np.float32)
    weights, scale = quantise(matrix)
    for part in (weights.clip(0).astype(int), weights.clip(None, 0).astype(int)):
        assert np.abs(255 * (part[0::2] + part[1::2])).max() < 2**15
    assert (np.abs(weights * scale - matrix) <= 0.501 * scale).all()


@given(seed=st.integers(0, 999), count=st.integers(1, 40), kept=st.integers(1, 40), kinds=st.sampled_from([1, 3, 99]))
def test_merging_keeps_the_sum_and_the_count_of_the_patches(seed, count, kept, kinds):
    random = np.random.default_rng(seed)
    tokens = random.normal(size=(kinds, 4))[random.integers(kinds, size=count)]
    merged, counts = merge_alike(tokens, np.ones(count), tokens, kept)
    assert (len(merged), counts.sum()) == (min(count, kept), count)
    assert counts @ merged == pytest.approx(tokens.sum(axis=0))


def test_the_most_alike_are_merged_first():
    tokens = np.array([[1, 0], [0, 1], [-1, 0], [0.01, 1]])
    merged, counts = merge_alike(tokens, np.ones(4), tokens, 3)
    assert merged[counts == 2].tolist() == [[0.005, 1]]
