"""`oov`."""

from pathlib import Path
from typing import Any

import click

from voice_search.cli import options
from voice_search.cli.output import print_json, print_table, printable, tell

# Errors exit with 1 and wrong usage with 2.
_OVER_LIMIT = 3


@click.command()
@click.option(
    "--dictionary", type=click.Path(path_type=Path),
    help="A Vosk model folder, a word list or a Julius dictionary. The installed recogniser's by default.",
)  # fmt: skip
@click.option(
    "--queries", type=click.Path(path_type=Path), metavar="FILE",
    help="One query a line, or a sheet with a `query` column. Without it, the lexicon is checked.",
)  # fmt: skip
@options.as_one_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with a row for every word.")
@click.option(
    "--limit", type=click.FloatRange(0, 1), metavar="RATE",
    help=f"Exit with status {_OVER_LIMIT} if more than this share of the distinct words is missing, as in 0.05.",
)  # fmt: skip
@options.model
@click.option("--language", type=click.Choice(["ja", "en"]), help="The dictionary's own by default.")
def oov(
    dictionary: Path | None, queries: Path | None, as_json: bool, as_csv: bool, limit: float | None,
    model: str | None, language: str | None,
) -> None:  # fmt: skip
    """Report the words that a recogniser's dictionary lacks."""
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    if dictionary and model:
        raise click.UsageError("Choose one of --dictionary and --model.")
    from voice_search.reports.oov.dictionaries import installed_dictionary, read_dictionary
    from voice_search.reports.oov.report import oov_report

    opened = read_dictionary(dictionary.expanduser()) if dictionary else installed_dictionary(model, language)
    report = oov_report(opened, queries and queries.expanduser(), language)
    summary = report.summary()
    if report.notice:
        tell(
            f"{opened.path} seems to be neither Japanese nor English: it lacks everyday words of both. "
            "Japanese is assumed, so the figures mean little; --language chooses."
        )
    if as_json:
        print_json(summary)
    elif as_csv:
        click.echo(report.sheet(), nl=False)
    else:
        _print_summary(summary)
    if limit is not None and not summary["oov_rate"] <= limit:
        tell(f"The OOV rate, {summary['oov_rate']:.4g}, is over the limit of {limit:g}.")
        raise click.exceptions.Exit(_OVER_LIMIT)


def _print_summary(summary: dict[str, Any]) -> None:
    """The figures come last, where a long list of words leaves them in view."""
    if summary["missing_words"]:
        rows = [
            [word["word"], word["group"], " ".join(word["pieces"]) or "(not recovered)"]
            for word in summary["missing_words"]
        ]
        print_table([["Missing word", "Group", "Recovered from"], *rows])
        click.echo()
    if summary["not_in_lexicon"]:
        estimated = set(summary["estimated"])
        names = (f"{name} (estimated)" if name in estimated else name for name in summary["not_in_lexicon"])
        click.echo(printable(f"Not in the lexicon: {', '.join(names)}\n"))
    counted = f"{summary['queries']} queries" if summary["queries"] else f"The lexicon's {summary['language']} terms"
    click.echo(printable(f"{counted} against {summary['dictionary']}"))
    headings = ["", "Words", "Missing", "Rate", "Recoverable"]
    headings += ["Queries", "OOV terms", "Per query"] if summary["queries"] else []
    parts = summary["groups"] | summary["sets"] | {"all": summary}
    print_table([headings, *([name, *_cells(figures)] for name, figures in parts.items())])


def _cells(figures: dict[str, Any]) -> list[str]:
    cells = [figures["total"], len(figures["missing"]), f"{figures['oov_rate']:.1%}", figures["recoverable"]]
    if figures["queries"]:
        cells += [figures["queries"], figures["oov_terms"], f"{figures['oov_per_query']:.2f}"]
    return list(map(str, cells))
