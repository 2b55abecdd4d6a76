"""Small choices that outlast a run, such as the collections that the page showed last."""

import json
from typing import Any

from voice_search.store.database import reading, writing


def setting(name: str, default: Any = None) -> Any:
    with reading() as db:
        found = db.execute("SELECT value FROM settings WHERE name = ?", [name.encode(errors="surrogatepass")])
        return next((json.loads(value) for (value,) in found), default)


def set_setting(name: str, value: Any) -> None:
    """None removes it."""
    key = name.encode(errors="surrogatepass")  # it may hold a path
    with writing() as db:
        db.execute("DELETE FROM settings WHERE name = ?", [key])
        if value is not None:
            db.execute("INSERT INTO settings VALUES (?, ?)", [key, json.dumps(value)])
