"""A large indexed folder, written straight into the store: links to the built-in items, four takes a name."""

import shutil
from functools import cache
from pathlib import Path

import numpy as np

from voice_search import Collection, paths
from voice_search.analysis.analysers import CONTENT, QUICK
from voice_search.analysis.result import Analysis
from voice_search.formats.pictures import load_picture
from voice_search.store import following, items, sources

SOURCES = [
    "door", "Metal", "glass", "rain", "footstep", "UI", "sword", "wind", "ドア", "足音", "爆発", "雨", "鈴", "拍手",
]  # fmt: skip
EVENTS = ["hit", "Open", "close", "loop", "Impact", "scrape", "whoosh", "開く", "落下", "連打", "決定", "遠く"]
KANA = list("あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもらりるれろ")
LETTERS = list("abcdefghijklmnopqrstuvwxyz")

# Drawing every pattern at a large size would take a minute.
_PATTERNS_A_PNG = 6


def invented_word(letters: list[str], random: np.random.Generator) -> str:
    return "".join(letters[at] for at in random.integers(len(letters), size=random.integers(3, 7)))


def write_library(folder: Path, count: int, built_in: str = "sounds", seed: int = 0, png_side: int = 0) -> Path:
    """Levels, attributes and content vectors are those of the built-in items, scattered.

    With a `png_side`, the patterns are PNG files of that many pixels a side.
    """
    shipped, random = Collection.open(built_in), np.random.default_rng(seed)
    originals = shutil.copytree(paths.CORPUS / built_in, folder.with_name(f"{built_in} originals"), dirs_exist_ok=True)
    files, findings = [], []
    for number in range(count):
        if number % 200 == 0:
            pack = f"{invented_word(LETTERS, random).title()} 効果音 vol.{number // 200}"
            (folder / pack).mkdir(parents=True)
        if number % 4 == 0:
            row = number // 4 % len(shipped)
            drawn = row - row % _PATTERNS_A_PNG if png_side else row
            own = invented_word(KANA if random.random() < 0.3 else LETTERS, random)
            stem = f"{random.choice(SOURCES)}_{random.choice(EVENTS)} {own} {number // 4 % 50}"
            centre = shipped.vectors.means[:, row] + random.normal(0, 0.4, len(shipped.axes))
            original = originals / shipped.file_of(drawn).name
            original = _as_png(original, png_side) if png_side else original
            status = original.stat()
        name, fingerprint = f"{pack}/{stem}_{number % 4 + 1:02}{original.suffix}", random.bytes(16)
        (folder / name).hardlink_to(original)
        files.append(items.Item(name, shipped.kind, name, status.st_size, str(status.st_mtime_ns), fingerprint))
        means = (centre + random.normal(0, 0.1, len(centre))).clip(1, 5).tolist()
        levels = {axis: (mean, 0.5) for axis, mean in zip(shipped.axes, means, strict=True)}
        signal, tags = QUICK[shipped.kind]
        analyses = {signal: Analysis(levels, _features(shipped.kind, original)), tags: Analysis()}
        if shipped.content is not None:
            vector = shipped.content[row]
            analyses[CONTENT[shipped.kind]] = Analysis(vector=vector * random.normal(1, 0.3, len(vector)))
        findings += [items.Finding(fingerprint, each.name, each.version, found) for each, found in analyses.items()]
    key = sources.folder_key(folder)
    items.save(key, files, findings)
    following.settle(key, [], [])
    return folder


def _as_png(svg: Path, side: int) -> Path:
    if not (png := svg.with_suffix(".png")).exists():
        load_picture(svg, side).save(png)
    return png


@cache
def _features(kind: str, file: Path) -> dict[str, float]:
    return QUICK[kind][0].module.analyse(file).features
