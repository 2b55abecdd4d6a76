"""Items' files and previews over HTTP, by id only, and the files that the page gives as examples."""

import re

from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse

from voice_search.cores import usable_cores
from voice_search.errors import InputError
from voice_search.library.files import given as given_files
from voice_search.library.files import kept_previews, previews
from voice_search.library.files.archive import zipped
from voice_search.library.files.items import GONE, ID_PATTERN, file_of, identity_of
from voice_search.library.files.picks import picked
from voice_search.web.guard import SANDBOX

_SIZES = {"thumbnail": 384, "picture": 960, "bare": 960}
# The page's addresses for previews hold the file's version.
_KEPT = SANDBOX | {"Cache-Control": "private, max-age=86400"}


class Media:
    def __init__(self) -> None:
        # A grid of previews queues here, and leaves threads to the dialogues and to playback.
        self._drawing = CapacityLimiter(max(2, usable_cores() - 1))

    async def item(self, request: Request) -> Response:
        item, form = request.path_params["id"], request.path_params["form"]
        limiter = self._drawing if form in ("thumbnail", "waveform") else None
        return await to_thread.run_sync(_item, item, form, limiter=limiter)


def picks_zip(request: Request) -> Response:
    files = [pick.file for pick in picked() if pick.file]
    headers = SANDBOX | {"Content-Disposition": 'attachment; filename="picks.zip"'}
    return StreamingResponse(zipped(files), 200, headers, "application/zip")


async def keep_example(request: Request) -> Response:
    content = bytearray()
    async for block in request.stream():
        content += block
        given_files.check_size(len(content))
    token = await to_thread.run_sync(given_files.keep_file, request.query_params.get("name", ""), bytes(content))
    return PlainTextResponse(token, headers=SANDBOX)


def _item(item: str, form: str) -> Response:
    if not re.fullmatch(ID_PATTERN, item):
        raise InputError(GONE)
    file = file_of(identity_of(item))
    path, is_sound = file.checked(), file.kind == "sounds"
    if form == "file":
        return FileResponse(path, headers=SANDBOX, filename=file.relative_path.name)
    if form == "waveform" and is_sound:
        return JSONResponse(kept_previews.waveform(path)._asdict(), headers=_KEPT)
    if form == "gain" and is_sound:
        return JSONResponse(kept_previews.matching_gain(path), headers=_KEPT)
    if form == "wav" and is_sound:
        return Response(previews.as_wav(path), 200, SANDBOX, "audio/wav")
    if form in _SIZES and not is_sound:
        if not file.source.has_own_names:  # our own SVG, which has its ground
            return FileResponse(path, headers=_KEPT, media_type="image/svg+xml")
        return Response(
            kept_previews.thumbnail(path, _SIZES[form], has_ground=form != "bare"), 200, _KEPT, "image/webp"
        )
    raise InputError("The item has no such form.")
