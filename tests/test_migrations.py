"""Never regenerate these fixtures: they stand for users' stores. A new format adds one beside them."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from library_files import brightness, index, means, sheet, stored

from voice_search import Collection, Session
from voice_search.engine.distributions import around
from voice_search.store import items, migrations, sources
from voice_search.store.ratings import read_judgements

FIXTURES = Path(__file__).parent / "fixtures"


def opened(name, home):
    home.mkdir(parents=True)
    shutil.copy(FIXTURES / name / "library.sqlite", home)
    [entry] = sources.entries()
    return entry, json.loads((FIXTURES / name / "expected.json").read_bytes())


def test_a_store_of_format_1_opens_whole(home, tmp_path):
    entry, expected = opened("store-v1", home)
    assert (entry.path.as_posix(), entry.counts, entry.rated) == ("/library", {"sounds": 3, "pictures": 1}, 3)
    for kind, was in expected["items"].items():
        table = items.read_table("/library", kind)
        assert (table.names, table.paths, table.axes) == (was["names"], was["paths"], was["axes"])
        for now, field in ((table.means, "means"), (table.spreads, "spreads"), (table.features["seconds"], "seconds")):
            assert np.allclose(now, np.array(was[field], float), atol=1e-3, equal_nan=True)
    assert means(stored("patterns")) == {"star": {"soft": 1}}
    assert list(stored("/library")["hit.wav"]["bright"]) == [0, 0.5, 0.25, 0, 0.25]
    assert means(stored("/library")) == expected["ratings"]

    # Its ratings still find their files by content.
    moved = shutil.copytree(FIXTURES / "store-v1" / "files", tmp_path / "moved")
    index(moved)
    assert means(stored(moved))["renamed.wav"] == expected["ratings"]["hit.wav"]


@pytest.mark.parametrize("name", ["store-v1-panels", "store-v2"])
def test_a_store_gives_the_levels_that_its_release_gave(home, name):
    _, expected = opened(name, home)
    for kind, was in expected.items():
        collection = (
            Collection.open("patterns") if kind == "patterns" else Collection.open(sources.entries()[0].path, kind)
        )
        for item, levels in was.items():
            result = collection.result(collection.row_of(item), 0)
            assert (result.basis, result.levels) == (levels["basis"], pytest.approx(levels["levels"], abs=1e-3))
    assert Session(Collection.open("all")).say("door").results[0].name == "door.wav"


def test_a_store_of_format_2_keeps_raters_tags_and_patterns(home):
    entry, _ = opened("store-v2", home)
    door = read_judgements(sources.folder_keys()[0])["door.wav"]
    assert (door.votes["bright"], door.own, door.tags) == ({"a": [1], "b": [1], "c": [2.5]}, {"soft": 5}, ["oak"])
    assert sources.patterns_of(entry.path.as_posix()) == {"exclude": ["old"]}


def test_what_format_1_called_broken_is_tried_again(home):
    opened("store-v1-panels", home)
    assert items.unfinished("/library", "sounds", "sounds.signal", 2) == {"blamed.mp3": None}


@pytest.mark.parametrize(
    ("rows", "levels"),
    [
        ("D,door,5", [1, 1, 2.5, 5]),
        ("A,door,1\nB,door,1\nC,door,2.5\nD,door,5", [1, 1, 2.5, 5]),
        ("A,door,1\nB,door,1\nC,door,2.5", [1, 1, 2.5]),
    ],
)
def test_a_migrated_panel_is_joined_by_a_new_rater_and_does_not_count_twice(home, tmp_path, rows, levels):
    opened("store-v1-panels", home)
    folder = shutil.copytree(FIXTURES / "store-v1-panels" / "files", tmp_path / "SE")
    index(folder, sheet(tmp_path, f"rater,file,bright\n{rows}\n"))
    assert brightness(folder)["door.wav"] == pytest.approx(np.mean(levels))


@given(st.lists(st.integers(100, 500).map(lambda level: level / 100), min_size=1, max_size=30))
def test_any_histogram_of_format_1_becomes_as_many_raters_with_that_histogram(levels):
    counts = around(levels, 0).sum(axis=0)
    migrated = migrations._levels_from(counts)
    assert len(migrated) == len(levels)
    assert around(migrated, 0).sum(axis=0) == pytest.approx(counts, abs=1e-6)
