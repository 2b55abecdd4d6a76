"""Synthetic utterances in varied voices, rooms and noise, for fitting Whisper's adapter."""

import re
from collections.abc import Iterator
from pathlib import Path

import fugashi
import numpy as np
import soxr
from scipy.signal import fftconvolve

from corpus.generators.voices import english_voices, japanese_voices, with_noise
from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.speech.recogniser import RATE
from voice_search.text import katakana

_ENDINGS = {  # for an adjective in い, and for one in な
    "noun_form": ("い", "な"),
    "adverb_form": ("く", "に"),
    "negative_form": ("くない", "じゃない"),
    "te_form": ("くて", "で"),
    "stem": ("", ""),
}
_MORAE = re.findall(
    ".[ゃゅょ]?",
    "かきくけこがぎぐげごさしすそざじずぞたちつてとだでどにぬねのはひふへほばびぶべぼぱぴぷぺぽ"
    "まみむめもやゆよらりるろわしゃしゅしょじゃじゅちゃちゅちょにゃにゅにょぎゅきゅぴゅ",
)


def utterances(language: str, data: Path, count: int, rng: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    voices = list((japanese_voices(data / "voices") if language == "ja" else english_voices()).values())
    if language == "en":
        del voices[-1]  # kept for measuring
    words, spoken_as = _word_lists(language, data, rng)
    groups = read_mapping(Path(__file__).with_name("texts.yaml"))[language]
    shares = np.array([float(group["share"]) for group in groups])
    for group in rng.choice(groups, count, p=shares / shares.sum()):
        parts = re.split("[{}]", rng.choice(group["texts"]))
        parts[1::2] = [words[slot][rng.integers(len(words[slot]))] for slot in parts[1::2]]
        speak = voices[rng.integers(len(voices))]
        spoken = "".join(spoken_as.get(part, part) for part in parts)
        yield "".join(parts), _recorded(speak(spoken, rng.uniform(0.7, 1.3), rng.uniform(-5, 4)), rng)


def _word_lists(language: str, data: Path, rng: np.random.Generator) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Words for each slot, and the spelling that makes the synthesiser read a word rightly."""
    terms = read_mapping(paths.LEXICON / "terms" / f"{language}.yaml")
    groups = read_mapping(paths.LEXICON / "subjects.yaml")
    words = {"term": list(terms), "number": [str(number) for number in range(1, 13)]}
    if language == "en":
        return words | {"subject": list(groups)}, {}
    tagger = fugashi.Tagger()
    adjectives = [term for term in terms if tagger(term)[-1].feature.pos1 in ("形容詞", "形状詞")]
    for slot, (after_i, after_na) in _ENDINGS.items():
        words[slot] = [
            word[:-1] + after_i if tagger(word)[-1].feature.pos1 == "形容詞" else word + after_na for word in adjectives
        ]
    entries = (data / "dictionaries" / "bccwj.60k.htkdic").read_text(encoding="utf-8")
    everyday = re.findall(r"^([ぁ-ん一-龠]{2,4})\+(?:名詞|動詞)", entries, re.MULTILINE)
    words["word"] = [word for word in sorted(set(everyday)) if _is_plain(word, tagger)]
    words["subject"] = [group[0] for group in groups.values() if isinstance(group, list) and not group[0].isascii()]
    words["mimetic"] = list(read_mapping(paths.LEXICON / "terms" / "ja-mimetic.yaml"))
    words["invented"] = ["".join(rng.choice(_MORAE, 2)) * 2 for _ in range(2000)]
    spoken_as = {word: katakana(word) for word in words["mimetic"] + words["invented"]}
    return words, spoken_as | {term: entry["reading"] for term, entry in terms.items() if "reading" in entry}


def _is_plain(word: str, tagger: fugashi.Tagger) -> bool:
    """A common noun or a verb in its dictionary form and usual spelling, without the rarer kanji."""
    (first, *rest), is_common_kanji = (
        tagger(word),
        all(char.encode("cp932", "replace") < b"\x98\x73" for char in word),
    )
    return not rest and is_common_kanji and first.feature.lemma == word and first.feature.pos2 != "固有名詞"


def _recorded(samples: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Another throat, room, microphone and background, and margins as the speech detector leaves them."""
    samples = soxr.resample(samples, RATE * rng.uniform(0.88, 1.12), RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.015)
    before, after = (rng.uniform(0.05, 0.35, 2) * RATE).astype(int)
    samples = np.pad(samples[max(0, loud[0] - 480) : loud[-1] + 480], (before, after))
    if rng.random() < 0.4:
        echo = rng.normal(size=4000) * np.exp(-np.arange(4000) / rng.uniform(200, 1000)) * rng.uniform(0.005, 0.04)
        samples = samples + fftconvolve(samples, echo)[: len(samples)]
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 62.5) / 62.5)
    response = 10 ** (np.interp(octaves, range(8), rng.normal(0, 4, 8)) / 20)
    if rng.random() < 0.1:
        response *= octaves < 6
    samples = np.fft.irfft(np.fft.rfft(samples) * response, len(samples))
    noise = np.fft.rfft(rng.normal(size=len(samples))) * 2 ** (-octaves * rng.choice([0, 0.5, 1]))
    return with_noise(samples, np.fft.irfft(noise, len(samples)), rng.choice([12, 16, 25, 35, 50, 70, 70]))
