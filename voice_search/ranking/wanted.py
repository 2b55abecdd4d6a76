"""The standing request: all that a dialogue has asked for so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse, repeat
from typing import NamedTuple

from voice_search.engine.query import Query
from voice_search.engine.refinement import REMEMBERED, Step
from voice_search.lexicon.tokenizer import normalise
from voice_search.library.collection import Collection
from voice_search.library.examples import Example
from voice_search.parsing.meaning import query_of
from voice_search.parsing.request import Wish
from voice_search.parsing.words import PURPOSE, Word

# A longer request is ranked by its last words, so that a turn's cost has a bound.
MOST_WORDS = 12
# What a later turn adds counts for more than what stood, or it would change nothing where no item has both.
ADDED = 1.4
# Not so a thing that only describes the subject: creepy crawlies with "more legs" are no legs.
QUALIFYING = 0.8
# A picked result says better than the earlier words what the thing is.
BEFORE_EXAMPLE = 0.4


class Shift(NamedTuple):
    """A step along an attribute: `size` of its range, up or down by its sign, from the value `start`."""

    attribute: str
    size: float
    start: float


@dataclass(frozen=True, eq=False)
class Ask:
    """What one turn added. `things` are subjects, listed or not, and `phrase` is the description as it was said.

    A follow-up has the identity of the result that was its `start`. One that stepped has its `steps` and `shifts`, and
    the levels that it `reached`. `held` gives the value at which an axis or attribute is to stay.
    """

    wishes: tuple[Wish, ...] = ()
    things: tuple[Word, ...] = ()
    excluded: tuple[Word, ...] = ()
    limits: dict[str, tuple[float, float]] = field(default_factory=dict)
    phrase: str = ""
    kind: str | None = None
    example: Example | None = None
    rejected: Example | None = None
    start: int | None = None
    qualifies: bool = False
    steps: tuple[Step, ...] = ()
    shifts: tuple[Shift, ...] = ()
    reached: dict[str, float] = field(default_factory=dict)
    held: dict[str, float] = field(default_factory=dict)
    _queries: dict[tuple, tuple[Query | None, Query]] = field(default_factory=dict, init=False, repr=False)

    @property
    def only_rules_out(self) -> bool:
        is_ruling_out = all(wish.is_without and wish.term.attributes for wish in self.wishes)
        return bool(self.excluded or self.wishes) and is_ruling_out and not (self.things or self.limits or self.kind)

    def queries(self, collection: Collection) -> tuple[Query | None, Query]:
        """Of its words, and of the levels reached. Every later turn asks for them again, so they are kept."""
        key = (collection.axes, *collection.attributes)
        if key not in self._queries:
            attributes = collection.attributes.keys()
            felt = [wish for wish in self.wishes if not (wish.is_relative or attributes & wish.term.attributes.keys())]
            reached = {axis: level for axis, level in self.reached.items() if axis in collection.axes}
            self._queries[key] = (
                query_of(felt, collection.axes, collection.lexicon) if felt else None,
                Query.of_levels(reached) if reached else Query({}, {}),
            )
        return self._queries[key]

    def without(self, is_dropped: Callable[[Wish | Word], bool]) -> "Ask":
        """With its steps, its holds and its share of the phrase, a word takes all that it brought."""
        if not any(map(is_dropped, self.wishes)) and not any(map(is_dropped, self.things + self.excluded)):
            return self
        wishes, things = tuple(filterfalse(is_dropped, self.wishes)), tuple(filterfalse(is_dropped, self.things))
        phrase = normalise(self.phrase) if things or wishes else ""
        for word in [wish.word for wish in filter(is_dropped, self.wishes)] + list(filter(is_dropped, self.things)):
            phrase = phrase.replace(word.text, " ")
        spoken = {name for wish in wishes for name in (*wish.term.levels, *wish.term.attributes)}
        steps = tuple(step for step in self.steps if next(iter(step.direction)) in spoken)
        return replace(
            self,
            wishes=wishes,
            things=things,
            excluded=tuple(filterfalse(is_dropped, self.excluded)),
            phrase=" ".join(phrase.split()),
            steps=steps,
            shifts=tuple(shift for shift in self.shifts if shift.attribute in spoken),
            reached={
                axis: level for axis, level in self.reached.items() if any(axis in step.direction for step in steps)
            },
            held={name: value for name, value in self.held.items() if name in spoken},
        )


@dataclass(frozen=True, eq=False)
class Wanted:
    asks: tuple[Ask, ...] = ()

    def adding(self, ask: Ask) -> "Wanted":
        """The first turn always counts, and the last few."""
        asks = (*self.asks, ask)
        return Wanted((asks[0], *asks[1:][-REMEMBERED:]))

    def without(self, is_dropped: Callable[[Wish | Word], bool]) -> "Wanted":
        return Wanted(tuple(ask.without(is_dropped) for ask in self.asks))

    @cached_property
    def wishes(self) -> list[Wish]:
        """Impression and attribute words. One that `is_relative` was asked for by a step."""
        wishes = [wish for ask in self.asks for wish in ask.wishes if not (wish.is_exact or wish.is_held)]
        return _last_of_each(wishes, lambda wish: wish.term.name)

    @cached_property
    def things(self) -> list[Word]:
        return _last_of_each([word for ask in self.asks for word in ask.things], lambda word: word.subject or word.text)

    @property
    def excluded(self) -> list[Word]:
        return [word for ask in self.asks for word in ask.excluded][-MOST_WORDS:]

    @property
    def rejected(self) -> list[int]:
        return [ask.rejected.identity for ask in self.asks if ask.rejected and ask.rejected.identity is not None]

    @property
    def limits(self) -> dict[str, tuple[float, float]]:
        return {name: limit for ask in self.asks for name, limit in ask.limits.items()}

    @property
    def kind(self) -> str | None:
        return next((kind for ask in reversed(self.asks) if (kind := ask.kind)), None)

    @property
    def example(self) -> Example | None:
        return next((ask.example for ask in reversed(self.asks) if ask.example), None)

    @property
    def shifts(self) -> list[Shift]:
        return [shift for ask in self.asks for shift in ask.shifts]

    @property
    def held(self) -> dict[str, float]:
        """Until a later turn speaks of it."""
        held: dict[str, float] = {}
        for ask in self.asks:
            spoken = {name for wish in ask.wishes for name in (*list(wish.term.levels)[:1], *wish.term.attributes)}
            held = {name: value for name, value in held.items() if name not in spoken} | ask.held
        return held

    @cached_property
    def emphasis(self) -> dict[str, float]:
        """A factor for the evidence of each word."""
        factors: dict[str, float] = {}
        for at, ask in enumerate(self.asks):
            if ask.example:
                factors = {word: BEFORE_EXAMPLE * factor for word, factor in factors.items()}
            added = ADDED if at else 1
            of_things = QUALIFYING if ask.qualifies and any(each.things for each in self.asks[:at]) else added
            factors |= {word.text: of_things * word.value for word in ask.things}
            factors |= {wish.word.text: added for wish in ask.wishes if not wish.is_relative}
        return factors

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for ask in self.asks for step in ask.steps)

    def query(self, collection: Collection, *, with_example: bool = True) -> Query:
        """The levels asked for. A word for an attribute that the collection has speaks on that instead."""
        query, axes = Query({}, {}), collection.axes
        for ask in self.asks:
            if ask.example and with_example:
                known = [axis for axis in ask.example.distributions if axis in axes]
                query = Query.average(zip(known, map(ask.example.distributions.__getitem__, known), repeat(1.0)))
            felt, reached = ask.queries(collection)
            query = (query.shifted_by(felt) if felt else query).replaced_by(reached)
        return query


def texts_of(things: Iterable[Word]) -> set[str]:
    """Of those that are wanted, and do not merely say what for."""
    return {word.text for word in things if word.value > PURPOSE}


def _last_of_each(parts: list, key: Callable) -> list:
    return list({key(part): part for part in parts}.values())[-MOST_WORDS:]
