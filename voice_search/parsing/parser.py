"""From an utterance to a request: a command, a query, or talk about something else."""

import math
import re

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Command, Role
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import ADJECTIVE, AUXILIARY, NOUN, VERB
from voice_search.parsing.description import kind_of, phrase_of
from voice_search.parsing.grammar import apply_grammar
from voice_search.parsing.request import LAST, NO_NAMES, Action, Names, Request
from voice_search.parsing.utterance import read_words
from voice_search.parsing.words import Word

_BEFORE_COMMAND = {Role.FILLER, Role.ADD, Role.REQUEST, Role.DEGREE, Role.NOT, Role.WITHOUT, Role.GLUE, Role.BREAK}
_AFTER_COMMAND = {Role.FILLER, Role.REQUEST, Role.MAKE_AFTER, Role.GLUE, Role.BREAK}
_LONGEST_COMMAND = 16
_LEADING_ROLES = {
    Role.MORE,
    Role.LESS,
    Role.DEGREE,
    Role.UTTERLY,
    Role.ADD,
    Role.NOT,
    Role.WITHOUT,
    Role.TOO,
    Role.OR,
    Role.ALSO_AFTER,
}
_CONTINUING = {"て", "で", "な", "た", "の", "と", "が", "けど", "てる", "いる", "ある", "し"}


def parse(text: str, lexicon: Lexicon, names: Names = NO_NAMES, *, is_spoken: bool = False) -> Request:
    """Typed text is meant as a request, but a microphone also hears talk about other things."""
    words = read_words(text, lexicon, names.files)
    if command := _command(words, lexicon):
        return command
    words = [_in_context(words, at, names) for at in range(len(words))]
    request = Request(Action.NONE, words)
    apply_grammar(words, request)
    for word in words:
        if word.role is Role.NUMBER:
            request.number = int(word.value)
        elif word.role is Role.EXAMPLE:
            request.example = word.keys[0]
    request.action = _action(request, is_spoken)
    if request.action is Action.NONE:
        meaningful = (Role.TERM, Role.SUBJECT, Role.UNKNOWN, Role.CHAT)
        return Request(Action.NONE, words, unknown=[word for word in words if word.role in meaningful])
    if request.action is Action.REFINE:
        _spread_comparison(request)
    request.kind, request.phrase = kind_of(words, lexicon.phrases), phrase_of(request, text)
    return request


def _command(words: list[Word], lexicon: Lexicon) -> Request | None:
    if len(words) > _LONGEST_COMMAND:
        return None
    keys = ["" if word.role is Role.BREAK else key_of(word.text) for word in words]
    for start in range(len(words)):
        for end in range(len(words), start, -1):
            if command := lexicon.phrases.commands.get("".join(keys[start:end])):
                if any(word.role is Role.NOT for word in words[:start]):
                    return Request(Action.NONE, words)
                if command in (Command.LESS, Command.REVERSE):
                    return Request(Action.REFINE, words, again=-1, reverses=command is Command.REVERSE)
                return Request(Action(command), words)
            if words[end - 1].role not in _AFTER_COMMAND:
                break
        if words[start].role not in _BEFORE_COMMAND:
            break
    return None


def _in_context(words: list[Word], at: int, names: Names) -> Word:
    """Settle a word that has two uses."""
    word = words[at]
    before_term = at + 1 < len(words) and words[at + 1].role is Role.TERM
    if word.role is Role.DEGREE_OR_TERM:
        return word._replace(role=Role.DEGREE) if before_term else word._replace(role=Role.TERM, value=1.0)
    if word.role is Role.NUMBER and word.value == 1 and word.text.endswith(("番", "ばん")) and before_term:
        return word._replace(role=Role.DEGREE, value=1.4)  # 一番明るい
    if word.role in (Role.MORE_AFTER, Role.LESS_AFTER, Role.DEGREE_AFTER) and not _follows_term(words, at):
        return word._replace(role=Role.TERM if word.term else Role.SUBJECT if word.subject else Role.UNKNOWN, value=1.0)
    follows_content = at > 0 and words[at - 1].role in (Role.TERM, Role.SUBJECT, Role.UNKNOWN)
    if (
        word.role is Role.GLUE
        and word.subject
        and word.part == NOUN
        and not (follows_content and words[at - 1].part != ADJECTIVE)
    ):
        return word._replace(role=Role.SUBJECT)  # 風の音, but レトロ風
    if word.role is Role.LAST:
        is_before_thing = at + 1 < len(words) and words[at + 1].role in (Role.SUBJECT, Role.UNKNOWN)
        return word._replace(role=Role.UNKNOWN) if is_before_thing else word._replace(role=Role.NUMBER, value=LAST)
    if (
        word.role is Role.PLAY
        and word.subject
        and not any(other.role is Role.NUMBER for other in words[:_LONGEST_COMMAND])
    ):
        return word._replace(role=Role.SUBJECT)  # 再生ボタン
    if word.role is Role.UNKNOWN and _is_named(word, names):
        return word._replace(role=Role.SUBJECT)
    return word


def _follows_term(words: list[Word], at: int) -> bool:
    """As in 明るさを少し抑えて, and not in 明るくて控えめ."""
    before = [word for word in words[max(0, at - 5) : at] if word.role not in (Role.DEGREE, Role.MORE)]
    while before and before[-1].role is Role.GLUE and before[-1].text not in ("て", "で", "な", "た"):
        before.pop()
    return bool(before) and before[-1].role is Role.TERM


def _is_named(word: Word, names: Names) -> bool:
    """A stray letter or syllable is in too many names to mean any of them."""
    is_scrap = len(word.text) < 2 and not "\u4e00" <= word.text <= "\u9fff"
    return not is_scrap and any(key in names.words for key in (*word.keys, word.reading) if key)


def _action(request: Request, is_spoken: bool) -> Action:
    roles = {word.role for word in request.words}
    if request.example:
        return Action.REFINE if request.wishes else Action.PICK
    is_described = request.unknown and not is_spoken and Role.CHAT not in roles
    if not (request.wishes or request.subjects or request.excluded or request.limits or is_described):
        is_ruled_out = request.number is not None and roles & {Role.NOT, Role.NOT_AFTER, Role.WITHOUT_AFTER, Role.LESS}
        if request.unknown or Role.CHAT in roles or is_ruled_out:
            return Action.NONE
        if request.number is not None:
            says_play = Role.PLAY in roles or any(word.text.startswith(Role.PLAY) for word in request.words)
            return Action.PLAY if says_play else Action.PICK
        points_at_one = any(re.match("こ[れの]|そ[れの]|th(is|at)", word.text) for word in request.words)
        if Role.LIKE in roles and points_at_one:
            return Action.PICK
        return Action.REFINE if request.again else Action.PLAY if Role.PLAY in roles else Action.NONE
    if (is_spoken or Role.CHAT in roles) and _is_other_talk(request, roles):
        return Action.NONE
    if any(wish.is_relative for wish in request.wishes) or (request.wishes and request.number is not None):
        return Action.REFINE
    if roles & {Role.ADD_AFTER, Role.MORE}:
        return Action.ADJUST
    opening = next(word for word in request.words if word.role not in (Role.FILLER, Role.BREAK))
    only_narrows = not (request.wishes or request.subjects or request.unknown)
    return Action.ADJUST if opening.role is Role.ADD or only_narrows else Action.SEARCH


def _is_other_talk(request: Request, roles: set[Role]) -> bool:
    """A sentence can mention rain, or that it was cold, without asking for anything."""
    unknown, things = len(request.unknown), len(request.subjects) + len(request.excluded)
    if request.wishes or request.limits:
        if roles & {Role.GENERIC, Role.REQUEST, Role.NUMBER} or any(wish.is_relative for wish in request.wishes):
            return False
        return Role.CHAT in roles or (unknown > 0 and unknown + things > 2 and _is_sentence(request.words))
    if Role.CHAT in roles:
        return True
    if _is_about_generic(request.words):
        return unknown > things + 1
    if Role.REQUEST in roles:
        return unknown > 0
    return unknown > things or _is_sentence(request.words)


def _is_about_generic(words: list[Word]) -> bool:
    """ドアが軋む音 is about a sound, since Japanese puts that last; 洗濯物を取り込んで is not about a thing."""
    nouns = [
        word for word in words if word.role is Role.GENERIC or (word.role is Role.UNKNOWN and not word.text.isascii())
    ]
    return bool(nouns) and nouns[-1].role is Role.GENERIC


def _is_sentence(words: list[Word]) -> bool:
    """Whether it says something about a thing, where a query only names one."""
    words = [word for word in words if word.role is not Role.BREAK]
    if any(word.role is Role.PREDICATE or (word.role is Role.UNKNOWN and word.part == VERB) for word in words):
        return True
    if words[0].text.isascii():
        return any(word.text in ("the", "it's") for word in words[1:]) or (words[0].text == "the" and len(words) > 3)
    content = [at for at, word in enumerate(words) if word.role in (Role.TERM, Role.SUBJECT, Role.UNKNOWN)]
    if len(content) < 2:
        if content and words[content[0]].part == VERB and any(word.role is Role.NOT_AFTER for word in words):
            return True
        return bool(content) and _has_case(words) and any(word.part == AUXILIARY for word in words[content[0] :])
    last = content[-1]
    # ドア 開ける is two keywords; ドアを開ける and ドア開けて are sentences.
    is_inflected = last < len(words) - 1
    is_verb = words[last].part in (VERB, ADJECTIVE)
    return (is_verb and (is_inflected or _has_case(words))) or (is_inflected and _has_case(words[: last + 1]))


def _has_case(words: list[Word]) -> bool:
    return any(word.text in ("は", "が", "を", "に", "へ", "で", "から") for word in words[:-1])


def _spread_comparison(request: Request) -> None:
    """もっと明るくて柔らかく asks for more of both, and "less bright and complex" for less of both."""
    says_less, sign = any(word.role is Role.LESS for word in request.words), 1.0
    for wish in request.wishes:
        if wish.is_relative:
            sign = math.copysign(1, wish.degree) if says_less else 1
        elif wish.degree > 0:
            wish.degree *= sign
        wish.is_relative = True


def seems_unfinished(request: Request) -> bool:
    """Whether a speaker who falls silent here has probably only paused: ギザギザした…, "soft and…"."""
    words = [word for word in request.words if word.role is not Role.BREAK]
    if request.action not in (Action.NONE, Action.SEARCH, Action.ADJUST, Action.REFINE) or not words:
        return False
    if request.action is Action.NONE:
        return not request.unknown
    last = words[-1]
    if last.role is not Role.GLUE or len(words) == 1:
        return last.role in _LEADING_ROLES
    is_polite_ending = last.text == "て" and words[-2].role in (
        Role.REQUEST,
        Role.FILLER,
        Role.MORE_AFTER,
        Role.LESS_AFTER,
    )
    return last.text.isascii() or (last.text in _CONTINUING and not is_polite_ending)
