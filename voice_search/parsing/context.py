"""Words that have two uses, settled by their neighbours. Each language's own rules run first."""

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Command, Role
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import VERB
from voice_search.parsing.en import grammar as english
from voice_search.parsing.ja import grammar as japanese
from voice_search.parsing.measures import with_measures
from voice_search.parsing.request import LAST, Names
from voice_search.parsing.words import (
    CONTENT,
    HEADS,
    PURPOSE,
    SECONDARY,
    THINGS,
    Word,
    is_qualifier,
    role_at,
    without_breaks,
)

# Each module has the same functions, which say what that language makes of the words.
LANGUAGES = (japanese, english)


def in_context(words: list[Word], lexicon: Lexicon, names: Names) -> list[Word]:
    words = with_measures(_without_reaction(words, lexicon), lexicon)
    for language in LANGUAGES:
        words = language.in_context(words)
    words = _with_things_weighed(_without_asides(words, lexicon), lexicon)
    words = _with_hidden_subjects(words, lexicon)
    has_number = any(word.role is Role.NUMBER for word in words)
    # "Keep it simple" asks for the simple, unless something else is to change.
    changes = sum(word.role is Role.TERM for word in words) > 1
    changes &= any(word.is_comparative or word.role in (Role.MORE, Role.LESS, Role.MAKE_AFTER) for word in words)
    words = [_settled(words, at, names, has_number=has_number, changes=changes) for at in range(len(words))]
    # A "background" that no name holds is not worth calling unknown.
    return [
        word._replace(role=Role.GLUE)
        if word.role is Role.UNKNOWN and word.value < 1 and is_qualifier(word, lexicon.phrases)
        else word
        for word in words
    ]


def _without_reaction(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """The "cool" of "Cool, now make it softer" is no wish, though that of "cool, calm and blue" is."""
    if any(word.role in (Role.NUMBER, Role.LAST) for word in words):
        return [_beside_number(word, lexicon) if word.role in CONTENT else word for word in words]
    at = next((at for at, word in enumerate(words) if word.role not in (Role.FILLER, Role.BREAK)), 0)
    if role_at(words, at) not in CONTENT or not _is_reaction(words[at], lexicon):
        return words
    rest = without_breaks(words[at + 1 :])
    is_set_off = role_at(words, at + 1) is Role.BREAK
    opens_sentence = role_at(rest, 0) in (Role.PERSON, Role.REQUEST, Role.MORE) or (
        is_set_off and bool(rest) and (rest[0].is_comparative or rest[0].role not in (*CONTENT, Role.DEGREE))
    )
    if opens_sentence and any(word.role in HEADS for word in rest):
        return [*words[:at], words[at]._replace(role=Role.FILLER), *words[at + 1 :]]
    return words


def _beside_number(word: Word, lexicon: Lexicon) -> Word:
    """ "Number 2 is close" asks for nothing close, and "drop number 4" for no drop."""
    if not lexicon.phrases.rejections.isdisjoint((key_of(word.text), *word.keys)):
        return word._replace(role=Role.WITHOUT)
    is_about_results = lexicon.phrases.hints.get(key_of(word.text)) is Command.NEXT
    return word._replace(role=Role.FILLER) if is_about_results or _is_reaction(word, lexicon) else word


def _is_reaction(word: Word, lexicon: Lexicon) -> bool:
    return key_of(word.text) in lexicon.phrases.reactions


def _without_asides(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Who wants the thing and what for ("for my website") is not what it is, unless nothing else is said."""
    asides = {at for language in LANGUAGES for at in language.asides(words, lexicon.phrases.purposes)}
    if all(at in asides for at, word in enumerate(words) if word.role in CONTENT):
        return words
    return [word._replace(role=Role.ASIDE) if at in asides else word for at, word in enumerate(words)]


def _with_things_weighed(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """The "sword" of "a trail for a sword swing" only leans on the search, and so do 置く and "background"."""
    things = {at for at, word in enumerate(words) if word.role in THINGS}
    purposes = {at for language in LANGUAGES for at in language.purposes(words, lexicon.phrases)}
    secondary = {at for at in things if is_qualifier(words[at], lexicon.phrases)}
    verbs = {at for at in things if words[at].part == VERB}
    terms = [word.term for at, word in enumerate(words) if word.role is Role.TERM and word.term and at not in purposes]
    has_mimetic = any(term.is_mimetic for term in terms)
    secondary |= verbs if has_mimetic or things - purposes - secondary - verbs else verbs & purposes
    if has_mimetic or things - purposes - secondary:
        values = dict.fromkeys(secondary, SECONDARY) | dict.fromkeys(things & purposes, PURPOSE)
    else:
        values = dict.fromkeys(things if terms else secondary if things - secondary else (), SECONDARY)
    words = list(words)
    for at, value in values.items():
        # Only the whole phrase could make sense of a word that is not listed.
        is_aside = value == PURPOSE and words[at].role is Role.UNKNOWN
        words[at] = words[at]._replace(role=Role.ASIDE) if is_aside else words[at]._replace(value=value)
    return words


def _with_hidden_subjects(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """A word of grammar is the subject of "a search icon" or "plus symbol", where nothing else could be."""
    kinds = [at for at, word in enumerate(words) if key_of(word.text) in lexicon.phrases.kinds]
    if not kinds or any(word.role in HEADS for word in words):
        return words
    return [
        word._replace(role=Role.SUBJECT) if word.subject and at < kinds[-1] else word for at, word in enumerate(words)
    ]


def _settled(words: list[Word], at: int, names: Names, *, has_number: bool, changes: bool) -> Word:
    word, after = words[at], role_at(words, at + 1)
    if word.role is Role.DEGREE_OR_TERM:
        is_degree = after in (Role.TERM, Role.MORE, Role.LESS, Role.TOO)
        return word._replace(role=Role.DEGREE) if is_degree else word._replace(role=Role.TERM, value=1.0)
    if word.role is Role.KEEP:
        return word._replace(role=Role.HOLD if changes else Role.ADD)
    if word.role is Role.LAST:
        is_before_thing = after in (Role.SUBJECT, Role.UNKNOWN)
        return word._replace(role=Role.UNKNOWN) if is_before_thing else word._replace(role=Role.NUMBER, value=LAST)
    if word.role is Role.PLAY and word.subject and not has_number:
        return word._replace(role=Role.SUBJECT)  # a play button
    if word.role is Role.UNKNOWN and _is_named(word, names):
        return word._replace(role=Role.SUBJECT)
    return word


def _is_named(word: Word, names: Names) -> bool:
    """A stray letter or syllable is in too many names to mean any of them."""
    is_scrap = len(word.text) < 2 and not "\u4e00" <= word.text <= "\u9fff"
    return not is_scrap and any(key in names.words for key in (*word.keys, word.reading) if key)
