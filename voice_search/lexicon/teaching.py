"""Adding a word to the user's own lexicon file. The rest of the file, comments included, stays as it is."""

import os
from collections.abc import Mapping

import yaml
from filelock import FileLock

from voice_search.errors import InputError, VoiceSearchError
from voice_search.lexicon.lexicon import build_lexicon
from voice_search.lexicon.own_words import (
    SECTIONS,
    in_yaml_syntax,
    own_words_path,
    own_words_text,
    parse_own_words,
)
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import normalise


def teach(word: str, levels: Mapping[str, float], gloss: str | None = None) -> None:
    """Give a word levels, replacing the user's earlier entry for it. Its main axis is the one furthest from 3."""
    word, path = normalise(word), own_words_path()
    if word in SECTIONS:
        raise InputError(f"{word} names a section of {path}, so it cannot be a word there.")
    ordered = {axis: levels[axis] for axis in sorted(levels, key=lambda axis: -abs(levels[axis] - 3))}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            text = _with_entry(own_words_text(), word, ordered, gloss)
            build_lexicon(text)  # refuses a bad entry before anything is written
            draft = path.resolve().with_suffix(".draft")
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path.resolve())
    except OSError as error:
        raise VoiceSearchError(f"Cannot save the word in {path}: {error.strerror}. The file is unchanged.") from error


def _with_entry(text: str, word: str, levels: dict[str, float], gloss: str | None) -> str:
    earlier: dict[str, object] = next(
        (entry for name, entry in parse_own_words(text).terms.items() if key_of(name) == key_of(word)), {}
    )
    kept = {field: earlier[field] for field in ("reading", "also", "length", "gloss") if field in earlier}
    fields = {axis: float(level) for axis, level in levels.items()} | kept | ({"gloss": gloss} if gloss else {})
    entry = yaml.safe_dump({word: fields}, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10_000)
    lines = text.removesuffix("\n").split("\n") if text else []
    root = yaml.compose(in_yaml_syntax(text), Loader=yaml.CSafeLoader)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    for key, value in reversed(pairs):
        if key_of(key.value) == key_of(word):
            last = value if value.flow_style else value.value[-1][1]
            del lines[key.start_mark.line : last.end_mark.line + 1]
    indent = " " * pairs[0][0].start_mark.column if pairs else ""
    return "\n".join([*lines, *(indent + line for line in entry.splitlines()), ""])
