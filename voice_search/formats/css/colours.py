"""Any CSS colour as sRGB. ColorAide reads and converts them; mixes, relative colours and sums are unfolded here."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from coloraide import Color
from tinycss2 import parse_component_value_list, serialize
from tinycss2.ast import Node

# As Chromium shows them on a light page.
_SYSTEM = {
    **dict.fromkeys(["canvas", "field", "window", "highlighttext", "accentcolortext", "selecteditemtext"], "white"),
    **dict.fromkeys(["canvastext", "fieldtext", "windowtext", "buttontext", "buttonborder", "marktext"], "black"),
    **dict.fromkeys(["accentcolor", "highlight", "selecteditem"], "#0075ff"),
    **{"linktext": "#00e", "visitedtext": "#551a8b", "activetext": "red", "mark": "yellow"},
    **{"buttonface": "#efefef", "graytext": "gray"},
}
# By function: its colour space, its channels' names, and the factor from ColorAide's values to CSS's.
_FUNCTIONS = {
    "rgb": ("srgb", "rgb", (255, 255, 255)),
    "hsl": ("hsl", "hsl", (1, 100, 100)),
    "hwb": ("hwb", "hwb", (1, 100, 100)),
    **{name: (name, name[-3:], (1, 1, 1)) for name in ("lab", "lch", "oklab", "oklch")},
}
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_MATHS: dict[str, Callable[..., float]] = {
    "calc": float,
    "min": min,
    "max": max,
    "abs": abs,
    "clamp": lambda low, value, high: max(low, min(value, high)),
}
_OPERATORS = ({"+": operator.add, "-": operator.sub}, {"*": operator.mul, "/": operator.truediv})


class Surroundings(NamedTuple):
    current_colour: str
    is_dark: bool


def as_srgb(text: str, surroundings: Surroundings) -> str | None:
    """In hexadecimal, clipped as on an sRGB screen, or None if it is not a colour."""
    try:
        [token] = _parts(parse_component_value_list(text))[0]
        return _colour(token, surroundings).convert("srgb").to_string(hex=True, fit="clip")
    except (ValueError, LookupError, ArithmeticError):
        return None


def _colour(token: Node, around: Surroundings) -> Color:
    if token.type == "ident":
        name = token.lower_value
        return Color(around.current_colour if name == "currentcolor" else _SYSTEM.get(name, name))
    if token.type != "function":
        return Color(token.serialize())
    parts = _parts(token.arguments)
    if token.lower_name == "light-dark":
        [light], [dark] = parts
        return _colour(dark if around.is_dark else light, around)
    if token.lower_name == "contrast-color":
        [[ground]] = parts
        return max(Color("white"), Color("black"), key=_colour(ground, around).contrast)
    if token.lower_name == "color-mix":
        return _mix(parts, around)
    channels: dict[str, float] = {}
    if _word(parts[0][0]) == "from":
        [[_, origin, *rest]] = parts
        parts, channels = [rest], _channels(_colour(origin, around), token.lower_name, _word(rest[0]))
    text = ", ".join(" ".join(_argument(each, channels) for each in part) for part in parts)
    if channels and "/" not in text:
        text += f" / {channels['alpha']}"
    return Color(f"{token.lower_name}({text})")


def _mix(parts: list[list[Node]], around: Surroundings) -> Color:
    method = [_word(token) for token in parts.pop(0)] if _word(parts[0][0]) == "in" else ["in", "oklab"]
    colours, given = [], []
    for part in parts:
        shares = [token for token in part if token.type == "percentage" or _is_sum(token)]
        [colour] = [token for token in part if token not in shares]
        colours.append(_colour(colour, around))
        given.append(_value(shares, {}) / 100 if shares else None)
    (first, second), (one, other) = colours, given
    one = one if one is not None else 0.5 if other is None else 1 - other
    other = 1 - one if other is None else other
    if not (0 <= one <= 1 and 0 <= other <= 1):
        raise ValueError("a share is out of range")
    mixed = first.mix(second, other / (one + other), space=_space(method[1]), hue=[*method, "shorter"][2])
    return mixed.set("alpha", mixed.alpha(nans=False) * min(1, one + other))


def _channels(origin: Color, function: str, space: str) -> dict[str, float]:
    """What the channels' names stand for in `rgb(from origin r g b)`."""
    any_space = (_space(space), "xyz" if space.startswith("xyz") else "rgb", (1, 1, 1))
    space, names, factors = _FUNCTIONS.get(re.sub("^(rgb|hsl)a$", r"\1", function), any_space)
    values = map(operator.mul, origin.convert(space).coords(nans=False), factors)
    return {**dict(zip(names, values, strict=True)), "alpha": origin.alpha(nans=False)}


def _argument(token: Node, channels: dict[str, float]) -> str:
    if not _is_sum(token) and _word(token) not in channels:
        return token.serialize()
    return f"{_value([token], channels):f}" + "%" * ("%" in serialize([token]))


def _value(tokens: Sequence[Node], channels: dict[str, float]) -> float:
    """The value of a sum, with angles in degrees and percentages as they are written."""
    for operators in _OPERATORS:
        for at in reversed(range(1, len(tokens))):
            if tokens[at].type == "literal" and (apply := operators.get(tokens[at].value)):
                return apply(_value(tokens[:at], channels), _value(tokens[at + 1 :], channels))
    [token] = tokens
    if token.type in ("number", "percentage"):
        return token.value
    if token.type == "dimension":
        return token.value * _DEGREES[token.lower_unit]
    if token.type == "() block":
        return _value(_parts(token.content)[0], channels)
    if _is_sum(token):
        values = [_value(part, channels) for part in _parts(token.arguments)]
        try:
            return _MATHS[token.lower_name](*values)
        except TypeError:
            raise ValueError("the wrong number of arguments") from None
    return {"pi": math.pi, **channels}[_word(token)]


def _parts(tokens: Sequence[Node]) -> list[list[Node]]:
    """Split at commas, without spaces and comments."""
    kept = (token for token in tokens if token.type not in ("whitespace", "comment"))
    return [list(part) for is_comma, part in groupby(kept, lambda token: token == ",") if not is_comma]


def _is_sum(token: Node) -> bool:
    return token.type == "function" and token.lower_name in _MATHS


def _word(token: Node) -> str:
    return token.lower_value if token.type == "ident" else ""


def _space(name: str) -> str:
    return "xyz-d65" if name == "xyz" else name
