"""The installed package, away from the checkout, holds a spoken dialogue on both collections."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import json_lines, unavailable

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet"]
ALONE = ["--no-deps", "--no-build-isolation", "--no-index"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *ALONE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        unavailable("Installing from a URL needs git and a clone.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_three_turn_spoken_dialogue(source, speech_home, tmp_path):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *ALONE, "--target", site, source(tmp_path)], check=True)
    assert list(site.glob("voice_search/data/models/adapters/*.npz"))
    turns = [ROOT / "corpus" / "spoken" / f"{name}.flac" for name in ("jagged", "softer", "more")]
    for collection in ("patterns", "sounds"):
        away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
        replies = json_lines("search", "--audio", *turns, "--in", collection, **away)
        soft = [reply["results"][0]["levels"]["soft"] for reply in replies]
        assert soft[0] < soft[1] < soft[2]
        assert Path(replies[0]["results"][0]["path"]).is_relative_to(site)
