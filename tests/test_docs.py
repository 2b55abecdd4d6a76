"""The manual's examples work as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from voice_search import explain
from voice_search.cli import commands
from voice_search.dialogue.notices import Notice

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(*languages, pages=PAGES):
    return [code for page in pages for language, code in FENCED.findall(text_of(page)) if language in languages]


def quoted(text):
    return re.findall("`([^`]+)`", text)


def rows(page):
    return [line.split("|")[1:-1] for line in text_of(page).splitlines() if line.startswith("| `")]


def anchors(path):
    headings = re.findall("^#+ (.*)", FENCED.sub("", path.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[0].rpartition("import ")[2])
def test_python_examples_run(code, tmp_path, monkeypatch):
    (tmp_path / "SE").mkdir()
    shutil.copy(min(ROOT.glob("corpus/sounds/*.ogg")), tmp_path / "SE")
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "__main__"})


@pytest.mark.parametrize("text", blocks("yaml", pages=["lexicon.md"]), ids=lambda text: text.partition(":")[0])
def test_own_words_examples_take_effect(text, home):
    home.mkdir(parents=True)
    (home / "words.yaml").write_text(text, encoding="utf-8")
    entries = yaml.safe_load(text)
    for axis, entry in entries.pop("axes", {}).items():
        assert explain(entry["ja"]).levels[axis] > 3 > explain(entry["less"][0]).levels[axis]
    for subject in entries.pop("subjects", {}):
        assert explain(subject).subjects == [subject]
    for word, entry in entries.items():
        axis, level = next(iter(entry.items()))
        assert explain(word).levels[axis] == pytest.approx(level)


def test_typed_commands_run():
    lines = re.findall("^voice-search ((?:search|explain) .*)", "".join(blocks("", "sh")), re.MULTILINE)
    # The others need a recogniser or the reader's own folder.
    typed = [line for line in lines if not re.search(r"--audio|--in (?!sounds|patterns)", line)]
    assert typed
    for line in typed:
        done = CliRunner().invoke(commands, shlex.split(line, comments=True), catch_exceptions=False)
        assert done.exit_code == 0 and done.stdout, line
        for notice in ("not_understood", "unknown_words", "subject_not_found", "no_match"):
            assert Notice(notice).sentence("en") not in done.output, line


def test_utterances_have_their_listed_actions():
    listed = {text: quoted(row[2]) for row in rows("saying.md") if len(row) == 4 for text in quoted(row[0] + row[1])}
    replies = {text: explain(text) for text in listed}
    assert listed
    assert {text: [reply.action] for text, reply in replies.items()} == listed
    for text, reply in replies.items():
        assert reply.action == "none" or not reply.unknown, text
        assert all(term.source == "lexicon" for term in reply.terms), text


def test_every_notice_is_listed():
    assert set(Notice) <= {code for row in rows("saying.md") for code in quoted(row[0])}


def test_the_readme_lists_every_page():
    assert [path.name for path in ROOT.glob("docs/*.md") if f"(docs/{path.name})" not in text_of("README.md")] == []


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_resolve(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text_of(page))):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
