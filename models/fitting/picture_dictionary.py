"""Cuts EDICT down to one short English gloss a word, with which Japanese is put to the picture model.

    python -m models.fitting.picture_dictionary EDICT

EDICT is the file of that name, in EUC-JP: /usr/share/edict/edict of Debian's package edict.
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import build_lexicon
from voice_search.lexicon.terms import key_of
from voice_search.ranking.evidence.picture_english import DICTIONARY

ENTRY = re.compile(r"(\S+) (?:\[(\S+)\] )?/((?:\(\S+\) )+)([^/]*)/(.*)")
PARTS = re.compile(r"n|adj-(i|na|no|t)|adv|adv-to|v1|v5.*")
UNWANTED = {
    "arch", "obs", "obsc", "ok", "oK", "ik", "iK", "derog", "vulg", "law", "ling", "finc", "econ", "med", "Buddh",
}  # fmt: skip
SPECIES = re.compile(r"\([A-Z][a-z]+ [a-z]+")
MOST_WORDS, MOST_LETTERS = 4, 8


def candidates(line: str, things: set[str]) -> Iterator[tuple[str, int, str]]:
    """(key, preference, gloss). Of words that sound alike, a picture more likely shows the common, concrete one."""
    if not (entry := ENTRY.fullmatch(line)):
        return
    word, reading, marks, first, rest = entry.groups()
    tags = set(re.findall(r"[\w-]+", marks))
    gloss = " ".join(re.sub(r"\(.*\)|^to |[.!]", "", first).lower().split())
    if tags & UNWANTED or not any(map(PARTS.fullmatch, tags)) or not 0 < len(gloss.split()) <= MOST_WORDS:
        return
    is_common, is_species = rest.endswith("(P)/"), bool(SPECIES.search(first))
    preference = 3 * is_common + 2 * (is_species or key_of(gloss) in things) + ("n" in tags)
    if len(word) <= MOST_LETTERS or is_common:
        yield key_of(word), preference + 2 * is_kana(key_of(word)), gloss
    if reading and (is_common or is_species or "uk" in tags or key_of(gloss) in things):
        yield key_of(reading), preference + 2 * ("uk" in tags), gloss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("edict", type=Path)
    things = set(build_lexicon("").subjects.groups)
    best: dict[str, tuple[int, str]] = {}
    for line in parser.parse_args().edict.read_text(encoding="euc_jp").splitlines():
        for key, preference, gloss in candidates(line, things):
            if preference > best.get(key, (-1, ""))[0]:
                best[key] = preference, gloss
    text = "".join(f"{key}\t{gloss}\n" for key, (_, gloss) in sorted(best.items()))
    DICTIONARY.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{len(best):,} words")


if __name__ == "__main__":
    main()
