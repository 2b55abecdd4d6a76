"""From a model's name, or none, to a working recogniser. Only a missing model touches the network."""

import logging
import threading
from functools import cache, lru_cache
from pathlib import Path

from voice_search.errors import VoiceSearchError
from voice_search.models.catalogue import model_places
from voice_search.models.download import UnavailableError
from voice_search.models.engines import VOSK, engine_of
from voice_search.models.installation import install_first
from voice_search.models.recognisers import LANGUAGES, choices, hears, installed_folder, named_folder, spoken_languages
from voice_search.speech.recogniser import Recogniser

_log = logging.getLogger(__name__)
_LOADING = threading.Lock()


def load_recogniser(name: str | None = None, language: str | None = None, likely: str | None = None) -> Recogniser:
    """`name` is a model of the catalogue, an engine, or a folder. With no `language` it listens for both or, if it
    hears only one, for the `likely` one or the system's.
    """
    folder = model_folder(name, language, likely)
    spoken = spoken_languages(language, likely)
    languages = tuple(one for one in spoken if hears(folder, one)) or spoken[:1]
    if languages != spoken:
        _tell_language(folder.name, languages[0])
    with _LOADING:
        return _load(folder, languages)


def model_folder(name: str | None = None, language: str | None = None, likely: str | None = None) -> Path:
    """The model's folder, after fetching it if need be."""
    languages = spoken_languages(language, likely)
    if folder := named_folder(name) if name else installed_folder(*languages):
        return folder
    try:
        return install_first(choices(name, *languages))
    except UnavailableError as error:
        raise VoiceSearchError(
            f"No speech model is installed, and {error}. Connect to the internet and try again, or unpack a "
            f"model from https://alphacephei.com/vosk/models into {model_places()[0]}. Typed search needs no model."
        ) from error


@cache
def _tell_language(name: str, language: str) -> None:
    [other] = LANGUAGES.keys() - {language}
    _log.warning(f"{name} listens for {LANGUAGES[language]} only. For {LANGUAGES[other]}, add --language {other}.")


# One only: a second Whisper would double the memory.
@lru_cache(maxsize=1)
def _load(folder: Path, languages: tuple[str, ...]) -> Recogniser:
    if engine_of(folder) is VOSK:
        from voice_search.speech.vosk import Vosk

        return Vosk(folder, languages[0])
    from voice_search.speech.whisper import Whisper

    return Whisper(folder, languages)
