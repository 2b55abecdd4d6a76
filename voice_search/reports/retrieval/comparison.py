"""How sure a measure's figures are, and whether one measure beats another on the same queries.

`ranks` has shape (queries, 2): the rank of the first primary answer and of the first of either kind, or infinity.
"""

from dataclasses import dataclass

import numpy as np

from voice_search.reports.statistics import Estimate, bootstrap, holm, share, sign_test


@dataclass(frozen=True)
class Figures:
    """How often the top candidate is an answer, and the mean reciprocal rank of the first answer of either kind."""

    top_primary: Estimate
    top_with_secondary: Estimate
    mrr: Estimate


@dataclass(frozen=True)
class Comparison:
    """The figures of `measure` less those of `other`. It `won` where only its top candidate is an answer."""

    measure: str
    other: str
    top_with_secondary: Estimate
    mrr: Estimate
    won: int
    lost: int
    p: float
    p_adjusted: float


def figures_of(ranks: np.ndarray) -> Figures:
    primary, either = (share(hits, len(ranks)) for hits in (ranks == 1).sum(axis=0).tolist())
    return Figures(primary, either, bootstrap(np.mean, 1 / ranks[:, 1]))


def compare(measure: str, ranks: dict[str, np.ndarray]) -> list[Comparison]:
    """One of the measures against each of the others."""
    ours, others = ranks[measure][:, 1], {name: each[:, 1] for name, each in ranks.items() if name != measure}
    leads = [(ours == 1).astype(int) - (theirs == 1) for theirs in others.values()]
    scores = [(int((lead > 0).sum()), int((lead < 0).sum())) for lead in leads]
    p_values = [sign_test(*score) for score in scores]
    return [
        Comparison(
            measure, name, bootstrap(np.mean, lead), bootstrap(np.mean, 1 / ours - 1 / others[name]), *score, *ps
        )
        for name, lead, score, *ps in zip(others, leads, scores, p_values, holm(p_values), strict=True)
    ]
