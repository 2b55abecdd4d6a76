"""From an utterance to a request: a command, a query, or talk about something else."""

import math
import re
from collections.abc import Callable

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import ADJECTIVE, AUXILIARY, NOUN, VERB
from voice_search.parsing.grammar import apply_grammar
from voice_search.parsing.request import LAST, Request
from voice_search.parsing.utterance import read_words
from voice_search.parsing.words import BREAK, GLUE, SUBJECT, TERM, UNKNOWN, Word

# "About two seconds" allows this factor either way.
ABOUT = 1.5

_BEFORE_COMMAND = {"filler", "add", "request", "degree", "not", "without", GLUE, BREAK}
_AFTER_COMMAND = {"filler", "request", "make_after", GLUE, BREAK}
_LONGEST_COMMAND = 16
_LEADING_ROLES = {"more", "less", "degree", "utterly", "add", "not", "without", "too", "or", "also_after"}
_CONTINUING = {"て", "で", "な", "た", "の", "と", "が", "けど", "てる", "いる", "ある", "し"}


def parse(text: str, lexicon: Lexicon, names_something: Callable[[Word], bool] | None = None) -> Request:
    """`names_something` tells whether a word that the lexicon lacks is in the name of an item."""
    words = read_words(text, lexicon)
    if command := _command(words, lexicon):
        return command
    words = [_in_context(words, at, names_something) for at in range(len(words))]
    request = Request("none", words)
    apply_grammar(words, request)
    for word in words:
        _take_quantity(word, request)
    request.action = _action(request)
    if request.action == "none":
        meaningful = (TERM, SUBJECT, UNKNOWN, "chat")
        return Request("none", words, unknown=[word for word in words if word.role in meaningful])
    if request.action == "refine":
        _spread_comparison(request)
    request.unknown += [word for word in words if word.role == "chat"]
    return request


def _command(words: list[Word], lexicon: Lexicon) -> Request | None:
    if len(words) > _LONGEST_COMMAND:
        return None
    keys = ["" if word.role == BREAK else key_of(word.text) for word in words]
    for start in range(len(words)):
        for end in range(len(words), start, -1):
            if action := lexicon.phrases.commands.get("".join(keys[start:end])):
                if any(word.role == "not" for word in words[:start]):
                    return Request("none", words)
                if action in ("less", "reverse"):
                    return Request("refine", words, again=-1, reverses=action == "reverse")
                return Request(action, words)
            if words[end - 1].role not in _AFTER_COMMAND:
                break
        if words[start].role not in _BEFORE_COMMAND:
            break
    return None


def _in_context(words: list[Word], at: int, names_something: Callable[[Word], bool] | None) -> Word:
    """Settle a word that has two uses."""
    word = words[at]
    before_term = at + 1 < len(words) and words[at + 1].role == TERM
    if word.role == "degree_or_term":
        return word._replace(role="degree") if before_term else word._replace(role=TERM, value=1.0)
    if word.role == "number" and word.value == 1 and word.text.endswith(("番", "ばん")) and before_term:
        return word._replace(role="degree", value=1.4)  # 一番明るい
    if word.role in ("more_after", "less_after", "degree_after") and not _follows_term(words, at):
        return word._replace(role=TERM if word.term else SUBJECT if word.subject else UNKNOWN, value=1.0)
    follows_content = at > 0 and words[at - 1].role in (TERM, SUBJECT, UNKNOWN)
    if (
        word.role == GLUE
        and word.subject
        and word.part == NOUN
        and not (follows_content and words[at - 1].part != ADJECTIVE)
    ):
        return word._replace(role=SUBJECT)  # 風の音, but レトロ風
    if word.role == "last":
        is_before_thing = at + 1 < len(words) and words[at + 1].role in (SUBJECT, UNKNOWN)
        return word._replace(role=UNKNOWN) if is_before_thing else word._replace(role="number", value=LAST)
    if word.role == "play" and word.subject and not any(other.role == "number" for other in words[:_LONGEST_COMMAND]):
        return word._replace(role=SUBJECT)  # 再生ボタン
    if word.role == UNKNOWN and names_something and names_something(word):
        return word._replace(role=SUBJECT)
    return word


def _follows_term(words: list[Word], at: int) -> bool:
    """As in 明るさを少し抑えて, and not in 明るくて控えめ."""
    before = [word for word in words[max(0, at - 5) : at] if word.role not in ("degree", "more")]
    while before and before[-1].role == GLUE and before[-1].text not in ("て", "で", "な", "た"):
        before.pop()
    return bool(before) and before[-1].role == TERM


def _take_quantity(word: Word, request: Request) -> None:
    shortest, longest = request.seconds or (0.0, math.inf)
    if word.role == "number":
        request.number = int(word.value)
    elif word.role == "at_most":
        request.seconds = (shortest, word.value)
    elif word.role == "at_least":
        request.seconds = (word.value, longest)
    elif word.role == "about":
        request.seconds = (word.value / ABOUT, word.value * ABOUT)


def _action(request: Request) -> str:
    roles = {word.role for word in request.words}
    if not (request.wishes or request.subjects or request.excluded or request.seconds):
        is_ruled_out = request.number is not None and roles & {"not", "not_after", "without_after", "less"}
        if request.unknown or "chat" in roles or is_ruled_out:
            return "none"
        if request.number is not None:
            says_play = "play" in roles or any(word.text.startswith("play") for word in request.words)
            return "play" if says_play else "pick"
        points_at_one = any(re.match("こ[れの]|そ[れの]|th(is|at)", word.text) for word in request.words)
        if "like" in roles and points_at_one:
            return "pick"
        return "refine" if request.again else "play" if "play" in roles else "none"
    if _is_other_talk(request, roles):
        return "none"
    if any(wish.is_relative for wish in request.wishes) or (request.wishes and request.number is not None):
        return "refine"
    if roles & {"add_after", "more"}:
        return "adjust"
    opening = next(word for word in request.words if word.role not in ("filler", BREAK))
    only_narrows = not (request.wishes or request.subjects)
    return "adjust" if opening.role == "add" or only_narrows else "search"


def _is_other_talk(request: Request, roles: set[str]) -> bool:
    """A sentence can mention rain, or that it was cold, without asking for anything."""
    unknown, things = len(request.unknown), len(request.subjects) + len(request.excluded)
    if request.wishes or request.seconds:
        if roles & {"generic", "request", "number"} or any(wish.is_relative for wish in request.wishes):
            return False
        return "chat" in roles or (unknown > 0 and unknown + things > 2 and _is_sentence(request.words))
    if "chat" in roles:
        return True
    if _is_about_generic(request.words):
        return unknown > things + 1
    if "request" in roles:
        return unknown > 0
    return unknown > things or _is_sentence(request.words)


def _is_about_generic(words: list[Word]) -> bool:
    """ドアが軋む音 is about a sound, since Japanese puts that last; 洗濯物を取り込んで is not about a thing."""
    nouns = [word for word in words if word.role == "generic" or (word.role == UNKNOWN and not word.text.isascii())]
    return bool(nouns) and nouns[-1].role == "generic"


def _is_sentence(words: list[Word]) -> bool:
    """Whether it says something about a thing, where a query only names one."""
    words = [word for word in words if word.role != BREAK]
    if any(word.role == "predicate" or (word.role == UNKNOWN and word.part == VERB) for word in words):
        return True
    if words[0].text.isascii():
        return any(word.text in ("the", "it's") for word in words[1:]) or (words[0].text == "the" and len(words) > 3)
    content = [at for at, word in enumerate(words) if word.role in (TERM, SUBJECT, UNKNOWN)]
    if len(content) < 2:
        if content and words[content[0]].part == VERB and any(word.role == "not_after" for word in words):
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
    says_less, sign = any(word.role == "less" for word in request.words), 1.0
    for wish in request.wishes:
        if wish.is_relative:
            sign = math.copysign(1, wish.degree) if says_less else 1
        elif wish.degree > 0:
            wish.degree *= sign
        wish.is_relative = True


def seems_unfinished(request: Request) -> bool:
    """Whether a speaker who falls silent here has probably only paused: ギザギザした…, "soft and…"."""
    words = [word for word in request.words if word.role != BREAK]
    if request.action not in ("none", "search", "adjust", "refine") or not words:
        return False
    if request.action == "none":
        return not request.unknown
    last = words[-1]
    if last.role != GLUE or len(words) == 1:
        return last.role in _LEADING_ROLES
    is_polite_ending = last.text == "て" and words[-2].role in (
        "request",
        "filler",
        "more_after",
        "less_after",
    )
    return last.text.isascii() or (last.text in _CONTINUING and not is_polite_ending)
