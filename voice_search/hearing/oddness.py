"""How odd a text is as something to say to us, in the unit of a log-probability."""

from voice_search.hearing.spoken_forms import EVERYDAY
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.request import Action, Names, Request
from voice_search.parsing.words import CONTENT, Word

# Each next to a listed impression word; and each further odd word.
ESTIMATED_COST, EVERYDAY_COST, NON_WORD_COST, WORD_COST = 5.5, 2.5, 8.0, 1.0
# Half of a blend, or a bare stem, may be a piece of some other word.
SCRAP_COST = 2.0
# A request may name anything, so its subjects and other real words cost this once, however many they are.
THINGS_COST = 1.0
# What is taken off for a word of the open library's names, and for one that the user taught.
NAMED_FAVOUR, OWN_FAVOUR = 0.9, 1.5

_TALK_WORDS = 3


def oddness(request: Request, lexicon: Lexicon, names: Names) -> float:
    if is_command(request):
        return 0
    words = [word for word in request.words if word.role in CONTENT]
    is_request = request.action is not Action.NONE
    costs = [cost for word in words if (cost := _word_cost(word, is_in_request=is_request))]
    names_things = any(word.role is not Role.TERM and not _word_cost(word, is_in_request=is_request) for word in words)
    cost = sum(costs) + WORD_COST * len(costs[1:]) + THINGS_COST * names_things
    if is_request:
        return cost - max((_favour(word, lexicon, names) for word in words), default=0)
    # 暑いね was heard rightly, and must not be mended into a request.
    return cost if any(word.role is Role.TERM for word in words) else max(cost, EVERYDAY_COST)


def is_command(request: Request) -> bool:
    return request.action.is_command or bool(request.again)


def is_noise(text: str, request: Request) -> bool:
    """A cough or a clatter comes out as ん, with arbitrary runners-up."""
    return len(text) < 3 and all(word.role in (Role.FILLER, Role.GLUE, Role.BREAK) for word in request.words)


def is_other_talk(request: Request) -> bool:
    """A sentence of real words that asks for nothing. Any repair would be less odd, and wrong."""
    meaningful = [word for word in request.words if word.role in CONTENT | EVERYDAY]
    real_words = [word for word in meaningful if word.is_in_dictionary]
    return request.action is Action.NONE and len(real_words) >= _TALK_WORDS and len(request.words) > len(meaningful) + 1


def _word_cost(word: Word, *, is_in_request: bool) -> float:
    if word.role is Role.TERM and word.term:
        return ESTIMATED_COST if word.term.taken_from else 0 if word.is_in_dictionary else SCRAP_COST
    if word.role is Role.UNKNOWN:
        return NON_WORD_COST if not word.is_in_dictionary else 0 if is_in_request else EVERYDAY_COST
    return 0


def _favour(word: Word, lexicon: Lexicon, names: Names) -> float:
    if word.role is Role.TERM:
        return OWN_FAVOUR if word.term and word.term.name in lexicon.own else 0
    key = key_of(word.text)
    is_named = word.role is Role.SUBJECT and key in names.words
    return OWN_FAVOUR if key in lexicon.own_subjects else NAMED_FAVOUR if is_named else 0
