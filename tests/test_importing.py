"""Sheets into the store, and exports back into it."""

import shutil

import pytest
from library_files import brightness, index, means, rate, revision, sheet, square, stored, tone, tones

from tests.support import error_of, json_lines, run
from voice_search import Collection, teach
from voice_search.library.ratings.export import export_sheet

PANEL = "rater,file,bright\nA,a.wav,1\nB,a.wav,1\nC,a.wav,2\n"


@pytest.fixture
def folder(tmp_path):
    folder = tones(tmp_path / "SE", "a.wav", "zork.wav", "=SUM(A1).wav", "-1.wav", " a, b;c.wav", "ui/キラキラ.wav")
    square(folder / "icon.png")
    index(folder, sheet(tmp_path, PANEL))
    return folder


def exported(folder, tmp_path):
    (tmp_path / "export.csv").write_bytes(export_sheet(Collection.open(folder)))
    return tmp_path / "export.csv"


def test_a_new_rater_joins_and_a_returning_one_replaces_their_own(folder, tmp_path):
    index(folder, sheet(tmp_path, "rater,file,bright\nD,a.wav,5\n"))
    assert list(stored(folder)["a.wav"]["bright"]) == [0.5, 0.25, 0, 0, 0.25]
    index(folder, sheet(tmp_path, "rater,file,bright\nａ,a.wav,3\nＡ,a.wav,4\n"))
    assert list(stored(folder)["a.wav"]["bright"]) == [0.2] * 5


def test_a_sheet_without_raters_is_one_rater(folder, tmp_path):
    for level in (5, 4):
        index(folder, sheet(tmp_path, f"file,bright\na.wav,{level}\n"))
    assert brightness(folder) == {"a.wav": 2}


def test_the_same_sheet_again_changes_nothing(folder, tmp_path):
    before = revision(folder)
    index(folder, sheet(tmp_path, PANEL))
    assert revision(folder) == before


def test_an_untouched_export_changes_nothing(folder, tmp_path):
    before, export = revision(folder), exported(folder, tmp_path)
    assert export.read_text("utf-8").startswith("\ufeffname,complex,bright,")
    assert (index(folder, export).imported, revision(folder)) == (0, before)


def test_an_old_export_undoes_nothing_that_came_since(folder, tmp_path):
    export = exported(folder, tmp_path)
    rate(folder, "a.wav", {"bright": 5})
    teach("zork", {"terror": 5})
    tone(folder / "-1.wav", 3000)
    assert index(folder, export).imported == 0
    assert means(stored(folder)) == {"a.wav": {"bright": 2.25}}


def test_only_the_corrected_cells_of_an_export_are_ratings(folder, tmp_path):
    export = exported(folder, tmp_path)
    rows = [line.split(",") for line in export.read_text("utf-8").splitlines()]
    next(row for row in rows if row[0] == "'=SUM(A1).wav")[2] = "4.5"
    export.write_text("\n".join(map(",".join, rows)), "utf-8")
    assert index(folder, export).imported == 1
    assert means(stored(folder)) == {"a.wav": {"bright": pytest.approx(4 / 3)}, "=SUM(A1).wav": {"bright": 4.5}}


def test_an_export_brings_only_its_ratings_to_another_store(folder, tmp_path, home):
    export = exported(folder, tmp_path)
    shutil.rmtree(home)
    index(folder, export)
    assert means(stored(folder)) == {"a.wav": {"bright": 1.33}}


def test_a_rating_that_happens_to_equal_the_level_is_still_a_rating(folder, tmp_path):
    rate(folder, "zork.wav", {"bright": 4})
    exported(folder, tmp_path)
    assert index(folder, sheet(tmp_path, "file,bright\nzork.wav,4\n")).imported == 1


def test_a_scale_and_an_axis_of_ones_own_from_the_command_line(folder, tmp_path):
    path = sheet(tmp_path, "file,soft,blobby,tags\nzork.wav,-200,100,oak door\n")
    assert "blobby" in run("index", folder, "--quick", "--ratings", path, "--scale=-200:200").stderr
    assert means(stored(folder))["zork.wav"] == {"soft": 1, "blobby": 4}
    best = json_lines("search", "扉", "--in", folder)[0]["results"][0]
    assert (best["name"], best["tags"], best["reasons"][0]) == ("zork.wav", ["oak door"], "tag")

    assert "1 file " in run("collections", "forget", folder, "--axis", "Blobby").stdout
    assert "blobby" not in Collection.open(folder).axes
    assert means(stored(folder))["zork.wav"] == {"soft": 1}
    assert "no ratings on" in error_of("collections", "forget", folder, "--axis", "blobby")


def test_rating_one_file_shows_at_once_and_can_be_taken_back(tmp_path):
    collection = Collection.open(index(tones(tmp_path / "SE", "a.wav", "b.wav")).folder)
    estimated = collection.result(0, 0)
    collection.rate(0, {"soft": 1})
    for rated in (collection.latest(), Collection.open(tmp_path / "SE")):
        assert (rated.result(0, 0).basis, rated.result(1, 0).basis) == ("rated", "estimated")
        assert rated.result(0, 0).levels["soft"] < 1.5
    assert collection.result(0, 0).levels == estimated.levels
    collection.rate(0, {"soft": None})
    assert Collection.open(tmp_path / "SE").result(0, 0).levels == estimated.levels
