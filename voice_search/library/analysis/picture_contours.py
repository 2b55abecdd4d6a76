"""Traces a figure's contours and measures how they turn and what they enclose."""

from dataclasses import dataclass

import numpy as np

# Below one half, so that a hairline whose strength wavers stays in one piece.
INK_LEVEL = 0.42
# Contours of fewer points are specks.
FEWEST_POINTS = 10


@dataclass(frozen=True)
class Contours:
    points: np.ndarray  # complex, about a pixel apart
    following: np.ndarray  # the index of the next point along the same contour
    loops: np.ndarray  # the same number for all points of one contour
    inside: np.ndarray  # false where the contour only follows the picture's frame


def trace(ink: np.ndarray) -> Contours:
    """Marching squares on all cells at once."""
    height, width = ink.shape[0] + 2, ink.shape[1] + 2
    field = np.full((height, width), -INK_LEVEL, np.float32)
    field[1:-1, 1:-1] += ink
    values = field.ravel()
    filled = values > 0
    # A point lies between a filled pixel and an empty one to its right, below, left or above.
    offsets = np.array([1, width, -1, -width])
    pixels = np.flatnonzero(filled)
    side, which = np.nonzero(~filled[pixels + offsets[:, None]])
    pixel = pixels[which]
    outward, ahead = offsets[side], offsets[(side + 1) % 4]
    share = values[pixel] / (values[pixel] - values[pixel + outward])
    row, column = np.divmod(pixel, width)
    points = column + 1j * row + share * np.array([1, 1j, -1, -1j])[side]

    bends_out, goes_on = filled[pixel + ahead + outward], filled[pixel + ahead]
    next_pixel = np.where(bends_out, pixel + ahead + outward, np.where(goes_on, pixel + ahead, pixel))
    next_side = (side + np.where(bends_out, -1, np.where(goes_on, 0, 1))) % 4
    following = np.searchsorted(side * values.size + pixel, next_side * values.size + next_pixel)

    loops, leap = np.arange(len(points)), following
    for _ in range(len(points).bit_length()):
        loops, leap = np.minimum(loops, loops[leap]), leap[leap]
    inside = (row > 1) & (row < height - 2) & (column > 1) & (column < width - 2)
    return Contours(points, following, loops, inside)


def contour_features(ink: np.ndarray, reach: int) -> dict[str, float]:
    """Measures of shape. A turn counts as a corner if it is made within `reach` points."""
    contours = trace(ink)
    points, following = contours.points, contours.following
    sizes = np.bincount(contours.loops, minlength=1)
    areas = np.bincount(contours.loops, (points.conj() * points[following]).imag / 2, minlength=1)
    length = np.abs(points[following] - points).sum()

    ahead = following
    for _ in range(reach - 1):
        ahead = following[ahead]
    behind = np.empty_like(ahead)
    behind[ahead] = np.arange(len(ahead))
    seen = contours.inside & contours.inside[ahead] & contours.inside[behind]
    seen &= sizes[contours.loops] >= 4 * reach
    turn = _turns(points, behind, ahead)
    wide_turn = _turns(points, behind[behind], ahead[ahead])
    # On any arc, twice the reach gives twice the turn. At a corner it gives no more.
    sudden = np.maximum(np.abs(turn) - np.abs(wide_turn) / 2 - 0.05, 0) * seen
    # Points are sharp; notches, as between the puffs of a cloud, much less so.
    weight = np.where(turn > 0, 1, 0.35)
    steady = np.minimum(turn * turn[ahead], turn * turn[behind]) > (0.006 * reach) ** 2
    spikes = np.sum(sudden * (wide_turn > 1.75)) / reach

    return {
        "angular": np.sum(sudden * weight) / (np.sum(np.abs(turn) * weight * seen) + reach),
        "curved": np.sum(steady & seen & (sudden < 0.1)) / (seen.sum() + 1),
        "spikes": np.log1p(spikes),
        "turning": np.log1p(np.abs(wide_turn[seen]).sum() / (4 * np.pi * reach)),
        "regions": np.log1p(np.sum(sizes >= FEWEST_POINTS)),
        "thickness": np.log(1 + 2 * areas.sum() / (length + 1)),
        "hollow": -areas[areas < 0].sum() / (areas[areas > 0].sum() + 1),
    }


def _turns(points: np.ndarray, behind: np.ndarray, ahead: np.ndarray) -> np.ndarray:
    """The angle by which the contour turns at each point: positive where the figure is convex."""
    return np.angle((points[ahead] - points) * (points - points[behind]).conj())
