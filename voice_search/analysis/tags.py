"""Reads the words that a sound or picture keeps inside its file."""

from pathlib import Path

from voice_search.analysis.result import Analysis

# Raise this whenever other tags would be read, so that indexes read their files again.
VERSION = 1


def analyse(path: Path) -> Analysis:
    """No file is broken for its tags: one whose tags cannot be read has none."""
    from voice_search.formats.tags import read_tags

    return Analysis(tags=read_tags(path))
