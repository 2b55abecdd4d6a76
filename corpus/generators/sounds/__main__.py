"""Write the sounds named on the command line, or all of them, and names.csv into corpus/sounds."""

import csv
import sys
from pathlib import Path

import soundfile

from . import bells, creatures, game, horror, impacts, interface, jingles, machines, moods, nature  # noqa: F401
from .catalogue import SOUNDS
from .mastering import master
from .signals import RATE, reseed

FOLDER = Path(__file__).parents[2] / "sounds"


def main(names: list[str]) -> None:
    for name in names or SOUNDS:
        reseed(name)
        soundfile.write(FOLDER / f"{name}.ogg", master(SOUNDS[name].recipe()), RATE, compression_level=0.75)
    with (FOLDER / "names.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file, lineterminator="\n")
        sheet.writerow(["name", "ja", "en", "seconds"])
        for name, sound in sorted(SOUNDS.items()):
            sheet.writerow([name, sound.ja, sound.en, f"{soundfile.info(FOLDER / f'{name}.ogg').duration:.2f}"])


if __name__ == "__main__":
    main(sys.argv[1:])
