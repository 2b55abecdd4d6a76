"""The models as a long-running program offers them: fetched in the background, and switched while it runs."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from voice_search.analysis.analysers import CONTENT
from voice_search.errors import InputError, VoiceSearchError
from voice_search.models.catalogue import Model, catalogue, model_named
from voice_search.models.installation import install
from voice_search.models.recognisers import choices, installed_folder, named_folder, spoken_languages
from voice_search.store.settings import set_setting, setting

_log = logging.getLogger(__name__)
_RECOGNISERS = "recognisers"


class ModelState(NamedTuple):
    """`fetched` is the share that has arrived, while it is being fetched. `hears` are the languages it is used for."""

    model: Model
    is_installed: bool
    fetched: float | None
    problem: str
    hears: list[str]
    analyses: list[str]


def spoken_language(recogniser: str | None, language: str | None) -> str | None:
    """The given language, or the only one that the recogniser hears. A mistyped name is refused now."""
    if recogniser is None or named_folder(recogniser):
        return language
    listed = [model.languages for model in catalogue("speech") if model.name == recogniser]
    language = language or (listed[0][0] if listed and len(listed[0]) == 1 else None)
    choices(recogniser, *spoken_languages(language))
    return language


class ModelChoices:
    """`given` is the recogniser that the command named, which holds until another is chosen."""

    def __init__(self, given: str | None, on_change: Callable[[], None], on_installed: Callable[[], None]) -> None:
        self._given, self._on_change, self._on_installed = given, on_change, on_installed
        self._fetched: dict[str, float] = {}
        self._problems: dict[str, str] = {}
        self._chosen: dict[str, str] = {}
        with suppress(VoiceSearchError):
            self._chosen = {} if given else setting(_RECOGNISERS, {})

    def recogniser(self, language: str) -> str | None:
        """Its name or folder; None for the usual one."""
        chosen = [model for model in catalogue("speech") if model.name == self._chosen.get(language) and model.folder]
        return chosen[0].name if chosen else self._given

    def states(self) -> list[ModelState]:
        languages = dict.fromkeys(language for model in catalogue("speech") for language in model.languages)
        in_use = {language: self._folder_name(language) for language in languages}
        return [
            ModelState(
                model, bool(model.folder), self._fetched.get(model.name), self._problems.get(model.name, ""),
                [language for language, name in in_use.items() if name == model.name and model.folder],
                [kind for kind, analyser in CONTENT.items() if model.name == analyser.module.MODEL],
            )
            for model in catalogue()
            if model.engine.can_run
        ]  # fmt: skip

    def switch_to(self, name: str) -> None:
        if (model := model_named(name)) not in catalogue("speech") or not model.folder:
            raise InputError(f"{name} is not an installed speech model.")
        self._chosen |= dict.fromkeys(model.languages, name)
        set_setting(_RECOGNISERS, self._chosen)
        self._on_change()

    def fetch(self, name: str) -> None:
        model = model_named(name)
        if name not in self._fetched:
            self._fetched[name], self._problems[name] = 0, ""
            threading.Thread(target=self._install, args=(model,), daemon=True).start()
            self._on_change()

    def _install(self, model: Model) -> None:
        def on_progress(done: int, total: int) -> None:
            if (share := round(done / total, 2)) != self._fetched[model.name]:
                self._fetched[model.name] = share
                self._on_change()

        try:
            install(model, on_progress)
            self._on_installed()
        except Exception as error:
            self._problems[model.name] = str(error)
            if not isinstance(error, VoiceSearchError):
                _log.exception("Getting a model failed.")
        del self._fetched[model.name]
        self._on_change()

    def _folder_name(self, language: str) -> str | None:
        name = self.recogniser(language)
        with suppress(InputError):  # the given one may not hear this language
            folder = named_folder(name) if name else installed_folder(language)
            return folder.name if folder else next((each.name for each in choices(name, language) if each.folder), None)
        return None
