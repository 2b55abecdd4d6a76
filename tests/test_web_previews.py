"""Previews, folded takes, and the numbers that a folded dialogue answers to."""

import io

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.library_files import index, tone, tones
from voice_search import Collection, Session
from voice_search.library.files import previews
from voice_search.library.takes import family_of


def sine(path, level, hertz=1000, seconds=1.0, rate=44_100, channels=1):
    samples = level * np.sin(2 * np.pi * hertz * np.arange(round(rate * seconds)) / rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate, "FLOAT")
    return path


@pytest.mark.parametrize(("level", "channels"), [(0.01, 1), (0.9, 1), (0.3, 2), (2.0, 6)])
def test_loud_and_quiet_sounds_play_equally_loud(tmp_path, level, channels):
    gain = previews.matching_gain(sine(tmp_path / "a.wav", level, channels=channels))
    mixed = level * (2 if channels > 2 else 1)
    assert 20 * np.log10(mixed * gain / 2**0.5) == pytest.approx(previews.LOUDNESS, abs=1)


def test_a_rumble_is_raised_more_than_a_whistle_and_a_click_never_clips(tmp_path):
    rumble, whistle = (previews.matching_gain(sine(tmp_path / "a.wav", 0.1, hertz)) for hertz in (40, 4000))
    assert rumble > 2 * whistle
    assert previews.matching_gain(sine(tmp_path / "a.wav", 0.5, seconds=0.002)) * 0.5 <= 1


@settings(max_examples=25)
@given(st.integers(1, 30_000), st.sampled_from([8000, 44_100, 48_000, 192_000]), st.sampled_from([0, 0.5]))
def test_any_length_and_rate_has_a_whole_waveform(tmp_path, frames, rate, level):
    shape = previews.waveform(path := sine(tmp_path / "a.wav", level, seconds=frames / rate, rate=rate))
    assert len(shape.peaks) == previews.BARS
    assert 0 <= min(shape.peaks) <= max(shape.peaks) <= 1
    assert 0 < previews.matching_gain(path) <= previews.MOST_GAIN
    assert shape.seconds == pytest.approx(frames / rate, abs=1e-3)


def test_only_the_start_of_a_long_sound_is_decoded(tmp_path, monkeypatch):
    monkeypatch.setattr(previews, "PREVIEW_SECONDS", 2)
    path = sine(tmp_path / "long.aiff", 0.5, seconds=20)
    samples, rate = soundfile.read(io.BytesIO(previews.as_wav(path)))
    assert [len(samples) / rate, previews.waveform(path).seconds] == pytest.approx([2, 2], abs=0.01)
    assert np.abs(samples).max() == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize("greys", [(0,), (255,), (128,), (0, 255)])
def test_an_icon_stands_on_a_ground_that_shows_it(tmp_path, greys):
    icon = Image.new("RGBA", (16, 16))
    for at, grey in enumerate(greys):
        icon.paste((grey, grey, grey, 255), (8 * at, 4, 8 * at + 8, 12))
    icon.save(tmp_path / "icon.png")
    drawn = Image.open(io.BytesIO(previews.thumbnail(tmp_path / "icon.png", 100))).convert("L")
    for at in range(len(greys)):
        assert abs(drawn.getpixel((30 + 50 * at, 57)) - drawn.getpixel((2, 2))) > 80


@pytest.mark.parametrize(("grey", "is_on_dark"), [(120, True), (255, True), (0, False), (60, False)])
def test_smoke_stands_on_the_dark_ground_unless_it_is_dark(grey, is_on_dark):
    assert (previews.ground_for(Image.new("RGBA", (9, 9), (grey, grey, grey, 150)))[0] < 60) == is_on_dark


@settings(max_examples=15)
@given(st.integers(260, 1500), st.integers(1, 1500), st.sampled_from(["png", "jpg"]))
def test_a_thumbnail_keeps_its_shape_at_about_the_size_asked_for(tmp_path, width, height, suffix):
    Image.radial_gradient("L").resize((width, height)).save(path := tmp_path / f"a.{suffix}")
    drawn = Image.open(io.BytesIO(previews.thumbnail(path, 384)))
    assert 240 <= max(drawn.size) <= 500
    assert min(drawn.size) == pytest.approx(min(width, height) * max(drawn.size) / max(width, height), abs=1.5)


@pytest.mark.parametrize(
    ("names", "families"),
    [
        (["hit_01.wav", "hit_02.wav", "hit.wav", "hit (2).wav", "hit3.ogg"], 1),
        (["足音１.wav", "足音２.wav"], 1),
        (["a/hit_01.wav", "b/hit_02.wav", "a/hit_big_01.wav"], 3),
        (["SE_0001.wav", "SE_0002.wav", "se01.wav", "se02.wav", "効果音1.wav", "効果音2.wav"], 6),
        (["IMG_1234.jpg", "IMG_1235.jpg", "01.wav", "02.wav", "x/1-1.wav", "x/1-2.wav"], 6),
        ([f"pack_{number:03}.png" for number in range(40)] + [f"{number}.png" for number in range(60)], 100),
        ([f"studio_{number:02}.wav" for number in range(12)], 12),
        ([f"step_{number:02}.wav" for number in range(12)] + [f"{number}.wav" for number in range(20)], 21),
    ],
)
def test_takes_fold_and_catalogues_do_not(names, families):
    assert len({family_of(name, sorted(names)) or name for name in names}) == families


def test_built_in_items_never_fold():
    session = Session(Collection.open("patterns"), 24, folds=True)
    session.say("キラキラ")
    assert [len(card.results) for card in session.cards] == [1] * 24


def test_said_numbers_count_cards_and_pages_are_full(tmp_path):
    words = ("hit", "door", "step", "coin", "jump", "bell", "wind")
    folder = tones(tmp_path / "library", *(f"{word}_{take}.wav" for word in words for take in (1, 2, 3)))
    tone(folder / "alone.wav", 3000)
    index(folder)
    session = Session(Collection.open(folder), 4, folds=True)
    session.say("bright")
    cards = session.cards
    assert len(cards) == 4 < len(session.results)
    assert session.say("5番").notice == "no_such_result"
    assert session.say("play number 4").playing == cards[3].results[0]
    assert session.say("the last one").results[0].name == cards[3].results[0].name
    session.say("undo")
    number, card = next((number, card) for number, card in enumerate(cards, 1) if len(card.results) > 1)
    session.bring_forward(card.results[1].identity)
    assert session.say(f"{number}番").results[0].name == card.results[1].name
    assert len(session.cards) == 4
    first_page = {result.name for result in session.results}
    assert not first_page & {result.name for result in session.say("next").results}


@pytest.mark.parametrize("way", ["more", "less"])
def test_a_step_along_an_axis_is_its_word_said(way):
    said, stepped = (Session(Collection.open("sounds")) for _ in range(2))
    said.say("calm"), stepped.say("calm")
    assert said.say(f"{way} eerie").results == stepped.step("eerie", is_less=way == "less").results
    assert said.say(way).results == stepped.say(way).results
