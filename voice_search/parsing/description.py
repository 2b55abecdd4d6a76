"""What a request says about the thing itself: its kind, and the phrase that describes it."""

from itertools import groupby

from voice_search.lexicon.phrases import Phrases
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.request import Request
from voice_search.parsing.words import CONTENT, PURPOSE, Word

_LINKS = {
    Role.GLUE, Role.GENERIC, Role.LIKE, Role.ADD, Role.OR, Role.ALSO_AFTER,
    Role.PREDICATE, Role.CHAT, Role.PERSON, Role.DEGREE, Role.DEGREE_AFTER,
}  # fmt: skip


def kind_of(words: list[Word], phrases: Phrases) -> str | None:
    """The head of the phrase decides. It comes last (音のアイコン, "sound icon") but before "of" or "for"."""
    kind = None
    for word in words:
        key = key_of(word.text)
        if kind and word.role is Role.GLUE and word.text.isascii():
            break
        # 足音 and 上昇音 are sounds.
        ending = key[-1:] if word.role in CONTENT and not key.isascii() else ""
        kind = phrases.kinds.get(key) or phrases.kinds.get(ending) or kind
    return kind


def _is_kind(word: Word, phrases: Phrases) -> bool:
    return key_of(word.text) in phrases.kinds


def phrase_of(request: Request, text: str, phrases: Phrases) -> str:
    """Each stretch of wanted words, with the grammar between them and any noun that they lead up to."""
    wished = [wish.word for wish in request.wishes if wish.degree > 0 and not wish.is_exact]
    things = [word for word in (*request.subjects, *request.unknown) if word.value > PURPOSE]
    wanted = {word.start for word in (*wished, *things)}
    parts = []
    for _, group in groupby(request.words, lambda word: word.start in wanted or word.role in _LINKS):
        stretch = list(group)
        if first := next((word for word in stretch if word.start in wanted), None):
            last = next(word for word in reversed(stretch) if word.start in wanted or _is_kind(word, phrases))
            parts.append(text[first.start : last.end])
    return " ".join(" ".join(parts).split())
