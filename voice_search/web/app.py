"""The routes, and the WebSocket that carries each tab's dialogue."""

import asyncio
import json
import mimetypes
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from anyio import to_thread
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_search.errors import VoiceSearchError
from voice_search.web.connection import Connection
from voice_search.web.guard import SANDBOX, Guard
from voice_search.web.media import Media, keep_example, picks_zip
from voice_search.web.messages import answer
from voice_search.web.translation import translated
from voice_search.web.workspace import Workspace

STATIC = Path(__file__).parent / "static"


def make_app(workspace: Workspace) -> ASGIApp:
    # The Windows registry may call these plain text, which browsers then refuse.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    media = Media()
    routes = [
        WebSocketRoute("/dialogue", partial(_converse, workspace)),
        Route("/items/{id}/{form}", media.item),
        # A program that fetches a dragged address names the file by its end.
        Route("/items/{id}/{form}/{name}", media.item),
        Route("/picks.zip", picks_zip),
        Route("/examples", keep_example, methods=["POST"]),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={VoiceSearchError: _refusal}))


async def _converse(workspace: Workspace, socket: WebSocket) -> None:
    await socket.accept()
    loop, outbox = asyncio.get_running_loop(), asyncio.Queue[str]()

    def send(message: dict[str, Any]) -> None:
        loop.call_soon_threadsafe(outbox.put_nowait, json.dumps(message))

    async def deliver() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the tab has closed
            while True:
                await socket.send_text(await outbox.get())

    connection = Connection(workspace, _language_of(socket), send)
    delivery = asyncio.create_task(deliver())
    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("bytes") is None:
                await to_thread.run_sync(answer, message["text"], connection)
            elif connection.microphone:
                connection.microphone.feed(message["bytes"])
    finally:
        connection.close()
        delivery.cancel()


def _language_of(request: HTTPConnection) -> str:
    return "ja" if request.query_params.get("language") == "ja" else "en"


def _refusal(request: Request, error: Exception) -> Response:
    text = translated(str(error), _language_of(request)).encode(errors="replace")
    return PlainTextResponse(text, 400 if request.method == "POST" else 404, SANDBOX)
