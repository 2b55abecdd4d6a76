"""From a model's name, or none, to a working recogniser. Only a missing model touches the network."""

import threading
from functools import lru_cache
from pathlib import Path

from voice_search.errors import InputError, VoiceSearchError
from voice_search.models.catalogue import model_places
from voice_search.models.download import UnavailableError
from voice_search.models.engines import VOSK, engine_of
from voice_search.models.installation import install_first
from voice_search.models.recognisers import choices, installed_folder, named_folder
from voice_search.speech.recogniser import LANGUAGES, Recogniser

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
    try:
        return install_first(choices(name, language))
    except UnavailableError as error:
        raise VoiceSearchError(
            f"No speech model is installed, and {error}. Connect to the internet and try again, or unpack a "
            f"model from https://alphacephei.com/vosk/models into {model_places()[0]}. Typed search needs no model."
        ) from error


# One only: a second Whisper would double the memory, and its idle threads would slow the first.
@lru_cache(maxsize=1)
def _load(folder: Path, language: str) -> Recogniser:
    if engine_of(folder) is VOSK:
        from voice_search.speech.vosk import Vosk

        return Vosk(folder, language)
    from voice_search.speech.whisper import Whisper

    return Whisper(folder, language)
