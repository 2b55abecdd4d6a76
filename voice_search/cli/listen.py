"""`listen`."""

import sys

import click

from voice_search.cli import options
from voice_search.cli.output import printable, tell


@click.command()
@options.collections
@options.kind
@click.option("--device", metavar="D", help="The microphone's number, or part of its name.")
@options.top
@options.measure
@options.model
@options.language
@options.as_json
def listen(
    collections: tuple[str, ...], kind: str | None, device: str | None, top: int, measure: str, model: str | None,
    language: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Hold a dialogue through the microphone. Say 終了 or "quit", or press Ctrl-C, to end it."""
    from voice_search import Collection, Session
    from voice_search.cli.replies import print_reply
    from voice_search.dialogue.conversation import Conversation
    from voice_search.dialogue.reply import Reply

    opened = Collection.open(collections, kind)
    conversation = Conversation(Session(opened, top, measure=measure, model=model, language=language), device)
    for event in conversation.events():
        if sys.stderr.isatty():
            click.echo("\r\x1b[K", nl=False, err=True)
        if isinstance(event, Reply):
            print_reply(event, as_json=as_json)
        elif event.kind == "message":
            tell(event.text)
        elif sys.stderr.isatty():
            click.echo(f"… {printable(event.text[-36:])}", nl=False, err=True)
