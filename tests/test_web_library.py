"""Folders on the page: choosing, following, stopping and locating them, and their files in hand."""

import base64
import io
import json
import os
import re
import zipfile
from urllib.parse import quote

import numpy as np
import pytest
import soundfile
from PIL import Image
from playwright.sync_api import expect

from benchmarks.browser import serving
from tests.library_files import square, tone, tones
from tests.page import add_folder, button, card, expect_names, heard, indexed, names, results, steps, type_query
from tests.support import eventually
from voice_search.library.following.folder import Stage

MARKUP = "&lt;b&gt; {number} $&" if os.name == "nt" else '<img src=x onerror=alert(1)> "{number}" $&'
_PLAYED = "document.querySelector('.playing')?.style.getPropertyValue('--played')"


def folder_row(page, name):
    return page.get_by_role("list", name="Folders").get_by_role("listitem").filter(has_text=name)


def pixels_of(page, name):
    source = card(page, name).locator("img").evaluate("image => image.src")
    return np.asarray(Image.open(io.BytesIO(page.request.get(source).body())).convert("L"))


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes()))


def test_any_choice_of_folders_is_searched_and_the_words_choose_the_kind(visit, site, tmp_path):
    square(tmp_path / "icons" / "door.png")
    indexed(tmp_path / "icons", tones(tmp_path / "effects", "door.wav"), tones(tmp_path / "foley", "door.ogg"))
    page = visit(site, "all")
    assert set(type_query(page, "door")) == {"door.png", "door.wav", "door.ogg"}
    page.locator("#collection").click()
    expect(page.locator("#sources")).to_contain_text(re.compile("effects1 sound.*foley"))
    page.get_by_role("checkbox", name="foley").click()
    expect_names(page, "door.png", "door.wav")
    page.keyboard.press("Escape")
    assert type_query(page, "door sound") == ["door.wav"]
    assert type_query(page, "door icon") == ["door.png"]
    page.locator("#collection").click()
    button(page, "Only effects").click()
    page.locator("#collection").click()
    expect(page.get_by_role("checkbox", name="effects")).to_be_disabled()
    for name in ("All my folders", "effects"):
        page.get_by_role("checkbox", name=name).click()
    expect(page.locator("#chosen")).to_have_text("foley + icons")
    expect(visit(site, None).locator("#chosen")).to_have_text("foley + icons")


def test_added_edited_renamed_and_deleted_files_show_by_themselves(visit, site, tmp_path):
    folder = square(tmp_path / "icons" / "old.png", 250).parent
    square(folder / "edited.png", 240)
    square(folder / "deleted.png", 230)
    page = visit(site, indexed(folder))
    type_query(page, "bright")
    card(page, "old.png").get_by_role("button", name="Keep").click()
    before = card(page, "edited.png").locator("img").get_attribute("src")
    square(folder / "new" / "added.png", 220)
    square(folder / "edited.png", 90)
    (folder / "old.png").rename(folder / "renamed.png")
    (folder / "deleted.png").unlink()
    expect_names(page, "new/added.png", "edited.png", "renamed.png")
    expect(card(page, "edited.png").locator("img")).not_to_have_attribute("src", before)
    assert pixels_of(page, "edited.png")[0, 0] == pytest.approx(90, abs=3)
    expect(card(page, "renamed.png").get_by_role("button", name="Keep")).to_have_attribute("aria-pressed", "true")
    expect(steps(page)).to_have_text(["Start", "bright"])


def test_a_change_waits_for_a_click_that_has_begun(visit, site, tmp_path):
    page = visit(site, indexed(square(tmp_path / "icons" / "old.png", 120).parent))
    type_query(page, "bright")
    button(page, "Keep number 1").hover()
    page.mouse.down()
    square(tmp_path / "icons" / "new.png", 250)
    expect(page.locator("#sources")).to_contain_text("2 pictures")
    page.wait_for_timeout(300)
    page.mouse.up()
    expect_names(page, "new.png", "old.png")
    expect(card(page, "old.png").get_by_role("button", name="Keep")).to_have_attribute("aria-pressed", "true")


def test_the_server_catches_up_at_its_start_with_every_folder_that_it_is_given(visit, home, tmp_path):
    one, two = tones(tmp_path / "one", "gone.wav", "kept.wav"), square(tmp_path / "two" / "a.png").parent
    indexed(one, two, tones(tmp_path / "three", "other.wav"))
    (one / "gone.wav").unlink()
    tone(one / "new.wav", 900)
    with serving(home, "--in", one, "--in", two, HF_HUB_OFFLINE="1") as server:
        page = visit(server, None)
        assert "gone.wav" not in type_query(page, "bright")
        expect_names(page, "kept.wav", "new.wav", "a.png")


def test_a_missing_folder_is_named_then_located_then_removed(visit, site, tmp_path):
    folder = tones(tmp_path / "drive", "door.wav", "bell.wav")
    page = visit(site, indexed(folder))
    type_query(page, "bright")
    card(page, "door.wav").get_by_role("button", name="Keep").click()
    moved = folder.rename(tmp_path / "moved")
    expect(page.locator("#missing")).to_contain_text("drive is missing or it has moved: drive")
    expect(results(page)).to_have_count(0)
    page.locator("#open-library").click()
    expect(folder_row(page, "drive")).to_contain_text("drive missing")
    button(page, "Locate: drive").click()
    for place, reason in ((tones(tmp_path / "other", "a.wav"), "does not hold the files"), (moved, "")):
        page.get_by_role("textbox", name="Folder path").fill(str(place))
        button(page, "Index").click()
        expect(page.locator("#folder .fault")).to_contain_text(reason)
    expect_names(page, "door.wav", "bell.wav")
    expect(card(page, "door.wav").locator("[data-pick]")).to_have_attribute("aria-pressed", "true")
    button(page, "Remove: moved").click()
    button(page, "Remove its index: moved").click()
    expect(page.locator("#no-folders")).to_be_visible()
    expect(page.locator("#chosen")).to_have_text("Patterns")
    assert (moved / "door.wav").exists()


def test_indexing_shows_through_a_reload_and_is_stopped_and_resumed(visit, site, tmp_path):
    first = tone(tmp_path / "many" / "0.wav", seconds=20)
    for number in range(1, 400):  # each is new content, at the cost of one byte
        first.with_stem(str(number)).write_bytes(first.read_bytes()[:-2] + number.to_bytes(2))
    page = visit(site)
    add_folder(page, first.parent)
    expect(page.locator("#indexing")).to_contain_text(re.compile(r"many: indexing \d+ of 400"))
    page.reload()
    page.locator("#indexing").get_by_role("button", name="Stop").click()
    page.locator("#open-library").click()
    expect(folder_row(page, "many")).to_contain_text(re.compile(r"stopped at \d+ of 400"))
    for path in list(first.parent.iterdir())[1:]:
        path.unlink()
    button(page, "Resume: many").click()
    expect(folder_row(page, "many").locator(".state")).to_contain_text(re.compile("^1 sound(?!.*stopped)"))


def test_a_stop_outlasts_the_server_and_content_is_analysed_once_it_is_resumed(visit, site, tmp_path):
    page = visit(site, indexed(tones(tmp_path / "held", "a.wav"), stopped=Stage.ANALYSING))
    page.locator("#open-library").click()
    expect(folder_row(page, "held").locator(".state")).to_have_text("1 sound · stopped")
    page.evaluate("""() => {
      const list = document.getElementById("folder-list");
      window.states = "";
      new MutationObserver(() => (states += list.textContent)).observe(list, { childList: true });
    }""")
    button(page, "Resume: held").click()
    expect(folder_row(page, "held").locator(".state")).to_have_text("1 sound", timeout=90_000)
    assert "searchable; analysing content, 0 of 1" in page.evaluate("states")


def test_a_models_size_is_said_before_it_is_fetched_and_a_failure_is_shown(visit, site, tmp_path):
    page = visit(site)
    button(page, "Add a folder").click()
    expect(page.get_by_role("checkbox", name=re.compile(r"\(1,\d\d\d MB, once\)"))).to_be_checked()
    page.get_by_role("textbox", name="Folder path").fill(str(square(tmp_path / "icons" / "a.png").parent))
    button(page, "Index").dblclick(delay=100)
    expect(page.locator("#toast")).to_have_text("icons is ready: 1 picture.")
    expect(page.locator("#problem")).to_be_empty()
    assert type_query(page, "bright") == ["a.png"]
    page.locator("#open-library").click()
    expect(folder_row(page, "icons")).to_contain_text("needs a model")
    models = page.get_by_role("list", name="Models").get_by_role("listitem")
    expect(models.filter(has_text="What pictures show")).to_contain_text("the hub cannot be reached")
    button(page, "Get: whisper-tiny").click()
    expect(models.filter(has_text="whisper-tiny")).to_contain_text(re.compile("151 MB.*the hub cannot be reached"))


def test_takes_share_a_card_and_any_format_plays(visit, site, tmp_path):
    folder = tones(tmp_path / "効果音 集", "hit_01.wav", "hit_02.wav", "hit_03.wav", "door.wav", "sub/door.wav")
    soundfile.write(folder / "bell.aiff", soundfile.read(tone(tmp_path / "long.wav", seconds=5))[0], 16_000)
    page = visit(site)
    add_folder(page, f'"{folder}"')
    expect(page.locator("#folder-list > [data-stage=ready]")).to_contain_text("6 sounds", timeout=90_000)
    expect(page.locator("#welcome-text")).to_contain_text("6 sounds")
    shown = type_query(page, "bright")
    assert len(shown) == 4
    expect(card(page, "sub/door.wav").locator(".title")).to_contain_text("sub/door.wav")
    number = next(at for at, name in enumerate(shown, 1) if name.startswith("hit"))
    page.get_by_role("button", name="Take 1 of 3").click()
    take = names(page)[number - 1]
    assert take != shown[number - 1]
    assert type_query(page, f"{number}番")[0] == take
    page.reload()
    assert heard(page, f"{number}番")[0] == take
    card(page, "bell.aiff").locator(".face").click()
    page.wait_for_function(f"() => {_PLAYED} > 0")


def test_sounds_play_at_a_click_and_with_the_arrow_keys(visit, site, tmp_path):
    for number, name in enumerate(("a", "b", "c")):
        tone(tmp_path / "long" / f"{name}.wav", 300 * (number + 1), seconds=100)
    page = visit(site, indexed(tmp_path / "long"))
    type_query(page, "bright")
    button(page, "Play number 1").click()
    page.wait_for_function(f"() => {_PLAYED} > 0")
    page.keyboard.press("ArrowRight")
    expect(button(page, "Play number 2")).to_be_focused()
    expect(page.locator(".playing")).to_have_accessible_name("Play number 2")
    type_query(page, "play number 3")
    expect(page.locator(".playing")).to_have_accessible_name("Play number 3")
    (tmp_path / "long" / names(page)[0]).unlink()
    expect(page.locator(".playing")).to_have_accessible_name("Play number 2")
    page.keyboard.press("Escape")
    expect(page.locator(".playing")).to_have_count(0)


def test_a_waveform_is_scrubbed(visit, site, tmp_path):
    spy = "const { play } = Audio.prototype; Audio.prototype.play = function () { return play.call(heard = this) }"
    page = visit(site, indexed(tone(tmp_path / "long" / "a.wav", seconds=100).parent), script=spy)
    type_query(page, "bright")
    box = page.locator(".card .wave.played").bounding_box()
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 0.1 * box["width"], middle)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.7 * box["width"], middle, steps=8)
    page.mouse.up()
    page.wait_for_function("() => window.heard?.currentTime > 69 && !window.heard.paused", timeout=20_000)
    page.mouse.click(box["x"] + 0.2 * box["width"], middle)
    page.wait_for_function("() => window.heard.currentTime > 19 && window.heard.currentTime < 40", timeout=20_000)
    page.locator(".playing .halt").click()
    expect(page.locator(".playing")).to_have_count(0)


def test_a_card_is_dragged_out_copied_and_enlarged(visit, site, tmp_path):
    path = tmp_path / "icons" / "雨 #1.png"
    path.parent.mkdir()
    icon = Image.new("RGBA", (40, 20))
    icon.paste("white", (5, 5, 35, 15))
    icon.save(path)
    (sheet := tmp_path / "tags.csv").write_text("name,tags\n雨 #1.png,<b>wet</b>\n", encoding="utf-8")
    spy = "addEventListener('dragstart', ({dataTransfer: d}) => window.dragged = d.types.map((t) => [t, d.getData(t)]))"
    page = visit(site, indexed(path.parent, ratings=sheet), script=spy)
    type_query(page, "rain")
    results(page).first.drag_to(page.locator("h1"))
    dragged = dict(page.evaluate("dragged"))
    assert (dragged["text/plain"], dragged["text/x-moz-url"]) == (str(path), f"{path.as_uri()}\n{path.name}")
    _, name, url = dragged["downloadurl"].split(":", 2)
    assert (name, page.request.get(url).body()) == (path.name, path.read_bytes())
    assert url == dragged["text/uri-list"] and url.endswith(quote(path.name))

    button(page, "Copy the path of number 1").click()
    expect(page.locator("#toast")).to_have_text("Path copied.")
    assert page.evaluate("navigator.clipboard.readText()") == str(path)
    button(page, "Enlarge number 1").click()
    expect(page.locator("#facts dd")).to_contain_text(["its name", str(path), "40 × 20", "<b>wet</b>"])
    page.get_by_role("radio", name="Dark").check()
    expect(page.locator("#details .preview")).to_have_css("background-color", "rgb(0, 0, 0)")
    bare = page.request.get(page.locator("#details img").evaluate("image => image.src")).body()
    assert Image.open(io.BytesIO(bare)).getpixel((0, 0))[3] == 0


@pytest.mark.skipif(not os.path.exists("/proc"), reason="stands a script in for Linux's xdg-open")  # noqa: PTH110
def test_a_file_is_shown_in_its_folder(visit, home, tmp_path):
    folder = tones(tmp_path / "library", "sub/a.wav")
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/opened"')
    opener.chmod(0o755)
    with serving(home, HF_HUB_OFFLINE="1", PATH=f"{tmp_path}:{os.environ['PATH']}") as server:
        page = visit(server, indexed(folder))
        type_query(page, "bright")
        button(page, "Show number 1 in its folder").click()
        eventually(lambda: (opened := tmp_path / "opened").exists() and opened.read_text() == str(folder / "sub"))


def test_a_dropped_or_pasted_file_searches_by_example(visit, site, tmp_path):
    for name, grey in {"dark.png": 30, "grey.png": 130, "pale.png": 250}.items():
        square(tmp_path / "icons" / name, grey)
    page = visit(site, indexed(tmp_path / "icons"))

    def give(name, content, event="drop"):
        page.evaluate(
            """([type, name, content]) => {
              const data = new DataTransfer();
              data.items.add(new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt())], name));
              const fields = { dataTransfer: data, clipboardData: data, bubbles: true };
              document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, fields));
            }""",
            [event, name, base64.b64encode(content).decode()],
        )

    for name, reason in {"a.txt": "not a sound or a picture", "a.png": "picture a.png", "a.wav": "holds none"}.items():
        give(name, b"no such thing")
        expect(page.get_by_role("alert")).to_contain_text(reason)
    give("mine.png", square(tmp_path / "mine.png", 125).read_bytes())
    assert heard(page, "mine.png")[0] == "grey.png"
    page.reload()
    assert heard(page, "mine.png")[0] == "grey.png"
    assert type_query(page, "brighter")[0] == "pale.png"
    give("pasted.png", square(tmp_path / "pasted.png", 35).read_bytes(), "paste")
    assert heard(page, "pasted.png")[0] == "dark.png"


def test_picks_are_taken_over_follow_their_files_and_download_without_a_missing_one(visit, site, tmp_path):
    folder = tones(tmp_path / "library", "door.wav", "sub/door.wav", "gone.wav", "other.wav")
    old = json.dumps(json.dumps([{"path": str(folder / name), "id": "old"} for name in ("door.wav", "gone.wav")]))
    page = visit(site, indexed(folder), script=f"localStorage.picks = {old}")
    expect(page.locator("#pick-count")).to_have_text("2")
    assert page.evaluate("localStorage.picks") is None
    type_query(page, "bright")
    card(page, "sub/door.wav").get_by_role("button", name="Keep").click()
    (folder / "gone.wav").unlink()
    (folder / "door.wav").rename(folder / "gate.wav")
    expect_names(page, "gate.wav", "sub/door.wav", "other.wav")

    page = visit(site)  # another browser
    page.get_by_role("button", name="Picks").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#tray")).to_be_hidden()
    page.get_by_role("button", name="Picks").click()
    button(page, "Remove all").click()
    expect(page.locator("#pick-count")).to_have_text("0")
    button(page, "Undo: bring back 3 picks").click()
    expect(page.locator("#tray-note")).to_have_text("Missing, and left out of the download: gone.wav.")
    button(page, "Copy paths").click()
    expect(page.locator("#tray .note")).to_have_text("Paths copied.")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied == [str(folder / "gate.wav"), str(folder / "sub" / "door.wav")]
    with downloaded(page) as picks:
        assert picks.namelist() == ["gate.wav", "sub/door.wav"]
        assert picks.read("sub/door.wav") == (folder / "sub" / "door.wav").read_bytes()


def test_glows_pixel_art_and_animations_can_be_seen_and_titles_are_whole(visit, site, tmp_path):
    folder, long = tmp_path / "sprites", "foliagePack_leaves_with_a_long_name_047.png"
    square(folder / long)
    glow = (255 * np.exp(-np.hypot(*np.mgrid[-64:64, -64:64]) / 14)).astype("u1")
    Image.fromarray(np.dstack([glow] * 4)).save(folder / "glow.png")
    Image.fromarray((np.indices((48, 48)).sum(axis=0) % 2 * 255).astype("u1")).save(folder / "tile.png")
    frames = [Image.new("RGBA", (64, 64)) for _ in range(2)]
    frames[1].paste("red", (16, 16, 48, 48))
    frames[0].save(folder / "appear.gif", save_all=True, append_images=frames[1:], disposal=2)
    page = visit(site, indexed(folder), viewport={"width": 390, "height": 700})
    type_query(page, "bright")
    assert pixels_of(page, "glow.png")[0, 0] < 60
    assert set(pixels_of(page, "tile.png").flat) == {0, 255}
    assert len(pixels_of(page, "tile.png")) >= 320
    assert np.ptp(pixels_of(page, "appear.gif")) > 30
    title = card(page, long).locator(".title")
    expect(title).to_contain_text(long)
    assert title.evaluate("title => title.scrollWidth <= title.clientWidth && title.scrollHeight <= title.clientHeight")


def test_names_and_words_stay_text_and_an_svg_runs_nothing(visit, site, tmp_path):
    square(tmp_path / "icons" / f"{MARKUP}.png")
    (tmp_path / "icons" / "script.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">'
        '<script>alert(2)</script><circle cx="4" cy="4" r="3"/></svg>'
    )
    page = visit(site, indexed(tmp_path / "icons"))
    type_query(page, "<script>alert(3)</script>")
    assert set(type_query(page, "bright")) == {f"{MARKUP}.png", "script.svg"}
    expect(page.get_by_text(f"{MARKUP}.png", exact=True).last).to_be_visible()
    page.wait_for_function("() => [...document.querySelectorAll('.card img')].filter((i) => i.naturalWidth).length > 1")
    original = card(page, "script.svg").locator("img").get_attribute("src").replace("thumbnail", "file")
    headers = page.request.get(site.url + original).headers
    assert headers["content-security-policy"].startswith("sandbox;")
    assert headers["content-disposition"].startswith("attachment")
