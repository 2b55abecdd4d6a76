"""Options that several commands share."""

import click

collection = click.option(
    "--in", "collection", default="patterns", metavar="COLLECTION",
    help="patterns (the default), sounds, or an indexed folder.",
)  # fmt: skip
kind = click.option("--kind", type=click.Choice(["sounds", "pictures"]), help="For a folder that holds both.")
model = click.option("--model", metavar="NAME|FOLDER", help="The recogniser; see `voice-search models`.")
language = click.option(
    "--language",
    type=click.Choice(["ja", "en"]),
    default="ja",
    show_default=True,
    help="The spoken language.",
)
top = click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many results.")
measure = click.option(
    "--measure", default="euclidean", metavar="M",
    help="euclidean (the default), cosine, pdf, kl, likelihood or level-cosine.",
)  # fmt: skip
audio = click.option("--audio", is_flag=True, help="Each argument is the path of a recording.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each answer.")
