"""Seeded inputs for the feature benchmark, each in a usual size and in one ten times as large."""

from itertools import cycle, islice
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw

from benchmarks.large_library import KANA, invented_word, write_library
from corpus.generators.voices import japanese_voices
from voice_search import Collection, index_folder
from voice_search.formats.sheets import write_sheet
from voice_search.lexicon.axes import axes_of
from voice_search.speech.recogniser import RATE

FEELINGS = [
    "明るくて", "柔らかくて", "暖かくて", "軽くて", "穏やかで",
    "複雑で", "静かで", "優しくて", "丸くて", "細かくて",
]  # fmt: skip


class Inputs:
    """All in `folder`. `scale` is 1 or 10; `shrink` divides the counts, for a check that each row works."""

    def __init__(self, folder: Path, scale: int, shrink: int) -> None:
        self.folder, self.scale, self._random = folder, scale, np.random.default_rng(scale)
        self.items, self.files, self.words = (count * scale // shrink for count in (10_000, 100, 20_000))
        self.few = max(1, self.files // 10)
        self.text = "".join(islice(cycle(FEELINGS), 20 * scale)) + "強い形"
        self._made: dict[str, Path] = {}
        folder.mkdir()

    def __getitem__(self, name: str) -> Path:
        """The input that the method `_name` writes, made at its first use."""
        if name not in self._made:
            self._made[name] = getattr(self, f"_{name}")(self.folder / name)
        return self._made[name]

    def _library(self, folder: Path) -> Path:
        return index_folder(write_library(folder, self.items, seed=self.scale), quick=True).folder

    def _gallery(self, folder: Path) -> Path:
        return index_folder(write_library(folder, self.items, "patterns", self.scale), quick=True).folder

    def _few_sounds(self, folder: Path) -> Path:
        return self._sounds(folder, self.few)

    def _few_pictures(self, folder: Path) -> Path:
        return self._pictures(folder, self.few)

    def _sounds(self, folder: Path, count: int = 0) -> Path:
        """One-second 44.1 kHz WAVs of a decaying tone in noise."""
        folder.mkdir()
        times, random = np.arange(44_100) / 44_100, self._random
        for number in range(count or self.files):
            wave = np.sin(times * random.uniform(500, 20_000)) + random.uniform(-1, 1, len(times)) * random.random()
            soundfile.write(folder / f"{number}.wav", 0.4 * wave * np.exp(-times * random.uniform(1, 9)), 44_100)
        return folder

    def _pictures(self, folder: Path, count: int = 0) -> Path:
        """128-pixel PNGs of a coloured polygon."""
        folder.mkdir()
        for number in range(count or self.files):
            icon = Image.new("RGBA", (128, 128))
            corners = self._random.integers(128, size=2 * self._random.integers(4, 12)).tolist()
            ImageDraw.Draw(icon).polygon(corners, tuple(self._random.integers(256, size=3).tolist()))
            icon.save(folder / f"{number}.png")
        return folder

    def _ratings(self, path: Path) -> Path:
        """Twenty raters for each of the pictures."""
        axes = [*axes_of("pictures"), "blobby"]
        rows = [
            [f"{number}.png", f"r{rater}", *self._random.integers(1, 6, len(axes)).tolist()]
            for number in range(self.files)
            for rater in range(20)
        ]
        return _sheet(path, [["file", "rater", *axes], *rows])

    def _answers(self, path: Path) -> Path:
        """Ten queries on the library, with answers drawn at random."""
        names = Collection.open(self["library"]).names
        rows = [[f"{word}強い", *(names[at] for at in self._random.choice(len(names), 2, False))] for word in FEELINGS]
        return _sheet(path, [["query", "primary1", "secondary1"], *rows])

    def _dictionary(self, path: Path) -> Path:
        path.write_text("\n".join(invented_word(KANA, self._random) for _ in range(self.words)), "utf-8")
        return path

    def _queries(self, path: Path) -> Path:
        rows = ([f"{self._random.choice(FEELINGS)}{invented_word(KANA, self._random)}な形"] for _ in range(self.files))
        return _sheet(path, [["query"], *rows])

    def _recording(self, path: Path) -> Path:
        return _speak(path, "".join(FEELINGS[: 2 * self.scale - 2] * 2) + "ギザギザした形")

    def _recordings(self, path: Path) -> Path:
        texts = [f"{word}強い形" for word in FEELINGS[: self.scale]]
        rows = [[_speak(self.folder / f"said-{at}", text).name, text] for at, text in enumerate(texts)]
        return _sheet(path, [["file", "text"], *rows])


def _sheet(path: Path, rows: list[list]) -> Path:
    path.with_suffix(".csv").write_bytes(write_sheet(rows))
    return path.with_suffix(".csv")


def _speak(path: Path, text: str) -> Path:
    [voice] = japanese_voices().values()
    soundfile.write(path.with_suffix(".wav"), voice(text, 1, 0), RATE)
    return path.with_suffix(".wav")
