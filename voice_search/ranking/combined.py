"""All the evidence for a standing request, added up. Only a limit or an exclusion removes an item."""

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np

from voice_search.library.collection import Collection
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

# What a turn adds counts for more than what stood, or it would change nothing where no item has both.
_ADDED = 1.3
_LIMIT_SLACK = 1e-4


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
        merit, added = np.zeros(len(self._collection), np.float32), self._wanted.added_words
        for each in self.evidence:
            merit += each.scores * _ADDED if each.words and added.issuperset(each.words) else each.scores
        return merit

    @property
    def spoken_for(self) -> set[str]:
        """The words of which there is any evidence, for or against."""
        return {word for each in self.evidence for word in each.words}

    def met(self, rows: np.ndarray | slice | None = None) -> set[str]:
        """The words that at least one of these items, by default of those allowed, is really like."""
        rows = rows if rows is not None else slice(None) if self.allowed is None else self.allowed
        return {word for each in self.evidence if (each.scores[rows] >= each.convincing).any() for word in each.words}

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
        for word in wanted.excluded:
            masks += [
                each.scores < each.convincing for each in self._weigh(Wanted((Ask(things=(word,), phrase=word.text),)))
            ]
        for name in (name for wish in wanted.wishes if wish.is_without for name in wish.term.attributes):
            attribute = collection.lexicon.attributes[name]
            if name in collection.attributes and not attribute.has_low_end:
                masks.append(~(attributes.places(attribute, collection.attributes[name]) >= attributes.PRESENT))
        return np.logical_and.reduce(masks) if masks else None
