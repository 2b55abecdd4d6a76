"""Light, haze and things that drift or scatter."""

import math

from corpus.generators.patterns.pen import (
    Drawing,
    Pen,
    curve,
    disc,
    loop,
    placed,
    polar,
    polygon,
    polyline,
    span,
    steps,
    tag,
    xy,
)


def mist(pen: Pen, count: int, size: float, flat: float = 1, reach: float = 80) -> Drawing:
    """Overlapping patches, which a design blurs into haze."""
    for index, at in enumerate(pen.scattered(count, reach)):
        radius = size * pen.between(0.7, 1.2)
        yield tag("ellipse", cx=at.real, cy=at.imag, rx=radius, ry=radius * flat, fill=pen.colour(index))


def bokeh(pen: Pen, count: int, size: float) -> Drawing:
    for index, at in enumerate(pen.scattered(count, 95)):
        yield pen.shape(disc(size * pen.between(0.35, 1), at), pen.colour(index), pen.between(0.3, 0.85))


def bubble(pen: Pen, count: int, size: float) -> Drawing:
    for index, at in enumerate(pen.scattered(count, 76)):
        colour = pen.colour(index)
        film = pen.shape(disc(30), colour, 0.25) + pen.line(disc(30), 1.6, colour)
        shine = pen.line("M-21 -7A22 22 0 0 1 -7 -21", 3.5, "#fff", 0.9)
        yield placed(film + shine, at, size / 30 * (pen.between(0.3, 0.85) if index else 1.2))


def smoke(pen: Pen, strands: int, width: float) -> Drawing:
    for strand in steps(strands):
        points = [
            complex((6 + 52 * t) * math.sin(8 * t + 2.4 * strand) * (0.4 + 0.7 * strand), 105 - 215 * t)
            for t in span(0, 1, 18)
        ]
        yield pen.line(curve(points), width, pen.colour(int(3 * strand)), 0.45)


def fluff(pen: Pen, hairs: int, core: float) -> Drawing:
    yield pen.blurred(pen.shape(disc(core)), 7)
    for colour in (pen.tint, pen.ink):
        strands = ""
        for turn in steps(hairs):
            reach = pen.between(0.55, 1) * 84
            bend = polar(reach * 0.75, turn + pen.between(-0.02, 0.02))
            tip = polar(reach, turn + pen.between(-0.03, 0.03))
            strands += f"M{xy(polar(reach * 0.4, turn))}Q{xy(bend)} {xy(tip)}"
        yield pen.blurred(pen.line(strands, 1.6, colour, 0.6), 0.7)


def dandelion(pen: Pen) -> Drawing:
    tuft = "".join(polyline([-46j, polar(13, t) - 46j]) for t in span(-0.2, 0.2, 7))
    seed = pen.line("M0 -8V-46" + tuft, 0.55)
    head = pen.around(20, seed) + placed(pen.around(13, seed), scale=0.66) + pen.shape(disc(5), pen.tint)
    yield pen.line("M-22 2Q-16 60 -30 102", 1.6, pen.tint) + placed(head, -22)
    for at in (42 - 34j, 58 + 4j, 22 - 58j, 66 - 60j):
        yield placed(seed, at, 0.55, pen.between(20, 55))


def confetti(pen: Pen, count: int, size: float) -> Drawing:
    for index, at in enumerate(pen.scattered(count, 94)):
        colour = pen.colour(index)
        pieces = [
            pen.shape("M-7 -3H7V3H-7Z", colour),
            pen.shape(disc(4), colour),
            pen.shape("M0 -6L6 5H-6Z", colour),
            pen.line("M-10 0Q-5 -8 0 0T10 0", 2.6, colour),
        ]
        yield placed(pen.chance.choice(pieces), at, size, pen.between(0, 360))


def splash(pen: Pen, arms: int, drops: int) -> Drawing:
    rim = []
    for turn in steps(arms):
        reach = pen.between(52, 88)
        profile = [(34, -0.45), (reach * 0.6, -0.05), (reach, -0.26), (reach, 0.26), (reach * 0.6, 0.05)]
        rim += [polar(radius, turn + shift / arms) for radius, shift in profile]
    yield pen.shape(loop(rim))
    for index in range(drops):
        yield pen.shape(disc(pen.between(1, 5), polar(pen.between(66, 104), pen.between(0, 1))), pen.colour(index))


def shard(pen: Pen, count: int, size: float) -> Drawing:
    for index in range(count):
        reach, turn = 14 + 88 * math.sqrt(index / count), index * 0.382
        length = size * pen.between(0.5, 1)
        corners = [polar(reach + length * pen.between(0, 0.8), turn + side * length / reach / 22) for side in (-1, 1)]
        yield pen.shape(polygon([polar(max(reach - length, 3), turn), *corners]), pen.colour(index), 0.9)


def rain(pen: Pen, count: int, length: float, width: float) -> Drawing:
    for index, at in enumerate(pen.scattered(count, 115)):
        fall = polyline([at - length / 2 * 1j, at + length * pen.between(0.1, 0.6) * 1j])
        yield pen.line(fall, width, pen.colour(index), pen.between(0.4, 1))


def rainbow(pen: Pen) -> Drawing:
    for index, radius in enumerate([74, 52, 30]):
        yield pen.line(f"M{-radius} 40V30A{radius} {radius} 0 0 1 {radius} 30V40", 17, pen.colour(index))


def eclipse(pen: Pen) -> Drawing:
    yield pen.blurred(pen.shape(disc(68), pen.tint), 12) + pen.blurred(pen.shape(disc(57, 2 - 2j)), 2.5)
    yield pen.shape(disc(54), pen.ground)
