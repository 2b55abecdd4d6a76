"""From an utterance to a request: a command, a query, or talk about something else."""

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.parsing.actions import action_of, changes_mind, may_steer, qualifies, stands_alone
from voice_search.parsing.commands import command_in
from voice_search.parsing.context import LANGUAGES, in_context
from voice_search.parsing.description import kind_of, phrase_of
from voice_search.parsing.follow_up import as_follow_up
from voice_search.parsing.grammar import apply_grammar, spread_comparison
from voice_search.parsing.request import NO_NAMES, Action, Names, Request
from voice_search.parsing.suggestions import suggestions_for
from voice_search.parsing.talk import is_small_talk, is_stray_talk
from voice_search.parsing.utterance import read_words
from voice_search.parsing.words import without_breaks

_LEADING_ROLES = {
    Role.MORE, Role.LESS, Role.DEGREE, Role.AS_MUCH, Role.UTTERLY, Role.ADD, Role.NOT, Role.WITHOUT, Role.TOO, Role.OR,
    Role.ALSO_AFTER,
}  # fmt: skip


def parse(
    text: str, lexicon: Lexicon, names: Names = NO_NAMES, *, is_spoken: bool = False, is_follow_up: bool = False
) -> Request:
    """Typed text is meant as a request, but a microphone also hears talk about other things."""
    words = read_words(text, lexicon, names.files)
    if command := command_in(words, lexicon):
        return command
    request = as_request(Request(Action.NONE, in_context(words, lexicon, names)), lexicon)
    if request.action in (Action.NEXT, Action.UNDO):
        request = Request(request.action, request.words)
    if request.action is Action.NONE or (is_stray_talk(request) if is_spoken else is_small_talk(request)):
        return Request(Action.NONE, request.words, unknown=request.unknown)
    request = as_follow_up(request, lexicon) if is_follow_up else request
    request.phrase = phrase_of(request, text, lexicon.phrases)
    if not is_spoken:
        request.suggestions = suggestions_for(request, lexicon)
    return request


def as_request(request: Request, lexicon: Lexicon) -> Request:
    """Fill in what the request's words ask for, supposing that they are meant for us."""
    apply_grammar(request.words, request)
    for word in request.words:
        if word.role is Role.NUMBER:
            request.number = int(word.value)
        elif word.role is Role.EXAMPLE:
            request.example = word.keys[0]
    request.kind = kind_of(request.words, lexicon.phrases)
    request.action = action_of(request, lexicon)
    request.replaces = request.action is not Action.SEARCH and changes_mind(request)
    request.may_steer = request.action is Action.SEARCH and may_steer(request, lexicon.phrases)
    request.stands_alone = request.may_steer and stands_alone(request)
    request.qualifies = not request.replaces and qualifies(request, lexicon.phrases)
    if request.action is Action.REFINE:
        spread_comparison(request, lexicon)
    return request


def seems_unfinished(request: Request) -> bool:
    """Whether a speaker who falls silent here has probably only paused: ギザギザした…, "soft and…"."""
    words = without_breaks(request.words)
    if request.action.is_command or not words:
        return False
    if request.action is Action.NONE and not any(word.role is Role.TERM for word in words):
        return not any(word.role in (Role.SUBJECT, Role.UNKNOWN, Role.CHAT, Role.TIME) for word in words)
    if words[-1].role is not Role.GLUE or len(words) == 1:
        return words[-1].role in _LEADING_ROLES
    return any(language.is_unfinished(words) for language in LANGUAGES)
