"""`words`."""

import click

from voice_search.cli.output import print_table, printable, tell


@click.group(invoke_without_command=True)
@click.pass_context
def words(context: click.Context) -> None:
    """List your own words, or forget one."""
    if context.invoked_subcommand:
        return
    from voice_search.dialogue.teaching import own_words
    from voice_search.lexicon.own_words import own_words_path

    terms = own_words()
    tell(
        f"Your words are in {own_words_path()}." if terms else f"You have no words yet. They go in {own_words_path()}."
    )
    print_table(
        [
            [term.name, " ".join(f"{axis}={level:g}" for axis, level in term.levels.items()), term.gloss or ""]
            for term in terms
        ]
    )


@words.command()
@click.argument("word")
def forget(word: str) -> None:
    """Forget one of your own words. A shipped word gets its shipped meaning back."""
    from voice_search.dialogue import teaching

    teaching.forget(word)
    click.echo(printable(f"Forgot {word}."))
