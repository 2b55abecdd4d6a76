"""Utterances in varied voices, rooms, noise and other talk, for fitting Whisper's adapter."""

import re
from collections.abc import Iterator
from pathlib import Path

import fugashi
import numpy as np
import soxr
from scipy.signal import fftconvolve

from corpus.generators.voices import english_voices, japanese_voices, with_noise, with_talk
from models.fitting.whisper.split import FIT, real_recordings
from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.tokenizer import reading_of
from voice_search.speech.recogniser import RATE
from voice_search.speech.recording import read_recording
from voice_search.text import katakana

_SENTENCES = Path(__file__).parents[1] / "talk_sentences"
_LONGEST_SENTENCE = {"ja": 20, "en": 44}
# The share of short Japanese texts said in a foreign accent, and of all said while someone else talks.
_ACCENTED, _TALKED_OVER = 0.12, 0.35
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


def utterances(
    language: str, data: Path, count: int, rng: np.random.Generator, unsaid: set[str]
) -> Iterator[tuple[str, np.ndarray]]:
    """`count` synthetic ones with any text but the `unsaid`, and in Japanese the real words that may be fitted on."""
    spoken = list(_synthetic(language, data, count, rng, unsaid))
    talk = [samples for _, samples in spoken]
    if language == "ja":
        spoken += [(one.text, read_recording(one.path)) for one in real_recordings(data, "ja_vocabulary")[FIT]]
    for text, samples in spoken:
        others = np.concatenate([_trimmed(talk[at]) for at in rng.integers(len(talk), size=4)])
        yield text, _recorded(samples, others[rng.integers(RATE // 2) :] if rng.random() < _TALKED_OVER else None, rng)


def _synthetic(
    language: str, data: Path, count: int, rng: np.random.Generator, unsaid: set[str]
) -> Iterator[tuple[str, np.ndarray]]:
    piper = list(english_voices(language).values())
    native = japanese_voices(data / "voices") if language == "ja" else {}
    words, spoken_as = _word_lists(language, data, rng)
    groups = read_mapping(Path(__file__).with_name("texts.yaml"))[language]
    shares = np.array([float(group["share"]) for group in groups])
    for group in rng.choice(groups, count, p=shares / shares.sum()):
        parts = re.split("[{}]", rng.choice(group["texts"]))
        parts[1::2] = [words[slot][rng.integers(len(words[slot]))] for slot in parts[1::2]]
        text, spoken = "".join(parts), "".join(spoken_as.get(part, part) for part in parts)
        if text.lower() in unsaid:
            continue
        # Two of the three Japanese voices are one woman's, and the real speaker is a woman too.
        speak = native[rng.choice([*native, "takumi", "takumi"])] if native else rng.choice(piper)
        if native and len(text) <= 6 and rng.random() < _ACCENTED and not re.search(r"\d", text):
            speak, spoken = rng.choice(piper), reading_of(spoken)
        yield text, speak(spoken, rng.uniform(0.8, 1.35), rng.uniform(-6, 4))


def _word_lists(language: str, data: Path, rng: np.random.Generator) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Words for each slot, and the spelling that makes the synthesiser read a word rightly."""
    terms = read_mapping(paths.LEXICON / "terms" / f"{language}.yaml")
    groups = read_mapping(paths.LEXICON / "subjects.yaml")
    words = {"term": list(terms), "number": [str(number) for number in range(1, 13)]}
    for slot, name in (("request", "requests"), ("talk", "talk")):
        lines = (_SENTENCES / f"{language}-{name}.txt").read_text(encoding="utf-8").splitlines()
        words[slot] = [line for line in lines if len(line) <= _LONGEST_SENTENCE[language]]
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


def _trimmed(samples: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(samples) > 0.015)
    return samples[max(0, loud[0] - 800) : loud[-1] + 480]


def _recorded(samples: np.ndarray, talk: np.ndarray | None, rng: np.random.Generator) -> np.ndarray:
    """Another throat, room, microphone and background, and margins as the speech detector leaves them."""
    samples = _trimmed(soxr.resample(samples, RATE * rng.uniform(0.8, 1.14), RATE))
    samples = np.pad(samples, (rng.uniform(0.03, 0.3 if talk is None else 0.6, 2) * RATE).astype(int))
    if talk is not None:
        samples = with_talk(samples, talk, rng.uniform(8, 17))
    if rng.random() < 0.4:
        echo = rng.normal(size=4000) * np.exp(-np.arange(4000) / rng.uniform(200, 1200)) * rng.uniform(0.005, 0.045)
        samples = samples + fftconvolve(samples, echo)[: len(samples)]
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 62.5) / 62.5)
    response = 10 ** (np.interp(octaves, range(8), rng.normal(0, 4, 8)) / 20)
    if rng.random() < 0.1:
        response *= octaves < 6
    samples = np.fft.irfft(np.fft.rfft(samples) * response, len(samples))
    noise = np.fft.rfft(rng.normal(size=len(samples))) * 2 ** (-octaves * rng.choice([0, 0.5, 1]))
    return with_noise(samples, np.fft.irfft(noise, len(samples)), rng.choice([12, 16, 25, 35, 50, 70, 70]))
