import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from library_files import brightness, index, means, names_in, rate, revision, sheet, square, stored, tones

from tests.support import run
from voice_search.analysis.result import Analysis
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.sources import BUILT_IN, Folder, indexed_folders
from voice_search.store import items, sources
from voice_search.store.database import store_path
from voice_search.store.migrations import FORMAT


@pytest.fixture
def folder(tmp_path):
    folder = tones(tmp_path / "SE", "a.wav", "b.wav")
    index(folder, sheet(tmp_path, "name,bright\na.wav,1\na.wav,1\na.wav,2\nb.wav,2\n"))
    return folder


def test_reading_never_creates_the_store(tmp_path, home):
    assert indexed_folders() == []
    assert sources.entry_of(str(tmp_path)) is None
    assert names_in(tmp_path) == []
    assert stored("patterns") == {}
    assert revision("patterns") == "empty"
    assert not store_path().exists()


def test_a_folder_is_found_by_any_path_to_it_and_when_unplugged(tmp_path, monkeypatch):
    folder = tones(tmp_path / "SE", "a.wav")
    square(folder / "1.png", 100)
    square(folder / "2.png", 200)
    index(folder)
    BUILT_IN["sounds"].rate("bell", {"bright": 5})
    monkeypatch.chdir(folder)
    [entry] = indexed_folders()
    assert entry == sources.entry_of(Folder.at(".").key) == sources.entry_of(Folder.at("../SE").key)
    assert (entry.path, list(entry.counts.items())) == (folder, [("pictures", 2), ("sounds", 1)])
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(folder)
    assert sources.entry_of(Folder.at(folder).key) == entry


def test_a_page_rating_replaces_the_last_on_its_axis_alone():
    BUILT_IN["patterns"].rate("star", {"bright": 1, "soft": 2})
    BUILT_IN["patterns"].rate("star", {"bright": 5})
    assert means(stored("patterns")) == {"star": {"bright": 5, "soft": 2}}
    assert stored("sounds") == {}
    BUILT_IN["patterns"].rate("star", {"bright": None, "soft": None})
    assert stored("patterns") == {}


def test_a_page_rating_is_one_more_rater_in_a_panel(folder):
    rate(folder, "a.wav", {"bright": 4})
    rate(folder, "a.wav", {"bright": 5})
    assert list(stored(folder)["a.wav"]["bright"]) == [0.5, 0.25, 0, 0, 0.25]
    rate(folder, "a.wav", {"bright": None})
    assert stored(folder)["a.wav"]["bright"] == pytest.approx([2 / 3, 1 / 3, 0, 0, 0])


def test_between_the_page_and_a_single_level_in_a_sheet_the_later_word_counts(folder, tmp_path):
    rate(folder, "b.wav", {"bright": 5})
    index(folder, tmp_path / "ratings.csv")
    assert brightness(folder)["b.wav"] == 5
    index(folder, sheet(tmp_path, "name,bright\nb.wav,3\n"))
    assert brightness(folder)["b.wav"] == 3


@pytest.mark.parametrize(("name", "level"), [("a.wav", 0), ("a.wav", float("nan")), ("a.wav", "3"), ("z.wav", 3)])
def test_a_bad_page_rating_changes_nothing(folder, name, level):
    before = revision(folder)
    with pytest.raises(InputError):
        rate(folder, name, {"bright": level})
    assert revision(folder) == before


def test_the_revision_changes_with_the_contents_and_never_repeats(folder, home):
    seen = [revision(folder)]
    index(folder)
    BUILT_IN["sounds"].rate("bell", {"bright": 5})
    assert revision(folder) == seen[0]
    for change in (
        lambda: rate(folder, "a.wav", {"soft": 3}),
        lambda: ((folder / "b.wav").unlink(), index(folder)),
        lambda: Folder.at(folder).forget(),
        lambda: (shutil.rmtree(home), index(folder)),
    ):
        change()
        assert revision(folder) not in seen
        seen.append(revision(folder))


def test_forgetting_keeps_ratings_unless_told_otherwise(folder):
    ratings = brightness(folder)
    assert Folder.at(folder).forget() == 2
    assert indexed_folders() == []
    with pytest.raises(InputError, match="not indexed"):
        Folder.at(folder).forget()
    index(folder)
    assert brightness(folder) == ratings
    Folder.at(folder).forget(keep_ratings=False)
    index(folder)
    assert brightness(folder) == {}


def test_items_from_analysers_with_different_axes_read_as_one_table(tmp_path):
    estimates = {"a": {"bright": (1, 0.25)}, "b": {"soft": (2, 0.5), "bright": (4, 0.75)}}
    files = [items.Item(name, "pictures", name, 1, "1", name.encode()) for name in estimates]
    findings = [
        items.Finding(name.encode(), "pictures.signal", 1, Analysis(levels, {name: 7}))
        for name, levels in estimates.items()
    ]
    items.save(str(tmp_path), files, findings)
    table = items.read_table(str(tmp_path), "pictures")
    assert table.axes == ["bright", "soft"]
    assert (table.means.tolist(), table.spreads.tolist()) == ([[1, 3], [4, 2]], [[0.25, 1], [0.75, 0.5]])
    assert np.array_equal([table.features["a"], table.features["b"]], [[7, np.nan], [np.nan, 7]], equal_nan=True)


def test_a_newer_or_damaged_store_is_refused_and_left_alone():
    BUILT_IN["sounds"].rate("bell", {"bright": 5})
    with closing(sqlite3.connect(store_path())) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    for data, cause in [(store_path().read_bytes(), "newer voice-search"), (b"not SQLite" * 99, "damaged")]:
        store_path().write_bytes(data)
        for use in (indexed_folders, lambda: BUILT_IN["sounds"].rate("bell", {"bright": 1})):
            with pytest.raises(VoiceSearchError, match=cause):
                use()
        assert store_path().read_bytes() == data


def test_a_truncated_store_does_not_block_the_built_in_search(folder):
    store_path().write_bytes(store_path().read_bytes()[:5000])
    done = run("search", "soft", "softer")
    assert (done.returncode, done.stderr.count("without your ratings")) == (0, 1)
    assert "damaged" in done.stderr and "1." in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs file modes, and another user for root")
@pytest.mark.parametrize("fixture", ["store-v1", "store-v2"])
def test_a_read_only_store_is_searched_with_its_ratings(fixture):
    code = """
import os, urllib.request, voice_search as v  # the other user may be unable to read Python's library
v.Session(v.Collection.open("sounds")).say("a soft bell").as_json()  # loads all that is needed
os.environ["VOICE_SEARCH_HOME"] = os.environ["READ_ONLY"]
if os.geteuid() == 0:
    os.seteuid(65534)
from voice_search.store import ratings, sources
print(len(sources.entries()), *ratings.read_judgements("patterns"))
"""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(Path(__file__).parent / "fixtures" / fixture / "library.sqlite", folder))
        before = copy.read_bytes()
        copy.chmod(0o444)
        Path(folder).chmod(0o555)
        done = subprocess.run(
            [sys.executable, "-c", code], env=os.environ | {"READ_ONLY": folder}, capture_output=True, text=True
        )
        assert done.stdout.startswith("1 star"), done.stderr
        assert copy.read_bytes() == before
