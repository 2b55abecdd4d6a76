"""On an axis that a sheet brought, the items that nobody has rated are ordered by what its name otherwise means."""

from collections.abc import Iterator

import numpy as np

from voice_search.engine.distributions import EVEN
from voice_search.library.collection import Collection
from voice_search.ranking.evidence import Evidence, Reason
from voice_search.ranking.wanted import Wanted

# The best guess is worth a rating of about 3.5.
WEIGHT = 0.5


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    for wish in wanted.wishes:
        axis = collection.lexicon.axis_words.get(wish.term.name, "")
        if not (meaning := collection.lexicon.displaced.get(axis)):
            continue
        is_unrated = ~collection.is_rated[:, collection.axes.index(axis)]
        leans = {name: level - EVEN for name, level in meaning.levels.items() if name in collection.axes}
        if leans and is_unrated.any():
            direction = np.array(list(leans.values()), np.float32) / np.linalg.norm(list(leans.values()))
            along = direction @ (collection.vectors.means[collection.vectors.columns(leans)] - EVEN)
            sign = np.sign(wish.degree * (wish.term.levels.get(axis, EVEN) - EVEN))
            yield Evidence(Reason.FEEL, (), sign * WEIGHT * np.tanh(along / 2) * is_unrated, WEIGHT / 2)
