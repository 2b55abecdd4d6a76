"""From the terms of a query to levels: negation and degree, then the average axis by axis."""

from collections.abc import Iterable
from functools import lru_cache

from voice_search.engine.distributions import EVEN, USUAL_SPREAD, around
from voice_search.engine.query import Query
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.parsing.request import Request, Wish
from voice_search.text import fold

# A term speaks this many times more strongly on its main axis than on its others.
MAIN_WEIGHT = 4.0
# "Not spiky" says nothing about an axis on which "spiky" leans less than this.
_MARKED_LEAN = 1.0

# The lexicon has few distinct levels.
_around = lru_cache(maxsize=1024)(around)


def gist_of(request: Request, lexicon: Lexicon) -> tuple[object, ...]:
    """Equal for two requests with the same action, terms, signs, subjects and numbers, however they are worded."""
    groups = lexicon.subjects.groups
    terms = list(dict.fromkeys((wish.term.name, wish.degree > 0) for wish in request.wishes))
    subjects = [
        {groups[word.subject][0] if word.subject else fold(word.text) for word in words if word.role is Role.SUBJECT}
        for words in (request.subjects, request.excluded)
    ]
    return request.action, terms, subjects, request.number, request.limits, request.again > 0


def leans_of(wish: Wish, axes: Iterable[str], lexicon: Lexicon) -> dict[str, float]:
    """How far from level 3 the wish is on each of these axes that it speaks on, its main axis first."""
    available = set() if wish.is_held else set(axes)
    leans = {axis: level - EVEN for axis, level in wish.term.levels.items() if axis in available}
    own_axis = lexicon.axis_words.get(wish.term.name)
    if own_axis in leans and (wish.is_relative or wish.degree < 0):
        leans = {own_axis: leans[own_axis]}
    elif wish.degree < 0 and not wish.is_relative:
        least = min(_MARKED_LEAN, max(map(abs, leans.values()), default=0))
        leans = {axis: lean for at, (axis, lean) in enumerate(leans.items()) if not at or abs(lean) >= least}
    return {axis: lean * wish.degree for axis, lean in leans.items()}


def query_of(wishes: Iterable[Wish], axes: Iterable[str], lexicon: Lexicon) -> Query:
    axes = tuple(axes)
    return Query.average(
        (axis, _around(EVEN + lean, 0 if wish.is_exact else USUAL_SPREAD), 1 if at else MAIN_WEIGHT)
        for wish in wishes
        for at, (axis, lean) in enumerate(leans_of(wish, axes, lexicon).items())
    )
