"""`serve`."""

import click

from voice_search.cli import options
from voice_search.cli.output import tell


@click.command()
@click.option(
    "--in", "collection", metavar="COLLECTION",
    help="patterns, sounds, or an indexed folder. By default, the one that you chose last.",
)  # fmt: skip
@options.kind
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8765 or the next free one; 0 for any.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@options.model
@options.language
def serve(
    collection: str | None, kind: str | None, port: int | None, no_browser: bool, model: str | None, language: str
) -> None:
    """Open the page: speak or type, see the patterns, hear the sounds."""
    import threading
    import webbrowser

    from voice_search import Collection
    from voice_search.models.recognisers import choices, named_folder
    from voice_search.web import server
    from voice_search.web.app import make_app

    collection = collection or {"sounds": "sounds", "pictures": "patterns"}.get(kind or "")
    first = Collection.open(collection, kind or Collection.open(collection).kind) if collection else None
    if model and not named_folder(model):
        choices(model, language)  # refuses a mistyped name now, and not at the first word
    listener = server.open_port(port)
    app = make_app(first, model, language)
    url = f"http://{server.HOST}:{listener.getsockname()[1]}/"
    click.echo(url)
    tell("The page is at that address. Press Ctrl-C to stop.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    server.run(app, listener)
