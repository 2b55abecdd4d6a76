import ast
from pathlib import Path

import voice_search

PACKAGE = Path(voice_search.__file__).parent
# What each stage may import, besides itself and the modules at the top of the package.
ALLOWED = {
    "engine": set(),
    "speech": set(),
    "language": {"engine"},
    "library": {"engine", "language"},
    "dialogue": {"engine", "language", "speech", "library"},
    "reports": {"engine", "language", "speech", "library", "dialogue"},
    "web": {"engine", "language", "speech", "library", "dialogue"},
    "cli": {"engine", "language", "speech", "library", "dialogue", "reports", "web"},
}


def test_imports_follow_the_pipeline():
    for path in PACKAGE.rglob("*.py"):
        stage = path.relative_to(PACKAGE).parts[0]
        nodes = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        imported = {node.module.split(".")[1] for node in nodes if (node.module or "").startswith("voice_search.")}
        if stage not in ("__init__.py", "__main__.py"):
            assert imported & ALLOWED.keys() <= ALLOWED.get(stage, set()) | {stage}, path
