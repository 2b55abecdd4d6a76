"""The groups of rows of the feature benchmark."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import soundfile

from benchmarks.features_inputs import Inputs
from benchmarks.features_page import page_costs
from benchmarks.features_timing import Cost, command, median, print_pair, process, python
from voice_search.engine.measures import MEASURES

BASELINE = "import numpy, fugashi, yaml"
QUERY = "暗くて重い"
REFINEMENTS = ["もっと明るく", "もっと", "もっと軽く"]
COMMAND_LINE = "command line"

_SIZES: dict[str, Callable[[Inputs], str]] = {
    "items": lambda one: f"{one.items:,}",
    "files": lambda one: f"{one.files:,}",
    "rows": lambda one: f"{20 * one.files:,}",
    "words": lambda one: f"{one.words:,}",
    "characters": lambda one: f"{len(one.text):,}",
    "recordings": lambda one: str(one.scale),
    "results": lambda one: str(10 * one.scale),
    "speech": lambda one: f"{soundfile.info(one['recording']).duration:.1f} s",
}


class Features:
    """Each of `GROUPS` is a method that prints its rows. `runs` is how many runs a median is taken of."""

    GROUPS = ("start-up", "search", "measures", "speech", "index", "reports", "page")

    def __init__(self, inputs: Sequence[Inputs], runs: int) -> None:
        self.inputs, self.runs = inputs, runs
        command("search", QUERY)  # Fills the lexicon's cache.

    def start_up(self) -> None:
        def baseline() -> Cost:
            return process("-c", BASELINE)[0]

        def search(*where: object, home: Path | None = None) -> Callable[[], Cost]:
            return lambda: command("search", QUERY, *where, home=home)

        large = self.inputs[-1]
        in_large, items = search("--in", large["library"]), f"{large.items:,} files"
        base = "A: the baseline; B:"
        firsts = [command("search", QUERY, "--in", one["library"]) for one in self.inputs]
        print_pair("first search after indexing", COMMAND_LINE, self._sizes("items"), firsts)
        for feature, interface, inputs, pair in (
            ("start-up", "Python", f"{base} import", (baseline, lambda: process("-c", _IMPORT)[0])),
            ("start-up", COMMAND_LINE, f"{base} `--help`", (baseline, lambda: command("--help"))),
            ("whole typed search", COMMAND_LINE, f"{base} patterns", (baseline, search())),
            ("the same, first run", COMMAND_LINE, f"{base} no cache", (baseline, lambda: search(home=self._home())())),
            ("whole typed search", COMMAND_LINE, f"A: patterns; B: {items}", (search(), in_large)),
        ):
            turns = [[run() for run in pair] for _ in range(self.runs)]
            print_pair(feature, interface, inputs, [median(costs) for costs in zip(*turns, strict=True)])

    def search(self) -> None:
        self._row("open a collection", "Python", "items", lambda one: python("Collection.open()", _open(one)))
        for feature, text in (("typed search", QUERY), ("typed search with a subject", "重いドア")):
            self._searches(feature, f"Session(c).say({text!r})", text)
        turns = f"s = Session(c); [s.say(text) for text in {[QUERY, *REFINEMENTS]}]"
        self._searches("search and three refinements", turns, QUERY, *REFINEMENTS)
        self._both(
            "long typed search", "characters", self.runs,
            lambda one: ("c = Collection.open()", f"Session(c).say({one.text!r})"),
            lambda one: ["search", one.text],
        )  # fmt: skip
        self._both(
            "describing", "results", self.runs,
            lambda one: (f"r = Session(Collection.open(), {10 * one.scale}).say({QUERY!r}).results", _DESCRIBE),
            lambda one: ["search", QUERY, "--top", 10 * one.scale],
        )  # fmt: skip
        self._both(
            "explain", "characters", self.runs,
            lambda one: ("explain('soft')", f"explain({one.text!r})"),
            lambda one: ["explain", one.text],
        )  # fmt: skip

    def measures(self) -> None:
        for name in MEASURES:
            self._searches(f"measure {name}", f"Session(c, measure={name!r}).say({QUERY!r})", QUERY, "--measure", name)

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
        def by_python(home: Path, *files: Path) -> Cost:
            return python("from voice_search import index_folder", f"index_folder(*{[*map(str, files)]})", home=home)

        def by_command(home: Path, folder: Path, *ratings: Path) -> Cost:
            return command("index", folder, *(f"--ratings={sheet}" for sheet in ratings), home=home)

        steps = [(f"index {kind}, {run}", "files", [kind]) for kind in ("sounds", "pictures") for run in _INDEX_RUNS]
        for interface, index in (("Python", by_python), (COMMAND_LINE, by_command)):
            # A home each, because files that were seen before are recognised and not analysed.
            homes = {one: self._home() for one in self.inputs}
            for feature, unit, names in [*steps, ("ratings import", "rows", ["pictures", "ratings"])]:
                costs = [index(home, *(one[name] for name in names)) for one, home in homes.items()]
                print_pair(feature, interface, self._sizes(unit), costs)

    def reports(self) -> None:
        self._both(
            "export", "items", 1,
            lambda one: (f"{_open(one)}; from voice_search.library.export import export_sheet", _EXPORT),
            lambda one: ["export", "--in", one["library"]],
        )  # fmt: skip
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

    def page(self) -> None:
        small, large = self.inputs
        for (feature, unit, first), (_, _, second) in zip(list(page_costs(small)), page_costs(large), strict=True):
            print_pair(feature, "page", self._sizes(unit), [first, second])

    def _searches(self, feature: str, call: str, *arguments: str) -> None:
        self._both(
            feature, "items", self.runs,
            lambda one: (f"{_open(one)}; {call}", call),
            lambda one: ["search", *arguments, "--in", one["library"]],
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
        return f"{' and '.join(map(_SIZES[unit], self.inputs))} {unit}"

    def _home(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.inputs[0].folder))


_INDEX_RUNS = ("first", "unchanged")
_IMPORT = "from voice_search import Collection, Session"
_LISTENING = "s = Session(Collection.open()); s.listener().warm_up()"
_DESCRIBE = "[result.describe() for result in r]"
_EXPORT = "export_sheet(c)"
_OOV = "from voice_search.reports.oov.report import *; from voice_search.reports.oov.dictionaries import *"
_RETRIEVAL = "from voice_search.reports.retrieval.experiment import evaluate_retrieval"


def _open(inputs: Inputs) -> str:
    return f"c = Collection.open({str(inputs['library'])!r})"


def _path(path: Path) -> str:
    return f"Path({str(path)!r})"
