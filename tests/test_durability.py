"""Real processes that are interrupted, killed, short of disk space or run at once."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from library_files import brightness, sheet, tone, tones

from voice_search.errors import VoiceSearchError
from voice_search.library import database, store
from voice_search.library.indexer import index_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals, /proc and resource limits")

NAMES = [f"{number:02}.wav" for number in range(40)]

PRELUDE = """
import os, resource, signal, sys
from pathlib import Path
from voice_search.errors import VoiceSearchError
from voice_search.library import indexer, store
signal.signal(signal.SIGINT, signal.default_int_handler)
folder = Path("SE")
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
    run = start("indexer.ANALYSERS['sounds'] = 'faulty_analyser'\nindexer.index_folder(folder)")
    pid = tmp_path / "slow.pid"
    wait_until(lambda: store.read_items(folder, "sounds").names == NAMES and pid.exists() and pid.read_text())
    store.rate(folder, NAMES[0], {"bright": 5})

    os.killpg(run.pid, stop)
    assert run.wait(60) == -stop
    wait_until(lambda: has_ended(pid.read_text()))
    resumed = index_folder(folder)
    assert (resumed.unchanged, resumed.analysed, brightness(folder)) == (40, 1, {NAMES[0]: 5})


def test_a_kill_during_an_import_imports_nothing(folder, tmp_path, start):
    index_folder(folder, everything_rated(tmp_path, 1))
    everything_rated(tmp_path, 5)
    run = start("""
save = store.save_judgements
def save_or_die(db, source, name, *rest):
    db.execute("PRAGMA cache_size = 1")  # half of the import is then on disk
    if name == "30.wav":
        os.kill(os.getpid(), signal.SIGKILL)
    save(db, source, name, *rest)
store.save_judgements = save_or_die
indexer.index_folder(folder, "ratings.csv")
""")
    assert run.wait(60) == -signal.SIGKILL
    assert Path(f"{database.store_path()}-wal").stat().st_size > 0
    assert brightness(folder) == dict.fromkeys(NAMES, 1)
    index_folder(folder, tmp_path / "ratings.csv")
    assert brightness(folder) == dict.fromkeys(NAMES, 5)


@pytest.mark.parametrize("room", [0, 40_000])
def test_a_disk_with_no_room_gives_our_error_and_loses_nothing(folder, tmp_path, start, room):
    index_folder(folder, everything_rated(tmp_path, 1))
    everything_rated(tmp_path, 5)
    run = start(f"""
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
try:
    indexer.index_folder(folder, "ratings.csv")
except VoiceSearchError as error:
    print(error)
print(len(store.read_ratings(folder)), "still searchable")
""")
    output, errors = run.communicate(timeout=60)
    assert "free space" in output and "40 still searchable" in output, errors
    assert brightness(folder) == dict.fromkeys(NAMES, 1)
    assert index_folder(folder, tmp_path / "ratings.csv").imported == 40


def test_commands_at_once_on_a_new_store_all_count(folder, tmp_path, start):
    (tmp_path / "1.csv").write_text("name,bright\n00.wav,1\n")
    (tmp_path / "2.csv").write_text("name,bright\n01.wav,2\n")
    runs = [start(f"indexer.index_folder(folder, '{number}.csv')") for number in (1, 2)]
    runs += [start(f"for n in range(20): store.rate('sounds', str(n), {{'{axis}': 4}})") for axis in ("soft", "warm")]
    assert [run.communicate(timeout=120) for run in runs] == [("", "")] * 4
    assert store.read_items(folder, "sounds").names == NAMES
    assert brightness(folder) == {"00.wav": 1, "01.wav": 2}
    assert [set(axes) for axes in store.read_ratings("sounds").values()] == [{"soft", "warm"}] * 20


def test_a_writer_never_blocks_a_search_and_a_second_writer_is_told(monkeypatch):
    store.rate("sounds", "bell", {"bright": 5})
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    with database.writing() as db:
        db.execute("DELETE FROM ratings")
        assert brightness("sounds") == {"bell": 5}
        with pytest.raises(VoiceSearchError, match="Another command"):
            store.rate("sounds", "bell", {"bright": 1})
