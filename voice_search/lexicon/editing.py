"""Changing entries of the user's file. The other entries, the comments, the file's mode and links to it all stay."""

import io
import os
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from filelock import FileLock
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from voice_search.errors import InputError, VoiceSearchError
from voice_search.lexicon.own_words import COMMENT, in_yaml_syntax, own_words_path, parse_own_words
from voice_search.text import fold

_KEPT_FIELDS = ("reading", "also", "length", "gloss")


def with_lesson(text: str, names: Collection[str], levels: dict[str, float], gloss: str | None) -> str:
    """The text with these levels in each of these entries. Their other fields stay, and so do their levels if no
    new ones are given.
    """
    root = _loaded(text)
    for name in names:
        entry = root.get(name)
        if not isinstance(entry, CommentedMap):
            root[name] = entry = CommentedMap()
            entry.fa.set_flow_style()
        for field in list(entry):
            if (gloss and fold(field) == "gloss") or (levels and fold(field) not in _KEPT_FIELDS):
                del entry[field]
        for at, (axis, level) in enumerate(levels.items()):
            entry.insert(at, axis, str(level).removesuffix(".0"))
        if gloss:
            entry["gloss"] = DoubleQuotedScalarString(gloss)
    return _written(root, text, names)


def without_entries(text: str, names: Collection[str]) -> str:
    root = _loaded(text)
    for name in names:
        del root[name]
    return _written(root, text, names)


@contextmanager
def locked() -> Iterator[None]:
    """Hold this from reading the file to saving it, so that two programs do not undo each other's changes."""
    path = own_words_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            yield
    except OSError as error:
        raise VoiceSearchError(f"Cannot save the word in {path}: {error.strerror}. The file is unchanged.") from error


def save(text: str) -> None:
    path = own_words_path().resolve()
    draft = path.with_name(f"{path.name}.draft")
    draft.touch()
    try:
        if path.exists():
            path.open("ab").close()  # a file made read-only is not ours to replace
            shutil.copymode(path, draft)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        draft.unlink()
        raise
    if path.exists() and path.stat().st_nlink > 1:
        # Renaming would part the file from its other names. The draft outlives a crash in between.
        shutil.copyfile(draft, path)
        draft.unlink()
    else:
        draft.replace(path)


class _AllText(VersionedResolver):
    """As where the file is read, `null` and 808 are words."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return super().resolve(kind, value, (False, False))


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AllText
    yaml.preserve_quotes, yaml.width = True, 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _loaded(text: str) -> CommentedMap:
    try:
        root = _yaml().load(in_yaml_syntax(text))
    except (YAMLError, ValueError) as error:
        raise _unsafe() from error
    return root if isinstance(root, CommentedMap) and root else CommentedMap()


def _written(root: CommentedMap, earlier: str, changed: Collection[str]) -> str:
    stream = io.StringIO()
    if root:
        _yaml().dump(root, stream)
    text = _with_comments_back(stream.getvalue(), in_yaml_syntax(earlier))
    before, after = parse_own_words(earlier), parse_own_words(text)
    others = [{name: entry for name, entry in own.terms.items() if name not in changed} for own in (before, after)]
    if others[0] != others[1] or (before.axes, before.subjects) != (after.axes, after.subjects):
        raise _unsafe()
    return text


def _with_comments_back(text: str, earlier: str) -> str:
    """The library ties a comment to the value before it, and drops the two together.

    Each goes back above the line that followed it, or at the end.
    """
    missing = Counter(map(str.strip, COMMENT.findall(earlier))) - Counter(map(str.strip, COMMENT.findall(text)))
    lines, earlier_lines = text.splitlines(), earlier.splitlines()
    if not COMMENT.sub("", earlier).strip():
        return "".join(f"{line}\n" for line in earlier_lines + lines)
    for at, line in enumerate(earlier_lines):
        if (comment := COMMENT.search(line)) and missing[comment[0].strip()]:
            missing[comment[0].strip()] -= 1
            openings = [one.partition(":")[0] for one in lines]
            later = (one.partition(":")[0] for one in earlier_lines[at + 1 :] if one[:1].strip())
            place = next((openings.index(one) for one in later if one in openings), len(lines))
            lines.insert(place, comment[0].strip())
    return "".join(f"{line}\n" for line in lines)


def _unsafe() -> InputError:
    return InputError(f"{own_words_path()} cannot be rewritten without changing other entries. Edit it by hand.")
