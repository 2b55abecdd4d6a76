"""How well and how soon speech is understood, with the installed recogniser.

python -m benchmarks.speech DATA [--stock FOLDER] [--only PART]

DATA holds speech/ and voices/. FOLDER is Whisper small as faster-whisper loads it; by default it fetches its own.
"""

import argparse
import tempfile
import time
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median

import numpy as np
import soundfile

from benchmarks.lexicon import held_back
from benchmarks.virtual_microphone import virtual_microphone
from corpus.generators.voices import english_voices, japanese_voices, with_noise
from voice_search import Collection, Session
from voice_search.dialogue.listener import open_listener
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.parsing.parser import parse
from voice_search.reports.speech import Recording, Trial, means_the_same, read_recordings, run_trials, summarise
from voice_search.speech.recogniser import LANGUAGES, RATE
from voice_search.speech.recording import read_recording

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


def real_recordings(data: Path, language: str) -> list[Recording]:
    return [one for index in sorted((data / "speech").glob(f"{language}_*")) for one in read_recordings(index)]


def is_held_back(text: str) -> bool:
    """The half of the real recordings that the weights of hearing were not searched on."""
    return zlib.crc32(text.encode()) % 2 == 1


def real(options: argparse.Namespace, _: Path) -> None:
    for language in LANGUAGES:
        trials = list(run_trials(real_recordings(options.data, language), open_listener(options.model, language)))
        _print(f"{language}, real", trials)
        _print(f"{language}, real, second half", [trial for trial in trials if is_held_back(trial.recording.text)])


def synthetic(options: argparse.Namespace, folder: Path) -> None:
    rng = np.random.default_rng(0)
    for language in LANGUAGES:
        voices = list((japanese_voices(options.data / "voices") if language == "ja" else english_voices()).values())
        texts = [row["text"] for row in held_back("wordings") if row["language"] == language]
        recordings = []
        for number, text in enumerate(texts[: options.sentences]):
            clean = voices[number % len(voices)](text, 1, 0)
            for kind, samples in (("clean", clean), ("15 dB", with_noise(clean, rng.normal(size=len(clean)), 15))):
                recordings.append(Recording(_saved(folder / f"{number} {kind}.wav", samples), text, kind))
        trials = list(run_trials(recordings, open_listener(options.model, language)))
        for kind in ("clean", "15 dB"):
            understood = [trial.is_understood for trial in trials if trial.recording.kind == kind]
            print(f"{language}, synthetic, {kind}: {sum(understood)} of {len(understood)} ({mean(understood):.1%})")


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
    lexicon, seconds = load_lexicon(), {}
    recordings = [one for one in real_recordings(options.data, "ja") if parse(one.text, lexicon).wishes][::3]
    for name in ("ours", "stock"):
        # Each in a process of its own, so that neither's threads or settings slow the other.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            texts, seconds[name] = zip(*process.submit(_timed, name, options, recordings).result(), strict=True)
        pairs = zip(recordings, texts, strict=True)
        understood = sum(
            means_the_same(parse(one.text, lexicon), parse(text, lexicon, is_spoken=True), lexicon)
            for one, text in pairs
        )
        times = f"median {median(seconds[name]):.3f} s, mean {mean(seconds[name]):.3f} s"
        print(f"{name}: {times}, {understood} of {len(recordings)} understood")
    ratios = [average(seconds["stock"]) / average(seconds["ours"]) for average in (median, mean)]
    print("Times faster: {:.1f} by the median, {:.1f} by the mean".format(*ratios))


def _timed(name: str, options: argparse.Namespace, recordings: list[Recording]) -> list[tuple[str, float]]:
    if name == "stock":
        from faster_whisper import WhisperModel

        stock = WhisperModel(options.stock, "cpu", compute_type="int8")
    else:
        session = Session(Collection.open(), model=options.model)
    heard = []
    for recording in [recordings[0], *recordings]:
        start = time.perf_counter()
        if name == "stock":
            text = "".join(part.text for part in stock.transcribe(str(recording.path), language="ja")[0])
        else:
            text = session.hear(recording.path).heard
        heard.append((text, time.perf_counter() - start))
    return heard[1:]


def listen(options: argparse.Namespace, folder: Path) -> None:
    """The end of speech is the moment when the player has drained a recording cut at its last sound."""
    [voice] = japanese_voices().values()
    spoken = [voice(text, 1, 0) for text in DIALOGUE]
    spoken += [read_recording(one.path) for one in real_recordings(options.data, "ja")[::15]]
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
    [voice] = japanese_voices().values()
    spoken = [voice(text, 1, 0) for text in DIALOGUE]
    session, rng = Session(Collection.open(), model=options.model), np.random.default_rng(0)
    listener, heard = session.listener(), 0
    for turn in range(300):
        samples = rng.normal(0, 0.002, 12 * RATE).astype(np.float32)
        samples[: len(spoken[turn % len(spoken)])] += spoken[turn % len(spoken)]
        events = [event for block in samples.reshape(-1, 320) for event in listener.push(block)]
        heard += len([session.say_heard(event.text) for event in events if event.kind == "heard"])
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


def _print(label: str, trials: list[Trial]) -> None:
    for one in summarise(trials):
        print(
            f"{label}, {one.kind}: {one.known} of {one.recordings} known, {one.understood} understood, "
            f"{one.false_terms} false terms"
        )


def main() -> None:
    parts = {part.__name__: part for part in (real, synthetic, noise, speed, listen, hour)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--stock", default="small")
    parser.add_argument("--sentences", type=int, help="how many synthetic sentences a language; by default all")
    parser.add_argument("--only", choices=parts, action="append")
    options = parser.parse_args()
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](options, Path(folder))


if __name__ == "__main__":
    main()
