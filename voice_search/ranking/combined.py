"""All the evidence for a standing request, added up. Only a limit or an exclusion removes an item."""

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np

from voice_search.library.collection import Collection
from voice_search.parsing.words import Word
from voice_search.ranking.evidence import (
    Evidence,
    Reason,
    attributes,
    example,
    holding,
    names,
    picture_content,
    sound_kinds,
    sound_neighbours,
    unrated,
)
from voice_search.ranking.feel import CONVINCING, Feel
from voice_search.ranking.wanted import Ask, Wanted

Weigher = Callable[[Wanted, Collection], Iterable[Evidence]]

# What the papers' measures are given besides the levels, and all that `combined` weighs.
PLAIN_WEIGHERS: tuple[Weigher, ...] = (names.weigh, attributes.weigh, holding.weigh)
WEIGHERS: tuple[Weigher, ...] = (
    *PLAIN_WEIGHERS,
    example.weigh,
    picture_content.weigh,
    sound_kinds.weigh,
    sound_neighbours.weigh,
    unrated.weigh,
)

# The cost of lacking a colour or form that a later turn added: it was asked for because the results lacked it.
_STILL_LACKING = 5.0
# The weight of the feel of an onomatopoeia, beside its kind.
_IMITATED = 0.1
_LIMIT_SLACK = 1e-4
# This share of the best score for a name leaves out those that have the word only by a synonym.
_MOST_NAMED = 0.95


def within(mask: np.ndarray, among: np.ndarray | None) -> np.ndarray:
    """The items that are in both masks. None stands for all items."""
    return mask if among is None else mask & among


class Weighing:
    """A request against one collection. `allowed` is a mask of the items that may be results, or None for all."""

    def __init__(self, wanted: Wanted, collection: Collection, weighers: tuple[Weigher, ...] = WEIGHERS) -> None:
        self._collection, self._weighers, self._wanted = collection, weighers, wanted
        self._kinds = [pair for pair in collection.by_kind if pair[1].kind == wanted.kind] or collection.by_kind
        self.feel, self.evidence = Feel(wanted, collection), self._weigh(wanted)
        self.allowed = self._allowed()

    @cached_property
    def merit(self) -> np.ndarray | None:
        """The sum of all the evidence but the feel, or None if there is none."""
        if not self.evidence:
            return None
        merit = np.zeros(len(self._collection), np.float32)
        for each in self.evidence:
            factor = self.emphasis(each)
            merit += each.scores if factor == 1 else each.scores * factor
            if factor > 1 and each.reason in (Reason.COLOUR, Reason.FORM):
                merit -= _STILL_LACKING * (1 - each.scores / each.convincing).clip(0, 1)
        return merit

    @property
    def feel_weight(self) -> float:
        """Estimated levels say little of which sound goes ドカーン, where the model has heard what they are."""
        heard = {word for each in self.evidence if each.is_decisive for word in each.words}
        is_imitation = bool(heard) and all(wish.word.text in heard for wish in self._wanted.wishes)
        return _IMITATED if is_imitation and self._collection.has_own_names else 1

    def emphasis(self, evidence: Evidence) -> float:
        return max((self._wanted.emphasis.get(word, 1) for word in evidence.words), default=1)

    @property
    def spoken_for(self) -> set[str]:
        """The words of which there is any evidence, for or against."""
        return {word for each in self.evidence for word in each.words}

    def met(self, rows: np.ndarray | None = None) -> set[str]:
        """The words that at least one of these items, by default of those allowed, is really like."""
        among = rows if rows is not None else slice(None) if self.allowed is None else self.allowed
        return {word for each in self.evidence if (each.scores[among] >= each.convincing).any() for word in each.words}

    def meeting(self, words: set[str], reason: Reason | None = None) -> np.ndarray:
        """A mask of the items that are really like any of these words, by default for any reason."""
        evidence = [each for each in self.evidence if words.intersection(each.words) and reason in (None, each.reason)]
        masks = [each.scores >= each.convincing for each in evidence]
        return np.logical_or.reduce([np.zeros(len(self._collection), bool), *masks])

    def reasons(self, rows: np.ndarray) -> list[tuple[str, ...]]:
        """For each of these items, the kinds of evidence that speak for it, the strongest first."""
        columns = [(each.reason, each.scores[rows].tolist(), each.convincing) for each in self.evidence]
        if self.feel:
            columns.append((Reason.FEEL, self.feel.scores(rows).tolist(), CONVINCING))
        strengths = (
            sorted((-scores[at], reason.value) for reason, scores, convincing in columns if scores[at] >= convincing)
            for at in range(len(rows))
        )
        return [tuple(dict.fromkeys(reason for _, reason in each)) for each in strengths]

    def _weigh(self, wanted: Wanted) -> list[Evidence]:
        found = []
        for rows, alike in self._kinds:
            for each in (each for weigh in self._weighers for each in weigh(wanted, alike)):
                is_whole = len(alike) == len(self._collection)
                found.append(
                    each
                    if is_whole
                    else each._replace(scores=np.pad(each.scores, (rows.start, len(self._collection) - rows.stop)))
                )
        return found

    def _allowed(self) -> np.ndarray | None:
        collection, wanted = self._collection, self._wanted
        masks = [] if collection.is_shown is None else [collection.is_shown]
        if len(self._kinds) < len(collection.by_kind):
            masks.append(np.zeros(len(collection), bool))
            masks[-1][self._kinds[0][0]] = True
        for name, (low, high) in wanted.limits.items():
            if (values := collection.attributes.get(name)) is not None:
                masks.append((values >= low - _LIMIT_SLACK) & (values <= high + _LIMIT_SLACK))
        if rejected := collection.rows_among(wanted.rejected):
            masks.append(collection.all_but(rejected))
        masks += map(self._without, wanted.excluded)
        for name in (name for wish in wanted.wishes if wish.is_without for name in wish.term.attributes):
            attribute = collection.lexicon.attributes[name]
            if name in collection.attributes and not attribute.has_low_end:
                masks.append(~(attributes.places(attribute, collection.attributes[name]) >= attributes.PRESENT))
        return np.logical_and.reduce(masks) if masks else None

    def _without(self, word: Word) -> np.ndarray:
        """Of doors, "no closing" must leave the opening ones, although all sound alike. Then only names count."""
        evidence = self._weigh(Wanted((Ask(things=(word._replace(value=1),), phrase=word.text),)))
        things = {thing.text for thing in self._wanted.things}
        kept = np.ones(len(self._collection), bool)
        for each in evidence:
            is_clear = each.scores < (each.suspect or each.convincing)
            # Coins sound rather like chips, but not so much as to outweigh a name that says coins.
            kept &= (is_clear | self.meeting(things, Reason.NAME)) if each.suspect else is_clear
        if named := [each.scores for each in evidence if each.reason is Reason.NAME]:
            is_asked_for = self.meeting(things)
            if is_asked_for.any() and not (is_asked_for & kept).any():
                return named[0] < _MOST_NAMED * named[0].max()
        return kept
