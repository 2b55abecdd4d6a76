"""`models`."""

from pathlib import Path

import click

from voice_search.cli.output import print_table, printable


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the models in order of preference, or get one."""
    if context.invoked_subcommand:
        return
    from voice_search.models.catalogue import catalogue
    from voice_search.models.recognisers import LANGUAGES, installed_folder, other_folders

    def state(folder: Path) -> str:
        uses = " and ".join(language for language in LANGUAGES if installed_folder(language) == folder)
        return f"installed, used for {uses}" if uses else "installed"

    rows = [["Model", "For", "Languages", "Download", "State", "Folder"]]
    for model in catalogue():
        missing = "partly downloaded" if model.download_folder.exists() else "not installed"
        about = [model.name, model.engine.purpose, " ".join(model.languages), f"{model.megabytes:,} MB"]
        rows.append([*about, state(model.folder) if model.folder else missing, str(model.folder or "")])
    rows += [[folder.name, "speech", "", "", state(folder), str(folder)] for folder in other_folders()]
    print_table(rows)


@models.command()
@click.argument("name", required=False)
@click.option("--language", type=click.Choice(["ja", "en"]), help="Where NAME leaves it open; else the system's.")
def get(name: str | None, language: str | None) -> None:
    """Download a model for use offline; with no NAME, the first speech model that can be had."""
    from voice_search.models.catalogue import catalogue
    from voice_search.models.installation import install
    from voice_search.speech.loading import model_folder

    others = [model for model in catalogue("pictures") if name in (model.name, model.engine.name, model.engine.purpose)]
    folder = install(others[0]) if others else model_folder(name, language)
    click.echo(printable(f"Installed in {folder}"))
