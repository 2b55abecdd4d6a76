"""Reading a sentence as an answer to the results in hand.

People steer by remarks: "I'm sick of hearts", 星が邪魔だな. The grammar finds no negation in those, and would
take each for a new request. So two logistic regressions weigh the frame around the content words: whether the sentence
goes on with the standing request, and what it says of each word. models/fitting/follow_ups.py fits them.
"""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise

from voice_search import paths
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.actions import REFUSALS, is_announced
from voice_search.parsing.request import Action, Request, Wish
from voice_search.parsing.talk import features_of, in_frame, score
from voice_search.parsing.words import CONTENT, Word, without_breaks

WEIGHTS = paths.MODELS / "follow-ups.json"
GOES_ON = "goes on"

# A shorter utterance has no frame to weigh.
_FEWEST_WORDS = 3
# In log-odds. From the first, a sentence goes on where that makes sense. From the second, it surely does.
_LIKELY, _SURE = 1.2, 2.6
# Another stance must lead the grammar's by the first, and by the second more if it would drop a word that we know.
_LEAD, _TO_DROP = 1.0, 0.6
_CLAUSE_ENDS = (Role.BREAK, Role.ADD)
_ENDS_DESCRIPTION = {Role.TERM, Role.SUBJECT, Role.GENERIC, Role.NOT_AFTER, Role.LIMIT}
_OF_A_SENTENCE = {Role.UNKNOWN, Role.PREDICATE, Role.PERSON, Role.CHAT, Role.ASIDE, Role.FILLER, Role.TIME}
_ASKING = (Role.REQUEST, Role.GENERIC)
_NEAR = 3

# For `GOES_ON` and for each stance, the weight of each feature.
Weights = dict[str, dict[str, float]]


class Stance(StrEnum):
    WANTED = auto()
    UNWANTED = auto()
    HELD = auto()
    ASIDE = auto()


def has_frame(request: Request) -> bool:
    is_query = request.action in (Action.SEARCH, Action.ADJUST, Action.REFINE, Action.PICK) and not request.example
    return is_query and len(without_breaks(request.words)) >= _FEWEST_WORDS and bool(stances_by_grammar(request))


def as_follow_up(request: Request, lexicon: Lexicon, weights: Weights | None = None) -> Request:
    if is_announced(request, lexicon.phrases) or not has_frame(request) or _is_plain(request.words):
        return request
    weights = weights or _shipped()
    odds = score(features_of(request), weights[GOES_ON]) if request.action is Action.SEARCH else math.inf
    if odds < _LIKELY:
        return request
    is_remark = odds >= _SURE
    if request.action is Action.SEARCH and not request.may_steer:
        request = replace(request, may_steer=True, keeps_subject=is_remark, stands_alone=not is_remark)
    if not is_remark:
        return request
    request = replace(request, qualifies=not request.replaces)
    given = stances_by_grammar(request)
    stances = {at: _stance(request.words, at, stance, weights) for at, stance in given.items()}
    changes = {at: stance for at, stance in stances.items() if stance is not given[at]}
    return _with_stances(request, changes, lexicon) if changes else request


def _stance(words: list[Word], at: int, given: Stance, weights: Weights) -> Stance:
    features = stance_features(words, at, given)
    odds = {stance: score(features, weights[stance]) for stance in Stance}
    odds[given] += _LEAD
    odds[Stance.ASIDE] -= _TO_DROP * (words[at].role is not Role.UNKNOWN)
    # To do the opposite of what was said is the worst mistake, so a clause that asks for a thing is no complaint.
    if given is Stance.WANTED and any(word.role in _ASKING for word in words[slice(*_clause_of(words, at))]):
        del odds[Stance.UNWANTED]
    return max(odds, key=odds.__getitem__)


def _clause_of(words: list[Word], at: int) -> tuple[int, int]:
    start = next((place + 1 for place in reversed(range(at)) if words[place].role in _CLAUSE_ENDS), 0)
    end = next((place + 1 for place in range(at + 1, len(words)) if words[place].role in _CLAUSE_ENDS), len(words))
    return start, end


def _is_plain(words: list[Word]) -> bool:
    """A mere description, such as 丸くて強くない, means just what the grammar says."""
    roles = [word.role for word in without_breaks(words)]
    return roles[-1] in _ENDS_DESCRIPTION and _OF_A_SENTENCE.isdisjoint(roles)


def stances_by_grammar(request: Request) -> dict[int, Stance]:
    """By each word's place among the request's words."""
    given = {word.start: Stance.WANTED for word in (*request.subjects, *request.unknown)}
    given |= {word.start: Stance.UNWANTED for word in request.excluded}
    for wish in request.wishes:
        given[wish.word.start] = Stance.HELD if wish.is_held else Stance.WANTED if wish.degree > 0 else Stance.UNWANTED
    return {
        at: given[word.start] for at, word in enumerate(request.words) if word.role in CONTENT and word.start in given
    }


def stance_features(words: list[Word], at: int, given: Stance) -> set[str]:
    word = words[at]
    sort = "measured" if word.term and word.term.attributes else word.role.value
    start, end = _clause_of(words, at)
    has_more = any(later.role in CONTENT for later in words[end:])
    features = {
        "bias",
        f"{given} {sort}",
        f"{given} {in_frame(word)}",
        f"is:{word.keys[-1] if word.keys else word.text}",
    }
    features.add(f"{given} {sort} opens:{not start} closes:{not has_more}")
    sides = {"before": words[start:at][::-1], "after": words[at + 1 : end]}
    for side, beside in sides.items():
        features.update(f"{given} {side} {each}" for each in _context(beside))
    features.update(f"{given} elsewhere:{in_frame(other)}" for other in (*words[:start], *words[end:]))
    if not word.text.isascii():
        tail = word.text[-1] + "".join(key_of(other.text) for other in sides["after"]) + "$"
        features.update(f"{given} letters:{tail[i : i + length]}" for length in (2, 3) for i in range(len(tail)))
    return features


def _context(beside: list[Word]) -> Iterator[str]:
    """Of the words on one side within the clause, the nearest first."""
    said = [word.keys[-1] if word.keys else key_of(word.text) for word in beside]
    for sequence in ([*map(in_frame, beside), "$"], [*(word.role.upper() for word in beside), "$"], [*said, "$"]):
        yield from (" ".join(sequence[:length]) for length in range(1, _NEAR + 1))
        yield from (f"… {each}" for each in sequence)
        yield from (f"… {one} {other}" for one, other in pairwise(sequence))


def _with_stances(request: Request, changes: dict[int, Stance], lexicon: Lexicon) -> Request:
    starts = {request.words[at].start for at in changes}
    asides = {request.words[at].start for at, stance in changes.items() if stance is Stance.ASIDE}
    changed = replace(
        request,
        words=[word._replace(role=Role.ASIDE) if word.start in asides else word for word in request.words],
        wishes=[wish for wish in request.wishes if wish.word.start not in starts],
        subjects=[word for word in request.subjects if word.start not in starts],
        unknown=[word for word in request.unknown if word.start not in starts],
        excluded=[word for word in request.excluded if word.start not in starts],
    )
    for word, stance in ((request.words[at], stance) for at, stance in changes.items() if stance is not Stance.ASIDE):
        if word.role is Role.TERM:
            changed.wishes.append(_wish(word, stance, lexicon))
        elif stance is Stance.UNWANTED:
            changed.excluded.append(word)
        elif stance is Stance.WANTED:  # a thing that is to stay stands already
            (changed.subjects if word.role is Role.SUBJECT else changed.unknown).append(word)
    changed.action = _action_of(changed)
    # With nothing left, the grammar's reading is still the better guess.
    return request if changed.action is Action.NONE else changed


def _wish(word: Word, stance: Stance, lexicon: Lexicon) -> Wish:
    """What a remark finds too much or too little of is a step. A colour is had or lacked."""
    assert word.term
    if stance is Stance.HELD:
        return Wish(word, word.term, 0, is_relative=True, is_held=True)
    is_colour, is_unwanted = lexicon.is_colour(word.term), stance is Stance.UNWANTED
    return Wish(word, word.term, -1 if is_unwanted else 1, not is_colour, is_without=is_colour and is_unwanted)


def _action_of(request: Request) -> Action:
    if any(wish.is_relative for wish in request.wishes):
        return Action.REFINE
    if request.number is not None and not (request.wishes or request.limits or request.excluded):
        return Action.REJECT if any(word.role in REFUSALS for word in request.words) else Action.PICK
    if request.subjects or request.unknown or any(wish.degree > 0 for wish in request.wishes):
        return Action.ADJUST if request.action is Action.REFINE else request.action
    return Action.ADJUST if request.wishes or request.excluded or request.limits else Action.NONE


@cache
def _shipped() -> Weights:
    return json.loads(WEIGHTS.read_bytes())
