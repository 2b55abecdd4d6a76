"""In a partly named library, the sounds that are named with a word teach what it sounds like there."""

from collections.abc import Iterator

import numpy as np

from voice_search.library.collection import Collection
from voice_search.library.names import index as names
from voice_search.ranking.evidence import Evidence, Reason
from voice_search.ranking.evidence.example import cosines
from voice_search.ranking.wanted import Wanted

# The score of a sound that is just like the named ones. It stays under that of a name.
WEIGHT = 4.0
# Unrelated sounds reach this cosine.
_UNRELATED = 0.2
_MOST_TEACHERS = 200


def weigh(wanted: Wanted, collection: Collection) -> Iterator[Evidence]:
    content = collection.content
    if collection.kind != "sounds" or content is None or not collection.has_own_names:
        return
    for word in wanted.things:
        closeness = collection.name_index.closeness(word, collection.lexicon)
        named = np.flatnonzero((closeness >= names.IN_FOLDER) & collection.has_content)
        if len(named):
            teachers = named[:: 1 + len(named) // _MOST_TEACHERS]
            likeness = cosines(content[teachers].mean(axis=0), collection, content)
            scores = WEIGHT * ((likeness - _UNRELATED) / (1 - _UNRELATED)).clip(0)
            # A name is enough: the named keep their order, whatever they sound like.
            scores[named] = WEIGHT
            yield Evidence(Reason.CONTENT, (), scores, 0.7 * WEIGHT)
