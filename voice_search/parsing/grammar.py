"""The scope of negation, degree and comparison. English marks them before a word, Japanese mostly after it."""

from dataclasses import dataclass

from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import ADJECTIVE
from voice_search.parsing.quantities import opposite
from voice_search.parsing.request import Request, Wish
from voice_search.parsing.words import Word

# "Not bright" is a little short of "dark", and "not very bright" is about half way there.
NEGATED, HEDGED_NEGATION, DOUBLE_NEGATION = -0.85, -0.5, 0.5

_LONGEST_LIST = 8
_COPULAS = ("じゃ", "で")
_ATTRIBUTIVE_ENDINGS = ("い", "な", "た", "る")


@dataclass
class _Marks:
    """What has been said about one term or subject."""

    degree: float = 1.0
    negations: int = 0
    is_utter: bool = False
    is_without: bool = False
    is_too: bool = False
    is_lacking: bool = False
    comparison: int = 0

    def wish(self, word: Word) -> Wish:
        assert word.term
        degree = self.degree * word.value
        comparison = self.comparison or int(word.is_comparative)
        negations = self.negations + (self.is_without and not comparison)
        if self.is_lacking and negations:
            return Wish(word, word.term, degree, is_relative=True)
        if self.is_too and not negations:
            return Wish(word, word.term, -degree, is_relative=True)
        if negations % 2 and self.is_utter:
            degree = -degree
        elif negations % 2:
            is_hedged = self.is_too or self.degree != 1
            degree = HEDGED_NEGATION if is_hedged and not comparison else NEGATED
        elif negations:
            degree = DOUBLE_NEGATION
        is_without = bool(negations % 2) and not comparison and degree != HEDGED_NEGATION
        return Wish(word, word.term, degree * (comparison or 1), is_relative=bool(comparison), is_without=is_without)


def apply_grammar(words: list[Word], request: Request) -> None:
    """Fill in the request's wishes, subjects and unknown words, and a bare "more" or "less"."""
    marked: list[tuple[int, _Marks]] = []
    ahead = _Marks()
    for at, word in enumerate(words):
        if word.role in (Role.TERM, Role.SUBJECT, Role.UNKNOWN, Role.LEVEL, Role.LIMIT):
            marked.append((at, ahead))
            # "No sharp corners" rules out the noun too.
            next_is_noun = at + 1 < len(words) and words[at + 1].role is Role.SUBJECT
            ahead = _Marks(is_without=ahead.is_without and next_is_noun)
        elif word.role.endswith("_after"):
            _mark_behind(words, at, marked)
        elif word.role is Role.OR and marked:
            ahead = _continuing_list(words, marked)
        elif word.role is Role.BREAK:
            ahead.negations, ahead.is_without = 0, False
        else:
            _mark_ahead(word, ahead)
    if marked and ahead.is_utter:
        marked[-1][1].is_utter, marked[-1][1].degree = True, ahead.degree
    for at, marks in marked:
        _file(words[at], marks, request)
    if ahead.comparison and not marked:
        request.again = ahead.comparison * ahead.degree
    elif ahead.comparison and request.wishes and not request.wishes[-1].is_relative:
        # 明るいのをもっと
        request.wishes[-1].degree *= ahead.comparison
        request.wishes[-1].is_relative = True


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
    if word.role in (Role.DEGREE, Role.UTTERLY, Role.MORE):
        marks.degree *= word.value
    marks.is_utter |= word.role is Role.UTTERLY
    marks.is_without |= word.role is Role.WITHOUT
    marks.is_too |= word.role is Role.TOO
    marks.negations += word.role is Role.NOT
    if word.role in (Role.MORE, Role.LESS):
        marks.comparison = -1 if word.role is Role.LESS or marks.comparison < 0 else 1


def _mark_behind(words: list[Word], at: int, marked: list[tuple[int, _Marks]]) -> None:
    if not marked:
        return
    head_at, marks = marked[-1]
    role, head, between = words[at].role, words[head_at], words[head_at + 1 : min(at, head_at + 12)]
    if role is Role.NOT_AFTER and _negates(head, between):
        marks.negations += 1
        # 丸くも明るくもない
        for earlier_at, earlier in reversed(marked[-_LONGEST_LIST:-1]):
            if not (_ends_in_also(between) and _ends_in_also(words[earlier_at + 1 : head_at])):
                break
            earlier.negations, head_at = 1, earlier_at
    elif role is Role.WITHOUT_AFTER:
        marks.is_without = True
    elif role is Role.TOO_AFTER:
        marks.is_too = True
    elif role is Role.ENOUGH_AFTER:
        marks.is_lacking = True
    elif role is Role.DEGREE_AFTER and not between:
        marks.degree *= words[at].value
    elif role in (Role.MORE_AFTER, Role.LESS_AFTER) and head.role is Role.TERM:
        marks.comparison = 1 if role is Role.MORE_AFTER else -1
    elif role is Role.MAKE_AFTER and "".join(word.text for word in (head, *between)).endswith(("く", "に")):
        is_adverb = head.role is Role.TERM and (head.part == ADJECTIVE or bool(between))
        marks.comparison = marks.comparison or int(is_adverb)


def _negates(head: Word, between: list[Word]) -> bool:
    """ない negates in 明るくない and 迫力のない, but asks whether there is one in 明るい音はない？"""
    if any(word.role in (Role.FILLER, Role.REQUEST, Role.BREAK) or word.text.startswith("でき") for word in between):
        return False
    texts = [word.text for word in between]
    if "ん" in texts:  # 明るいんじゃない？
        return False
    if any(text.startswith(_COPULAS) for text in texts[-2:]):
        return True
    if head.role is not Role.TERM:
        return texts[-1:] in (["の"], ["が"]) or (not texts and head.role is Role.UNKNOWN)
    befores = [head.text, *texts]
    is_nominalised = any(
        text == "の" and before.endswith(_ATTRIBUTIVE_ENDINGS) and (before != head.text or head.part == ADJECTIVE)
        for before, text in zip(befores, texts, strict=False)
    )
    return not is_nominalised and all(word.role is not Role.GENERIC for word in between)


def _ends_in_also(words: list[Word]) -> bool:
    return any(word.role is Role.ALSO_AFTER or word.text == "でも" for word in words[-2:])


def _file(word: Word, marks: _Marks, request: Request) -> None:
    if word.role is Role.LEVEL and word.term:
        request.wishes.append(Wish(word, word.term, is_exact=True))
    elif word.role is Role.TERM:
        request.wishes.append(marks.wish(word))
    elif word.role is Role.LIMIT:
        is_negated = marks.is_without or marks.negations % 2
        for attribute, low, high in filter(None, map(opposite, word.limits) if is_negated else word.limits):
            lowest, highest = request.limits.get(attribute, (low, high))
            request.limits[attribute] = (max(low, lowest), min(high, highest))
    elif marks.is_without or marks.negations % 2 or marks.comparison < 0:
        request.excluded.append(word)
    elif word.role is Role.UNKNOWN:
        request.unknown.append(word)
    else:
        request.subjects.append(word)
