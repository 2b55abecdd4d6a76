import cmath
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from voice_search.analysis.picture.contours import contour_features
from voice_search.analysis.picture.signal import analyse

AXES = {"complex", "bright", "soft", "warm", "light", "vague", "strong", "energetic"}
CLEAR = (0, 0, 0, 0)
COLOURINGS = [
    ("black", "white"),
    ("white", "black"),
    ("black", CLEAR),
    ("white", CLEAR),
    ("red", CLEAR),
    ("yellow", "white"),
    ("navy", "orange"),
    ("pink", "white"),
    ("crimson", "green"),
]
# Radii at even angles.
SHAPES = {
    "disc": [1] * 180,
    "blob": [0.85 + 0.15 * math.sin(math.tau * index / 45) for index in range(180)],
    "square": [1] * 4,
    "star": [1, 0.42] * 5,
    "burst": [1, 0.5] * 14,
}


def drawn(shape, ink="black", ground="white", outline=False, size=128, fill=0.9):
    radii, large = SHAPES[shape], 4 * size
    turns = [cmath.rect(radius, math.tau * (i + 0.5) / len(radii)) for i, radius in enumerate(radii)]
    corners = [(large / 2 * (1 + fill * p.real), large / 2 * (1 + fill * p.imag)) for p in turns]
    mask = Image.new("L", (large, large))
    if outline:
        ImageDraw.Draw(mask).line(corners + corners[:2], fill=255, width=round(large * fill / 30), joint="curve")
    else:
        ImageDraw.Draw(mask).polygon(corners, fill=255)
    figure = Image.new("RGBA", (size, size), ink)
    figure.putalpha(mask.reduce(4))
    return Image.alpha_composite(Image.new("RGBA", figure.size, ground), figure)


def svg(body, attributes='viewBox="0 0 10 10"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {attributes}>{body}</svg>'
    )


def means(path):
    return {axis: mean for axis, (mean, _) in analyse(path).levels.items()}


@pytest.fixture(scope="module")
def shapes(saved):
    """Levels by (shape, outlined), in every colouring."""
    return {
        (shape, outline): [means(saved(drawn(shape, *colours, outline))) for colours in COLOURINGS]
        for shape in SHAPES
        for outline in (False, True)
    }


def gathered(shapes, axis, names=SHAPES, outlines=(False, True)):
    return [levels[axis] for name in names for outline in outlines for levels in shapes[name, outline]]


def test_round_is_soft_and_spiky_is_hard_in_any_colouring(shapes):
    assert min(gathered(shapes, "soft", ["disc", "blob"])) > 3.8
    assert max(gathered(shapes, "soft", ["square"])) < 3
    assert max(gathered(shapes, "soft", ["star", "burst"])) < 2.2


def test_a_disc_is_simpler_than_a_burst_in_any_colouring(shapes):
    assert max(gathered(shapes, "complex", ["disc"])) < min(gathered(shapes, "complex", ["burst"]))


def test_every_outline_is_lighter_than_every_filled_shape(shapes):
    assert min(gathered(shapes, "light", outlines=[True])) > max(gathered(shapes, "light", outlines=[False]))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_filled_shape_is_stronger_than_its_outline_in_any_colouring(shapes, shape):
    assert min(gathered(shapes, "strong", [shape], [False])) > max(gathered(shapes, "strong", [shape], [True]))


@pytest.mark.parametrize("ground", ["white", CLEAR])
@pytest.mark.parametrize(("size", "fill"), [(24, 0.9), (48, 1), (512, 0.15), (600, 0.9)])
@pytest.mark.parametrize("shape", ["disc", "star"])
def test_size_and_padding_hardly_matter(saved, shapes, shape, size, fill, ground):
    levels = means(saved(drawn(shape, ground=ground, size=size, fill=fill)))
    for axis in ("soft", "light", "complex", "vague"):
        assert levels[axis] == pytest.approx(shapes[shape, False][0][axis], abs=0.7), axis


@pytest.mark.parametrize("size", [32, 64, 100, 128, 256])
def test_pixel_stairs_are_not_spikes(saved, size):
    disc, star = (
        means(saved(drawn(shape, size=size).convert("1", dither=Image.Dither.NONE))) for shape in ("disc", "star")
    )
    assert disc["soft"] > 3.5 > 2.5 > star["soft"]


def test_colour_and_blur_move_their_own_axes(saved):
    red, blue, white, black = (means(saved(drawn("disc", ink, CLEAR))) for ink in ("red", "blue", "white", "black"))
    assert red["warm"] > 4 > 2 > blue["warm"]
    assert white["bright"] > 4 > 2 > black["bright"]
    assert red["energetic"] > black["energetic"] + 1
    blurred = means(saved(drawn("disc", fill=0.6).filter(ImageFilter.GaussianBlur(8))))
    assert blurred["vague"] > 3.5 > 2.5 > black["vague"]


def test_contours_count_regions_and_holes():
    ink = np.zeros((60, 60), np.float32)
    ink[5:45, 5:45] = ink[50:56, 50:56] = 1
    ink[15:35, 15:35] = 0
    features = contour_features(ink, 1)
    assert math.expm1(features["regions"]) == pytest.approx(3)
    assert features["hollow"] == pytest.approx(400 / 1636, abs=0.02)


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("P", "a.png"),
        ("1", "a.png"),
        ("LA", "a.PNG"),
        ("RGB", "a.jpg"),
        ("CMYK", "a.jpeg"),
        ("RGB", "a.webp"),
        ("L", "a.gif"),
    ],
)
def test_every_format_gives_the_same_levels(saved, mode, name):
    star = drawn("star", size=300).convert("RGB")
    assert means(saved(star.convert(mode, dither=Image.Dither.NONE), name)) == pytest.approx(
        means(saved(star)), abs=0.4
    )


def test_a_blank_picture_is_even_and_uncertain(saved):
    assert analyse(saved(Image.new("RGBA", (9, 9)))).levels == dict.fromkeys(AXES, (3, 1))


@pytest.mark.filterwarnings("error")
@settings(max_examples=80, deadline=None)
@given(
    size=st.tuples(*[st.sampled_from([1, 2, 7, 40, 600])] * 2),
    colours=st.lists(st.tuples(*[st.sampled_from([0, 1, 128, 255])] * 4), min_size=1, max_size=3),
    rarity=st.sampled_from([1, 50, 5000]),
)
def test_any_picture_gets_levels_in_range(saved, size, colours, rarity):
    choice = np.random.default_rng(0).integers(len(colours) * rarity, size=size)
    pixels = np.array(colours, np.uint8)[np.minimum(choice, len(colours) - 1)]
    levels = analyse(saved(Image.fromarray(pixels), compress_level=0)).levels
    assert set(levels) == AXES
    assert all(1 <= mean <= 5 and 0 <= spread <= 1 for mean, spread in levels.values())
