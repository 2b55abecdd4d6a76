"""The features of a picture. docs/pictures.md gives the grounds for each."""

import zlib

import numpy as np

from voice_search.analysis.picture.contours import contour_features
from voice_search.analysis.picture.figure import Figure, find_figure
from voice_search.analysis.picture.layout import Layout

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
TINY = 1e-6

# A drawing is judged by its shapes and hue, a photograph of a material by how it would feel to touch.
# Each group fades to these unremarkable values on pictures of the other sort.
DRAWING_FEATURES = {
    "angular": 0.17,
    "curved": 0.4,
    "spikes": 0.8,
    "coverage": 0.6,
    "thickness": 1.8,
    "hollow": 0.15,
    "halftone": 0.3,
    "warm_hue": 0.0,
}
SURFACE_FEATURES = {
    "surface_lightness": 0.5,
    "surface_hue": 0.2,
    "surface_glare": 0.05,
    "surface_peak": 0.35,
    "surface_glints": 1.18,
    "surface_grain": 0.04,
    "surface_fineness": 0.7,
    "surface_roughness": 0.05,
    "surface_mottle": -3.9,
    "surface_weave": 0.0,
    "surface_repetition": -3.0,
}
# A flat colour has no shape, and no edge but the frame.
_SWATCH = DRAWING_FEATURES | {"coverage": 0.7, "sharpness": -1.2, "contrast": 0.7, "outline": 0.0, "line_art": 0.0}
_DETAIL = ("fine_edges", "coarse_edges", "information", "regions", "turning", "asymmetry", "slant", "edge_length")


def picture_features(layout: Layout) -> dict[str, float]:
    figure = find_figure(layout)
    luma = np.einsum("c,cyx->yx", LUMA, figure.colours)
    features = contour_features(figure.ink, figure.enlargement) | _colour(figure) | _edges(figure)
    # The contour of a haze wanders at random, and its corners are not seen as corners.
    for name in ("angular", "spikes"):
        features[name] *= float(_ramp(features["sharpness"], -2.2, -1.3))
    share = _surface_share(figure, luma)
    is_grey = _ramp(np.ptp(layout.pixels[:3], axis=0).mean(), 0.6, 0.2) if share else 0
    features |= _form(layout, features) | {"surface": share, "grey_surface": share * is_grey}
    features |= _surface(luma, features["warm_hue"]) if share else SURFACE_FEATURES
    for group, fade in ((DRAWING_FEATURES, share), (SURFACE_FEATURES, 1 - share)):
        for name, usual in group.items():
            features[name] += fade * (usual - features[name])
    if layout.is_swatch:
        features |= _SWATCH | dict.fromkeys(_DETAIL, 0.0) | {"warm_hue": features["warm_hue"]}
    return {name: float(value) for name, value in features.items()}


def _form(layout: Layout, features: dict[str, float]) -> dict[str, float]:
    left, top, right, bottom = layout.box or (0, 0, *layout.image.size)
    stroke = np.expm1(features["thickness"])
    # The contours in a photograph or a haze are not strokes.
    drawn = _ramp(layout.noise, 0.04, 0.015) * _ramp(features["sharpness"], -2.2, -1.4)
    outline = (0.4 + 0.6 * _ramp(features["hollow"], 0.05, 0.7)) / (1 + (stroke / 11) ** 2)
    # Unlike the other edges, these are counted in the file's own frame, before fine lines can run together.
    edges = _steepness(layout.pixels[1::2].astype(np.float32) / 255) if min(layout.image.size) > 1 else np.zeros(1)
    return {
        "tallness": (bottom - top) / (right - left),
        "extent": np.sqrt((bottom - top) * (right - left)) * max(layout.image.info["size"]) / max(layout.image.size),
        "outline": drawn * outline + (1 - drawn) * 0.2,
        "line_art": drawn * _ramp(stroke, 6.5, 4.5),
        "edge_length": np.log1p(_ramp(edges, 0.05, 0.15).mean() * max(layout.image.size) / 5),
        "transparent": np.sqrt(_ramp(1 - layout.pixels[3].mean() / 255, 0, 0.6)),
    }


def _colour(figure: Figure) -> dict[str, float]:
    colours = figure.colours[:, ::2, ::2].reshape(3, -1)
    opacity, ink = figure.opacity[::2, ::2].ravel(), figure.ink[::2, ::2].ravel()
    whole, drawn = 1 / (opacity.sum() + TINY), ink / (opacity @ ink + TINY)
    # The eye goes to the figure, however little of the page it covers.
    attention = (whole + drawn) / 2
    value = colours.max(axis=0)
    red, green, blue = colours @ attention
    orange = red - 0.45 * green - 0.55 * blue
    return {
        "lightness": LUMA @ colours.sum(axis=1) * whole,
        "figure_lightness": LUMA @ colours @ drawn,
        "value": value @ attention,
        "chroma": np.sqrt(max((value - colours.min(axis=0)) @ attention, 0) + 0.01),
        "warm_hue": orange / np.sqrt(abs(orange) + 0.04),
        "contrast": figure.contrast,
        "coverage": np.sqrt(max(ink.mean(), 0)),
        "halftone": np.sum((ink > 0.08) & (ink < 0.6)) / (np.sum(ink > 0.08) + 1),
    }


def _edges(figure: Figure) -> dict[str, float]:
    half = _halved(figure.layers)
    fine, middle, coarse = _steepness(figure.layers), _steepness(half), _steepness(_halved(half))
    usual_edge = np.sum(fine * fine) / (fine.sum() + TINY)
    packed = zlib.compress(np.rint(middle * 8).astype(np.uint8).tobytes(), 1)
    mirrored = min(np.abs(coarse - flipped).sum() for flipped in (coarse[::-1], coarse[:, ::-1]))
    return {
        "fine_edges": np.sqrt(_ramp(fine, 0.03, 0.28).mean()),
        "coarse_edges": np.sqrt((_ramp(middle, 0.03, 0.28).mean() + _ramp(coarse, 0.03, 0.28).mean()) / 2),
        "information": np.sqrt(len(packed) / middle.size),
        "asymmetry": mirrored / (2 * coarse.sum() + TINY),
        "sharpness": np.log(min(usual_edge * figure.enlargement, 0.55) + 0.05),
        "slant": _slant(*_slopes(_halved(figure.ink))),
    }


def _surface_share(figure: Figure, luma: np.ndarray) -> float:
    """1 for an even texture that fills the frame, 0 for a drawing or a scene."""
    if not figure.unrest:
        return 0.0
    bends = np.abs(np.diff(luma, 2))
    grainy = np.mean(bends > 0.5 / 255)
    uneven = _halved(_halved(_halved(_halved(luma)))).std()
    rough = bends.mean() / (uneven + TINY)
    return float(_ramp(grainy, 0.55, 0.75) * _ramp(figure.unrest, 0.02, 0.06) * _ramp(rough, 0.1, 0.25))


def _surface(luma: np.ndarray, hue: float) -> dict[str, float]:
    half = _halved(luma)
    quarter = _halved(half)
    across, down = _slopes(half)
    slope = np.hypot(across, down)
    grain, relief = slope.mean(), luma.std()
    power = np.sort(np.abs(np.fft.rfft2(np.diff(np.diff(luma, axis=0)))) ** 2, axis=None)
    return {
        "surface_lightness": luma.mean(),
        "surface_hue": hue,
        "surface_glare": np.sqrt(np.mean(luma > 0.9)),
        "surface_peak": np.abs(luma - luma.mean()).max(),
        "surface_glints": min(np.sqrt(np.mean(slope * slope)) / (grain + TINY), 1.6),
        # A little grain tells cloth from polish; more than that says nothing further.
        "surface_grain": min(grain, 0.05),
        "surface_fineness": grain / (relief + 0.005),
        "surface_roughness": np.hypot(*_slopes(quarter)).mean(),
        "surface_mottle": np.log(np.hypot(*_slopes(_halved(_halved(quarter)))).mean() + 0.002),
        # Gentle grain that runs every way is cloth or leather; grain that runs straight is wood.
        "surface_weave": (_slant(across, down) - 0.55) * float(_ramp(relief, 0.18, 0.1)),
        "surface_repetition": np.log(power[-20:].sum() / (power.sum() + TINY) + 0.001),
    }


def _ramp(values: np.ndarray | np.floating | float, start: float, end: float) -> np.ndarray:
    return np.clip((values - start) / (end - start), 0, 1)


def _halved(planes: np.ndarray) -> np.ndarray:
    rows = planes[..., :-1:2, :] + planes[..., 1::2, :]
    return (rows[..., :-1:2] + rows[..., 1::2]) / 4


def _slopes(planes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    falling = planes[..., 1:, 1:] - planes[..., :-1, :-1]
    rising = planes[..., :-1, 1:] - planes[..., 1:, :-1]
    return (falling + rising) / 2, (falling - rising) / 2


def _steepness(layers: np.ndarray) -> np.ndarray:
    """The gradient of whichever channel changes most, so that an edge between two hues counts."""
    across, down = _slopes(layers)
    return np.sqrt((across * across + down * down).max(axis=0))


def _slant(across: np.ndarray, down: np.ndarray) -> float:
    """0 if every edge is level or upright, 1 if every edge is diagonal."""
    return 2 * np.abs(across * down).sum() / (np.sum(across * across + down * down) + TINY)
