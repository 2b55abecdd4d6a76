"""The scope of negation, degree and comparison. English marks them before a word, Japanese mostly after it."""

import math
from dataclasses import dataclass

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import NOUN
from voice_search.parsing.quantities import opposite
from voice_search.parsing.request import Request, Wish
from voice_search.parsing.words import HEADS, THINGS, Word, role_at, text_at

# "Not bright" is a little short of "dark", and "not very bright" is about half way there.
NEGATED, HEDGED_NEGATION, DOUBLE_NEGATION = -0.85, -0.5, 0.5

_LONGEST_LIST = 8
_MARKS_BEHIND = frozenset(role for role in Role if role.endswith("_after"))


@dataclass
class _Marks:
    """What has been said about one term, subject or limit."""

    degree: float = 1.0
    negations: int = 0
    is_utter: bool = False
    is_without: bool = False
    is_too: bool = False
    is_enough: bool = False
    comparison: int = 0
    # The negation covers the comparison, as in "no brighter" and 明るくしないで, but not もっと明るくないの.
    is_change_refused: bool = False
    is_held: bool = False

    @property
    def is_negated(self) -> bool:
        return self.is_without or self.negations % 2 == 1

    def wish(self, word: Word) -> Wish:
        assert word.term
        degree = self.degree * word.value
        comparison = self.comparison or int(word.is_comparative)
        if self._holds(word):
            return Wish(word, word.term, 0, is_relative=True, is_held=True)
        negations = self.negations + (self.is_without and not comparison)
        if self.is_enough:
            return Wish(word, word.term, degree, is_relative=True)
        if self.is_too and not negations:
            return Wish(word, word.term, -degree, is_relative=True)
        is_hedged = (self.is_too or self.degree != 1) and not self.is_utter
        if negations % 2 and self.is_utter:
            degree = -degree
        elif negations % 2:
            degree = HEDGED_NEGATION if is_hedged and not comparison else NEGATED
        elif negations:
            degree = DOUBLE_NEGATION
        is_without = negations % 2 == 1 and not (comparison or is_hedged)
        return Wish(word, word.term, degree * (comparison or 1), is_relative=bool(comparison), is_without=is_without)

    def _holds(self, word: Word) -> bool:
        if self.is_too:
            return False
        if self.is_negated:
            return self.is_change_refused or (word.is_comparative and not self.is_enough)
        return self.is_enough or (self.is_held and not word.is_comparative)


def apply_grammar(words: list[Word], request: Request) -> None:
    """Fill in the request's wishes, limits, subjects and unknown words, and a bare "more" or "less"."""
    marked: list[tuple[int, _Marks]] = []
    ahead = _Marks()
    for at, word in enumerate(words):
        if word.role in HEADS:
            marked.append((at, ahead))
            ahead = _carried_on(ahead, words, at)
        elif word.role in _MARKS_BEHIND and marked:
            _mark_behind(words, at, marked)
        elif word.role is Role.OR and marked:
            ahead = _continuing_list(words, marked)
        else:
            _mark_ahead(word, ahead)
    if marked and ahead.is_utter:
        marked[-1][1].is_utter, marked[-1][1].degree = True, ahead.degree
    for at, marks in marked:
        _add_to_request(words[at], marks, request)
    if not ahead.comparison or ahead.is_negated:
        return
    if len(marked) == sum(wish.is_held for wish in request.wishes):
        request.again = ahead.comparison * ahead.degree
    elif request.wishes and not request.wishes[-1].is_relative:
        # "Bright, more so"
        request.wishes[-1].degree *= ahead.comparison
        request.wishes[-1].is_relative = True


def spread_comparison(request: Request, lexicon: Lexicon) -> None:
    """In a step, "more bright and soft" asks for more of both, and "less bright and complex" for less of both."""
    says_less, sign = any(word.role is Role.LESS for word in request.words), 1.0
    ends = {wish.word.end + gap for wish in request.wishes if wish.is_relative and wish.term.levels for gap in (0, 1)}
    for wish in request.wishes:
        # "Darker green" is darker and green, not greener.
        is_shade = wish.word.start in ends and not wish.is_relative and lexicon.is_colour(wish.term)
        if wish.is_held or is_shade or (wish.is_without and wish.term.attributes):
            continue
        if wish.is_relative:
            sign = math.copysign(1, wish.degree) if says_less else 1
        elif wish.degree > 0:
            wish.degree *= sign
        wish.is_relative = True


def _carried_on(marks: _Marks, words: list[Word], at: int) -> _Marks:
    """ "No sharp corners" rules out the noun too, and the もっと of もっと体が大きい belongs to 大きい."""
    is_part = words[at].role in THINGS and text_at(words, at + 1) == "が" and role_at(words, at + 2) is Role.TERM
    if is_part:
        return _Marks(degree=marks.degree, comparison=marks.comparison)
    # So does "not the shoulder buttons", but "a not too loud bell" asks for a bell.
    rules_out = marks.is_without or (marks.is_negated and text_at(words, at - 1) == "the")
    return _Marks(is_without=rules_out and role_at(words, at + 1) in THINGS)


def _continuing_list(words: list[Word], marked: list[tuple[int, _Marks]]) -> _Marks:
    """In "not bright, loud or harsh" the negation runs through the whole list."""
    first = len(marked) - 1
    while first and len(marked) - first < _LONGEST_LIST and marked[first][0] - marked[first - 1][0] == 2:
        if words[marked[first][0] - 1].role is not Role.BREAK:
            break
        first -= 1
    opening = marked[first][1]
    for _, marks in marked[first + 1 :]:
        marks.negations, marks.is_without = opening.negations, opening.is_without
    return _Marks(negations=opening.negations, is_without=opening.is_without)


def _mark_ahead(word: Word, marks: _Marks) -> None:
    if word.role in (Role.DEGREE, Role.AS_MUCH, Role.UTTERLY, Role.MORE):
        marks.degree *= word.value
    marks.is_utter |= word.role is Role.UTTERLY
    marks.is_without |= word.role is Role.WITHOUT
    marks.is_too |= word.role is Role.TOO
    marks.negations += word.role is Role.NOT
    marks.is_held |= word.role is Role.HOLD
    if word.role in (Role.MORE, Role.LESS):
        marks.comparison = -1 if word.role is Role.LESS or marks.comparison < 0 else 1
        marks.is_change_refused = marks.is_negated
    if word.role in (Role.FILLER, Role.REQUEST, Role.PERSON, Role.ADD, Role.BREAK):
        marks.is_too = False  # too much, let's go soft
    if word.role in (Role.BREAK, Role.PERSON):
        marks.negations, marks.is_without, marks.is_change_refused = 0, False, False
    if word.role in (Role.BREAK, Role.ADD, Role.GENERIC, Role.MORE, Role.LESS, Role.NUMBER, Role.EXAMPLE):
        marks.is_held = False


def _mark_behind(words: list[Word], at: int, marked: list[tuple[int, _Marks]]) -> None:
    head_at, marks = marked[-1]
    role, is_term = words[at].role, words[head_at].role is Role.TERM
    if role is Role.NOT_AFTER:
        marks.negations += 1
        # "Neither … nor", where each word is followed by an "also".
        for earlier_at, earlier in reversed(marked[-_LONGEST_LIST:-1]):
            if not (_ends_in_also(words, head_at, at) and _ends_in_also(words, earlier_at, head_at)):
                break
            earlier.negations, head_at, at = 1, earlier_at, head_at
    elif role is Role.DEGREE_AFTER and at == head_at + 1:
        marks.degree *= words[at].value
    elif role in (Role.MORE_AFTER, Role.LESS_AFTER, Role.MAKE_AFTER) and is_term:
        marks.comparison = -1 if role is Role.LESS_AFTER else 1 if role is Role.MORE_AFTER else marks.comparison or 1
        marks.is_change_refused = not marks.is_negated
    if role is Role.WITHOUT_AFTER:
        marks.is_without = True
        # It covers a whole list of things, and the first part of a compound: 黒背景はいらない.
        for earlier_at, earlier in reversed(marked[-_LONGEST_LIST:-1]):
            is_listed = earlier_at + 2 == head_at and words[head_at - 1].role is Role.OR
            if not (is_listed or (earlier_at + 1 == head_at and words[earlier_at].part == NOUN)):
                break
            earlier.is_without, head_at = True, earlier_at
    marks.is_too |= role is Role.TOO_AFTER
    marks.is_enough |= role is Role.ENOUGH_AFTER
    marks.is_held |= role is Role.HOLD_AFTER


def _ends_in_also(words: list[Word], head_at: int, end: int) -> bool:
    return any(word.role is Role.ALSO_AFTER for word in words[max(head_at + 1, end - 2) : end])


def _add_to_request(word: Word, marks: _Marks, request: Request) -> None:
    if word.role is Role.LEVEL and word.term:
        request.wishes.append(Wish(word, word.term, is_exact=True))
    elif word.role is Role.TERM:
        request.wishes.append(marks.wish(word))
    elif word.role is Role.LIMIT:
        for attribute, low, high in filter(None, map(opposite, word.limits) if marks.is_negated else word.limits):
            lowest, highest = request.limits.get(attribute, (low, high))
            request.limits[attribute] = (max(low, lowest), min(high, highest))
    elif marks.is_negated or marks.comparison < 0 or marks.is_too:
        request.excluded.append(word)
    elif word.role is Role.UNKNOWN:
        request.unknown.append(word._replace(text=word.base or word.text))
    else:
        request.subjects.append(word)
