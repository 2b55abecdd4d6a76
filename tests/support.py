import json
import os
import subprocess
import sys
import time

import av
import numpy as np
import pytest

COMMAND = [sys.executable, "-m", "voice_search"]


def unavailable(reason):
    """A laptop may lack a system package or the network; CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def run(*arguments, **options):
    """Run the real command."""
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def json_lines(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def error_of(*arguments, **options):
    """The one message of a command that must fail."""
    done = run(*arguments, **options)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def write_m4a(path, samples, rate):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("aac", rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "fltp", "mono")
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode()])


def eventually(is_so):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)
