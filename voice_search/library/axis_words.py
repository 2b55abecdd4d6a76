"""The names of a collection's own axes, which a ratings sheet brought, as words of its queries."""

import re
from copy import copy
from dataclasses import replace
from functools import lru_cache

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.lexicon.axes import Axis, names_of
from voice_search.lexicon.lexicon import Lexicon, add_own, with_own_forms
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of, reading_for
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.utterance import read_plain
from voice_search.text import fold

# An axis may take the place of these words. One named "more" or "like" is reached as in `like=5`.
_SPARE_ROLES = {Role.GENERIC, Role.DEGREE_OR_TERM, Role.FILLER, Role.PREDICATE, Role.PERSON, Role.TIME, Role.CHAT}
# What turns an adjective into the name of its quality.
_NOUN_ENDING = re.compile("(?:ness|ity|さ|み|感|度|性)$")
_CHANGED = ("axes", "terms", "spellings", "lemmas", "measures", "axis_words", "new_words", "own", "displaced")


@lru_cache(maxsize=8)
def with_axis_words(lexicon: Lexicon, names: tuple[str, ...]) -> Lexicon:
    """A lexicon in which each of these axes that is not a shipped one is all that its words mean."""
    axes = [lexicon.axes.get(name) or Axis.named(name) for name in names if isinstance(name, str)]
    if not (axes := [axis for axis in axes if not axis.kinds and re.search(r"\w", key_of(axis.name))]):
        return lexicon
    phrases = replace(lexicon.phrases, roles=dict(lexicon.phrases.roles), not_mimetic=set(lexicon.phrases.not_mimetic))
    own = replace(lexicon, phrases=phrases, **{field: copy(getattr(lexicon, field)) for field in _CHANGED})
    own.axes |= {axis.name: axis for axis in axes}
    for axis in axes:
        if adjective := _adjective_in(axis.name, lexicon):
            _give(own, adjective.name, axis.name, HIGHEST)
    # These come last, so that "rough" is the axis `rough` where there is also one named `roughness`.
    for axis in axes:
        for words, level in ((axis.less, LOWEST), (axis.names, HIGHEST)):
            for word in dict.fromkeys(words):
                _give(own, word, axis.name, level)
    own.forms = with_own_forms(own)
    return own


def _adjective_in(name: str, lexicon: Lexicon) -> Term | None:
    """The "rough" of "roughness" and the 粗い of 粗さ, unless it is a shipped axis's own word."""
    words = read_plain(normalise(name), lexicon) if _NOUN_ENDING.search(name) else []
    term = words[0].term if words and all(_NOUN_ENDING.fullmatch(word.text) for word in words[1:]) else None
    return term if term and not term.taken_from and fold(term.name) not in names_of(lexicon.axes) else None


def _give(lexicon: Lexicon, word: str, axis: str, level: float) -> None:
    key = key_of(word)
    if key in lexicon.phrases.commands or lexicon.phrases.roles.get(key, (Role.GENERIC,))[0] not in _SPARE_ROLES:
        return
    if level == HIGHEST and (earlier := lexicon.listed(word)) and list(earlier.levels) != [axis]:
        lexicon.displaced[axis] = earlier
    name = add_own(lexicon, Term(word, reading_for(word), {axis: level}))
    lexicon.terms[name] = lexicon.terms[name]._replace(attributes={}, gloss=None)
    lexicon.axis_words[name] = axis
    lexicon.measures.pop(key, None)
