"""Real Whisper on synthetic Japanese, from recordings as people have them."""

from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from corpus.generators.voices import with_noise, with_talk
from tests.support import error_of, json_lines, run, write_m4a
from voice_search import Collection, InputError, Session, explain
from voice_search.dialogue.explanation import explain_recording
from voice_search.dialogue.listener import open_listener
from voice_search.speech.loading import load_recogniser
from voice_search.speech.recording import MAX_RECORDING_SECONDS, read_recording

pytestmark = pytest.mark.usefixtures("speech_home")

RATE = 16_000
# "Something soft and warm", in Piper's voice cori.
ENGLISH = Path(__file__).with_name("fixtures") / "soft-and-warm.flac"
SECONDS = np.arange(3 * RATE) / RATE


def terms(path):
    return [term.term for term in explain_recording(path).terms]


RECORDINGS = {
    "8k.wav": lambda path, x: soundfile.write(path, soxr.resample(x, RATE, 8000), 8000),
    "96k.flac": lambda path, x: soundfile.write(path, soxr.resample(x, RATE, 96_000), 96_000),
    "float.wav": lambda path, x: soundfile.write(path, x * 3, RATE, "FLOAT"),
    "quiet.wav": lambda path, x: soundfile.write(path, x / 300, RATE),
    "clipped.wav": lambda path, x: soundfile.write(path, (x * 4).clip(-1, 1), RATE),
    "offset.wav": lambda path, x: soundfile.write(path, x / 10 + 0.3, RATE),
    "one-sided.wav": lambda path, x: soundfile.write(path, np.stack([x * 0, x], axis=1), RATE),
    "anti-phase.wav": lambda path, x: soundfile.write(path, np.stack([x, -x], axis=1), RATE),
    "late.wav": lambda path, x: soundfile.write(path, np.pad(x, 40 * RATE), RATE),
    "noisy.wav": lambda path, x: soundfile.write(
        path, with_noise(x, np.random.default_rng(0).normal(size=len(x)), 15), RATE
    ),
    "声.mp3": lambda path, x: soundfile.write(path, x, RATE),
    "voice.ogg": lambda path, x: soundfile.write(path, x, RATE),
    "voice.m4a": lambda path, x: write_m4a(path, x, RATE),
}


@pytest.mark.parametrize("name", RECORDINGS)
def test_the_same_words_give_the_same_answer_from_any_recording(name, speak, tmp_path):
    RECORDINGS[name](tmp_path / name, soundfile.read(speak("ふわふわした明るい音"))[0])
    assert terms(tmp_path / name) == ["ふわふわ", "明るい"]


@pytest.mark.parametrize("word", ["ころころ", "ごろごろ", "さらさら", "ざらざら"])
def test_voicing_is_decided_by_the_audio(word, speak):
    assert terms(speak(f"{word}した音")) == [word]


@pytest.mark.parametrize("text", ["終了", "終わり", "リセット"])
def test_a_command_is_heard_however_it_falls_on_the_frames(text, speak):
    listener, samples = open_listener(None), read_recording(speak(text))
    for lead in range(8000, 8512, 96):
        events = listener.push(np.pad(samples, (lead, 2 * RATE)))
        assert [event.text for event in events if event.kind == "heard"] == [text]


def test_the_audio_scores_any_text(speak):
    transcription = load_recogniser(language="ja").begin()
    transcription.feed(read_recording(speak("ごろごろ")))
    said, near, far = transcription.result().score(["ごろごろ", "ころころ", "hello"])
    assert said > near > far


@pytest.mark.parametrize(
    "samples",
    [
        SECONDS * 0,
        SECONDS[:0],
        np.random.default_rng(0).normal(0, 0.1, len(SECONDS)),
        sum(np.sin(2 * np.pi * 50 * harmonic * SECONDS) / (10 * harmonic) for harmonic in range(1, 8)),
        sum(np.sin(2 * np.pi * 120 * harmonic * SECONDS) / (10 * harmonic) for harmonic in range(1, 8)),
        (SECONDS % 0.5 < 0.002) * 0.8,
    ],
    ids=["silence", "empty", "noise", "hum", "buzz", "clicks"],
)
def test_what_is_not_speech_starts_no_search(samples, tmp_path):
    soundfile.write(tmp_path / "query.wav", samples, RATE)
    reply = Session(Collection.open()).hear(tmp_path / "query.wav")
    assert (reply.action, reply.notice, reply.results) == ("none", "no_speech", [])


def test_unrelated_speech_says_what_was_heard(speak):
    reply = Session(Collection.open()).hear(speak("明日の会議は何時からですか"))
    assert (reply.action, reply.results) == ("none", [])
    assert "会議" in reply.heard


def test_each_utterance_is_heard_in_its_own_language(speak):
    session = Session(Collection.open())
    replies = [session.hear(path) for path in (speak("暗い形"), ENGLISH, ENGLISH, speak("もっと明るく"))]
    assert [reply.language for reply in replies] == ["ja", "en", "en", "ja"]
    assert [[term.term for term in reply.terms] for reply in replies[1:]] == [["soft", "warm"]] * 2 + [["明るい"]]
    assert explain_recording(ENGLISH, language="ja").language == "ja"


@pytest.fixture
def talked_over(speak):
    """A request in the middle of someone else's talk, which goes on for seconds and asks for things too."""
    talk = np.trim_zeros(read_recording(speak("もっと明るくて軽い音を探してから終了してください")).round(2))
    return with_talk(np.pad(read_recording(speak("ざらざらした形")), (2 * RATE, 5 * RATE)), talk, 16)


def test_a_recording_is_heard_for_its_nearest_speaker(talked_over, tmp_path):
    soundfile.write(tmp_path / "query.wav", talked_over, RATE)
    assert terms(tmp_path / "query.wav") == ["ざらざら"]


def test_listening_answers_the_nearest_speaker_while_the_other_goes_on(talked_over):
    listener, stream = open_listener(None), np.pad(talked_over, RATE)
    heard = [
        (start / RATE, [term.term for term in explain(event.text).terms])
        for start in range(0, len(stream), 1600)
        for event in listener.push(stream[start : start + 1600])
        if event.kind == "heard"
    ]
    [(seconds, words)] = heard
    assert words == ["ざらざら"]
    assert seconds < len(stream) / RATE - 4


def test_endless_talk_is_dropped_and_listening_goes_on(speak):
    sentence = np.trim_zeros(soundfile.read(speak("今日は会議がありますので、"), dtype="float32")[0].round(2))
    silence = np.zeros(2 * RATE, np.float32)
    stream = np.concatenate([np.tile(sentence, 24), silence, read_recording(speak("ふわふわ")), silence])
    events = [event for event in open_listener(None, "ja").push(stream) if event.kind in ("heard", "too_long")]
    assert [event.kind for event in events] == ["too_long", "heard"]


def test_a_recording_past_the_limit_is_refused(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros((MAX_RECORDING_SECONDS + 1) * 8000), 8000)
    with pytest.raises(InputError, match="longer than"):
        read_recording(tmp_path / "long.flac")


def test_an_unreadable_recording_is_one_message(tmp_path):
    (tmp_path / "notes.wav").write_text("not a sound")
    assert "Cannot decode" in error_of("search", "--audio", tmp_path / "notes.wav")
    assert "no recording" in error_of("search", "--audio", tmp_path / "missing.wav")


def test_evaluate_speech_counts_what_is_understood(speak, tmp_path):
    rows = [("ふわふわ", "ふわふわ", "mimetic"), ("きらきら", "ごつごつ", "mimetic"), ("税金", "税金", "other")]
    lines = ["file\ttext\tkind", *(f"{speak(said)}\t{text}\t{kind}" for said, text, kind in rows)]
    (tmp_path / "index.tsv").write_text("\n".join(lines), encoding="cp932")
    [report] = json_lines("evaluate", "speech", tmp_path)
    counts = [(kind["kind"], kind["known"], kind["understood"], kind["false_terms"]) for kind in report["kinds"]]
    assert counts == [("mimetic", 2, 1, 0), ("other", 0, 0, 0)]
    assert [mistake["text"] for mistake in report["mistakes"]] == ["ごつごつ"]
    assert "1 of 2 (50.0%)" in run("evaluate", "speech", tmp_path).stdout
