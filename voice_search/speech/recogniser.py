"""The one interface behind which every recogniser sits. Audio is mono float32 at `RATE`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

RATE = 16_000


@dataclass(frozen=True)
class Recognition:
    """`hypotheses` are (text, log-probability) in one `language`, best first.

    If the recogniser can, `score` gives the log-probability of any other texts for the same audio, and `again`
    recognises it once more, slower and better. If it listens for two languages, `other_chance` is the probability
    that the speech is in the other, and `in_other_language` recognises it as that.
    """

    language: str
    hypotheses: list[tuple[str, float]]
    score: Callable[[list[str]], list[float]] | None = None
    again: Callable[[], "Recognition"] | None = None
    other_chance: float = 0.0
    in_other_language: Callable[[], "Recognition"] | None = None


class Transcription(Protocol):
    """One utterance in progress."""

    def feed(self, samples: np.ndarray) -> str:
        """Take more audio and return the words so far, which are empty unless the recogniser streams."""

    def result(self) -> Recognition:
        """Recognise all that was fed. More may be fed afterwards, if the speaker had only paused."""


class Recogniser(Protocol):
    """It listens for its `languages`, and tries the first of them first."""

    name: str
    languages: tuple[str, ...]

    def begin(self) -> Transcription: ...
