"""The request's words in names, folders and tags. The rarer the word, the stronger."""

from collections.abc import Iterator

import numpy as np

from voice_search.engine.distributions import EVEN
from voice_search.lexicon.roles import Role
from voice_search.library.collection import Collection
from voice_search.library.names import index as names
from voice_search.parsing.request import Wish
from voice_search.parsing.utterance import read_plain
from voice_search.parsing.words import Word
from voice_search.ranking.evidence import STEPPED, Evidence, Reason
from voice_search.ranking.wanted import Wanted

# A name that says what a thing is outweighs any feel. One that says how it feels has moved its levels already.
THING, MIMETIC, IMPRESSION = 7.0, 5.0, 2.5
# The levels of built-in items were labelled by whoever wrote their titles.
IN_TITLE = 0.4
# The share of the weight for a thing in the word's gloss, and for a colour or form, which is measured anyway.
_IN_GLOSS, _MEASURED = 0.5, 0.5
# What is left of the weight for a word that is in every name.
_COMMONEST = 0.6
# The share of the weight that each closeness earns: a fire extinguisher is hardly a fire.
_CLOSENESS = (0, names.AS_PART, names.IN_FOLDER, names.IN_TAG, names.BY_SYNONYM, names.AS_SAID + 0.25)
_SHARES = (0, 0.3, 0.7, 0.78, 0.8, 1)


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    for ask in wanted.asks:
        # Several words for one thing must not outweigh all else.
        words = [word for word in ask.things if word in wanted.things]
        for word in words:
            yield from _named(word, THING / max(1, sum(each.value**2 for each in words)) ** 0.25, collection)
    if not collection.has_files:
        return
    share = 1 if collection.has_own_names else IN_TITLE
    for wish in wanted.wishes:
        is_axis_step = wish.is_relative and wish.term.name in collection.lexicon.axis_words
        if wish.degree > 0 and not is_axis_step:
            weight = share * (MIMETIC if wish.term.is_mimetic else IMPRESSION) * (STEPPED if wish.is_relative else 1)
            weight *= 1 if wish.term.attributes.keys().isdisjoint(collection.attributes) else _MEASURED
            for evidence in _named(wish.word, weight, collection):
                evidence.scores[_rated_otherwise(collection, wish)] = 0
                yield evidence
            if wish.term.gloss and collection.kind == "pictures":
                yield from _named_in_gloss(wish, weight * _IN_GLOSS, collection)


def _named_in_gloss(wish: Wish, weight: float, collection: Collection) -> Iterator[Evidence]:
    """メラメラ is glossed as flames, so flame_01.png is likely to be it."""
    things = [word for word in read_plain(wish.term.gloss or "", collection.lexicon) if word.role is Role.SUBJECT]
    if found := [each.scores for word in things for each in _named(word, weight, collection)]:
        yield Evidence(Reason.NAME, (wish.word.text,), np.max(found, axis=0), weight / 2)


def _named(word: Word, weight: float, collection: Collection) -> Iterator[Evidence]:
    closeness = collection.name_index.closeness(word, collection.lexicon)
    if not len(rows := np.flatnonzero(closeness > 0)):
        return
    weight *= 1 - (1 - _COMMONEST) * collection.name_index.commonness(word, collection.lexicon)
    is_tag = closeness[rows] == names.IN_TAG
    for reason, its_rows in ((Reason.NAME, rows[~is_tag]), (Reason.TAG, rows[is_tag])):
        if len(its_rows):
            scores = np.zeros(len(collection), np.float32)
            scores[its_rows] = weight * np.interp(closeness[its_rows], _CLOSENESS, _SHARES)
            yield Evidence(reason, (word.text,), scores, weight * _SHARES[1] * 0.99)


def _rated_otherwise(collection: Collection, wish: Wish) -> np.ndarray:
    """A file named "soft" that people rated hard does not come first for "soft"."""
    axis = next((axis for axis in wish.term.levels if axis in collection.axes), None)
    if axis is None:
        return np.zeros(len(collection), bool)
    column = collection.axes.index(axis)
    disagrees = (collection.vectors.means[column] - EVEN) * (wish.term.levels[axis] - EVEN) <= 0
    return collection.is_rated[:, column] & disagrees
