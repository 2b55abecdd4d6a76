"""Folders that change under a running program, the picks that follow them, and dialogues that are repeated."""

import gc
import hashlib
import io
import os
import shutil
import sys
import weakref
import zipfile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library_files import brightness, index, names_in, rate, square, tone, tones
from tests.support import eventually
from voice_search import Collection, InputError, Session, index_folder
from voice_search.dialogue.trail import MOST_TURNS, Clear, Levels, Say, Step, Trail
from voice_search.library.files import picks
from voice_search.library.files.archive import zipped
from voice_search.library.following.folder import Stage
from voice_search.library.following.registry import Choice, Registry, source_id
from voice_search.library.following.watcher import Watcher
from voice_search.library.sources import Folder
from voice_search.store.settings import set_setting
from voice_search.web.address import address_of, read_address


def stage_of(watcher, folder):
    return watcher.statuses[str(folder)].stage


def identity_of(folder, name):
    collection = Collection.open(folder)
    return int(collection.identities[collection.row_of(name)])


def picked_names():
    return [(pick.path.name, pick.file is not None) for pick in picks.picked()]


def test_only_the_given_folders_are_followed_through_an_unplugging(tmp_path):
    folder, other = tones(tmp_path / "drive", "a.wav", "sub.v2/b.wav"), tones(tmp_path / "other", "c.wav")
    index(folder), index(other)
    session = Session(Collection.open(folder))
    with Watcher(only=[str(folder)]) as watcher:
        assert list(watcher.statuses) == [str(folder)]
        folder.rename(tmp_path / "away")
        eventually(lambda: stage_of(watcher, folder) is Stage.MISSING)
        assert names_in(folder) == ["a.wav", "sub.v2/b.wav"]
        (tmp_path / "away").rename(folder)
        eventually(lambda: stage_of(watcher, folder) is Stage.READY)
        (folder / "sub.v2").rename(tmp_path / "bin")
        tone(folder / "door.wav", 900)
        eventually(lambda: names_in(folder) == ["a.wav", "door.wav"])
    assert session.say("door").results[0].name == "door.wav"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode_does_not_end_the_watch(tmp_path, caplog):
    index(folder := tones(tmp_path / "library", "a.wav"))
    set_setting(f"stopped {folder}", Stage.CONTENT)
    with Watcher() as watcher:
        eventually(lambda: stage_of(watcher, folder) is Stage.STOPPED)
        (folder / "a.wav").rename(folder / os.fsdecode("ドア.wav".encode("cp932")))
        eventually(lambda: "a.wav" not in names_in(folder))
    assert len(names_in(folder)) == 1
    assert not caplog.records


def test_a_folder_that_another_command_forgets_is_not_indexed_again(tmp_path):
    index(folder := tones(tmp_path / "library", "a.wav"))
    with Watcher() as watcher:
        eventually(lambda: stage_of(watcher, folder) is Stage.READY)
        Folder.at(folder).forget()
        tone(folder / "b.wav", 900)
        eventually(lambda: not watcher.statuses)
    assert names_in(folder) == []


def test_content_is_analysed_after_a_quick_index_and_a_stop_holds_only_that(tmp_path):
    index(folder := tones(tmp_path / "library", "a.wav"))
    with Watcher() as watcher:
        eventually(lambda: stage_of(watcher, folder) is Stage.READY)
        assert Collection.open(folder).has_content.all()
        watcher.stop(str(folder))
        tone(folder / "b.wav", 900)
        eventually(lambda: len(names_in(folder)) == 2 and stage_of(watcher, folder) is Stage.STOPPED)
        assert Collection.open(folder).has_content.tolist() == [True, False]
        watcher.resume(str(folder))
        eventually(lambda: Collection.open(folder).has_content.all())


def test_a_located_copy_takes_over_ratings_and_picks(tmp_path):
    index(folder := tones(tmp_path / "E", "a.wav", "b.wav"))
    rate(folder, "a.wav", {"bright": 5})
    picks.add_pick(identity_of(folder, "b.wav"))
    copy = shutil.copytree(folder, tmp_path / "F")
    shutil.rmtree(folder)
    assert picked_names() == [("b.wav", False)]
    with Watcher() as watcher:
        watcher.locate(str(folder), copy)
        eventually(lambda: stage_of(watcher, copy) is Stage.READY)
        assert list(watcher.statuses) == [str(copy)]
    assert brightness(copy) == {"a.wav": 5}
    assert [pick.path for pick in picks.picked()] == [copy / "b.wav"]


def test_no_result_has_a_dead_path(tmp_path):
    index(folder := tones(tmp_path / "library", *(f"{number}.wav" for number in range(9))))
    first = [result.path for result in Session(Collection.open(folder), 9).say("bright").results]
    for path in first[:6]:
        path.unlink()
    assert [result.path for result in Session(Collection.open(folder), 2).say("bright").results] == first[6:8]
    folder.rename(tmp_path / "unplugged")
    reply = Session(Collection.open(folder), 2).say("bright")
    assert (reply.notice, [result.path for result in reply.results]) == ("unreachable", [None, None])


def test_a_pick_outlasts_a_spell_out_of_the_index_and_a_move_to_another_folder(tmp_path):
    one, two = tones(tmp_path / "one", "a.wav", "b.wav", "c.wav"), tone(tmp_path / "two" / "d.wav", 999).parent
    index(one)
    for name in ("a.wav", "b.wav"):
        picks.add_pick(identity_of(one, name))
    (one / "a.wav").rename(two / "moved.wav")
    (one / "b.wav").unlink()
    index(one)
    assert picked_names() == [("a.wav", False), ("b.wav", False)]
    tone(one / "b.wav", 1234)
    index(one), index(two)
    assert picked_names() == [("moved.wav", True), ("b.wav", True)]
    archive = zipfile.ZipFile(io.BytesIO(b"".join(zipped([pick.file for pick in picks.picked()]))))
    assert archive.namelist() == ["two/moved.wav", "one/b.wav"]


def test_picks_are_limited_and_a_browsers_are_taken_over_once(tmp_path, monkeypatch):
    patterns = Collection.open()
    old = [tmp_path / "old" / "corpus" / "patterns" / patterns.path_of(0).name, tmp_path / "lost.wav"]
    picks.adopt_picks(old), picks.adopt_picks(old)
    assert picked_names() == [(old[0].name, True), ("lost.wav", False)]
    monkeypatch.setattr(picks, "MOST_PICKS", 2)
    with pytest.raises(InputError, match="room for 2 picks"):
        picks.add_pick(int(patterns.identities[1]))


@pytest.mark.parametrize("has_pictures", [False, True])
def test_a_collection_is_freed_as_soon_as_its_successor_is_in_use(tmp_path, has_pictures):
    folder = tones(tmp_path / "library", "door.wav", "bell.wav")
    if has_pictures:
        square(folder / "star.png")
    index_folder(folder, in_background=True)
    trail = Trail(Collection.open(folder), 6)
    gc.disable()
    try:
        for text in ("soft door", "brighter", "number 2"):
            trail.take(Say(text=text))
        old = [weakref.ref(trail.collection), *(weakref.ref(each) for _, each in trail.collection.by_kind)]
        rate(folder, "door.wav", {"bright": 5})
        trail.collection = trail.collection.latest()
        trail.repeat()
        assert [each() for each in old] == [None] * len(old)
    finally:
        gc.enable()


def test_the_last_choice_is_remembered_without_folders_that_are_gone():
    def registry():
        return Registry(Watcher(), lambda collection: None)

    assert registry().last_choice == Choice(("patterns",))
    registry().remember(Choice(("0123456789ab", "sounds")))
    assert registry().known(registry().last_choice) == Choice(("sounds",))


def test_the_first_releases_last_choice_is_taken_over(home, tmp_path):
    index(folder := tones(tmp_path / "library", "a.wav"))
    digest = hashlib.blake2s(f"sounds {folder}".encode(), digest_size=6).hexdigest()
    for noted, chosen in (("sounds", "sounds"), (digest, source_id(str(folder)))):
        (home / "last-collection.txt").write_text(noted)
        assert Registry(Watcher(), lambda collection: None).last_choice == Choice((chosen,))


_SAID = [
    "soft",
    "星",
    "darker",
    "もっと",
    "less",
    "number 3",
    "next",
    "show more",
    "no red",
    "zorblat",
    "undo",
    "reset",
]
_TURNS = st.one_of(
    st.sampled_from([Say(text=text) for text in _SAID]),
    st.sampled_from([Levels(text="a&b=#", levels={"warm": 2}), Step(text="+", axis="light"), Clear()]),
)


@settings(max_examples=40)
@given(st.lists(_TURNS, max_size=7))
def test_an_address_gives_the_same_results_as_the_dialogue_that_made_it(turns):
    first, second = (Trail(Collection.open(), 6) for _ in range(2))
    for turn in turns:
        first.take(turn)
    address = read_address(address_of(Choice(), first))
    second.restore(address.turns, len(address.turns) if address.at is None else address.at)
    assert msgspec.to_builtins(second.turns) == msgspec.to_builtins(first.turns)
    assert second.session.results == first.session.results
    assert second.session.request == first.session.request


def test_a_long_trail_loses_its_oldest_searches_whole():
    trail = Trail(Collection.open(), 3)
    for text in ["soft", "darker", "warmer"] * 34:
        trail.take(Say(text=text))
    assert MOST_TURNS - 3 <= len(trail.turns) == trail.at <= MOST_TURNS
    assert trail.turns[0].text == "soft"
