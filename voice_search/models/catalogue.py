"""Which recognisers there are, which are installed, and which one to use."""

import importlib.util
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voice_search import paths
from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping


@dataclass(frozen=True)
class Model:
    name: str
    engine: str
    languages: tuple[str, ...]
    megabytes: int
    repository: str
    file: str = ""
    sha256: str = ""

    @property
    def folder(self) -> Path | None:
        """Where it is installed, if it is."""
        return next((place / self.name for place in model_places() if engine_of(place / self.name)), None)

    @property
    def can_run(self) -> bool:
        return self.engine != "vosk" or importlib.util.find_spec("vosk") is not None


@cache
def catalogue() -> tuple[Model, ...]:
    """In order of preference."""
    return tuple(
        Model(name, **entry | {"languages": tuple(entry["languages"]), "megabytes": int(entry["megabytes"])})
        for name, entry in read_mapping(paths.MODELS / "catalogue.yaml").items()
    )


def model_places() -> tuple[Path, Path]:
    return paths.home() / "models", paths.MODELS


def engine_of(folder: Path) -> str | None:
    """Which engine's model the folder holds."""
    if (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file():
        return "vosk"
    return "whisper" if (folder / "model.bin").is_file() or any(folder.glob("??/model.bin")) else None


def other_folders() -> list[Path]:
    """Model folders that the user put in a place of models."""
    listed = {model.name for model in catalogue()}
    folders = [folder for place in model_places() for folder in sorted(place.glob("[!.]*/"))]
    return [folder for folder in folders if folder.name not in listed and engine_of(folder)]


def installed_folder(language: str) -> Path | None:
    """The first installed model for the language: of the catalogue, then of the user's own."""
    folders = [model.folder for model in choices(None, language) if model.folder]
    folders += [
        folder
        for folder in other_folders()
        if engine_of(folder) == "whisper" or language in re.split("[^a-z]", folder.name.lower())
    ]
    return folders[0] if folders else None


def choices(name: str | None, language: str) -> list[Model]:
    """The catalogue's models that a name may mean, in order. An engine's name means any model of it."""
    named = [model for model in catalogue() if name in (None, model.name, model.engine, model.name.rpartition("-")[2])]
    if not named:
        names = [model.name for model in catalogue()] + [folder.name for folder in other_folders()]
        raise InputError(f"There is no model or model folder named {name}. Choose from {', '.join(names)}.")
    fitting = [model for model in named if language in model.languages]
    if not fitting:
        raise InputError(f"{name} hears only {', '.join(named[0].languages)}. Add --language {named[0].languages[0]}.")
    return [model for model in fitting if model.can_run or name]


def usual_language(name: str | None) -> str:
    return next((model.languages[0] for model in catalogue() if model.name == name), "ja")


def named_folder(name: str) -> Path | None:
    """The folder that the user means by a path, or by the name of one in a place of models."""
    given = Path(name).expanduser()
    for folder in (given, *(place / name for place in model_places())):
        # Unpacking a zip often leaves the model one folder down.
        if found := next((inner for inner in (folder, folder / given.name) if engine_of(inner)), None):
            return found.absolute()
    if given.is_dir() and all(name not in (model.name, model.engine) for model in catalogue()):
        raise InputError(f"{name} holds neither a Vosk model (am/final.mdl) nor a CTranslate2 Whisper one (model.bin).")
    return None
