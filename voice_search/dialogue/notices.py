"""What a user may be told besides the results. lexicon/notices.yaml has the sentences."""

from enum import StrEnum, auto
from functools import cache

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping


class Notice(StrEnum):
    NO_SPEECH = auto()
    TOO_LONG = auto()
    MUTED = auto()
    UNSURE = auto()
    NO_ALTERNATIVE = auto()
    NOT_UNDERSTOOD = auto()
    UNKNOWN_WORDS = auto()
    SUBJECT_NOT_FOUND = auto()
    BEYOND_SUBJECT = auto()
    NOT_IN_COLLECTION = auto()
    NO_MATCH = auto()
    POOR_MATCH = auto()
    NOTHING_FURTHER = auto()
    NO_DIRECTION = auto()
    NOTHING_YET = auto()
    NO_SUCH_RESULT = auto()
    NO_MORE_RESULTS = auto()
    NOTHING_TO_UNDO = auto()
    NOT_REPEATED = auto()
    UNREACHABLE = auto()

    def sentence(self, language: str) -> str:
        return _sentences()[self][language]


@cache
def _sentences() -> dict[Notice, dict[str, str]]:
    return {Notice(code): texts for code, texts in read_mapping(paths.LEXICON / "notices.yaml").items()}
