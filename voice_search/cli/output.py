"""Printing. Results go to standard output and everything else to standard error."""

import json
import re
from collections.abc import Sequence
from typing import Any

import click
from rich.cells import cell_len, set_cell_size

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """A file's name or a transcript must not drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def print_json(value: Any) -> None:
    text = json.dumps(value, ensure_ascii=False)
    click.echo(_CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text))


def print_table(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    """Columns aligned for wide characters too. rich's own tables would take as long to import as a search takes."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(set_cell_size(cell, width) for cell, width in zip(row, widths, strict=True)) for row in cells)
    if cells:
        click.echo("\n".join(indent + line.rstrip() for line in lines))
