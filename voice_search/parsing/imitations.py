"""Onomatopoeia with no mimetic's shape, which were read as scraps or as other words: ザー, ガシャコ, "ka-chunk"."""

import re

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of
from voice_search.lexicon.tokenizer import VERB
from voice_search.parsing.words import Word

_MOST_PIECES = 5
_KATAKANA = re.compile("[ァ-ヶー]+")
_DRAWN_OUT = re.compile("[ぁ-ゖ]+[ーっ][ぁ-ゖー]*")
# English spellings that hardly anything but an imitation has.
_MADE_UP = re.compile(r"(.)\1\1|^(?:ka|ker|[bfpvz]w|vr|schw|thw)|^[^aeiouy]{3,}$")
# An unlisted word is taken for an imitation only this near to a listed one.
_NEAR = 0.8


def with_imitations(words: list[Word], lexicon: Lexicon) -> list[Word]:
    joined, at = [], 0
    while at < len(words):
        for end in range(min(at + _MOST_PIECES, len(words)), at, -1):
            if word := None if _cuts_katakana(words, at, end) else _imitation(words[at:end], lexicon):
                break
        joined.append(word or words[at])
        at = end
    return joined


def _cuts_katakana(words: list[Word], start: int, end: int) -> bool:
    """The カー of レーシングカー is no crow."""
    edges = (words[at - 1].text[-1:] + words[at].text[:1] for at in (start, end) if 0 < at < len(words))
    return any(map(_KATAKANA.fullmatch, edges))


def _imitation(pieces: list[Word], lexicon: Lexicon) -> Word | None:
    if len({piece.text.isascii() for piece in pieces}) > 1:
        return None
    text = (" " if pieces[0].text.isascii() else "").join(piece.text for piece in pieces)
    if len(pieces[-1].text) > 1 and _KATAKANA.fullmatch(text.removesuffix("と")):
        text = text.removesuffix("と")  # ガコと is cut as ガ and コと
    key, unknown = key_of(text), [piece for piece in pieces if piece.role is Role.UNKNOWN]
    is_strange = any(not piece.is_in_dictionary for piece in unknown)
    if _KATAKANA.fullmatch(text):
        # バシャ is a splash before it is the reading of 馬車.
        is_misread = pieces[0].role in (Role.FILLER, Role.CHAT, Role.PERSON) or pieces[0].subject not in (None, key)
        may_be = bool(unknown) or len(pieces) > 1 or (is_misread and pieces[0].role is not Role.TERM)
    elif text.isascii():
        is_strange = len(pieces) == 1 and bool(_MADE_UP.search(key))
        is_doubled = len(pieces) > 1 and all(piece.role is Role.SUBJECT for piece in pieces)
        may_be = is_doubled or (bool(unknown) and pieces[0].role is not Role.GLUE)
    else:
        is_strange = False
        may_be = bool(unknown) and bool(_DRAWN_OUT.fullmatch(text) or not unknown[0].is_in_dictionary)
        # The かかっ of 霧がかかった森 is no crow either.
        may_be &= not (pieces[0].part == VERB and len(pieces[0].text) > 2 and pieces[0].text.endswith("っ"))
    imitation = lexicon.onomatopoeia.imitation(key, may_borrow=is_strange) if may_be else None
    if not imitation or imitation.distance > _NEAR:
        return None
    listed = next(filter(None, map(lexicon.listed, imitation.like)), None)
    like = listed or lexicon.estimator.estimate(imitation.like[0])
    term = Term(key, key, like.levels, is_mimetic=True, taken_from=(like.name,))
    return Word(text, Role.TERM, key, term=term, keys=(key,), is_in_dictionary=not imitation.distance)
