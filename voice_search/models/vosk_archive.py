"""A Vosk model comes ready to run, as a zip of one folder."""

import zipfile
from pathlib import Path

from voice_search.models.catalogue import Model


def build(model: Model, source: Path, target: Path) -> None:
    with zipfile.ZipFile(source / model.files[-1]) as archive:
        archive.extractall(source)
    (source / model.name).rename(target)
