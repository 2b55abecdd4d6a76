"""The server's guards and limits, without a browser."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
import soxr
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from benchmarks.browser import serving
from tests.library_files import tone, tones
from tests.page import indexed
from tests.support import error_of, run
from voice_search import Collection, InputError, Session
from voice_search.library.following.browsing import folder_from, subfolders
from voice_search.library.following.folder import Stage
from voice_search.web import accounts
from voice_search.web import server as web_server
from voice_search.web.views import marked

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links and signals")


def get(server, path, **headers):
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.read()
        return response


@contextmanager
def tab(server, collection="patterns"):
    with connect(server.url.replace("http", "ws") + "dialogue", proxy=None) as opened:
        ask(opened, "open", address=f"#in={collection}")
        yield opened


def wait_for(opened, *kinds):
    """The next message of one of these types or states."""
    while True:
        message = json.loads(opened.recv(timeout=60))
        if message["type"] in kinds or message.get("state") in kinds:
            return message


def ask(opened, kind, answer="view", **fields):
    opened.send(json.dumps({"type": kind, **fields}))
    return wait_for(opened, answer, "error", "failed")


def say(opened, text):
    return ask(opened, "take", turn={"do": "say", "text": text})


def stream(opened, samples):
    for start in range(0, len(samples), 4096):
        opened.send(samples[start : start + 4096].astype("<f4").tobytes())


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_sites_are_refused(site, headers):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec_WebSocket_Version": "13"}
    upgrade["Sec_WebSocket_Key"] = "dGhlIHNhbXBsZSBub25jZQ=="
    assert get(site, "/", **headers).status == 403
    assert get(site, "/dialogue", **upgrade, **headers).status == 403
    assert get(site, "/dialogue", **upgrade).status == 101


def test_a_link_opens_the_page_and_every_answer_has_a_policy(site):
    link = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"}
    assert get(site, "/", **link).status == 200
    assert get(site, "/picks.zip", **link).status == 403
    for path in ("/", "/js/main.js", "/nothing", "/items/x/file", "/picks.zip"):
        assert "default-src 'none'" in get(site, path).getheader("Content-Security-Policy")
    with pytest.raises(InvalidStatus, match="403"), connect(site.url.replace("http", "ws"), proxy=None):
        pass


@pytest.mark.parametrize(
    "path",
    ["/../app.py", "/%2e%2e/app.py", "/items/..%2fapp.py/file", f"/items/{0:016}/file", f"/items/{'f' * 16}/file"],
)
def test_nothing_but_the_page_and_indexed_items_is_served(site, path):
    assert get(site, path).status == 404


@posix_only
def test_a_file_is_served_only_as_the_index_knows_it(site, tmp_path):
    folder = tones(tmp_path / "library", "swapped.wav", "gone.wav", '雨 "a;b".wav')
    (folder / "linked.wav").symlink_to(tone(tmp_path / "elsewhere.wav"))
    with tab(site, indexed(folder, stopped=Stage.ANALYSING)) as opened:  # or the changes below would be indexed
        ids = {card["items"][0]["name"]: card["items"][0]["id"] for card in say(opened, "bright")["cards"]}
    (folder / "gone.wav").unlink()
    (folder / "swapped.wav").unlink()
    (folder / "swapped.wav").symlink_to(tone(tmp_path / "private.wav", seconds=0.2))
    for name, status in {"swapped.wav": 404, "gone.wav": 404, "linked.wav": 200, '雨 "a;b".wav': 200}.items():
        for path in ("/items/{}/file", "/items/{}/wav", "/items/{}/waveform", "/items/{}/gain"):
            assert get(site, path.format(ids[name])).status == status
    download = get(site, "/items/{}/file".format(ids['雨 "a;b".wav']))
    assert download.getheader("Content-Disposition") == "attachment; filename*=utf-8''%E9%9B%A8%20%22a%3Bb%22.wav"
    run("collections", "forget", folder)
    assert get(site, f"/items/{ids['linked.wav']}/file").status == 404


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="only root can start a program as another account")
@pytest.mark.parametrize(("arguments", "status"), [([], "403"), (["--any-account"], "200")])
def test_another_account_is_refused_unless_it_is_let_in(home, arguments, status):
    with serving(home, *arguments, HF_HUB_OFFLINE="1") as server:
        host, port = urlsplit(server.url).hostname, urlsplit(server.url).port
        # cat sends the request in one piece. A refusal closes the connection under any later piece.
        command = ["bash", "-c", f"exec 3<>/dev/tcp/{host}/{port}; cat >&3; head -1 <&3"]
        request = f"GET / HTTP/1.1\r\nHost: {host}\r\n\r\n"
        other = subprocess.run(command, input=request, user="nobody", cwd="/", capture_output=True, text=True)
        assert other.stdout.split()[1] == status
        assert get(server, "/").status == 200


@pytest.mark.parametrize("is_own", [accounts.is_own_account, accounts.by_processes])
def test_a_connection_is_our_own_only_while_our_program_holds_it(is_own):
    with socket.create_server((web_server.HOST, 0)) as listener:
        with socket.create_connection(listener.getsockname()) as client:
            ends = client.getsockname(), client.getpeername()
            assert is_own(*ends)
        assert not is_own(*ends)


def test_bad_messages_are_refused_and_the_dialogue_goes_on(site):
    turns = [
        {"do": "say", "text": 3},
        {"do": "say", "text": "あ" * 5000},
        {"do": "say", "text": "number 1", "anchor": "f" * 16},
        {"do": "levels", "levels": {"bright": float("nan")}},
        {"do": "step", "axis": "eerie"},
        {"do": "drop", "part": 7},
        {"do": "like", "text": "a.png", "file": "../library.sqlite"},
    ]
    bad = [
        *({"type": "take", "turn": turn} for turn in turns),
        {"type": "message"},
        {"type": "go", "at": 9},
        {"type": "teach", "word": "zorb", "levels": {"soft": 9}},
        {"type": "teach", "word": "zorb", "levels": {"soft": "5"}},
        {"type": "teach", "word": " ", "levels": {"soft": 5}},
        {"type": "rate", "item": "0" * 16, "levels": {"soft": 5}},
        {"type": "addFolder", "path": ""},
        {"type": "changeFolder", "folder": "patterns", "change": "remove"},
        {"type": "useModel", "name": "whisper-tiny"},
        {"type": "listen", "rate": 1, "language": "ja"},
    ]
    with tab(site) as opened:
        for text in ["", "[]", "[" * 100_000, *map(json.dumps, bad)]:
            opened.send(text)
            assert wait_for(opened, "error", "view")["type"] == "error"
        assert len(say(opened, "soft")["cards"]) == 24
        with pytest.raises(ConnectionClosed):
            say(opened, "a" * web_server.MOST_MESSAGE_BYTES)


def test_speech_at_the_browsers_rate_is_answered_when_the_button_is_released(server, speak):
    speech = np.trim_zeros(soxr.resample(soundfile.read(speak("柔らかい形"))[0], 16_000, 44_100), "b")
    with tab(server) as opened:
        assert ask(opened, "listen", "ready", rate=44_100, language="ja")["state"] == "ready"
        stream(opened, speech)
        view = ask(opened, "finish")
    assert view["cause"] == "speech"
    assert view["levels"].get("soft", 0) > 4, view["heard"]


def test_audio_past_the_limit_is_refused(server):
    with tab(server) as opened:
        ask(opened, "listen", "ready", rate=8000, language="ja")
        for _ in range(20):
            opened.send(bytes(4 * 8000 * 30))
        assert "seconds of audio" in wait_for(opened, "failed")["text"]
        assert say(opened, "soft")["cards"]


@posix_only
def test_ctrl_c_ends_the_server_quietly_with_a_tab_open(speech_home):
    with serving(speech_home, stderr=subprocess.PIPE) as server, tab(server):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 0
        assert server.process.stderr.read() == "The page is at that address. Press Ctrl-C to stop.\n"


def test_a_taken_port_is_an_error_only_when_it_was_asked_for(monkeypatch):
    with socket.create_server((web_server.HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot use port {port}" in error_of("serve", "--no-browser", "--port", port)
        monkeypatch.setattr(web_server, "USUAL_PORT", port)
        with web_server.open_port(None) as other:
            assert other.getsockname()[0] == "127.0.0.1"
            assert other.getsockname()[1] != port


def test_a_folder_is_found_as_people_paste_it(tmp_path):
    folder = tones(tmp_path / "山田 の音", "a.wav", "inner/b.wav", ".hidden/c.wav")
    spellings = [str(folder), f' "{folder}"\r\n', f"'{folder}'", f"\u202a{folder}", folder.as_uri()]
    spellings += [] if os.name == "nt" else [str(folder).replace(" ", "\\ ") + " "]
    assert {folder_from(spelling) for spelling in spellings} == {folder}
    assert [entry["name"] for entry in subfolders(str(folder))["folders"]] == ["inner"]
    for wrong in ("", '""', ".", "a\0b", "/" + "x" * 4000, str(folder / "a.wav")):
        with pytest.raises(InputError, match="no folder"):
            folder_from(wrong)


def test_words_are_marked_where_they_stand():
    stretches = marked(Session(Collection.open()).say("Ｄelight, light zorblat star, no cats"))
    assert [(part["text"], part["mark"]) for part in stretches if "mark" in part] == [
        ("Ｄelight", "term"), ("light", "term"), ("zorblat", "unknown"), ("star", "subject"), ("cats", "excluded"),
    ]  # fmt: skip


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["ふわふわ", "な", "星", "もっと", "light", "ｷﾗｷﾗ", "㍿", "ぎゅもぎゅも", " "]), max_size=6
    )
)
def test_marking_loses_no_text(words):
    text = "".join(words)
    assert "".join(part["text"] for part in marked(Session(Collection.open()).say(text))) == text
