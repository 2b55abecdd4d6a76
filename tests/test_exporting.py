"""Whole distributions and raters' votes, out to a sheet and back."""

import shutil

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from library_files import index, rate, revision, sheet, stored, tone, tones

from tests.support import error_of, run
from voice_search import Collection, InputError
from voice_search.library.ratings.export import export_distributions, export_votes
from voice_search.library.sources import Folder

NAMES = ["a.wav", "=b.wav", "ui/キラ, キラ.wav"]
PANEL = "rater,file,bright,dark,高級感 (1-7)\nA,a.wav,1,2,2\nA,a.wav,2,,\nB,a.wav,5,,7\n,a.wav,3,,\n=C,=b.wav,4.5,,\n"
FORMS = {"--votes": export_votes, "--distributions": export_distributions}


@pytest.fixture
def folder(tmp_path):
    index(folder := tones(tmp_path / "SE", *NAMES), sheet(tmp_path, PANEL))
    index(folder, sheet(tmp_path, "file,soft=1,soft=3,soft=5\na.wav,3,0,4\n"))
    rate(folder, "a.wav", {"bright": 4, "warm": 2})
    rate(folder, "=b.wav", {"bright": 1})
    return folder


def exported(folder, write):
    (path := folder.parent / "export.csv").write_bytes(write(Collection.open(folder)))
    return path


def assert_comes_back(folder, write, home):
    before, export, earlier = Collection.open(folder), exported(folder, write), revision(folder)
    judged = Folder.at(folder).judgements()
    index(folder, export)
    assert revision(folder) == earlier
    shutil.rmtree(home)
    index(folder, export)
    after = Collection.open(folder)
    columns = after.vectors.columns(before.axes)
    assert after.vectors.distributions[:, columns] == pytest.approx(before.vectors.distributions, abs=1.1e-6)
    assert (after.is_rated[:, columns] == before.is_rated).all()
    assert write is export_distributions or Folder.at(folder).judgements() == judged


@pytest.mark.parametrize("write", FORMS.values())
def test_an_export_changes_nothing_here_and_brings_everything_to_another_store(folder, write, home):
    written = write(Collection.open(folder))
    assert_comes_back(folder, write, home)
    assert write(Collection.open(folder)) == written


@settings(max_examples=8, phases=[Phase.generate])
@given(st.lists(st.tuples(st.sampled_from(["", "A", "?"]), st.integers(0, 100), st.integers(0, 100)), min_size=1))
@pytest.mark.parametrize("write", FORMS.values())
def test_any_panel_comes_back(tmp_path, home, write, votes):
    shutil.rmtree(home, ignore_errors=True)
    rows = "".join(f"{rater},a.wav,{bright},{cute}\n" for rater, bright, cute in votes)
    folder = tones(tmp_path / "SE", "a.wav", "b.wav")
    index(folder, sheet(tmp_path, "rater,file,bright,cute\n" + rows), scale=(-3, 103))
    assert_comes_back(folder, write, home)


def test_only_a_corrected_distribution_is_imported_however_old_the_export(folder):
    export = exported(folder, export_distributions)
    rate(folder, "=b.wav", {"bright": 5})
    *rows, last = export.read_text("utf-8").splitlines()
    name, cells = last.split('",')
    export.write_text("\n".join([*rows, f'{name}",1,0,0,0,3,{cells.split(",", 5)[5]}']), "utf-8")
    assert index(folder, export).imported == 1
    assert {axis: list(each) for axis, each in stored(folder)[NAMES[2]].items()} == {"complex": [0.25, 0, 0, 0, 0.75]}


def test_an_export_brings_back_an_axis_that_was_deleted(folder):
    before, export = stored(folder)["a.wav"]["高級感"], exported(folder, export_distributions)
    assert run("collections", "forget", folder, "--axis", "高級感").returncode == 0
    index(folder, export)
    assert stored(folder)["a.wav"]["高級感"] == pytest.approx(before, abs=1e-6)


def test_counts_are_so_many_raters_and_shares_are_one(folder, tmp_path):
    index(folder, sheet(tmp_path, "file,cute=1,cute=7,vague=1,vague=7\na.wav,2,1,50%,50%\n"), scale=(1, 7))
    index(folder, sheet(tmp_path, "rater,file,cute,vague\nD,a.wav,3,3\n"))
    found = stored(folder)["a.wav"]
    assert np.array([found["cute"], found["vague"]]).tolist() == [[0.5, 0, 0.25, 0, 0.25], [0.25, 0, 0.5, 0, 0.25]]


def test_a_low_end_that_was_rated_beside_its_axis_stays_an_axis(folder, tmp_path):
    index(folder, sheet(tmp_path, "file,dark\n=b.wav,5\n"))
    assert stored(folder)["=b.wav"].keys() == {"bright", "dark"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,soft=1,soft=2\na.wav,-1,2\n", "line 2: a.wav has “-1” under “soft=1”"),
        ("file,soft=1,soft=2\na.wav,1,many\n", "line 2"),
        ("file,soft=1,soft=7\na.wav,1,1\n", "“soft=7” is for a level outside 1 to 5"),
        ("file,soft=1,柔らかい=1\na.wav,1,1\n", "both rate soft"),
        ("file,soft=1,soft=2\na.wav,0,0\n", "holds no ratings"),
    ],
)
def test_a_bad_distribution_is_refused_with_its_cause(folder, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        index(folder, sheet(tmp_path, text))


def test_the_command(folder):
    for option, write in FORMS.items():
        assert (
            run("export", "--in", folder, option).stdout.splitlines()
            == write(Collection.open(folder)).decode().splitlines()
        )
    assert "'=c,4.5" in run("export", "--in", folder, "--votes").stdout
    assert "Choose one" in error_of("export", *FORMS)
    assert "Nobody has rated" in error_of("export", "--votes")


def test_an_export_of_several_folders_tells_their_files_apart(tmp_path):
    folders = [index(tone(tmp_path / str(hertz) / "a.wav", hertz).parent).folder for hertz in (200, 3000)]
    exported = run("export", "--in", "all").stdout
    heading, *rows = exported.splitlines()
    assert heading.endswith(",indexed folder")
    assert [(row.split(",")[0], row.split(",")[-1]) for row in rows] == [("a.wav", str(each)) for each in folders]
    assert [index(folder, sheet(tmp_path, exported)).imported for folder in folders] == [0, 0]
    with pytest.raises(InputError, match="indexed folder"):
        index(tones(tmp_path / "third", "a.wav"), sheet(tmp_path, exported))
