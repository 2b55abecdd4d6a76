"""Telling a request from talk about something else.

No list of words can do it for speech: "that's hard" is talk and "that's too hard" is a request. What differs is the
frame around the content words, so a logistic regression weighs the short runs of words and roles in an utterance.
models/fitting/talk.py fits it.
"""

import json
import math
from functools import cache
from itertools import combinations, pairwise

from voice_search import paths
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.context import LANGUAGES
from voice_search.parsing.request import Action, Request
from voice_search.parsing.words import CONTENT, Word, without_breaks

WEIGHTS = paths.MODELS / "talk.json"

_ASKING = {Role.REQUEST, Role.GENERIC, Role.ASIDE, Role.LIKE, Role.NUMBER, Role.LIMIT, Role.LEVEL, Role.EXAMPLE}
_EVERYDAY = {Role.UNKNOWN, Role.PERSON, Role.TIME, Role.CHAT, Role.PREDICATE, Role.REQUEST}
# These words are too many to learn, so only their roles and forms stand in a frame.
_OPEN = CONTENT | {Role.ASIDE, Role.NUMBER, Role.LIMIT, Role.EXAMPLE, Role.DEGREE, Role.TIME}
_MOST_COUNTED = 4
_SHORT = 3


def is_small_talk(request: Request) -> bool:
    """The one kind of typed text that is no request: a remark about some day, with no word that asks."""
    roles = {word.role for word in request.words}
    is_dated = Role.TIME in roles and request.action is Action.SEARCH and not roles & _ASKING
    return is_dated and any(language.is_remark(request.words) for language in LANGUAGES)


def is_stray_talk(request: Request) -> bool:
    """Whether speech was not meant for us."""
    if (verdict := plain_verdict(request)) is not None:
        return verdict
    return score(features_of(request), _weights()) < 0


def score(features: set[str], weights: dict[str, float]) -> float:
    """Positive for a request."""
    return math.fsum(weights.get(feature, 0) for feature in features)


def plain_verdict(request: Request) -> bool | None:
    """Whether it is talk, where there is no frame to weigh; otherwise None."""
    roles = {word.role for word in request.words} - {Role.BREAK}
    if Role.UNKNOWN in roles and roles <= {Role.UNKNOWN, Role.GLUE} and request.action is Action.SEARCH:
        return True
    said = [word.role for word in without_breaks(request.words)]
    is_bare = len(said) == 1 or roles == {Role.TERM}
    is_step = said[0] in (Role.MORE, Role.LESS) and len(said) <= _SHORT and not roles & _EVERYDAY
    return False if is_bare or is_step or roles & {Role.EXAMPLE, Role.LEVEL} else None


def features_of(request: Request) -> set[str]:
    """Punctuation is left out, since recognisers give it at whim or not at all."""
    words = without_breaks(request.words)
    frame, roles = ["^", *map(in_frame, words), "$"], ["^", *(word.role.upper() for word in words), "$"]
    features = {"bias", f"action:{request.action}", f"names a kind:{bool(request.kind)}"}
    for sequence in (frame, roles):
        for length in (1, 2, 3):
            features.update(" ".join(sequence[at : at + length]) for at in range(len(sequence) - length + 1))
    spelled = ["^", *(key_of(word.text) for word in words), "$"]
    features.update(f"said:{one} {other}" for one, other in pairwise(spelled))
    features.update(f"said:{one}" for one in spelled)
    if not (letters := "".join(spelled)).isascii():
        features.update(f"letters:{letters[at : at + length]}" for length in (1, 2, 3) for at in range(len(letters)))
    # How it opens and closes, and which small words meet in it, however far apart.
    features.add(f"{frame[1]} … {frame[-2]}")
    features.update(map(" & ".join, combinations(sorted({*roles[1:-1], request.action.value}), 2)))
    features.update(f"word:{word.term.name if word.term else word.keys[-1]}" for word in words if _is_named(word))
    for role in (Role.TERM, Role.SUBJECT, Role.UNKNOWN):
        features.add(f"{role}s:{min(sum(word.role is role for word in words), _MOST_COUNTED)}")
    return features


def _is_named(word: Word) -> bool:
    return word.role in CONTENT and bool(word.term or word.keys)


def in_frame(word: Word) -> str:
    if word.role not in _OPEN:
        return key_of(word.text)
    form = "-er" if word.is_comparative else "mimetic" if word.term and word.term.is_mimetic else word.part
    return f"<{word.role}{form and ' ' + form}>"


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS.read_bytes())
