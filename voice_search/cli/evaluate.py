"""`evaluate`, and its subcommands `retrieval` and `agreement`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_search.cli import options
from voice_search.cli.output import print_json, print_table, printable, tell

if TYPE_CHECKING:
    from voice_search.reports.retrieval.experiment import RetrievalReport
    from voice_search.reports.statistics import Estimate

_FILE = click.Path(path_type=Path)
_hide_names = click.option("--hide-names", is_flag=True, help="Use no item's name, folder or tags.")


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
@_hide_names
@options.as_one_json
def retrieval(
    queries: Path | None, collection: str, kind: str | None, query_ratings: Path | None, axes: tuple[str, ...],
    measures: tuple[str, ...], thresholds: tuple[str, ...], figure: Path | None, per_query: bool, hide_names: bool,
    as_json: bool,
) -> None:  # fmt: skip
    """Print the pattern paper's Table 4 for every measure, compare the measures, and draw Figure 4.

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
        hide_names=hide_names,
    )
    if figure:
        draw_figure(report, figure)
    if as_json:
        print_json(report.as_json(per_query=per_query))
    else:
        _print_report(report)
        _print_comparison(report)
        if per_query:
            _print_queries(report)
    if queries is None:
        tell("The shipped answers are model-labelled, so these figures are not comparable with the paper's 0.76.")
    tell(f"Figure 4 is in {figure}." if figure else "To draw Figure 4, add: --figure figure-4.png")


@evaluate.command()
@options.collection
@options.kind
@_hide_names
@options.as_one_json
def agreement(collection: str, kind: str | None, hide_names: bool, as_json: bool) -> None:
    """Print how far raters agree with one another, and how far the estimated levels agree with them.

    The ratings are those that `index --ratings` imported.
    """
    from dataclasses import asdict

    from voice_search import Collection
    from voice_search.reports.agreement import evaluate_agreement

    axes = evaluate_agreement(Collection.open(collection, kind), hide_names=hide_names)
    if as_json:
        print_json({"names_hidden": hide_names, "axes": [asdict(each) for each in axes]})
        return
    rows = [["Axis", "Items", "Raters", "Alpha", "Panel", "One rater", "Our estimate"]]
    for each in axes:
        figures = ("-" if value is None else f"{value:.2f}" for value in (each.alpha, each.panel, each.one_rater))
        rows.append([each.axis, str(each.items), str(each.raters or "-"), *figures, _shown(each.estimate)])
    print_table(rows)
    click.echo(
        "\nAlpha: Krippendorff's, for intervals. Panel: the reliability of the raters' mean.\n"
        "One rater: a rater's Spearman correlation with the others' mean, averaged over the raters.\n"
        "Our estimate: its Spearman correlation with the raters' mean, and the 95% interval."
    )
    if all(each.alpha is None for each in axes):
        tell("To measure how far raters agree, import a sheet with a row for each rater and item.")


def _shown(estimate: "Estimate | None", form: str = ".2f") -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})" if estimate else "-"


def _listed(values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in re.split("[,，、]", value) if part.strip()]


def _print_report(report: "RetrievalReport") -> None:
    click.echo(
        f"Judged queries: {report.queries}"
        + (f" ({report.unjudged} more have no answers)" if report.unjudged else "")
        + f". Answers: {report.primary_answers} primary, {report.secondary_answers} secondary. Items: {report.items:,}"
        + (", with their names hidden." if report.names_hidden else ".")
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
        click.echo(printable(f"No levels on these axes, so by levels alone counted as misses ({len(missed)}):"))
        print_table([[text] for text in missed], indent="  ")
    if report.unknown_words:
        click.echo(printable(f"Words that gave no levels, being unknown: {', '.join(report.unknown_words)}"))


def _print_comparison(report: "RetrievalReport") -> None:
    click.echo("\nWith 95% intervals. MRR is the mean of 1 over the rank of the first answer.")
    rows = [["Measure", "T (P)", "T (P+S)", "MRR"]]
    print_table(rows + [[each.measure, *map(_shown, vars(each.figures).values())] for each in report.measures])
    if report.comparisons:
        click.echo(
            f"\nThe lead of {report.comparisons[0].measure}, query by query. p is for T (P+S), with Holm's correction."
        )
        rows = [["Over", "T (P+S)", "Won", "Lost", "p", "MRR"]]
        for each in report.comparisons:
            tests = str(each.won), str(each.lost), f"{each.p_adjusted:.2g}"
            rows.append([each.other, _shown(each.top_with_secondary, "+.2f"), *tests, _shown(each.mrr, "+.2f")])
        print_table(rows)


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
