"""A collection's levels as a sheet, which can be corrected in Excel and imported again."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np

from voice_search.formats.sheets import write_sheet


def export_sheet(names: Sequence[str], axes: Sequence[str], means: np.ndarray) -> bytes:
    """CSV of each name and its mean levels, of shape (items, axes). NaN, for no level, is a blank cell."""
    rows = (
        [name, *(None if math.isnan(level) else level for level in levels.tolist())]
        for name, levels in zip(names, np.round(means, 2), strict=True)
    )
    return write_sheet(chain([["name", *axes]], rows))
