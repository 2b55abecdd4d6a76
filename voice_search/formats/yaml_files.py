"""YAML as people type it. Every scalar stays text, so `no` and `on` are words, and a repeated key is an error."""

import unicodedata
from pathlib import Path
from typing import Any

from voice_search.errors import InputError

MAX_CHARACTERS = 5_000_000
MAX_DEPTH = 20

# An input method types these full-width, and YAML needs a space after the first two.
_TYPED_PUNCTUATION = str.maketrans({"：": ": ", "、": ", ", "，": ", ", "\t": "  "})


def read_mapping(path: Path) -> dict[str, Any]:
    """Read a file that ships with the package."""
    return parse_mapping(path.read_text(encoding="utf-8"), path)


def as_ascii_syntax(text: str) -> str:
    """Turn the full-width digits and punctuation of a Japanese keyboard into YAML's own."""
    return unicodedata.normalize("NFKC", text.translate(_TYPED_PUNCTUATION))


def parse_mapping(text: str, source: Path) -> dict[str, Any]:
    """Nested dicts, lists and strings. An empty file is an empty mapping."""
    import yaml  # a search finds all that it needs in the cache

    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{source} is longer than {MAX_CHARACTERS:,} characters.")
    try:
        documents = _build(text, source)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark or error.problem_mark
        line = mark.line if mark else 0
        entry = "".join(text.split("\n")[line : line + 1]).strip()[:80]
        raise InputError(f"{source}, line {line + 1} ({entry}): not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(f"{source} is not a text file: it holds control characters.") from error
    documents = [document for document in documents if document != ""]
    if len(documents) > 1 or not all(isinstance(document, dict) for document in documents):
        raise InputError(f"{source} must be one list of entries, each `name: value` on a line of its own.")
    return documents[0] if documents else {}


def _build(text: str, source: Path) -> list[Any]:
    """Build from parser events, so that deep nesting and aliases are refused before they cost anything."""
    import yaml

    open_nodes: list[list[Any]] = [[]]
    open_keys: list[set[str] | None] = [None]
    for event in yaml.parse(text, Loader=yaml.CSafeLoader):
        keys = open_keys[-1]
        is_key = keys is not None and len(open_nodes[-1]) % 2 == 0
        if isinstance(event, yaml.ScalarEvent):
            if keys is not None and is_key:
                if event.value in keys:
                    raise _error(source, event, f"{event.value} is there twice. Keep one.")
                keys.add(event.value)
            open_nodes[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            if is_key:
                raise _error(source, event, "a name must be plain text.")
            if len(open_nodes) > MAX_DEPTH:
                raise _error(source, event, f"nested more than {MAX_DEPTH} deep.")
            open_nodes.append([])
            open_keys.append(set() if isinstance(event, yaml.MappingStartEvent) else None)
        elif isinstance(event, yaml.CollectionEndEvent):
            parts = open_nodes.pop()
            is_list = open_keys.pop() is None
            open_nodes[-1].append(parts if is_list else dict(zip(parts[::2], parts[1::2], strict=True)))
        elif isinstance(event, yaml.AliasEvent):
            raise _error(source, event, "aliases (*name) are not supported. Write the value out.")
    return open_nodes[0]


def _error(source: Path, event: Any, problem: str) -> InputError:
    return InputError(f"{source}, line {event.start_mark.line + 1}: {problem}")
