"""What a sound is, as the model hears it: asked for by a subject, an onomatopoeia or a word such as "metallic"."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.onomatopoeia import Imitation
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.library.collection import Collection
from voice_search.library.names import index as names
from voice_search.parsing.en.words import bases_of
from voice_search.parsing.request import Wish
from voice_search.parsing.words import Word
from voice_search.ranking.evidence import STEPPED, Evidence, Reason, attributes, per_collection
from voice_search.ranking.evidence.sound_consensus import with_consensus
from voice_search.ranking.wanted import Wanted

# The score of a sound that surely is the kind. A name that says so is worth a little more.
THING, IMITATION, IMPRESSION = 6.0, 8.0, 3.0
# The score of a sound that is named with an onomatopoeia's kind.
NAMED = 3.5
# From one end of an attribute to the other, where an onomatopoeia leans fully on it.
SHAPE = 1.2
# A sound is really of a kind from this chance up. The larger a library, the more of it reaches a low one by accident.
_SIZES, _LIKELY = (100, 400, 1000), (0.15, 0.27, 0.35)
_SUSPECT = 0.12
# How far an unknown word may be from a listed onomatopoeia.
_CLOSE = 1.0

# Shares of kinds, as in `Imitation`.
Kinds = Mapping[tuple[str, ...], float]


class _Sought(NamedTuple):
    word: Word
    kinds: Kinds
    weight: float
    is_decisive: bool = False


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    if collection.kind != "sounds":
        return
    lexicon = collection.lexicon
    sought: list[_Sought] = []
    imitated: list[tuple[Word, Imitation, float]] = []
    for word in wanted.things:
        imitation = _imitation_in(word, lexicon)
        if kinds := _of_subject(word.subject, lexicon):
            # "Crash" is both a collision and the noise of one.
            noises = imitation.kinds if imitation else {}
            shares = {together: share / max(noises.values()) for together, share in noises.items()}
            sought.append(_Sought(word, {**shares, **kinds}, THING))
        elif imitation:
            imitated.append((word, imitation, 1))
    for wish in (wish for wish in wanted.wishes if lexicon.axis_words.get(wish.term.name) not in lexicon.displaced):
        degree = min(wish.degree, 1) * (STEPPED if wish.is_relative else 1)
        if imitation := _imitation(wish, lexicon):
            imitated.append((wish.word, imitation, degree))
        elif kinds := _of_term(wish, lexicon):
            # 悲鳴 is listed as an impression, but by itself it names the thing.
            is_the_thing = wish.word.subject and not wanted.things
            sought.append(_Sought(wish.word, kinds, degree * (THING if is_the_thing else IMPRESSION)))
    for word, imitation, degree in imitated:
        degree *= np.exp(-imitation.distance / 2)
        yield Evidence(Reason.FORM, (), degree * _shape(imitation.shape, collection), SHAPE / 2)
        yield from _named(word, imitation.kinds, degree * NAMED, collection)
        sought.append(_Sought(word, imitation.kinds, degree * IMITATION, is_decisive=True))
    for word, kinds, weight, is_decisive in sought if collection.content is not None else ():
        # 本, ページ and めくる all ask for paper, and hearing paper once must not count three times.
        alike = sum(_likeliest(other.kinds) == _likeliest(kinds) for other in sought if other.weight * weight > 0)
        yield _evidence(word, kinds, weight / max(alike, 1) ** 0.8, collection)._replace(is_decisive=is_decisive)


def _likeliest(kinds: Kinds) -> str:
    return max(kinds, key=kinds.__getitem__)[0]


def _named(word: Word, kinds: Kinds, weight: float, collection: Collection) -> Iterator[Evidence]:
    """チャリン is what a coin does, so handleCoins.ogg is likely to be it."""
    scores, largest = np.zeros(len(collection), np.float32), max(kinds.values(), default=1)
    for (kind, *_), share in kinds.items() if weight > 0 and collection.has_files else ():
        key = key_of(collection.lexicon.sound_kinds.main_group[kind])
        closeness = collection.name_index.closeness(Word(key, Role.SUBJECT, subject=key), collection.lexicon)
        scores = np.maximum(scores, weight * share / largest * (closeness >= names.IN_FOLDER))
    if scores.any():
        yield Evidence(Reason.NAME, (word.text,), scores.astype(np.float32), weight / 2)


def _imitation_in(thing: Word, lexicon: Lexicon) -> Imitation | None:
    """ガチャ is also a subject, and グガオー is in no dictionary. Either may just be a name, so it must be close."""
    is_unknown = thing.role is Role.UNKNOWN
    if is_unknown and (len(thing.text) < 2 or not is_kana(key_of(thing.text))):
        return None
    imitation = lexicon.onomatopoeia.imitation(thing.text, may_borrow=is_unknown and not thing.is_in_dictionary)
    return imitation if imitation and imitation.distance <= _CLOSE else None


def _of_subject(subject: str | None, lexicon: Lexicon) -> Kinds:
    """A broad word such as "weapon" has the kinds of its narrower ones."""
    groups, of_group = lexicon.subjects.groups.get(subject or "", ()), lexicon.sound_kinds.of_group
    if not any(group in of_group for group in groups):
        groups = tuple(narrower for group in groups for narrower in lexicon.subjects.kinds[group])
    return {(kind,): 1.0 for group in groups for kind in of_group.get(group, ())}


def _of_term(wish: Wish, lexicon: Lexicon) -> Kinds:
    """ "Chirping" and "creaky" are what a chirp and a creak are."""
    name, imitation = wish.term.name, lexicon.onomatopoeia.imitation
    if listed := lexicon.sound_kinds.of_term.get(name):
        return {(kind,): 1.0 for kind in listed}
    stems = [stem for ending in ("ing", "y") if name.endswith(ending) for stem in bases_of(name, ending)]
    return next((found.kinds for stem in stems if (found := imitation(stem, may_borrow=False))), {})


def _imitation(wish: Wish, lexicon: Lexicon) -> Imitation | None:
    """A listed mimetic that imitates nothing, such as ぎざぎざ, borrows no kind."""
    if not wish.term.is_mimetic:
        return None
    said = wish.word.reading or wish.word.text
    own = lexicon.onomatopoeia.imitation(said, may_borrow=bool(wish.term.taken_from))
    return own or lexicon.onomatopoeia.imitation(wish.term.reading, may_borrow=False)


def _evidence(word: Word, kinds: Kinds, weight: float, collection: Collection) -> Evidence:
    """The root of the chance keeps the likeliest in order even where none is likely."""
    roots, largest = _root_chances(collection), max(kinds.values())
    chance = np.zeros(len(collection), np.float32)
    for together, share in kinds.items():
        chance += share / largest * np.prod([roots[kind] for kind in together], axis=0) ** (2 / len(together))
    words = (word.text,) if weight > 0 else ()
    likely = float(np.interp(len(collection), _SIZES, _LIKELY))
    scores = np.sqrt(chance.clip(max=1))
    if collection.has_own_names and collection.content is not None:
        scores = with_consensus(scores, collection.content[:, len(roots) :])
    convincing, suspect = (max(abs(weight) * least**0.5, 1e-6) for least in (likely, _SUSPECT))
    return Evidence(Reason.CONTENT, words, weight * scores, convincing, suspect=suspect)


def _shape(leans: Mapping[str, float], collection: Collection) -> np.ndarray:
    scores = np.zeros(len(collection), np.float32)
    for name in leans.keys() & collection.attributes.keys():
        place = attributes.places(collection.lexicon.attributes[name], collection.attributes[name])
        scores += SHAPE * leans[name] * np.nan_to_num(place.clip(0, 1) - 0.5)
    return scores


@per_collection
def _root_chances(collection: Collection) -> dict[str, np.ndarray]:
    """A sound's vector starts with the root of its chance of being each kind."""
    assert collection.content is not None
    return dict(zip(collection.lexicon.sound_kinds.names, collection.content.T, strict=False))
