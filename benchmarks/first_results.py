"""How often the first result fits the whole request, in first turns and in follow-ups.

    python -m benchmarks.first_results DATA [--sheets FOLDER]

The dialogues and their verdicts, in benchmarks/requests, are model-written and model-labelled. A verdict is on one
result for one history, so after a change to the ranking some turns have none. `--sheets` draws those for a judge, who
adds rows to verdicts.csv. DATA/libraries must have been indexed.
"""

import argparse
import csv
import hashlib
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from voice_search import Collection, Result, Session
from voice_search.formats.audio import read_blocks
from voice_search.formats.pictures import load_picture
from voice_search.library.files.previews import ground_for

REQUESTS = Path(__file__).parent / "requests"
CELL, CAPTION, ROWS = 200, 30, 6


class Turn(NamedTuple):
    """`start` is the result that the turn set out from: the first one before it, or the one that it named."""

    collection: str
    dialogue: int
    said: tuple[str, ...]
    start: Result | None
    first: Result | None

    @property
    def key(self) -> str:
        names = [result.name if result else "" for result in (self.start, self.first)]
        return hashlib.blake2s(repr((self.collection, self.said, names)).encode(), digest_size=4).hexdigest()


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def turns_of(dialogues: Path, data: Path) -> Iterator[Turn]:
    for name, rows in groupby(enumerate(rows_of(dialogues), 1), lambda pair: pair[1]["collection"]):
        collection = Collection.open(data / "libraries" / name if name.startswith("game_") else name)
        for number, row in rows:
            session, texts = Session(collection), (row["first"], row["second"], row["third"])
            for at, text in enumerate(texts):
                before = session.results
                reply = session.say(text)
                start = next((each for each in before if each.identity == reply.anchor), next(iter(before), None))
                # A picked item leads its own results, so what counts is the first of those like it.
                shown = [each for each in session.results if reply.action != "pick" or each.identity != reply.anchor]
                yield Turn(name, number, texts[: at + 1], start, next(iter(shown), None))


def likeness(result: Result) -> Image.Image:
    """The picture on a ground that shows it, or the sound's spectrogram from 40 Hz to 16 kHz."""
    assert result.path
    if result.kind == "pictures":
        picture = load_picture(result.path, CELL - 8)
        cell = Image.new("RGBA", (CELL - 4, CELL - 4), ground_for(picture))
        cell.alpha_composite(picture, ((cell.width - picture.width) // 2, (cell.height - picture.height) // 2))
        return cell
    blocks = list(read_blocks(result.path))
    samples, rate = np.pad(np.concatenate([block.mean(axis=1) for block, _ in blocks]), 512), blocks[0][1]
    starts = np.linspace(0, len(samples) - 1024, CELL - 4).astype(int)
    spectra = np.abs(np.fft.rfft(samples[starts[:, None] + np.arange(1024)] * np.hanning(1024)))
    bins = (np.geomspace(16_000, 40, CELL - 4) / rate * 1024).round().astype(int).clip(max=512)
    return Image.fromarray((4 * (20 * np.log10(spectra[:, bins].T / 256 + 1e-9) + 70)).clip(0, 255).astype(np.uint8))


def caption(result: Result | None) -> str:
    length = f" ({result.seconds:.2f} s)" if result and result.seconds else ""
    return f"{result.titles.get('en') or result.name}{length}" if result else "nothing"


def write_sheets(turns: list[Turn], folder: Path) -> None:
    """Numbered pages with a row for each dialogue, and a list of the turns on each."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, its_turns in groupby(turns, lambda turn: turn.collection):
        dialogues, lines = [list(each) for _, each in groupby(its_turns, lambda turn: turn.dialogue)], []
        for page, first in enumerate(range(0, len(dialogues), ROWS), 1):
            sheet = Image.new("RGB", (5 * CELL + 80, ROWS * (CELL + CAPTION)), "white")
            lines.append(f"\n## {name}-{page}.png")
            for row, turn in ((row, turn) for row, each in enumerate(dialogues[first : first + ROWS]) for turn in each):
                at, top = len(turn.said) - 1, row * (CELL + CAPTION)
                for place, result, label in ((2 * at - 1, turn.start, "before"), (2 * at, turn.first, turn.key)):
                    if result and place >= 0:
                        sheet.paste(likeness(result), (place * CELL + 40 * at, top + CAPTION))
                        ImageDraw.Draw(sheet).text((place * CELL + 40 * at, top + 8), label, "black", font_size=18)
                before = f" | before: {caption(turn.start)}" * bool(at)
                lines.append(f"{turn.key} | {' → '.join(turn.said)}{before} | result: {caption(turn.first)}")
            sheet.save(folder / f"{name}-{page}.png")
        (folder / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--dialogues", type=Path, default=REQUESTS / "dialogues.csv")
    parser.add_argument("--sheets", type=Path)
    options = parser.parse_args()
    verdicts = {row["turn"]: row["fits"] == "yes" for row in rows_of(REQUESTS / "verdicts.csv")}
    turns = list(turns_of(options.dialogues, options.data))
    print("| Collection | First turns | Follow-ups | Not judged |\n| --- | --- | --- | --- |")
    for name in (*dict.fromkeys(turn.collection for turn in turns), "all"):
        counts = Counter(
            (len(turn.said) > 1, verdicts.get(turn.key)) for turn in turns if name in (turn.collection, "all")
        )
        shares = [f"{counts[later, True]} of {counts[later, True] + counts[later, False]}" for later in (False, True)]
        print(f"| {name} | {' | '.join(shares)} | {counts[False, None] + counts[True, None]} |")
    if options.sheets:
        write_sheets([turn for turn in turns if turn.key not in verdicts], options.sheets)


if __name__ == "__main__":
    main()
