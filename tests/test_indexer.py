import os
import shutil
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import faulty_analyser
import numpy as np
import pytest
from library_files import brightness, index, means, names_in, rate, revision, sheet, square, stored, tone, tones

from voice_search import Collection
from voice_search.analysis.analysers import QUICK
from voice_search.analysis.sound import signal as sounds
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.indexing import analysing
from voice_search.library.sources import Folder, indexed_folders
from voice_search.store.items import read_table
from voice_search.workers import Worker

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and arbitrary file names")

RATED = {"a.wav": 1, "b.wav": 2}


@pytest.fixture
def folder(tmp_path):
    folder = tones(tmp_path / "E" / "効果音", "a.wav", "b.wav", "ui/c.wav")
    index(folder, sheet(tmp_path, "name,bright\na.wav,1\nb.wav,2\n"))
    return folder


def forbid_decoding(monkeypatch):
    monkeypatch.delattr(Worker, "call")


def test_a_first_run_stores_estimates_and_a_second_decodes_nothing(tmp_path, monkeypatch):
    folder = tones(tmp_path / "SE", "b.WAV", "ui/a.wav")
    square(folder / "icon.png")
    (folder / "broken.wav").write_bytes(b"RIFF")
    (folder / "notes.txt").write_text("not media")
    listing, progress, lines = sorted(folder.rglob("*")), [], []

    first = index(folder, on_progress=lambda *step: progress.append(step), on_skip=lines.append)
    assert (first.counts, first.analysed) == ({"sounds": 2, "pictures": 1}, 3)
    assert (progress[0], progress[-1]) == ((0, 4), (4, 4))
    assert first.passed_over == {".txt": 1}
    assert lines == [first.skipped["broken.wav"]] and "broken.wav" in lines[0]
    items, estimate = read_table(str(folder), "sounds"), sounds.analyse(folder / "ui/a.wav")
    assert (items.names, items.axes) == (["b.WAV", "ui/a.wav"], list(estimate.levels))
    assert np.allclose(np.c_[items.means[1], items.spreads[1]], list(estimate.levels.values()), atol=1e-4)
    assert {name: values[1] for name, values in items.features.items()} == pytest.approx(
        estimate.features, rel=1e-4, abs=1e-5, nan_ok=True
    )
    assert sorted(folder.rglob("*")) == listing

    forbid_decoding(monkeypatch)
    second = index(folder)
    assert (second.unchanged, second.counts, second.skipped) == (3, first.counts, first.skipped)


def test_only_new_content_is_analysed_until_the_analyser_changes(folder, monkeypatch):
    tone(folder / "a.wav", 999)
    os.utime(folder / "b.wav", (1, 1))
    (folder / "ui/c.wav").unlink()
    run = index(folder)
    assert (run.analysed, run.reused, run.removed, names_in(folder)) == (1, 1, 1, ["a.wav", "b.wav"])
    monkeypatch.setattr(sounds, "VERSION", sounds.VERSION + 1)
    assert index(folder).analysed == 2
    assert brightness(folder) == RATED


@linux_only
def test_hidden_files_pipes_and_loops_are_passed_over(tmp_path):
    folder = tones(tmp_path / "SE", "z/a.wav", ".b.wav", "._c.wav", ".git/d.wav", "__MACOSX/e.wav", "dir.wav/f.wav")
    tone(tmp_path / "elsewhere/g.wav", 3000)
    os.mkfifo(folder / "pipe.wav")
    for link, target in {
        "z/loop": "..",
        "up": "..",
        "alias": "z",
        "self": "self",
        "more": "../elsewhere",
    }.items():
        (folder / link).symlink_to(target)
    (folder / "dangling.wav").symlink_to("nowhere")
    assert list(index(folder).skipped) == ["dangling.wav"]
    assert names_in(folder) == ["dir.wav/f.wav", "more/g.wav", "z/a.wav"]


@linux_only
def test_every_spelling_on_disk_gets_a_printable_name_of_its_own(tmp_path):
    decomposed = unicodedata.normalize("NFD", "ガ.wav")
    on_disk = ["ガ.wav", decomposed, os.fsdecode(b"\x83.wav"), os.fsdecode(b"\x84.wav"), "a\nb.wav"]
    folder = tones(tmp_path / os.fsdecode(b"SE\xff"), *on_disk)
    (folder / os.fsdecode(b"broken\x83.wav")).write_bytes(b"x")
    assert "broken\ufffd.wav" in index(folder).skipped["broken\ufffd.wav"]
    items = read_table(str(folder), "sounds")
    assert items.names == ["a\ufffdb.wav", "ガ (2).wav", "ガ.wav", "\ufffd (2).wav", "\ufffd.wav"]
    assert {items.paths.get(name, name) for name in items.names} == set(on_disk)
    assert index(folder).unchanged == 5


def test_a_crash_a_hang_or_a_bug_costs_one_file_and_is_never_held_against_it(tmp_path, monkeypatch, capfd):
    good, bad = [f"{letter}.wav" for letter in "abcdefghijkl"], ["bug.wav", "crash.wav", "library.wav"]
    folder = tones(tmp_path / "SE", *good, *bad)
    with monkeypatch.context() as patch:
        patch.setitem(QUICK, "sounds", faulty_analyser.install()["sounds"])
        skipped = index(folder).skipped
        assert "crashed" in skipped["crash.wav"] and "TypeError" in skipped["bug.wav"]
        assert "DLL" in skipped["library.wav"]
        assert names_in(folder) == good
        printed = capfd.readouterr()
        assert "chatter" in printed.err and not printed.out

        patch.setattr(analysing, "SECONDS_A_FILE", 1)
        assert "took over" in index(tone(tmp_path / "other/slow.wav", 3000).parent).skipped["slow.wav"]
    assert (index(folder).analysed, names_in(folder)) == (3, sorted(good + bad))


def test_a_decoders_verdict_is_kept_under_any_name_until_the_file_changes(tmp_path, monkeypatch):
    folder = tones(tmp_path / "SE", "a.wav")
    (folder / "broken.wav").write_bytes(b"RIFF")
    index(folder)
    (folder / "broken.wav").rename(folder / "other.wav")
    assert "other.wav" in index(folder).skipped["other.wav"]
    with monkeypatch.context() as patch:
        forbid_decoding(patch)
        assert "broken" not in index(folder).skipped["other.wav"]
    tone(folder / "other.wav", 999)
    assert index(folder).skipped == {}


def test_a_worker_that_cannot_start_blames_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-worker-can-start")
    with pytest.raises(VoiceSearchError, match="Cannot start"):
        index(tones(tmp_path / "SE", "a.wav"))


def test_it_runs_from_a_thread_and_from_a_script_with_no_main_guard(tmp_path):
    with ThreadPoolExecutor() as threads:
        assert threads.submit(index, tones(tmp_path / "one", "a.wav")).result().analysed == 1
    tone(tmp_path / "two/a.wav", 3000)
    script = tmp_path / "script.py"
    script.write_text("from voice_search import index_folder\nprint(index_folder('two', quick=True).analysed)")
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    run = subprocess.run([sys.executable, script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("1\n", "")


@pytest.mark.parametrize("row", ["b.wav,9", "missing.wav,3"])
def test_a_bad_sheet_fails_before_any_work_and_imports_nothing(folder, tmp_path, row):
    tone(folder / "new.wav", 999)
    before = revision(folder)
    with pytest.raises(InputError, match="line 3"):
        index(folder, sheet(tmp_path, f"name,bright\na.wav,5\n{row}\n"))
    assert (revision(folder), brightness(folder)) == (before, RATED)


def test_a_later_sheet_replaces_only_what_it_rates(folder, tmp_path):
    run = index(folder, sheet(tmp_path, "name,bright,cute\nA,,4\nb,5,\n"))
    assert (run.imported, run.own_axes) == (2, ["cute"])
    assert means(stored(folder)) == {"a.wav": {"bright": 1, "cute": 4}, "b.wav": {"bright": 5}}


def test_ratings_follow_renames_even_onto_each_others_names(folder, monkeypatch):
    forbid_decoding(monkeypatch)
    for old, new in [("b.wav", "ui/z.wav"), ("a.wav", "b.wav"), ("ui/c.wav", "a.wav")]:
        (folder / old).rename(folder / new)
        os.utime(folder / new, (1, 1))
    index(folder)
    assert brightness(folder) == {"b.wav": 1, "ui/z.wav": 2}


def test_ratings_survive_an_edit_a_later_rename_and_an_absence(folder, tmp_path):
    tone(folder / "a.wav", 999)
    (folder / "b.wav").rename(tmp_path / "b.wav")
    index(folder)
    (folder / "a.wav").rename(folder / "edited.wav")
    (tmp_path / "b.wav").rename(folder / "back.wav")
    index(folder)
    assert brightness(folder) == {"edited.wav": 1, "back.wav": 2}


def test_identical_files_keep_their_own_ratings(tmp_path):
    for name in ("x/1.wav", "x/2.wav", "x/3.wav"):
        tone(tmp_path / "SE" / name)
    index(tmp_path / "SE", sheet(tmp_path, "name,bright\n2,1\n3,5\n"))
    (tmp_path / "SE/x").rename(tmp_path / "SE/y")
    index(tmp_path / "SE")
    index(shutil.copytree(tmp_path / "SE", tmp_path / "copy"))
    assert brightness(tmp_path / "SE") == brightness(tmp_path / "copy") == {"y/2.wav": 1, "y/3.wav": 5}


def test_a_library_that_moves_is_found_again_with_its_ratings(folder, tmp_path):
    identities = Collection.open(folder).identities.tolist()
    moved = (tmp_path / "E").rename(tmp_path / "F") / folder.name
    tone(moved / "a.wav", 999)
    run = index(moved)
    assert (run.moved_from, run.analysed, run.unchanged) == (folder, 1, 2)
    assert [entry.path for entry in indexed_folders()] == [moved]
    assert brightness(moved) == RATED

    assert Collection.open(moved).identities.tolist() == identities

    rate(moved, "b.wav", {"bright": 5})
    (tmp_path / "F").rename(tmp_path / "E")
    index(folder)
    assert brightness(folder) == {"a.wav": 1, "b.wav": 5}


def test_a_copy_starts_with_the_ratings_and_then_goes_its_own_way(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    assert index(copy).moved_from is None
    rate(copy, "a.wav", {"bright": 5})
    rate(copy, "ui/c.wav", {"bright": 5})
    index(folder)
    assert (brightness(folder), brightness(copy)) == (RATED, {"a.wav": 5, "b.wav": 2, "ui/c.wav": 5})


def test_another_drive_under_the_same_letter_costs_no_rating(folder, tmp_path):
    first = folder.rename(tmp_path / "F")
    tone(folder / "a.wav", 999)
    index(folder, sheet(tmp_path, "name,bright\na.wav,5\n"))
    index(first)
    assert brightness(first) == RATED


@pytest.mark.parametrize("leaves_mount_point", [False, True])
@pytest.mark.parametrize("is_during_run", [False, True])
def test_an_unplugged_drive_wipes_nothing(folder, tmp_path, leaves_mount_point, is_during_run):
    def unplug(*_):
        if not (tmp_path / "away").exists():
            folder.rename(tmp_path / "away")
            if leaves_mount_point:
                folder.mkdir()

    tone(folder / "new.wav", 999)
    before = revision(folder)
    if not is_during_run:
        unplug()
    with pytest.raises(VoiceSearchError, match=folder.name):
        index(folder, on_progress=unplug)
    assert revision(folder) == before


def test_files_lost_from_under_a_worker_are_not_remembered_as_broken(tmp_path):
    folder = tones(tmp_path / "SE", *(f"{number}.wav" for number in range(20)))
    calls = []

    def unplug_after_first_batch(*step):
        calls.append(step)
        if len(calls) == 2:
            folder.rename(tmp_path / "away")

    with pytest.raises(VoiceSearchError, match="disappeared"):
        index(folder, on_progress=unplug_after_first_batch)
    (tmp_path / "away").rename(folder)
    run = index(folder)
    assert (run.counts, run.skipped) == ({"sounds": 20}, {})


def test_moving_onto_a_forgotten_place_merges_the_ratings_of_both(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    index(copy)
    rate(copy, "a.wav", {"bright": 5})
    rate(folder, "a.wav", {"soft": 4})
    Folder.at(folder).forget()
    shutil.rmtree(folder)
    copy.rename(folder)
    assert index(folder).moved_from == copy
    assert means(stored(folder)) == {"a.wav": {"bright": 5, "soft": 4}, "b.wav": {"bright": 2}}


@linux_only
def test_a_file_that_cannot_be_looked_at_stays_in_the_index(folder, tmp_path):
    (folder / "linked.wav").symlink_to(tone(tmp_path / "drive/linked.wav", 999))
    index(folder)
    shutil.rmtree(tmp_path / "drive")
    assert list(index(folder).skipped) == ["linked.wav"]
    assert "linked.wav" in names_in(folder)


@pytest.mark.parametrize("copied", [["0.wav", "1.wav"], ["0.wav", "1.wav", "2.wav", "3.wav"]])
def test_a_copy_takes_nothing_from_an_unplugged_original(tmp_path, copied):
    drive = tones(tmp_path / "drive", *(f"{number}.wav" for number in range(4)))
    index(drive, sheet(tmp_path, "name,bright\n0,1\n1,2\n2,3\n3,4\n"))
    rated, laptop = brightness(drive), tmp_path / "laptop"
    laptop.mkdir()
    for name in copied:
        shutil.copy2(drive / name, laptop)
    drive.rename(tmp_path / "unplugged")

    assert index(laptop).moved_from is None
    assert brightness(laptop) == {name: rated[name] for name in copied}
    Folder.at(laptop).forget(keep_ratings=False)

    (tmp_path / "unplugged").rename(drive)
    assert (len(Collection.open(drive)), brightness(drive)) == (4, rated)


def test_an_identity_follows_a_rename_a_swap_and_an_edit(folder):
    def identities():
        collection = Collection.open(folder)
        return dict(zip(collection.names, collection.identities.tolist(), strict=True))

    before = identities()
    for old, new in [("a.wav", "x"), ("b.wav", "a.wav"), ("x", "b.wav")]:
        (folder / old).rename(folder / new)
        os.utime(folder / new, (1, len(old)))
    tone(folder / "ui/c.wav", 999)
    index(folder)
    assert identities() == {"a.wav": before["b.wav"], "b.wav": before["a.wav"], "ui/c.wav": before["ui/c.wav"]}

    (folder / "ui/c.wav").rename(folder / "d.wav")
    tone(folder / "ui/c.wav", 1999)
    index(folder)
    assert identities()["d.wav"] == before["ui/c.wav"]
    assert len(set(identities().values())) == 4


def test_patterns_are_remembered_and_cost_no_rating(folder):
    assert index(folder, exclude=["a.*"]).left_out == ["a.wav"]
    assert (index(folder).left_out, names_in(folder)) == (["a.wav"], ["b.wav", "ui/c.wav"])
    index(folder, exclude=[""])
    assert (len(names_in(folder)), brightness(folder)) == (3, RATED)
