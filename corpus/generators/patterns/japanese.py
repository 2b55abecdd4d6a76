"""Traditional Japanese patterns and crests."""

import math

from corpus.generators.patterns.pen import (
    Drawing,
    Pen,
    curve,
    disc,
    polar,
    polygon,
    polyline,
    span,
    steps,
)


def seigaiha(pen: Pen, radius: float) -> Drawing:
    scale = "".join(
        pen.shape(disc(size), pen.ground if index % 2 else pen.colour(index // 4))
        for index, size in enumerate(span(radius, radius / 8, 8))
    )
    yield pen.tiled(scale, 2 * radius, radius / 2, stagger=True)


def asanoha(pen: Pen, side: float, width: float) -> Drawing:
    centre, corners = polar(side / math.sqrt(3), 0), [polar(side, -1 / 12), polar(side, 1 / 12)]
    lines = polygon([0, *corners]) + "".join(polyline([centre, corner]) for corner in [0, *corners])
    yield pen.tiled(pen.around(6, pen.line(lines, width)), side, side * math.sqrt(3) / 2, stagger=True)


def shippo(pen: Pen, radius: float) -> Drawing:
    arc = f"A{radius} {radius} 0 0 1"
    petal = f"M0 {-radius}{arc} {radius} 0{arc} 0 {-radius}Z"
    yield pen.tiled(pen.around(4, pen.shape(petal)) + pen.shape(disc(radius / 8), pen.tint), 2 * radius, 2 * radius)


def ichimatsu(pen: Pen, side: float) -> Drawing:
    yield pen.tiled(pen.shape(f"M0 0H{side}V{side}H0Z"), 2 * side, side, stagger=True)


def yagasuri(pen: Pen, width: float) -> Drawing:
    def feather(at: complex) -> str:
        corners = [0.06, 1 - 1j, 1 + 1j, 0.06 + 2j]
        halves = [corners, [-corner.conjugate() for corner in corners]]
        return "".join(polygon(at + width * corner for corner in half) for half in halves)

    yield pen.tiled(pen.shape(feather(0)) + pen.shape(feather(width * (2 + 2j)), pen.tint), 4 * width, 4 * width)


def uroko(pen: Pen, side: float) -> Drawing:
    yield pen.tiled(pen.shape(polygon([-side * 1j, side / 2, -side / 2])), side, side, stagger=True)


def kikko(pen: Pen, radius: float, width: float) -> Drawing:
    cell = pen.line(polygon(polar(radius, t) for t in steps(6)), width)
    cell += pen.shape(polygon(polar(radius * 0.66, t) for t in steps(6)), pen.tint)
    yield pen.tiled(cell, radius * math.sqrt(3), radius * 1.5, stagger=True)


def tatewaku(pen: Pen, gap: float) -> Drawing:
    for index, x in enumerate(span(-4.5 * gap, 4.5 * gap, 10)):
        points = [complex(x + (-1) ** index * gap * 0.3 * math.cos(y / 15), y) for y in span(-110, 110, 30)]
        yield pen.line(curve(points), gap / 6)


def tomoe(pen: Pen) -> Drawing:
    head = disc(31, -43j)
    tail = "M0 -74C52 -76 92 -26 66 46C72 -6 56 -40 26 -44Z"
    yield pen.around(3, pen.shape(head) + pen.shape(tail)) + pen.line(disc(90), 4)


def enso(pen: Pen, width: float) -> Drawing:
    """A circle in one brush stroke, whose bristles run dry one by one."""
    for bristle in span(-0.5, 0.5, 14):
        length = pen.between(0.68, 0.95)
        points = [polar(66 - 5 * t + width * bristle * (1 - 0.5 * t), 0.56 + length * t) for t in span(0, 1, 24)]
        yield pen.line(curve(points), width * pen.between(0.06, 0.2))
