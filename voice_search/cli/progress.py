"""Progress on standard error: a bar in a terminal, and in a log a line for each tenth."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from voice_search.cli.output import tell


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function of (done, total). The bar is there only from its first call until all is done."""
    tenths: set[int] = set()
    bars: list[Any] = []

    def log(done: int, total: int) -> None:
        if (tenth := done * 10 // total) not in tenths:
            tenths.add(tenth)
            tell(f"{label} {done:,} of {total:,} files.")

    def draw(done: int, total: int) -> None:
        if not bars:
            bars.append(shown.enter_context(_bar()))
            bars[0].add_task(label)
        bars[0].update(bars[0].task_ids[0], completed=done, total=total)
        if done == total:
            shown.close()

    with ExitStack() as shown:
        yield draw if sys.stderr.isatty() else log


def _bar() -> Any:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True), transient=True)
