"""Synthesise the spoken example dialogue: python -m corpus.generators.spoken

The voice is Mei of the MMDAgent project, Nagoya Institute of Technology (CC BY 3.0), through Open JTalk.
"""

import soundfile

from corpus.generators.voices import japanese_voices
from voice_search import paths
from voice_search.speech.recogniser import RATE

TURNS = {"jagged": "ギザギザした強い形", "softer": "もっと柔らかく", "more": "もっと"}

if __name__ == "__main__":
    [voice] = japanese_voices().values()
    (paths.CORPUS / "spoken").mkdir(exist_ok=True)
    for name, text in TURNS.items():
        soundfile.write(paths.CORPUS / "spoken" / f"{name}.flac", voice(text, 1, 0), RATE)
