"""The listening socket, on loopback only, and the server behind it."""

import os
import socket
import sys
from types import FrameType

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from voice_search.errors import VoiceSearchError
from voice_search.web.accounts import is_own_account

HOST, USUAL_PORT = "127.0.0.1", 8765
MOST_MESSAGE_BYTES = 1 << 20

# The account is checked once a connection, so connections are kept.
_KEEP_ALIVE_SECONDS = 600
_REFUSAL = (
    "HTTP/1.1 403 Forbidden\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"
    "voice-search answers only the account that started it. To let others in, start it with --any-account.\n"
    "voice-search は、起動したアカウントにだけ応答します。--any-account でほかにも許可できます。\n"
).encode()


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


def run(app: ASGIApp, listener: socket.socket, *, any_account: bool = False) -> None:
    """Serve until Ctrl-C, which ends the process."""
    # A turn gives up the interpreter's lock many times, and would wait 5 ms each time while a folder is scanned.
    sys.setswitchinterval(0.0005)
    # The exit is abrupt, and loky's helper would report on the terminal that it tidied up after the workers.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    config = uvicorn.Config(
        app,
        http=H11Protocol if any_account else _OwnAccountOnly,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        log_level="error",
        lifespan="off",
        proxy_headers=False,
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=None,
    )
    _Server(config).run([listener])


class _OwnAccountOnly(H11Protocol):
    """Every connection, a WebSocket's too, begins here."""

    _is_own = False

    def data_received(self, data: bytes) -> None:
        ends = (self.transport.get_extra_info(end) for end in ("peername", "sockname"))
        self._is_own = self._is_own or is_own_account(*ends)
        if self._is_own:
            super().data_received(data)
        else:
            self.transport.write(_REFUSAL)
            self.transport.close()


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # A download or a decoding cannot be interrupted, and would hold up an orderly exit or crash it.
        # Nothing is lost: the store, the user's words and the models are all written to survive a kill.
        os._exit(0)
