"""`search` and `explain`."""

from pathlib import Path

import click

from voice_search.cli import options


@click.command()
@click.argument("utterances", nargs=-1)
@click.option("--like", type=click.Path(path_type=Path), metavar="FILE", help="Begin with what is like this file.")
@options.audio
@options.collections
@options.kind
@options.top
@options.measure
@click.option(
    "--stepping", type=click.Choice(["noticeable", "paper"]), default="noticeable",
    help='How "more" moves: a noticeable step the asked way, or as in the sound paper.',
)  # fmt: skip
@options.model
@options.language
@options.as_json
def search(
    utterances: tuple[str, ...], like: Path | None, audio: bool, collections: tuple[str, ...], kind: str | None,
    top: int, measure: str, stepping: str, model: str | None, language: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Search, with each argument as one turn of a dialogue.

    Example: voice-search search ギザギザ もっと明るく もっと
    """
    from voice_search import Collection, Session
    from voice_search.cli.replies import print_reply

    if not (utterances or like):
        raise click.UsageError("Say what to search for, or give --like a file.")
    opened, utterances = Collection.open(collections, kind), _checked(utterances, audio)
    session = Session(opened, top, measure=measure, model=model, language=language, stepping=stepping)
    if like:
        print_reply(session.like(like), as_json=as_json)
    for utterance in utterances:
        print_reply(session.hear(utterance) if audio else session.say(utterance), as_json=as_json)


@click.command()
@click.argument("utterances", nargs=-1, required=True)
@options.audio
@options.model
@options.language
@options.as_json
def explain(utterances: tuple[str, ...], audio: bool, model: str | None, language: str | None, as_json: bool) -> None:
    """Show how each argument is understood."""
    from voice_search.cli.replies import print_reply
    from voice_search.dialogue import explanation

    for utterance in _checked(utterances, audio):
        reply = explanation.explain_recording(utterance, model, language) if audio else explanation.explain(utterance)
        print_reply(reply, as_json=as_json, with_results=False)


def _checked(utterances: tuple[str, ...], audio: bool) -> tuple[str, ...]:
    """A mistyped path is reported before a model is downloaded for it."""
    for utterance in utterances if audio else ():
        if not Path(utterance).is_file():
            raise click.ClickException(
                f"There is no recording at {utterance}. Without --audio it would be a typed query."
            )
    return utterances
