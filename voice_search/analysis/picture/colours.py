"""How much of a figure has each named colour, and how its colours go together."""

from functools import cache

import numpy as np

from voice_search.analysis.picture.layout import Layout

# Where each name fits, by hue in degrees, saturation and value. Each is a trapezoid: the fit starts at the first
# number, is whole from the second to the third, and ends at the fourth. Shades of a colour count for it too.
_ANY_HUE, _STRONG, _LIT = (-400, -399, 399, 400), (0.3, 0.6, 1, 2), (0.25, 0.55, 1, 2)
_COLOURLESS = (-1, 0, 0.08, 0.2)
NAMED = {
    "red": ((-22, -10, 6, 18), (0.45, 0.68, 1, 2), (0.35, 0.65, 1, 2)),
    "maroon": ((-35, -22, 4, 14), _STRONG, (0.15, 0.3, 0.58, 0.75)),
    "orange": ((12, 21, 35, 43), (0.4, 0.7, 1, 2), (0.7, 0.88, 1, 2)),
    "yellow": ((37, 46, 60, 70), (0.25, 0.55, 1, 2), (0.65, 0.88, 1, 2)),
    "gold": ((32, 40, 50, 58), (0.35, 0.55, 1, 2), (0.55, 0.75, 1, 2)),
    "olive": ((45, 55, 75, 90), (0.2, 0.4, 1, 2), (0.2, 0.35, 0.6, 0.75)),
    "lime": ((60, 72, 95, 112), (0.25, 0.5, 1, 2), (0.5, 0.72, 1, 2)),
    "green": ((65, 92, 145, 172), (0.15, 0.42, 1, 2), (0.15, 0.38, 1, 2)),
    "teal": ((152, 166, 184, 196), (0.2, 0.45, 1, 2), (0.2, 0.4, 1, 2)),
    "light_blue": ((172, 185, 208, 222), (0.08, 0.22, 0.58, 1.1), (0.65, 0.88, 1, 2)),
    "blue": ((185, 204, 238, 256), (0.2, 0.58, 1, 2), _LIT),
    "navy": ((196, 210, 245, 260), (0.25, 0.55, 1, 2), (0.08, 0.2, 0.55, 0.75)),
    "purple": ((245, 260, 295, 318), (0.12, 0.33, 1, 2), (0.18, 0.4, 1, 2)),
    "lavender": ((235, 252, 285, 305), (0.06, 0.15, 0.38, 0.55), (0.6, 0.8, 1, 2)),
    "magenta": ((285, 300, 325, 340), (0.45, 0.7, 1, 2), (0.4, 0.65, 1, 2)),
    "pink": ((-62, -42, -7, 10), (0.08, 0.2, 0.58, 0.9), (0.7, 0.88, 1, 2)),
    "brown": ((2, 14, 36, 48), (0.2, 0.4, 1, 2), (0.15, 0.3, 0.7, 0.88)),
    "beige": ((15, 27, 50, 62), (0.05, 0.12, 0.33, 0.5), (0.6, 0.78, 1, 2)),
    "white": (_ANY_HUE, (-1, 0, 0.04, 0.15), (0.8, 0.95, 1, 2)),
    "silver": (_ANY_HUE, _COLOURLESS, (0.55, 0.7, 0.86, 0.95)),
    "grey": (_ANY_HUE, (-1, 0, 0.1, 0.25), (0.22, 0.4, 0.72, 0.92)),
    "black": (_ANY_HUE, (-1, 0, 1, 2), (-1, 0, 0.16, 0.34)),
}
_HUES = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")
_STEPS = 32
# A coloured ground is seen too, but never as much as the figure. A white, grey or black one is only the page.
_GROUND_SHARE = 0.25


def colour_features(layout: Layout) -> dict[str, float]:
    """Each colour is the square root of its share, so that a quarter of its range is a sixteenth of the figure."""
    step = max(1, max(layout.image.size) // 64)
    pixels = layout.pixels[:, ::step, ::step].reshape(4, -1)
    weights = _attention(layout, pixels[3] / 255, layout.distance[::step, ::step].ravel())
    red, green, blue = pixels[:3].astype(np.intp) * _STEPS // 256
    colours, where = np.unique((red * _STEPS + green) * _STEPS + blue, return_inverse=True)
    names, fits = _fits()
    shares = dict(zip(names, (np.bincount(where, weights) @ fits[colours]).tolist(), strict=True))

    hues = np.array([shares[name] for name in _HUES])
    variety = np.sqrt(hues).sum() ** 2 / (hues.sum() + 1e-6)
    chroma = np.ptp(pixels[:3], axis=0) / 255
    tinted = np.clip(chroma / 0.15, 0, 1) @ pixels[3] / (pixels[3].sum() + 1e-6)
    return {name: shares[name] ** 0.5 for name in (*NAMED, "pastel")} | {
        "colourful": float(np.sqrt(min(hues.sum(), 1)) * max(variety - 1, 0) / 5),
        "monochrome": float(1 - np.sqrt(tinted)),
    }


def _attention(layout: Layout, opacity: np.ndarray, distance: np.ndarray) -> np.ndarray:
    """Weights of the pixels that add up to 1."""
    weights = opacity
    if layout.box and not layout.is_cut_out and not layout.has_clear_parts:
        # Edges are a blend with the ground, and count for less.
        figure = np.clip(distance / min(0.6 * layout.distance.max(), 80), 0, 1) ** 2
        weights = figure / (figure.sum() + 1e-6)
        if np.ptp(layout.ground) > 30:
            weights = (1 - _GROUND_SHARE) * weights + _GROUND_SHARE / len(weights)
    return weights / (weights.sum() + 1e-6)


@cache
def _fits() -> tuple[list[str], np.ndarray]:
    """How well each name fits each colour of a coarse cube: (colours, names)."""
    red, green, blue = cube = np.indices((_STEPS,) * 3).reshape(3, -1) / (_STEPS - 1)
    value, chroma = cube.max(axis=0), np.ptp(cube, axis=0)
    saturation = chroma / np.maximum(value, 1e-6)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360

    def within(values: np.ndarray, corners: tuple[float, ...]) -> np.ndarray:
        return np.interp(values, corners, (0, 1, 1, 0))

    fits = {
        name: np.maximum(within(hue, hues), within(hue - 360, hues)) * within(saturation, tints) * within(value, values)
        for name, (hues, tints, values) in NAMED.items()
    }
    fits["black"] *= within(chroma, (-1, 0, 0.06, 0.2))
    fits["pastel"] = within(saturation, (0.07, 0.16, 0.38, 0.55)) * within(value, (0.72, 0.88, 1, 2))
    fits["pastel"] *= 1 - 0.6 * fits["beige"]
    return list(fits), np.array(list(fits.values()), np.float32).T
