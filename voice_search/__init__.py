"""Offline voice search of sounds and symbolic patterns by how they feel. docs/python.md is the guide."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voice_search.dialogue.explanation import explain
    from voice_search.dialogue.reply import Reply
    from voice_search.dialogue.session import Session
    from voice_search.dialogue.teaching import teach
    from voice_search.errors import InputError, VoiceSearchError
    from voice_search.library.collection import Collection
    from voice_search.library.indexing.indexer import index_folder
    from voice_search.library.result import Result

__all__ = [
    "Collection", "InputError", "Reply", "Result", "Session", "VoiceSearchError", "explain", "index_folder", "teach",
]  # fmt: skip

# Loaded on first use, because every indexing worker imports this package and needs none of them.
_MODULES = {
    "Collection": "library.collection",
    "InputError": "errors",
    "Reply": "dialogue.reply",
    "Result": "library.result",
    "Session": "dialogue.session",
    "VoiceSearchError": "errors",
    "explain": "dialogue.explanation",
    "index_folder": "library.indexing.indexer",
    "teach": "dialogue.teaching",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
