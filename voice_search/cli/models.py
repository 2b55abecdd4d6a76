"""`models`."""

import click

from voice_search.cli.output import print_table, printable


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the speech models in order of preference, or get one."""
    if context.invoked_subcommand:
        return
    from voice_search.models.catalogue import catalogue, installed_folder, other_folders
    from voice_search.speech.recogniser import LANGUAGES

    in_use = {language: installed_folder(language) for language in LANGUAGES}
    listed = [(model.name, " ".join(model.languages), f"{model.megabytes} MB", model.folder) for model in catalogue()]
    rows = [["Model", "Hears", "Download", "State", "Folder"]]
    for name, languages, size, folder in [
        *listed,
        *((folder.name, "", "", folder) for folder in other_folders()),
    ]:
        uses = " and ".join(language for language, used in in_use.items() if folder and used == folder)
        state = f"installed, used for {uses}" if uses else "installed" if folder else "not installed"
        rows.append([name, languages, size, state, str(folder or "")])
    print_table(rows)


@models.command()
@click.argument("name", required=False)
@click.option("--language", type=click.Choice(["ja", "en"]), help="For a name that leaves it open; ja by default.")
def get(name: str | None, language: str | None) -> None:
    """Download a model for use offline; with no NAME, the first that can be had."""
    from voice_search.models.catalogue import usual_language
    from voice_search.speech.loading import model_folder

    click.echo(printable(f"Installed in {model_folder(name, language or usual_language(name))}"))
