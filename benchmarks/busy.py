"""How much longer each model takes while other programs keep every core busy, as a DAW or a game engine does.

python -m benchmarks.busy [MODEL ...]

A MODEL is a recogniser's name or folder; by default, every model that is installed. Run it on a quiet machine.
A fair share of the cores gives about 2. The speech is synthetic.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import get_context

from voice_search import Collection, Session, paths
from voice_search.cores import usable_cores
from voice_search.models.catalogue import catalogue
from voice_search.speech.detection import speech_in
from voice_search.speech.recording import read_recording

DETECTOR = "speech detector"
SECONDS = 4
RECORDINGS = sorted((paths.CORPUS / "spoken").glob("*.flac"))


def work_of(name: str) -> list[Callable[[], object]]:
    if name == DETECTOR:
        return [partial(speech_in, read_recording(path)) for path in RECORDINGS]
    session = Session(Collection.open(), model=name)
    return [partial(session.hear, path) for path in RECORDINGS]


def mean_seconds(work: list[Callable[[], object]]) -> float:
    start, count = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        count += len([piece() for piece in work])
    return (time.perf_counter() - start) / count


@contextmanager
def busy_cores() -> Iterator[None]:
    command = [sys.executable, "-c", "print(flush=True)\nwhile True: pass"]
    with ExitStack() as stack:
        for _ in range(usable_cores()):
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            stack.callback(process.kill)
            process.stdout.readline()
        yield


def idle_and_busy(name: str) -> tuple[float, float]:
    work = work_of(name)
    work[0]()
    idle = mean_seconds(work)
    with busy_cores():
        return idle, mean_seconds(work)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="*", metavar="MODEL")
    installed = [model.name for model in catalogue("speech") if model.folder]
    print(f"| Model | Idle, ms | {usable_cores()} busy cores, ms | Times as long |\n| --- | ---: | ---: | ---: |")
    for name in parser.parse_args().models or [DETECTOR, *installed]:
        # Each in a process of its own, so that none's threads slow another.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            idle, busy = process.submit(idle_and_busy, name).result()
        print(f"| {name} | {idle * 1000:.0f} | {busy * 1000:.0f} | {busy / idle:.1f} |", flush=True)


if __name__ == "__main__":
    main()
