"""Adjectives and verbs that the analyser's dictionary lacks (エモすぎる, バズった), found by stem and ending."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.phrases import alternatives
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import ADJECTIVE, NOUN, VERB, Token
from voice_search.parsing.words import Word
from voice_search.text import hiragana

SOMEWHAT = 0.7

# For each last kana of a dictionary form: the endings that it takes, and the stem of a known word that takes the same.
_CONJUGATIONS = {
    "い": ("かっ|けれ|[いくさみめげ]|(?=すぎ|過ぎ|そう)", "明る"),
    "る": ("[るっらりれろ]|(?=[たて]|な[いく]|ます|すぎ|過ぎ|そう)", "光"),
    "う": ("[うっわいえお]", "笑"),
    "く": ("[くいかきけこ]", "輝"),
    "ぐ": ("[ぐいがぎげご]", "泳"),
    "す": ("[すしさせそ]", "話"),
    "つ": ("[つったちてと]", "立"),
    "ぶ": ("[ぶんばびべぼ]", "遊"),
    "む": ("[むんまみめも]", "弾"),
}
_NEW_ADJECTIVE = re.compile(
    "(?<![ァ-ヶー])([ァ-ヶ][ァ-ヶー]+)(く(?=て|な|し|$)|かっ(?=た)|い(?=$|[^ぁ-ゖ]|の|やつ|です))"
    "|(?:^|(?<=もっと))((?!もっと)[ぁ-ゖ]{2,4}?)(く)(?=て|して|$)"
)


class Span(NamedTuple):
    """`stand_in` is a known word in the same form, after which the analyser reads what follows rightly."""

    start: int
    end: int
    word: Word
    stand_in: str


def inflected_spans(text: str, tokens: list[Token], lexicon: Lexicon) -> Iterator[Span]:
    """Those of the lexicon's `new_words`, then unknown adjectives, so that they can be taught in their plain form."""
    kana, token_at = hiragana(text), [token for token in tokens for _ in token.text]
    for match in _pattern(lexicon).finditer(kana) if lexicon.new_words else ():
        start, end, last = match.start(), match.end(), match.lastgroup or ""
        stem = match[last]
        if _is_inside_word(token_at, start, end):
            continue
        term, ending = lexicon.terms[lexicon.new_words[stem + last]], kana[start + len(stem) : end]
        part, value = ADJECTIVE if last == "い" else VERB, SOMEWHAT if last + ending == "いめ" else 1.0
        reading = term.reading[:-1] + ending
        word = Word(text[start:end], Role.TERM, reading, value, term, keys=(kana[start:end], stem + last), part=part)
        yield Span(start, end, word, ("食べ" if last + ending == "る" else _CONJUGATIONS[last][1]) + ending)
    for match in _NEW_ADJECTIVE.finditer(text):
        stem, ending = filter(None, match.groups())
        keys = (hiragana(match[0]), hiragana(stem) + "い")
        if not (_is_analysed(token_at[match.start() : match.end()], stem, ending) or _is_listed(keys, lexicon)):
            word = Word(match[0], Role.UNKNOWN, keys[0], keys=keys, part=ADJECTIVE, is_in_dictionary=False)
            yield Span(*match.span(), word._replace(base=stem + "い"), "明る" + ending)


def _is_analysed(tokens: list[Token], stem: str, ending: str) -> bool:
    """Whether the analyser made real words of it. A noun before く is none, but one before い may be."""
    if stem == hiragana(stem):
        return any(token.part == ADJECTIVE or (token.is_known and len(token.text) > 2) for token in tokens[1:])
    return tokens[0].is_known and len(tokens[0].text) >= len(stem) and (tokens[0].part != NOUN or ending == "い")


def _is_listed(keys: tuple[str, str], lexicon: Lexicon) -> bool:
    said, plain = keys
    return any(
        lexicon.listed(key) or lexicon.subjects.find(key) or key in lexicon.phrases.roles
        for key in (said, plain, plain[:-1])
    )


def _is_inside_word(token_at: list[Token], start: int, end: int) -> bool:
    """The チルい of ミスチルいいね. A short word, or one in hiragana, that reaches out is only the analyser's guess."""
    edges = [token for token in (token_at[start], token_at[end - 1]) if not is_kana(token.text)]
    return any(
        token.is_known and len(token.text) > 3 and token.part == NOUN and (token.start < start or token.end > end)
        for token in edges
    )


@lru_cache(maxsize=2)
def _pattern(lexicon: Lexicon) -> re.Pattern[str]:
    stems = {last: [word[:-1] for word in lexicon.new_words if word[-1] == last] for last in _CONJUGATIONS}
    groups = (f"(?P<{last}>{alternatives(stems[last])})(?:{_CONJUGATIONS[last][0]})" for last in stems if stems[last])
    return re.compile("|".join(groups))
