"""`index`, `export` and `collections`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from voice_search.cli import options
from voice_search.cli.output import print_table, printable, tell


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--ratings", type=click.Path(path_type=Path), help="A CSV or TSV of people's ratings to import.")
def index(folder: Path, ratings: Path | None) -> None:
    """Make a folder of sounds or pictures searchable. Run it again after the folder changes."""
    from voice_search.library.indexer import index_folder

    with _progress() as on_progress:
        summary = index_folder(folder, ratings, on_progress, tell)
    if summary.moved_from:
        tell(f"This is the library that was at {summary.moved_from}; its ratings came along.")
    if summary.own_axes:
        tell(f"Columns taken as axes of your own: {', '.join(summary.own_axes)}.")
    if summary.ignored_columns:
        tell(f"Columns that are not axes, and were left out: {', '.join(summary.ignored_columns)}.")
    changes = {
        "analysed": summary.analysed,
        "recognised by content": summary.reused,
        "unchanged": summary.unchanged,
        "removed": summary.removed,
        "skipped": len(summary.skipped),
        "given ratings": summary.imported,
    }
    done = ", ".join(f"{count:,} {change}" for change, count in changes.items() if count)
    click.echo(printable(f"{summary.folder}: {_counts(summary.counts)} ({done})."))


@click.command()
@options.collection
@options.kind
def export(collection: str, kind: str | None) -> None:
    """Print a CSV of each item's name and mean levels."""
    from voice_search import Collection
    from voice_search.library.export import export_sheet

    opened = Collection.open(collection, kind)
    click.echo(export_sheet(opened.names, opened.axes, opened.known_means()), nl=False)


@click.group(invoke_without_command=True)
@click.pass_context
def collections(context: click.Context) -> None:
    """List the collections, or forget an indexed folder."""
    if context.invoked_subcommand:
        return
    from voice_search import Collection
    from voice_search.library.contents import BUILT_IN
    from voice_search.library.store import list_folders

    rows = [
        [name, _counts({kind: len(Collection.open(name))}), "built in, model-labelled"]
        for name, (kind, _) in BUILT_IN.items()
    ]
    for folder in list_folders():
        notes = [f"{folder.rated:,} rated"] * bool(folder.rated) + ["not reachable now"] * (not folder.path.is_dir())
        rows.append([str(folder.path), _counts(folder.counts), ", ".join(notes)])
    print_table(rows)


@collections.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--ratings-too", is_flag=True, help="Also delete its ratings, which otherwise return at the next `index`."
)
def forget(folder: Path, ratings_too: bool) -> None:
    """Drop a folder's index. Its files are not touched."""
    from voice_search.library.contents import forget_folder

    rated = forget_folder(folder, keep_ratings=not ratings_too)
    fate = "were deleted" if ratings_too else "are kept, and return if you index it again"
    click.echo(printable(f"Forgot {folder}." + (f" The ratings of {rated:,} files {fate}." if rated else "")))


def _counts(counts: dict[str, int]) -> str:
    return " and ".join(f"{count:,} {kind}" for kind, count in counts.items()) or "nothing searchable"


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """A bar in a terminal; in a log, a line for each tenth."""
    if not sys.stderr.isatty():
        tenths = set()

        def log(done: int, total: int) -> None:
            if total and (tenth := done * 10 // total) not in tenths:
                tenths.add(tenth)
                tell(f"Analysed {done:,} of {total:,} files.")

        yield log
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("Analysing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
