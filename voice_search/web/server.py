"""The listening socket, on loopback only, and the server behind it."""

import os
import socket
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from voice_search.errors import VoiceSearchError

HOST, USUAL_PORT = "127.0.0.1", 8765
MOST_MESSAGE_BYTES = 1 << 20


def open_port(port: int | None) -> socket.socket:
    """0 is any free port, and None the usual one or the next that is free."""
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]:
        try:
            listener = socket.create_server((HOST, candidate))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
        else:
            # Small messages must not wait for one another's acknowledgement. Connections inherit this.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise VoiceSearchError(f"Cannot use port {port}: {cause}. Choose another with --port, or leave --port out.")


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve until Ctrl-C, which ends the process."""
    config = uvicorn.Config(
        app,
        log_level="error",
        lifespan="off",
        proxy_headers=False,
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=None,
    )
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # A download or a decoding cannot be interrupted, and would hold up an orderly exit or crash it.
        # Nothing is lost: the store, the user's words and the models are all written to survive a kill.
        os._exit(0)
