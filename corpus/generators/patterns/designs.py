"""Turns each entry of designs.yaml into an SVG file and a row of names.csv."""

import csv
import inspect
import random
from pathlib import Path
from typing import Any

import yaml

from corpus.generators.patterns import atmosphere, japanese, lines, nature, radial, shapes
from corpus.generators.patterns.pen import Pen, Svg, group, tag

FAMILIES = {
    name: function
    for module in (atmosphere, japanese, lines, nature, radial, shapes)
    for name, function in inspect.getmembers(module, inspect.isgeneratorfunction)
}


def finish(pen: Pen, body: Svg, turn: float, zoom: float, grain: float, blur: float, glow: float) -> Svg:
    """Apply the effects that any design may ask for."""
    if turn or zoom != 1:
        body = group(body, transform=f"rotate({turn}) scale({zoom})")
    if grain:
        noise = tag("feTurbulence", type="fractalNoise", baseFrequency=grain, numOctaves=3)
        patchy = tag("feColorMatrix", values="0 " * 18 + "4 -1.2")
        body = pen.filtered(body, noise + patchy + tag("feComposite", in_="SourceGraphic", operator="in"))
    if blur:
        body = pen.blurred(body, blur)
    if glow:
        name = pen.define("g", body)
        body = pen.blurred(pen.use(name), glow) * 2 + pen.use(name)
    return body


def draw(name: str, design: dict[str, Any], palettes: dict[str, list[str]]) -> Svg:
    options = dict(design)
    family = FAMILIES[options.pop("draw", name.rsplit("-", 1)[0])]
    ground, ink, tint, accent = (f"#{colour}" for colour in palettes[options.pop("palette")])
    pen = Pen(random.Random(name), ground, ink, tint, accent, options.pop("outline", 0))
    if options.pop("shade", False):
        pen.ink = pen.gradient(tint, ink)
    effects = {effect: options.pop(effect, 0) for effect in ("turn", "grain", "blur", "glow")}
    zoom = options.pop("zoom", 1)
    body = finish(pen, "".join(family(pen, **options)), zoom=zoom, **effects)
    definitions = tag("defs", "".join(pen.definitions)) if pen.definitions else ""
    # The inner viewport crops tilings even where a page shows the file in a box that is not square.
    square = {"x": -100, "y": -100, "width": 200, "height": 200}
    picture = tag("svg", tag("rect", fill=ground, **square) + body, viewBox="-100 -100 200 200")
    return tag("svg", definitions + picture, xmlns="http://www.w3.org/2000/svg", viewBox="0 0 200 200") + "\n"


def write_patterns(folder: Path) -> None:
    catalogue = yaml.safe_load(Path(__file__).with_name("designs.yaml").read_bytes())
    with (folder / "names.csv").open("w", encoding="utf-8", newline="") as file:
        names = csv.writer(file, lineterminator="\n")
        names.writerow(["name", "ja", "en"])
        for name, (japanese_title, english_title, design) in catalogue["designs"].items():
            (folder / f"{name}.svg").write_bytes(draw(name, design, catalogue["palettes"]).encode())
            names.writerow([name, japanese_title, english_title])
