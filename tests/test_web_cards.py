"""Files in hand on the page: playing, dragging, picking them and searching by one."""

import base64
import io
import json
import os
import zipfile
from urllib.parse import quote

import numpy as np
import pytest
import soundfile
from PIL import Image
from playwright.sync_api import expect

from benchmarks.browser import serving
from tests.library_files import square, tone, tones
from tests.page import add_folder, button, card, expect_names, heard, indexed, names, pixels_of, results, type_query
from tests.support import eventually

MARKUP = "&lt;b&gt; {number} $&" if os.name == "nt" else '<img src=x onerror=alert(1)> "{number}" $&'
_PLAYED = "document.querySelector('.playing')?.style.getPropertyValue('--played')"


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes()))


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
