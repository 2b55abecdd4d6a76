"""Folders on the page: choosing, following, stopping and locating them."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from tests.library_files import square, tone, tones
from tests.page import add_folder, button, card, expect_names, indexed, pixels_of, results, steps, type_query
from voice_search.library.following.folder import Stage


def folder_row(page, name):
    return page.get_by_role("list", name="Folders").get_by_role("listitem").filter(has_text=name)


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
