"""From a model's name, or none, to a working recogniser. Only a missing model touches the network."""

import logging
import threading
from functools import lru_cache, partial
from pathlib import Path

from voice_search.errors import InputError, VoiceSearchError
from voice_search.models.catalogue import (
    Model,
    choices,
    engine_of,
    installed_folder,
    model_places,
    named_folder,
)
from voice_search.models.download import UnavailableError, install
from voice_search.speech.recogniser import LANGUAGES, Recogniser

_log = logging.getLogger(__name__)
_LOADING = threading.Lock()


def load_recogniser(name: str | None = None, language: str = "ja") -> Recogniser:
    """`name` is a model of the catalogue, an engine, or a folder."""
    folder = model_folder(name, language)
    with _LOADING:
        return _load(folder, language)


def model_folder(name: str | None = None, language: str = "ja") -> Path:
    """The model's folder, after fetching it if need be."""
    if language not in LANGUAGES:
        raise InputError(f"The spoken language is one of {', '.join(LANGUAGES)}, not {language}.")
    if folder := named_folder(name) if name else installed_folder(language):
        return folder
    models = choices(name, language)
    return next((model.folder for model in models if model.folder), None) or _fetch_first(models)


def _fetch_first(models: list[Model]) -> Path:
    refusals: list[str] = []
    for model in models:
        try:
            return install(model, partial(_announce, model, refusals))
        except UnavailableError as error:
            refusals.append(str(error))
    raise VoiceSearchError(
        f"No speech model is installed, and {refusals[0]}. Connect to the internet and try again, or unpack a "
        f"model from https://alphacephei.com/vosk/models into {model_places()[0]}. Typed search needs no model."
    )


def _announce(model: Model, refusals: list[str]) -> None:
    why = f"because {'; '.join(refusals)}" if refusals else "the first choice, because it is not installed yet"
    _log.warning("Getting the speech model %s (%d MB, once), %s.", model.name, model.megabytes, why)


# One only: a second Whisper would double the memory, and its idle threads would slow the first.
@lru_cache(maxsize=1)
def _load(folder: Path, language: str) -> Recogniser:
    if engine_of(folder) == "vosk":
        from voice_search.speech.vosk import Vosk

        return Vosk(folder, language)
    from voice_search.speech.whisper import Whisper

    return Whisper(folder, language)
