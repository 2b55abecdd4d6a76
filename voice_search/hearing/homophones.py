"""Words that no audio can tell apart, such as 思い and 重い. Their neighbours must, and what they are to us."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.hearing.spoken_forms import DOUBTFUL, Form, Kind, reading_in
from voice_search.lexicon.kana import is_kana, phonemes
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import NOUN, PARTICLE
from voice_search.parsing.words import CONTENT, Word, role_at, text_at
from voice_search.text import hiragana

# What a respelling costs: where the sentence asks for it, where the word is one that people say to us, and where it
# is only possible. The last is taken only for a word that would ask for nothing, and that word is then offered.
ASKED_COST, LIKELY_COST, POSSIBLE_COST = 0.0, 0.5, 1.6
# A word that already means something to us is less odd, so its homophone need cost less to come second.
_KNOWN_COSTS = {Role.SUBJECT: 1.5, Role.TERM: 0.5}

_GRADING = {Role.MORE, Role.LESS, Role.DEGREE, Role.AS_MUCH, Role.UTTERLY, Role.TOO}
_AFTER_NOUN = ("を", "が", "は", "の", "に", "へ", "から", "や", "of")
_LINKS = ("て", "で", "けど", "and", "but")
_SHORTEST_PARTICLE = 3


class Slot(Enum):
    """What the words around a word make of it."""

    DESCRIBES = auto()
    NAMES = auto()
    OPEN = auto()


class Homophones:
    def __init__(self, forms: Iterable[Form], language: str) -> None:
        self._language = language
        self._forms: dict[str, list[Form]] = defaultdict(list)
        for form in forms:
            sound = self._sound(form.reading)
            self._forms[sound].append(form)
            if form.kind is Kind.ADJECTIVE and sound.endswith("i:"):  # 河合 for かわいい
                self._forms[sound[:-1]].append(form)

    def of(self, words: list[Word]) -> Iterator[tuple[int, str, float]]:
        """The place of a word, another spelling of its sound, and what that costs."""
        is_alone = sum(word.role not in (Role.FILLER, Role.GLUE, Role.BREAK) for word in words) == 1
        for at, word in enumerate(words):
            reading = reading_in(word, self._language)
            for form in self._forms.get(self._sound(reading), ()):
                is_same = form.text == word.text or (word.role is Role.TERM and word.term and word.term.name == form.of)
                cost = None if is_same or (form.kind is Kind.COMMAND and not is_alone) else _cost(words, at, form)
                if cost is not None:
                    yield at, form.text, cost

    def _sound(self, reading: str) -> str:
        return _english().get(reading, reading) if self._language == "en" else phonemes(reading)


def _cost(words: list[Word], at: int, form: Form) -> float | None:
    word = words[at]
    if word.role is Role.GLUE:
        return ASKED_COST if form.kind is Kind.ADJECTIVE and _is_no_particle(words, at) else None
    if word.role not in DOUBTFUL | {Role.TERM}:
        return None
    if form.kind is Kind.NAME:
        return None if word.role is Role.TERM or _slot(words, at, form) is Slot.DESCRIBES else LIKELY_COST
    slot = _slot(words, at, form)
    if slot is Slot.NAMES:
        return None
    if slot is Slot.DESCRIBES and word.role is not Role.TERM:
        return ASKED_COST
    is_usual = form.kind is not Kind.TERM or is_kana(hiragana(word.text))
    return _KNOWN_COSTS.get(word.role, LIKELY_COST if is_usual else POSSIBLE_COST)


def _slot(words: list[Word], at: int, form: Form) -> Slot:
    after, is_adjective = text_at(words, at + 1), form.kind is Kind.ADJECTIVE
    is_graded, goes_on = role_at(words, at - 1) in _GRADING, _is_noun(words, at + 2)
    if after == "な" and at + 1 < len(words):
        return Slot.OPEN if is_adjective else Slot.DESCRIBES
    # The の of もっと重いの and 重いのがいい stands for the thing.
    if after in _AFTER_NOUN and (goes_on or not (is_graded or (is_adjective and after == "の"))):
        return Slot.NAMES
    is_linked = text_at(words, at - 1) in _LINKS and role_at(words, at - 2) is Role.TERM
    is_unknown = words[at].role is not Role.SUBJECT
    if is_graded or role_at(words, at + 1) is Role.TOO_AFTER or (is_linked and is_unknown and is_adjective):
        return Slot.DESCRIBES
    if is_adjective and is_unknown and _is_noun(words, at + 1):
        return Slot.DESCRIBES
    is_described = role_at(words, at - 1) in CONTENT or text_at(words, at - 1) in ("の", "な", "た", "the")
    return Slot.NAMES if is_described else Slot.OPEN


def _is_no_particle(words: list[Word], at: int) -> bool:
    """くらい is a particle in 怖いくらい静か and 怖いくらいの音, and dark in 静かでくらい and 怖いくらい森."""
    word = words[at]
    if word.part != PARTICLE or len(word.reading) < _SHORTEST_PARTICLE:
        return False
    before = role_at(words, at - 1)
    if before in (None, Role.BREAK, Role.MORE, Role.ADD, Role.UTTERLY) or text_at(words, at - 1) in (*_LINKS, "の"):
        return True
    leads_on = before in (Role.TERM, Role.DEGREE, Role.AS_MUCH) or text_at(words, at - 1) in ("な", "た", "なんか")
    ends = before is Role.DEGREE and role_at(words, at + 1) in (None, Role.BREAK)
    return ends or (leads_on and _is_noun(words, at + 1))


def _is_noun(words: list[Word], at: int) -> bool:
    role = role_at(words, at)
    return role in (Role.GENERIC, Role.SUBJECT) or (role is Role.UNKNOWN and words[at].part == NOUN)


@cache
def _english() -> dict[str, str]:
    groups = map(str.split, read_mapping(paths.LEXICON / "homophones.yaml")["en"])
    return {word: group[0] for group in groups for word in group}
