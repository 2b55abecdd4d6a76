"""Where a dialogue stands, and the order of results that this gives. States never change, so undo is going back."""

from dataclasses import dataclass, field, replace

import numpy as np

from voice_search.engine.measures import Measure
from voice_search.engine.ordering import Ranked, lowest, rank
from voice_search.engine.query import Query
from voice_search.engine.refinement import Refinement, Step
from voice_search.engine.relative import relative_search
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.collection import Collection
from voice_search.library.selection import Selection
from voice_search.parsing.request import Wish


@dataclass(frozen=True)
class State:
    """`focus` is what a bare "more" asks for more of, and `last_sign` is -1 if the last step went against it.
    `listed` rows were in this order's pages so far.

    Without a `refinement` the order is by the query. With a `paper_direction` it is the paper's own.
    """

    heard: str = ""
    query: Query = field(default_factory=lambda: Query({}, {}))
    selection: Selection = field(default_factory=Selection)
    wishes: tuple[Wish, ...] = ()
    focus: tuple[Wish, ...] = ()
    focus_is_less: bool = False
    last_sign: float = 1
    length_lean: float = 0
    refinement: Refinement | None = None
    paper_direction: dict[str, float] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    results: Ranked = field(default_factory=lambda: Ranked.joined([]))
    listed: frozenset[int] = frozenset()
    shown: frozenset[int] = frozenset()

    @property
    def has_results(self) -> bool:
        return len(self.results.rows) > 0

    @property
    def anchors(self) -> frozenset[int]:
        return self.refinement.anchors if self.refinement else frozenset()

    def showing(self, results: Ranked, *, is_new_order: bool = True) -> "State":
        rows = frozenset(results.rows.tolist())
        return replace(
            self,
            results=results,
            listed=rows if is_new_order else self.listed | rows,
            shown=self.shown | rows,
        )

    def order(self, collection: Collection, lexicon: Lexicon, measure: Measure, count: int) -> Ranked:
        """The first `count` items."""
        if self.refinement:
            return self._refined(self.refinement, collection, self.selection.pool(collection, lexicon), count)
        parts = []
        for tier in self.selection.tiers(collection, lexicon, self.wishes):
            if count > 0:
                is_felt = bool(self.query.levels)
                parts.append(
                    rank(collection.vectors, self.query, measure, count, tier)
                    if is_felt
                    else self._unranked(collection, lexicon, tier, count)
                )
                count -= len(parts[-1].rows)
        return Ranked.joined(parts)

    def _refined(self, refinement: Refinement, collection: Collection, pool: np.ndarray | None, count: int) -> Ranked:
        if self.paper_direction and refinement.steps:
            direction = Query.of_levels(self.paper_direction)
            return relative_search(collection.vectors, refinement.anchor, direction, count, pool)
        return refinement.rank(collection.vectors, count, pool)

    def _unranked(self, collection: Collection, lexicon: Lexicon, tier: np.ndarray | None, count: int) -> Ranked:
        """With no impression to rank by: by length if that was asked, else the most exactly named first."""
        rows = np.arange(len(collection)) if tier is None else np.flatnonzero(tier)
        costs = np.zeros(len(rows))
        if self.length_lean and collection.seconds is not None:
            costs = -self.length_lean * collection.seconds[rows]
        else:
            for word in self.selection.subjects[:3]:
                costs -= collection.name_index.closeness(word, lexicon)[rows]
        rows = rows[lowest(costs, count)]
        return Ranked(rows, np.zeros(len(rows)))
