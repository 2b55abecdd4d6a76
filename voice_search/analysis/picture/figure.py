"""Parts a picture's figure from its ground, so that shape can be measured apart from colour and padding."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from voice_search.analysis.picture.layout import CLEAR, Layout, centred, planes_of

SIDE = 128
FILL = 116 / SIDE


@dataclass(frozen=True)
class Figure:
    """A picture at the working size, cropped to its figure if it has a plain ground."""

    colours: np.ndarray  # (3, height, width) from 0 to 1, multiplied by opacity
    opacity: np.ndarray  # (height, width)
    layers: np.ndarray  # (channels, height, width): how each pixel differs from the ground, at full contrast
    ink: np.ndarray  # (height, width): 0 on the ground and 1 in the figure, slightly smoothed
    contrast: float  # of the figure with its ground, from 0 to 1
    unrest: float  # of the ground, as a share of the contrast; 0 for a plain one
    enlargement: float  # working pixels to one of the file's, at least 1


def find_figure(layout: Layout) -> Figure:
    image, ground, noise = layout.image, layout.ground, layout.noise
    if layout.box:
        image = centred(image, layout.box, CLEAR if layout.is_cut_out else (*ground.tolist(), 255), FILL)
    enlargement = SIDE / max(image.size)
    width, height = (max(round(side * enlargement), SIDE // 4) for side in image.size)
    image = image.resize((width, height), Image.Resampling.BICUBIC)

    planes = planes_of(image).astype(np.float32) / 255
    opacity = planes[3]
    colours = planes[:3] * opacity
    if layout.is_cut_out:
        usual = colours.sum(axis=(1, 2)) / max(opacity.sum(), 1e-6)
        layers = np.concatenate([opacity[None], colours - usual[:, None, None] * opacity])
        ink = opacity
    else:
        layers = colours - (ground.astype(np.float32) / 255)[:, None, None] * opacity
        if (layers == layers[0]).all():  # Grey icons are common, and one layer is quicker than three.
            layers = layers[:1]
        ink = np.abs(layers).max(axis=0)
    contrast = float(ink.max())
    # A pale figure on a clean ground is as plain to see as a dark one; faint grain in a photograph is not.
    full = min(max(contrast, 0.1 + 20 * noise), 1)
    ink = _smoothed(ink)
    ink = np.minimum(ink / max(_usual_strength(ink), 0.3 * full), 1)
    return Figure(colours, opacity, layers / full, ink, contrast, noise / max(contrast, 1e-6), max(enlargement, 1))


def _smoothed(plane: np.ndarray) -> np.ndarray:
    """A 3 by 3 binomial blur that leaves the outermost pixels in place."""
    result = plane.copy()
    result[1:-1] = (plane[:-2] + 2 * plane[1:-1] + plane[2:]) / 4
    result[:, 1:-1] = (result[:, :-2] + 2 * result[:, 1:-1] + result[:, 2:]) / 4
    return result


def _usual_strength(ink: np.ndarray) -> float:
    """How strong most of the figure is, so that one dark detail does not turn a pale body into ground."""
    drawn = ink[ink > 0.12 * ink.max()]
    return float(np.sort(drawn)[int(0.7 * drawn.size)]) if drawn.size else 1.0
