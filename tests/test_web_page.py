"""The page in a real Chromium, against the real command."""

import io
import json
import os
import re
import zipfile

import numpy as np
import pytest
import soundfile
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.browser import launch, serving, write_microphone
from tests.library_files import brightness, square, tone, tones
from tests.support import unavailable
from voice_search.models.installation import lock_of
from voice_search.models.recognisers import choices
from voice_search.web.app import STATIC

MARKUP = "&lt;b&gt; {number} $&" if os.name == "nt" else '<img src=x onerror=alert(1)> "{number}" $&'

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    path = tmp_path_factory.mktemp("microphone") / "speech.wav"
    soundfile.write(path, np.zeros(4800), 48_000)
    return path


@pytest.fixture(scope="module")
def browser(microphone):
    with sync_playwright() as playwright:
        try:
            yield launch(playwright, microphone)
        except Error as error:
            unavailable(f"Chromium is missing; run `playwright install chromium`. {error}")


@pytest.fixture
def visit(browser):
    """Opens tabs, and fails the test if one logs an error, runs an alert or asks another server for anything."""
    faults, contexts = [], []

    def open_tab(server, collection="patterns", context=None, **options):
        # A small, coarse window is much quicker to paint without a GPU.
        window = {"viewport": {"width": 900, "height": 560}, "device_scale_factor": 0.5, "reduced_motion": "reduce"}
        options = {"locale": "en", "permissions": ["microphone"]} | window | options
        contexts.append(context or browser.new_context(**options))
        page = contexts[-1].new_page()
        page.add_init_script(f"sessionStorage.collection ??= {json.dumps(collection)}")
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(server.url)
        expect(page.locator(".example").first).to_be_visible()
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def results(page):
    return page.get_by_role("list", name="Results").get_by_role("listitem")


def names(page):
    return page.locator(".card").evaluate_all("cards => cards.map((card) => card.dataset.name)")


def heard(page, text):
    expect(page.locator("#heard")).to_have_text(text)
    return names(page)


def type_query(page, text):
    page.locator("#query").fill(text)
    page.keyboard.press("Enter")
    return heard(page, text)


def choose(page, axis, level):
    page.get_by_role("radiogroup", name=axis, exact=True).get_by_role("radio").nth(level - 1).check()


def add_folder(page, typed):
    button(page, "Add a folder").click()
    page.get_by_role("textbox", name="Folder path").fill(typed)
    button(page, "Index").click()
    expect(page.locator("#toast")).to_contain_text("is ready")
    expect(page.locator("#welcome-text")).not_to_contain_text("248")


def record(microphone, speak, *texts, pause):
    write_microphone(microphone, [soundfile.read(speak(text))[0] for text in texts], 16_000, pause)


def test_type_refine_undo_and_go_back(visit, server):
    page = visit(server)
    page.get_by_role("button", name="jagged and strong").click()
    first = heard(page, "jagged and strong")
    expect(results(page)).to_have_count(24)
    for role, name in (("button", "Listen"), ("textbox", "Query"), ("list", "Results")):
        expect(page.get_by_role(role, name=name)).to_have_count(1)
    expect(page.locator("mark.term")).to_have_text(["jagged", "strong"])
    brighter = type_query(page, "もっと明るく")
    assert brighter[0] != first[0]
    button(page, "Find ones like number 5").click()
    assert heard(page, "number 5")[0] == brighter[4]
    expect(page.locator(".step")).to_have_text(["Start", "jagged and strong", "もっと明るく", "number 5"])
    button(page, "Undo").click()
    assert heard(page, "もっと明るく") == brighter
    page.locator(".step").nth(1).click()
    assert heard(page, "jagged and strong") == first


def test_levels_follow_the_words_and_can_be_edited(visit, server):
    page = visit(server)
    first = type_query(page, "soft")
    soft, warm = (page.get_by_role("slider", name=axis) for axis in ("soft", "warm"))
    expect(soft).to_have_attribute("aria-valuetext", re.compile("very close"))
    warm.press("ArrowLeft")
    assert heard(page, "warm 2") != first
    button(page, "less soft").click()
    heard(page, "less soft")
    button(page, "Unset warm").click()
    heard(page, "any warm")
    button(page, "Reset").click()
    assert heard(page, "soft") == first
    button(page, "Clear").click()
    expect(results(page)).to_have_count(0)
    expect(soft).to_have_attribute("aria-valuetext", "not set")


def test_speak_and_refine_hands_free(visit, server, microphone, speak):
    record(microphone, speak, "ギザギザした形", "もっと明るく", pause=1.5)
    page = visit(server)
    page.keyboard.press("Space")
    expect(button(page, "Listen")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => document.getElementById('meter').value > 0.5")
    expect(page.locator(".step")).to_have_text(["Start", re.compile("ギザギザ|ぎざぎざ"), re.compile("もっと明るく")])
    expect(results(page)).to_have_count(24)
    button(page, "Listen").click()
    expect(button(page, "Listen")).to_have_attribute("aria-pressed", "false")


def test_no_audio_is_sent_while_a_sound_plays(visit, server, microphone, speak):
    record(microphone, speak, "キラキラした音", pause=20)
    page = visit(server, "sounds")
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      window.sent = "";
      WebSocket.prototype.send = function (data) {
        if (typeof data !== "string") sent += document.querySelector(".playing") ? "!" : ".";
        else if (data.includes("interrupt")) sent += "|";
        send.call(this, data);
      };
    }""")
    button(page, "Listen").click()
    expect(results(page).first.locator(".playing")).to_be_visible()
    page.wait_for_function("() => sent.includes('|.')")
    assert "!" not in page.evaluate("sent")


def test_sounds_play_at_a_click_and_with_the_arrow_keys(visit, server):
    page = visit(server, "sounds")
    type_query(page, "soft and eerie")
    expect(page.locator(".card .wave.played")).to_have_count(24)
    button(page, "Play number 1").click()
    page.wait_for_function("() => document.querySelector('.playing')?.style.getPropertyValue('--played') > 0")
    page.keyboard.press("ArrowRight")
    expect(button(page, "Play number 2")).to_be_focused()
    expect(page.locator(".playing")).to_have_accessible_name("Play number 2")
    type_query(page, "play number 4")
    expect(page.locator(".playing")).to_have_accessible_name("Play number 4")
    page.keyboard.press("Escape")
    expect(page.locator(".playing")).to_have_count(0)


def test_a_rating_and_a_taught_word_count_from_the_next_query(visit, server, shared_home, monkeypatch):
    page = visit(server)
    darkest = type_query(page, "dark")[0]
    button(page, "Rate number 1").click()
    choose(page, "bright", 5)
    button(page, "Save").click()
    expect(page.locator("#toast")).to_contain_text("Rating saved")
    assert darkest not in type_query(page, "very dark")
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(shared_home))
    assert brightness("patterns") == {darkest: 5}

    type_query(page, "zorblat")
    expect(page.locator("mark.unknown")).to_have_text("zorblat")
    button(page, "Teach “zorblat”").click()
    choose(page, "soft", 5)
    button(page, "Save").click()
    expect(page.locator("mark.term")).to_have_text("zorblat")
    expect(page.get_by_role("slider", name="soft")).to_have_value("5")
    assert "zorblat" in (shared_home / "words.yaml").read_text(encoding="utf-8")


def test_the_enter_that_confirms_a_conversion_does_not_submit(visit, server):
    page = visit(server, locale="ja", viewport={"width": 360, "height": 700})
    query, keyboard = page.get_by_role("textbox", name="検索する言葉"), page.context.new_cdp_session(page)
    query.focus()
    keyboard.send("Input.imeSetComposition", {"text": "あかるい", "selectionStart": 4, "selectionEnd": 4})
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "明るい"})
    keyboard.send("Input.dispatchKeyEvent", enter)  # as Safari sends it: after the composition has ended
    expect(query).to_have_value("明るい")
    page.keyboard.press("Enter")
    expect(page.locator(".step")).to_have_text(["はじめ", "明るい"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_two_tabs_have_separate_dialogues(visit, server):
    one = visit(server)
    two = visit(server, context=one.context)
    soft = type_query(one, "soft")
    assert type_query(two, "jagged") != soft
    assert type_query(one, "number 2")[0] == soft[1]
    expect(two.locator(".step")).to_have_text(["Start", "jagged"])


def test_a_folder_of_sounds_is_added_folded_played_and_downloaded(visit, server, tmp_path):
    folder = tones(tmp_path / "効果音 集", "hit_01.wav", "hit_02.wav", "hit_03.wav", "door.wav", "sub/door.wav")
    soundfile.write(folder / "bell.aiff", soundfile.read(tone(tmp_path / "long.wav", seconds=5))[0], 16_000)
    page = visit(server, permissions=["clipboard-read", "clipboard-write"])
    add_folder(page, f'"{folder}"')
    shown = type_query(page, "bright")
    assert len(shown) == 4
    number = next(at for at, name in enumerate(shown, 1) if name.startswith("hit"))
    page.get_by_role("button", name="Variant 1 of 3").click()
    variant = names(page)[number - 1]
    assert variant != shown[number - 1]
    shown = type_query(page, f"{number}番")
    assert shown[0] == variant

    button(page, f"Play number {shown.index('bell.aiff') + 1}").click()
    page.wait_for_function("() => document.querySelector('.playing')?.style.getPropertyValue('--played') > 0")
    for name in ("door.wav", "sub/door.wav"):
        button(page, f"Keep number {shown.index(name) + 1}").click()
    page.get_by_role("button", name="Picks").click()
    button(page, "Copy paths").click()
    expect(page.locator("#tray-note")).to_have_text("Paths copied.")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied == [str(folder / "door.wav"), str(folder / "sub" / "door.wav")]
    with page.expect_download() as download:
        button(page, "Download").click()
    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as picks:
        assert picks.namelist() == ["door.wav", "door (2).wav"]
        assert picks.read("door (2).wav") == (folder / "sub" / "door.wav").read_bytes()


def test_names_and_words_stay_text_and_an_svg_runs_nothing(visit, server, tmp_path):
    square(tmp_path / "icons" / f"{MARKUP}.png")
    (tmp_path / "icons" / "script.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">'
        '<script>alert(2)</script><circle cx="4" cy="4" r="3"/></svg>'
    )
    page = visit(server)
    add_folder(page, str(tmp_path / "icons"))
    type_query(page, "<script>alert(3)</script>")
    assert set(type_query(page, "bright")) == {f"{MARKUP}.png", "script.svg"}
    expect(page.get_by_text(f"{MARKUP}.png", exact=True).last).to_be_visible()
    page.wait_for_function("() => [...document.querySelectorAll('.card img')].filter((i) => i.naturalWidth).length > 1")
    original = page.get_by_role("img", name="script.svg").get_attribute("src").replace("thumbnail", "file")
    headers = page.request.get(server.url + original).headers
    assert headers["content-security-policy"].startswith("sandbox;")
    assert headers["content-disposition"].startswith("attachment")


def test_a_denied_microphone_is_explained(visit, server):
    page = visit(server, permissions=[])
    button(page, "Listen").click()
    expect(page.get_by_role("alert")).to_contain_text("The microphone is blocked")
    expect(button(page, "Listen")).to_have_attribute("aria-pressed", "false")
    assert type_query(page, "soft")


def test_a_slow_download_a_failed_one_and_a_stopped_server_are_explained(visit, home):
    # The server waits here as it would for another command that is downloading the model.
    download = lock_of(choices(None, "ja")[0].name)
    with download, serving(home, HF_HUB_OFFLINE="1") as server:
        page = visit(server)
        assert type_query(page, "soft")
        button(page, "Listen").click()
        expect(page.locator("#notice")).to_contain_text("still downloading")
        download.release()
        expect(page.get_by_role("alert")).to_contain_text("No speech model is installed")
        assert type_query(page, "jagged")
        # A picture still on its way when the server stops would log an error.
        page.locator(".card img").evaluate_all("images => images.forEach((image) => (image.loading = 'eager'))")
        page.wait_for_function("() => [...document.querySelectorAll('.card img')].every((image) => image.complete)")
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")
    expect(button(page, "Reconnect")).to_be_visible()


def test_both_languages_have_every_text_with_the_same_blanks():
    def blanks(language):
        texts = json.loads((STATIC / "texts" / f"{language}.json").read_text(encoding="utf-8"))
        return {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in texts.items()}

    assert blanks("en") == blanks("ja")
