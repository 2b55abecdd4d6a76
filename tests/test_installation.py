"""The installed package, away from the checkout, holds a spoken dialogue on both collections and on a folder."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from tests.support import json_lines, run, unavailable, write_m4a

ROOT = Path(__file__).parent.parent
TURNS = [ROOT / "corpus" / "spoken" / f"{name}.flac" for name in ("jagged", "softer", "more")]
PIP = [sys.executable, "-m", "pip", "--quiet"]
ALONE = ["--no-deps", "--no-build-isolation", "--no-index"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *ALONE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        unavailable("Installing from a URL needs git and a clone.")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """installed(source) gives the options that run the command from there, away from the checkout."""

    @functools.cache
    def install(source):
        folder = tmp_path_factory.mktemp("installed")
        subprocess.run([*PIP, "install", *ALONE, "--target", folder / "site", source(folder)], check=True)
        return folder

    return lambda source: {"cwd": install(source), "env": os.environ | {"PYTHONPATH": str(install(source) / "site")}}


def assert_is_a_dialogue_toward_soft(replies):
    assert [reply["action"] for reply in replies] == ["search", "refine", "refine"]
    soft = [reply["results"][0]["levels"]["soft"] for reply in replies]
    assert soft[0] < soft[1] < soft[2]


@pytest.mark.parametrize(("source", "collection"), [(wheel, "sounds"), (git_url, "patterns")])
def test_a_three_turn_spoken_dialogue(source, collection, installed, speech_home):
    away = installed(source)
    assert list(away["cwd"].glob("site/voice_search/data/models/adapters/*.npz"))
    replies = json_lines("search", "--audio", *TURNS, "--in", collection, **away)
    assert_is_a_dialogue_toward_soft(replies)
    assert Path(replies[0]["results"][0]["path"]).is_relative_to(away["cwd"])


def test_a_three_turn_dialogue_from_m4a_recordings_in_an_indexed_folder(installed, speech_home, speak, tmp_path):
    library, sounds = tmp_path / "効果音", sorted(ROOT.glob("corpus/sounds/*.ogg"))[::4]
    library.mkdir()
    for number, sound in enumerate(sounds):
        samples, rate = soundfile.read(sound, always_2d=True)
        suffix, write = [(".m4a", write_m4a), (".mp3", soundfile.write), (".wav", soundfile.write)][number % 3]
        write(library / f"{number:03}{suffix}", samples[:, 0], rate)
    turns = {tmp_path / f"{text}.m4a": speak(text) for text in ("硬い音", "もっと柔らかく", "もっと")}
    for turn, spoken in turns.items():
        write_m4a(turn, *soundfile.read(spoken))
    away = installed(wheel)
    assert f"{len(sounds)} sounds" in run("index", library, **away).stdout
    replies = json_lines("search", "--audio", *turns, "--in", library, **away)
    assert_is_a_dialogue_toward_soft(replies)
    assert all(Path(reply["results"][0]["path"]).parent == library for reply in replies)
