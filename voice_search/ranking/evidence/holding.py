"""Axes and attributes that were asked to stay as they are: "softer but just as bright"."""

from collections.abc import Iterator

import numpy as np

from voice_search.library.collection import Collection
from voice_search.ranking.evidence import Evidence, Reason
from voice_search.ranking.evidence.attributes import places
from voice_search.ranking.wanted import Wanted

# In levels, the change that goes unseen, and the cost of each level more. An attribute's range is like four levels.
_UNSEEN, _WEIGHT, _LEVELS_A_RANGE = 0.15, 12.0, 4
# No change costs more than this, which is less than leaving the subject does.
_MOST = 7.0


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    for name, value in wanted.held.items():
        if name in collection.axes:
            change = collection.vectors.means[collection.axes.index(name)] - value
        elif name in collection.attributes:
            attribute = collection.lexicon.attributes[name]
            change = _LEVELS_A_RANGE * np.nan_to_num(
                places(attribute, collection.attributes[name]) - places(attribute, value)
            )
        else:
            continue
        yield Evidence(Reason.FEEL, (), -(_WEIGHT * (np.abs(change) - _UNSEEN)).clip(0, _MOST), np.inf)
