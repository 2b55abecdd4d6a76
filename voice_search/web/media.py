"""Items' files and previews over HTTP, by id only."""

import io
import zipfile
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, from_thread, to_process, to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse

from voice_search.errors import InputError
from voice_search.formats.pictures import is_svg
from voice_search.library import previews
from voice_search.library.collection import Collection
from voice_search.library.registry import Registry
from voice_search.web.guard import SANDBOX

MOST_PICKS = 500

_SVG_SECONDS = 20
_SIZES = {"thumbnail": 384, "picture": 960}
_BRIEFLY_KEPT = SANDBOX | {"Cache-Control": "private, max-age=120"}


class Media:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        # A grid of previews queues here, and leaves threads and cores to the dialogues and to playback.
        self._drawing = CapacityLimiter(2)

    async def item(self, request: Request) -> Response:
        item, form = request.path_params["id"], request.path_params["form"]
        limiter = self._drawing if form in ("thumbnail", "waveform") else None
        return await to_thread.run_sync(self._item, item, form, limiter=limiter)

    def picks(self, request: Request) -> Response:
        items = list(dict.fromkeys(request.query_params.getlist("id")))
        if not 0 < len(items) <= MOST_PICKS:
            raise HTTPException(400, f"A download holds from 1 to {MOST_PICKS} items.")
        files = [(_file_name(each, row), each.file_of(row)) for each, row in map(self._registry.find, items)]
        headers = SANDBOX | {"Content-Disposition": 'attachment; filename="picks.zip"'}
        return StreamingResponse(_zipped(files if request.method == "GET" else []), 200, headers, "application/zip")

    def _item(self, item: str, form: str) -> Response:
        collection, row = self._registry.find(item)
        path, is_sound = collection.file_of(row), collection.place_of(row)[0].kind == "sounds"
        if form == "file":
            return FileResponse(path, headers=SANDBOX, filename=_file_name(collection, row))
        if form == "waveform" and is_sound:
            return JSONResponse(_preview(previews.waveform, path)._asdict(), headers=_BRIEFLY_KEPT)
        if form == "wav" and is_sound:
            return Response(previews.as_wav(path), 200, SANDBOX, "audio/wav")
        if form in _SIZES and not is_sound:
            if not collection.source_of(row).has_own_names:  # our own SVG, which has its ground
                return FileResponse(path, headers=_BRIEFLY_KEPT, media_type="image/svg+xml")
            return Response(_preview(_thumbnail, path, _SIZES[form]), 200, _BRIEFLY_KEPT, "image/webp")
        raise InputError("The item has no such form.")


def _thumbnail(path: Path, size: int) -> bytes:
    return from_thread.run(_draw_apart, path, size) if is_svg(path) else previews.thumbnail(path, size)


async def _draw_apart(path: Path, size: int) -> bytes:
    """The SVG renderer holds the interpreter's lock, so in this process a slow drawing would stall every tab."""
    try:
        with fail_after(_SVG_SECONDS):
            return await to_process.run_sync(previews.thumbnail, path, size, cancellable=True)
    except (TimeoutError, BrokenWorkerProcess):
        raise InputError(f"{path.name} is too intricate to draw. Save it as PNG.") from None


def _preview(make: Callable[..., Any], path: Path, *arguments: int) -> Any:
    status = path.stat()
    return _kept((status.st_size, status.st_mtime_ns), make, path, *arguments)


@lru_cache(maxsize=1024)
def _kept(stamp: tuple[int, int], make: Callable[..., Any], *arguments: Any) -> Any:
    return make(*arguments)


def _file_name(collection: Collection, row: int) -> str:
    """The item's name is printable where the file's may not be. Windows would read \\ and : as a path."""
    name = PurePosixPath(collection.names[row]).name.translate(str.maketrans("\\:", "__"))
    return name if collection.source_of(row).has_own_names else collection.file_of(row).name


class _Outlet(io.RawIOBase):
    """A file that cannot seek, so that a zip is written strictly forward and can be sent as it grows."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, part: Any) -> int:
        self._parts.append(bytes(part))
        return len(part)

    def drain(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


def _zipped(files: list[tuple[str, Path]]) -> Iterator[bytes]:
    outlet, taken = _Outlet(), set()
    with zipfile.ZipFile(outlet, "w") as archive:
        for wanted, path in files:
            stem, _, suffix = wanted.rpartition(".")
            name, copy = wanted, 1
            while name.casefold() in taken:
                name = f"{stem} ({(copy := copy + 1)}).{suffix}"
            taken.add(name.casefold())
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            # Some unpackers cannot stream an entry that is only stored.
            entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                while block := source.read(1 << 20):
                    target.write(block)
                    yield outlet.drain()
    yield outlet.drain()
