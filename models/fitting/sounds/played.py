"""Instruments, jingles and effects played from General MIDI sound fonts, for kinds that games have few of.

    python -m models.fitting.sounds.played FOLDER

It needs Debian's fluidsynth, fluid-soundfont-gm, fluid-soundfont-gs and timgm6mb-soundfont.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

FONTS = Path("/usr/share/sounds/sf2")
RATE = 22050
SLOT_SECONDS = 4
DRUMS = 9  # the channel

# General MIDI programs, from 0.
INSTRUMENTS = {
    "piano": [0, 1, 2, 3], "organ": [16, 19, 20], "guitar": [24, 25, 26, 27, 29, 30, 32, 105, 106],
    "harp": [46, 107], "strings": [40, 41, 42, 44, 48, 49], "pizzicato": [45], "brass": [56, 57, 58, 60, 61],
    "reed": [64, 65, 66, 68, 70, 71, 21, 22], "flute": [72, 73, 74, 75, 77], "xylophone": [12, 13],
    "music-box": [8, 9, 10], "steel-drum": [114], "synth": [88, 89, 90, 94, 95], "choir": [52, 53],
    "chiptune": [80, 81], "sting": [55],
}  # fmt: skip
# kind: (program, lowest note, highest note)
SINGLE_NOTES = {"bell": (14, 55, 80), "chime": (112, 65, 90), "wood-block": (115, 55, 80), "drum": (116, 45, 65)}
PERCUSSION = {"cymbal": [49, 51, 52, 55, 57], "gong": [52], "whistle": [71, 72], "chime": [81], "clap": [39]}
# kind: (bank, program). Banks above 0 are in the GS font.
EFFECTS = {
    "wave": (0, 122), "bird": (0, 123), "phone": (0, 124), "helicopter": (0, 125), "applause": (0, 126),
    "gunshot": (0, 127), "rain": (1, 122), "dog": (1, 123), "engine": (1, 125), "laugh": (1, 126),
    "machine-gun": (1, 127), "thunder": (2, 122), "gallop": (2, 123), "creak": (2, 124), "skid": (2, 125),
    "scream": (2, 126), "laser": (2, 127), "wind": (3, 122), "door": (3, 124), "punch": (3, 126),
    "explosion": (3, 127), "stream": (4, 122), "heartbeat": (4, 126), "bubble": (5, 122), "chime": (5, 124),
    "siren": (5, 125), "footstep": (5, 126), "train": (6, 125), "aircraft": (7, 125),
}  # fmt: skip
MAJOR, MINOR = [0, 4, 7, 12, 16, 19, 24], [0, 2, 3, 5, 6, 7, 8, 11, 12]

Note = tuple[float, float, int]  # start, seconds, key


@dataclass(frozen=True)
class Piece:
    kinds: str
    program: int
    notes: list[Note]
    bank: int = 0
    channel: int = 0


def phrase(mood: str, chance: np.random.Generator) -> list[Note]:
    """A victory climbs a major chord, a defeat sinks through a minor scale, and the rest wander."""
    tonic, count = int(chance.integers(53, 70)), int(chance.integers(3, 7))
    beat = chance.uniform(0.18, 0.4) if mood == "defeat" else chance.uniform(0.08, 0.22)
    steps = chance.choice(MINOR if mood == "defeat" else MAJOR, count, replace=mood == "jingle")
    steps = {"victory": np.sort(steps), "defeat": np.sort(steps)[::-1] - 5}.get(mood, steps)
    lengths = beat * np.append(chance.choice([1, 1, 2], count - 1), chance.integers(1, 5))
    chord = [0, -5, -12] if chance.random() < 0.5 else [0]
    starts = np.cumsum(lengths) - lengths
    return [(at, 0.9 * s, tonic + step + below) for at, s, step in zip(starts, lengths, steps, strict=True)
            for below in chord]  # fmt: skip


def pieces(has_gs: bool, chance: np.random.Generator) -> Iterator[Piece]:
    for kind, programs in INSTRUMENTS.items():
        for take in range(12):
            program, mood = int(chance.choice(programs)), ("", "jingle", "victory", "defeat")[take % 4]
            if not mood or kind in ("synth", "choir"):
                root = int(chance.integers(48, 76))
                yield Piece(kind, program, [(0, chance.uniform(1, 2.5), root + step) for step in MAJOR[: 1 + take % 3]])
            else:
                named = "fanfare" if (kind, mood) == ("brass", "victory") else mood
                yield Piece(f"{kind}+{named}", program, phrase(mood, chance))
    for _ in range(6):
        yield Piece("brass+fanfare", int(chance.choice([56, 61])), phrase("victory", chance))
        for kind, (program, lowest, highest) in SINGLE_NOTES.items():
            yield Piece(kind, program, [(0, 2, int(chance.integers(lowest, highest)))])
    for program, key, channel in [(0, 38, DRUMS), (0, 40, DRUMS), (47, 45, 0)]:
        roll = [(at, 0.03, key) for at in np.cumsum(chance.uniform(0.035, 0.06, 50))]
        yield Piece("drum-roll", program, roll, channel=channel)
    yield from (Piece(kind, 0, [(0, 2, key)], channel=DRUMS) for kind, keys in PERCUSSION.items() for key in keys)
    for kind, (bank, program) in EFFECTS.items():
        if has_gs or not bank:
            yield from (Piece(kind, program, [(0, 3, key)], bank) for key in (57, 60, 63))


def midi_file(played: list[Piece]) -> bytes:
    """One track of 1,000 ticks a second, with a slot for each piece."""
    events = []
    for slot, piece in enumerate(played):
        start, channel = slot * SLOT_SECONDS, piece.channel
        events.append((start, [0xB0 | channel, 0, piece.bank]))
        events.append((start, [0xC0 | channel, piece.program]))
        for at, seconds, key in piece.notes:
            events += [(start + at, [0x90 | channel, key, 100]), (start + at + seconds, [0x80 | channel, key, 0])]
        events.append((start + SLOT_SECONDS - 0.05, [0xB0 | channel, 120, 0]))  # all sound off
    track, now = bytearray(), 0
    for time, message in sorted((e for e in events if e[0] < len(played) * SLOT_SECONDS), key=lambda e: e[0]):
        wait, now = round(time * 1000) - now, round(time * 1000)
        track += bytes([0x80 | wait >> 7, wait & 0x7F, *message])
    track += b"\0\xff\x2f\0"
    return b"MThd\0\0\0\6\0\0\0\1" + (500).to_bytes(2) + b"MTrk" + len(track).to_bytes(4) + track


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder / "played"
    for seed, fonts in enumerate([["FluidR3_GM", "FluidR3_GS"], ["TimGM6mb"]]):
        played = list(pieces(len(fonts) > 1, np.random.default_rng(seed)))
        with tempfile.TemporaryDirectory() as work:
            Path(work, "in.mid").write_bytes(midi_file(played))
            command = ["fluidsynth", "-niq", "-R0", "-C0", f"-r{RATE}", "-Ofloat", "-F", "out.wav"]
            subprocess.run([*command, *(FONTS / f"{font}.sf2" for font in fonts), "in.mid"], cwd=work, check=True)
            samples = soundfile.read(Path(work, "out.wav"), dtype="float32")[0].mean(axis=1)
        for slot, piece in enumerate(played):
            sound = samples[slot * SLOT_SECONDS * RATE :][: round((SLOT_SECONDS - 0.1) * RATE)]
            (folder / piece.kinds).mkdir(parents=True, exist_ok=True)
            soundfile.write(folder / piece.kinds / f"{seed}-{slot}.wav", 0.9 * sound / np.abs(sound).max(), RATE)


if __name__ == "__main__":
    main()
