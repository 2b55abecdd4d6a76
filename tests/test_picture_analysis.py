import base64
import cmath
import io
import math
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from voice_search.analysis.picture.contours import contour_features
from voice_search.analysis.picture.signal import analyse
from voice_search.errors import InputError
from voice_search.formats import pictures as picture_files
from voice_search.formats.pictures import load_picture

AXES = {"complex", "bright", "soft", "warm", "light", "vague", "strong", "energetic"}
CLEAR = (0, 0, 0, 0)
COLOURINGS = [
    ("black", "white"),
    ("white", "black"),
    ("black", CLEAR),
    ("white", CLEAR),
    ("red", CLEAR),
    ("yellow", "white"),
    ("navy", "orange"),
    ("pink", "white"),
    ("crimson", "green"),
]
# Radii at even angles.
SHAPES = {
    "disc": [1] * 180,
    "blob": [0.85 + 0.15 * math.sin(math.tau * index / 45) for index in range(180)],
    "square": [1] * 4,
    "star": [1, 0.42] * 5,
    "burst": [1, 0.5] * 14,
}


def drawn(shape, ink="black", ground="white", outline=False, size=128, fill=0.9):
    radii, large = SHAPES[shape], 4 * size
    turns = [cmath.rect(radius, math.tau * (i + 0.5) / len(radii)) for i, radius in enumerate(radii)]
    corners = [(large / 2 * (1 + fill * p.real), large / 2 * (1 + fill * p.imag)) for p in turns]
    mask = Image.new("L", (large, large))
    if outline:
        ImageDraw.Draw(mask).line(corners + corners[:2], fill=255, width=round(large * fill / 30), joint="curve")
    else:
        ImageDraw.Draw(mask).polygon(corners, fill=255)
    figure = Image.new("RGBA", (size, size), ink)
    figure.putalpha(mask.reduce(4))
    return Image.alpha_composite(Image.new("RGBA", figure.size, ground), figure)


def svg(body, attributes='viewBox="0 0 10 10"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {attributes}>{body}</svg>'
    )


def means(path):
    return {axis: mean for axis, (mean, _) in analyse(path).levels.items()}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("山田")

    def save(content, name="絵.png", **options):
        path = folder / name
        if isinstance(content, Image.Image):
            content.save(path, **options)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="module")
def shapes(saved):
    """Levels by (shape, outlined), in every colouring."""
    return {
        (shape, outline): [means(saved(drawn(shape, *colours, outline))) for colours in COLOURINGS]
        for shape in SHAPES
        for outline in (False, True)
    }


def gathered(shapes, axis, names=SHAPES, outlines=(False, True)):
    return [levels[axis] for name in names for outline in outlines for levels in shapes[name, outline]]


def test_round_is_soft_and_spiky_is_hard_in_any_colouring(shapes):
    assert min(gathered(shapes, "soft", ["disc", "blob"])) > 3.8
    assert max(gathered(shapes, "soft", ["square"])) < 3
    assert max(gathered(shapes, "soft", ["star", "burst"])) < 2.2


def test_a_disc_is_simpler_than_a_burst_in_any_colouring(shapes):
    assert max(gathered(shapes, "complex", ["disc"])) < min(gathered(shapes, "complex", ["burst"]))


def test_every_outline_is_lighter_than_every_filled_shape(shapes):
    assert min(gathered(shapes, "light", outlines=[True])) > max(gathered(shapes, "light", outlines=[False]))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_filled_shape_is_stronger_than_its_outline_in_any_colouring(shapes, shape):
    assert min(gathered(shapes, "strong", [shape], [False])) > max(gathered(shapes, "strong", [shape], [True]))


@pytest.mark.parametrize("ground", ["white", CLEAR])
@pytest.mark.parametrize(("size", "fill"), [(24, 0.9), (48, 1), (512, 0.15), (600, 0.9)])
@pytest.mark.parametrize("shape", ["disc", "star"])
def test_size_and_padding_hardly_matter(saved, shapes, shape, size, fill, ground):
    levels = means(saved(drawn(shape, ground=ground, size=size, fill=fill)))
    for axis in ("soft", "light", "complex", "vague"):
        assert levels[axis] == pytest.approx(shapes[shape, False][0][axis], abs=0.7), axis


@pytest.mark.parametrize("size", [32, 64, 100, 128, 256])
def test_pixel_stairs_are_not_spikes(saved, size):
    disc, star = (
        means(saved(drawn(shape, size=size).convert("1", dither=Image.Dither.NONE))) for shape in ("disc", "star")
    )
    assert disc["soft"] > 3.5 > 2.5 > star["soft"]


def test_colour_and_blur_move_their_own_axes(saved):
    red, blue, white, black = (means(saved(drawn("disc", ink, CLEAR))) for ink in ("red", "blue", "white", "black"))
    assert red["warm"] > 4 > 2 > blue["warm"]
    assert white["bright"] > 4 > 2 > black["bright"]
    assert red["energetic"] > black["energetic"] + 1
    blurred = means(saved(drawn("disc", fill=0.6).filter(ImageFilter.GaussianBlur(8))))
    assert blurred["vague"] > 3.5 > 2.5 > black["vague"]


def test_contours_count_regions_and_holes():
    ink = np.zeros((60, 60), np.float32)
    ink[5:45, 5:45] = ink[50:56, 50:56] = 1
    ink[15:35, 15:35] = 0
    features = contour_features(ink, 1)
    assert math.expm1(features["regions"]) == pytest.approx(3)
    assert features["hollow"] == pytest.approx(400 / 1636, abs=0.02)


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("P", "a.png"),
        ("1", "a.png"),
        ("LA", "a.PNG"),
        ("RGB", "a.jpg"),
        ("CMYK", "a.jpeg"),
        ("RGB", "a.webp"),
        ("L", "a.gif"),
    ],
)
def test_every_format_gives_the_same_levels(saved, mode, name):
    star = drawn("star", size=300).convert("RGB")
    assert means(saved(star.convert(mode, dither=Image.Dither.NONE), name)) == pytest.approx(
        means(saved(star)), abs=0.4
    )


def test_a_jpeg_named_png_is_read(saved):
    assert load_picture(saved(Image.new("RGB", (9, 5)), format="JPEG"), 64).size == (9, 5)


def test_sixteen_bit_grey_is_scaled_and_keeps_its_transparency(saved):
    image = Image.fromarray(np.array([[0x8080, 0x1234]], np.uint16))
    loaded = load_picture(saved(image, transparency=0x1234), 8)
    assert loaded.getpixel((0, 0)) == (128, 128, 128, 255)
    assert loaded.getpixel((1, 0))[3] == 0


@pytest.mark.parametrize(("mode", "clear"), [("P", 0), ("L", 0), ("RGB", (0, 0, 0))])
def test_a_transparent_colour_is_transparent(saved, mode, clear):
    loaded = load_picture(saved(drawn("disc", "white", "black").convert("RGB").convert(mode), transparency=clear), 32)
    assert loaded.getpixel((0, 0))[3] == 0
    assert loaded.getpixel((16, 16)) == (255, 255, 255, 255)


def test_a_photograph_is_turned_upright(saved):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert load_picture(saved(Image.new("RGB", (400, 200)), "a.jpg", exif=exif), 50).size == (25, 50)


@pytest.mark.parametrize("size", ['viewBox="0 0 2 1"', 'width="20mm" height="10mm"', 'width="2e6" height="1e6"'])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_is_drawn_to_fit(saved, size, encoding):
    text = svg('<title>星</title><rect width="100%" height="100%" fill="red"/>', size)
    loaded = load_picture(saved(text.encode(encoding), "a.SVG"), 40)
    assert (loaded.size, loaded.getpixel((20, 10))) == ((40, 20), (255, 0, 0, 255))


@pytest.mark.parametrize(
    "body",
    [
        '<image width="10" height="10" href="{}"/>',
        '<image width="10" height="10" xlink:href=" {}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="10" height="10" filter="url(#f)"/>',
    ],
)
def test_an_svg_shows_embedded_pictures_but_not_other_files(saved, body):
    other = saved(Image.new("RGB", (4, 4), "red"), "other.png")
    embedded = "data:image/png;base64," + base64.b64encode(other.read_bytes()).decode()
    linking = svg(body.format(other))
    nested = "data:image/svg+xml;base64," + base64.b64encode(linking.encode()).decode()
    assert load_picture(saved(svg(body.format(embedded)), "a.svg"), 8).getpixel((4, 4)) == (255, 0, 0, 255)
    assert load_picture(saved(linking, "a.svg"), 8).getbbox() is None
    assert load_picture(saved(svg(body.format(nested)), "a.svg"), 8).getbbox() is None


def test_an_svg_may_define_entities_but_not_load_them(saved):
    inner = '<!DOCTYPE svg [<!ENTITY c "red">]>' + svg('<rect width="10" height="10" fill="&c;"/>')
    assert load_picture(saved(inner, "a.svg"), 8).getpixel((4, 4)) == (255, 0, 0, 255)
    other = saved('<rect width="10" height="10"/>', "other.xml")
    with pytest.raises(InputError, match="entity"):
        analyse(saved(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>' + svg("&e;"), "a.svg"))


def test_an_svg_nested_as_deep_as_allowed_is_drawn(saved):
    depth = picture_files.MAX_SVG_DEPTH - 1
    assert load_picture(saved(svg("<g>" * depth + '<circle r="9"/>' + "</g>" * depth), "a.svg"), 8).getbbox()


def png_claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


BAD_FILES = {
    "empty.png": (b"", "not a PNG"),
    "cut.png": (png_claiming(10), "truncated"),
    "large.png": (png_claiming(11_000), "million pixels"),
    "huge.png": (png_claiming(90_000), "million pixels"),
    "open.svg": ("<svg", "line 1"),
    "page.svg": ("<html/>", "root"),
    "deep.svg": (svg("<g>" * 500 + "</g>" * 500), "nest"),
    "long.svg": (b" " * (picture_files.MAX_SVG_BYTES + 1), "MB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(saved, name):
    content, cause = BAD_FILES[name]
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        analyse(saved(content, name))


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"gone\.png"):
        analyse(tmp_path / "gone.png")


def test_a_blank_picture_is_even_and_uncertain(saved):
    assert analyse(saved(Image.new("RGBA", (9, 9)))).levels == dict.fromkeys(AXES, (3, 1))


@pytest.mark.filterwarnings("error")
@settings(max_examples=80, deadline=None)
@given(
    size=st.tuples(*[st.sampled_from([1, 2, 7, 40, 600])] * 2),
    colours=st.lists(st.tuples(*[st.sampled_from([0, 1, 128, 255])] * 4), min_size=1, max_size=3),
    rarity=st.sampled_from([1, 50, 5000]),
)
def test_any_picture_gets_levels_in_range(saved, size, colours, rarity):
    choice = np.random.default_rng(0).integers(len(colours) * rarity, size=size)
    pixels = np.array(colours, np.uint8)[np.minimum(choice, len(colours) - 1)]
    levels = analyse(saved(Image.fromarray(pixels), compress_level=0)).levels
    assert set(levels) == AXES
    assert all(1 <= mean <= 5 and 0 <= spread <= 1 for mean, spread in levels.values())


@settings(max_examples=60, deadline=None)
@given(kind=st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]), place=st.floats(0, 1), byte=st.integers(0, 255))
def test_a_damaged_file_is_read_or_refused(saved, kind, place, byte):
    buffer = io.BytesIO()
    drawn("star", size=16).convert("RGB").save(buffer, kind)
    data = bytearray(buffer.getvalue())
    data[int(place * (len(data) - 1))] = byte
    try:
        assert load_picture(saved(data), 32).mode == "RGBA"
    except InputError as error:
        assert "絵.png" in str(error)
