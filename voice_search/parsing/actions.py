"""Which action an utterance that is no command asks for: above all, whether it starts afresh or goes on."""

from itertools import pairwise

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.phrases import Phrases
from voice_search.lexicon.roles import Command, Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.context import LANGUAGES
from voice_search.parsing.ja import grammar as japanese
from voice_search.parsing.request import Action, Request
from voice_search.parsing.words import HEADS, PURPOSE, Word, is_qualifier

REFUSALS = {Role.NOT, Role.NOT_AFTER, Role.WITHOUT, Role.WITHOUT_AFTER}
_CONTINUATIONS = {Role.ADD_AFTER, Role.MORE, Role.HOLD, Role.HOLD_AFTER}


def action_of(request: Request, lexicon: Lexicon) -> Action:
    roles, phrases = {word.role for word in request.words}, lexicon.phrases
    if request.example:
        return Action.REFINE if request.wishes else Action.PICK
    if request.number is None and (hinted := _hinted_command(request, phrases)):
        return hinted
    if not (request.wishes or request.subjects or request.excluded or request.limits or request.unknown):
        return _without_content(request, roles, phrases)
    if is_announced(request, phrases):
        return Action.SEARCH
    if any(wish.is_relative for wish in request.wishes) or (request.wishes and request.number is not None):
        return Action.REFINE
    if _implies_comparison(request, lexicon):
        return Action.REFINE
    if request.number is not None and not roles & REFUSALS and not request.limits:
        return Action.REJECT if roles & {Role.TOO, Role.TOO_AFTER} else Action.PICK
    if (
        Role.AS_MUCH in roles
        and request.wishes
        and not request.subjects
        and all(one.degree < 0 for one in request.wishes)
    ):
        return Action.REFINE
    is_thing_named = bool(request.subjects or request.unknown)
    if not (is_thing_named or (request.kind and request.wishes) or any(wish.degree > 0 for wish in request.wishes)):
        return _only_ruling_out(request, roles)
    if roles & _CONTINUATIONS or _opening(request.words) is Role.ADD:
        return Action.ADJUST
    is_whole = request.kind or roles & {Role.TIME, Role.PERSON, Role.ASIDE}
    if changes_mind(request) and not (is_whole or (is_thing_named and request.wishes)):
        return Action.ADJUST
    is_fragment = (
        not is_whole and Role.REQUEST not in roles and _is_one_quality(request, phrases) and _is_fragment(request)
    )
    return Action.ADJUST if is_fragment else Action.SEARCH


def may_steer(request: Request, phrases: Phrases) -> bool:
    """A plainly new request has a head of its own: a thing, a kind, "something", or else is a bare impression."""
    roles, things = {word.role for word in request.words}, [*request.subjects, *request.unknown]
    if is_announced(request, phrases) or Role.TIME in roles or any(word.value == PURPOSE for word in things):
        return False
    rules_out = not request.kind and Role.GENERIC not in roles and request.excluded
    only_denies = not (things or request.kind or Role.GENERIC in roles) and all(
        wish.degree < 0 for wish in request.wishes
    )
    if rules_out or only_denies or Role.WITHOUT_AFTER in roles:
        return True
    if any(language.leans_back(request.words) for language in LANGUAGES):
        return True
    mimetics = any(wish.term.is_mimetic for wish in request.wishes)
    has_head = roles & {Role.GENERIC, Role.ASIDE} or not all(is_qualifier(word, phrases) for word in things)
    is_plain_impression = not things and not any(wish.term.attributes for wish in request.wishes)
    return not (has_head or is_plain_impression or mimetics or len(request.wishes) > 2)


def stands_alone(request: Request) -> bool:
    """Whether it says enough to be a whole request, although it ends or begins as a fragment does."""
    if request.excluded or not any(language.leans_back(request.words) for language in LANGUAGES):
        return False
    if nouns := [word for word in (*request.subjects, *request.unknown) if word.value == 1]:
        return len(nouns) + len(request.wishes) + bool(request.kind) > 1
    return len(request.wishes) > 1 and any(wish.term.is_mimetic for wish in request.wishes)


def qualifies(request: Request, phrases: Phrases) -> bool:
    is_marked = any(word.role is Role.MORE or key_of(word.text) in phrases.flavours for word in request.words)
    return is_marked or bool(request.wishes)


def _implies_comparison(request: Request, lexicon: Lexicon) -> bool:
    """低めで and 長いほうがいい compare with the results in hand."""
    if request.kind or request.excluded or not request.wishes or any(wish.degree <= 0 for wish in request.wishes):
        return False
    is_colour = any(lexicon.is_colour(wish.term) for wish in request.wishes)
    return not is_colour and japanese.compares(request.words)


def is_announced(request: Request, phrases: Phrases) -> bool:
    return any(key_of(word.text) in phrases.afresh for word in request.words)


def _hinted_command(request: Request, phrases: Phrases) -> Action | None:
    """A sentence about nothing but the results, however it is worded: 「ほかの候補も見たい」, "back to what we had"."""
    if request.kind or any(word.role in (Role.NOT, Role.NOT_AFTER) for word in request.words[-3:]):
        return None
    hints = []
    for word in request.words:
        hint = next(filter(None, map(phrases.hints.get, (key_of(word.text), *word.keys))), None)
        if hint is None and word.role in HEADS:
            return None
        hints += [Action(hint)] if hint and hint is not Command.NONE else []
    return hints[-1] if hints and len(request.words) > 1 else None


def _is_one_quality(request: Request, phrases: Phrases) -> bool:
    """Several impressions describe a thing afresh. So does a subject, but not in 雨っぽいの or "with stars"."""
    things = [*request.subjects, *request.unknown]
    if not things:
        return len(request.wishes) == 1 or all(wish.term.attributes for wish in request.wishes)
    if len(things) == len(request.wishes) == 1 and any(word.text == "が" for word in request.words):
        return True  # 線が細いやつ is about a part of the thing
    is_likened = len(things) == 1 and any(key_of(word.text) in phrases.flavours for word in request.words)
    return not request.wishes and (is_likened or _opening(request.words) is Role.GLUE)


def changes_mind(request: Request) -> bool:
    """As in "blue instead", and "not red but blue"."""
    swaps = (
        len(request.wishes) > 1 and request.wishes[0].is_without and all(one.term.attributes for one in request.wishes)
    )
    return swaps or any(word.role is Role.INSTEAD for word in request.words)


def _without_content(request: Request, roles: set[Role], phrases: Phrases) -> Action:
    if request.number is not None:
        if roles & {*REFUSALS, Role.LESS}:
            is_one = sum(word.role is Role.NUMBER for word in request.words) == 1
            return Action.REJECT if is_one and Role.PLAY not in roles else Action.NONE
        return Action.PLAY if Role.PLAY in roles else Action.PICK
    points_at_one = any(key_of(word.text) in phrases.pointers for word in request.words)
    if points_at_one and roles & {Role.LIKE, Role.HOLD} and not roles & REFUSALS:
        return Action.PICK
    if roles & {Role.NOT_AFTER, Role.WITHOUT_AFTER}:
        return Action.NONE
    if request.again:
        return Action.REFINE
    return Action.PLAY if Role.PLAY in roles and Role.NOT not in roles else Action.NONE


def _only_ruling_out(request: Request, roles: set[Role]) -> Action:
    """What only says what is not wanted speaks of the results in hand. A plain "not bright" is a level of its own."""
    if not request.wishes:
        return Action.ADJUST
    is_exclusion = request.excluded or request.limits or any(wish.term.attributes for wish in request.wishes)
    refers_back = roles & {Role.WITHOUT, Role.WITHOUT_AFTER, Role.TOO, Role.TOO_AFTER, Role.INSTEAD, *_CONTINUATIONS}
    is_disliked = (Role.NOT, Role.REQUEST) in pairwise(word.role for word in request.words) or Role.LIKE in roles
    is_added = _opening(request.words) is Role.ADD or is_disliked
    return Action.ADJUST if is_exclusion or refers_back or is_added or _is_fragment(request) else Action.SEARCH


def _is_fragment(request: Request) -> bool:
    return any(language.is_fragment(request.words) for language in LANGUAGES)


def _opening(words: list[Word]) -> Role:
    return next(word.role for word in words if word.role not in (Role.FILLER, Role.BREAK, Role.INSTEAD))
