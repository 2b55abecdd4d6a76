"""The answer to one utterance."""

from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.terms import language_of
from voice_search.library.collection import Result
from voice_search.parsing.request import Request


@dataclass(frozen=True)
class UnderstoodTerm:
    """`degree` is 1 for the plain word and negative for its opposite. Only an estimate is `taken_from` others."""

    text: str
    term: str
    reading: str
    source: str
    degree: float
    taken_from: list[str]


@dataclass
class Reply:
    """docs/python.md explains each field."""

    heard: str
    action: str
    terms: list[UnderstoodTerm] = field(default_factory=list)
    subjects: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    notice: str | None = None
    levels: dict[str, float] = field(default_factory=dict)
    results: list[Result] = field(default_factory=list)
    playing: Result | None = None

    @classmethod
    def to(cls, heard: str, request: Request) -> "Reply":
        terms = [
            UnderstoodTerm(
                wish.word.text, wish.term.name, wish.term.reading, wish.term.source, round(wish.degree, 2),
                list(wish.term.taken_from),
            )
            for wish in request.wishes
            if not wish.is_exact
        ]  # fmt: skip
        subjects, excluded, unknown = (
            [word.text for word in words] for words in (request.subjects, request.excluded, request.unknown)
        )
        notice = "not_understood" if request.action == "none" else "unknown_words" if unknown else None
        return cls(heard, request.action.reported.value, terms, subjects, excluded, unknown, notice)

    @classmethod
    def to_silence(cls) -> "Reply":
        return cls("", "none", notice="no_speech")

    def as_json(self, *, with_results: bool = True, language: str | None = None) -> dict[str, Any]:
        """Results are described in `language`, by default that of the utterance."""
        language = language or language_of(self.heard)
        fields = {
            name: getattr(self, name) for name in ("heard", "action", "subjects", "excluded", "unknown", "notice")
        }
        fields["terms"] = [asdict(term) for term in self.terms]
        fields["levels"] = {axis: round(level, 5) for axis, level in self.levels.items()}
        if with_results:
            fields["results"] = [result_as_json(result, language) for result in self.results]
        return fields


@cache
def notices() -> dict[str, dict[str, str]]:
    """For each notice code, its sentence by language."""
    return read_mapping(paths.LEXICON / "notices.yaml")


def result_as_json(result: Result, language: str) -> dict[str, Any]:
    return {
        "name": result.name,
        "path": result.path and str(result.path),
        "score": round(result.score, 6),
        "basis": result.basis,
        "levels": result.levels,
        "title": result.titles.get(language),
        "seconds": result.seconds,
        "description": result.describe(language),
    }
