"""Small real sounds, pictures and sheets for the library's tests."""

import wave

import numpy as np
from PIL import Image

from voice_search import Collection, index_folder
from voice_search.engine.distributions import mean_of
from voice_search.library.ratings.votes import ratings_of
from voice_search.library.sources import Folder
from voice_search.store import sources
from voice_search.store.ratings import read_judgements


def tone(path, hertz=440, seconds=0.1):
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = 9000 * np.sin(2 * np.pi * hertz * np.arange(int(16000 * seconds)) / 16000)
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(samples.astype("<i2").tobytes())
    return path


def tones(folder, *names):
    """Each name gets a pitch of its own."""
    for number, name in enumerate(names):
        tone(folder / name, 200 + 37 * number)
    return folder


def square(path, grey=200):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.new("L", (32, 32), grey)
    picture.paste(0, (8, 8, 24, 24))
    picture.save(path)
    return path


def sheet(folder, text, encoding="utf-8"):
    path = folder / "ratings.csv"
    path.write_bytes(text.encode(encoding))
    return path


def means(ratings):
    return {
        name: {axis: round(float(mean_of(distribution)), 6) for axis, distribution in axes.items()}
        for name, axes in ratings.items()
    }


def index(folder, ratings=None, **options):
    return index_folder(folder, ratings, quick=True, **options)


def names_in(folder, kind=None):
    return Collection.of([Folder.at(folder)], kind).names


def rate(folder, name, levels):
    Folder.at(folder).rate(name, levels)


def revision(folder):
    return sources.revision(str(folder))


def stored(source):
    """The distributions that the store holds for a folder or a built-in collection, by name."""
    return ratings_of(read_judgements(str(source)).items())


def brightness(source):
    """The stored ratings of `bright`, by name."""
    return {name: axes["bright"] for name, axes in means(stored(source)).items()}
