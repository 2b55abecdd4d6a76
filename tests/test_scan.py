import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_search.errors import InputError
from voice_search.library.indexing.scan import scan_folder

KINDS = {".wav": "sounds", ".png": "pictures"}


def scanned(folder, paths, **patterns):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).touch()
    return scan_folder(folder, KINDS, **patterns)


def names(scan):
    return [file.name for file in scan.files]


@pytest.mark.parametrize(
    ("made", "signs"),
    [
        ("#recycle", []),
        ("se/@eaDir", []),
        ("@Recycle", []),
        ("$RECYCLE.BIN", []),
        ("web/node_modules", []),
        ("Catalog Previews.lrdata", []),
        ("game/.godot", []),
        ("game/Library", ["game/Assets/a.cs", "game/ProjectSettings/a.asset"]),
        ("Temp", ["Assets/a.cs", "ProjectSettings/a.asset"]),
        ("game/Saved", ["game/Game.uproject"]),
        ("game/Intermediate", ["game/Game.uproject"]),
        ("song/Cache", ["song/Song.song"]),
        ("env", ["env/pyvenv.cfg"]),
        ("target", ["target/CACHEDIR.TAG"]),
    ],
)
def test_a_programs_folder_is_left_out_and_named_and_can_be_brought_back(tmp_path, made, signs):
    scan = scanned(tmp_path, ["own.wav", f"{made}/deep/a.wav", f"{made}/b.txt", *signs])
    assert (names(scan), scan.left_out) == (["own.wav"], [made])
    assert ".txt" not in scan.passed_over
    back = scanned(tmp_path, [], include=[made])
    assert (set(names(back)), back.left_out) == ({"own.wav", f"{made}/deep/a.wav"}, [])
    assert names(scan_folder(tmp_path / made, KINDS)) == ["deep/a.wav"]


def test_a_users_folder_with_a_programs_name_stays(tmp_path):
    own = [
        f"{name}/a.wav"
        for name in ["Library", "Temp", "cache", "Saved", "build", "Assets", "Freeze", "Recycler", "env", "bin"]
    ]
    own += ["game/Assets/Library/a.wav"]
    scan = scanned(tmp_path, [*own, "game/ProjectSettings/a.asset"])
    assert (names(scan), scan.left_out) == (sorted(own), [])


FILES = ["a.png", "drafts/b.wav", "ui/c.PNG", "ui/drafts/d.wav", unicodedata.normalize("NFD", "ボツ/e.wav")]


@pytest.mark.parametrize(
    ("exclude", "include", "kept", "left_out"),
    [
        (["*.png"], [], "bde", ["a.png", "ui/c.PNG"]),
        (["Drafts"], [], "ace", ["drafts", "ui/drafts"]),
        (["./drafts/"], [], "acde", ["drafts"]),
        (["{folder}/drafts"], [], "acde", ["drafts"]),
        (["ui\\drafts"], [], "abce", ["ui/drafts"]),
        (["ボツ"], [], "abcd", ["ボツ"]),
        (["*.png", "!a.png"], [], "abde", ["ui/c.PNG"]),
        (["*.png"], ["ui/*.png"], "bcde", ["a.png"]),
        (["ui"], ["ui/drafts/d.wav"], "abde", ["ui"]),
        (["*"], ["*.png"], "ac", ["drafts", "ui", "ボツ"]),
        ([], ["drafts"], "abcde", []),
    ],
)
def test_patterns_exclude_and_include(tmp_path, exclude, include, kept, left_out):
    scan = scanned(tmp_path, FILES, exclude=[pattern.format(folder=tmp_path) for pattern in exclude], include=include)
    assert ("".join(name[-5] for name in names(scan)), scan.left_out) == (kept, left_out)


def test_one_part_of_a_programs_folder_can_be_included(tmp_path):
    files = ["node_modules/ui/a.wav", "node_modules/ui/._a.wav", "node_modules/other/b.wav", ".c.wav"]
    assert names(scanned(tmp_path, files, include=["node_modules/ui"])) == files[:1]


def test_unread_files_are_counted_by_suffix(tmp_path):
    scan = scanned(tmp_path, ["a.wav", "a.MID", "b/a.mid", "b.rex", "LICENSE", ".DS_Store", "._a.wav"])
    assert scan.passed_over == {".mid": 2, ".rex": 1, "": 1}


def test_a_loop_of_links_in_a_left_out_folder_ends(tmp_path):
    scanned(tmp_path, ["node_modules/a/b.wav"])
    try:
        (tmp_path / "node_modules/a/up").symlink_to(tmp_path / "node_modules", target_is_directory=True)
    except OSError:
        pytest.skip("links are not allowed")
    assert names(scanned(tmp_path, [], include=["*.wav"])) == ["node_modules/a/b.wav"]


@pytest.mark.filterwarnings("ignore:Possible nested set")
@given(st.text("*?[]!#\\/ .-az", max_size=6))
def test_any_pattern_splits_the_files_or_is_refused(tmp_path, pattern):
    try:
        scan = scanned(tmp_path, ["a/z.wav", "a.wav"], exclude=[pattern])
    except InputError as error:
        assert pattern in str(error)
    else:
        assert len(scan.files) + len(scan.left_out) == 2
