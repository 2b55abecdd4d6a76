"""A collection's levels as a sheet, which can be corrected in Excel and imported again."""

import contextlib
import math

import numpy as np

from voice_search.errors import VoiceSearchError
from voice_search.formats.sheets import write_sheet
from voice_search.library.collection import Collection
from voice_search.store.ratings import Export


def export_sheet(collection: Collection) -> bytes:
    """CSV of each name and its mean levels, blank where there is none.

    The levels are remembered, so that an import can tell the cells that were corrected, however much later.
    """
    export = levels_of(collection)
    for source in collection.sources:
        with contextlib.suppress(VoiceSearchError):  # a read-only store can still be exported
            source.remember(export)
    rows = [
        [name, *(None if math.isnan(level) else level for level in levels)]
        for name, levels in zip(export.names, export.levels.tolist(), strict=True)
    ]
    return write_sheet([["name", *export.axes], *rows])


def levels_of(collection: Collection) -> Export:
    return Export(collection.names, collection.axes, np.round(collection.known_means().astype(float), 2))
