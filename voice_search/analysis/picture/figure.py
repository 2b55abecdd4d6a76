"""Parts a picture's figure from its ground, so that shape can be measured apart from colour and padding."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

SIDE = 128
MARGIN = 6
# A picture less opaque than this on average is a cut-out, whose ground is the transparency.
CUT_OUT_OPACITY = 0.94


@dataclass(frozen=True)
class Figure:
    """A picture at the working size, cropped to its figure if it has a plain ground."""

    colours: np.ndarray  # (3, height, width) from 0 to 1, multiplied by opacity
    opacity: np.ndarray  # (height, width)
    layers: np.ndarray  # (channels, height, width): how each pixel differs from the ground, at full contrast
    ink: np.ndarray  # (height, width): 0 on the ground and 1 in the figure, slightly _smoothed
    contrast: float  # of the figure with its ground, from 0 to 1
    unrest: float  # of the ground, as a share of the contrast; 0 for a plain one
    enlargement: float  # working pixels to one of the file's, at least 1


def find_figure(image: Image.Image) -> Figure:
    pixels = _planes(image)
    rim = np.concatenate([pixels[:, 0], pixels[:, -1], pixels[:, :, 0], pixels[:, :, -1]], axis=1)
    ground = _middle(rim[:3, rim[3] >= rim[3].max()])
    distance = _distance(pixels, ground)
    # A tile with nothing much on it is itself the figure, not an empty ground.
    bare = distance.max() < (64 if pixels[3].min() < 16 else 2)
    cut_out = bare or pixels[3].mean() < 255 * CUT_OUT_OPACITY
    rim_distance = _distance(rim, ground)
    noise = 0.0 if cut_out else float(_middle(rim_distance)) / 255
    if cut_out:
        image, enlargement = _framed(image, pixels[3], (0, 0, 0, 0))
    elif np.mean(rim_distance < 0.1 * distance.max()) > 0.8 and noise < 0.03 * distance.max() / 255:
        image, enlargement = _framed(image, distance, (*ground.tolist(), 255))
    else:
        enlargement = SIDE / max(image.size)
        width, height = (max(round(side * enlargement), SIDE // 4) for side in image.size)
        image = image.resize((width, height), Image.Resampling.BICUBIC)

    planes = _planes(image).astype(np.float32) / 255
    opacity = planes[3]
    colours = planes[:3] * opacity
    if cut_out:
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


def _planes(image: Image.Image) -> np.ndarray:
    return np.array([np.asarray(band) for band in image.split()], np.int16)


def _middle(values: np.ndarray) -> np.ndarray:
    """The median along the last axis, but always one of the values: black and white never make grey."""
    return np.sort(values)[..., values.shape[-1] // 2]


def _distance(pixels: np.ndarray, ground: np.ndarray) -> np.ndarray:
    red, green, blue = (np.abs(pixels[channel] - ground[channel]) for channel in range(3))
    return np.maximum(np.maximum(red, green), blue) * (pixels[3] > 127)


def _usual_strength(ink: np.ndarray) -> float:
    """How strong most of the figure is, so that one dark detail does not turn a pale body into ground."""
    drawn = ink[ink > 0.12 * ink.max()]
    return float(np.sort(drawn)[int(0.7 * drawn.size)]) if drawn.size else 1.0


def _framed(image: Image.Image, presence: np.ndarray, ground: tuple[int, ...]) -> tuple[Image.Image, float]:
    """The figure centred on a square of its ground, and how much it was enlarged."""
    present = presence >= 0.1 * presence.max()
    rows, columns = np.flatnonzero(present.any(axis=1)), np.flatnonzero(present.any(axis=0))
    figure = image.crop((columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
    side = round(max(figure.size) * SIDE / (SIDE - 2 * MARGIN)) + 2
    square = Image.new("RGBA", (side, side), ground)
    square.paste(figure, ((side - figure.width) // 2, (side - figure.height) // 2))
    return square.resize((SIDE, SIDE), Image.Resampling.BICUBIC), SIDE / side
