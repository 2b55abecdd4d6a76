import csv
import itertools
import re
from pathlib import Path

import numpy as np
import pytest

from corpus.generators.patterns.designs import write_patterns
from voice_search.formats.pictures import load_picture

FOLDER = Path(__file__).parents[1] / "corpus" / "patterns"
PATTERNS = sorted(FOLDER.glob("*.svg"))
AXES = ["complex", "bright", "soft", "warm", "light", "vague", "strong", "energetic"]


def sheet(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def levels():
    return np.array([[float(row[axis]) for axis in AXES] for row in sheet("ratings.csv")])


def test_the_files_are_what_the_generator_draws(tmp_path):
    write_patterns(tmp_path)
    assert {path.name for path in tmp_path.glob("*.svg")} == {path.name for path in PATTERNS}
    assert (tmp_path / "names.csv").read_bytes() == (FOLDER / "names.csv").read_bytes()
    # Another platform's sine may round the other way, so numbers need only be close.
    number = re.compile(r"(?<![#\w])-?\d+\.?\d*|(?<=[A-Z])-?\d+\.?\d*")
    for path in PATTERNS:
        fresh, kept = (tmp_path / path.name).read_text("utf-8"), path.read_text("utf-8")
        assert number.sub("", fresh) == number.sub("", kept), path.name
        fresh, kept = (np.array(number.findall(text), float) for text in (fresh, kept))
        assert np.allclose(fresh, kept, atol=0.11), path.name


def test_the_corpus_is_large_and_its_files_small():
    assert len(PATTERNS) >= 200
    assert len({path.stem.rsplit("-", 1)[0] for path in PATTERNS}) >= 40
    assert sum(path.stat().st_size for path in PATTERNS) < 2_000_000


def test_every_pattern_has_ratings_and_its_own_titles():
    names = sheet("names.csv")
    for rows in (names, sheet("ratings.csv")):
        assert sorted(row["name"] for row in rows) == sorted(path.stem for path in PATTERNS)
    assert len({row["ja"] for row in names}) == len({row["en"] for row in names}) == len(names)
    assert all(row["en"].isascii() and not row["ja"].isascii() for row in names)


def test_every_pattern_shows_something_on_its_own_ground():
    for path in PATTERNS:
        pixels = np.asarray(load_picture(path, 32))
        assert pixels.shape == (32, 32, 4), path.name
        assert pixels[..., 3].min() == 255, path.name
        assert np.ptp(pixels, axis=(0, 1)).max() > 10, path.name


def test_both_ends_of_every_axis_are_well_stocked(levels):
    assert ((levels >= 1) & (levels <= 5)).all()
    assert (levels <= 1.5).sum(axis=0).min() >= 15
    assert (levels >= 4.5).sum(axis=0).min() >= 10


def test_every_pair_of_axes_is_covered_in_all_four_corners(levels):
    for pair in itertools.combinations(range(len(AXES)), 2):
        for signs in itertools.product((-1, 1), repeat=2):
            in_corner = ((levels[:, pair] - 3) * signs >= 0.5).all(axis=1)
            assert in_corner.sum() >= 3, ([AXES[index] for index in pair], signs)
