"""`serve`."""

import click

from voice_search.cli import options
from voice_search.cli.output import tell


@click.command()
@click.option(
    "--in", "collections", multiple=True, metavar="COLLECTION",
    help="patterns, sounds, an indexed folder, or all of those folders. By default, those that you chose last.",
)  # fmt: skip
@options.kind
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8765 or the next free one; 0 for any.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option("--any-account", is_flag=True, help="Let every account on this machine use the page, and your files.")
@options.model
@options.language
def serve(
    collections: tuple[str, ...], kind: str | None, port: int | None, no_browser: bool, any_account: bool,
    model: str | None, language: str | None,
) -> None:  # fmt: skip
    """Open the page: speak or type, see the patterns, hear the sounds."""
    import threading
    import webbrowser

    from voice_search.library.following.model_choices import spoken_language
    from voice_search.library.following.registry import Choice
    from voice_search.web import server
    from voice_search.web.app import make_app
    from voice_search.web.workspace import Workspace

    workspace = Workspace(Choice.named(collections, kind), model, spoken_language(model, language))
    listener = server.open_port(port)
    url = f"http://{server.HOST}:{listener.getsockname()[1]}/"
    click.echo(url)
    tell("The page is at that address. Press Ctrl-C to stop.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with workspace.watcher:
        server.run(make_app(workspace), listener, any_account=any_account)
