"""Families made of lines: straight, waving, coiled and tangled."""

import math
from itertools import product

from corpus.generators.patterns.pen import (
    Drawing,
    Pen,
    curve,
    disc,
    group,
    loop,
    placed,
    polar,
    polygon,
    polyline,
    ribbon,
    span,
    steps,
    tag,
)


def zigzag(pen: Pen, rows: int, teeth: int, height: float, width: float, jitter: float = 0) -> Drawing:
    for row, y in enumerate(span(-96, 96, rows) if rows > 3 else span(-24 * (rows - 1), 24 * (rows - 1), rows)):
        points = [
            complex(x, y + height * (-1) ** index * (1 - pen.between(0, jitter)))
            for index, x in enumerate(span(-120, 120, 2 * teeth + 1))
        ]
        yield pen.line(polyline(points), width, pen.colour(row), sharp=True)


def fangs(pen: Pen, count: int, length: float, jaws: int = 2) -> Drawing:
    for jaw in range(jaws):
        for x in span(-100, 100, count):
            half = 115 / count
            tip = complex(x + pen.between(-3, 3), length * pen.between(0.5, 1) - 100)
            tooth = pen.shape(polygon([x - half - 101j, tip, x + half - 101j]))
            tooth += pen.shape(polygon([x - 101j, tip, x + half - 101j]), pen.tint)
            yield placed(tooth, jaw * 100 / count, turn=180 * jaw)


def wave(
    pen: Pen, rows: int, cycles: float, height: float, width: float = 0, shift: float = 0, reach: float = 70
) -> Drawing:
    """Lines of the given width or, without one, filled swells."""
    for row, y in enumerate(span(-reach, reach, rows)):
        points = [
            complex(240 * t - 120, y + height * math.sin(math.tau * (cycles * t + shift * row)))
            for t in span(0, 1, int(10 * cycles) + 6)
        ]
        if width:
            yield pen.line(curve(points), width, pen.colour(3 * row // rows))
        else:
            yield pen.shape(curve(points) + "V120H-120Z", pen.colour(2 - 3 * row // rows), 0.75)


def stripe(pen: Pen, gap: float, width: float, crossed: bool = False) -> Drawing:
    count = int(150 / gap)
    bars = "".join(f"M{gap * index:g} -150V150" for index in range(-count, count + 1))
    yield pen.line(bars, width, opacity=0.6 if crossed and width > 8 else None)
    if crossed:
        yield placed(pen.line(bars, width, opacity=0.6 if width > 8 else None), turn=90)


def streaks(pen: Pen, count: int, width: float) -> Drawing:
    for index, y in enumerate(span(-120, 120, count)):
        head, half = complex(pen.between(-10, 125), y), width * pen.between(0.3, 1)
        tail = head - pen.between(90, 210)
        yield pen.shape(polygon([tail, head - 14 - half * 1j, head, head - 14 + half * 1j]), pen.colour(index))


def claws(pen: Pen) -> Drawing:
    for x, length in [(-38, 74), (0, 100), (38, 80)]:
        spine = [complex(x + 16 * t * t - 6, length * t) for t in span(-1, 1, 21)]
        yield pen.shape(polygon(ribbon(spine, [11 * (1 - t * t) for t in span(-1, 1, 21)])))


def spiral(pen: Pen, turns: float, width: float, arms: int = 1, radius: float = 80, sides: int = 0) -> Drawing:
    points = [polar(radius * t, turns * t) for t in span(0, 1, int(turns * (sides or 20)) + 1)]
    for arm in range(arms):
        line = pen.line(polyline(points) if sides else curve(points), width, pen.colour(arm), sharp=bool(sides))
        yield placed(line, turn=360 * arm / arms)


def vortex(pen: Pen, count: int, width: float) -> Drawing:
    for index in range(count):
        start, radius = pen.between(0, 1), 14 + 96 * index / count
        spine = [polar(radius * (1 - 0.45 * t), start + 0.55 * t) for t in span(0, 1, 14)]
        widths = [width * radius / 80 * math.sin(math.pi * t) for t in span(0, 1, 14)]
        yield pen.shape(loop(ribbon(spine, widths)), pen.colour(index), 0.9)


def scribble(pen: Pen, count: int, width: float, angular: bool = False, colours: int = 1) -> Drawing:
    for colour in range(colours):
        points = [polar(pen.between(25, 92 if angular else 118), i * 0.31 + pen.between(0, 0.2)) for i in range(count)]
        yield pen.line(polyline(points) if angular else curve(points), width, pen.colour(colour))


def knot(pen: Pen, lobes: int, laps: int, width: float) -> Drawing:
    """A torus knot, with the stretches that pass over drawn again on top."""

    def point(t: float) -> complex:
        return polar(58 - width / 3 + 25 * math.cos(math.tau * lobes * t), laps * t)

    def stretch(start: float, end: float) -> str:
        return polyline(point(t) for t in span(start, end, 26))

    # The strand meets itself at multiples of this share of its length, except at its turning points.
    gap = 1 / (2 * lobes * laps)
    marks = [gap * index for index in range(2 * lobes * laps) if index % laps]
    whole = loop([point(t) for t in steps(lobes * laps * 14)])
    yield pen.line(whole, width) + pen.line(whole, width / 4, pen.tint)
    for mark in marks[::2]:
        yield pen.line(stretch(mark - gap * 0.5, mark + gap * 0.5), width + 6, pen.ground, sharp=True)
        over = stretch(mark - gap * 0.56, mark + gap * 0.56)
        yield pen.line(over, width, sharp=True) + pen.line(over, width / 4, pen.tint)


def maze(pen: Pen, cells: int, rounded: bool = False) -> Drawing:
    pitch = 164 / (cells - 1)
    trail, seen, passages = [(0, 0)], {(0, 0)}, ""
    while trail:
        x, y = trail[-1]
        beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        if fresh := [cell for cell in beside if cell not in seen and min(cell) >= 0 and max(cell) < cells]:
            trail.append(pen.chance.choice(fresh))
            seen.add(trail[-1])
            passages += polyline(complex(*cell) * pitch - 82 - 82j for cell in trail[-2:])
        else:
            trail.pop()
    yield group(pen.line(passages, pitch / 2, sharp=not rounded), stroke_linecap="square")


def truchet(pen: Pen, cells: int) -> Drawing:
    half = 100 / cells
    arcs = pen.line("M-1 0A1 1 0 0 0 0 -1M1 0A1 1 0 0 0 0 1", 0.62)
    name = pen.define("g", arcs)
    for x, y in product(span(half - 100, 100 - half, cells), repeat=2):
        yield placed(pen.use(name), complex(x, y), half, 90 * pen.chance.randrange(2))


def contour(pen: Pen, count: int, width: float) -> Drawing:
    phases = [pen.between(0, math.tau) for _ in range(3)]
    for ring, radius in enumerate(span(6, 160, count)):
        points = []
        for t in steps(28):
            bumps = sum(math.sin(math.tau * t * k + phase + radius / 90 * k) for k, phase in enumerate(phases, 2))
            points.append(polar(radius * (1 + 0.08 * bumps), t) + 12 - 8j)
        yield pen.line(loop(points), width, pen.colour(3 * ring // count))


def circuit(pen: Pen) -> Drawing:
    for side, x in product(range(4), span(-24, 24, 7)):
        bend = complex(x, -70 + abs(x) * 1.3)
        corner = bend + complex(x, -abs(x)) * 1.25
        end = complex(corner.real, pen.between(-94, -76))
        trace = pen.line(polyline([x - 30j, bend, corner, end]), 1.8) + pen.shape(disc(3, end), pen.tint)
        yield placed(trace, turn=90 * side)
    yield pen.line("M-29 -29H29V29H-29Z", 3, sharp=True) + pen.shape("M-17 -17H17V17H-17Z", pen.accent)


def glitch(pen: Pen, count: int, height: float) -> Drawing:
    for index in range(count):
        at = pen.anywhere(105)
        size = {"width": round(pen.between(4, 70)), "height": height * pen.between(0.1, 1)}
        yield tag("rect", x=round(at.real - 20), y=round(at.imag), fill=pen.colour(index), **size)
