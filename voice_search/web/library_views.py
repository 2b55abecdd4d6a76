"""The folders, the models, the picks, and the user's words and ratings, as the page lists them."""

from voice_search.dialogue.explanation import explain
from voice_search.dialogue.teaching import own_words
from voice_search.library.files.items import ItemFile, id_of, rated_files, version_of
from voice_search.library.files.picks import count_restorable, picked
from voice_search.library.following.model_choices import ModelChoices
from voice_search.library.following.registry import source_id
from voice_search.library.following.watcher import Watcher
from voice_search.web.translation import translated
from voice_search.web.views import View

_MOST_PROBLEMS = 20


def library_view(watcher: Watcher, models: ModelChoices, language: str) -> View:
    folders = [
        {
            "id": source_id(key), "path": key, "counts": counts, "stage": status.stage, "isBusy": status.is_busy,
            "done": status.done, "total": status.total, "problemCount": len(status.problems),
            "problems": [translated(problem, language) for problem in status.problems[:_MOST_PROBLEMS]],
        }
        for key, status, counts in watcher.folders()
    ]  # fmt: skip
    listed = [
        {
            "name": state.model.name, "purpose": state.model.engine.purpose, "megabytes": state.model.megabytes,
            "languages": state.model.languages, "isInstalled": state.is_installed, "fetched": state.fetched,
            "problem": translated(state.problem, language), "hears": state.hears, "analyses": state.analyses,
        }
        for state in models.states()
    ]  # fmt: skip
    return {"type": "library", "folders": folders, "models": listed}


def picks_view(language: str) -> View:
    items = [
        _file_view(file, language)
        if file
        else {"id": id_of(identity), "name": path.name, "path": str(path), "isMissing": True}
        for identity, path, file in picked()
    ]
    return {"type": "picks", "items": items, "restorable": count_restorable()}


def own_view(language: str) -> View:
    return {
        "words": [{"word": term.name, "levels": term.levels, "gloss": term.gloss} for term in own_words()],
        "ratings": [_file_view(file, language) | {"own": own} for file, own in rated_files()],
    }


def meaning_view(word: str) -> View:
    """What a listed, taught or estimated word means now."""
    request = explain(word).parsed
    if not (request and len(request.wishes) == 1 and request.wishes[0].degree > 0):
        return {"levels": {}, "gloss": None}
    return {"levels": request.wishes[0].term.levels, "gloss": request.wishes[0].term.gloss}


def _file_view(file: ItemFile, language: str) -> View:
    return {
        "id": id_of(file.identity),
        "name": file.name,
        "title": file.titles.get(language),
        "kind": file.kind,
        "path": str(file.path),
        "version": version_of(file.path),
    }
