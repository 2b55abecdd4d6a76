"""Seconds and peak memory of a child process, and the table's rows."""

import os
import resource
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts from its parent's, so a small process stands between it and us.
_METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, check=True)
seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(seconds, peak / 1e6 * (1 if sys.platform == "darwin" else 1024), flush=True)
sys.stdout.buffer.write(done.stdout[-100:])
"""
_CALL = """
import statistics, timeit
from pathlib import Path
from voice_search import Collection, Session, explain
{setup}
print(statistics.median(timeit.repeat({call!r}, "import gc; gc.enable()", number=1, repeat={runs}, globals=globals())))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None

    def cells(self) -> list[str]:
        return [f"{self.seconds:.3g}", f"{self.megabytes:.0f}" if self.megabytes else ""]


def process(*arguments: object, home: Path | None = None) -> tuple[Cost, str]:
    """The whole of `python ARGUMENTS`, and the end of its output."""
    environment = os.environ | ({"VOICE_SEARCH_HOME": str(home)} if home else {})
    meter = [sys.executable, "-S", "-c", _METER, sys.executable, *map(str, arguments)]
    done = subprocess.run(meter, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise SystemExit(f"{arguments} failed:\n{done.stderr}")
    figures, output = done.stdout.split("\n", 1)
    return Cost(*map(float, figures.split())), output


def command(*arguments: object, home: Path | None = None) -> Cost:
    return process("-m", "voice_search", *arguments, home=home)[0]


def python(setup: str, call: str, runs: int = 1, home: Path | None = None) -> Cost:
    """The seconds are those of `call` alone; the memory is the whole process's."""
    cost, output = process("-c", _CALL.format(setup=setup, call=call, runs=runs), home=home)
    return Cost(float(output), cost.megabytes)


def peak_megabytes() -> float:
    """Of this process so far."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6 * (1 if sys.platform == "darwin" else 1024)


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_pair(feature: str, interface: str, inputs: str, costs: Sequence[Cost]) -> None:
    first, second = costs
    print_row(feature, interface, inputs, *first.cells(), *second.cells(), f"{second.seconds / first.seconds:.2f}")
