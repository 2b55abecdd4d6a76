"""Time `voice-search index` and timbral_models on the same sounds, start-up included.

    python -m benchmarks.index_speed FOLDER --timbral-python PATH

timbral_models needs an environment of its own:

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
from pathlib import Path

from voice_search.analysis.sound.signal import SUFFIXES

# One process, as the library is used. It refuses some very short sounds, which are counted.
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


def timed(command: list[str], stdin: str = "", **environment: str) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, input=stdin, env=os.environ | environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


def time_index(folder: Path) -> tuple[float, float]:
    """Seconds for a first run, and for a second over the unchanged folder."""
    command = [sys.executable, "-m", "voice_search", "index", str(folder)]
    with tempfile.TemporaryDirectory() as home:
        return timed(command, VOICE_SEARCH_HOME=home)[0], timed(command, VOICE_SEARCH_HOME=home)[0]


def time_timbral(python: str, files: list[str]) -> tuple[float, int]:
    """Seconds, and the number of files that it failed on."""
    seconds, output = timed([python, "-W", "ignore", "-c", TIMBRAL_SCRIPT], json.dumps(files))
    return seconds, int(output.split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--timbral-python", required=True, help="an interpreter that has timbral_models")
    parser.add_argument("--runs", type=int, default=5, help="runs of index, whose median is given")
    arguments = parser.parse_args()
    files = sorted(str(path) for path in arguments.folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    if not files:
        raise SystemExit(f"{arguments.folder} holds no sounds.")

    runs = [time_index(arguments.folder) for _ in range(arguments.runs)]
    first, second = map(statistics.median, zip(*runs, strict=True))
    print(f"{len(files)} files, {os.cpu_count()} cores")
    print(f"index           {first:6.2f} s  {len(files) / first:6.1f} files/s  (unchanged: {second:.2f} s)")
    time_timbral(arguments.timbral_python, files[:1])  # Its first run ever compiles and caches code.
    theirs, failed = time_timbral(arguments.timbral_python, files)
    print(f"timbral_models  {theirs:6.2f} s  {len(files) / theirs:6.1f} files/s  (one process; {failed} failed)")
    print(f"index is {theirs / first:.0f} times as fast")


if __name__ == "__main__":
    main()
