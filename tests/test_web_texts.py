"""The page's words in both languages, and its errors in Japanese."""

import ast
import errno
import json
import os
import re
from pathlib import Path

import pytest

import voice_search
from voice_search.formats.yaml_files import read_mapping
from voice_search.web.app import STATIC
from voice_search.web.translation import CATALOGUE, translated

PACKAGE = Path(voice_search.__file__).parent
# A user of the page can meet every error that these raise.
REACHED = [
    "web/[!s]*.py", "dialogue/t*.py", "lexicon/own_words.py", "lexicon/editing.py", "lexicon/terms.py",
    "formats/audio.py", "formats/pictures.py", "formats/rasters.py", "formats/svg.py", "formats/yaml_files.py",
    "store/database.py", "library/indexing/analysing.py", "library/following/browsing.py", "library/examples.py",
    "library/files/given.py", "library/files/items.py", "library/files/kept_previews.py",
    "library/following/model_choices.py", "library/files/picks.py", "library/following/registry.py",
    "library/indexing/scan.py", "library/following/watcher.py", "models/installation.py", "speech/whisper.py",
]  # fmt: skip


def wording(node):
    """Of a string in the source, with {} for what is filled in."""
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def nodes_in(*patterns):
    return [
        node
        for pattern in patterns
        for path in PACKAGE.glob(pattern)
        for node in ast.walk(ast.parse(path.read_bytes()))
    ]


def test_every_translated_error_is_one_that_is_raised():
    system = map(os.strerror, errno.errorcode)
    written = "\n".join([*map(wording, nodes_in("**/*.py")), *system, "Input/output error"])
    assert [key for key in read_mapping(CATALOGUE) if key not in written] == []


def test_every_error_that_the_page_can_meet_is_translated():
    calls = [node for node in nodes_in(*REACHED) if isinstance(node, ast.Call) and node.args]
    errors = [call for call in calls if re.search("(?i)error$|refusal$", getattr(call.func, "id", ""))]
    messages = [text.replace("{}", "X") for call in errors for text in map(wording, call.args) if text]
    assert len(messages) > 50
    assert [text for text in messages if re.search("[a-z]+ [a-z]+ [a-z]", translated(text, "ja"))] == []


@pytest.mark.parametrize(
    ("english", "japanese"),
    [
        ("Cannot read v1.2 b.wav: Permission denied.", "v1.2 b.wav を読めません（アクセスが許可されていません）。"),
        (
            r"There are no sounds or pictures in C:\1\v1.2. It has only files that cannot be read as such: 3 .txt.",
            r"C:\1\v1.2 には音も画像もありません。あるのは読めない形式のファイルだけです（3 .txt）。",
        ),
        ("Something new.", "Something new."),
    ],
)  # fmt: skip
def test_names_and_causes_are_carried_over(english, japanese):
    assert translated(english, "ja") == japanese
    assert translated(english, "en") == english


def texts(language):
    return json.loads((STATIC / "texts" / f"{language}.json").read_text(encoding="utf-8"))


def test_both_languages_have_every_text_with_the_same_blanks():
    en, ja = (
        {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in texts(each).items()} for each in ("en", "ja")
    )
    assert en == ja


def test_every_text_that_the_page_names_is_there():
    code = "".join(path.read_text(encoding="utf-8") for path in [STATIC / "index.html", *STATIC.glob("js/*.js")])
    named = set(re.findall(r'(?:\bt\(|data-(?:text|label|hint)=)"(\w+)"', code))
    assert len(named) > 100
    assert named - texts("en").keys() == set()
