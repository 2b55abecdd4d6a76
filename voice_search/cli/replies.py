"""A reply as people read it in a terminal."""

import sys

import click

from voice_search.cli.output import print_json, print_table, printable
from voice_search.dialogue.reply import Reply, UnderstoodTerm
from voice_search.dialogue.wording import joined, reason_text
from voice_search.errors import InputError
from voice_search.lexicon.terms import language_of
from voice_search.library.result import Result

_WIDEST_PICTURE = 24
_GROUND = (128, 128, 128, 255)


def print_reply(reply: Reply, *, as_json: bool, with_results: bool = True) -> None:
    if as_json:
        print_json(reply.as_json(with_results=with_results))
        return
    language = language_of(reply.heard)
    did = f": {joined(reply.did, language)}" if reply.did and reply.action != "search" else ""
    click.echo(f"{click.style('> ' + printable(reply.heard), bold=True)}  [{reply.action}{printable(did)}]")
    facts = {
        "understood": [_term(term) for term in reply.terms],
        "subjects": [*reply.subjects, *(f"not {word}" for word in reply.excluded)],
        "not understood": reply.unknown,
        "request": [clause.text(language) for clause in reply.request] if did else [],
        "levels": [f"{axis} {level:.1f}" for axis, level in reply.levels.items()],
    }
    print_table([[f"{name}:", ", ".join(values)] for name, values in facts.items() if values], indent="  ")
    if message := reply.message("en"):
        click.secho(f"  {printable(message)}", fg="yellow")
    if sys.stdout.isatty() and all(result.kind == "pictures" for result in reply.results):
        _print_pictures(reply.results)
    print_table([_row(number, result, language) for number, result in enumerate(reply.results, 1)], indent="  ")
    click.echo()


def _term(term: UnderstoodTerm) -> str:
    notes = [term.term] if term.term != term.text and not term.taken_from else []
    notes += [f"estimated from {' '.join(term.taken_from)}"] if term.taken_from else []
    notes += [f"×{term.degree:g}"] if term.degree != 1 else []
    return f"{term.text} ({', '.join(notes)})" if notes else term.text


def _row(number: int, result: Result, language: str) -> list[str]:
    length = f"{result.seconds:.1f} s" if result.seconds is not None else ""
    about = [result.titles.get(language, ""), length, ", ".join(result.describe(language))]
    why = ", ".join(reason_text(reason, result.kind, language) for reason in result.reasons)
    return [f"{number}.", result.name, f"{result.score:.2f}", *about, why and f"({why})"]


def _print_pictures(results: list[Result]) -> None:
    import shutil

    columns = shutil.get_terminal_size().columns - 2
    size = max(8, min(_WIDEST_PICTURE, columns // 5 - 2) // 2 * 2)
    across = max(1, columns // (size + 2))
    for first in range(0, len(results), across):
        pictures = [_picture(result, size) for result in results[first : first + across]]
        labels = [str(first + at + 1).center(size) for at in range(len(pictures))]
        for line in [*zip(*pictures, strict=True), labels]:
            click.echo("  " + "  ".join(line))


def _picture(result: Result, size: int) -> list[str]:
    """Lines of half blocks, each character two pixels."""
    import numpy as np
    from PIL import Image, ImageOps

    from voice_search.formats.pictures import load_picture

    square = Image.new("RGBA", (size * 4, size * 4), _GROUND)
    try:
        if result.path:
            square.alpha_composite(ImageOps.pad(load_picture(result.path, size * 4), square.size, color=(0, 0, 0, 0)))
    except InputError:
        return ["?".center(size)] * (size // 2)  # it has moved since it was indexed
    pixels = np.asarray(square.convert("RGB").reduce(4)).tolist()
    return [
        "".join(click.style("▀", fg=tuple(upper), bg=tuple(lower)) for upper, lower in zip(above, below, strict=True))
        for above, below in zip(pixels[::2], pixels[1::2], strict=True)
    ]
