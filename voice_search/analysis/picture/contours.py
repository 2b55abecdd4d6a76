"""Traces a figure's contours and measures how they turn and what they enclose."""

from dataclasses import dataclass

import numpy as np

# Below one half, so that a hairline whose strength wavers stays in one piece.
INK_LEVEL = 0.42
# Contours of fewer points are specks.
FEWEST_POINTS = 10
# A point is a spike if the contour turns by more than 100 degrees there: a square has none.
SPIKE_TURN = 1.75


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


def contour_features(ink: np.ndarray, enlargement: float) -> dict[str, float]:
    """Measures of shape. `enlargement` is the width of one of the file's pixels, in those of `ink`."""
    contours = trace(ink)
    points, following = contours.points, contours.following
    sizes = np.bincount(contours.loops, minlength=1)
    areas = np.bincount(contours.loops, (points.conj() * points[following]).imag / 2, minlength=1)
    length = np.abs(points[following] - points).sum()
    return _bends(contours, min(enlargement, 6), sizes[contours.loops]) | {
        "regions": np.log1p(np.sum(sizes >= FEWEST_POINTS)),
        "thickness": np.log(1 + 2 * areas.sum() / (length + 1)),
        "hollow": -areas[areas < 0].sum() / (areas[areas > 0].sum() + 1),
    }


def _bends(contours: Contours, pixel: float, loop_sizes: np.ndarray) -> dict[str, float]:
    # An enlarged icon's contour ripples with its pixels, and its corners are as wide as they are.
    points = contours.points
    for _ in range(round(1.5 * pixel * pixel)):
        points = (points + points[contours.following]) / 2
    reach = round(max(2.2 * pixel, 5))
    near = contours.following
    for _ in range(reach - 1):
        near = contours.following[near]
    turn, curves = _turns(points, near, 0.006 * reach)
    wide_turn, wide_curves = _turns(points, near[near], 0.012 * reach)
    # From far enough, the staircase of a circle drawn without smoothing is a curve too.
    _, sweeps = _turns(points, near[near[near]], 0.018 * reach)
    # But from that far, so is a small square.
    curves |= (wide_curves & (loop_sizes > 20 * reach)) | (sweeps & (loop_sizes > 30 * reach))
    seen = contours.inside & contours.inside[near] & (loop_sizes >= 4 * reach)
    seen[near] &= contours.inside

    # On an arc, twice the reach gives twice the turn. At a corner it gives the same, and on a stair none.
    wide = np.abs(wide_turn)
    sudden = np.maximum(np.abs(turn) - wide / 2 - 0.05, 0) * np.clip((wide - 0.4) / 0.4, 0, 1) * seen
    # Points look sharp; notches, as between the puffs of a cloud, much less so.
    weight = np.where(turn > 0, 1, 0.25) * seen
    return {
        "angular": sudden @ weight / (wide @ weight / 2 + reach),
        "curved": np.sum(curves & (sudden < 0.1) & seen) / (seen.sum() + 1),
        "spikes": np.log1p(sudden @ (wide_turn > SPIKE_TURN) / reach),
        "turning": np.log1p(wide @ seen / (4 * np.pi * reach)),
    }


def _turns(points: np.ndarray, ahead: np.ndarray, least: float) -> tuple[np.ndarray, np.ndarray]:
    """The turn at each point in radians, positive where convex, and whether it is part of a steady curve."""
    behind = np.empty_like(ahead)
    behind[ahead] = np.arange(len(ahead))
    turn = np.angle((points[ahead] - points) * (points - points[behind]).conj())
    three = np.stack([turn[behind], turn, turn[ahead]]) * np.sign(turn)
    return turn, three.min(axis=0) > np.maximum(least, three.max(axis=0) / 5)
