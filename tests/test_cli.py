import csv
import io
import os
import shutil
import subprocess
import sys

import pytest
from library_files import index, square, tone, tones
from PIL import Image

from tests.support import COMMAND, error_of, json_lines, run
from voice_search import paths


def test_search_prints_the_contracts_json():
    first, second = json_lines("search", "ギザギザした星", "もっと明るく", "--top", 3)
    assert (first["heard"], first["action"], first["subjects"], first["unknown"]) == (
        "ギザギザした星",
        "search",
        ["星"],
        [],
    )
    assert (
        first["terms"][0].items()
        >= {"text": "ギザギザ", "term": "ぎざぎざ", "reading": "ぎざぎざ", "source": "lexicon"}.items()
    )
    assert [result["basis"] for result in first["results"]] == ["model-labelled"] * 3
    assert os.path.isfile(first["results"][0]["path"])  # noqa: PTH113
    assert second["action"] == "refine"


def test_explain_has_no_results_and_speaks_on_every_axis():
    [reply] = json_lines("explain", "怖い")
    assert "results" not in reply
    assert {"terror", "bright"} <= reply["levels"].keys()


def test_a_pipe_gets_utf_8_whatever_the_locale():
    done = run("search", "ふわふわ", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "ふわふわ" in done.stdout


def test_typed_search_loads_nothing_of_speech():
    code = "import sys, voice_search as v; v.Session(v.Collection.open()).say('soft'); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert not loaded & {"sounddevice", "vosk", "ctranslate2", "huggingface_hub", "av", "PIL", "voice_search.speech"}


def test_text_cannot_drive_the_terminal():
    assert "\x1b]" not in run("search", "soft \x1b]0;title\x07").stdout
    assert json_lines("explain", "soft\u2028\x9b")[0]["heard"] == "soft\u2028\x9b"


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a pseudo-terminal.")
def test_a_terminal_gets_pictures():
    code = f"import pty; pty.spawn({[*COMMAND, 'search', 'round']!r})"
    shown = subprocess.run([sys.executable, "-c", code], capture_output=True, stdin=subprocess.DEVNULL).stdout.decode()
    assert shown.count("▀") >= 5 * 8 * 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["search", "soft", "--in", "nowhere"], "no collection"),
        (["search", "soft", "--in", "."], "not indexed"),
        (["search", "soft", "--kind", "sounds"], "holds no sounds"),
        (["search", "soft", "--measure", "magic"], "level-cosine"),
        (["search", "soft", "--top", "0"], "--top"),
        (["index", "nowhere"], "nowhere"),
        (["collections", "forget", "."], "not indexed"),
    ],
)
def test_an_error_is_one_message(arguments, cause):
    assert cause in error_of(*arguments)


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*COMMAND, "search", *["soft"] * 300, "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_folder_is_indexed_searched_exported_and_forgotten(tmp_path):
    folder = tmp_path / "素材"
    folder.mkdir()
    for name in ("star-5.svg", "star-6.svg"):
        shutil.copy(paths.CORPUS / "patterns" / name, folder)
    shutil.copy(paths.CORPUS / "sounds" / "alarm-01.ogg", folder)
    (folder / "broken.png").write_text("no picture")
    (tmp_path / "ratings.csv").write_text("name,明るい\nstar-6.svg,1", encoding="cp932")

    done = run("index", folder, "--quick", "--ratings", tmp_path / "ratings.csv")
    assert (done.returncode, done.stderr.count("broken.png")) == (0, 1)
    assert "2 pictures and 1 sound" in run("collections").stdout
    best = json_lines("search", "暗い形", "--in", folder)[0]["results"][0]
    assert (best["name"], best["basis"]) == ("star-6.svg", "rated")
    sheet = run("export", "--in", folder, "--kind", "sounds").stdout.removeprefix("\ufeff")
    assert [(row["name"], len(row)) for row in csv.DictReader(io.StringIO(sheet))] == [("alarm-01.ogg", 16)]
    assert "are kept" in run("collections", "forget", folder).stdout
    assert "素材" not in run("collections").stdout


def test_a_folder_named_like_a_built_in_collection_is_pointed_out(tmp_path):
    tones(tmp_path / "sounds", "mine.wav")
    assert "./sounds" not in run("search", "soft", "--in", "sounds", cwd=tmp_path).stderr
    run("index", "sounds", "--quick", cwd=tmp_path)
    assert "./sounds" in run("search", "soft", "--in", "sounds", cwd=tmp_path).stderr
    assert json_lines("search", "soft", "--in", "./sounds", cwd=tmp_path)[0]["results"][0]["name"] == "mine.wav"


def test_index_says_what_it_left_out_passed_over_and_found_blank(tmp_path):
    folder = tones(tmp_path / "game", "a.wav", "node_modules/pack/b.wav")
    square(folder / "block.png")
    Image.new("RGB", (64, 64), "white").save(folder / "empty.png")
    for name in ("1.blend", "2.blend", "notes.txt"):
        (folder / name).touch()
    done = run("index", folder, "--quick")
    assert done.returncode == 0 and "2 .blend, 1 .txt" in done.stdout
    assert "node_modules" in done.stderr and "empty.png is blank or" in done.stderr
    for measure in ("combined", "euclidean"):
        [reply] = json_lines("search", "strong", "--in", folder, "--kind", "pictures", "--measure", measure)
        assert [result["name"] for result in reply["results"]] == ["block.png"]


def test_several_collections_are_searched_as_one(tmp_path):
    for folder, name, hertz in (("one", "door.wav", 200), ("two", "ui/door.wav", 900)):
        index(tone(tmp_path / folder / name, hertz).parents[name.count("/")])
    for where in (["--in", "all"], ["--in", tmp_path / "one", "--in", tmp_path / "two"]):
        results = json_lines("search", "扉", *where)[0]["results"]
        assert {result["name"]: result["path"] for result in results} == {
            "door.wav": str(tmp_path / "one/door.wav"),
            "ui/door.wav": str(tmp_path / "two/ui/door.wav"),
        }


def test_like_opens_a_dialogue_from_a_file_that_is_not_indexed(tmp_path):
    folder = tmp_path / "SE"
    for hertz in (100, 400, 1600, 6400):
        tone(folder / f"{hertz}.wav", hertz)
    index(folder)
    liked, stepped = json_lines("search", "--like", tone(tmp_path / "hum.wav", 420), "brighter", "--in", folder)
    assert (liked["action"], liked["results"][0]["name"], liked["request"]) == ("pick", "400.wav", ["like hum.wav"])
    assert stepped["results"][0]["name"] == "1600.wav"
    assert "this collection holds none" in error_of("search", "--like", square(tmp_path / "a.png"), "--in", folder)
    assert "no file" in error_of("search", "--like", tmp_path / "gone.wav")
