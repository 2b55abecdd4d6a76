"""Time `voice-search index`, `index --quick` and timbral_models on the same sounds and cores, start-up included.

    python -m benchmarks.index_speed FOLDER --timbral-python PATH

Each runs as many processes as `index` has workers: one for each core, which `taskset` can limit. timbral_models
needs an environment of its own:

    pip install "numpy<1.24" librosa==0.8.1 pyloudnorm six "setuptools<80"
    pip install --no-deps timbral_models
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from voice_search import paths
from voice_search.cores import usable_cores
from voice_search.formats.audio import SUFFIXES
from voice_search.library.indexing.analysing import MAX_WORKERS

# It refuses some very short sounds, which are counted.
TIMBRAL_SCRIPT = """
import json, sys, timbral_models
failed = 0
for path in json.load(sys.stdin):
    try:
        timbral_models.timbral_extractor(path, verbose=False)
    except Exception:
        failed += 1
print(failed)
"""


def output_of(command: list[str], stdin: str = "", **environment: str) -> str:
    done = subprocess.run(command, input=stdin, env=os.environ | environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def time_index(folder: Path, *options: str) -> list[float]:
    """Seconds for a first run, with the models that are installed, and for a second over the unchanged folder."""
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        Path(home, "models").symlink_to(paths.home() / "models")
        for _ in range(2):
            start = time.perf_counter()
            output_of([sys.executable, "-m", "voice_search", "index", str(folder), *options], VOICE_SEARCH_HOME=home)
            seconds.append(time.perf_counter() - start)
    return seconds


def time_timbral(python: str, files: list[str], processes: int) -> tuple[float, int]:
    """Seconds, and the number of files that it failed on."""

    def failures(first: int) -> int:
        share = json.dumps(files[first::processes])
        output = output_of([python, "-W", "ignore", "-c", TIMBRAL_SCRIPT], share, OMP_NUM_THREADS="1")
        return int(output.split()[-1])

    start = time.perf_counter()
    with ThreadPoolExecutor(processes) as threads:
        failed = sum(threads.map(failures, range(processes)))
    return time.perf_counter() - start, failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--timbral-python", required=True, help="an interpreter that has timbral_models")
    parser.add_argument("--runs", type=int, default=5, help="runs of index, whose median is given")
    arguments = parser.parse_args()
    files = sorted(str(path) for path in arguments.folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    if not files:
        raise SystemExit(f"{arguments.folder} holds no sounds.")

    processes = min(usable_cores(), MAX_WORKERS)
    print(f"{len(files)} files, {processes} processes")
    time_timbral(arguments.timbral_python, files[:1], 1)  # Its first run ever compiles and caches code.
    theirs, failed = time_timbral(arguments.timbral_python, files, processes)
    print(f"timbral_models {theirs:6.2f} s  ({failed} failed)")
    for options in ([], ["--quick"]):
        runs = [time_index(arguments.folder, *options) for _ in range(arguments.runs)]
        first, second = map(statistics.median, zip(*runs, strict=True))
        label = " ".join(["index", *options])
        print(f"{label:14} {first:6.2f} s  {theirs / first:.0f} times as fast  (unchanged: {second:.2f} s)")


if __name__ == "__main__":
    main()
