"""Which analysers a file of each kind goes through."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from voice_search.analysis.result import Analysis
from voice_search.errors import InputError, VoiceSearchError


class Analyser(NamedTuple):
    """`name` is the store's for it. `analysis/result.py` says what the module holds."""

    name: str
    module_name: str

    @property
    def module(self) -> Any:
        return importlib.import_module(self.module_name)

    @property
    def version(self) -> int:
        return int(self.module.VERSION)

    @property
    def missing_model(self) -> str | None:
        """The name of the `MODEL` that it needs, while that is not installed."""
        from voice_search.models.catalogue import model_named

        return name if (name := self.module.MODEL) and not model_named(name).folder else None

    def prepare(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Fetch the `MODEL` that it needs, if any."""
        if self.module.MODEL:
            from voice_search.models.catalogue import model_named
            from voice_search.models.installation import install

            install(model_named(self.module.MODEL), on_progress)


class Refusal(NamedTuple):
    """Why a file has no analysis. Only a decoder's verdict says anything about the file itself."""

    message: str
    is_verdict: bool = False


_TAGS = Analyser("tags", "voice_search.analysis.tags")
# The first of these makes a file searchable.
QUICK = {
    "sounds": (Analyser("sounds.signal", "voice_search.analysis.sound.signal"), _TAGS),
    "pictures": (Analyser("pictures.signal", "voice_search.analysis.picture.signal"), _TAGS),
}
CONTENT = {
    "sounds": Analyser("sounds.content", "voice_search.analysis.sound.content"),
    "pictures": Analyser("pictures.content", "voice_search.analysis.picture.content"),
}


def kinds_by_suffix() -> dict[str, str]:
    from voice_search.formats import audio, pictures

    return dict.fromkeys(audio.SUFFIXES, "sounds") | dict.fromkeys(pictures.SUFFIXES, "pictures")


def analyse_all(jobs: list[tuple[Analyser, Path]]) -> list[Analysis | Refusal]:
    return [_analyse(*job) for job in jobs]


def _analyse(analyser: Analyser, path: Path) -> Analysis | Refusal:
    try:
        return analyser.module.analyse(path)
    except InputError as error:
        return Refusal(str(error), is_verdict=True)
    except VoiceSearchError as error:
        return Refusal(str(error))
    except Exception as error:
        return Refusal(f"Cannot analyse {path} ({type(error).__name__}: {error}). It will be tried again next time.")
