import base64
import errno
import gzip
import io
import re
import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageDraw

from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats import audio, rasters
from voice_search.formats import svg as svg_files
from voice_search.formats.pictures import RASTER_FORMATS, SUFFIXES, load_picture

ORANGE, BLUE, CLEAR = (255, 120, 0, 255), (0, 0, 160, 255), (0, 0, 0, 0)


def disc(ink=ORANGE, ground=BLUE, mode="RGB", size=64):
    image = Image.new(mode, (size, size), ground)
    ImageDraw.Draw(image).circle((size / 2, size / 2), size / 3, ink)
    return image


def middle(path):
    image = load_picture(path, 32)
    return image.getpixel((image.width // 2, image.height // 2))


def encoded(image, kind):
    file = io.BytesIO()
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(file, quality=90)
    else:
        (image.quantize() if kind == "BLP" else image).save(file, kind)
    return file.getvalue()


def svg(body, attributes='viewBox="0 0 10 10"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {attributes}>{body}</svg>'
    )


WRITABLE = sorted(RASTER_FORMATS.keys() - {"PSD", "CUR", "XPM", "XBM"})


@pytest.mark.parametrize("kind", WRITABLE)
def test_every_format_shows_the_same_picture(saved, kind):
    data = encoded(disc(), kind)
    for suffix in RASTER_FORMATS[kind]:
        loaded = load_picture(saved(data, f"絵{suffix.upper()}"), 32)
        assert loaded.getpixel((16, 16)) == pytest.approx(ORANGE, abs=8)
        assert loaded.getpixel((1, 1)) == pytest.approx(BLUE, abs=8)
        assert loaded.info["size"] == ((1024, 1024) if kind == "ICNS" else (64, 64))


@pytest.mark.parametrize("bits", [8, 16])
def test_a_photoshop_file_shows_its_composite(saved, bits):
    header = b"8BPS" + struct.pack(">H6xHIIHH", 1, 3, 4, 6, bits, 3) + bytes(14)
    path = saved(header + b"".join(bytes([value]) * (24 * bits // 8) for value in ORANGE[:3]), "a.psd")
    assert middle(path) == pytest.approx(ORANGE, abs=1)
    assert load_picture(path, 3).info["size"] == (6, 4)


def test_a_phones_picture_named_jpg_is_read(saved):
    assert middle(saved(encoded(disc(), "HEIF"), "a.jpg")) == pytest.approx(ORANGE, abs=8)


@pytest.mark.parametrize(
    ("values", "kind", "shown"),
    [
        ([0, 0x8080, 0xFFFF], "<u2", [0, 128, 255]),
        ([0, 0x8080, 0xFFFF], ">u2", [0, 128, 255]),
        ([0, 0.2, 1.1], "f4", [0, 51, 255]),
        ([np.nan, 200, 1000], "f4", [0, 51, 255]),
        ([0, 200_000, 1_000_000], "i4", [0, 51, 255]),
    ],
)
def test_deep_grey_is_scaled_and_not_clipped(saved, values, kind, shown):
    loaded = load_picture(saved(Image.fromarray(np.array([values], kind)), "a.tif"), 8)
    assert np.asarray(loaded)[0, :, 0].tolist() == shown


def test_cmyk_and_lab_are_shown_in_their_colours(saved):
    assert middle(saved(disc().convert("CMYK"), "a.tif")) == ORANGE
    assert middle(saved(disc().convert("LAB"), "a.tif")) == pytest.approx(ORANGE, abs=12)


def test_a_colour_profile_is_applied_and_a_damaged_one_ignored(saved):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    image = disc((255, 120, 0, 128), CLEAR, "RGBA")
    assert middle(saved(image, icc_profile=swapped)) == pytest.approx((0, 120, 255, 128), abs=3)
    assert middle(saved(image, icc_profile=srgb[:99])) == pytest.approx((255, 120, 0, 128), abs=1)


def test_a_texture_with_an_unused_alpha_channel_is_opaque(saved):
    assert middle(saved(disc((255, 120, 0, 0), CLEAR, "RGBA"), "a.tga")) == ORANGE


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
@pytest.mark.parametrize("ground", [CLEAR, BLUE])
def test_an_animation_that_starts_empty_shows_its_fullest_frame(saved, name, ground):
    empty = Image.new("RGBA", (64, 64), ground)
    spark = empty.copy()
    spark.putpixel((2, 2), ORANGE)
    later = [spark, disc(ORANGE, ground, "RGBA"), spark]
    assert middle(saved(empty, name, save_all=True, append_images=later, lossless=True, duration=50)) == ORANGE


def test_the_size_is_the_files_own(saved):
    exif = Image.Exif()
    exif[0x0112] = 6
    for name in ("a.jpg", "a.png", "a.tif"):
        assert load_picture(saved(Image.new("RGB", (800, 400)), name, exif=exif), 20).info["size"] == (400, 800)
    for stated, size in [('viewBox="0 0 48 24"', (48, 24)), ('width="1in" viewBox="0 0 3 1"', (96, 32))]:
        assert load_picture(saved(svg("", stated), "a.svg"), 16).info["size"] == size


def test_an_svg_may_be_gzipped_or_in_shift_jis(saved):
    text = svg('<title>①星</title><rect width="10" height="10" fill="#ff7800"/>')
    assert middle(saved(gzip.compress(text.encode()), "a.svgz")) == middle(saved(text, "a.svgz")) == ORANGE
    assert middle(saved(f'<?xml version="1.0" encoding="Shift_JIS"?>{text}'.encode("cp932"), "a.svg")) == ORANGE


def test_a_jpeg_named_png_is_read(saved):
    assert load_picture(saved(Image.new("RGB", (9, 5)), format="JPEG"), 64).size == (9, 5)


def test_sixteen_bit_grey_is_scaled_and_keeps_its_transparency(saved):
    image = Image.fromarray(np.array([[0x8080, 0x1234]], np.uint16))
    loaded = load_picture(saved(image, transparency=0x1234), 8)
    assert loaded.getpixel((0, 0)) == (128, 128, 128, 255)
    assert loaded.getpixel((1, 0))[3] == 0


@pytest.mark.parametrize(("mode", "clear"), [("P", 0), ("L", 0), ("RGB", (0, 0, 0))])
def test_a_transparent_colour_is_transparent(saved, mode, clear):
    loaded = load_picture(saved(disc("white", "black").convert(mode), transparency=clear), 32)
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
        load_picture(saved(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>' + svg("&e;"), "a.svg"), 8)


def test_an_svg_nested_as_deep_as_allowed_is_drawn(saved):
    depth = svg_files.MAX_DEPTH - 1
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
    "cut.svgz": (gzip.compress(b"<svg/>")[:14], "ended"),
    "long.svgz": (gzip.compress(b" " * (svg_files.MAX_BYTES + 1), 1), "MB"),
    "script.tga": (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a TGA"),
    "page.svg": ("<html/>", "root"),
    "deep.svg": (svg("<g>" * 500 + "</g>" * 500), "nest"),
    "long.svg": (b" " * (svg_files.MAX_BYTES + 1), "MB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(saved, name):
    content, cause = BAD_FILES[name]
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        load_picture(saved(content, name), 8)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"gone\.png"):
        load_picture(tmp_path / "gone.png", 8)


@pytest.mark.parametrize(
    ("owner", "name", "error"),
    [
        (rasters, "_shown", ValueError("our own")),
        (Image, "open", TypeError("a wrong argument")),
        (Image, "open", ImportError("a missing DLL")),
        (Image, "open", MemoryError()),
        (Path, "open", OSError(errno.EIO, "the drive dropped out")),
    ],
)
def test_only_a_decoders_verdict_blames_the_file(saved, monkeypatch, owner, name, error):
    def fail(*arguments, **options):
        raise error

    path = saved(disc())
    with monkeypatch.context() as patch, pytest.raises((type(error), VoiceSearchError)) as raised:
        patch.setattr(owner, name, fail)
        load_picture(path, 8)
    assert not isinstance(raised.value, InputError)


@settings(max_examples=200)
@given(
    kind=st.sampled_from([kind for kind in WRITABLE if kind != "ICNS"]), place=st.floats(0, 1), byte=st.integers(0, 255)
)
def test_a_damaged_file_is_read_or_refused(saved, kind, place, byte):
    data = bytearray(encoded(disc(size=16), kind))
    data[int(place * (len(data) - 1))] = byte
    try:
        assert load_picture(saved(data, "絵" + RASTER_FORMATS[kind][0]), 32).mode == "RGBA"
    except InputError as error:
        assert "絵." in str(error)


def test_the_manual_lists_every_suffix_that_is_read():
    manual = (Path(__file__).parents[1] / "docs" / "files.md").read_text(encoding="utf-8")
    tables = "".join(re.findall(r"(?m)^\|.*", manual.partition("A common format")[0]))
    assert set(re.findall(r"`(\.\w+)`", tables)) == SUFFIXES | audio.SUFFIXES
