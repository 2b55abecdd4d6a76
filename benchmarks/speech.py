"""How well and how soon speech is understood, with the installed recogniser and no language named.

python -m benchmarks.speech DATA [--stock FOLDER] [--only PART]

DATA holds speech/. FOLDER is Whisper small as faster-whisper loads it; by default it fetches its own.
Only the recordings and sentences that models/fitting/whisper/split.py keeps for reporting are used.
"""

import argparse
import re
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein

from benchmarks import speech_sentences
from benchmarks.virtual_microphone import virtual_microphone
from corpus.generators.voices import unfitted_voice, with_noise, with_talk
from models.fitting.whisper.split import REPORT, half_of, real_recordings
from voice_search import Collection, Session
from voice_search.dialogue.listener import open_listener
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.models.recognisers import LANGUAGES
from voice_search.parsing.meaning import gist_of
from voice_search.parsing.parser import parse
from voice_search.reports.speech import Recording, Trial, run_trials, summarise
from voice_search.speech.recogniser import RATE
from voice_search.speech.recording import read_recording
from voice_search.text import fold

DIALOGUE = [
    "ギザギザした強い形",
    "もっと柔らかく",
    "ふわふわ",
    "もう少し暗く",
    "次",
    "あと暖かく",
    "三番",
    "明るすぎる",
    "戻して",
    "冷たい模様",
]


@cache
def reported(data: Path, language: str) -> list[Recording]:
    names = [folder.name for folder in sorted((data / "speech").glob(f"{language}_*"))]
    return [one for name in names for one in real_recordings(data, name)[REPORT]]


def real(options: argparse.Namespace, _: Path) -> None:
    for language in LANGUAGES:
        trials = _trials(f"{language}, real", reported(options.data, language), options)
        print(f"{language}, real: {sum(one.heard.language == language for one in trials)} heard in that language")


def talked_over(options: argparse.Namespace, folder: Path) -> None:
    """Real impression words, while a synthetic voice 12 dB lower talks from up to a second before to as long after."""
    rng, voice = np.random.default_rng(0), unfitted_voice("ja")
    talk = np.concatenate([np.trim_zeros(voice(text, 1, 3).round(3)) for text in _sentences("ja")[-20:]])
    recordings = []
    for number, one in enumerate(_impressions(options.data)):
        samples = np.pad(read_recording(one.path), rng.integers(RATE // 10, RATE, 2))
        mixed = with_talk(samples, np.roll(talk, rng.integers(len(talk))), 12)
        recordings.append(replace(one, path=_saved(folder / f"{number}.wav", mixed)))
    _trials("ja, talked over", recordings, options)


def synthetic(options: argparse.Namespace, folder: Path) -> None:
    rng = np.random.default_rng(0)
    for language in LANGUAGES:
        voice, recordings = unfitted_voice(language), []
        for number, text in enumerate(_sentences(language)):
            clean = voice(text, 1, 0)
            for kind, samples in (("clean", clean), ("15 dB", with_noise(clean, rng.normal(size=len(clean)), 15))):
                recordings.append(Recording(_saved(folder / f"{number} {kind}.wav", samples), text, kind))
        trials = list(run_trials(recordings, open_listener(options.model)))
        for kind in ("clean", "15 dB"):
            own = [trial for trial in trials if trial.recording.kind == kind]
            wrong = [trial for trial in own if not _is_understood(trial.recording.text, trial.heard.text)]
            print(f"{language}, synthetic, {kind}: {len(own) - len(wrong)} of {len(own)}")
            _print_mistakes(wrong, options)


def things(options: argparse.Namespace, folder: Path) -> None:
    """The character error rate on requests that name anything, without punctuation and in one kana script."""
    voice, texts = unfitted_voice("ja"), [text for text in speech_sentences.things() if half_of(text) == REPORT]
    paths = [_saved(folder / f"{number}.wav", voice(text, 1, 0)) for number, text in enumerate(texts)]
    said = [re.sub(r"\W", "", fold(text)) for text in texts]
    for name in ("ours", "stock"):
        heard = [re.sub(r"\W", "", fold(text)) for text, _ in _timed_apart(name, options, paths)]
        errors, characters = sum(map(Levenshtein.distance, said, heard)), sum(map(len, said))
        print(f"{name}: {errors} errors in {characters} characters, {len(texts)} requests ({errors / characters:.1%})")
        if options.mistakes:
            print(*(f"  {one} → {other}" for one, other in zip(said, heard, strict=True) if one != other), sep="\n")


def noise(options: argparse.Namespace, folder: Path) -> None:
    session = Session(Collection.open(), model=options.model)
    made = [_saved(folder / f"noise {number}.wav", samples) for number, samples in enumerate(_noises())]
    sounds = Collection.open("sounds")
    for label, paths in (
        ("Silence, hum and noise", made),
        ("Built-in sounds", map(sounds.path_of, range(len(sounds)))),
    ):
        actions = [session.hear(path).action for path in paths]
        print(f"{label}: {len(actions) - actions.count('none')} of {len(actions)} taken for a request")


def speed(options: argparse.Namespace, _: Path) -> None:
    """Stock Whisper is told the language, and what it writes goes through the same lexicon as typed text."""
    recordings, seconds = _impressions(options.data)[::3], {}
    for name in ("ours", "stock"):
        texts, seconds[name] = zip(*_timed_apart(name, options, [one.path for one in recordings]), strict=True)
        understood = sum(map(_is_understood, (one.text for one in recordings), texts))
        times = f"median {median(seconds[name]):.3f} s, mean {mean(seconds[name]):.3f} s"
        print(f"{name}: {times}, {understood} of {len(recordings)} understood")
    ratios = [average(seconds["stock"]) / average(seconds["ours"]) for average in (median, mean)]
    print("Times faster: {:.1f} by the median, {:.1f} by the mean".format(*ratios))


def _timed_apart(name: str, options: argparse.Namespace, paths: list[Path]) -> list[tuple[str, float]]:
    """Each in a process of its own, so that neither's threads or settings slow the other."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_timed, name, options, paths).result()


def _timed(name: str, options: argparse.Namespace, paths: list[Path]) -> list[tuple[str, float]]:
    if name == "stock":
        from faster_whisper import WhisperModel

        stock = WhisperModel(options.stock, "cpu", compute_type="int8")
    else:
        session = Session(Collection.open(), model=options.model)
    heard = []
    for path in [paths[0], *paths]:
        start = time.perf_counter()
        if name == "stock":
            text = "".join(part.text for part in stock.transcribe(read_recording(path), language="ja")[0])
        else:
            text = session.hear(path).heard
        heard.append((text, time.perf_counter() - start))
    return heard[1:]


def listen(options: argparse.Namespace, folder: Path) -> None:
    """The end of speech is the moment when the player has drained a recording cut at its last sound."""
    voice = unfitted_voice("ja")
    spoken = [voice(text, 1, 0) for text in DIALOGUE]
    spoken += [read_recording(one.path) for one in _impressions(options.data)[::6]]
    delays = []
    with virtual_microphone() as microphone, microphone.listening(*_model(options)) as listening:
        for samples in spoken:
            microphone.play(_saved(folder / "turn.wav", samples[: np.flatnonzero(np.abs(samples) > 0.01)[-1]]))
            ended = time.perf_counter()
            listening.reply()
            delays.append(listening.replied_at - ended)
        status = Path(f"/proc/{listening.process.pid}/status").read_text()
    megabytes = int(status.split("VmHWM:")[1].split()[0]) / 1000
    print(
        f"listen: median {median(delays):.2f} s, longest {max(delays):.2f} s, of {len(delays)}; peak {megabytes:.0f} MB"
    )


def hour(options: argparse.Namespace, _: Path) -> None:
    """An hour of audio with an utterance every 12 seconds, through the listener as fast as it will go."""
    voice = unfitted_voice("ja")
    spoken = [voice(text, 1, 0) for text in DIALOGUE]
    session, rng = Session(Collection.open(), model=options.model), np.random.default_rng(0)
    listener, heard = session.listener(), 0
    for turn in range(300):
        samples = rng.normal(0, 0.002, 12 * RATE).astype(np.float32)
        samples[: len(spoken[turn % len(spoken)])] += spoken[turn % len(spoken)]
        events = [event for block in samples.reshape(-1, 320) for event in listener.push(block)]
        heard += len([session.say_heard(event.heard) for event in events if event.kind == "heard"])
        if turn % 50 == 49:
            megabytes = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1000
            print(f"After {(turn + 1) // 5} minutes: {heard} utterances, {megabytes:.0f} MB")


def _noises() -> Iterator[np.ndarray]:
    rng, seconds = np.random.default_rng(0), np.arange(4 * RATE) / RATE
    hertz = np.maximum(np.fft.rfftfreq(len(seconds), 1 / RATE), 20)
    yield np.zeros(len(seconds))
    for level in (0.002, 0.05, 0.5):
        for slope in (0, 0.5, 1):
            coloured = np.fft.irfft(np.fft.rfft(rng.normal(size=len(seconds))) / hertz**slope)
            for envelope in (1, seconds % 1 < 0.4):
                yield level * envelope * coloured / np.abs(coloured).max()
        for pitch in (50, 60, 120, 220, 1000):
            yield level * sum(np.sin(2 * np.pi * pitch * harmonic * seconds) / harmonic for harmonic in range(1, 8)) / 2


def _saved(path: Path, samples: np.ndarray) -> Path:
    soundfile.write(path, samples, RATE)
    return path


def _model(options: argparse.Namespace) -> list[str]:
    return ["--model", options.model] if options.model else []


def _sentences(language: str) -> list[str]:
    return [text for text in speech_sentences.wordings(language) if half_of(text) == REPORT]


def _impressions(data: Path) -> list[Recording]:
    return [one for one in reported(data, "ja") if parse(one.text, load_lexicon()).wishes]


def _is_understood(said: str, heard: str) -> bool:
    lexicon = load_lexicon()
    first, second = (gist_of(parse(text, lexicon, is_spoken=True), lexicon) for text in (said, heard))
    return first == second


def _trials(label: str, recordings: list[Recording], options: argparse.Namespace) -> list[Trial]:
    trials = list(run_trials(recordings, open_listener(options.model)))
    for one in summarise(trials):
        print(
            f"{label}, {one.kind}: {one.known} of {one.recordings} known, {one.understood} understood, "
            f"{one.false_terms} false terms, {one.unsure} unsure, {one.silent_mistakes} wrong in silence"
        )
    _print_mistakes((trial for trial in trials if trial.is_mistake), options)
    return trials


def _print_mistakes(trials: Iterable[Trial], options: argparse.Namespace) -> None:
    for trial in trials if options.mistakes else ():
        print(f"  {trial.recording.text} → {trial.heard.text} ({trial.heard.alternative or 'no alternative'})")


def main() -> None:
    parts = {part.__name__: part for part in (real, talked_over, synthetic, things, noise, speed, listen, hour)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--stock", default="small")
    parser.add_argument("--mistakes", action="store_true")
    parser.add_argument("--only", choices=parts, action="append")
    options = parser.parse_args()
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](options, Path(folder))


if __name__ == "__main__":
    main()
