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

    def __init__(self, model: str | None, language: str | None, likely: str, warm_up: WarmUp) -> None:
        self.is_installed, self.is_over = threading.Event(), threading.Event()
        self.problem = ""
        threading.Thread(target=self._run, args=(model, language, likely, warm_up), daemon=True).start()

    def _run(self, model: str | None, language: str | None, likely: str, warm_up: WarmUp) -> None:
        try:
            model_folder(model, language, likely)
            self.is_installed.set()
            warm_up(load_recogniser(model, language, likely))
        except Exception as error:
            self.problem = str(error) or type(error).__name__
            _log.warning("%s", self.problem, exc_info=not isinstance(error, VoiceSearchError))
        finally:
            self.is_over.set()


class Recognisers:
    """One preparation for each choice of language. `warm_up` is given each recogniser once it is loaded."""

    def __init__(self, model: str | None, warm_up: WarmUp) -> None:
        self.model, self._warm_up = model, warm_up
        self._lock = threading.Lock()
        self._preparations: dict[tuple[str | None, str], Preparation] = {}

    def prepare(self, language: str | None, likely: str) -> Preparation:
        """One that failed is tried again: the network may be back."""
        key = language, language or likely
        with self._lock:
            if key not in self._preparations or self._preparations[key].problem:
                self._preparations[key] = Preparation(self.model, *key, self._warm_up)
            return self._preparations[key]
