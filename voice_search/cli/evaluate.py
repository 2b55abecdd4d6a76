"""`evaluate`, and its subcommand `retrieval`."""

import click


@click.group()
def evaluate() -> None:
    """Repeat the papers' experiments, on the built-in data or on your own."""
