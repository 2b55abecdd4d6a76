"""Which words a recogniser's dictionary lacks, as in Table 5 of the pattern paper. No search comes through here."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from voice_search.errors import InputError
from voice_search.formats.sheets import write_sheet
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.reports.oov.dictionaries import Dictionary
from voice_search.reports.oov.simulation import Simulation
from voice_search.reports.oov.spellings import Speller
from voice_search.reports.oov.words import GROUPS, ContentWord, content_words, lexicon_words
from voice_search.reports.query_lists import read_queries


class Finding(NamedTuple):
    """`spelling` is the dictionary's, or None for a missing word, which may have `pieces`."""

    word: ContentWord
    spelling: str | None
    pieces: list[str]


class QuerySet(NamedTuple):
    """`uses` counts each word by its key."""

    queries: int
    uses: Counter[str]


@dataclass(frozen=True)
class OovReport:
    """`findings` has each distinct word by its key. `sets` is empty for a report on the lexicon."""

    dictionary: Path
    language: str
    notice: str | None
    findings: dict[str, Finding]
    sets: dict[str, QuerySet]

    def summary(self) -> dict[str, Any]:
        """What `oov --json` prints."""
        whole = self.sets.get("all")
        uses = whole.uses if whole else {}
        words = [finding.word for finding in self.findings.values()]
        return {
            "dictionary": str(self.dictionary),
            "language": self.language,
            "notice": self.notice,
            **self._figures(whole),
            "groups": {group: self._figures(whole, group) for group in GROUPS},
            "sets": {name: self._figures(queries) for name, queries in self.sets.items() if name != "all"},
            "missing_words": [
                {"word": word.name, "reading": word.reading, "group": word.group, "uses": uses.get(key)}
                | {"recoverable": bool(pieces), "pieces": pieces}
                for key, (word, spelling, pieces) in self.findings.items()
                if not spelling
            ],
            "not_in_lexicon": [word.name for word in words if word.in_lexicon != "yes"],
            "estimated": [word.name for word in words if word.in_lexicon == "estimated"],
        }

    def sheet(self) -> bytes:
        """CSV with a row for every word, missing ones first."""
        uses = self.sets["all"].uses if self.sets else {}
        rows = [
            [word.name, word.reading, word.group, uses.get(word.key), "no" if spelling else "yes", spelling,
             " ".join(pieces), word.in_lexicon]
            for word, spelling, pieces in sorted(self.findings.values(), key=lambda finding: bool(finding.spelling))
        ]  # fmt: skip
        return write_sheet([["word", "reading", "group", "uses", "missing", "found_as", "pieces", "in_lexicon"], *rows])

    def _figures(self, queries: QuerySet | None, group: str | None = None) -> dict[str, Any]:
        keys = queries.uses if queries else self.findings
        counted = [self.findings[key] for key in keys if group in (None, self.findings[key].word.group)]
        missing = [finding for finding in counted if not finding.spelling]
        occurrences = sum(queries.uses[finding.word.key] for finding in missing) if queries else None
        return {
            "total": len(counted),
            "missing": [finding.word.name for finding in missing],
            "oov_rate": len(missing) / len(counted) if counted else 0.0,
            "recoverable": sum(bool(finding.pieces) for finding in missing),
            "queries": queries.queries if queries else None,
            "oov_terms": occurrences,
            "oov_per_query": occurrences / queries.queries if queries and occurrences is not None else None,
        }


def oov_report(dictionary: Dictionary, queries: Path | None = None, language: str | None = None) -> OovReport:
    """On a file of queries, or else on the lexicon's terms in `language`, which defaults to the dictionary's."""
    if dictionary.language == "other" and not language:
        raise InputError(
            f"The words in {dictionary.path} are neither Japanese nor English, so nearly all of ours would be "
            "missing. Add --language ja or --language en to count them anyway."
        )
    notice = None if language or dictionary.language else "language_assumed"
    language = language or dictionary.language or "ja"
    lexicon = load_lexicon()
    if queries:
        words, sets = _query_words(queries, lexicon)
    else:
        # Each term counts, also where two are one word to a dictionary, as どかん and どかんと.
        words, sets = {word.name: word for word in lexicon_words(lexicon, language)}, {}
    speller, simulation, findings = Speller(dictionary, lexicon), Simulation(dictionary, lexicon), {}
    for key, word in words.items():
        spelling = speller.find(word)
        findings[key] = Finding(word, spelling, [] if spelling else simulation.recovered_pieces(word))
    return OovReport(dictionary.path, language, notice, findings, sets)


def _query_words(path: Path, lexicon: Lexicon) -> tuple[dict[str, ContentWord], dict[str, QuerySet]]:
    queries = read_queries(path)
    words: dict[str, ContentWord] = {}
    keys: dict[str, list[str]] = {}
    for query in queries:
        if query.text in keys:
            continue
        try:
            found = content_words(query.text, lexicon)
        except InputError as error:
            raise InputError(f"{path}, line {query.line}: {error}") from error
        keys[query.text] = [word.key for word in found]
        for word in found:
            first = words.get(word.key, word)
            words[word.key] = first._replace(also=tuple(dict.fromkeys((*first.also, word.name, *word.also))))
    if not words:
        raise InputError(f"The queries in {path} have no content words. Give one query a line.")
    judged = [query for query in queries if query.is_judged]
    sets = {"all": queries}
    if 0 < len(judged) < len(queries):
        sets |= {"judged": judged, "unjudged": [query for query in queries if not query.is_judged]}
    return words, {
        name: QuerySet(len(members), Counter(key for query in members for key in keys[query.text]))
        for name, members in sets.items()
    }
