"""What English word order and small words say about the words around them."""

import re
from collections.abc import Container, Iterator

from voice_search.lexicon.phrases import Phrases
from voice_search.lexicon.roles import Role
from voice_search.parsing.words import CONTENT, HEADS, THINGS, Word, last_head_at, role_at, text_at, without_breaks

_POSSESSIVES = ("my", "our", "your", "his", "her", "their")
_DETERMINERS = ("a", "an", "the", "this", "that", *_POSSESSIVES)
_BEFORE_PURPOSE = ("for", "in", "on", "into", "of")
_OPINIONS = (
    "wants", "wanted", "needs", "likes", "prefers", "asked", "asked for", "says", "said", "thinks", "would like",
)  # fmt: skip
_PAST = ("was", "were", "did", "had", "went", "saw")
_NOUNS = (Role.SUBJECT, Role.UNKNOWN, Role.GENERIC)
_SUBJECTS = ("it", "it's", "its", "that's", "this")
_VERDICTS = (
    "it's", "its", "that's", "they're", "is", "are", "seems", "feels", "feel", "look", "looks", "sound", "sounds",
)  # fmt: skip
_LEAVING = ("leave the", "leave", "keep the")
_NEARLY = ("quite", "really", "exactly")
_ASKING = (Role.REQUEST, Role.GENERIC, Role.MORE, Role.LESS)
_LEADS_BACK = {"on", "in", "with", "against", "it", "them", "made of"}
_HEDGES = {
    "just", "maybe", "perhaps", "how about", "what about", "preferably", "ideally", "i'd prefer", "i'd rather",
    "if you have them",
}  # fmt: skip
_PRO_FORMS = ("one", "ones", "colour", "color", "colours", "colors", "version", "looking", "sounding")
_CHANGES = (Role.MORE, Role.LESS, Role.TOO, Role.WITHOUT, Role.NOT)
_REASON = re.compile(r"because|since|(?:it's|its|it is|this is|they're) for\b")
_ENDS_REASON = (Role.BREAK, Role.MORE, Role.LESS, Role.ADD)
_LONGEST_NOUN_PHRASE = 4


def in_context(words: list[Word]) -> list[Word]:
    return [_settled(words, at) if word.text.isascii() else word for at, word in enumerate(words)]


def asides(words: list[Word], uses: Container[str]) -> Iterator[int]:
    """The nouns of "for my website" and "the client wants". The "horror" of "for a horror game" is none."""
    yield from _in_preamble(words)
    yield from _in_reason(words)
    for at, word in enumerate(words):
        if word.text not in _DETERMINERS and word.text not in _BEFORE_PURPOSE:
            continue
        end = at + 1
        while role_at(words, end) in (*CONTENT, Role.GENERIC) and end - at <= _LONGEST_NOUN_PHRASE:
            end += 1
        nouns = [place for place in range(at + 1, end) if words[place].role in CONTENT]
        listed = [place for place in nouns if any(key.removesuffix("'s") in uses for key in words[place].keys)]
        is_own, opening = word.text in _POSSESSIVES, text_at(words, at - (word.text in _DETERMINERS))
        if text_at(words, end) in _OPINIONS:
            yield from nouns if is_own else listed
        elif opening in _BEFORE_PURPOSE and (is_own or opening != "of"):
            yield from listed if end - 1 in listed else ()
            if is_own and opening != "of":
                yield from (place for place in nouns[-1:] if words[place].role is Role.UNKNOWN and not listed)


def _in_preamble(words: list[Word]) -> Iterator[int]:
    """The nouns of a sentence that leads up to the request: "I'm making a video and I need something upbeat"."""
    opening = next((word for word in words if word.role not in (Role.FILLER, Role.BREAK)), None)
    asking = (at for at, word in enumerate(words) if word.role in _ASKING or word.is_comparative)
    end = next(asking, 0)
    is_sentence = opening and opening.text.isascii() and (opening.role is Role.PERSON or opening.text in _SUBJECTS)
    if is_sentence and (words[end].role is not Role.GENERIC or words[end].text in ("something", "anything")):
        yield from (at for at in range(end) if words[at].role in THINGS)


def _in_reason(words: list[Word]) -> Iterator[int]:
    """The nouns that follow a change to explain it: "softer, it's for little kids"."""
    changes = (at for at, word in enumerate(words) if word.role in _CHANGES or word.is_comparative)
    for at in range(next(changes, len(words)) + 1, len(words)):
        said = " ".join(word.text for word in words[at : at + 3])
        if _REASON.match(said) and any(word.role in HEADS for word in words[:at]):
            end = next((end for end in range(at, len(words)) if words[end].role in _ENDS_REASON), len(words))
            yield from (place for place in range(at, end) if words[place].role in (*THINGS, Role.DEGREE_OR_TERM))


def is_fragment(words: list[Word]) -> bool:
    """Whether the utterance leaves out the thing itself: "the red one", "in red", "with stars"."""
    said = [word for word in words if word.role not in (Role.FILLER, Role.BREAK, Role.INSTEAD)]
    last = last_head_at(said)
    return said[0].text in ("in", "with") or (last == len(said) - 2 and said[-1].text in ("one", "ones"))


def purposes(words: list[Word], phrases: Phrases) -> Iterator[int]:
    """What follows "for" or the like, up to the next clause. The axe of "swap the sword for an axe" is none."""
    is_inside, is_swap = False, role_at(words, 0) is Role.WITHOUT
    for at, word in enumerate(words):
        if (
            word.text in phrases.before_purpose
            and not is_swap
            and any(earlier.role in CONTENT for earlier in words[:at])
        ):
            is_inside = True
        elif word.role in (Role.BREAK, Role.ADD, Role.WITHOUT, Role.REQUEST) or word.text == "with":
            is_inside = False
        elif is_inside:
            yield at


def leans_back(words: list[Word]) -> bool:
    """Whether it reads as the rest of an earlier request: "on grass", "just the outline", "can I have it in red"."""
    if not all(word.text.isascii() for word in words):
        return False
    said = without_breaks(words)
    first = next(at for at, word in enumerate(said) if word.role in HEADS)
    last = last_head_at(said)
    before = [word.text for word in said[:first]]
    if before[-2:] in (["something", "that"], ["something", "with"], ["anything", "with"], ["anything", "in"]):
        return True
    is_new = any(word.role in (Role.GENERIC, Role.ASIDE) and word.text not in _PRO_FORMS for word in said)
    is_hedged = bool({*before, said[-1].text} & _HEDGES) or text_at(said, last + 1) in _PRO_FORMS
    return not is_new and (is_hedged or bool(_LEADS_BACK.intersection(before)))


def is_remark(words: list[Word]) -> bool:
    """Whether the sentence reports what happened, which a request does not."""
    return any(word.text in _PAST for word in words)


def is_unfinished(words: list[Word]) -> bool:
    """Whether the last word, a piece of grammar, leads on to another."""
    return words[-1].text.isascii()


def _settled(words: list[Word], at: int) -> Word:
    word, before, after = words[at], role_at(words, at - 1), role_at(words, at + 1)
    if word.text == "that" and before is Role.NOT and after is Role.TERM:
        return word._replace(role=Role.AS_MUCH, value=1.2)
    if word.role is Role.DEGREE and word.value < 1 and after is Role.TERM and text_at(words, at - 1) in _VERDICTS:
        return word if words[at + 1].is_comparative else word._replace(role=Role.TOO)  # that's a bit dark
    if word.text == "little" and before is Role.TERM and not _is_comparison(words, at + 1):
        return word._replace(role=Role.TERM, value=1.0)  # a polite little ping
    if word.text == "than" and after in CONTENT and any(one.text.startswith("more") for one in words[:at]):
        return word._replace(role=Role.LESS)  # more navy than blue
    if word.role is Role.NOT and text_at(words, at + 1) in _NEARLY and not _goes_on(words, at + 2):
        return word._replace(role=Role.FILLER)  # not quite, it should feel wetter
    if word.text in ("don't", "doesn't") and _finds_lacking(words, at):
        return word._replace(role=Role.MORE)
    if word.text == "out" and before in (*CONTENT, Role.GENERIC) and any(one.text in _LEAVING for one in words[:at]):
        return word._replace(role=Role.WITHOUT_AFTER)
    if word.role is Role.HOLD and word.text in _LEAVING and any(one.text == "out" for one in words[at:]):
        return word._replace(role=Role.GLUE)
    if word.role is Role.TOO and before in CONTENT and text_at(words, at + 1) == "much" and not _goes_on(words, at + 2):
        return word._replace(role=Role.TOO_AFTER)  # it rings too much
    if word.text == "so" and after not in (Role.TERM, Role.DEGREE, Role.DEGREE_OR_TERM):
        return word._replace(role=Role.FILLER)
    if word.text == "as" and after is Role.TERM and ((before is Role.ADD and at > 1) or _is_as_before(words, at)):
        return word._replace(role=Role.KEEP)  # softer but as bright
    if word.role is Role.HOLD and after not in (Role.TERM, Role.GLUE) and _follows_term(words, at):
        return word._replace(role=Role.HOLD_AFTER)  # leave the brightness the same
    if word.role is Role.MORE and before is Role.WITHOUT and word.text == "more" and _names_things(words, at + 1):
        return word._replace(role=Role.GLUE)
    if word.role is Role.TOO and before in CONTENT and after in (None, Role.BREAK, Role.FILLER):
        return word._replace(role=Role.ADD_AFTER)  # warm too
    return word


def _is_comparison(words: list[Word], at: int) -> bool:
    return role_at(words, at) in _CHANGES or (role_at(words, at) is Role.TERM and words[at].is_comparative)


def _is_as_before(words: list[Word], at: int) -> bool:
    return text_at(words, at + 2) == "as" and role_at(words, at + 3) is Role.GLUE and role_at(words, at - 1) is None


def _finds_lacking(words: list[Word], at: int) -> bool:
    """A remark such as "they don't feel expensive" asks for more of that."""
    is_of_results = text_at(words, at - 1) in ("they", "it", "these", "those") and text_at(words, at + 1) in _VERDICTS
    return is_of_results and role_at(words, at + 2) is Role.TERM and role_at(words, at + 3) is not Role.ENOUGH_AFTER


def _goes_on(words: list[Word], at: int) -> bool:
    is_head = role_at(words, at) in CONTENT and not words[at].is_comparative
    return is_head or role_at(words, at) in (Role.AS_MUCH, Role.DEGREE, Role.LIKE) or text_at(words, at) in ("a", "an")


def _follows_term(words: list[Word], at: int) -> bool:
    earlier = [word for word in words[max(0, at - 4) : at] if word.role not in (Role.GLUE, Role.PREDICATE, Role.FILLER)]
    return bool(earlier) and earlier[-1].role is Role.TERM and not earlier[-1].is_comparative


def _names_things(words: list[Word], at: int) -> bool:
    """Both "no more red" and "no more dark ones" rule things out, where "no more complex" holds a level."""
    term = words[at].term if role_at(words, at) is Role.TERM else None
    return term is not None and (bool(term.attributes) or role_at(words, at + 1) in _NOUNS)
