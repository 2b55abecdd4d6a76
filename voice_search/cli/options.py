"""Options that several commands share."""

import click

collection = click.option(
    "--in", "collection", default="patterns", metavar="COLLECTION",
    help="patterns (the default), sounds, an indexed folder, or all of those folders.",
)  # fmt: skip
collections = click.option(
    "--in", "collections", multiple=True, default=["patterns"], metavar="COLLECTION",
    help="patterns (the default), sounds, an indexed folder, or all of those folders. Several are searched as one.",
)  # fmt: skip
kind = click.option("--kind", type=click.Choice(["sounds", "pictures"]), help="Only these, where there are both.")
model = click.option("--model", metavar="NAME|FOLDER", help="The recogniser; see `voice-search models`.")
language = click.option(
    "--language",
    type=click.Choice(["ja", "en"]),
    help="The spoken language. By default both or, with Vosk, the system's or the page's.",
)
top = click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many results.")
measure = click.option(
    "--measure", default="combined", metavar="M",
    help="combined (the default), or on the levels alone euclidean, cosine, pdf, kl, likelihood or level-cosine.",
)  # fmt: skip
audio = click.option("--audio", is_flag=True, help="Each argument is the path of a recording.")
as_one_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each answer.")
