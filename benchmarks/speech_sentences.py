"""The model-written sentences that speech is measured on. Whisper's adapter is fitted on none of them."""

from pathlib import Path

from benchmarks.lexicon import labelled_list
from voice_search import paths
from voice_search.formats.yaml_files import read_mapping


def wordings(language: str) -> list[str]:
    """Requests, commands and other talk, less the bare commands that the adapter's texts list."""
    groups = read_mapping(paths.MODELS / "fitting" / "whisper" / "texts.yaml")[language]
    fitted = {text for group in groups for text in group["texts"]}
    texts = [row["text"] for row in labelled_list("wordings") if row["language"] == language]
    return [text for text in texts if text.lower() not in fitted]


def things() -> list[str]:
    """Japanese requests that name things and events, in any words."""
    return (Path(__file__).with_name("requests") / "things.txt").read_text(encoding="utf-8").splitlines()


def measured_texts() -> set[str]:
    return {text.lower() for text in (*wordings("ja"), *wordings("en"), *things())}
