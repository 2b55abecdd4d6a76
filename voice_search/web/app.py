"""The routes, and the WebSocket that carries each tab's dialogue."""

import asyncio
import json
import mimetypes
from contextlib import suppress
from pathlib import Path
from typing import Any

from anyio import to_thread
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_search.dialogue.listener import Listener
from voice_search.errors import VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.registry import Registry
from voice_search.speech.preparation import Recognisers
from voice_search.web.connection import Tab
from voice_search.web.guard import SANDBOX, Guard
from voice_search.web.media import Media

STATIC = Path(__file__).parent / "static"


def make_app(first: Collection | None, model: str | None, spoken: str) -> ASGIApp:
    """The recogniser starts to load at once, in the background."""
    # The Windows registry may call these plain text, which browsers then refuse.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    registry, recognisers = Registry(first), Recognisers(model, lambda recogniser: Listener(recogniser).warm_up())
    media = Media(registry)
    recognisers.prepare(spoken)

    async def dialogue(socket: WebSocket) -> None:
        await _converse(socket, registry, recognisers, spoken)

    routes = [
        WebSocketRoute("/dialogue", dialogue),
        Route("/items/{id}/{form}", media.item),
        Route("/picks.zip", media.picks),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={VoiceSearchError: _not_found}))


async def _converse(socket: WebSocket, registry: Registry, recognisers: Recognisers, spoken: str) -> None:
    await socket.accept()
    loop, outbox = asyncio.get_running_loop(), asyncio.Queue[str]()

    def send(message: dict[str, Any]) -> None:
        loop.call_soon_threadsafe(outbox.put_nowait, json.dumps(message))

    async def deliver() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the tab has closed
            while True:
                await socket.send_text(await outbox.get())

    tab = Tab(registry, recognisers, socket.query_params.get("language", ""), send)
    delivery = asyncio.create_task(deliver())
    try:
        await to_thread.run_sync(tab.start, socket.query_params.get("collection", ""), spoken)
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("bytes") is not None:
                tab.take_audio(message["bytes"])
            else:
                await to_thread.run_sync(tab.take, message["text"])
    except VoiceSearchError as error:  # no collection opens, as with a mistake in the user's word file
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_json({"type": "error", "about": "start", "text": str(error)})
            await socket.close()
    finally:
        tab.close()
        delivery.cancel()


def _not_found(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error).encode(errors="replace"), 404, SANDBOX)
