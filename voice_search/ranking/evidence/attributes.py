"""Measured attributes, such as length, pitch and colour: how far each item lies the way that a word or a step asks."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from voice_search.lexicon.attributes import Attribute
from voice_search.library.collection import Collection
from voice_search.ranking.evidence import Evidence, Reason
from voice_search.ranking.wanted import Shift, Wanted

# From one end of an attribute's range to the other.
WEIGHT = 6.0
# As shares of the range: the step that "more" aims at, the least that is noticed, and the least that counts at all.
STEP, NOTICEABLE, FURTHER = 0.2, 0.0625, 1e-3
# An item has a colour from this share of the range up.
PRESENT = 0.25

# For a whole step, for falling short of a noticeable one, and for each step past the second.
_STEPPED, _UNNOTICED, _OVERSHOOT = 1.5, 5.0, 0.8
# Past the ends of the range, a difference counts this much: enough to order the shortest, not to drop the short.
_PAST_THE_END = 0.1
# What each share of a colour's range earns. Red enough is nearly as good as all red, which leaves the rest to decide.
_PRESENCE = (0, PRESENT, 0.65, 1), (0, PRESENT, 0.8, 0.9)


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    for wish in wanted.wishes:
        for name, sign in wish.term.attributes.items():
            attribute = collection.lexicon.attributes[name]
            # "Shorter" is a step and no wish for the shortest, but "redder" does ask for red.
            if name in collection.attributes and not (wish.is_relative and attribute.has_low_end):
                weight = WEIGHT * sign * wish.degree / len(wish.term.attributes)
                scores = weight * _lean(attribute, collection.attributes[name])
                convincing = abs(weight) * (0.1 if attribute.has_low_end else PRESENT)
                words = (wish.word.text,) if attribute.has_low_end or weight > 0 else ()
                yield Evidence(_reason(attribute), words, scores, max(convincing, 1e-6))
    for shift in wanted.shifts:
        if shift.attribute in collection.attributes:
            attribute, gone = collection.lexicon.attributes[shift.attribute], progress(shift, collection)
            steps = gone / abs(shift.size)
            scores = _STEPPED * steps.clip(-1, 1) - _UNNOTICED * (1 - gone / NOTICEABLE).clip(0, 1)
            if attribute.has_low_end:
                scores -= _OVERSHOOT * (steps - 2).clip(0)
            yield Evidence(_reason(attribute), (), scores, 1e-6)


def places(attribute: Attribute, values: np.ndarray | float) -> np.ndarray:
    """0 at the low end of the attribute's range and 1 at the high end. NaN stays NaN."""
    (low, high), values = attribute.range, np.asarray(values, np.float32)
    if attribute.log:
        low, high, values = np.log(low), np.log(high), np.log(np.maximum(values, 1e-9))
    return (values - np.float32(low)) / np.float32(high - low)


def progress(shift: Shift, collection: Collection) -> np.ndarray:
    """The share of the range that each item lies past the shift's start; 0 for one that lacks the attribute."""
    attribute = collection.lexicon.attributes[shift.attribute]
    start = np.nan_to_num(places(attribute, shift.start), nan=0.5)
    gone = places(attribute, collection.attributes[shift.attribute]) - start
    return _known(gone if shift.size > 0 else -gone)


def _lean(attribute: Attribute, values: np.ndarray) -> np.ndarray:
    place = places(attribute, values)
    lean = _PAST_THE_END * (place - place.clip(0, 1)).clip(-2, 2)
    # As `np.interp`, which would take most of a turn in a very large library.
    xs, ys = ((0, 1), (-0.5, 0.5)) if attribute.has_low_end else _PRESENCE
    for (start, end), (low, high) in zip(pairwise(xs), pairwise(ys), strict=True):
        lean += (place.clip(start, end) - start) * ((high - low) / (end - start))
    return _known(lean + ys[0])


def _known(values: np.ndarray) -> np.ndarray:
    values[np.isnan(values)] = 0
    return values


def _reason(attribute: Attribute) -> Reason:
    return Reason.COLOUR if attribute.is_colour or attribute.is_palette else Reason.FORM
