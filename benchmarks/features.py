"""The groups of rows of the feature benchmark."""

import tempfile
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path

import soundfile

from benchmarks.features_inputs import Inputs
from benchmarks.features_timing import Cost, command, median, print_pair, process, python
from voice_search import Collection, paths, teach
from voice_search.engine.measures import MEASURES
from voice_search.lexicon.own_words import own_words_path

BASELINE = "import numpy, fugashi, yaml"
QUERY = "暗くて重い"
REFINEMENTS = ["もっと明るく", "もっと", "もっと軽く"]
COMMAND_LINE = "command line"

_SIZES: dict[str, Callable[[Inputs], str]] = {
    "items": lambda one: f"{one.items:,}",
    "files": lambda one: f"{one.files:,}",
    "few": lambda one: f"{one.few:,}",
    "rows": lambda one: f"{20 * one.files:,}",
    "words": lambda one: f"{one.words:,}",
    "characters": lambda one: f"{len(one.text):,}",
    "recordings": lambda one: str(one.scale),
    "speech": lambda one: f"{soundfile.info(one['recording']).duration:.1f} s",
}


class Features:
    """Each of `GROUPS` is a method that prints its rows. `runs` is how many runs a median is taken of."""

    GROUPS = ("start-up", "search", "measures", "speech", "index", "reports")

    def __init__(self, inputs: Sequence[Inputs], runs: int) -> None:
        self.inputs, self.runs = inputs, runs
        command("search", QUERY)  # Fills the lexicon's cache.

    def start_up(self) -> None:
        def search(*where: object, home: Path | None = None) -> Callable[[], Cost]:
            return lambda: command("search", QUERY, *where, home=home)

        def after_lesson(word: str, *where: object) -> Callable[[], Cost]:
            def run() -> Cost:
                teach(word, {"soft": next(levels)})
                return search(*where)()

            return run

        def after_rating() -> Cost:
            Collection.open(self.inputs[-1]["library"]).rate(0, {"soft": next(levels)})
            return search(*large)()

        def baseline() -> Cost:
            return process("-c", BASELINE)[0]

        firsts = [command("search", QUERY, "--in", one["library"]) for one in self.inputs]
        print_pair("first search after indexing", COMMAND_LINE, self._sizes("items"), firsts)
        large, levels = ("--in", self.inputs[-1]["library"]), cycle([1, 5])
        files, base, lesson = f"{self.inputs[-1].items:,} files", "A: the baseline; B:", "A: before; B: after"
        for feature, inputs, pair in (
            ("start-up", f"{base} `--help`", (baseline, lambda: command("--help"))),
            ("whole typed search", f"{base} patterns", (baseline, search())),
            ("whole typed search", f"{base} sounds", (baseline, search("--in", "sounds"))),
            ("the same, first run", f"{base} no cache", (baseline, lambda: search(home=self._home())())),
            ("whole typed search", f"A: patterns; B: {files}", (search(), search(*large))),
            ("teaching a word, patterns", lesson, (search(), after_lesson("zorbiness"))),
            (f"teaching a word, {files}", lesson, (search(*large), after_lesson("zorbiness", *large))),
            (f"rating an item, {files}", lesson, (search(*large), after_rating)),
            ("teaching a word that is in 8% of their names", lesson, (search(*large), after_lesson("whoosh", *large))),
        ):
            turns = [[run() for run in pair] for _ in range(self.runs)]
            print_pair(feature, COMMAND_LINE, inputs, [median(costs) for costs in zip(*turns, strict=True)])
        own_words_path().unlink()
        for one in self.inputs:
            search("--in", one["library"])()

    def search(self) -> None:
        self._row("open a collection", "Python", "items", lambda one: python("Collection.open()", _open(one)))
        for feature, library, turns in (
            ("sounds by impression", "library", [QUERY]),
            ("sounds by subject, with a limit", "library", ["2秒以下の重いドア"]),
            ("sounds, a search and three steps", "library", [QUERY, *REFINEMENTS]),
            ("pictures by content and colour", "gallery", ["青い星"]),
            ("pictures by a free phrase", "gallery", ["something for an ice spell"]),
            ("pictures, a search, a pick and two steps", "gallery", ["star", "number 2", "softer", "no red"]),
        ):
            self._searches(feature, library, f"s = Session(c); [s.say(text) for text in {turns}]", *turns)
        for kind, library, file in (("sounds", "library", _SOUND), ("pictures", "gallery", _PICTURE)):
            self._searches(f"{kind} like a new file", library, f"Session(c).like({str(file)!r})", "--like", file)
        self._both(
            "long typed search", "characters", self.runs,
            lambda one: ("c = Collection.open()", f"Session(c).say({one.text!r})"),
            lambda one: ["search", one.text],
        )  # fmt: skip
        self._both(
            "explain", "characters", self.runs,
            lambda one: ("explain('soft')", f"explain({one.text!r})"),
            lambda one: ["explain", one.text],
        )  # fmt: skip

    def measures(self) -> None:
        for name in MEASURES:
            call = f"Session(c, measure={name!r}).say({QUERY!r})"
            self._row(f"measure {name}", "Python", "items", lambda one, call=call: python(_open(one), call, self.runs))

    def speech(self) -> None:
        self._both(
            "spoken search", "speech", 1,
            lambda one: (_LISTENING, f"s.hear({str(one['recording'])!r})"),
            lambda one: ["search", "--audio", one["recording"]],
        )  # fmt: skip
        self._row(
            "evaluate speech", COMMAND_LINE, "recordings", lambda one: command("evaluate", "speech", one["recordings"])
        )

    def index(self) -> None:
        def by_python(home: Path, folder: Path, *sheet: Path, quick: bool) -> Cost:
            call = f"index_folder(*{[*map(str, (folder, *sheet))]}, quick={quick})"
            return python("from voice_search import index_folder", call, home=home)

        def by_command(home: Path, folder: Path, *sheet: Path, quick: bool) -> Cost:
            return command("index", folder, *(f"--ratings={each}" for each in sheet), *["--quick"] * quick, home=home)

        for interface, index in (("Python", by_python), (COMMAND_LINE, by_command)):
            # A home each, because files that were seen before are recognised and not analysed.
            homes = {one: self._home() for one in self.inputs}
            for feature, unit, names, quick in _INDEX_RUNS:
                costs = [index(home, *(one[name] for name in names), quick=quick) for one, home in homes.items()]
                print_pair(feature, interface, self._sizes(unit), costs)
        for one, home in homes.items():
            command("search", QUERY, "--in", one["pictures"], home=home)  # fills the caches
        for feature, arguments in (
            ("search by an imported axis", ["search", "blobby", "less blobby"]),
            ("export --votes", ["export", "--votes"]),
            ("evaluate agreement", ["evaluate", "agreement"]),
        ):
            costs = [command(*arguments, "--in", one["pictures"], home=home) for one, home in homes.items()]
            print_pair(feature, COMMAND_LINE, self._sizes("rows"), costs)

    def reports(self) -> None:
        for options in ([], ["--distributions"]):
            costs = [command("export", *options, "--in", one["library"]) for one in self.inputs]
            print_pair(" ".join(["export", *options]), COMMAND_LINE, self._sizes("items"), costs)
        self._both(
            "oov, with a query for every 200 words", "words", 1,
            lambda one: (_OOV, f"oov_report(read_dictionary({_path(one['dictionary'])}), {_path(one['queries'])})"),
            lambda one: ["oov", "--dictionary", one["dictionary"], "--queries", one["queries"]],
        )  # fmt: skip
        self._both(
            "evaluate retrieval, 10 queries", "items", 1,
            lambda one: (f"{_open(one)}; {_RETRIEVAL}", f"evaluate_retrieval(c, {_path(one['answers'])})"),
            lambda one: ["evaluate", "retrieval", one["answers"], "--in", one["library"]],
        )  # fmt: skip

    def _searches(self, feature: str, library: str, call: str, *arguments: object) -> None:
        self._both(
            feature, "items", self.runs,
            lambda one: (f"{_open(one, library)}; {call}", call),
            lambda one: ["search", *arguments, "--in", one[library]],
        )  # fmt: skip

    def _both(
        self, feature: str, unit: str, runs: int, code: Callable[[Inputs], tuple[str, str]],
        arguments: Callable[[Inputs], list],
    ) -> None:  # fmt: skip
        """`code` gives the set-up and the timed call."""
        self._row(feature, "Python", unit, lambda one: python(*code(one), runs))
        self._row(feature, COMMAND_LINE, unit, lambda one: command(*arguments(one)))

    def _row(self, feature: str, interface: str, unit: str, measure: Callable[[Inputs], Cost]) -> None:
        print_pair(feature, interface, self._sizes(unit), [measure(one) for one in self.inputs])

    def _sizes(self, unit: str) -> str:
        return f"{' and '.join(map(_SIZES[unit], self.inputs))} {'files' if unit == 'few' else unit}"

    def _home(self) -> Path:
        """An empty one, but for the models."""
        home = Path(tempfile.mkdtemp(dir=self.inputs[0].folder))
        (home / "models").symlink_to(paths.home() / "models")
        return home


# The feature, the unit of its size, its inputs, and whether it leaves out content.
_INDEX_RUNS = [
    ("index --quick, sounds", "files", ["sounds"], True),
    ("index --quick, pictures", "files", ["pictures"], True),
    ("the same, unchanged", "files", ["pictures"], True),
    ("ratings import", "rows", ["pictures", "ratings"], True),
    ("index with content, sounds", "few", ["few_sounds"], False),
    ("index with content, pictures", "few", ["few_pictures"], False),
]
_SOUND, _PICTURE = paths.CORPUS / "sounds" / "bell-05.ogg", paths.CORPUS / "patterns" / "star-5.svg"
_LISTENING = "s = Session(Collection.open()); s.listener().warm_up()"
_OOV = "from voice_search.reports.oov.report import *; from voice_search.reports.oov.dictionaries import *"
_RETRIEVAL = "from voice_search.reports.retrieval.experiment import evaluate_retrieval"


def _open(inputs: Inputs, library: str = "library") -> str:
    return f"c = Collection.open({str(inputs[library])!r})"


def _path(path: Path) -> str:
    return f"Path({str(path)!r})"
