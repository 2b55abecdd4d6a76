"""How one request changes the standing request."""

import math
from collections.abc import Iterable
from dataclasses import replace

from voice_search.dialogue.parts import key_of_part
from voice_search.dialogue.state import Focus
from voice_search.engine.refinement import Step
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.library.collection import Collection
from voice_search.library.examples import Example
from voice_search.parsing.meaning import leans_of
from voice_search.parsing.request import Request, Wish
from voice_search.parsing.words import CONTENT, THINGS, Word, role_at, text_at
from voice_search.ranking.evidence import attributes
from voice_search.ranking.wanted import MOST_WORDS, Ask, Shift, Wanted

_LESSENING = (Role.LESS, Role.LESS_AFTER, Role.TOO, Role.TOO_AFTER)
# The least and the most that a degree makes of a step.
_DEGREES = (0.5, 1.5)


def narrowed_to(wanted: Wanted, request: Request) -> Request:
    """A negated compound spares the half that is being looked for: ドア in 木のドア以外, but 花 in 花の茎以外."""
    standing, words = set(map(key_of_part, wanted.things)), request.words
    excluded = {word.start for word in request.excluded}
    spared, ruled_out = set(), []
    for at, noun in enumerate(words):
        before = at - 2 if text_at(words, at - 1) == "の" else at - 1
        if not (standing and noun.start in excluded and role_at(words, before) in CONTENT):
            continue
        modifier = words[before]
        if key_of_part(noun) in standing and (modifier.role in THINGS or _is_denied(modifier, request)):
            spared.add(noun.start)
            ruled_out += [modifier] * (modifier.role in THINGS and modifier.start not in excluded)
        elif modifier.role in THINGS and (key_of_part(modifier) in standing or modifier.start not in excluded):
            spared.add(modifier.start)
    gone = spared | {word.start for word in ruled_out}
    subjects, unknown, kept = (
        [word for word in each if word.start not in gone]
        for each in (request.subjects, request.unknown, request.excluded)
    )
    return replace(request, subjects=subjects, unknown=unknown, excluded=kept + ruled_out)


def ask_of(request: Request, collection: Collection, anchor: Example | None = None) -> Ask:
    """What is to be held stays as it is in the `anchor`."""
    things = sorted((*request.subjects, *request.unknown), key=lambda word: word.start)
    values = anchor.attributes | anchor.levels if anchor else {}
    held = [name for wish in request.wishes if wish.is_held for name in _to_hold(wish, values, collection)]
    return Ask(
        wishes=tuple(request.wishes),
        things=tuple(things),
        excluded=tuple(request.excluded),
        limits={name: limit for name, limit in request.limits.items() if name in collection.attributes},
        phrase=request.phrase,
        kind=request.kind if request.kind in collection.kinds and len(collection.kinds) > 1 else None,
        start=anchor.identity if anchor else None,
        qualifies=request.qualifies,
        held={name: values[name] for name in held if math.isfinite(values.get(name, math.nan))},
    )


def stepping(ask: Ask, wishes: Iterable[Wish], anchor: Example, collection: Collection) -> Ask:
    """The ask with a step from the anchor for each wish: along its attributes if it has any here, else its levels."""
    kept, moving, shifts = [], [], []
    wishes = list(wishes)[:MOST_WORDS]
    has_comparative = any(wish.is_relative and not wish.is_held for wish in wishes)
    for wish in wishes:
        named = {name: sign for name, sign in wish.term.attributes.items() if name in collection.attributes}
        is_exclusion = wish.is_without and any(not collection.lexicon.attributes[name].has_low_end for name in named)
        # There is no less of a colour than none, and that must not stop the rest of "less pink, more green".
        if len(wishes) > 1 and wish.degree < 0 and _lacks_colour(anchor, wish, collection.lexicon):
            wish, is_exclusion = replace(wish, is_without=True), True
        is_plain = is_exclusion or bool(named and has_comparative and not wish.is_relative)
        kept.append(replace(wish, is_relative=not is_plain))
        if not (is_plain or wish.is_held):
            size = math.copysign(attributes.STEP * _degree(wish), wish.degree)
            shifts += [Shift(name, sign * size, anchor.attributes.get(name, math.nan)) for name, sign in named.items()]
            moving += [] if named else [kept[-1]]
    axes = [axis for axis in collection.axes if axis not in ask.held]
    steps = steps_of(moving, axes, collection.lexicon, anchor.levels)
    return replace(ask, wishes=tuple(kept), steps=steps, shifts=tuple(shifts), phrase=ask.phrase * bool(ask.things))


def steps_of(
    wishes: Iterable[Wish], axes: Iterable[str], lexicon: Lexicon, start: dict[str, float]
) -> tuple[Step, ...]:
    parts = [(leans_of(wish, axes, lexicon), _degree(wish)) for wish in wishes]
    return tuple(Step.along(leans, start, degree) for leans, degree in parts if any(leans.values()))


def with_ask(wanted: Wanted, ask: Ask, request: Request, collection: Collection) -> Wanted:
    """The request with this added, and without what that takes back."""
    said = {key_of_part(word) for word in (*ask.things, *ask.excluded)}
    adds_on = any(word.role in (Role.ADD, Role.ADD_AFTER) for word in request.words)
    changes_colour = not adds_on and any(_asks_for_colour(wish, collection.lexicon) for wish in ask.wishes)

    def is_taken_back(part: Wish | Word) -> bool:
        if isinstance(part, Word):
            return key_of_part(part) in said or (request.replaces and bool(ask.things) and part in wanted.things)
        if changes_colour and _asks_for_colour(part, collection.lexicon):
            return True
        return any(_contradicts(wish, part, collection) for wish in ask.wishes)

    return wanted.without(is_taken_back).adding(ask)


def asked_again(focus: Focus, request: Request) -> tuple[list[Wish], Focus]:
    """The wishes to step along, and the focus after that."""
    if request.wishes:
        moving = tuple(wish for wish in request.wishes if not wish.is_held)
        is_less = any(word.role in _LESSENING for word in request.words)
        if moving or not request.again:
            return request.wishes, Focus(moving, is_less) if moving else focus
    # "Less complex" or "too complex", and then "less", goes on the same way.
    goes_on = focus.is_less and not request.reverses
    again = -focus.last_sign if request.reverses else abs(request.again) if goes_on else request.again
    asked = [
        replace(wish, degree=math.copysign(1, wish.degree) * again, is_exact=False, is_without=False)
        for wish in focus.wishes
    ]
    return [*request.wishes, *asked], Focus(focus.wishes, goes_on and request.again < 0, math.copysign(1, again))


def is_opposed(request: Request, old: Wish, collection: Collection) -> bool:
    """Whether a word of the request asks for the opposite of an earlier one, on the main axis of both."""
    if _asks_for_colour(old, collection.lexicon):
        return any(_asks_for_colour(wish, collection.lexicon) for wish in request.wishes)
    # An axis's own word only qualifies a richer one: キラキラ can be dark, but ギザギザ cannot be ふわふわ.
    axis_words = collection.lexicon.axis_words
    rivals = [new for new in request.wishes if new.term.name not in axis_words or old.term.name in axis_words]
    rivals = [new for new in rivals if new.degree > 0 or new.term.name == old.term.name]
    return any(_lean_apart(new, old, collection) for new in rivals) or any(
        _contradicts(new, old, collection) for new in request.wishes
    )


def _contradicts(new: Wish, old: Wish, collection: Collection) -> bool:
    """Whether an earlier word must go. キラキラ stays after もっと暗く, since it says more than "bright"."""
    if new.is_held or old.is_held:
        return False
    shared = new.term.attributes.keys() & old.term.attributes.keys() & collection.attributes.keys()
    if any(new.term.attributes[name] * new.degree * old.term.attributes[name] * old.degree < 0 for name in shared):
        return not (old.is_relative and new.is_relative)
    if old.is_relative or not new.is_relative:
        return False
    if new.term.name == old.term.name:
        return new.degree * old.degree < 0
    return _lean_apart(new, old, collection) and old.term.name in collection.lexicon.axis_words


def _lean_apart(new: Wish, old: Wish, collection: Collection) -> bool:
    new_leans, old_leans = (
        list(leans_of(wish, collection.axes, collection.lexicon).items())[:1] for wish in (new, old)
    )
    return any(axis == other and lean * its < 0 for axis, lean in new_leans for other, its in old_leans)


def _asks_for_colour(wish: Wish, lexicon: Lexicon) -> bool:
    return wish.degree > 0 and lexicon.is_colour(wish.term)


def _is_denied(word: Word, request: Request) -> bool:
    return any(wish.word.start == word.start and wish.degree < 0 for wish in request.wishes)


def _lacks_colour(anchor: Example, wish: Wish, lexicon: Lexicon) -> bool:
    shares = (anchor.attributes.get(name, 1) for name in wish.term.attributes)
    return lexicon.is_colour(wish.term) and max(shares) < attributes.NOTICEABLE


def _to_hold(wish: Wish, values: dict[str, float], collection: Collection) -> list[str]:
    """Its main attribute or axis. "The same colours" are the two that the picture has most of."""
    known = collection.lexicon.attributes
    if any(known[name].is_palette for name in wish.term.attributes):
        return sorted((name for name in values if name in known and known[name].is_colour), key=values.__getitem__)[-2:]
    return [name for name in (*wish.term.attributes, *wish.term.levels) if name in values][:1]


def _degree(wish: Wish) -> float:
    return min(max(abs(wish.degree), _DEGREES[0]), _DEGREES[1])
