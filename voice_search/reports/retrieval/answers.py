"""Files of queries with their correct answers, and people's ratings of those queries."""

import re
from dataclasses import dataclass
from pathlib import Path

from voice_search.errors import InputError
from voice_search.formats.sheets import Row, Sheet, plain, read_sheet
from voice_search.library.collection import Collection
from voice_search.library.ratings.sheet import read_ratings
from voice_search.library.ratings.typed_paths import ItemNames
from voice_search.library.ratings.votes import Ratings
from voice_search.reports.query_lists import GRADES, QUERY_COLUMNS, grade_of

# Between names, from the least likely to be part of one.
_SEPARATORS = ("[\n\t|]", "[;；]", "[,，、]")
_NO_ANSWER = {"", "-", "ー", "−", "—", "na", "n/a", "#n/a"}


@dataclass(frozen=True)
class JudgedQuery:
    """Answers are rows of the collection. A query with none has not been judged."""

    text: str
    primary: frozenset[int]
    secondary: frozenset[int]


def shipped_queries(collection: Collection) -> Path:
    shipped = [source.judged_queries for source in collection.sources]
    if len(shipped) > 1 or shipped[0] is None:
        raise InputError("Only patterns and sounds come with queries. Give a CSV headed query, primary, secondary.")
    return shipped[0]


def read_answers(path: Path, collection: Collection) -> list[JudgedQuery]:
    """Answers stand in numbered columns (primary1, primary2, …), or several to a cell."""
    sheet = read_sheet(path, QUERY_COLUMNS)
    grades = [grade_of(heading) for heading in sheet.columns]
    if "primary" not in grades:
        raise InputError(f"{path} has no column headed “primary” or “primary1”, for each query's best answers.")
    items, queries = _Items(collection), []
    for row in sheet.rows:
        answers: dict[str, set[int]] = {grade: set() for grade in GRADES}
        for heading, grade, cell in zip(sheet.columns, grades, row.cells, strict=True):
            if grade:
                answers[grade].update(_answers(cell, items, sheet, row))
            elif cell in items.rows and not heading.startswith("#"):
                problem = f"{cell} stands under “{heading}”, which is neither “primary” nor “secondary”."
                raise sheet.error(row.line, f"{problem} Correct the heading, or put # before it.")
        primary, secondary = answers["primary"], answers["secondary"]
        if twice := primary & secondary:
            raise sheet.error(row.line, f"{collection.names[min(twice)]} is both primary and secondary. Keep one.")
        if secondary and not primary:
            raise sheet.error(row.line, f"“{row.key[:60]}” has secondary answers but no primary one. Add one.")
        queries.append(JudgedQuery(row.key, frozenset(primary), frozenset(secondary)))
    if not any(query.primary for query in queries):
        raise InputError(f"{path} has no query with an answer. Name each query's best items under “primary”.")
    return queries


def read_query_ratings(path: Path, collection: Collection) -> Ratings:
    """Distributions by `query_key` and axis, from one row a query or one for each rater and query."""
    return read_ratings(path, collection.lexicon.axes, (*QUERY_COLUMNS[:-1], "name", QUERY_COLUMNS[-1]), query_key)


def query_key(text: str) -> str:
    """The same for a query as two files may spell it."""
    return plain(text).replace(" ", "")


class _Items:
    def __init__(self, collection: Collection) -> None:
        self.rows = {name: row for row, name in enumerate(collection.names)}
        if not collection.sources[0].has_own_names:
            # A built-in item may be given by its file, too.
            self.rows |= {file.name: row for row in range(len(collection)) if (file := collection.path_of(row))}
        self._names = ItemNames(self.rows, Path(collection.sources[0].key or "the collection"))

    def row_of(self, typed: str) -> int:
        return self.rows[self._names.identify(typed)]


def _answers(cell: str, items: _Items, sheet: Sheet, row: Row) -> list[int]:
    try:
        return [] if plain(cell) in _NO_ANSWER else _rows_in(cell, items)
    except InputError as error:
        raise sheet.error(row.line, f"for the query “{row.key[:60]}”, {error}") from error


def _rows_in(cell: str, items: _Items) -> list[int]:
    """A file's name may itself hold commas and spaces, so a cell is split no further than it must be."""
    try:
        return [items.row_of(cell)]
    except InputError:
        if separator := next((each for each in _SEPARATORS if re.search(each, cell)), None):
            names = dict.fromkeys(name.strip() for name in re.split(separator, cell))
            return [found for name in names if name for found in _rows_in(name, items)]
        # With only spaces between them, the first must be a name by itself.
        if len(words := cell.split()) > 1 and words[0] in items.rows:
            return [items.row_of(word) for word in words]
        raise
