import struct

import av
import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from voice_search.analysis.tags import analyse
from voice_search.formats.tags import MAX_TAG_LENGTH, MAX_TAGS, MAX_TOTAL_LENGTH

GATE = "Wooden gate, rusty hinge 木の門"
FORMAT = struct.pack("<HHIIHH", 1, 1, 8000, 16000, 2, 16)
XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" xmp:CreatorTool="Editor" photoshop:Headline="At dusk">
<dc:creator><rdf:Seq><rdf:li>Aoi</rdf:li></rdf:Seq></dc:creator>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">Fox</rdf:li></rdf:Alt></dc:title>
<dc:subject><rdf:Bag><rdf:li>きつね</rdf:li><rdf:li>forest</rdf:li></rdf:Bag></dc:subject>
</rdf:Description></rdf:RDF></x:xmpmeta>""".encode()
XMP_TAGS = ("At dusk", "Fox", "きつね", "forest")


def chunk(name, content, order="<"):
    return name + struct.pack(order + "I", len(content)) + content + bytes(len(content) % 2)


def wav(before=b"", after=b""):
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", FORMAT) + before + chunk(b"data", bytes(99)) + after)


def bext(description):
    return chunk(b"bext", description[:256].ljust(256, b"\0") + b"Recorder".ljust(346, b"\0"))


def info(**fields):
    return chunk(b"LIST", b"INFO" + b"".join(chunk(name.encode(), text + b"\0") for name, text in fields.items()))


def ixml(body):
    return chunk(b"iXML", f'<?xml version="1.0" encoding="UTF-8"?><BWFXML>{body}</BWFXML>\0\0'.encode())


def id3(title):
    frame = b"TIT2" + struct.pack(">IH", len(title) + 1, 0) + b"\0" + title
    return b"ID3\3\0\0" + struct.pack(">I", len(frame)) + frame


def tags_in(folder, data, name="a.wav"):
    (folder / name).write_bytes(data)
    return analyse(folder / name).tags


CHUNKS = {
    "bext": bext(GATE.encode()),
    "bext in CP932": bext(GATE.encode("cp932")),
    "a recorder's bext": bext(f"sSPEED=023.976-ND\r\nsTAKE=03\r\nsNOTE={GATE}\r\n".encode()),
    "iXML": ixml(f"<PROJECT>Film</PROJECT><NOTE>{GATE}</NOTE>"),
    "iXML's user text": ixml(f"<USER>DESIGNER=Aoi\nDESCRIPTION={GATE}</USER>"),
    "iXML's attributes": ixml(f"<ATTR_LIST><ATTR><NAME>MediaComment</NAME><VALUE>{GATE}</VALUE></ATTR></ATTR_LIST>"),
    "INFO": info(ISFT=b"Editor", ICRD=b"2020", ICMT=GATE.encode()),
    "INFO in CP932": info(IART=b"Aoi", INAM=GATE.encode("cp932")),
    "ID3 in CP932": chunk(b"id3 ", id3(GATE.encode("cp932"))),
    "the same twice": bext(GATE.encode()) + info(IKEY=GATE.upper().encode()),
    "beside broken XML": ixml("<NOTE>") + bext(GATE.encode()),
    "after a chunk with no padding": chunk(b"junk", b"odd")[:-1] + bext(GATE.encode()),
}


@pytest.mark.parametrize("name", CHUNKS)
@pytest.mark.parametrize("place", ["before", "after"])
def test_a_wavs_description_is_read_on_either_side_of_the_sound(tmp_path, name, place):
    assert tags_in(tmp_path, wav(**{place: CHUNKS[name]})) == (GATE,)


def test_categories_and_xmp_in_a_wav(tmp_path):
    fields = "<ASWG><category>DOORS</category><subCategory>GATE</subCategory><library>Vol. 1</library></ASWG>"
    assert tags_in(tmp_path, wav(ixml(fields), chunk(b"_PMX", XMP))) == ("DOORS", "GATE", *XMP_TAGS)


def test_a_description_cut_in_the_middle_of_a_character_is_kept(tmp_path):
    assert tags_in(tmp_path, wav(bext(("木の門" * 40).encode()))) == (("木の門" * 40)[:85],)


def test_chunks_after_the_sound_of_an_rf64_file(tmp_path):
    soundfile.write(tmp_path / "long.wav", np.zeros(100), 8000, format="RF64")
    assert tags_in(tmp_path, (tmp_path / "long.wav").read_bytes() + bext(GATE.encode())) == (GATE,)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp3", "mp3"), ("a.flac", "flac"), ("a.opus", "libopus"), ("a.m4a", "aac"), ("a.aiff", "pcm_s16be")],
)
def test_other_formats_give_title_and_comment_but_no_artist_or_encoder(tmp_path, name, codec):
    with av.open(tmp_path / name, "w") as file:
        file.metadata.update(title="きしむ門", comment=GATE, artist="Aoi", date="2020")
        stream = file.add_stream(codec, rate=48000)
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 9600), np.int16), layout="mono")
        frame.sample_rate = 48000
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert set(analyse(tmp_path / name).tags) == {"きしむ門", GATE}


def test_latin_1_stays_latin_1(tmp_path):
    assert tags_in(tmp_path, id3("très doux".encode("latin-1")), "a.mp3") == ("très doux",)


@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.avif", "a.tif", "a.png", "packed.png"])
def test_a_pictures_xmp_is_read(tmp_path, name):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", XMP.decode(), zip=name == "packed.png")
    Image.new("RGB", (8, 8)).save(tmp_path / name, xmp=XMP, pnginfo=text, tiffinfo={700: XMP})
    assert analyse(tmp_path / name).tags == XMP_TAGS


def test_png_text_and_windows_keywords_are_read(tmp_path):
    text, exif = PngImagePlugin.PngInfo(), Image.Exif()
    for name, value in {"Title": "きつね", "Software": "Editor", "Comment": "Created with GIMP"}.items():
        text.add_text(name, value)
    exif.update({0x010E: "OLYMPUS DIGITAL CAMERA   ", 0x9C9E: "きつね;forest\0".encode("utf-16-le")})
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png", pnginfo=text)
    Image.new("RGB", (8, 8)).save(tmp_path / "a.jpg", exif=exif)
    assert [analyse(tmp_path / name).tags for name in ("a.png", "a.jpg")] == [("きつね",), ("きつね;forest",)]


def test_an_svg_gives_its_titles_but_not_its_authors_or_editors(tmp_path):
    text = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:dc="http://purl.org/dc/elements/1.1/">
    <title>&lt;b&gt;Fox</title><desc>Created with Sketch.</desc><g><title>Layer 1</title></g>
    <metadata><dc:creator><dc:title>Aoi</dc:title></dc:creator><dc:subject>きつね</dc:subject></metadata></svg>"""
    assert tags_in(tmp_path, text.encode(), "a.svg") == ("<b>Fox", "きつね")


@pytest.mark.parametrize(
    "text",
    [
        "Lavf58.76.100",
        "Processed by SoX",
        "Created with The GIMP",
        "aoi@example.com",
        "Track 01",
        "© 2020 Aoi",
        "https://example.com/a",
        "2020-01-01",
    ],
)
def test_what_programs_write_is_no_tag(tmp_path, text):
    assert tags_in(tmp_path, wav(info(ICMT=text.encode()))) == ()


@pytest.mark.parametrize(
    "text", ["Generator hum, diesel", "Made with a bow on a cymbal", "Page turn", f"Track {10**60}z", "Adobe hut door"]
)
def test_a_description_that_starts_like_a_programs_is_kept(tmp_path, text):
    assert tags_in(tmp_path, wav(info(ICMT=text.encode()))) == (text,)


def test_tags_are_bounded(tmp_path):
    many = tags_in(tmp_path, wav(ixml("".join(f"<NOTE>word{number}</NOTE>" for number in range(999)))))
    long = tags_in(tmp_path, wav(ixml("".join(f"<NOTE>{number}{'z' * 9999}</NOTE>" for number in range(9)))))
    assert (len(many), len(long[0]), len("".join(long))) == (MAX_TAGS, MAX_TAG_LENGTH, MAX_TOTAL_LENGTH)


@settings(max_examples=300)
@given(
    name=st.sampled_from(["a.wav", "a.mp3", "a.png", "a.svg"]),
    data=st.sampled_from(
        [*map(wav, CHUNKS.values()), id3(b"gate"), XMP, b"RF64....WAVE" + chunk(b"ds64", b"\xff" * 28)]
    ),
    place=st.integers(0, 400),
    damage=st.binary(max_size=6),
)
def test_no_damage_fails_a_file(tmp_path, name, data, place, damage):
    tags = tags_in(tmp_path, data[:place] + damage + data[place + len(damage) :] + b"data\xff\xff\xff\xff", name)
    assert all(tag.encode() and tag == tag.strip() and "\0" not in tag for tag in tags)
