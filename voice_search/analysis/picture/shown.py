"""A picture as the content model is shown it: its figure large, in the middle, on a ground that sets it off."""

import numpy as np
from PIL import Image

from voice_search.analysis.picture.layout import CLEAR, Layout, box_around, centred

FILL = 0.93
LIGHT, DARK = (255, 255, 255), (40, 40, 40)
# A figure goes on the dark ground if more than this share of its edge would vanish on white.
PALE_SHARE = 0.5


def shown_pixels(layout: Layout, side: int) -> np.ndarray:
    """(side, side, 3) bytes. A photograph is squeezed into the square, as the model's own were."""
    image = layout.image
    if layout.has_clear_parts or layout.is_cut_out:
        image = image if layout.is_swatch else centred(image, box_around(layout.pixels[3]), CLEAR, FILL)
    elif layout.box:
        image = centred(image, layout.box, (*layout.ground.tolist(), 255), FILL)
    image = image.resize((side, side), Image.Resampling.BICUBIC)
    ground = Image.new("RGBA", image.size, DARK if _is_pale(np.asarray(image)) else LIGHT)
    return np.asarray(Image.alpha_composite(ground, image))[..., :3]


def _is_pale(pixels: np.ndarray) -> bool:
    """Whether the figure is mostly pale, with no dark line around it."""
    opacity, is_pale = pixels[..., 3].astype(np.float32), pixels[..., :3].min(axis=-1) > 190
    edge = np.hypot(*np.gradient(opacity)) * (opacity > 0)
    return all(np.sum(weights * is_pale) > PALE_SHARE * weights.sum() for weights in (opacity, edge))
