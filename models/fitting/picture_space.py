"""Finds the dimensions of the picture model's vectors that are worth keeping.

    python -m models.fitting.picture_space FOLDER...

They are the main components of the lexicon's words and of the built-in patterns and the pictures in the folders.
A new space outdates every stored vector: raise VERSION in content.py, and run the other picture scripts again.
"""

import argparse
from pathlib import Path

import numpy as np

from models.fitting.picture_vectors import picture_vectors, text_vectors
from models.fitting.picture_words import recipes
from voice_search import paths
from voice_search.analysis.picture.space import SPACE
from voice_search.formats.pictures import SUFFIXES
from voice_search.lexicon.lexicon import build_lexicon

DIMENSIONS = 320


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", type=Path, nargs="+")
    folders = [paths.CORPUS / "patterns", *parser.parse_args().folders]
    pictures = picture_vectors(
        path for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES
    )
    texts = text_vectors(sorted({text for texts in recipes(build_lexicon("")).values() for text in texts}))
    spread = sum(np.cov(vectors.T) / vectors.var(axis=0).sum() for vectors in (pictures, texts))
    axes = np.linalg.eigh(spread).eigenvectors[:, ::-1][:, :DIMENSIONS]
    np.savez(SPACE, axes=axes.astype(np.float16), usual_picture=pictures.mean(axis=0), usual_text=texts.mean(axis=0))


if __name__ == "__main__":
    main()
