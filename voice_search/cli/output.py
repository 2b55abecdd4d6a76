"""Printing. Results go to standard output and everything else to standard error."""

import json
import re
from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

import click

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
    """Columns aligned for wide characters too."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = (
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)) for row in cells
    )
    if cells:
        click.echo("\n".join(indent + line.rstrip() for line in lines))


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
