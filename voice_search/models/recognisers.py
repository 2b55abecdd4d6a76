"""Which speech model a name means, and which one to use when none is named."""

import re
from pathlib import Path

from voice_search.errors import InputError
from voice_search.models.catalogue import Model, catalogue, model_places
from voice_search.models.engines import WHISPER, engine_of


def other_folders() -> list[Path]:
    """Recognisers that the user put in a place of models."""
    listed = {model.name for model in catalogue()}
    folders = [folder for place in model_places() for folder in sorted(place.glob("[!.]*/"))]
    return [folder for folder in folders if folder.name not in listed and _holds_recogniser(folder)]


def installed_folder(language: str) -> Path | None:
    """The first installed model for the language: of the catalogue, then of the user's own."""
    folders = [model.folder for model in choices(None, language) if model.folder]
    folders += [
        folder
        for folder in other_folders()
        if engine_of(folder) is WHISPER or language in re.split("[^a-z]", folder.name.lower())
    ]
    return folders[0] if folders else None


def choices(name: str | None, language: str) -> list[Model]:
    """The catalogue's models that a name may mean, in order. An engine's name means any model of it."""
    models = catalogue("speech")
    named = [model for model in models if name in (None, model.name, model.engine.name, model.name.rpartition("-")[2])]
    if not named:
        names = [model.name for model in models] + [folder.name for folder in other_folders()]
        raise InputError(f"There is no speech model or model folder named {name}. Choose from {', '.join(names)}.")
    fitting = [model for model in named if language in model.languages]
    if not fitting:
        raise InputError(f"{name} hears only {', '.join(named[0].languages)}. Add --language {named[0].languages[0]}.")
    return [model for model in fitting if model.engine.can_run or name]


def usual_language(name: str | None) -> str:
    return next((model.languages[0] for model in catalogue("speech") if model.name == name), "ja")


def named_folder(name: str) -> Path | None:
    """The folder that the user means by a path, or by the name of one in a place of models."""
    given = Path(name).expanduser()
    for folder in (given, *(place / name for place in model_places())):
        # Unpacking a zip often leaves the model one folder down.
        if found := next((inner for inner in (folder, folder / given.name) if _holds_recogniser(inner)), None):
            return found.absolute()
    if given.is_dir() and all(name not in (model.name, model.engine.name) for model in catalogue("speech")):
        raise InputError(f"{name} holds neither a Vosk model (am/final.mdl) nor a CTranslate2 Whisper one (model.bin).")
    return None


def _holds_recogniser(folder: Path) -> bool:
    engine = engine_of(folder)
    return engine is not None and engine.purpose == "speech"
