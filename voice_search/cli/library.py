"""`index`, `export` and `collections`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_search.cli import options
from voice_search.cli.output import print_table, printable, tell
from voice_search.cli.progress import progress

if TYPE_CHECKING:
    from voice_search.library.indexing.indexer import Summary

_MOST_NAMED = 8


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--quick", is_flag=True, help="Stop after names and levels. This needs no model.")
@click.option("--ratings", type=click.Path(path_type=Path), help="A sheet of people's ratings or tags to import.")
@click.option("--scale", metavar="LOW:HIGH", help="The ends of the sheet's scale, where they are not 1 and 5.")
@click.option("--exclude", multiple=True, metavar="PATTERN", help='Leave out what matches, from now on; "" ends that.')
@click.option("--include", multiple=True, metavar="PATTERN", help="Take in what would be left out, from now on.")
def index(
    folder: Path, quick: bool, ratings: Path | None, scale: str | None, exclude: tuple[str, ...],
    include: tuple[str, ...],
) -> None:  # fmt: skip
    """Make a folder of sounds or pictures searchable. Run it again after the folder changes."""
    from voice_search.library.indexing.indexer import index_folder
    from voice_search.library.ratings.scales import read_scale

    if scale and not ratings:
        raise click.UsageError("--scale is the scale of a sheet. Name that with --ratings.")
    with progress("Analysed") as on_progress, progress("Analysed the content of") as on_content:
        summary = index_folder(
            folder, ratings, on_progress, tell, quick=quick, scale=read_scale(scale) if scale else None,
            exclude=exclude or None, include=include or None, on_content=on_content,
        )  # fmt: skip
    for line in _remarks(summary):
        tell(line)
    changes = {
        "analysed": summary.analysed,
        "recognised by content": summary.reused,
        "unchanged": summary.unchanged,
        "removed": summary.removed,
        "skipped": len(summary.skipped),
        "given ratings or tags": summary.imported,
    }
    done = ", ".join(f"{count:,} {change}" for change, count in changes.items() if count)
    click.echo(printable(f"{summary.folder}: {_counts(summary.counts)} ({done})."))
    if others := [f"{count:,} {suffix or 'with no suffix'}" for suffix, count in summary.passed_over.items()]:
        click.echo(printable(f"Passed over, being no sounds or pictures that can be read: {', '.join(others)}."))


@click.command()
@options.collection
@options.kind
@click.option("--distributions", is_flag=True, help="Each axis's share of every level, in place of its mean.")
@click.option("--votes", is_flag=True, help="People's ratings alone, with a row for each rater and item.")
def export(collection: str, kind: str | None, distributions: bool, votes: bool) -> None:
    """Print a CSV of each item's name and mean levels, which `index --ratings` can import."""
    from voice_search import Collection
    from voice_search.library.ratings.export import export_distributions, export_sheet, export_votes

    if distributions and votes:
        raise click.UsageError("Choose one of --distributions and --votes.")
    write = export_votes if votes else export_distributions if distributions else export_sheet
    click.echo(write(Collection.open(collection, kind)), nl=False)


@click.group(invoke_without_command=True)
@click.pass_context
def collections(context: click.Context) -> None:
    """List the collections, or forget an indexed folder."""
    if context.invoked_subcommand:
        return
    from voice_search import Collection
    from voice_search.library.sources import BUILT_IN, indexed_folders

    rows = [
        [name, _counts({source.kind: len(Collection.of([source]))}), "built in, model-labelled"]
        for name, source in BUILT_IN.items()
    ]
    for folder in indexed_folders():
        notes = [f"{folder.rated:,} rated"] * bool(folder.rated) + ["not reachable now"] * (not folder.path.is_dir())
        rows.append([str(folder.path), _counts(folder.counts), ", ".join(notes)])
    print_table(rows)


@collections.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--ratings-too", is_flag=True, help="Also delete its ratings, which otherwise return at the next `index`."
)
@click.option("--axis", metavar="NAME", help="Keep the index, and only delete the folder's ratings on this axis.")
def forget(folder: Path, ratings_too: bool, axis: str | None) -> None:
    """Drop a folder's index. Its files are not touched."""
    from voice_search.lexicon.axes import load_axes
    from voice_search.library.sources import Folder

    if axis and ratings_too:
        raise click.UsageError("Choose one of --axis and --ratings-too.")
    if axis:
        rated = Folder.at(folder).remove_axis(axis, load_axes())
        click.echo(printable(f"Deleted the ratings of {_counts({'files': rated})} on {axis}."))
        return
    rated = Folder.at(folder).forget(keep_ratings=not ratings_too)
    fate = "were deleted" if ratings_too else "are kept, and return if you index it again"
    click.echo(
        printable(f"Forgot {folder}." + (f" The ratings of {_counts({'files': rated})} {fate}." if rated else ""))
    )


def _remarks(summary: "Summary") -> list[str]:
    remarks = [*summary.incomplete, *(f"{name} is blank or silent, so no search offers it." for name in summary.blank)]
    if summary.left_out:
        more = len(summary.left_out) - _MOST_NAMED
        named = ", ".join(summary.left_out[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
        remarks.append(f"Left out, being hidden, made by a program or excluded: {named}. --include takes one in.")
    if summary.moved_from:
        remarks.append(f"This is the library that was at {summary.moved_from}; its ratings came along.")
    if summary.own_axes:
        remarks.append(f"Columns taken as axes of your own: {', '.join(summary.own_axes)}.")
        remarks.append(f'Search by one: voice-search search --in "{summary.folder}" NAME')
        remarks.append(f'To remove one: voice-search collections forget "{summary.folder}" --axis NAME')
    if summary.ignored_columns:
        remarks.append(f"Columns that are not axes, and were left out: {', '.join(summary.ignored_columns)}.")
    return remarks


def _counts(counts: dict[str, int]) -> str:
    parts = (f"{count:,} {kind.removesuffix('s') if count == 1 else kind}" for kind, count in counts.items())
    return " and ".join(parts) or "nothing searchable"
