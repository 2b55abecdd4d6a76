import ast
from pathlib import Path

import pytest

import voice_search

PACKAGE = Path(voice_search.__file__).parent
WORDS = {"formats", "engine", "lexicon", "parsing"}
SEARCH = WORDS | {"models", "speech", "hearing", "analysis", "store", "library", "ranking", "dialogue"}
# What each stage may import, besides itself and the modules at the top of the package.
ALLOWED = {
    "formats": set(),
    "engine": set(),
    "models": {"formats"},
    "speech": {"formats", "models"},
    "lexicon": {"formats", "engine"},
    "parsing": {"formats", "engine", "lexicon"},
    "hearing": WORDS,
    "analysis": {"formats", "engine", "models"},
    "store": {"engine", "analysis"},
    "library": WORDS | {"models", "analysis", "store"},
    "ranking": WORDS | {"models", "analysis", "library"},
    "dialogue": SEARCH - {"store"},
    "reports": SEARCH - {"store"},
    "web": SEARCH - {"store"},
    "cli": SEARCH - {"store"} | {"reports", "web"},
}


def stages_imported(code, package="voice_search"):
    """The package's public names lead to the dialogue, so importing one counts as importing that."""
    names = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package.split(".")[: len(package.split(".")) - node.level + 1] if node.level else []
            names += [".".join(filter(None, [*above, node.module, alias.name])) for alias in node.names]
    inner = {[*name.split("."), "Session"][1] for name in names if name.split(".")[0] == "voice_search"}
    return {"dialogue" if name in voice_search.__all__ else name for name in inner} & ALLOWED.keys()


@pytest.mark.parametrize(
    ("code", "stage"),
    [
        ("import voice_search.web.app", "web"),
        ("from voice_search import web", "web"),
        ("def late():\n from voice_search.web.app import make_app", "web"),
        ("from ..web import app", "web"),
        ("from voice_search import Session", "dialogue"),
        ("import voice_search", "dialogue"),
    ],
)
def test_every_way_of_importing_is_seen(code, stage):
    assert stages_imported(code, "voice_search.engine") == {stage}


def test_imports_follow_the_pipeline():
    assert {folder.parent.name for folder in PACKAGE.glob("*/__init__.py")} <= ALLOWED.keys()
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py", PACKAGE / "__main__.py"}:
        stage = path.relative_to(PACKAGE).parts[0]
        imported = stages_imported(path.read_bytes(), ".".join(path.relative_to(PACKAGE.parent).parts[:-1]))
        assert imported <= ALLOWED.get(stage, set()) | {stage}, path
