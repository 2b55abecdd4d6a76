"""SVG building blocks. A point is a complex number on a page from -100 to 100, with y downward."""

import cmath
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

Svg = str
Drawing = Iterator[Svg]


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def xy(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def tag(name: str, body: Svg = "", /, **attributes: str | float | None) -> Svg:
    text = ""
    for key, value in attributes.items():
        if value is not None:
            written = value if isinstance(value, str) else f"{round(value, 2) + 0:g}"
            text += f' {key.rstrip("_").replace("_", "-")}="{written}"'
    return f"<{name}{text}>{body}</{name}>" if body else f"<{name}{text}/>"


def group(body: Svg, **attributes: str | float | None) -> Svg:
    return tag("g", body, **attributes)


def placed(body: Svg, at: complex = 0, scale: float = 1, turn: float = 0) -> Svg:
    return group(body, transform=f"translate({xy(at)}) rotate({number(turn)}) scale({scale:.3g})")


def polar(radius: float, turns: float) -> complex:
    """The point `turns` of a full circle clockwise from the top."""
    return cmath.rect(radius, math.tau * (turns - 0.25))


def steps(count: int) -> list[float]:
    """`count` even fractions from 0 up to, but without, 1."""
    return [index / count for index in range(count)]


def span(start: float, end: float, count: int) -> list[float]:
    """`count` even values from `start` to `end`."""
    return [start + (end - start) * index / max(count - 1, 1) for index in range(count)]


def polyline(points: Iterable[complex]) -> str:
    return "M" + " ".join(xy(point) for point in points)


def polygon(points: Iterable[complex]) -> str:
    return polyline(points) + "Z"


def curve(points: Sequence[complex]) -> str:
    """A smooth open path that the points pull toward themselves."""
    bends = " ".join(f"{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise(points[1:]))
    return f"M{xy(points[0])}Q{bends}L{xy(points[-1])}"


def loop(points: Sequence[complex]) -> str:
    """A smooth closed path that the points pull toward themselves."""
    bends = " ".join(f"{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise([*points, points[0]]))
    return f"M{xy((points[-1] + points[0]) / 2)}Q{bends}Z"


def disc(radius: float, at: complex = 0) -> str:
    arc = f"a{number(radius)} {number(radius)} 0 1 0"
    across = 2 * round(radius, 1)
    return f"M{xy(at - radius)}{arc} {number(across)} 0{arc} {number(-across)} 0Z"


def ribbon(spine: Sequence[complex], widths: Sequence[float]) -> list[complex]:
    """The border of a stroke whose half-width changes along its way."""
    headings = [b - a for a, b in zip([spine[0], *spine[:-1]], [*spine[1:], spine[-1]], strict=True)]
    sides = [1j * heading / abs(heading) * width for heading, width in zip(headings, widths, strict=True)]
    pairs = list(zip(spine, sides, strict=True))
    return [point + side for point, side in pairs] + [point - side for point, side in reversed(pairs)]


@dataclass
class Pen:
    """The colours, the seeded chance and the shared definitions of one picture."""

    chance: random.Random
    ground: str
    ink: str
    tint: str
    accent: str
    outline: float = 0  # Above zero, shapes are outlined at this width instead of filled.
    definitions: list[Svg] = field(default_factory=list)

    def colour(self, index: int) -> str:
        return (self.ink, self.tint, self.accent)[index % 3]

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def anywhere(self, reach: float = 100) -> complex:
        return complex(self.between(-reach, reach), self.between(-reach, reach))

    def scattered(self, count: int, reach: float = 90) -> list[complex]:
        """Random points that keep away from each other."""
        points = [self.anywhere(reach / 2)]
        while len(points) < count:
            candidates = [self.anywhere(reach) for _ in range(12)]
            points.append(max(candidates, key=lambda new: min(abs(new - old) for old in points)))
        return points

    def shape(self, path: str, colour: str | None = None, opacity: float | None = None) -> Svg:
        if self.outline:
            return self.line(path, self.outline, colour, opacity)
        return tag("path", d=path, fill=colour or self.ink, opacity=opacity)

    def line(
        self,
        path: str,
        width: float,
        colour: str | None = None,
        opacity: float | None = None,
        sharp: bool = False,
    ) -> Svg:
        ends = {"stroke_miterlimit": "20"} if sharp else {"stroke_linecap": "round", "stroke_linejoin": "round"}
        return tag(
            "path",
            d=path,
            fill="none",
            stroke=colour or self.ink,
            stroke_width=width,
            opacity=opacity,
            **ends,
        )

    def define(self, kind: str, body: Svg, **attributes: str | float) -> str:
        name = f"d{len(self.definitions)}"
        self.definitions.append(tag(kind, body, id=name, **attributes))
        return name

    def use(self, name: str, transform: str | None = None) -> Svg:
        return tag("use", href=f"#{name}", transform=transform)

    def around(self, count: int, body: Svg) -> Svg:
        name = self.define("g", body)
        return "".join(self.use(name, f"rotate({number(360 * turn)})") for turn in steps(count))

    def tiled(self, body: Svg, width: float, height: float, stagger: bool = False) -> Svg:
        """Cover the page with copies, row by row from the top, so that lower rows overlap upper ones."""
        columns, rows = math.ceil(110 / width) + 1, math.ceil(110 / height) + 1
        tile = self.define("g", body)
        row = self.define(
            "g", "".join(self.use(tile, f"translate({x * width:.2f})") for x in range(-columns, columns + 1))
        )
        return "".join(
            self.use(row, f"translate({stagger * (y % 2) * width / 2:.2f} {y * height:.2f})")
            for y in range(-rows, rows + 1)
        )

    def gradient(self, top: str, bottom: str) -> str:
        stops = tag("stop", stop_color=top) + tag("stop", offset=1, stop_color=bottom)
        ends = {"x1": -30, "y1": -80, "x2": 20, "y2": 60}
        return f"url(#{self.define('linearGradient', stops, gradientUnits='userSpaceOnUse', **ends)})"

    def filtered(self, body: Svg, effect: Svg) -> Svg:
        area = {"x": -150, "y": -150, "width": 300, "height": 300}
        name = self.define("filter", effect, filterUnits="userSpaceOnUse", color_interpolation_filters="sRGB", **area)
        return group(body, filter=f"url(#{name})")

    def blurred(self, body: Svg, amount: float) -> Svg:
        return self.filtered(body, tag("feGaussianBlur", stdDeviation=amount))
