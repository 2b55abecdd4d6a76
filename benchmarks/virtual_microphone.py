"""A real PulseAudio server whose default input hears whatever is played into it. Linux only."""

import json
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

PACKAGES = "pulseaudio pulseaudio-utils libasound2-plugins libportaudio2"


def is_available() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("pulseaudio", "paplay", "pactl")))


class VirtualMicrophone:
    """Its loudspeaker feeds its microphone, as in a room."""

    def __init__(self, server: subprocess.Popen[bytes], environment: dict[str, str]) -> None:
        self.server, self._environment = server, environment

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | self._environment

    def play(self, recording: Path) -> None:
        subprocess.run(["paplay", "--latency-msec=20", "-d", "mic", recording], env=self.environment, check=True)

    @contextmanager
    def listening(self, *options: str) -> Iterator["Listening"]:
        """`voice-search listen --json`, once it is ready."""
        command = [sys.executable, "-m", "voice_search", "listen", "--json", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, env=self.environment, encoding="utf-8", **pipes) as process:
            try:
                listening = Listening(process)
                while "Listening" not in (message := listening.message()):
                    if not message:
                        raise RuntimeError("listen ended before it was ready")
                yield listening
            finally:
                process.kill()


class Listening:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self._replies, self._messages = _lines(process.stdout), _lines(process.stderr)
        self.replied_at = 0.0

    def reply(self, timeout: float = 60) -> dict[str, Any]:
        self.replied_at, line = self._replies.get(timeout=timeout)
        return json.loads(line)

    def message(self, timeout: float = 120) -> str:
        return self._messages.get(timeout=timeout)[1]


@contextmanager
def virtual_microphone() -> Iterator[VirtualMicrophone]:
    with tempfile.TemporaryDirectory() as folder:
        own = {"XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder, "PULSE_SERVER": f"unix:{folder}/pulse/native"}
        modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=mic norewinds=1"]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *modules]
        with subprocess.Popen(command, env=os.environ | own, stderr=subprocess.DEVNULL) as server:
            try:
                microphone = VirtualMicrophone(server, own)
                for _ in range(100):
                    if not subprocess.run(
                        ["pactl", "info"], env=microphone.environment, capture_output=True
                    ).returncode:
                        break
                    time.sleep(0.1)
                yield microphone
            finally:
                server.kill()


def _lines(stream: IO[str] | None) -> queue.Queue[tuple[float, str]]:
    lines: queue.Queue[tuple[float, str]] = queue.Queue()

    def read() -> None:
        for line in stream or ():
            lines.put((time.perf_counter(), line))
        lines.put((time.perf_counter(), ""))

    threading.Thread(target=read, daemon=True).start()
    return lines
