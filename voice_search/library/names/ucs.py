"""Plain words for the Universal Category System's prefixes, as in FEETHmn_Gravel walk.wav."""

import re
from functools import cache

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.axes import words_in

_PREFIX = re.compile(r"[A-Za-z]{2,12}(?=[_-]|\.\w+\Z|\Z)")


def ucs_words(file_name: str) -> list[str]:
    """Empty unless the name, with or without its folders and suffix, starts with a CatID."""
    prefix = _PREFIX.match(file_name.rpartition("/")[2])
    return list(_words(prefix[0])) if prefix else []


@cache
def _words(prefix: str) -> tuple[str, ...]:
    categories, subcategories, whole = _tables()
    if prefix.upper() in whole:
        return whole[prefix.upper()]
    for at in range(2, len(prefix)):
        category, rest = prefix[:at], prefix[at:]
        # Game engines' files are often in lower case, where only a listed ending tells a CatID from a word.
        as_it_stands = (rest.lower(),) if category.isupper() and rest.istitle() else None
        words = subcategories.get(rest.upper(), as_it_stands)
        if category.upper() in categories and words is not None:
            return tuple(dict.fromkeys(categories[category.upper()] + words))
    return ()


@cache
def _tables() -> list[dict[str, tuple[str, ...]]]:
    tables = read_mapping(paths.LEXICON / "ucs.yaml")
    names = ("categories", "subcategories", "whole")
    return [{key.upper(): words_in(words) for key, words in tables[name].items()} for name in names]
