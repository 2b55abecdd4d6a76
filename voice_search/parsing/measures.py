"""A noun such as "pitch", 余韻 or "detail" asks for nothing until another word says which way."""

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of
from voice_search.parsing.words import CONTENT, Word

_CHANGES_AHEAD = {Role.MORE, Role.LESS, Role.HOLD, Role.KEEP, Role.TOO, Role.WITHOUT, Role.NOT}
_CHANGES_BEHIND = {Role.MORE_AFTER, Role.LESS_AFTER, Role.HOLD, Role.HOLD_AFTER, Role.WITHOUT_AFTER, Role.NOT_AFTER}
_BETWEEN = {Role.GLUE, Role.DEGREE, Role.MORE, Role.TOO, Role.ALSO_AFTER, Role.ADD_AFTER, Role.PREDICATE}
_RULING_OUT = {Role.NOT: Role.WITHOUT, Role.NOT_AFTER: Role.WITHOUT_AFTER}
_REACH = 5


def with_measures(words: list[Word], lexicon: Lexicon) -> list[Word]:
    words = list(words)
    for at, word in enumerate(words):
        if word.role not in (*CONTENT, Role.GENERIC):
            continue
        measure = lexicon.measures.get(key_of(word.text))
        if not (term := measure or _quality(word, lexicon)):
            continue
        before = next((one for one in range(at - 1, max(-1, at - _REACH), -1) if words[one].role is not Role.GLUE), at)
        after = next((one for one in range(at + 1, len(words))[:_REACH] if words[one].role not in _BETWEEN), at)
        beside = [one for one in (at - 1, after) if 0 <= one != at]
        sized = {one: size for one in beside if measure and (size := _sized(words[one], measure, lexicon))}
        if measure and words[after].role is Role.LIMIT:
            words[at], words[after] = word._replace(role=Role.GENERIC), _limit_on(measure, words[after], lexicon)
        elif sized:
            place, size = sized.popitem()
            words[place], words[at] = words[place]._replace(term=size), word._replace(role=Role.GENERIC)
        elif word.role is not Role.TERM and (
            words[before].role in _CHANGES_AHEAD or words[after].role in _CHANGES_BEHIND
        ):
            is_ruled_out = words[before].role in (Role.WITHOUT, Role.NOT)
            if measure or not is_ruled_out or key_of(word.text) in lexicon.phrases.qualities:
                words[at] = word._replace(role=Role.TERM, term=term)
                # 角がない and "nothing with corners" rule the quality out.
                for beside_at in {before, after}:
                    role = words[beside_at].role
                    words[beside_at] = words[beside_at]._replace(role=_RULING_OUT.get(role, role))
    return words


def _quality(word: Word, lexicon: Lexicon) -> Term | None:
    """ "More punch" is "punchier", and "the same weight" is "just as heavy"."""
    key = key_of(word.text)
    if key in lexicon.phrases.qualities:
        return lexicon.listed(lexicon.phrases.qualities[key])
    if word.role is not Role.UNKNOWN or not key.isascii():
        return None
    adjectives = (key + "y", key.removesuffix("e") + "y", key + key[-1:] + "y", key + "ful")
    return next(filter(None, map(lexicon.spelled, adjectives)), None)


def _limit_on(measure: Term, word: Word, lexicon: Lexicon) -> Word:
    """The pixels of "width over 512 px" are those of the width."""
    [name], limit = measure.attributes, word.limits[0]
    has_unit = any(unit.attribute == name for unit in lexicon.phrases.units.values())
    is_alike = has_unit and lexicon.attributes[name].kind == lexicon.attributes[limit.attribute].kind
    return word._replace(limits=(limit._replace(attribute=name),)) if is_alike and len(word.limits) == 1 else word


def _sized(word: Word, measure: Term, lexicon: Lexicon) -> Term | None:
    """In "a shorter tail" and 余韻を短く, "short" is about the tail, and not about the whole sound."""
    sign = lexicon.phrases.magnitudes.get(word.term.name) if word.role is Role.TERM and word.term else None
    if not (sign and word.term):
        return None
    name = f"{measure.name}が{word.term.name}" if word.term.language == "ja" else f"{word.term.name} {measure.name}"
    return Term(name, word.term.reading, {}, attributes=dict.fromkeys(measure.attributes, sign))
