"""Choosing and fetching models, against a small hub on this machine."""

import hashlib
import http.server
import io
import os
import subprocess
import sys
import threading
import zipfile

import pytest

from tests.support import error_of, json_lines, run
from voice_search import InputError
from voice_search.models.catalogue import catalogue
from voice_search.speech.loading import model_folder

VOSK = catalogue()[0]
# The catalogue's entry with the checksum of our stand-in zip.
INSTALL = """
import dataclasses, sys
from voice_search.models import catalogue, download
print(download.install(dataclasses.replace(catalogue.catalogue()[0], sha256=sys.argv[1])))
"""


class Hub(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(f"{VOSK.name}/am/final.mdl", bytes(200_000))
        self.zip, self.requests = buffer.getvalue(), []
        self.stalls, self.has_stalled, self.closing = False, threading.Event(), threading.Event()

    @property
    def environment(self):
        return os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}", "HF_HUB_DISABLE_TELEMETRY": "1"}

    def install(self):
        command = [sys.executable, "-c", INSTALL, hashlib.sha256(self.zip).hexdigest()]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        is_there = self.path.endswith(VOSK.file)
        self.send_response(200 if is_there else 403)
        self.send_header("Content-Length", str(len(self.server.zip) * is_there))
        self.send_header("ETag", '"1"')
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return is_there

    def do_GET(self):
        if not self.do_HEAD():
            return
        self.wfile.write(self.server.zip[:100_000])
        if self.server.stalls:
            self.server.has_stalled.set()
            self.server.closing.wait(60)
        else:
            self.wfile.write(self.server.zip[100_000:])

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


def test_the_first_installed_model_for_the_language_is_used(home):
    base = put_model(home, "whisper-base", "ja/model.bin")
    assert model_folder() == base
    vosk = put_model(home, VOSK.name, "am/final.mdl")
    assert model_folder() == (vosk if VOSK.can_run else base)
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


def test_when_no_model_can_be_had_each_was_tried_and_the_remedy_is_given(hub):
    message = error_of("models", "get", "--language", "en", env=hub.environment)
    assert "403" in message
    assert "unpack a model" in message
    assert [path.split("/")[2] for path in hub.requests if "whisper" in path] == [
        "whisper-small",
        "whisper-base",
        "whisper-tiny",
    ]


def test_a_killed_download_installs_nothing_and_the_next_works(hub):
    hub.stalls = True
    with hub.install() as process:
        assert hub.has_stalled.wait(60)
        process.kill()
    assert VOSK.folder is None
    hub.stalls = False
    assert [process.wait(60) for process in [hub.install(), hub.install()]] == [0, 0]
    assert (VOSK.folder / "am" / "final.mdl").stat().st_size == 200_000


def test_with_a_model_installed_the_network_is_not_touched(hub, speech_home, speak):
    [reply] = json_lines("search", "--audio", speak("ふわふわ"), env=hub.environment)
    assert reply["results"]
    assert hub.requests == []
