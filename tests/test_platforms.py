"""What differs between machines: device lists, libraries that do not load, paths and threads."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import error_of
from voice_search import paths
from voice_search.models.onnx_sessions import open_session
from voice_search.native import load_failure
from voice_search.speech.devices import input_named
from voice_search.speech.native_paths import native_path

RECORDING = paths.CORPUS / "spoken" / "more.flac"
# As PortAudio lists a Windows laptop with a USB microphone: (name, host API, inputs). MME cuts names short.
HOST_APIS = [{"name": name} for name in ("MME", "Windows DirectSound", "Windows WASAPI")]
DEVICES = [
    {"index": index, "name": name, "hostapi": api, "max_input_channels": inputs}
    for index, (name, api, inputs) in enumerate(
        [
            ("マイク (Yeti Stereo Microphone)", 0, 2),
            ("マイク配列 (Realtek High Definition A", 0, 2),
            ("スピーカー (Yeti Stereo Microphone)", 0, 0),
            ("マイク (Yeti Stereo Microphone)", 1, 2),
            ("マイク配列 (Realtek High Definition Audio)", 1, 2),
            ("マイク (Yeti Stereo Microphone)", 2, 2),
            ("Line", 2, 2),
            ("Line 2", 2, 2),
        ]
    )
]


@pytest.mark.parametrize(
    ("wanted", "index"),
    [("yeti", 0), ("ＹＥＴＩ", 0), ("配列", 1), ("Definition Audio", 4), ("yeti wasapi", 5), ("line", 6), ("3", 3)],
)
def test_a_microphone_listed_under_each_host_api_is_one_microphone(wanted, index):
    assert input_named(wanted, DEVICES, HOST_APIS) == index


@pytest.mark.parametrize("wanted", ["マイク", "スピーカー", "lin", ".*"])
def test_a_name_of_two_microphones_or_none_is_refused(wanted):
    with pytest.raises(ValueError):
        input_named(wanted, DEVICES, HOST_APIS)


def with_broken(library, error, folder):
    """An environment in which the library fails as it does when one of its DLLs is missing."""
    (folder / f"{library}.py").write_text(f"raise {error}")
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}


@pytest.mark.parametrize(
    ("library", "error"),
    [
        ("ctranslate2", "FileNotFoundError('Could not find module ctranslate2.dll (or one of its dependencies)')"),
        ("tokenizers", "ImportError('DLL load failed')"),
        ("onnxruntime", "ImportError('DLL load failed')"),
        ("soundfile", "OSError('cannot load library')"),
        ("soxr", "ImportError('DLL load failed')"),
        ("numpy", "ImportError('DLL load failed', name='numpy')"),
    ],
)
def test_a_library_that_does_not_load_is_one_message(library, error, speech_home, tmp_path):
    message = error_of("search", "--audio", RECORDING, env=with_broken(library, error, tmp_path))
    assert message.startswith(f"Error: The library {library} cannot be loaded")


def test_a_missing_dll_is_found_before_the_download(home, tmp_path):
    environment = with_broken("ctranslate2", "FileNotFoundError('ctranslate2.dll')", tmp_path)
    assert "ctranslate2 cannot be loaded" in error_of("models", "get", "whisper", env=environment)
    assert not (home / "models").exists()


def test_the_remedy_on_windows_is_the_runtime(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "Visual C++" in str(load_failure("ctranslate2", ImportError("DLL load failed")))
    assert "Visual C++" not in str(load_failure("ctranslate2", ModuleNotFoundError("No module named ctranslate2")))


def test_a_japanese_folder_gets_a_path_that_native_code_can_open(tmp_path):
    (tmp_path / "山田").mkdir()
    (tmp_path / "山田" / "model").touch()
    before = Path.cwd()
    with native_path(tmp_path / "山田") as path:
        assert (path / "model").exists()
        assert str(path).isascii() if sys.platform == "win32" else Path.cwd() == before
    assert Path.cwd() == before


def test_onnx_threads_do_not_spin():
    session = open_session(paths.MODELS / "detector" / "silero_vad_16k_op15.onnx", threads=2)
    assert session.get_session_options().get_session_config_entry("session.intra_op.allow_spinning") == "0"


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the report of GNU's OpenMP.")
@pytest.mark.parametrize("module", ["speech.whisper", "models.whisper_conversion"])
def test_whispers_threads_soon_stop_spinning(module):
    environment = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    command = [sys.executable, "-c", f"import voice_search.{module}"]
    done = subprocess.run(command, env=environment | {"OMP_DISPLAY_ENV": "verbose"}, capture_output=True, text=True)
    assert "GOMP_SPINCOUNT = '1000'" in done.stderr
