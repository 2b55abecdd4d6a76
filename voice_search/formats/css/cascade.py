"""Rebuilds an SVG with each element's style worked out: no style sheets, no variables, and colours in sRGB."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from xml.etree.ElementTree import Element

import tinycss2
from tinycss2.ast import Node

from voice_search.formats.css.plain import COLOUR_PROPERTIES, PAINTS, is_plain_colour
from voice_search.formats.css.rules import Declaration, declarations_by_element

# Reuse and variables can both multiply a small file without end.
MAX_ELEMENTS = 500_000
MAX_VALUE_LENGTH = 10_000

_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_UNSET = ("unset", "revert", "revert-layer")
_INITIAL = {"stroke": "none", "lighting-color": "white", "background-color": "transparent"}


class TooLargeError(Exception):
    pass


@dataclass(frozen=True)
class _Inherited:
    variables: dict[str, str | None] = field(default_factory=dict)
    colour: str = "black"
    is_dark: bool = False


def with_styles_resolved(root: Element) -> Element:
    builder = _Builder(root)
    resolved = builder.build(root, _Inherited())
    resolved.append(builder.copies)
    return resolved


class _Builder:
    """What `use` shows inherits from the `use`, so where that can matter, each gets a copy of its own."""

    def __init__(self, root: Element) -> None:
        self._declarations = declarations_by_element(root)
        values = {declaration.value for each in self._declarations.values() for declaration in each}
        inherits = any(re.search(r"var\(|light-dark\(|\(.*currentcolor", value.lower()) for value in values)
        self._targets = {f"#{each.get('id')}": each for each in reversed(list(root.iter()))} if inherits else {}
        self._count = 0
        self.copies = Element(root.tag.removesuffix("svg") + "defs")

    def build(self, element: Element, inherited: _Inherited, reusing: tuple[Element, ...] = ()) -> Element:
        self._count += 1
        if self._count > MAX_ELEMENTS:
            raise TooLargeError
        style, inherited = _computed(self._declarations[element], inherited)
        built = Element(element.tag, {name: value for name, value in element.items() if name not in COLOUR_PROPERTIES})
        built.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
        built.text, built.tail = element.text, element.tail
        if reusing:
            built.attrib.pop("id", None)
        built.extend([self.build(child, inherited, reusing) for child in element if not _is(child, "style")])
        for link in _LINKS if _is(element, "use") else ():
            if (target := self._targets.get(element.get(link, ""))) is not None and target not in reusing:
                copy = self.build(target, inherited, (*reusing, target))
                copy.set("id", name := f"resolved-copy-{len(self.copies)}")
                self.copies.append(copy)
                built.set(link, f"#{name}")
        return built


def _is(element: Element, name: str) -> bool:
    return element.tag.rpartition("}")[2] == name


def _computed(declarations: list[Declaration], parent: _Inherited) -> tuple[dict[str, str], _Inherited]:
    own = {name: value for name, value, _ in declarations if name.startswith("--")}
    variables = _variables(own, parent.variables) if own else parent.variables
    schemes = [value.lower() for name, value, _ in declarations if name == "color-scheme"]
    is_dark = ("dark" in schemes[-1] and "light" not in schemes[-1]) if schemes else parent.is_dark
    style: dict[str, str] = {}
    colour = parent.colour
    # `color` comes first, because the others may refer to it.
    for name, written, _ in sorted(declarations, key=lambda declaration: declaration.name != "color"):
        if name in own:
            continue
        value = _substituted(written, variables)
        value = value and _rewritten(name, value, parent.colour if name == "color" else colour, is_dark)
        # A value that is wrong as written gives way to an earlier one; one spoilt by a variable does not.
        if value or "var(" in written.lower():
            style.pop(name, None)
        if value and value not in _UNSET:
            style[name] = value
        if name == "color":
            colour = parent.colour if style.get(name, "inherit") == "inherit" else style[name]
    return style, _Inherited(variables, colour, is_dark)


def _variables(own: dict[str, str], inherited: dict[str, str | None]) -> dict[str, str | None]:
    """Each is worked out after those that it names. One that names itself, by any way round, has no value."""
    variables, waiting = inherited | dict.fromkeys(own), dict(own)

    def settle(name: str) -> None:
        if (value := waiting.pop(name, None)) is not None:
            for other in re.findall(r"--[\w-]+", value):
                settle(other)
            keywords = {"initial": None, "inherit": inherited.get(name), "unset": inherited.get(name)}
            variables[name] = keywords.get(value.strip(), _substituted(value, variables))

    for name in own:
        settle(name)
    return variables


def _substituted(value: str, variables: dict[str, str | None]) -> str | None:
    """None if it needs a variable that has no value."""
    if "var(" not in value.lower():
        return value.strip()
    try:
        return _filled(tinycss2.parse_component_value_list(value), variables).strip()
    except KeyError:
        return None


def _filled(tokens: Sequence[Node], variables: dict[str, str | None]) -> str:
    text = ""
    for token in tokens:
        if token.type == "function" and token.lower_name == "var":
            comma = next((at for at, each in enumerate(token.arguments) if each == ","), None)
            value = variables.get(name := tinycss2.serialize(token.arguments[:comma]).strip())
            if value is None and comma is None:
                raise KeyError(name)
            text += value if value is not None else _filled(token.arguments[comma:][1:], variables)
        elif token.type == "function":
            text += f"{token.name}({_filled(token.arguments, variables)})"
        elif token.type == "() block":
            text += f"({_filled(token.content, variables)})"
        else:
            text += token.serialize()
        if len(text) > MAX_VALUE_LENGTH:
            raise TooLargeError
    return text


@lru_cache(maxsize=4096)
def _rewritten(name: str, value: str, colour: str, is_dark: bool) -> str | None:
    """The value as the renderer knows it, or None if it is not valid."""
    word = value.lower()
    if name == "filter":
        shadow = r"(?<=[( ])(?!drop-shadow|url)[\w-]+\((?:[^()]|\([^()]*\))*\)"
        return re.sub(shadow, lambda found: _rewritten("color", found[0], colour, is_dark) or found[0], value)
    if name not in COLOUR_PROPERTIES:
        return value
    if word == "currentcolor":
        return "inherit" if name == "color" else "currentColor"
    if word == "initial":
        return _INITIAL.get(name, "black")
    if word in ("inherit", *_UNSET) or is_plain_colour(word):
        return word
    if name in PAINTS and word in ("none", "context-fill", "context-stroke"):
        return word
    if name in PAINTS and (link := re.match(r"""(?i:url)\(\s*["']?([^"')]*)["']?\s*\)""", value)):
        otherwise = value[link.end() :].strip()
        return f"url({link[1].strip()}) {(otherwise and _rewritten(name, otherwise, colour, is_dark)) or ''}".strip()
    from voice_search.formats.css.colours import Surroundings, as_srgb

    # Inkscape writes a printer's colour after the screen's.
    return as_srgb(word.partition("icc-color(")[0], Surroundings(colour, is_dark))
