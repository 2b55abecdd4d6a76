"""Choosing and fetching models, against a small hub on this machine."""

import filecmp
import hashlib
import http.server
import io
import os
import shutil
import subprocess
import sys
import threading
import zipfile

import numpy as np
import pytest

from tests.support import error_of, json_lines, run
from voice_search import InputError, paths
from voice_search.models.catalogue import catalogue
from voice_search.models.whisper_adapter import put_adapter
from voice_search.speech.loading import load_recogniser, model_folder
from voice_search.speech.recording import read_recording

VOSK = catalogue()[0]
# The catalogue's entry with the checksum of our stand-in zip.
INSTALL = """
import dataclasses, sys
from voice_search.models import catalogue, installation
model = dataclasses.replace(catalogue.catalogue()[0], sha256=sys.argv[1])
installation.install(model, lambda count, total: print(count, total, flush=True))
"""
PIECE = 100_000


class Hub(http.server.ThreadingHTTPServer):
    """After a piece of the file it may stall or hang up. `requests` are (path, first byte asked for)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.content, buffer = np.random.default_rng(0).bytes(250_000), io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(f"{VOSK.name}/am/final.mdl", self.content)
        self.zip, self.requests = buffer.getvalue(), []
        self.fault, self.takes_ranges, self.closing = None, True, threading.Event()

    @property
    def environment(self):
        return os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}", "HF_HUB_DISABLE_TELEMETRY": "1"}

    def install(self):
        command = [sys.executable, "-c", INSTALL, hashlib.sha256(self.zip).hexdigest()]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def install_whole(self):
        with self.install() as process:
            said = process.stdout.read().decode()
        assert process.returncode == 0, said
        assert (VOSK.folder / "am" / "final.mdl").read_bytes() == self.content
        assert list(VOSK.folder.parent.iterdir()) == [VOSK.folder]
        return said.splitlines()

    def kill_an_install(self):
        self.fault = "stall"
        with self.install() as process:
            assert any(line.startswith(b"%d " % PIECE) for line in process.stdout)
            process.kill()
        self.fault = None


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * self.server.takes_ranges
        self.server.requests.append((self.path, start))
        is_there = self.path.endswith(VOSK.files[0])
        body = self.server.zip[start:] * is_there
        self.send_response(403 if not is_there else 416 if not body else 206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        fault = self.server.fault
        self.wfile.write(body[:PIECE] if fault else body)
        if fault == "stall":
            self.server.closing.wait(60)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub-cache"))
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.closing.set()
        server.shutdown()


def put_model(home, name, marker):
    (home / "models" / name / marker).parent.mkdir(parents=True)
    (home / "models" / name / marker).touch()
    return home / "models" / name


def test_the_first_installed_model_for_the_language_is_used(home, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    base = put_model(home, "whisper-base", "ja/model.bin")
    assert model_folder() == base
    vosk = put_model(home, VOSK.name, "am/final.mdl")
    assert model_folder() == (vosk if VOSK.engine.can_run else base)
    assert model_folder(language="en") == model_folder("whisper") == model_folder("base") == base
    assert "installed, used for" in run("models").stdout


def test_a_folder_of_the_users_own_is_found(home):
    own = put_model(home, "vosk-model-ja-0.22", "am/final.mdl")
    assert model_folder() == model_folder("vosk-model-ja-0.22") == model_folder(str(own)) == own


def test_a_wrong_name_lists_the_choices(tmp_path):
    with pytest.raises(InputError, match="whisper-small"):
        model_folder("wisper")
    with pytest.raises(InputError, match="neither a Vosk model"):
        model_folder(str(tmp_path))


def test_a_zip_with_the_wrong_checksum_is_not_installed(hub):
    assert "checksum" in error_of("models", "get", VOSK.name, env=hub.environment)
    assert VOSK.folder is None


def test_when_no_model_can_be_had_each_was_tried_and_the_remedy_is_given(hub, home):
    message = error_of("models", "get", "--language", "en", env=hub.environment)
    assert "403" in message
    assert "unpack a model" in message
    assert [path.split("/")[2:5] for path, _ in hub.requests if "whisper" in path] == [
        [model.name, "resolve", model.revision] for model in catalogue() if model.engine.name == "whisper"
    ]
    assert not list(home.glob("models/*"))


def test_without_a_network_the_remedy_is_given(hub, home):
    hub.shutdown()
    hub.server_close()
    for name in ("whisper", *(model.name for model in catalogue("pictures"))):
        assert "cannot be reached. Connect to the internet" in error_of("models", "get", name, env=hub.environment)
    assert not list(home.glob("models/*"))


def test_every_model_is_pinned_and_listed():
    listing = run("models").stdout
    for model in catalogue():
        assert len(model.sha256) == 64
        assert len(model.revision) == 40 or len(model.files) == 1
        assert model.name in listing


def test_the_size_is_said_before_the_progress(hub):
    first, *progress, last = hub.install_whole()
    assert "48 MB" in first
    counts = [int(line.split()[0]) for line in progress]
    assert counts == sorted(counts)
    assert counts[0] < counts[-1] == 48_000_000
    assert last.startswith("Preparing")


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_killed_download_installs_nothing_and_is_resumed(hub, home, takes_ranges):
    hub.takes_ranges = takes_ranges
    hub.kill_an_install()
    assert VOSK.folder is None
    assert not list(home.rglob(".*"))
    assert "partly downloaded" in run("models").stdout
    assert hub.install_whole()[0].startswith("Resuming")
    assert [start for _, start in hub.requests] == [0, PIECE * takes_ranges]


def test_a_download_killed_after_its_last_byte_is_finished(hub):
    hub.kill_an_install()
    [part] = VOSK.download_folder.rglob("*.part")
    part.write_bytes(hub.zip)
    hub.install_whole()
    assert [start for _, start in hub.requests] == [0, len(hub.zip)]


def test_a_dropped_connection_is_taken_up_again(hub):
    hub.fault = "hang up"
    hub.install_whole()
    assert [start for _, start in hub.requests] == [0, PIECE, 2 * PIECE]


def test_two_commands_at_once_download_once(hub):
    with hub.install() as other:
        hub.install_whole()
        other.communicate()
    assert (other.returncode, len(hub.requests)) == (0, 1)


def test_the_hidden_files_of_the_first_release_are_cleared(hub, home):
    put_model(home, f".{VOSK.name}.partial", "source/.cache/zip.incomplete")
    (home / "models" / f".{VOSK.name}.lock").touch()
    hub.install_whole()


def test_an_earlier_model_is_brought_up_to_date_without_a_download(home, models, speak, tmp_path):
    folder, kept = home / "models" / "whisper-small", models / "whisper-small"
    samples, shipped = read_recording(speak("もっと明るく")), paths.MODELS / "adapters" / "whisper-small.npz"
    fresh = load_recogniser(str(kept)).recognise(samples, "ja")
    shutil.copytree(kept, folder)
    with np.load(shipped) as adapter:
        earlier = {name: np.ones_like(values) for name, values in adapter.items()}
    np.savez(tmp_path / "earlier.npz", **earlier | {"registers": np.ones((40, 768))})
    put_adapter(tmp_path / "earlier.npz", folder / "ja")
    assert not filecmp.cmp(folder / "ja" / "model.bin", kept / "ja" / "model.bin", shallow=False)
    vocabulary = folder / "ja" / "vocabulary.json"
    vocabulary.write_bytes(vocabulary.read_bytes().replace(b"<|nospeech|>", b"<|en|>"))
    ours = load_recogniser().recognise(samples, "ja")
    assert (ours.hypotheses, ours.other_chance) == (fresh.hypotheses, fresh.other_chance)
    assert ours.other_chance < 0.05
    assert (folder / "ja" / "adapter.npz").read_bytes() == shipped.read_bytes()


def test_with_a_model_installed_the_network_is_not_touched(hub, speech_home, speak):
    [reply] = json_lines("search", "--audio", speak("ふわふわ"), env=hub.environment)
    assert reply["results"]
    assert hub.requests == []
