import csv
from pathlib import Path

import numpy as np
import pytest
import soundfile
import yaml

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "corpus" / "sounds"
FILES = sorted(FOLDER.glob("*.ogg"), key=lambda path: path.stem)


def sheet(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_every_sound_has_its_own_titles_and_true_length():
    rows = sheet("names.csv")
    assert [row["name"] for row in rows] == [path.stem for path in FILES]
    assert len({row["ja"] for row in rows}) == len({row["en"] for row in rows}) == len(FILES) >= 120
    for row, path in zip(rows, FILES, strict=True):
        assert row["en"].isascii() and not row["ja"].isascii()
        assert float(row["seconds"]) == pytest.approx(soundfile.info(path).duration, abs=0.006)


def test_ratings_cover_both_ends_of_every_axis():
    axes = list(yaml.safe_load((ROOT / "lexicon" / "axes.yaml").read_bytes()))
    rows = sheet("ratings.csv")
    assert list(rows[0]) == ["name", *axes]
    assert [row["name"] for row in rows] == [path.stem for path in FILES]
    levels = np.array([[float(row[axis]) for axis in axes] for row in rows])
    assert levels.min() >= 1 and levels.max() <= 5
    assert (levels <= 2).sum(axis=0).min() >= 8
    assert (levels >= 4).sum(axis=0).min() >= 8


def test_sounds_are_small_audible_and_free_of_clipping_offset_and_clicks():
    assert sum(path.stat().st_size for path in FILES) < 5_000_000
    for path in FILES:
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        assert 0.1 <= len(samples) / rate <= 6, path.name
        assert 0.05 < np.abs(samples).max() < 0.95, path.name
        assert abs(samples.mean()) < 0.002, path.name
        assert np.abs(samples[0]).max() < 0.08 and np.abs(samples[-1]).max() < 0.005, path.name


def test_the_generator_makes_the_shipped_sounds():
    pytest.importorskip("scipy", reason="the generator needs SciPy")
    from corpus.generators.sounds.__main__ import RATE, SOUNDS, master, reseed

    assert sorted(SOUNDS) == [path.stem for path in FILES]
    reseed("correct-02")
    made = master(SOUNDS["correct-02"].recipe())
    shipped, rate = soundfile.read(FOLDER / "correct-02.ogg")
    assert (shipped.shape, rate) == (made.shape, RATE)
    assert np.corrcoef(made.ravel(), shipped.ravel())[0, 1] > 0.98
