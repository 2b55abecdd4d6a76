"""Finds a picture's ground and where its figure lies, so that padding and the colour of the page do not count."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from voice_search.formats.pictures import is_svg, load_picture

# A picture less opaque than this on average is a cut-out, whose ground is the transparency.
CUT_OUT_OPACITY = 0.94
CLEAR = (0, 0, 0, 0)

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Layout:
    image: Image.Image
    pixels: np.ndarray  # (4, height, width), from 0 to 255
    ground: np.ndarray  # (3,): the usual colour of the rim
    distance: np.ndarray  # (height, width): how far each opaque pixel is from that colour
    noise: float  # how far the rim usually is from it, from 0 to 1
    is_cut_out: bool
    box: Box | None  # around the figure; None where the ground is not plain, as in a photograph

    @property
    def has_clear_parts(self) -> bool:
        return bool(self.pixels[3].min() < 16)

    @property
    def is_swatch(self) -> bool:
        """Whether it is one flat colour from edge to edge."""
        return bool(np.ptp(self.pixels, axis=(1, 2)).max() <= 2)

    @property
    def is_blank(self) -> bool:
        """Whether it is wholly transparent, or flat white or black: mostly a sign of a failed export."""
        return not self.pixels[3].any() or (self.is_swatch and bool(self.ground.min() > 252 or self.ground.max() < 3))


def load_layout(path: Path, side: int) -> Layout:
    """The picture with enough pixels for its figure to be shown at `side`, if the file has them."""
    # Drawing an SVG costs by the pixel; a raster is decoded whole in any case.
    size = side if is_svg(path) else 2 * side
    layout = find_layout(load_picture(path, size))
    if layout.box and max(layout.image.size) >= size:
        left, top, right, bottom = layout.box
        if (enlargement := side / max(right - left, bottom - top)) > 1.5:
            return find_layout(load_picture(path, round(size * min(enlargement, 6))))
    return layout


def find_layout(image: Image.Image) -> Layout:
    pixels = planes_of(image)
    rim = np.concatenate([pixels[:, 0], pixels[:, -1], pixels[:, :, 0], pixels[:, :, -1]], axis=1)
    ground = _middle(rim[:3, rim[3] >= rim[3].max()])
    distance, rim_distance = _distance(pixels, ground), _distance(rim, ground)
    # A tile with nothing much on it is itself the figure, not an empty ground.
    is_bare = distance.max() < (64 if pixels[3].min() < 16 else 2)
    if is_bare or pixels[3].mean() < 255 * CUT_OUT_OPACITY:
        return Layout(image, pixels, ground, distance, 0.0, True, box_around(pixels[3]))
    noise = float(_middle(rim_distance))
    is_plain = np.mean(rim_distance < 0.1 * distance.max()) > 0.8 and noise < 0.03 * distance.max()
    return Layout(image, pixels, ground, distance, noise / 255, False, box_around(distance) if is_plain else None)


def box_around(presence: np.ndarray) -> Box:
    present = presence >= 0.1 * presence.max()
    rows, columns = np.flatnonzero(present.any(axis=1)), np.flatnonzero(present.any(axis=0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def centred(image: Image.Image, box: Box, ground: tuple[int, ...], fill: float) -> Image.Image:
    """What is in the box, on a square of the ground whose side it takes about this share of."""
    figure = image.crop(box)
    side = round(max(figure.size) / fill) + 2
    square = Image.new("RGBA", (side, side), ground)
    square.paste(figure, ((side - figure.width) // 2, (side - figure.height) // 2))
    return square


def planes_of(image: Image.Image) -> np.ndarray:
    return np.array([np.asarray(band) for band in image.split()], np.int16)


def _middle(values: np.ndarray) -> np.ndarray:
    """The median along the last axis, but always one of the values: black and white never make grey."""
    return np.sort(values)[..., values.shape[-1] // 2]


def _distance(pixels: np.ndarray, ground: np.ndarray) -> np.ndarray:
    red, green, blue = (np.abs(pixels[channel] - ground[channel]) for channel in range(3))
    return np.maximum(np.maximum(red, green), blue) * (pixels[3] > 127)
