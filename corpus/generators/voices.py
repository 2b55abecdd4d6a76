"""Synthetic speech, for fitting and for measuring: Open JTalk in Japanese, Piper in English."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soxr

from voice_search.speech.recogniser import RATE

# A voice takes text, a speed factor and a pitch shift in semitones.
Voice = Callable[[str, float, float], np.ndarray]

_PIPER_VOICES = ("en_US/ljspeech/medium", "en_US/john/medium")


def japanese_voices(folder: Path | None = None) -> dict[str, Voice]:
    """The voice that comes with pyopenjtalk, and each `.htsvoice` in the folder."""
    import pyopenjtalk

    files = [*Path(pyopenjtalk.__file__).parent.glob("htsvoice/mei*.htsvoice")]
    files += sorted(folder.glob("*.htsvoice")) if folder else []
    return {file.stem: _open_jtalk(file) for file in files}


def english_voices(language: str = "en") -> dict[str, Voice]:
    """In Japanese they read kana, with a strong accent."""
    return {name.split("/")[1]: _piper(name, language) for name in _PIPER_VOICES}


def unfitted_voice(language: str) -> Voice:
    """The voice for tests and measurements. Nothing is ever fitted on it."""
    if language == "en":
        return _piper("en_GB/cori/high", language)
    return _open_jtalk(Path(__file__).with_name("nitech.htsvoice"))


def with_noise(samples: np.ndarray, noise: np.ndarray, decibels: float) -> np.ndarray:
    """Mix at a signal-to-noise ratio, taking the signal's power from where it is not silent."""
    return (samples + noise * _sounding(samples).std() / noise.std() / 10 ** (decibels / 20)).astype(np.float32)


def with_talk(samples: np.ndarray, talk: np.ndarray, decibels: float) -> np.ndarray:
    """Mix in someone else's talk, this much lower, from start to end."""
    talk = np.resize(talk, len(samples))
    return with_noise(samples, talk, decibels + 20 * np.log10(_sounding(talk).std() / talk.std()))


def _sounding(samples: np.ndarray) -> np.ndarray:
    return samples[np.abs(samples) > 0.01 * np.abs(samples).max()]


def _open_jtalk(file: Path) -> Voice:
    import pyopenjtalk
    from pyopenjtalk.htsengine import HTSEngine

    engine = HTSEngine(bytes(file))

    def speak(text: str, speed: float = 1, pitch: float = 0) -> np.ndarray:
        engine.set_speed(speed)
        engine.add_half_tone(pitch)
        samples = engine.synthesize(pyopenjtalk.extract_fullcontext(text))
        return _scaled(samples, engine.get_sampling_frequency())

    return speak


def _piper(name: str, language: str) -> Voice:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice, SynthesisConfig

    stem = f"en/{name}/{name.replace('/', '-')}.onnx"
    voice = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", file) for file in (stem, f"{stem}.json")))
    if language != "en":
        voice.config.espeak_voice = language

    def speak(text: str, speed: float = 1, pitch: float = 0) -> np.ndarray:
        # Piper has no pitch control: speak slower, then play faster.
        ratio = 2 ** (pitch / 24)
        chunks = voice.synthesize(f"{text}.", SynthesisConfig(length_scale=ratio / speed))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return _scaled(samples, voice.config.sample_rate * ratio)

    return speak


def _scaled(samples: np.ndarray, rate: float) -> np.ndarray:
    resampled = soxr.resample(samples.astype(np.float32), rate, RATE)
    return 0.5 * resampled / np.abs(resampled).max()
