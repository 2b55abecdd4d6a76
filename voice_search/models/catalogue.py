"""Which models there are, and which are installed."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from voice_search import paths
from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.models.engines import ENGINES, Engine, Purpose


@dataclass(frozen=True)
class Model:
    """An entry of models/catalogue.yaml, which explains the fields."""

    name: str
    engine: Engine
    languages: tuple[str, ...]
    megabytes: int
    repository: str
    revision: str
    files: tuple[str, ...]
    sha256: str

    @property
    def folder(self) -> Path | None:
        """Where it is installed, if it is."""
        return next((place / self.name for place in model_places() if self.engine.is_in(place / self.name)), None)

    @property
    def download_folder(self) -> Path:
        """It exists while a download is unfinished."""
        return model_places()[0] / f"{self.name}.download"


@cache
def catalogue(purpose: Purpose | None = None) -> tuple[Model, ...]:
    """In order of preference."""
    if purpose:
        return tuple(model for model in catalogue() if model.engine.purpose == purpose)
    return tuple(_model(name, **entry) for name, entry in read_mapping(paths.MODELS / "catalogue.yaml").items())


def model_named(name: str) -> Model:
    models = {model.name: model for model in catalogue()}
    if name not in models:
        raise InputError(f"There is no model named {name}. Choose from {', '.join(models)}.")
    return models[name]


def model_places() -> tuple[Path, Path]:
    return paths.home() / "models", paths.MODELS


def _model(name: str, engine: str, languages: list[str], megabytes: str, files: list[str], **rest: Any) -> Model:
    return Model(name, ENGINES[engine], tuple(languages), int(megabytes), files=tuple(files), **rest)
