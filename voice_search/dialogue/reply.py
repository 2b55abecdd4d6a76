"""The answer to one utterance."""

from dataclasses import asdict, dataclass, field
from typing import Any

from voice_search.dialogue.notices import Notice
from voice_search.dialogue.wording import Clause, about_words, joined, reason_text
from voice_search.hearing.heard import Heard
from voice_search.lexicon.terms import language_of
from voice_search.library.result import Result
from voice_search.parsing.request import Action, Request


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
    action: Action
    terms: list[UnderstoodTerm] = field(default_factory=list)
    subjects: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    notice: Notice | None = None
    levels: dict[str, float] = field(default_factory=dict)
    results: list[Result] = field(default_factory=list)
    playing: Result | None = None
    not_found: list[str] = field(default_factory=list)
    suggestions: dict[str, str] = field(default_factory=dict)
    did: list[Clause] = field(default_factory=list)
    request: list[Clause] = field(default_factory=list)
    language: str | None = None
    alternative: str | None = None
    parsed: Request | None = field(default=None, repr=False, compare=False)
    # The identity of the result that the turn set out from.
    anchor: int | None = field(default=None, repr=False, compare=False)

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
        notice = Notice.NOT_UNDERSTOOD if request.action is Action.NONE else Notice.UNKNOWN_WORDS if unknown else None
        notice = Notice.NO_ALTERNATIVE if request.action is Action.ALTERNATIVE else notice
        action = request.action.reported
        return cls(
            heard, action, terms, subjects, excluded, unknown, notice, suggestions=request.suggestions, parsed=request
        )

    @classmethod
    def to_silence(cls) -> "Reply":
        return cls("", Action.NONE, notice=Notice.NO_SPEECH)

    def as_heard(self, heard: Heard) -> "Reply":
        """Add what the listener knows of the utterance: its language and its doubt."""
        self.language = heard.language
        if self.notice is not Notice.NO_ALTERNATIVE:
            self.alternative = heard.alternative
            self.notice = self.notice or (Notice.UNSURE if heard.is_unsure else None)
        return self

    def message(self, language: str) -> str:
        """The notice, the words that found nothing and any "did you mean", as sentences."""
        is_named = self.not_found and self.notice in (Notice.SUBJECT_NOT_FOUND, Notice.POOR_MATCH)
        sentences = [self.notice.sentence(language)] if self.notice and not is_named else []
        sentences += [about_words("not_found", self.not_found, language)] if self.not_found else []
        sentences += [about_words("suggestion", self.suggestions.values(), language)] if self.suggestions else []
        sentences += [about_words("alternative", [self.alternative], language)] if self.alternative else []
        return " ".join(sentences)

    def as_json(self, *, with_results: bool = True, language: str | None = None) -> dict[str, Any]:
        """Its words are in `language`, by default that of the utterance."""
        language = language or language_of(self.heard)
        plain = ("heard", "language", "alternative", "subjects", "excluded", "unknown", "not_found", "suggestions")
        fields = {name: getattr(self, name) for name in plain}
        fields |= {"action": self.action.value, "notice": self.notice and self.notice.value}
        fields["terms"] = [asdict(term) for term in self.terms]
        fields["levels"] = {axis: round(level, 5) for axis, level in self.levels.items()}
        if with_results:
            fields["did"] = joined(self.did, language)
            fields["request"] = [clause.text(language) for clause in self.request]
            fields["results"] = [result_as_json(result, language) for result in self.results]
        return fields


def result_as_json(result: Result, language: str) -> dict[str, Any]:
    return {
        "name": result.name,
        "path": result.path and str(result.path),
        "kind": result.kind,
        "score": round(result.score, 6),
        "basis": result.basis,
        "levels": result.levels,
        "title": result.titles.get(language),
        "seconds": result.seconds,
        "attributes": result.attributes,
        "tags": result.tags,
        "description": result.describe(language),
        "reasons": list(result.reasons),
        "why": [reason_text(reason, result.kind, language) for reason in result.reasons],
    }
