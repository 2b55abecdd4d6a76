"""The words that a sound or picture file keeps about its own content."""

import contextlib
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO
from xml.etree import ElementTree

from voice_search.errors import InputError
from voice_search.formats import pictures
from voice_search.formats.chunks import has_chunks, read_chunks
from voice_search.formats.svg import read_svg
from voice_search.formats.text_files import decode

MAX_TAGS = 100
MAX_TAG_LENGTH = 500
MAX_TOTAL_LENGTH = 2000
# XMP is looked for this near either end of a picture.
XMP_SPAN = 500_000

# The fields that describe content, in any format, as `_field_name` spells them.
_FIELDS = frozenset(
    {"title", "subtitle", "setsubtitle", "headline", "description", "desc", "comment", "comments", "note", "notes"}
    | {"keywords", "keyword", "tags", "subject", "hierarchicalsubject", "genre", "mood", "instrument"}
    | {"category", "subcategory", "categoryfull", "usercategory", "catid", "fxname", "tracktitle"}
    | {"bwfdescription", "logcomment", "mediacomment", "musicalcategory", "musicalinstrument"}
)
# XML that holds the titles of people, and of other files.
_OTHERS = frozenset({"creator", "publisher", "rights", "contributor", "pantry", "ingredients", "history", "tracklist"})
_TEXT_CHUNKS = (b"INAM", b"ISBJ", b"IKEY", b"ICMT", b"IGNR", b"NAME", b"ANNO")
_CHUNKS = frozenset({*_TEXT_CHUNKS, b"bext", b"iXML", b"_PMX", b"id3 ", b"ID3 "})
_EXIF_DESCRIPTION, _EXIF_WINDOWS = 0x010E, (0x9C9B, 0x9C9C, 0x9C9E, 0x9C9F)
_IPTC = ((2, 5), (2, 25), (2, 105), (2, 120))
# What programs, cameras and shops write into those fields by themselves.
_BOILERPLATE = re.compile(
    r"""(\w+\ )?(created|generated|exported|encoded|converted|processed|modified|edited|optimized)\ (with|by|using)\ .*
        | made\ (by|with)\ (?!an?\ )[^,;]* | \S+@\S+ | xiph\.org.* | (cc[\ -]?(0|by)|gpl)\b.* | .*public\ domain.*
        | (generator|creator|encoder|software|licen[cs]e|file\ source):.* | (copyright|©|\(c\)|downloaded\ from).*
        | (lav[fc]|lame|reaper)\ ?v?\d.* | (libsndfile|audacity|fl\ studio|sound\ forge|pro\ tools).{0,40}
        | adobe\ (photoshop|illustrator|imageready|audition).*
        | .*all\ rights\ reserved.* | (\w+\ )?digital\ camera | sony\ dsc | .*\.(ai|psd|eps|indd|cdr)
        | (untitled|unknown|other|none|default|(audio\ )?track|artboard|layer|group|page|asset|path|shape
            |combined\ shape|oval|rectangle|fill|mask|slice|frame|image|print|web|svg|screenshot
            |無題|名称未設定|トラック|アートボード|レイヤー|アセット)([\ _-]*(copy|design|\d))*
        | [\W\d_]* | [0-9a-f\ -]{16,}""",
    re.VERBOSE | re.IGNORECASE,
)


def read_tags(path: Path) -> tuple[str, ...]:
    """Titles, descriptions, keywords and categories, without repeats. Damaged ones are passed over."""
    if pictures.is_svg(path):
        return _tidy(_svg_texts(path))
    with path.open("rb") as file:
        return _tidy(_picture_texts(file) if path.suffix.lower() in pictures.SUFFIXES else _sound_texts(file))


def _tidy(texts: Iterable[str]) -> tuple[str, ...]:
    tags: dict[str, str] = {}
    room = MAX_TOTAL_LENGTH
    for text in texts:
        text = re.sub(r"(https?://|www\.)\S+|[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff]", " ", text[: 4 * MAX_TAG_LENGTH])
        tag = unicodedata.normalize("NFC", " ".join(text.split()))[: min(room, MAX_TAG_LENGTH)].strip()
        if tag.casefold() not in tags and "\ufffd" not in tag and not _BOILERPLATE.fullmatch(tag):
            tags[tag.casefold()] = tag
            room -= len(tag)
        if len(tags) == MAX_TAGS or not room:
            break
    return tuple(tags.values())


def _sound_texts(file: BinaryIO) -> Iterator[str]:
    if not has_chunks(file.read(4)):
        yield from _library_texts(file)
        return
    for name, content in read_chunks(file, _CHUNKS):
        if name == b"bext":
            yield from _lines(_text(_without_cut_character(content[:256])))
        elif name in _TEXT_CHUNKS:
            yield from _lines(_text(content))
        elif name in (b"iXML", b"_PMX"):
            yield from _xml_texts(content)
        else:
            yield from _library_texts(io.BytesIO(content))


def _library_texts(file: BinaryIO) -> Iterator[str]:
    """ID3, Vorbis comments, MP4 and WMA."""
    from tinytag import TinyTag, TinyTagException

    file.seek(0)
    try:
        fields = TinyTag.get(file_obj=file, duration=False).as_dict()
    except TinyTagException:
        return
    for name, values in fields.items():
        if _field_name(name) in _FIELDS and isinstance(values, list):
            yield from map(_mended, values)


def _picture_texts(file: BinaryIO) -> Iterator[str]:
    # XMP is made to be found by its markers, whatever the format around it.
    ends = file.read(XMP_SPAN)
    if len(ends) == XMP_SPAN:
        file.seek(max(XMP_SPAN, file.seek(0, io.SEEK_END) - XMP_SPAN))
        ends += file.read()
    if (start := ends.find(b"<rdf:RDF")) >= 0:
        yield from _xml_texts(ends[start:].partition(b"</rdf:RDF>")[0] + b"</rdf:RDF>")
    info, exif, iptc = _picture_metadata(file)
    if start < 0 and isinstance(packed := info.get("xmp"), bytes):
        yield from _xml_texts(packed)
    for name, value in info.items():
        if isinstance(name, str) and _field_name(name) in _FIELDS and isinstance(value, str | bytes):
            yield _text(value) if isinstance(value, bytes) else _mended(value)
    if isinstance(description := exif.get(_EXIF_DESCRIPTION), str) and not description.startswith(("{", "<")):
        yield _text(description.encode("latin-1", "replace"))
    yield from (exif[key].decode("utf-16-le", "replace") for key in _EXIF_WINDOWS if isinstance(exif.get(key), bytes))
    for value in filter(None, map(iptc.get, _IPTC)):
        yield from map(_text, filter(None, value) if isinstance(value, list) else [value])


def _picture_metadata(file: BinaryIO) -> tuple[dict[Any, Any], dict[int, Any], dict[Any, Any]]:
    """Text, EXIF and IPTC, as far as they can be read without decoding the picture."""
    from PIL import Image, IptcImagePlugin

    info, exif, iptc = {}, {}, {}
    # Pillow raises all kinds on damaged metadata, and warns of odd.
    with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
        image = Image.open(file, formats=("PNG", "JPEG", "TIFF"))
        info = image.info
        if "exif" in info or image.format == "TIFF":
            exif = dict(image.getexif())
        iptc = IptcImagePlugin.getiptcinfo(image) or {}
    return info, exif, iptc


def _svg_texts(path: Path) -> Iterator[str]:
    try:
        root = read_svg(path)
    except InputError:
        return
    yield root.get("aria-label", "")
    yield from _fields_in(root)


def _xml_texts(data: bytes) -> Iterator[str]:
    try:
        root = ElementTree.fromstring(_text(data).strip())
    except ElementTree.ParseError:
        return
    yield from _fields_in(root)


def _fields_in(root: ElementTree.Element) -> Iterator[str]:
    waiting = [root]
    while waiting:
        name = _field_name((element := waiting.pop()).tag)
        # RDF's `Description` is no field: it holds them, as elements or as attributes.
        if element.tag.endswith("#}Description"):
            yield from (value for key, value in element.items() if _field_name(key) in _FIELDS)
        elif name in _FIELDS:
            yield from (line for text in element.itertext() for line in _lines(text))
            continue
        elif name == "user":
            yield from _lines(element.text or "")
        elif name == "attr" and _field_name(element.findtext("NAME", "")) in _FIELDS:
            yield element.findtext("VALUE", "")
        if name not in _OTHERS:
            waiting.extend(reversed(element))


def _lines(text: str) -> Iterator[str]:
    """Recorders fill a description with settings, one a line, as in `sTAKE=03` and `sNOTE=gate`."""
    for line in text.splitlines():
        setting = re.match(r"\s*(?:[a-z](?=[A-Z]))?(\w{1,40})=(.*)", line)
        if not setting or _field_name(setting[1]) in _FIELDS:
            yield setting[2] if setting else line


def _field_name(name: str) -> str:
    return name.rpartition("}")[2].replace("_", "").replace(" ", "").lower()


def _text(data: bytes) -> str:
    data = data.partition(b"\0")[0]
    return data.decode() if data.isascii() else decode(data) or ""


def _without_cut_character(field: bytes) -> bytes:
    """A field of fixed length may end in the middle of a UTF-8 character."""
    return re.sub(rb"(?:[\xc2-\xef]|[\xe0-\xef][\x80-\xbf])\Z", b"", field)


def _mended(text: str) -> str:
    """Japanese programs put CP932 where ID3 and PNG call for Latin-1, which has no use for these characters."""
    return _text(text.encode("latin-1", "replace")) if re.search("[\x80-\x9f]", text) else text
