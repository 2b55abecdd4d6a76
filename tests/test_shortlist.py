"""A very large library is searched through a sketch and a shortlist, and must answer as if it were not."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.large_library import write_library
from benchmarks.mixed_pictures import Mixed, mixed_part
from voice_search import Collection, Session
from voice_search.engine.sketch import Sketch
from voice_search.library import parts
from voice_search.library.examples import example_at


@settings(max_examples=20)
@given(st.integers(1, 3001), st.sampled_from([3, 64, 320]), st.sampled_from([0, 1]))
def test_a_sketchs_products_are_near_the_true_ones(count, width, decay):
    random = np.random.default_rng(count)
    vectors = (1 + random.normal(size=(count, width)) / np.arange(1, width + 1) ** decay).astype(np.float16)
    true = vectors.astype(float) @ vectors[0]
    sketch = Sketch(vectors)
    assert np.sqrt(np.mean((sketch.products(vectors[0]) - true) ** 2)) <= 0.5 * true.std() + 1e-4 * width
    assert np.linalg.norm(sketch[:] - vectors, axis=1).mean() <= 0.005 * sketch.spread
    assert sketch[count - 1] == pytest.approx(sketch[np.array([count - 1])][0], abs=1e-5)


def test_a_sketch_of_pictures_that_have_no_vectors_yet():
    sketch = Sketch(np.zeros((5, 8), np.float16))
    assert (sketch.count, np.ptp(sketch.products(np.ones(8)))) == (0, 0)
    assert not sketch[:].any()


@pytest.fixture(scope="module")
def part():
    return mixed_part(Collection.open("patterns"), 12_001)


def answers(collection, turns):
    session = Session(collection, top=10)
    for turn in turns:
        reply = session.like(example_at(collection, turn)) if isinstance(turn, int) else session.say(turn)
    return reply


@pytest.mark.parametrize(
    "turns",
    [
        ["star"], ["ギザギザした星"], ["green tree"], ["door"], ["soft"], ["star", "next"], ["star", "no blue"],
        ["star", "softer"], ["flower", "redder"], ["heart", "number 2"], [7], [7, "brighter"], ["bright", "no star"],
    ],
    ids=str,
)  # fmt: skip
def test_a_shortlist_gives_what_weighing_everything_does(part, turns):
    sketched = Collection.of([Mixed(replace(part, content=Sketch(part.content)))])
    ours, full = answers(sketched, turns), answers(Collection.of([Mixed(part)]), turns)
    assert (ours.action, ours.notice) == (full.action, full.notice)
    # A sketch's rounding may swap two that all but tie.
    assert ours.results[0].name in [each.name for each in full.results if each.score > full.results[0].score - 0.01]
    assert ours.results[0].reasons == full.results[0].reasons
    assert len({each.name for each in ours.results} & {each.name for each in full.results}) >= 9
    assert "content" not in vars(sketched), "the whole content was converted"


def test_a_sketched_folder_is_searched_beside_other_pictures_and_sounds(tmp_path, monkeypatch):
    names = ["sounds", write_library(tmp_path / "art", 1500, "patterns"), "patterns"]
    full = Collection.open(names).bare()
    monkeypatch.setattr(parts, "SKETCHED_FROM", 1500)
    sketched = Collection.open(names).bare()
    assert [bool(sketch) for _, sketch in sketched.sketches] == [True, False, False]
    for text in ("spiral", "bell sound", "rain"):
        assert answers(sketched, [text]).results[0].name == answers(full, [text]).results[0].name
