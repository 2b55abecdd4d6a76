"""Plain geometric figures and emblems."""

import math
from itertools import product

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
    tag,
)

EMBLEMS = {
    "heart": "M0 72C-30 46 -78 16 -78 -26C-78 -72 -18 -80 0 -36C18 -80 78 -72 78 -26C78 16 30 46 0 72Z",
    "drop": "M0 -80C18 -44 52 -10 52 26A52 52 0 0 1 -52 26C-52 -10 -18 -44 0 -80Z",
    "moon": "M14 -76A77 77 0 1 0 68 40A64 64 0 1 1 14 -76Z",
    "cross": "M-24 -78H24V-24H78V24H24V78H-24V24H-78V-24H-24Z",
    "arrow": "M-78 -22H4V-62L84 0L4 62V22H-78Z",
    "bolt": "M12 -88L-52 12H-8L-24 88L54 -22H8L44 -88Z",
    "weight": "M-54 -44H54L88 80H-88ZM-22 -44V-76H22V-44H10V-64H-10V-44Z",
}


def emblem(pen: Pen, figure: str, layers: int = 1) -> Drawing:
    for layer, scale in enumerate(span(1, 0.3, layers)):
        yield placed(pen.shape(EMBLEMS[figure], pen.colour(layer)), scale=scale)


def emblems(pen: Pen, figure: str, count: int, size: float, tilt: float = 25) -> Drawing:
    for index, at in enumerate(pen.scattered(count, 80)):
        body = pen.shape(EMBLEMS[figure], pen.colour(index))
        yield placed(body, at, size * pen.between(0.6, 1.1), pen.between(-tilt, tilt))


def circle(pen: Pen, radius: float = 70, layers: int = 1, drift: float = 0) -> Drawing:
    for layer, size in enumerate(span(radius, radius / layers, layers)):
        yield pen.shape(disc(size, (radius - size) * drift * 1j), pen.colour(layer))


def ripple(pen: Pen, count: int, sources: int = 1) -> Drawing:
    for index, at in enumerate([0j] if sources == 1 else pen.scattered(sources, 60)):
        for t in span(0.12, 1, count):
            yield pen.line(disc(88 * t, at), 3.4 - 2.6 * t, pen.colour(index), 1.1 - 0.8 * t)


def regular(pen: Pen, sides: int, radius: float = 88, layers: int = 1, twist: float = 0) -> Drawing:
    lowered = radius * 0.22j if sides == 3 else 0
    for layer in range(layers):
        size = radius * (0.88**layer if twist else 1 - layer / layers)
        corners = (polar(size, t + twist * layer) + lowered for t in steps(sides))
        yield pen.shape(polygon(corners), pen.colour(layer))


def pillow(pen: Pen) -> Drawing:
    yield tag("rect", x=-64, y=-64, width=128, height=128, rx=42, fill=pen.ink)


def blob(pen: Pen, lobes: int, wobble: float, layers: int = 1, radius: float = 76) -> Drawing:
    phases = [pen.between(0, math.tau) for _ in range(3)]
    for layer, size in enumerate(span(radius, radius / layers, layers)):
        points = []
        for t in steps(lobes * 8):
            sway = math.tau * t + 0.25 * math.sin(math.tau * t + phases[0])
            swell = math.sin(lobes * sway + phases[1] + layer / 2) + 0.6 * math.sin(2 * sway + phases[2])
            points.append(polar(size * (1 + wobble * swell / 2.4), t))
        yield pen.shape(loop(points), pen.colour(layer))


def stones(pen: Pen, count: int) -> Drawing:
    floor = 84.0
    for index, half in enumerate(span(80, 28, count)):
        height = half * 2.9 / count
        at = complex(pen.between(-6, 6), floor - height / 2)
        rim = [polar(pen.between(1, 1.12), t) for t in steps(8)]
        yield pen.shape(loop([at + complex(p.real * half, p.imag * height / 2) for p in rim]), pen.colour(index))
        floor -= height


def rock(pen: Pen) -> Drawing:
    rim = [polar(pen.between(76, 94), t + pen.between(-0.03, 0.03)) for t in steps(8)]
    top = [point * 0.52 - 10 - 14j for point in rim]
    yield pen.shape(polygon(rim))
    for index in range(8):
        face = polygon([rim[index - 1], rim[index], top[index], top[index - 1]])
        yield pen.shape(face, pen.tint, abs(index - 3.6) / 4.5)
    yield pen.shape(polygon(top), pen.tint, 0.6)


def bricks(pen: Pen, width: float) -> Drawing:
    for row, column in product(range(-8, 9), range(-4, 5)):
        x, y = (column + row % 2 / 2) * width, row * width / 2
        if -100 - width < x < 100 and -100 - width / 2 < y < 100:
            colour = pen.chance.choice([pen.ink, pen.ink, pen.tint])
            yield tag("rect", x=x + 2, y=y + 2, width=width - 4, height=width / 2 - 4, fill=colour)


def cubes(pen: Pen, size: float, single: bool = False) -> Drawing:
    faces = [polygon([0, *(polar(size, (2 * face + k) / 6) for k in range(3))]) for face in range(3)]
    cube = "".join(pen.shape(face, pen.colour(index)) for index, face in enumerate(faces))
    yield cube if single else pen.tiled(cube, size * math.sqrt(3), size * 1.5, stagger=True)


def mosaic(pen: Pen, cells: int) -> Drawing:
    """Quarter circles, turned at random."""
    side = 200 / cells
    for x, y in product(span(side / 2 - 100, 100 - side / 2, cells), repeat=2):
        back, front = pen.chance.sample([pen.ground, pen.ink, pen.tint, pen.accent], 2)
        tile = pen.shape("M-1 -1H1V1H-1Z", back) + pen.shape("M-1 -1H1A2 2 0 0 1 -1 1Z", front)
        yield placed(tile, complex(x, y), side / 2, 90 * pen.chance.randrange(4))


def dots(pen: Pen, gap: float, radius: float) -> Drawing:
    yield pen.tiled(pen.shape(disc(radius)), gap, gap * 0.866, stagger=True)


def seeds(pen: Pen, count: int) -> Drawing:
    """Dots set at the golden angle, as in a sunflower."""
    for index in range(1, count):
        reach = math.sqrt(index / count)
        radius = (28 + 44 * reach) / math.sqrt(count)
        yield pen.shape(disc(radius, polar(86 * reach, index * 0.381966)), pen.colour(int(3 * reach)))


def chevrons(pen: Pen, count: int) -> Drawing:
    for index, x in enumerate(span(-62, 30, count)):
        yield pen.line(polyline([x - 8 - 56j, x + 38, x - 8 + 56j]), 66 / count, pen.colour(index), sharp=True)
