"""Time every feature through each interface that offers it, on Linux or macOS, and print a Markdown table.

    python -m benchmarks [--only NAME] [--quick]

A is a usual input and B one ten times as large, unless the row says otherwise. A ratio over 10 means that the
time grows faster than the input. Inputs are generated from seeds, and the speech is synthetic.

Command line: the whole process, once; the rows of the group start-up are medians of runs that take turns.
Python: the call alone, after imports and opening; a median where it is quick.
MB: the peak resident memory of the largest process. benchmarks.page_speed times the page.
"""

import argparse
import os
import platform
import time

from benchmarks.features import BASELINE, Features
from benchmarks.features_inputs import Inputs
from benchmarks.features_timing import print_row
from benchmarks.page_speed import fresh_home

HEADINGS = ("Feature", "Interface", "Inputs A and B", "A, s", "A, MB", "B, s", "B, MB", "B ÷ A")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", action="append", choices=Features.GROUPS, help="this group alone; may be repeated")
    parser.add_argument("--quick", action="store_true", help="tiny inputs and single runs, to check that rows work")
    options, start = parser.parse_args(), time.perf_counter()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}.")
    print(f'The baseline is `python -c "{BASELINE}"`.\n')
    print_row(*HEADINGS)
    print_row(*["---"] * 3, *["---:"] * 5)
    with fresh_home() as home:
        inputs = [Inputs(home / f"times-{scale}", scale, 50 if options.quick else 1) for scale in (1, 10)]
        features = Features(inputs, 1 if options.quick else 3)
        for group in options.only or Features.GROUPS:
            getattr(features, group.replace("-", "_"))()
    print(f"\nThe run took {time.perf_counter() - start:.0f} s.")


if __name__ == "__main__":
    main()
