"""Families that radiate from the centre."""

import math

from corpus.generators.patterns.pen import (
    Drawing,
    Pen,
    disc,
    loop,
    placed,
    polar,
    polygon,
    polyline,
    span,
    steps,
    xy,
)


def star(pen: Pen, points: int, inner: float, rounding: float = 0, facets: bool = False, layers: int = 1) -> Drawing:
    for layer, radius in enumerate(span(86 - rounding, 30, layers)):
        path = polygon(polar(radius * (inner if i % 2 else 1), t) for i, t in enumerate(steps(2 * points)))
        yield pen.shape(path, pen.colour(layer))
        if rounding:
            yield pen.line(path, 2 * rounding, pen.colour(layer))
    if facets:
        yield pen.around(points, pen.shape(polygon([0, -86j, polar(86 * inner, 0.5 / points)]), pen.tint))


def lace(pen: Pen, points: int, skips: list[int], width: float) -> Drawing:
    for index, skip in enumerate(skips):
        chords = "".join(polyline([polar(86, t), polar(86, t + skip / points)]) for t in steps(points))
        yield pen.line(chords, width, pen.colour(index))


def burst(pen: Pen, points: int, inner: float, layers: int = 1) -> Drawing:
    for layer, radius in enumerate(span(100, 42, layers)):
        corners = []
        for turn in steps(points):
            corners.append(polar(radius * pen.between(0.68, 1), turn + pen.between(-0.2, 0.2) / points))
            corners.append(polar(radius * inner * pen.between(0.85, 1.1), turn + 0.5 / points))
        yield pen.shape(polygon(corners), pen.colour(layer))


def sparkle(pen: Pen, count: int, size: float, dust: int = 0) -> Drawing:
    for index, at in enumerate([0j, *pen.scattered(count, 80)[1:]]):
        radius = size * (pen.between(0.2, 0.55) if index else 1)
        tips = [at + radius * tip for tip in (0.75, 1j, -0.75, -1j)]
        sides = "".join(f"Q{xy(at)} {xy(tip)}" for tip in tips)
        yield pen.shape(f"M{xy(tips[-1])}{sides}Z", pen.colour(index))
    for index in range(dust):
        yield pen.shape(disc(pen.between(0.5, 1.6), pen.anywhere(95)), pen.colour(index))


def sun(pen: Pen, rays: int, ray: str) -> Drawing:
    yield pen.shape(disc(40))
    if ray == "line":
        yield pen.around(rays, pen.line("M0 -56V-78", pen.outline or 11, pen.tint))
    else:
        flare = pen.shape("M-9 -45C-18 -64 4 -70 0 -92C18 -72 2 -62 9 -45Z", pen.tint)
        yield pen.around(rays, flare) + pen.shape(disc(29), pen.accent)


def rays(pen: Pen, count: int, twist: float = 0) -> Drawing:
    sides = [[polar(160 * t, side / count + twist * t) for t in span(0, 1, 24)] for side in (0, 0.5)]
    yield pen.around(count, pen.shape(polygon(sides[0] + sides[1][::-1])))


def focus(pen: Pen, count: int, hole: float) -> Drawing:
    """The converging lines of a comic panel."""
    for turn in steps(count):
        half = pen.between(0.08, 0.45) / count
        tip = polar(hole * pen.between(1, 1.9), turn)
        yield pen.shape(polygon([tip, polar(150, turn - half), polar(150, turn + half)]))


def firework(pen: Pen, shells: int) -> Drawing:
    spots = [(0j, 1.0)] if shells == 1 else [(-28 - 25j, 0.68), (46 + 18j, 0.5), (-30 + 60j, 0.36)]
    for shell, (at, scale) in enumerate(spots):
        for ring, (radius, count) in enumerate([(84, 30), (58, 20), (32, 12)]):
            colour = pen.colour(ring + shell)
            trail = polygon([-radius * 0.5j, 1.8 - (radius - 6) * 1j, -1.8 - (radius - 6) * 1j])
            yield placed(pen.around(count, pen.shape(trail + disc(2.4, -radius * 1j), colour)), at, scale, 9 * ring)


def gear(pen: Pen, teeth: int, train: bool = False) -> Drawing:
    profile = [(66, -0.3), (84, -0.16), (84, 0.16), (66, 0.3)]
    wheel = polygon(polar(radius, t + shift / teeth) for t in steps(teeth) for radius, shift in profile)
    spots = [(-32 - 28j, 0.68), (47 + 27j, 0.54), (-25 + 60j, 0.38), (48 - 56j, 0.4)] if train else [(0j, 1)]
    for index, (at, scale) in enumerate(spots):
        holes = pen.shape(disc(14 if train else 26), None if pen.outline else pen.ground)
        if train:
            holes += pen.around(6, pen.shape(disc(12, -40j), pen.ground))
        yield placed(pen.shape(wheel, pen.colour(index)) + holes, at, scale, 11 * index)


def blades(pen: Pen, count: int, inner: float, sweep: float) -> Drawing:
    tip = polar(90, sweep)
    faces = [polygon([0, tip, polar(inner, side / count)]) for side in (-0.5, 0.5)]
    yield pen.around(count, pen.shape(faces[0]) + pen.shape(faces[1], pen.tint))
    yield pen.shape(disc(10), pen.ground)


def mandala(pen: Pen, petals: int, rings: int) -> Drawing:
    for ring, radius in enumerate(span(92, 24, rings)):
        half = radius * 3.6 / petals
        root, belly, tip = xy(-radius * 0.5j), -radius * 0.78j, xy(-radius * 1j)
        petal = f"M{root}Q{xy(belly - half * 1.5)} {tip}Q{xy(belly + half * 1.5)} {root}Z"
        motif = pen.shape(petal, pen.colour(ring)) + pen.line(petal, 0.5, pen.colour(ring + 1))
        motif += pen.shape(disc(radius / 36, -radius * 0.84j), pen.colour(ring + 1))
        motif += pen.shape(disc(radius / 45, polar(radius * 0.97, 0.5 / petals)), pen.colour(ring + 2))
        yield placed(pen.around(petals, motif), turn=180 * ring / petals)
    yield pen.shape(disc(7), pen.accent)


def guilloche(pen: Pen, lobes: int, bands: list[list[float]], strands: int, width: float) -> Drawing:
    for index, (radius, depth) in enumerate(bands):
        points = [polar(radius + depth * math.sin(math.tau * lobes * t), t) for t in steps(lobes * 10)]
        strand = pen.define("g", pen.line(loop(points), width, pen.colour(index)))
        yield from (pen.use(strand, f"rotate({360 * t / lobes:.2f})") for t in steps(strands))
