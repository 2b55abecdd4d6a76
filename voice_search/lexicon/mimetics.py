"""The forms of mimetic words. A listed ぎざぎざ also stands for ぎざっと, ぎっざぎざ, ぎざーっと and so on."""

import re
from collections.abc import Iterable, Iterator

from voice_search.lexicon.kana import MORA, with_long_marks, without_marks
from voice_search.lexicon.terms import Term

LONGEST = 24

# Groups of forms, with a record for each: its spelling with long marks, its term's name, and whether the lexicon lists
# that very spelling. As text they load three times as quickly as in tuples.
Forms = dict[str, str]
_Form = tuple[str, str, bool]

_PLAIN = f"(?:(?![っん]){MORA})"
REPEATED = re.compile(f"(?:({_PLAIN}{{2,3}}ん?|{_PLAIN}{{1,2}}[んー])[っー]*\\1(?:[っー]*\\1)*|({_PLAIN})\\2{{2,}})")
# Endings that hardly anything but a mimetic has.
MARKED = re.compile(f"{_PLAIN}{{1,3}}(?:ー+(?:ん|っと|っ)|ん?っと)|{_PLAIN}[っん]{_PLAIN}ー?り")
# Endings that other words have too, so that they count only for a word that the dictionary lacks.
PLAUSIBLE = re.compile(f"(?:{_PLAIN}[ーっ]*){{1,4}}(?:[りんっぁぃぅぇぉ]|[ーんり]と)|{_PLAIN}{{1,2}}ー+")


def root_of(word: str) -> str:
    """ぎざ for ぎざぎざ, ぎざっと and ぎざりと."""
    if repeated := REPEATED.match(word):
        return repeated[1] or repeated[2]
    root = re.sub("(?<=.)っ?と$|っ$", "", word)
    return re.sub(f"^({MORA})[っん]?({MORA})り$", r"\1\2", root)


def spellings_of(word: str) -> Iterator[str]:
    """The forms that rules derive from a listed word, emphasis aside."""
    half = len(word) // 2
    if word[:half] * 2 == word:
        root = word[:half]
        yield from (root * times for times in range(3, 7))
        if len(re.findall(MORA, without_marks(with_long_marks(root)))) > 1 or with_long_marks(root).endswith("ー"):
            yield from (root + ending for ending in ("っと", "ーと", "っ", "り", "ん", "りん"))
    elif len(set(word)) == 1:
        yield from (word[0] * times for times in range(4, 11))
    elif word.endswith(("っと", "んと")):
        yield word[:-1]
        yield word[:-2] + "ー" + word[-2:].lstrip("っ")
    elif word.endswith(("り", "ん")):
        yield word * 2


def forms_of(terms: Iterable[Term], earlier: Forms | None = None) -> Forms:
    """Every form of these terms under its spelling without marks, with `earlier` ones, the most specific first."""
    groups: dict[str, list[_Form]] = {}
    for term in terms:
        listed = [term.reading, *term.also]
        for spelling in [*listed, *spellings_of(term.reading)]:
            marked = with_long_marks(spelling)
            groups.setdefault(without_marks(marked), []).append((marked, term.name, spelling in listed))
    return {key: _packed([*_group(earlier or {}, key), *group]) for key, group in groups.items()}


def _packed(group: list[_Form]) -> str:
    ordered = sorted(dict.fromkeys(group), key=lambda form: (not form[2], -len(form[0])))
    return "\1".join(f"{form}\0{name}\0{'+' * is_listed}" for form, name, is_listed in ordered)


def _group(forms: Forms, key: str) -> list[_Form]:
    lines = (line.split("\0") for line in forms[key].split("\1")) if key in forms else ()
    return [(form, name, bool(mark)) for form, name, mark in lines]


def listed_at_start(text: str, forms: Forms) -> Iterator[tuple[int, str, bool]]:
    """(length, term's name, is listed) for each form that folded text begins with, longest first."""
    marked = with_long_marks(text[:LONGEST])
    for end in range(len(marked), 1, -1):
        span = marked[:end]
        candidates = _group(forms, without_marks(span))
        for form, name, is_listed in sorted(candidates, key=lambda form: form[0] != span or not (form[2] or end > 3)):
            # The あ of ふわふわあかるい starts the next word.
            emphasis = text[len(span.rstrip("っー")) + len(form) - len(form.rstrip("っー")) : end]
            steals_vowel = any(vowel in emphasis for vowel in "あいうえお")
            if not steals_vowel and _is_emphatic(span, form):
                yield end, name, is_listed
                break


def _is_emphatic(span: str, form: str) -> bool:
    """Speakers add marks freely, but さと is not さっと. Only a long word survives losing a long vowel."""
    letters = iter(span)
    return all(letter in letters for letter in (form.replace("ー", "") if len(span) >= 4 else form))
