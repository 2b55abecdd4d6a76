"""The standing request as parts that can be shown, and dropped one by one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from voice_search.dialogue.wording import Clause, Wording
from voice_search.library.examples import Example
from voice_search.parsing.request import Wish
from voice_search.parsing.words import Word
from voice_search.ranking.wanted import Ask, Wanted


class RequestPart(NamedTuple):
    clause: Clause
    drop: Callable[[Ask], Ask]

    def dropped_from(self, wanted: Wanted) -> Wanted:
        return Wanted(tuple(map(self.drop, wanted.asks)))


def parts_of(wanted: Wanted) -> list[RequestPart]:
    """In the order in which they were said. What was said of one word again replaces the earlier part."""
    parts: dict[object, RequestPart] = {}
    for ask in wanted.asks:
        if ask.example:
            parts["example"] = RequestPart(Clause(Wording.LIKE, ask.example.name), partial(replace, example=None))
        if ask.rejected:
            clause = Clause(Wording.WITHOUT, ask.rejected.name)
            parts[ask.rejected] = RequestPart(clause, partial(_without_rejected, ask.rejected))
        said: list[tuple[int, Wish | Word, Clause]] = [
            (wish.word.start, wish, Clause.of_wish(wish)) for wish in ask.wishes
        ]
        said += [(word.start, word, Clause(Wording.THING, word.text)) for word in ask.things]
        said += [(word.start, word, Clause(Wording.WITHOUT, word.text)) for word in ask.excluded]
        for _, part, clause in sorted(said, key=lambda each: each[0]):
            parts[key_of_part(part)] = RequestPart(clause, partial(_without_key, key_of_part(part)))
        for name, limit in ask.limits.items():
            parts["limit", name] = RequestPart(Clause.of_limit(name, *limit), partial(_without_limit, name))
        if ask.kind:
            parts["kind"] = RequestPart(Clause(Wording(ask.kind)), partial(replace, kind=None))
    return list(parts.values())


def key_of_part(part: Wish | Word) -> tuple[object, ...]:
    return ("thing", part.subject or part.text) if isinstance(part, Word) else (part.term.name, part.is_relative)


def _without_key(key: tuple[object, ...], ask: Ask) -> Ask:
    return ask.without(lambda part: key_of_part(part) == key)


def _without_rejected(rejected: Example, ask: Ask) -> Ask:
    return replace(ask, rejected=None) if ask.rejected is rejected else ask


def _without_limit(name: str, ask: Ask) -> Ask:
    return replace(ask, limits={other: limit for other, limit in ask.limits.items() if other != name})
