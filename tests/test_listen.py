"""`listen` through a real virtual microphone, with real Whisper on synthetic speech."""

import queue
import shutil

import numpy as np
import pytest
import soundfile

from benchmarks import virtual_microphone
from tests.library_files import index, names_in, square
from tests.support import error_of, eventually, unavailable
from voice_search import index_folder


@pytest.fixture
def microphone():
    if not virtual_microphone.is_available():
        unavailable(f"A virtual microphone needs Linux with {virtual_microphone.PACKAGES}.")
    with virtual_microphone.virtual_microphone() as opened:
        yield opened


def test_a_spoken_dialogue_searches_refines_and_quits(microphone, speech_home, speak):
    with microphone.listening() as listen:
        replies = []
        for text in ("ギザギザした強い形", "もっと柔らかく", "終了"):
            microphone.play(speak(text))
            replies.append(listen.reply())
        assert [reply["action"] for reply in replies] == ["search", "refine", "quit"]
        assert replies[1]["results"][0]["levels"]["soft"] > replies[0]["results"][0]["levels"]["soft"]
        assert listen.process.wait(20) == 0


def test_its_own_playback_is_not_a_query(microphone, speech_home, speak, tmp_path):
    """The only sound in the library says "quit", and the loudspeaker feeds the microphone."""
    library = tmp_path / "library"
    library.mkdir()
    shutil.copyfile(speak("終了"), library / "voice.wav")
    index_folder(library)
    with microphone.listening("--in", str(library)) as listen:
        microphone.play(speak("明るい音"))
        assert listen.reply()["results"][0]["name"] == "voice.wav"
        with pytest.raises(queue.Empty):
            listen.reply(timeout=4)
        microphone.play(speak("終了"))
        assert listen.reply()["action"] == "quit"


def test_it_follows_its_folder(microphone, speech_home, speak, tmp_path):
    index(folder := square(tmp_path / "icons" / "old.png").parent)
    with microphone.listening("--in", str(folder)) as listen:
        (folder / "old.png").rename(folder / "new.png")
        eventually(lambda: names_in(folder) == ["new.png"])
        microphone.play(speak("ギザギザした形"))
        assert [result["name"] for result in listen.reply()["results"]] == ["new.png"]


def test_a_pause_in_a_sentence_does_not_end_it(microphone, speech_home, speak, tmp_path):
    parts = [np.trim_zeros(soundfile.read(speak(text))[0].round(2)) for text in ("ギザギザした", "強い形")]
    soundfile.write(tmp_path / "paused.wav", np.concatenate([parts[0], np.zeros(12_000), parts[1]]), 16_000)
    with microphone.listening() as listen:
        microphone.play(tmp_path / "paused.wav")
        assert [term["term"] for term in listen.reply()["terms"]] == ["ぎざぎざ", "強い"]


def test_a_muted_input_is_named_and_an_unplugged_one_ends_the_run(microphone, speech_home):
    with microphone.listening() as listen:
        assert "Unmute" in listen.message()
        microphone.server.kill()
        assert listen.process.wait(30) == 1
        while "Error" not in (message := listen.message(5)):
            assert message and "Traceback" not in message
        assert "stopped delivering" in message


def test_a_wrong_device_lists_the_choices_before_any_download(microphone, home):
    assert "--device one of" in error_of("listen", "--device", "no such thing", env=microphone.environment)
    assert not (home / "models").exists()


def test_no_microphone_is_one_message(microphone):
    microphone.server.kill()
    microphone.server.wait()
    assert "microphone" in error_of("listen", env=microphone.environment, timeout=60)
