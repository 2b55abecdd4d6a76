"""Sounds are found by what they are. The built-in ones took part in the fit, so these tests check the workings, and
benchmarks/sounds.py how well it does on others.
"""

import shutil

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from models.fitting.sounds.labels import _patterns
from tests.library_files import tones
from voice_search import Collection, Session, index_folder, paths
from voice_search.analysis.sound import content
from voice_search.analysis.sound.head import HEAD, fitted_kinds
from voice_search.lexicon.sound_kinds import sound_kinds
from voice_search.ranking.evidence.sound_consensus import with_consensus

CORPUS = paths.CORPUS / "sounds"
FAMILIES = "bell bird click clock drum explosion footsteps knock laser powerdown rain riser sparkle splash sword wind"
FILES = [path for family in FAMILIES.split() for path in sorted(CORPUS.glob(f"{family}-*.ogg"))]
KINDS = sound_kinds().names


@pytest.fixture
def home(shared_home, monkeypatch):
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(shared_home))


@pytest.fixture
def unnamed(home, shared_home):
    folder = shared_home / "unnamed"
    if not folder.exists():
        folder.mkdir()
        for number, path in enumerate(FILES):
            shutil.copyfile(path, folder / f"{number}.ogg")
        index_folder(folder)
    return Collection.open(folder)


def families(reply):
    return [FILES[int(result.name.removesuffix(".ogg"))].stem.partition("-")[0] for result in reply.results]


def vector_of(samples, rate, path):
    soundfile.write(path, samples, rate, "FLOAT")
    return content.analyse(path).vector


def test_the_weights_and_labels_follow_the_list_of_kinds():
    assert fitted_kinds() == KINDS
    assert {kind for lines in _patterns().values() for line in lines for kind in line.split()} <= set(KINDS)
    assert sum(path.stat().st_size for path in HEAD.parent.iterdir()) < 15e6


def test_the_built_in_vectors_are_those_of_this_model():
    with np.load(CORPUS / "content.npz") as shipped:
        vectors = dict(zip(shipped["names"], shipped["vectors"], strict=True))
    assert vectors.keys() == {path.stem for path in CORPUS.glob("*.ogg")}
    for path in FILES[::8]:
        assert content.analyse(path).vector == pytest.approx(vectors[path.stem], abs=0.08)


@pytest.mark.parametrize(
    ("query", "family"),
    [
        ("足音", "footsteps"),
        ("an explosion", "explosion"),
        ("雨の音", "rain"),
        ("birdsong", "bird"),
        ("ドカーン", "explosion"),
        ("ドゴォォン", "explosion"),
        ("シャキーン", "sword"),
        ("ザブン", "splash"),
        ("ドゴゴオン", "explosion"),
        ("pew", "laser"),
        ("上昇音", "riser"),
    ],
)
def test_an_unnamed_sound_is_found(unnamed, query, family):
    reply = Session(unnamed).say(query)
    assert families(reply)[0] == family
    assert reply.notice is None


@pytest.mark.parametrize("query", ["猫の鳴き声", "a helicopter", "ワンワン"])
def test_a_kind_that_the_library_lacks_gets_a_notice(unnamed, query):
    reply = Session(unnamed).say(query)
    assert reply.notice in ("subject_not_found", "poor_match")
    assert reply.not_found


@pytest.mark.parametrize(("query", "kind"), [("唸る", "roar"), ("burning", "fire"), ("軋む音", "creak")])
def test_an_impression_word_that_names_a_sound_asks_for_its_kind(query, kind):
    sounds = Collection.open("sounds").bare(names=False)
    first = Session(sounds).say(query).results[0]
    roots = sounds.content[:, KINDS.index(kind)]
    assert roots[first.row] >= np.sort(roots)[-3]


def test_a_sound_whose_neighbours_agree_passes_one_whose_neighbours_do_not():
    likeness = np.repeat(np.eye(3, dtype=np.float32), 10, axis=0)
    scores = np.repeat(np.float32([0.5, 0.05, 0.05]), 10)
    scores[10] = 0.6
    agreed = with_consensus(scores, likeness)
    assert agreed[:10].min() > agreed[10] > agreed[20:].max()
    assert agreed.max() == pytest.approx(0.6)


def test_a_kind_can_be_excluded(unnamed):
    assert "explosion" in families(Session(unnamed).say("strong heavy"))
    assert "explosion" not in families(Session(unnamed).say("strong heavy, but no explosions"))


def test_a_step_in_pitch_stays_with_what_sparkles():
    session = Session(Collection.open("sounds"))
    first = session.say("キラキラした音").results[0]
    lower = session.say("もっと低く").results
    assert first.name.startswith("sparkle")
    assert all(result.attributes["pitch"] < first.attributes["pitch"] for result in lower)
    assert lower[0].name.startswith(("sparkle", "magic", "chime", "bell"))


def test_an_example_need_not_be_indexed(unnamed, tmp_path):
    samples, rate = soundfile.read(CORPUS / "explosion-01.ogg")
    soundfile.write(tmp_path / "slower.wav", samples, round(rate * 0.85))
    assert families(Session(unnamed).like(tmp_path / "slower.wav"))[0] == "explosion"


def test_named_files_teach_their_unnamed_neighbours(tmp_path):
    for number, path in enumerate(FILES[::3]):
        if not path.stem.startswith("laser"):
            shutil.copyfile(path, tmp_path / f"{number}.ogg")
    shutil.copyfile(CORPUS / "laser-01.ogg", tmp_path / "zorblax.ogg")
    shutil.copyfile(CORPUS / "laser-02.ogg", tmp_path / "100.ogg")
    index_folder(tmp_path)
    results = Session(Collection.open(tmp_path)).say("zorblax").results
    assert [result.name for result in results[:2]] == ["zorblax.ogg", "100.ogg"]


def test_an_onomatopoeia_finds_the_name_of_what_it_imitates(tmp_path):
    tones(tmp_path, "cat_01.wav", "爆発2.wav", "door.wav")
    index_folder(tmp_path, quick=True)
    for query, name in {"ドカーン": "爆発2.wav", "meow": "cat_01.wav", "バタン": "door.wav"}.items():
        assert Session(Collection.open(tmp_path)).say(query).results[0].name == name


def test_a_long_quiet_lead_in_is_passed_over(tmp_path):
    samples, rate = soundfile.read(CORPUS / "explosion-01.ogg", always_2d=True)
    hiss = np.random.default_rng(0).normal(0, np.abs(samples).max() / 50, 4 * rate)
    roots = vector_of(np.append(hiss, samples[:, 0]), rate, tmp_path / "late.wav")
    assert roots[KINDS.index("explosion")] > 0.4


def test_a_silent_file_has_no_vector_and_is_not_analysed_again(tmp_path):
    soundfile.write(tmp_path / "silence.wav", np.zeros(8000), 8000)
    shutil.copy(CORPUS / "rain-01.ogg", tmp_path)
    assert not index_folder(tmp_path).incomplete
    assert index_folder(tmp_path).content_analysed == 0
    assert Collection.open(tmp_path).has_content.tolist() == [True, False]


def test_gain_silence_and_channels_do_not_change_what_is_heard(tmp_path):
    samples, rate = soundfile.read(CORPUS / "knock-01.ogg")
    padded = np.pad(samples.reshape(len(samples), -1).mean(axis=1) / 10, 2 * rate)
    same = vector_of(np.stack([padded, padded], axis=1), rate, tmp_path / "padded.wav")
    assert same == pytest.approx(vector_of(samples, rate, tmp_path / "plain.wav"), abs=0.1)


@settings(max_examples=25)
@given(st.integers(1, 30_000), st.sampled_from([8000, 22050, 96000]), st.floats(-3, 3), st.integers(0, 3))
def test_any_sound_gets_chances(shared_home, length, rate, gain, shape):
    noise = np.random.default_rng(length).uniform(0.5, 1, length)
    samples = [noise - 0.75, noise, np.sin(np.arange(1, length + 1)), np.eye(1, length)[0]][shape] * 10**gain
    vector = vector_of(samples, rate, shared_home / "any.wav")
    assert vector is None or (np.isfinite(vector).all() and 0 <= vector[: len(KINDS)].min() <= vector.max() <= 1)
