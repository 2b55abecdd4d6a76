"""Plants, weather, fire and ice."""

import math
from itertools import pairwise, product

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
    ribbon,
    span,
    steps,
    xy,
)

PETALS = {
    "round": "M0 0C-52 -40 -30 -84 0 -84C30 -84 52 -40 0 0Z",
    "slim": "M0 0C-14 -40 -14 -86 0 -86C14 -86 14 -40 0 0Z",
    "pointed": "M0 0Q-34 -52 0 -90Q34 -52 0 0Z",
    "notched": "M0 0C-42 -30 -34 -68 -11 -85L0 -72L11 -85C34 -68 42 -30 0 0Z",
}


def flower(pen: Pen, petals: int, petal: str, layers: int = 1, heart: float = 14, count: int = 1) -> Drawing:
    bloom = ""
    for layer, scale in enumerate(span(1, 0.42, layers)):
        ring = pen.around(petals, pen.shape(PETALS[petal], pen.colour(layer % 2), 0.92))
        bloom += placed(ring, scale=scale, turn=180 * layer / petals)
    bloom += pen.shape(disc(heart), pen.accent)
    if count == 1:
        yield bloom
        return
    name = pen.define("g", bloom)
    for at in pen.scattered(count):
        yield placed(pen.use(name), at, pen.between(0.6, 1.15) / math.sqrt(count), pen.between(0, 90))


def snowflake(pen: Pen, twigs: int, width: float, sharp: bool = False) -> Drawing:
    arm = polyline([0, -86j])
    for reach in span(68, 28, twigs):
        length = min(reach * 0.5, (94 - reach) * 0.7) * pen.between(0.75, 1)
        arm += polyline([polar(length, -1 / 6) - reach * 1j, -reach * 1j, polar(length, 1 / 6) - reach * 1j])
    yield pen.around(6, pen.line(arm, width, sharp=sharp))
    if twigs > 2:
        yield pen.line(polygon(polar(18, t) for t in steps(6)), width, pen.tint)
        yield pen.around(6, pen.shape("M0 -94L4 -86L0 -78L-4 -86Z", pen.tint))


def cloud(pen: Pen, count: int = 1) -> Drawing:
    puff = "M-48 42A30 30 0 0 1 -52 -17A38 38 0 0 1 18 -32A26 26 0 0 1 55 -10A26.5 26.5 0 0 1 52 42Z"
    spots = [(0j, 1.0), (-42 - 48j, 0.62), (48 - 30j, 0.6), (-44 + 50j, 0.55), (50 + 56j, 0.5)][:count]
    for index, (at, scale) in reversed(list(enumerate(spots))):
        yield placed(pen.shape(puff, pen.tint if index else pen.ink), at, scale)


def flame(pen: Pen, tongues: int = 1) -> Drawing:
    if tongues == 1:
        path = (
            "M0 0C-62 0 -70 -56 -40 -98C-38 -82 -30 -76 -24 -74C-30 -116 -8 -146 14 -166"
            "C8 -128 36 -116 38 -84C44 -88 48 -96 48 -104C74 -56 58 0 0 0Z"
        )
        yield from (placed(pen.shape(path, pen.colour(i)), 82j, scale) for i, scale in enumerate([1, 0.66, 0.36]))
        return
    for (layer, height), x in product(enumerate([200, 140, 80]), span(-95, 95, tongues)):
        top, phase = height * pen.between(0.6, 1), pen.between(0, 2)
        spine = [complex(x + 11 * t * math.sin(9 * t + phase), 110 - top * t) for t in span(0, 1, 16)]
        yield pen.shape(polygon(ribbon(spine, span(190 / tongues, 0, 16))), pen.colour(layer))


def fork(pen: Pen, start: complex, heading: float, length: int, width: float, branching: float) -> Drawing:
    """A jagged line that tapers and splits."""
    spine = [start]
    for left in range(length, 0, -1):
        spine.append(spine[-1] + polar(pen.between(7, 17), heading + (-1) ** left * pen.between(0, 0.13)))
        if left > 2 and pen.chance.random() < branching:
            aside = heading + pen.chance.choice([-0.11, 0.11])
            yield from fork(pen, spine[-1], aside, left * 2 // 3, width * 0.6 * left / length, branching)
    yield pen.shape(polygon(ribbon(spine, span(width, 0.15, len(spine)))))


def lightning(pen: Pen, bolts: int, width: float) -> Drawing:
    for x in span(-55, 55, bolts) if bolts > 1 else [12]:
        yield from fork(pen, x - 104j, 0.51, 18, width, 0.3)


def crack(pen: Pen, arms: int, width: float) -> Drawing:
    for turn in steps(arms):
        yield from fork(pen, -6 + 4j, turn + pen.between(-0.04, 0.04), 11, width, 0.26)


def tree(pen: Pen, depth: int, crooked: float = 0, blossom: float = 0) -> Drawing:
    tips = [(84j, 0.0)]
    for level in range(depth):
        limbs, grown = "", []
        for start, heading in tips:
            end = start + polar(46 * 0.75**level * pen.between(0.85, 1.1), heading)
            limbs += polyline([start, end])
            grown += [(end, heading + side + pen.between(-crooked, crooked)) for side in (-0.075, 0.075)]
        tips = grown
        yield pen.line(limbs, 11 * 0.66**level)
    if blossom:
        for index, (at, _) in enumerate(tips):
            yield pen.shape(disc(blossom * pen.between(0.6, 1), at + pen.anywhere(8)), pen.colour(1 + index % 2), 0.8)


def frond(pen: Pen, pairs: int, length: float, girth: float) -> Drawing:
    """Leaflets along a bent stem: a sprig, a fern or a feather."""
    stem = [complex(22 * t * t - 10, 90 - 160 * t) for t in span(0, 1, pairs + 2)]
    yield pen.line(curve(stem), 1.8, pen.tint)
    leaflet = pen.define("g", pen.shape(f"M0 0Q{-girth} -24 0 -50Q{girth} -24 0 0Z"))
    for index, at in enumerate(stem[2:]):
        t = index / pairs
        for side in (-1, 1):
            size = length / 50 * math.sin(0.9 + 1.95 * t)
            yield placed(pen.use(leaflet), at, size, side * (62 - 36 * t) + 14 * t)


def leaf(pen: Pen) -> Drawing:
    yield pen.shape("M0 68C-70 40 -52 -40 0 -92C52 -40 70 40 0 68Z")
    veins = "M0 92V-60" + "".join(
        polyline([complex(-w, y - w), y * 1j, complex(w, y - w)]) for y, w in [(44, 30), (14, 27), (-16, 18)]
    )
    yield pen.line(veins, pen.outline or 2.5, None if pen.outline else pen.ground)


def mountain(pen: Pen, peaks: int, gentle: bool = False) -> Drawing:
    for layer, base in enumerate([-12, 26, 62]):
        ridge = [
            complex(x, base - (i + layer) % 2 * pen.between(28, 68))
            for i, x in enumerate(span(-125, 125, 2 * peaks + 1))
        ]
        yield pen.shape((curve(ridge) if gentle else polyline(ridge)) + "V120H-125Z", pen.colour(2 - layer))


def thorn(pen: Pen, rings: int) -> Drawing:
    for ring in range(rings):
        vine = [polar(60 + 11 * math.sin(math.tau * (3 * t + ring / rings)), t) for t in steps(26)]
        yield pen.line(loop(vine), 4.5, pen.colour(ring % 2))
        for index, (a, b) in enumerate(pairwise(vine)):
            middle, along = (a + b) / 2, (b - a) / abs(b - a)
            tip = middle + along * (5 + (-1) ** index * pen.between(12, 26) * 1j)
            yield pen.shape(polygon([middle - 4 * along, tip, middle + 4 * along]), pen.colour(ring % 2))


def web(pen: Pen, spokes: int, rings: int) -> Drawing:
    turns = [t + pen.between(-0.015, 0.015) for t in steps(spokes)]
    yield pen.line("".join(polyline([0, polar(150, t)]) for t in turns), 0.9)
    for radius in span(10, 112, rings):
        sags = "".join(
            f"Q{xy(polar(radius * 0.84, (a + b) / 2))} {xy(polar(radius, b))}"
            for a, b in pairwise([*turns, turns[0] + 1])
        )
        yield pen.line(f"M{xy(polar(radius, turns[0]))}{sags}", 0.7)


def crystal(pen: Pen, count: int) -> Drawing:
    left = pen.shape("M0 0L-17 -118L0 -156Z", pen.tint)
    prism = pen.shape("M0 0L-17 -118L0 -156L17 -118Z") + left + pen.shape("M0 -156L-8 -116L0 -30L7 -116Z", pen.accent)
    for turn in sorted(span(-56, 56, count), key=abs, reverse=True):
        yield placed(prism, 76j, (1.05 - abs(turn) / 150) * pen.between(0.88, 1), turn)
