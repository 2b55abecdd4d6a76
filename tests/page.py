"""Fixtures and steps for the tests of the page, which drive a real Chromium against the real command."""

import io
import re
import shutil

import numpy as np
import pytest
import soundfile
from PIL import Image
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.browser import launch, serving, write_microphone
from tests.library_files import index
from tests.support import unavailable
from voice_search.library.following.folder import Stage
from voice_search.library.following.registry import source_id
from voice_search.library.sources import Folder
from voice_search.store import sources
from voice_search.store.database import writing
from voice_search.store.settings import set_setting

expect.set_options(timeout=30_000)

# A small, coarse window is much quicker to paint without a GPU.
WINDOW = {"viewport": {"width": 900, "height": 560}, "device_scale_factor": 0.5, "reduced_motion": "reduce"}
# The browser logs these when a file or the server goes while it is fetching, as some tests arrange.
_EXPECTED = re.compile("Failed to load resource|WebSocket connection")


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    path = tmp_path_factory.mktemp("microphone") / "speech.wav"
    soundfile.write(path, np.zeros(4800), 48_000)
    return path


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright, microphone):
    try:
        return launch(playwright, microphone)
    except Error as error:
        unavailable(f"Chromium is missing; run `playwright install chromium`. {error}")


@pytest.fixture(scope="module")
def typing_server(shared_home):
    """It has no speech model, and can fetch none."""
    with serving(shared_home, HF_HUB_OFFLINE="1") as running:
        yield running


@pytest.fixture
def site(typing_server, shared_home, monkeypatch):
    """The shared server, with its data folder as the test's own. What the test stores there is removed after it."""
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(shared_home))
    yield typing_server
    for key in sources.folder_keys():
        shutil.rmtree(key, ignore_errors=True)
        Folder(key).forget()
    with writing() as db:
        for table in ("picks", "ratings"):
            db.execute(f"DELETE FROM {table}")
        db.execute("UPDATE sources SET revision = hex(randomblob(16))")
    (shared_home / "words.yaml").unlink(missing_ok=True)


@pytest.fixture
def visit(browser):
    """Opens tabs, and fails the test if one logs an error, runs an alert or asks another server for anything."""
    faults, contexts = [], []

    def open_tab(server, collection="patterns", context=None, *, script="", waits=True, **options):
        options = (
            {"locale": "en", "permissions": ["microphone", "clipboard-read", "clipboard-write"]} | WINDOW | options
        )
        contexts.append(context or browser.new_context(**options))
        page = contexts[-1].new_page()
        page.add_init_script(script)
        page.on("console", lambda note: note.type == "error" and not _EXPECTED.match(note.text) and faults.append(note))
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(f"{server.url}#in={collection}" if collection else server.url)
        if waits:
            expect(page.locator("#welcome")).to_be_visible()
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


def indexed(*folders, ratings=None, stopped=Stage.CONTENT):
    """The folders as the address names them, after indexing them as another command would.

    Their content pass is stopped, since it is slow and would reorder the cards in the middle of a test.
    """
    for folder in folders:
        set_setting(f"stopped {folder}", stopped)
        index(folder, ratings)
    return ",".join(source_id(sources.folder_key(folder)) for folder in folders)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def results(page):
    return page.get_by_role("list", name="Results").get_by_role("listitem")


def card(page, name):
    return page.locator(f'.card[data-name="{name}"]')


def names(page):
    return page.locator(".card").evaluate_all("cards => cards.map((card) => card.dataset.name)")


def expect_names(page, *wanted):
    """In any order, and waiting for them."""
    shown = "[...document.querySelectorAll('.card')].map((card) => card.dataset.name).sort().join()"
    page.wait_for_function(f"wanted => {shown} === wanted.sort().join()", arg=list(wanted))


def heard(page, text):
    expect(page.locator("#heard")).to_have_text(text)
    return names(page)


def type_query(page, text):
    page.locator("#query").fill(text)
    page.keyboard.press("Enter")
    return heard(page, text)


def steps(page):
    return page.locator(".step")


def level(page, axis, number):
    return page.get_by_role("radiogroup", name=axis, exact=True).get_by_role("radio").nth(number - 1)


def add_folder(page, typed):
    button(page, "Add a folder").click()
    page.get_by_role("textbox", name="Folder path").fill(str(typed))
    button(page, "Index").click()


def record(microphone, speak, *texts, pause):
    write_microphone(microphone, [soundfile.read(speak(text))[0] for text in texts], 16_000, pause)


def pixels_of(page, name):
    source = card(page, name).locator("img").evaluate("image => image.src")
    return np.asarray(Image.open(io.BytesIO(page.request.get(source).body())).convert("L"))
