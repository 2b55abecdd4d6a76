"""`evaluate`, and its subcommand `retrieval`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_search.cli import options
from voice_search.cli.output import print_json, print_table, printable, tell

if TYPE_CHECKING:
    from voice_search.reports.retrieval.experiment import RetrievalReport

_FILE = click.Path(path_type=Path)


@click.group()
def evaluate() -> None:
    """Repeat the papers' experiments, on the built-in data or on your own."""


@evaluate.command()
@click.argument("queries", type=_FILE, required=False)
@options.collection
@options.kind
@click.option("--query-ratings", type=_FILE, help="People's ratings of the queries, in place of the lexicon.")
@click.option("--axes", multiple=True, metavar="A,B,…", help="Use only these axes.")
@click.option("--measure", "measures", multiple=True, metavar="M", help="Only this measure; may be repeated.")
@click.option("--thresholds", multiple=True, metavar="P,Q,…", help="Percentages, in place of each measure's own.")
@click.option("--figure", type=_FILE, help="Draw Figure 4 in this .png, .svg or .pdf file.")
@click.option("--per-query", is_flag=True, help="Add the results query by query.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def retrieval(
    queries: Path | None, collection: str, kind: str | None, query_ratings: Path | None, axes: tuple[str, ...],
    measures: tuple[str, ...], thresholds: tuple[str, ...], figure: Path | None, per_query: bool, as_json: bool,
) -> None:  # fmt: skip
    """Print the pattern paper's Table 4 for every measure, and draw its Figure 4.

    QUERIES is a CSV with the columns query, primary and secondary (several names to a cell), or with primary1,
    primary2 and so on. Without it, the built-in collection's own queries are used.
    """
    from voice_search import Collection
    from voice_search.reports.retrieval.experiment import evaluate_retrieval, percentages
    from voice_search.reports.retrieval.figure import draw_figure

    report = evaluate_retrieval(
        Collection.open(collection, kind),
        queries,
        query_ratings=query_ratings,
        axes=_listed(axes),
        measures=_listed(measures),
        thresholds=percentages(_listed(thresholds)),
    )
    if figure:
        draw_figure(report, figure)
    if as_json:
        print_json(report.as_json(per_query=per_query))
    else:
        _print_report(report)
        if per_query:
            _print_queries(report)
    if queries is None:
        tell("The shipped answers are model-labelled, so these figures are not comparable with the paper's 0.76.")
    tell(f"Figure 4 is in {figure}." if figure else "To draw Figure 4, add: --figure figure-4.png")


def _listed(values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in re.split("[,，、]", value) if part.strip()]


def _print_report(report: "RetrievalReport") -> None:
    click.echo(
        f"Judged queries: {report.queries}"
        + (f" ({report.unjudged} more have no answers)" if report.unjudged else "")
        + f". Answers: {report.primary_answers} primary, {report.secondary_answers} secondary. Items: {report.items:,}."
    )
    click.echo(
        printable(f"Query vectors from the {report.query_vectors}, on {', '.join(report.query_axes) or 'no axis'}.\n")
    )
    rows = [["Measure", "Threshold", "Retrieved", "P", "S", "T (P)", "T (P+S)"]]
    for result in report.measures:
        tops = [f"{result.precision_at_1_primary:.2f}", f"{result.precision_at_1_with_secondary:.2f}"]
        for at, counts in enumerate(result.table):
            cells = [f"{counts.threshold:g}%", *map(str, (counts.retrieved, counts.primary, counts.secondary))]
            rows.append(["", *cells, "", ""] if at else [result.measure, *cells, *tops])
    print_table(rows)
    click.echo("\nP, S: primary and secondary answers retrieved. T: precision of the top candidate.")
    if missed := report.not_understood:
        click.echo(printable(f"Not understood on these axes, and counted as misses ({len(missed)}):"))
        print_table([[text] for text in missed], indent="  ")
    if report.unknown_words:
        click.echo(printable(f"Words that took no part, being unknown: {', '.join(report.unknown_words)}"))


def _print_queries(report: "RetrievalReport") -> None:
    for result in report.measures:
        thresholds = [f"Retrieved/P/S {counts.threshold:g}%" for counts in result.table]
        rows = [["Query", "Top candidate", "Is", "Ranks of P", "Ranks of S", *thresholds]]
        for query in result.per_query:
            ranks = (" ".join(map(str, each.values())) for each in (query.primary_ranks, query.secondary_ranks))
            counts = (f"{row.retrieved}/{row.primary}/{row.secondary}" for row in query.table)
            rows.append([query.query, query.top or "(not understood)", query.grade, *ranks, *counts])
        click.echo(f"\n{result.measure}")
        print_table(rows, indent="  ")
