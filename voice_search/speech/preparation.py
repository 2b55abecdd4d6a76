"""Fetching, loading and warming a recogniser in the background, so that the first query is as quick as the rest."""

import logging
import threading
from collections.abc import Callable

from voice_search.errors import VoiceSearchError
from voice_search.speech.loading import load_recogniser, model_folder
from voice_search.speech.recogniser import Recogniser

WarmUp = Callable[[Recogniser], None]

_log = logging.getLogger(__name__)


class Preparation:
    """It starts at once. When it `is_over`, `problem` is empty or says why there is no recogniser."""

    def __init__(self, model: str | None, language: str, warm_up: WarmUp) -> None:
        self.is_installed, self.is_over = threading.Event(), threading.Event()
        self.problem = ""
        threading.Thread(target=self._run, args=(model, language, warm_up), daemon=True).start()

    def _run(self, model: str | None, language: str, warm_up: WarmUp) -> None:
        try:
            model_folder(model, language)
            self.is_installed.set()
            warm_up(load_recogniser(model, language))
        except Exception as error:
            self.problem = str(error) or type(error).__name__
            _log.warning("%s", self.problem, exc_info=not isinstance(error, VoiceSearchError))
        finally:
            self.is_over.set()


class Recognisers:
    """One preparation a language. `warm_up` is given each recogniser once it is loaded."""

    def __init__(self, model: str | None, warm_up: WarmUp) -> None:
        self.model, self._warm_up = model, warm_up
        self._lock = threading.Lock()
        self._preparations: dict[str, Preparation] = {}

    def prepare(self, language: str) -> Preparation:
        """One that failed is tried again: the network may be back."""
        with self._lock:
            if language not in self._preparations or self._preparations[language].problem:
                self._preparations[language] = Preparation(self.model, language, self._warm_up)
            return self._preparations[language]
