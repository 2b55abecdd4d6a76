"""Whether the best results are really like the request. A score alone does not tell."""

from voice_search.lexicon.roles import Role
from voice_search.parsing.words import Word
from voice_search.ranking.evidence import Reason
from voice_search.ranking.feel import CONVINCING
from voice_search.ranking.order import Order
from voice_search.ranking.wanted import Ask, Wanted


def words_not_found(wanted: Wanted, found: Order) -> tuple[list[str], list[str]]:
    """The things, and then the colours, forms and other qualities, that no item is really like."""
    weighing = found.weighing
    met, spoken_for = weighing.met(), weighing.spoken_for
    # What was missing before has been said already.
    last = wanted.asks[-1] if wanted.asks else Ask()
    things = [word.text for word in _main(last.things) if word.role is Role.SUBJECT or word.text in spoken_for]
    measured = {
        word
        for each in weighing.evidence
        if each.is_decisive or each.reason in (Reason.COLOUR, Reason.FORM)
        for word in each.words
    }
    doubted = spoken_for if _lacks_feel(found) or not weighing.feel else measured
    qualities = [wish.word.text for wish in last.wishes if wish.degree > 0 and wish.word.text in doubted]
    return [word for word in things if word not in met], [word for word in qualities if word not in met]


def is_poor(found: Order) -> bool:
    """The first result lacks the feel, and nothing else speaks for it."""
    return _lacks_feel(found) and not found.weighing.reasons(found.ranked.rows[:1])[0]


def is_beyond_subject(wanted: Wanted, found: Order) -> bool:
    """The first result is none of the things that were asked for before this turn, although other items are."""
    asked = {word.text for ask in wanted.asks[:-1] for word in _main(ask.things)}
    return bool(asked and asked & found.weighing.met()) and not asked & found.weighing.met(found.ranked.rows[:1])


def _main(things: tuple[Word, ...]) -> list[Word]:
    return [word for word in things if word.value == 1]


def _lacks_feel(found: Order) -> bool:
    feel = found.weighing.feel
    return bool(feel) and float(feel.scores(found.ranked.rows[:1])[0]) < CONVINCING
