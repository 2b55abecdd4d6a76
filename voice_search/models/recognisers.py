"""Which speech model a name means, and which one to use when none is named."""

import locale
import os
import re
from pathlib import Path

from voice_search.errors import InputError
from voice_search.models.catalogue import Model, catalogue, model_places
from voice_search.models.engines import WHISPER, engine_of

LANGUAGES = {"ja": "Japanese", "en": "English"}


def other_folders() -> list[Path]:
    """Recognisers that the user put in a place of models."""
    listed = {model.name for model in catalogue()}
    folders = [folder for place in model_places() for folder in sorted(place.glob("[!.]*/"))]
    return [folder for folder in folders if folder.name not in listed and _holds_recogniser(folder)]


def installed_folder(*languages: str) -> Path | None:
    """The first installed model for the first of the languages that has one: of the catalogue, then of the user's."""
    for language in languages:
        folders = [model.folder for model in choices(None, language) if model.folder]
        if folders := folders + [folder for folder in other_folders() if hears(folder, language)]:
            return folders[0]
    return None


def hears(folder: Path, language: str) -> bool:
    """A Vosk model tells its language only by its name."""
    return engine_of(folder) is WHISPER or language in re.split("[^a-z]", folder.name.lower())


def choices(name: str | None, *languages: str) -> list[Model]:
    """The catalogue's models that a name may mean, in order. An engine's name means any model of it."""
    models = catalogue("speech")
    named = [model for model in models if name in (None, model.name, model.engine.name, model.name.rpartition("-")[2])]
    if not named:
        names = [model.name for model in models] + [folder.name for folder in other_folders()]
        raise InputError(f"There is no speech model or model folder named {name}. Choose from {', '.join(names)}.")
    fitting = dict.fromkeys(model for language in languages for model in named if language in model.languages)
    if not fitting:
        raise InputError(f"{name} hears only {', '.join(named[0].languages)}. Add --language {named[0].languages[0]}.")
    return [model for model in fitting if model.engine.can_run or name]


def spoken_languages(language: str | None = None, likely: str | None = None) -> tuple[str, ...]:
    """The one that was named. Otherwise both, and first the `likely` one or the system's."""
    if language not in (None, *LANGUAGES):
        raise InputError(f"The spoken language is one of {', '.join(LANGUAGES)}, not {language}.")
    return (language,) if language else tuple(sorted(LANGUAGES, key=(likely or _system_language()).__ne__))


def _system_language() -> str:
    """Japanese on a Japanese system, and on one that names no language."""
    settings = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.setlocale(locale.LC_CTYPE), "C")
    return "ja" if re.match(r"ja|c\b|posix", next(filter(None, settings)), re.IGNORECASE) else "en"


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
