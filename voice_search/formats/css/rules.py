"""The declarations that reach each element of an SVG, from its attributes and style sheets."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.ast import Node

from voice_search.formats.css.plain import COLOUR_PROPERTIES

# What is false of a light sRGB screen of ordinary size, with no setting changed.
_UNMET = re.compile(r"print|speech|dark|p3|rec2020|max-(width|height)|active|more|less|reduce\b|inverted|high")


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def declarations_by_element(root: Element) -> dict[Element, list[Declaration]]:
    """Each element's, the weakest first."""
    matcher = cssselect2.Matcher()
    for sheet in root.iterfind(".//{*}style"):
        if _is_met(sheet.get("media", "")):
            _add_rules(matcher, tinycss2.parse_stylesheet("".join(sheet.itertext())))
    found = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        declarations = [Declaration(name, value) for name, value in element.items() if _needs_resolving(name, value)]
        matches = [payload for _, _, pseudo_element, payload in matcher.match(wrapper) if not pseudo_element]
        for _, matched in sorted(matches, key=lambda match: not match[0]):
            declarations += matched
        declarations += _declarations(tinycss2.parse_blocks_contents(element.get("style", "")))
        found[element] = sorted(declarations, key=lambda declaration: declaration.is_important)
    return found


def _needs_resolving(attribute: str, value: str) -> bool:
    is_property = attribute != "style" and "}" not in attribute
    return attribute in COLOUR_PROPERTIES or attribute == "filter" or (is_property and "var(" in value)


def _add_rules(matcher: cssselect2.Matcher, rules: Sequence[Node], parent: str = "", is_layered: bool = False) -> None:
    """`parent` is the selector of the rule that these are nested in. A rule in a layer yields to any outside one."""
    if parent and (declarations := list(_declarations(rules))):
        try:
            for selector in cssselect2.compile_selector_list(parent):
                matcher.add_selector(selector, (is_layered, declarations))
        except cssselect2.SelectorError:
            return
    for rule in rules:
        if rule.type not in ("qualified-rule", "at-rule") or rule.content is None:
            continue
        prelude, inner = tinycss2.serialize(rule.prelude).strip(), tinycss2.parse_blocks_contents(rule.content)
        if rule.type == "qualified-rule":
            _add_rules(matcher, inner, _nested(prelude, parent), is_layered)
        elif (keyword := rule.lower_at_keyword) == "layer":
            _add_rules(matcher, inner, parent, True)
        elif (keyword == "media" and _is_met(prelude)) or (keyword == "supports" and not prelude.startswith("not")):
            _add_rules(matcher, inner, parent, is_layered)


def _nested(selector: str, parent: str) -> str:
    if not parent:
        return selector
    whole = ", ".join(part if "&" in part else f"& {part}" for part in selector.split(","))
    # Nesting can double a selector at each level.
    return whole.replace("&", f":is({parent[:2000]})")


def _is_met(media: str) -> bool:
    return any(query.strip().startswith("not") == bool(_UNMET.search(query)) for query in media.lower().split(","))


def _declarations(nodes: Sequence[Node]) -> Iterator[Declaration]:
    for node in nodes:
        if node.type == "declaration":
            value = tinycss2.serialize(token for token in node.value if token.type != "comment")
            yield Declaration(node.name if node.name.startswith("--") else node.lower_name, value, node.important)
