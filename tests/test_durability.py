"""Real processes that are interrupted, killed, short of disk space or run at once."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from library_files import brightness, index, names_in, rate, sheet, stored, tone, tones

from voice_search.errors import VoiceSearchError
from voice_search.library.sources import BUILT_IN
from voice_search.store import database, sources

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals, /proc and resource limits")

NAMES = [f"{number:02}.wav" for number in range(40)]

PRELUDE = """
import os, resource, signal, sys
from pathlib import Path
from voice_search.errors import VoiceSearchError
import faulty_analyser
from library_files import *
from voice_search.library.sources import BUILT_IN
from voice_search.analysis.analysers import QUICK
from voice_search.store import migrations, ratings
signal.signal(signal.SIGINT, signal.default_int_handler)
folder = Path("SE").resolve()
"""


@pytest.fixture
def folder(tmp_path):
    return tones(tmp_path / "SE", *NAMES)


@pytest.fixture
def start(tmp_path):
    started = []

    def start(code):
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-c", PRELUDE + code]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, cwd=tmp_path, env=environment, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def everything_rated(tmp_path, level):
    axes = ["bright", *(f"own{number}" for number in range(100))]
    return sheet(tmp_path, "\n".join([",".join(["name", *axes]), *(name + f",{level}" * len(axes) for name in NAMES)]))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_was_searchable_leaves_no_worker_and_resumes(folder, tmp_path, start, stop):
    tone(folder / "slow.wav", 5000)
    run = start("QUICK |= faulty_analyser.install()\nindex(folder)")
    pid = tmp_path / "slow.pid"
    wait_until(lambda: NAMES[0] in names_in(folder) and pid.exists() and pid.read_text())
    rate(folder, NAMES[0], {"bright": 5})

    os.killpg(run.pid, stop)
    assert run.wait(60) == -stop
    wait_until(lambda: has_ended(pid.read_text()))
    saved = len(names_in(folder))
    resumed = index(folder)
    assert (resumed.unchanged, resumed.analysed, brightness(folder)) == (saved, 41 - saved, {NAMES[0]: 5})


def test_a_kill_during_an_import_imports_nothing(folder, tmp_path, start):
    index(folder, everything_rated(tmp_path, 1))
    everything_rated(tmp_path, 5)
    run = start("""
save = ratings.save
def save_or_die(db, source, name, *rest):
    db.execute("PRAGMA cache_size = 1")  # half of the import is then on disk
    if name == "30.wav":
        os.kill(os.getpid(), signal.SIGKILL)
    save(db, source, name, *rest)
ratings.save = save_or_die
index(folder, "ratings.csv")
""")
    assert run.wait(60) == -signal.SIGKILL
    assert Path(f"{database.store_path()}-wal").stat().st_size > 0
    assert brightness(folder) == dict.fromkeys(NAMES, 1)
    index(folder, tmp_path / "ratings.csv")
    assert brightness(folder) == dict.fromkeys(NAMES, 5)


@pytest.mark.parametrize("room", [0, 40_000])
def test_a_disk_with_no_room_gives_our_error_and_loses_nothing(folder, tmp_path, start, room):
    index(folder, everything_rated(tmp_path, 1))
    everything_rated(tmp_path, 5)
    run = start(f"""
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
try:
    index(folder, "ratings.csv")
except VoiceSearchError as error:
    print(error)
print(len(stored(folder)), "still searchable")
""")
    output, errors = run.communicate(timeout=60)
    assert "free space" in output and "40 still searchable" in output, errors
    assert brightness(folder) == dict.fromkeys(NAMES, 1)
    assert index(folder, tmp_path / "ratings.csv").imported == 40


def test_commands_at_once_on_a_new_store_all_count(folder, tmp_path, start):
    (tmp_path / "1.csv").write_text("name,bright\n00.wav,1\n")
    (tmp_path / "2.csv").write_text("name,bright\n01.wav,2\n")
    runs = [start(f"index(folder, '{number}.csv')") for number in (1, 2)]
    runs += [
        start(f"for n in range(20): BUILT_IN['sounds'].rate(str(n), {{'{axis}': 4}})") for axis in ("soft", "warm")
    ]
    assert [run.communicate(timeout=120) for run in runs] == [("", "")] * 4
    assert names_in(folder) == NAMES
    assert brightness(folder) == {"00.wav": 1, "01.wav": 2}
    assert [set(axes) for axes in stored("sounds").values()] == [{"soft", "warm"}] * 20


def test_a_writer_never_blocks_a_search_and_a_second_writer_is_told(monkeypatch):
    BUILT_IN["sounds"].rate("bell", {"bright": 5})
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    with database.writing() as db:
        db.execute("DELETE FROM ratings")
        assert brightness("sounds") == {"bell": 5}
        with pytest.raises(VoiceSearchError, match="Another command"):
            BUILT_IN["sounds"].rate("bell", {"bright": 1})


@pytest.mark.parametrize("fixture", ["store-v1", "store-v1-panels"])
def test_a_kill_in_mid_migration_loses_nothing(home, start, fixture):
    home.mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "fixtures" / fixture / "library.sqlite", home)
    before = dump(database.store_path())
    run = start("""
script = migrations._run
def run_or_die(db, statements):
    db.execute("PRAGMA cache_size = 1")  # part of the migration is then on disk
    script(db, statements)
    if statements.startswith("DROP"):
        os.kill(os.getpid(), signal.SIGKILL)
migrations._run = run_or_die
stored("patterns")
""")
    assert run.wait(60) == -signal.SIGKILL
    assert dump(database.store_path()) == before
    assert all(entry.rated for entry in sources.entries()) and stored("patterns")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())
