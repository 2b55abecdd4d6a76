"""Whose program is at the other end of a loopback connection. Any account on the machine can open one.

The system is asked, so the address needs no secret that a bookmark would lose or a command line would show.
"""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from voice_search.native import load_library

End = tuple[str, int]

_ESTABLISHED = "01"
_last_process = [0]


def is_own_account(client: End, server: End) -> bool:
    return _by_socket_table(client, server) if sys.platform == "linux" else by_processes(client, server)


def _by_socket_table(client: End, server: End) -> bool:
    """Root counts too: it can read the files anyway, and WSL relays the Windows browser's connections as root."""
    for table, prefix in (("tcp", b""), ("tcp6", bytes(10) + b"\xff\xff")):
        wanted = [_as_listed(prefix + socket.inet_aton(host), port) for host, port in (client, server)]
        with suppress(OSError), Path("/proc/net", table).open(encoding="ascii") as rows:
            for _, *ends, state, _, _, _, account, _, inode in (row.split()[:10] for row in rows):
                # A socket that its program has closed is listed as root's.
                if ends == wanted and state == _ESTABLISHED and inode != "0":
                    return int(account) in (os.geteuid(), 0)
    return False


def _as_listed(address: bytes, port: int) -> str:
    words = (int.from_bytes(address[at : at + 4], sys.byteorder) for at in range(0, len(address), 4))
    return "".join(f"{word:08X}" for word in words) + f":{port:04X}"


def by_processes(client: End, server: End) -> bool:
    """Whether one of this account's processes holds the connection. A browser makes all of its own in one."""
    psutil = load_library("psutil")
    account = psutil.Process().username()
    for number in [*_last_process, *reversed(psutil.pids())]:
        with suppress(psutil.Error):
            if (process := psutil.Process(number)).username() == account and any(
                (each.laddr, each.raddr) == (client, server) for each in process.net_connections("tcp4")
            ):
                _last_process[0] = number
                return True
    return False
