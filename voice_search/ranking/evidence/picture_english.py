"""Japanese put into rough English, word by word, because the picture model knows English far better."""

from bisect import bisect_left
from functools import cache

from voice_search import paths
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.terms import key_of, language_of
from voice_search.lexicon.tokenizer import AUXILIARY, PARTICLE, Token, normalise, tokenize

DICTIONARY = paths.MODELS / "content" / "ja-en.tsv.gz"
_LONGEST_WORD = 5  # tokens
_GRAMMAR = {PARTICLE, AUXILIARY, "補助記号", "空白"}


def in_english(text: str, lexicon: Lexicon) -> str:
    """The longest word that can be translated is taken first. Grammar is dropped, and the rest stays as it is."""
    tokens, words, start = tokenize(normalise(text)), [], 0
    while start < len(tokens):
        for end in range(min(start + _LONGEST_WORD, len(tokens)), start, -1):
            is_alone = end - start == len(tokens)
            if (is_alone or not _is_grammar(tokens[start])) and (word := _translate(tokens[start:end], lexicon)):
                break
        else:
            word = "" if _is_grammar(tokens[start]) else tokens[start].text
        words.append(word)
        start = end
    return " ".join(filter(None, words))


def look_up(key: str) -> str | None:
    """The dictionary's gloss for `key_of` a word."""
    lines, start = _lines(), f"{key}\t".encode()
    line = lines[min(bisect_left(lines, start), len(lines) - 1)]
    return line.removeprefix(start).decode() if line.startswith(start) else None


def group_of(key: str, lexicon: Lexicon) -> str:
    """The English name of a subject's group. Of several, the one that its gloss is in, or the last and narrowest."""
    groups, english = lexicon.subjects.groups[key], key_of(look_up(key) or key)
    return max(
        reversed(groups), key=lambda group: (key_of(group) == english, english in lexicon.subjects.members[group])
    )


def _is_grammar(token: Token) -> bool:
    return token.part in _GRAMMAR or (token.subpart == "非自立可能" and token.base in ("する", "いる", "ある", "なる"))


def _translate(tokens: list[Token], lexicon: Lexicon) -> str | None:
    start, last = "".join(token.folded for token in tokens[:-1]), tokens[-1]
    if language_of(start + last.folded) != "ja":
        return None
    for key in (start + last.base, start + last.folded, start + last.lemma):
        if key in lexicon.subjects.groups:
            own, group = look_up(key) or "", group_of(key, lexicon)
            return own if key_of(own) in lexicon.subjects.members[group] else group
        if gloss := look_up(key):
            return gloss
    return None


@cache
def _lines() -> list[bytes]:
    import gzip

    return gzip.decompress(DICTIONARY.read_bytes()).splitlines()
