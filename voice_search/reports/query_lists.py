"""A file of queries: one a line, or a sheet with a `query` column."""

import re
from pathlib import Path
from typing import NamedTuple

from voice_search.errors import InputError
from voice_search.formats.sheets import MAX_TITLE_ROWS, plain, read_sheet
from voice_search.formats.text_files import read_text
from voice_search.parsing.utterance import MAX_QUERY_LENGTH

QUERY_COLUMNS = ("query", "queries", "検索語", "クエリー", "クエリ")
GRADES = {"primary": "primary|p|正解|主正解", "secondary": "secondary|s|準正解|副正解"}

_NUMBERING = r"(?:[ _-]?(?:answers?|candidates?))?[ _.#-]{0,2}\(?[0-9]*\)?"
_DELIMITER = re.compile("[,;\t]")


class ListedQuery(NamedTuple):
    """A judged query is one whose row names a primary answer."""

    line: int
    text: str
    is_judged: bool = False


def read_queries(path: Path) -> list[ListedQuery]:
    lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    queries = [ListedQuery(number, line) for number, line in lines if line.strip(',;"\t') and line[0] not in "#＃"]
    if _is_sheet(path, [query.text for query in queries[: MAX_TITLE_ROWS + 1]]):
        sheet = read_sheet(path, QUERY_COLUMNS)
        answers = [at for at, column in enumerate(sheet.columns) if grade_of(column) == "primary"]
        queries = [ListedQuery(row.line, row.key, any(row.cells[at] for at in answers)) for row in sheet.rows]
    if not queries:
        raise InputError(f"{path} holds no queries. Give one a line.")
    for query in queries:
        if len(query.text) > MAX_QUERY_LENGTH:
            raise InputError(f"{path}, line {query.line}: a query has at most {MAX_QUERY_LENGTH:,} characters.")
    return queries


def grade_of(heading: str) -> str | None:
    return next((grade for grade, words in GRADES.items() if re.fullmatch(f"(?:{words}){_NUMBERING}", heading)), None)


def _is_sheet(path: Path, lines: list[str]) -> bool:
    """A table without the heading is one too, so that it is refused and its other columns are not read as words."""
    rows = [[plain(cell.strip('" ')) for cell in _DELIMITER.split(line)] for line in lines]
    is_table = len(rows) > 1 and all(sum(map(bool, row)) > 1 for row in rows)
    return any(cell in QUERY_COLUMNS for row in rows for cell in row) or (
        is_table and path.suffix.lower() in (".csv", ".tsv")
    )
