"""In a very large library of pictures, a rough pass over all items picks a few thousand to be weighed in full."""

import numpy as np

from voice_search.engine.ordering import lowest
from voice_search.engine.refinement import NOTICEABLE
from voice_search.library.collection import Collection
from voice_search.ranking.combined import PLAIN_WEIGHERS, Weighing
from voice_search.ranking.evidence import example, picture_content, unrated
from voice_search.ranking.feel import Feel
from voice_search.ranking.keeping import DISCOUNT
from voice_search.ranking.stepping import ALIKE, STEP_WEIGHT, Move, goes_by_words
from voice_search.ranking.wanted import Wanted

SHORTLIST = 1000
# What an item loses in a step for lying no further at all.
_NOT_FURTHER = 2.0
# The score that a shortlist needs is judged from one item in this many.
_SAMPLED = 31


class Shortlisting:
    def __init__(self, collection: Collection, wanted: Wanted, move: Move | None) -> None:
        self._collection, self._wanted, self._move = collection, wanted, move
        self.plain = Weighing(wanted, collection, (*PLAIN_WEIGHERS, unrated.weigh))
        # The best lie on both sides of where evidence for the subject starts to be discounted.
        self._direction = picture_content.direction(wanted, collection, 1 - DISCOUNT / 2 if wanted.wishes else 1)

    @property
    def is_needed(self) -> bool:
        """With only levels to go by, the engine's tree gives the exact answer."""
        wanted = self._wanted
        return bool(self.plain.evidence or wanted.example or wanted.excluded or np.any(self._direction))

    def rows(self, count: int) -> np.ndarray:
        """About `count` of each sketched part's best, the items that the dialogue refers to, and all other parts."""
        collection, wanted, move = self._collection, self._wanted, self._move
        liked = [(wanted.example, example.WEIGHTS["pictures"][0]), (move and move.anchor, ALIKE)]
        referred = [*(each.identity for each, _ in liked if each), *(ask.start for ask in wanted.asks)]
        chosen = [np.array(collection.rows_among(referred), int)]
        for rows, sketch in collection.sketches:
            if sketch is None:
                chosen.append(np.arange(rows.start, rows.stop))
                continue
            direction = np.zeros(len(sketch.total)) + self._direction
            for each, weight in liked:
                if each and each.kind == "pictures" and each.vector is not None:
                    towards = each.vector - sketch.total / max(sketch.count, 1)
                    direction += weight / sketch.spread * towards / max(float(np.linalg.norm(towards)), 1e-6)
            scores = sketch.products(direction) if direction.any() else np.zeros(rows.stop - rows.start, np.float32)
            chosen.append(rows.start + _highest(self._with_other_evidence(scores, rows), count))
        return np.unique(np.concatenate(chosen))

    def _with_other_evidence(self, scores: np.ndarray, rows: slice) -> np.ndarray:
        plain, vectors = self.plain, self._collection.vectors
        if plain.merit is not None:
            scores += plain.merit[rows]
        if plain.feel:
            scores += plain.feel.scores(rows)
        goes_by_levels = self._move and not goes_by_words(self._wanted, self._collection)
        for step in self._wanted.asks[-1].steps if goes_by_levels else ():
            if set(vectors.axes).issuperset(step.direction):
                gone = step.progress(vectors, vectors.means[:, rows])
                scores += (gone * (STEP_WEIGHT / NOTICEABLE)).clip(max=STEP_WEIGHT)
                scores -= np.float32(_NOT_FURTHER) * (gone <= 0)
        if plain.allowed is not None:
            scores[~plain.allowed[rows]] = -np.inf
        return scores


class ShortlistWeighing(Weighing):
    """That of a shortlist, for those who ask about results by their `rows` in the `whole` collection."""

    def __init__(self, weighing: Weighing, rows: np.ndarray, whole_feel: Feel) -> None:
        self._inner, self._rows = weighing, rows
        self.evidence, self.feel = weighing.evidence, whole_feel

    def met(self, rows: np.ndarray | None = None) -> set[str]:
        return self._inner.met(None if rows is None else self._rows.searchsorted(rows))

    def reasons(self, rows: np.ndarray) -> list[tuple[str, ...]]:
        return self._inner.reasons(self._rows.searchsorted(rows))


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of about `count` of the highest scores."""
    sample = -scores[::_SAMPLED]
    if len(sample) > count:
        found = np.flatnonzero(scores >= -np.partition(sample, count // _SAMPLED)[count // _SAMPLED])
        if count / 2 < len(found) < count * 2:
            return found
    return lowest(-scores, count)
