"""Where the mimetic words of a Japanese text are. The analyser cuts them into other words, so they go first."""

import re
from collections.abc import Iterator

from voice_search.lexicon import mimetics
from voice_search.lexicon.kana import MORA, is_kana, without_marks
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import Term
from voice_search.lexicon.tokenizer import ADJECTIVE, AUXILIARY, NOUN, PARTICLE, VERB, Token
from voice_search.text import hiragana

Found = tuple[int, int, Term]

# A listed word this long is taken wherever it stands.
_SURE_LENGTH = 4
_WORD_END = re.compile("$|[^ぁ-ゖー]|[となのでにしすだっじみか]|(?<=ッ)て|(?<=ーっ)て")
_TWO_ROOTS = re.compile(f"({MORA}{MORA})({MORA}{MORA})")


class MimeticFinder:
    def __init__(self, text: str, tokens: list[Token], lexicon: Lexicon) -> None:
        self._text, self._kana, self._lexicon = text, hiragana(text), lexicon
        self._token_at = [token for token in tokens for _ in token.text]

    def spans(self) -> Iterator[Found]:
        at = previous_end = 0
        while at < len(self._text):
            if is_kana(self._kana[at]) and (found := self._at(at, is_word_start=at == previous_end)):
                yield from found
                at = previous_end = found[-1][1]
            else:
                at += 1

    def _at(self, start: int, *, is_word_start: bool) -> list[Found]:
        rest = self._kana[start : start + mimetics.LONGEST]
        is_word_start = is_word_start or self._token_at[start].start == start or self._script_changes(start)
        listed = self._listed(start, rest, is_word_start)
        invented = self._invented(start, rest, is_word_start)
        if start and self._token_at[start].part == PARTICLE and (listed or invented):
            if self._script_changes(start + 1):
                return []  # 失恋のシーン
            # 長めのしっとり holds のしっと, but the の belongs to the word before.
            after = self._listed(start + 1, rest[1:], is_word_start=True)
            if after and after[1] > max(invented, listed[1] if listed else 0):
                return []
        if listed and listed[1] >= invented:
            return [listed]
        if invented:
            return [(start, invented, self._lexicon.estimator.estimate(self._kana[start:invented]))]
        return self._blend(start, rest) if is_word_start else []

    def _listed(self, start: int, rest: str, is_word_start: bool) -> Found | None:
        for length, name, is_listed in mimetics.listed_at_start(rest, self._lexicon.forms):
            end, word = start + length, rest[:length]
            is_other_word = word in self._lexicon.phrases.not_mimetic or (not is_listed and self._is_stretched(word))
            if is_other_word or self._is_loanword(start, end):
                continue
            if length >= _SURE_LENGTH and (word == hiragana(name) or mimetics.REPEATED.match(word)):
                cut = [token for token in self._cut(start, end) if len(token.text) > 2]
                fits = not any(self._is_listed(token) or token.is_loanword for token in cut)
            else:
                # The がすっと of 空気がすっと could be a form of がすがす.
                is_after_word = start > 0 and not is_listed and self._token_at[start].text == "が"
                fits = is_word_start and not is_after_word and self._ends_word(end)
                fits = fits and self._is_free(start, end, is_listed)
            if fits:
                return start, end, self._lexicon.terms[name]
        return None

    def _invented(self, start: int, rest: str, is_word_start: bool) -> int:
        """The end of an unlisted word in a mimetic's shape, or 0."""
        if repeated := mimetics.REPEATED.match(rest):
            root, end = repeated[1] or repeated[2], start + repeated.end()
            phrases, spelled = self._lexicon.phrases, self._lexicon.spelled
            is_other_word = root in phrases.roles or root in phrases.not_mimetic or spelled(root)
            is_other_word = is_other_word or spelled(repeated[0] + "い")
            if not is_other_word and self._is_free(start, end):
                return end
        if is_word_start and not self._starts_with_word(start) and (marked := mimetics.MARKED.match(rest)):
            end = start + marked.end()
            # The さでもっと of 明るさでもっと has the shape too.
            ends_in_phrase = any(marked[0][-length:] in self._lexicon.phrases.roles for length in (3, 4))
            is_grammar = ends_in_phrase or self._is_stretched(marked[0])
            if self._ends_word(end) and self._is_free(start, end) and not is_grammar:
                return end
        return 0

    def _blend(self, start: int, rest: str) -> list[Found]:
        """ふわもこ is ふわふわ and もこもこ."""
        roots = _TWO_ROOTS.match(rest)
        terms = [self._lexicon.terms.get(root * 2) for root in roots.groups()] if roots else [None]
        if not (roots and terms[0] and terms[1]):
            return []
        middle, end = start + roots.end(1), start + roots.end()
        is_grammar = self._starts_with_word(start) or self._token_at[middle].folded in ("から", "だら", "たら")
        if is_grammar or not self._ends_word(end) or not self._is_free(start, end):
            return []
        return [(start, middle, terms[0]), (middle, end, terms[1])]

    def _is_free(self, start: int, end: int, is_listed: bool = False) -> bool:
        """Whether the span is not an everyday word, or part of one."""
        word, first = self._kana[start:end], self._token_at[start]
        if (first.start, first.end) == (start, end) and is_listed:
            return True
        lexicon = self._lexicon
        if word in lexicon.phrases.not_mimetic or word in lexicon.phrases.roles or word in lexicon.spellings:
            return False
        if first.end >= end and first.is_known:
            is_whole = (first.start, first.end) == (start, end)
            return is_whole and first.part not in (NOUN, VERB, ADJECTIVE) and is_kana(first.lemma)
        return not any(_is_solid(token) for token in self._cut(start, end))

    def _is_loanword(self, start: int, end: int) -> bool:
        """カット is not かっと."""
        token = self._token_at[start]
        return token.is_loanword and (token.start, token.end) == (start, end) and token.text.endswith("ト")

    def _starts_with_word(self, start: int) -> bool:
        token = self._token_at[start]
        # At the very start, を is grammar only if a word follows it: 二番|をもっと.
        is_before_word = token.end < len(self._text) and self._token_at[token.end].folded in self._lexicon.phrases.roles
        is_grammar = token.part in (PARTICLE, AUXILIARY) and (start > 0 or is_before_word)
        return token.start == start and (is_grammar or (len(token.text) > 1 and self._is_listed(token)))

    def _is_stretched(self, word: str) -> bool:
        """もーっと and あかるーっ are other words, drawn out."""
        plain = word.replace("ー", "")
        phrases = self._lexicon.phrases
        is_phrase = any(form in phrases.roles or form in phrases.not_mimetic for form in (plain, without_marks(word)))
        return is_phrase or self._lexicon.spelled(without_marks(word) + "い") is not None

    def _is_listed(self, token: Token) -> bool:
        lexicon = self._lexicon
        return any(
            key in lexicon.spellings or key in lexicon.phrases.roles or (len(key) > 2 and lexicon.subjects.find(key))
            for key in (token.folded, token.base)
        ) and not token.folded.endswith("し")  # とげとげし is the start of とげとげして

    def _cut(self, start: int, end: int) -> list[Token]:
        """The tokens that reach out of the span."""
        edges = (self._token_at[start], self._token_at[end - 1])
        return [token for token in edges if token.start < start or token.end > end]

    def _ends_word(self, end: int) -> bool:
        return bool(_WORD_END.match(self._text, end)) if not self._is_katakana(end) else not self._is_katakana(end - 1)

    def _script_changes(self, at: int) -> bool:
        return self._is_katakana(at) != self._is_katakana(at - 1)

    def _is_katakana(self, at: int) -> bool:
        return self._text[at : at + 1] != self._kana[at : at + 1]


def _is_solid(token: Token) -> bool:
    """Long enough that the analyser is unlikely to have found it by chance inside a mimetic."""
    shortest = 4 if token.subpart == "固有名詞" else 3
    return token.is_known and len(token.text) >= shortest and token.part in (NOUN, VERB, ADJECTIVE)
