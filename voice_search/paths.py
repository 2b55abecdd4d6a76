"""Where shipped data and the user's own data live."""

import os
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
LEXICON = DATA / "lexicon"
CORPUS = DATA / "corpus"
MODELS = DATA / "models"


def home() -> Path:
    """The folder of the user's indexes, ratings, words and models. It may not exist yet."""
    return _home(os.environ.get("VOICE_SEARCH_HOME"))


@lru_cache(maxsize=1)
def _home(chosen: str | None) -> Path:
    if chosen:
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("voice-search", appauthor=False)
