"""How often a sound is found by what it is, with every name and tag hidden: precision at 5 through a real Session.

    python -m benchmarks.sounds DATA [--packages FOLDER]

DATA holds libraries/game_sounds. FOLDER is the one that models.fitting.sounds.packages fills. The shipped model was
fitted on all of these, so first fit one with --hold-out.
"""

import argparse
import csv
import os
import re
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import soundfile

from models.fitting.sounds.labels import CHOOSING, KENNEY, TESTING, Example, labelled
from voice_search import Collection, Session, paths
from voice_search.formats.audio import read_blocks
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.terms import language_of
from voice_search.library.indexing.indexer import index_folder

ASKED = read_mapping(Path(__file__).parent / "labelled" / "sounds.yaml")
TOP = 5
# Finding "a voice" or "an animal" would be too easy.
BROAD = {"voice", "male", "female", "animal", "water"}
# Kinds with at least this many files are also reported apart, since five right results are easier to find.
COMMON = 10


def write_untagged(source: Path, target: Path) -> None:
    """Only the samples, since many a file keeps its first name in a tag."""
    blocks, rates = zip(*read_blocks(source), strict=True)
    soundfile.write(target, np.concatenate(blocks), rates[0], "FLOAT")


class Library:
    """The examples, written under numbers and indexed. Those that are `named` keep the word for their kind."""

    def __init__(self, examples: list[Example], folder: Path, named: dict[Example, str] | None = None) -> None:
        folder.mkdir(exist_ok=True)
        self.folder, self.examples = folder, {}
        for number, at in enumerate(np.random.default_rng(0).permutation(len(examples))):
            example = examples[at]
            name = f"{(named or {}).get(example, '')} {number:04}.wav".strip()
            self.examples[name] = example
            write_untagged(example.path, folder / name)
        index_folder(folder)
        self.collection = Collection.open(folder)
        self.counts = Counter(kind for example in examples for kind in example.kinds)

    def found(self, query: str, top: int = TOP) -> list[Example]:
        return [self.examples[result.name] for result in Session(self.collection, top=top).say(query).results]

    def precision(self, query: str, is_right: Callable[[Example], object]) -> float:
        return sum(bool(is_right(example)) for example in self.found(query)) / TOP

    def kinds(self, least: int = TOP) -> list[str]:
        return [kind for kind, count in sorted(self.counts.items()) if count >= least and kind not in BROAD]


def mean(scores: Iterable[float]) -> str:
    return f"{np.mean(list(scores)):.2f}"


def queries_for(kind: str) -> tuple[str, str]:
    """The kind's first group, in English and in Japanese."""
    subjects = load_lexicon().subjects
    group = load_lexicon().sound_kinds.main_group[kind]
    word = next(subjects.spellings[key] for key in subjects.members[group] if language_of(key) == "ja")
    return f"{group} sound", word if word.endswith(("音", "声")) else f"{word}の音"


def by_kind(library: Library) -> None:
    scores = {
        kind: [library.precision(query, lambda e, kind=kind: kind in e.kinds) for query in queries_for(kind)]
        for kind in library.kinds()
    }
    for least in (TOP, COMMON):
        english, japanese = np.mean([scores[kind] for kind in library.kinds(least)], axis=0)
        print(f"{len(library.kinds(least))} kinds with {least} files or more: en {english:.2f}, ja {japanese:.2f}")
    print("   ", ", ".join(f"{kind} {np.mean(both):.1f}" for kind, both in scores.items()))


def by_onomatopoeia(library: Library) -> None:
    scores = {
        word: library.precision(word, lambda example, kinds=kinds: example.kinds & set(kinds.split()))
        for kinds, words in ASKED["onomatopoeia"].items()
        if sum(library.counts[kind] for kind in kinds.split()) >= TOP
        for word in words.split()
    }
    is_listed = load_lexicon().onomatopoeia.imitation
    unlisted = [score for word, score in scores.items() if not is_listed(word, may_borrow=False)]
    print(f"{len(scores)} onomatopoeia: {mean(scores.values())}; {len(unlisted)} unlisted: {mean(unlisted)}")
    print("   ", ", ".join(f"{word} {score:.1f}" for word, score in scores.items()))


def by_example(library: Library) -> None:
    """A result is right if it is of the same kind. Other takes of the example are passed over."""
    means = {}
    for kind in library.kinds():
        alike = {name: example for name, example in library.examples.items() if kind in example.kinds}
        takes = Counter(example.sound for example in alike.values())
        scores = []
        for name, example in list(alike.items())[:20]:
            if len(alike) - takes[example.sound] >= TOP:
                reply = Session(library.collection, top=TOP + takes[example.sound]).like(library.folder / name)
                others = [e for result in reply.results if (e := library.examples[result.name]).sound != example.sound]
                scores.append(np.mean([kind in other.kinds for other in others[:TOP]]))
        if scores:
            means[kind] = np.mean(scores)
    common = [means[kind] for kind in library.kinds(COMMON) if kind in means]
    print(f"by example: {len(means)} kinds {mean(means.values())}; {len(common)} common {mean(common)}")


def notices(library: Library) -> None:
    def noticed(kinds: Iterable[str]) -> str:
        said = [bool(Session(library.collection).say(queries_for(kind)[0]).not_found) for kind in kinds]
        return f"{np.mean(said):.2f} of {len(said)}"

    lacking = [kind for kind in load_lexicon().sound_kinds.names if not library.counts[kind]]
    print(f"notice: for {noticed(lacking)} kinds that it lacks, and {noticed(library.kinds())} that it has")


def taught(library: Library) -> None:
    """A third of the sounds are named with their kinds. The others are still to be found."""
    examples, groups = list(library.examples.values()), load_lexicon().sound_kinds.main_group
    named = {e: ", ".join(sorted(map(groups.get, e.kinds))) for e in examples if zlib.crc32(e.sound.encode()) % 3 == 0}
    taught_kinds = Counter(kind for example in named for kind in example.kinds)
    kinds = [kind for kind in library.kinds() if 0 < taught_kinds[kind] <= library.counts[kind] - TOP]
    partly = Library(examples, library.folder.with_name(f"{library.folder.name}-named"), named)
    for label, searched in (("no names", library), ("a third named", partly)):
        scores = [
            np.mean([kind in e.kinds for e in searched.found(queries_for(kind)[0], 200) if e not in named][:TOP])
            for kind in kinds
        ]
        print(f"unnamed sounds of {len(kinds)} kinds, {label}: {mean(scores)}")


def by_shape(library: Library) -> None:
    for queries, patterns in ASKED["shape"].items():

        def is_right(example: Example, patterns: str = patterns) -> bool:
            return any(fnmatchcase(example.path.stem, pattern) for pattern in patterns.split())

        print(", ".join(f"{query} {library.precision(query, is_right):.1f}" for query in queries.split()))


def judged(folder: Path) -> None:
    files = sorted((paths.CORPUS / "sounds").glob("*.ogg"))
    hidden = Library([Example(path, "", path.stem, frozenset()) for path in files], folder)
    with (paths.CORPUS / "queries" / "sounds.csv").open(encoding="utf-8", newline="") as file:
        answers = {query: names for query, *names in list(csv.reader(file))[1:]}
    built_in = Collection.open("sounds")
    as_shipped = [Session(built_in).say(query).results[0].name in names for query, names in answers.items()]
    unnamed = [hidden.found(query)[0].sound in names for query, names in answers.items()]
    print(f"judged queries, first result: built-in {np.mean(as_shipped):.2f}; as unnamed files {np.mean(unnamed):.2f}")


def effects(packages: Iterable[str], folder: Path) -> list[Example]:
    """The labelled sounds, and the unlabelled effects beside them, which count as wrong."""
    found = [example for package in sorted(packages) for example in labelled(package, folder / package)]
    beside = {example.path.parent for example in found if example.kinds}
    return [e for e in found if e.path.parent in beside and not re.search("music|theme", e.sound)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--packages", type=Path)
    arguments = parser.parse_args()
    sets = {KENNEY: labelled(KENNEY, arguments.data / "libraries" / "game_sounds")}
    if arguments.packages:
        sets |= {"choosing": effects(CHOOSING, arguments.packages), "testing": effects(TESTING, arguments.packages)}
    with tempfile.TemporaryDirectory() as work:
        os.environ["VOICE_SEARCH_HOME"] = str(Path(work, "home"))
        judged(Path(work, "built-in"))
        for name, examples in sets.items():
            print(f"\n{name}: {len(examples)} files")
            library = Library(examples, Path(work, name))
            for measure in (by_kind, by_onomatopoeia, by_example, notices, taught, *[by_shape] * (name == KENNEY)):
                measure(library)


if __name__ == "__main__":
    main()
