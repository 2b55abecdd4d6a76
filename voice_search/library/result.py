"""One item as a search gives it."""

from dataclasses import dataclass, field
from pathlib import Path

from voice_search.lexicon.describing import describer_for
from voice_search.lexicon.lexicon import Lexicon


@dataclass(frozen=True)
class Result:
    """docs/python.md explains each field."""

    name: str
    score: float
    levels: dict[str, float]
    basis: str
    path: Path | None
    row: int
    identity: int
    kind: str
    attributes: dict[str, float]
    titles: dict[str, str]
    tags: list[str]
    reasons: tuple[str, ...]
    lexicon: Lexicon = field(repr=False, compare=False)

    @property
    def seconds(self) -> float | None:
        return self.attributes.get("seconds")

    def describe(self, language: str = "ja") -> list[str]:
        """Up to three words of the lexicon, hedged by how well they fit."""
        return describer_for(self.lexicon, tuple(self.levels), language).describe(self.levels)
