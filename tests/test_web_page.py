"""The dialogue on the page: typing, levels, paging, the address, and the page's own faults."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.browser import serving
from tests.library_files import brightness, square
from tests.page import button, heard, indexed, level, names, results, steps, type_query


def test_type_refine_undo_and_go_back(visit, site):
    page = visit(site)
    page.get_by_role("button", name="jagged and strong").click()
    first = heard(page, "jagged and strong")
    expect(results(page)).to_have_count(24)
    for role, name in (("button", "Listen"), ("textbox", "Query"), ("list", "Results")):
        expect(page.get_by_role(role, name=name)).to_have_count(1)
    expect(page.locator("mark.term")).to_have_text(["jagged", "strong"])
    expect(results(page).first.locator(".why")).to_contain_text("its feel")
    brighter = type_query(page, "もっと明るく")
    assert brighter[0] != first[0]
    button(page, "Find ones like number 5").click()
    assert heard(page, "number 5")[0] == brighter[4]
    expect(page.locator("#did")).to_have_text("like number 5")
    expect(steps(page)).to_have_text(["Start", "jagged and strong", "もっと明るく", "number 5"])
    button(page, "Undo").click()
    assert heard(page, "もっと明るく") == brighter
    steps(page).nth(1).click()
    assert heard(page, "jagged and strong") == first
    button(page, "Redo").click()
    assert heard(page, "もっと明るく") == brighter


def test_a_part_of_the_request_is_dropped_and_a_typo_is_offered_its_word(visit, site):
    page = visit(site)
    soft = type_query(page, "soft")
    assert type_query(page, "soft and dark") != soft
    expect(page.locator(".part")).to_have_text(["soft", "dark"])
    button(page, "Drop “dark”").click()
    expect(page.locator(".part")).to_have_text(["soft"])
    assert names(page)[0] == soft[0]
    type_query(page, "very brigth")
    expect(page.locator("#notice")).to_contain_text("Did you mean bright?")
    button(page, "Search for “very bright”").click()
    assert heard(page, "very bright")


def test_start_and_clear_can_be_undone(visit, site):
    page = visit(site)
    type_query(page, "soft")
    darker = type_query(page, "darker")
    for wipes in ("Start", "Clear"):
        button(page, wipes).click()
        expect(results(page)).to_have_count(0)
        button(page, "Undo").click()
        assert heard(page, "darker") == darker


def test_the_dialogue_outlasts_a_reload_back_and_forward_and_a_switch_of_collection(visit, site):
    page = visit(site)
    soft = type_query(page, "soft")
    darker = type_query(page, "darker")
    page.reload()
    assert heard(page, "darker") == darker
    page.go_back()
    assert heard(page, "soft") == soft
    page.go_forward()
    assert heard(page, "darker") == darker
    bookmark = page.url
    page.locator("#collection").click()
    button(page, "Only Sounds").click()
    expect(results(page).first).to_have_attribute("data-kind", "sounds")
    expect(steps(page)).to_have_text(["Start", "soft", "darker"])
    other = visit(site, urlsplit(bookmark).fragment.removeprefix("in="), waits=False)
    assert heard(other, "darker") == darker
    other.goto(bookmark[:-9])
    expect(other.get_by_role("alert")).to_contain_text("The address is cut short")


def test_a_stopped_server_is_named_and_the_dialogue_goes_on_when_it_is_back(visit, home):
    with serving(home, HF_HUB_OFFLINE="1") as server:
        page = visit(server)
        type_query(page, "soft")
        darker = type_query(page, "darker")
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")
    button(page, "Listen").click()
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")
    page.locator("#query").fill("warmer")
    page.locator("#query").press("Enter")
    expect(page.locator("#query")).to_have_value("warmer")
    with serving(home, "--port", urlsplit(server.url).port, HF_HUB_OFFLINE="1"):
        expect(page.locator("#problem")).to_be_empty()
        assert type_query(page, "number 2")[0] == darker[1]
        expect(steps(page)).to_have_text(["Start", "soft", "darker", "number 2"])


def test_typing_is_never_lost(visit, site):
    page = visit(site)
    query = page.get_by_role("textbox", name="Query")
    page.keyboard.type("zorblat quux")
    expect(query).to_have_value("zorblat quux")
    expect(button(page, "Listen")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Enter")
    heard(page, "zorblat quux")
    expect(query).to_have_value("zorblat quux")

    query.fill("")
    page.keyboard.insert_text(too_long := "soft " * 1000 + "end")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("5,003 characters")
    expect(query).to_have_value(too_long)
    type_query(page, "soft " * 250 + "and dark")
    expect(page.locator(".part")).to_have_text(["soft", "dark"])
    expect(page.locator("#problem")).to_be_empty()

    page.locator("h1").click()
    page.keyboard.type("so warm")
    expect(query).to_have_value("so warm")


def test_levels_follow_the_words_and_can_be_edited(visit, site):
    page = visit(site)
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
    expect(page.locator("#query")).to_be_focused()
    expect(button(page, "Reset")).to_be_disabled()
    warm.press("ArrowLeft")
    heard(page, "warm 2")
    button(page, "Reset").click()
    expect(results(page)).to_have_count(0)


def test_dragged_levels_can_be_reset_and_plus_never_lowers_one(visit, site):
    page = visit(site)
    vague = page.get_by_role("slider", name="vague")
    vague.fill("5")
    heard(page, "vague 5")
    button(page, "more vague").click()
    heard(page, "more vague")
    expect(vague).to_have_value("5")
    button(page, "Reset").click()
    expect(vague).to_have_attribute("aria-valuetext", "not set")


def test_pages_are_offered_while_there_are_any_and_take_the_focus_with_them(visit, site, tmp_path):
    for number in range(30):
        square(tmp_path / "icons" / f"{number}.png", 100 + 5 * number)
    page = visit(site, indexed(tmp_path / "icons"))
    first = type_query(page, "bright")
    expect(button(page, "Previous page")).to_be_hidden()
    button(page, "Next page").press("Enter")
    expect(results(page)).to_have_count(6)
    expect(button(page, "Enlarge number 1")).to_be_focused()
    expect(button(page, "Enlarge number 1")).to_be_in_viewport()
    expect(page.locator("#onward button:visible")).to_have_text(["Previous page"])
    button(page, "Previous page").click()
    assert heard(page, "previous page") == first
    button(page, "Show more").press("Enter")
    expect(button(page, "Enlarge number 25")).to_be_focused()
    expect(button(page, "Enlarge number 25")).to_be_in_viewport()
    expect(page.locator("#onward button:visible")).to_have_count(0)


def test_a_rating_shows_at_once_and_can_be_removed_from_its_list(visit, site):
    page = visit(site)
    darkest = type_query(page, "dark")[0]
    button(page, "Rate number 1").click()
    level(page, "bright", 5).check()
    button(page, "Save").dblclick(delay=150)
    expect(button(page, "Rate number 1")).to_have_attribute("data-basis", "rated")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert brightness("patterns") == {darkest: 5}
    button(page, "Rate number 1").click()
    expect(page.locator("#facts")).to_contain_text("Rated")
    expect(level(page, "bright", 5)).to_be_checked()
    page.keyboard.press("Escape")
    assert darkest not in type_query(page, "very dark")

    button(page, "My words and ratings").click()
    rated = page.get_by_role("list", name="My ratings").get_by_role("listitem")
    rated.get_by_role("button", name="Change").click()
    level(page, "bright", 4).check()
    button(page, "Save").click()
    expect(rated).to_contain_text("bright 4")
    rated.get_by_role("button", name="Remove").click()
    expect(rated).to_have_count(0)
    assert brightness("patterns") == {}
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(rated).to_contain_text("bright 4")


def test_a_word_is_taught_changed_without_loss_and_forgotten(visit, site, shared_home):
    page = visit(site)
    type_query(page, "zorblat")
    expect(page.locator("mark.unknown")).to_have_text("zorblat")
    button(page, "Teach “zorblat”").click()
    level(page, "soft", 5).check()
    page.get_by_role("textbox", name="What it looks like").fill("a cloud")
    button(page, "Save").dblclick()
    expect(page.locator("mark.term")).to_have_text("zorblat")
    expect(steps(page)).to_have_text(["Start", "zorblat"])
    expect(page.get_by_role("slider", name="soft")).to_have_value("5")
    assert "a cloud" in (shared_home / "words.yaml").read_text(encoding="utf-8")

    button(page, "Teach a word").click()
    page.get_by_role("textbox", name="Word", exact=True).fill("fluffy")
    expect(level(page, "soft", 5)).to_be_checked()
    level(page, "eerie", 4).check()
    button(page, "Save").click()
    button(page, "My words and ratings").click()
    words = page.get_by_role("list", name="My words").get_by_role("listitem")
    expect(words.filter(has_text="fluffy")).to_contain_text(re.compile("soft.*eerie 4"))
    button(page, "Remove zorblat").click()
    expect(words).to_have_count(1)
    assert "zorblat" not in (shared_home / "words.yaml").read_text(encoding="utf-8")


def test_a_japanese_page_gives_its_errors_in_japanese_and_takes_them_down(visit, site, tmp_path):
    page = visit(site, locale="ja")
    (tmp_path / "notes.txt").write_text("no sounds")
    button(page, "フォルダーを追加").click()
    for path, reason in (
        ("nowhere", "「nowhere」というフォルダーはありません"),
        (tmp_path, "には音も画像もありません"),
    ):
        page.get_by_role("textbox", name="フォルダーのパス").fill(str(path))
        button(page, "登録").click()
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(reason)
    page.keyboard.press("Escape")
    page.locator("#query").fill("soft=9")
    page.locator("#query").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("レベルは 1 から 5 の数です")
    type_query(page, "ふわふわ")
    expect(page.locator("#problem")).to_be_empty()


def test_the_enter_that_confirms_a_conversion_does_not_submit(visit, site):
    page = visit(site, locale="ja", viewport={"width": 360, "height": 700})
    query, keyboard = page.get_by_role("textbox", name="検索する言葉"), page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "あかるい", "selectionStart": 4, "selectionEnd": 4})
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "明るい"})
    keyboard.send("Input.dispatchKeyEvent", enter)  # as Safari sends it: after the composition has ended
    expect(query).to_have_value("明るい")
    page.keyboard.press("Enter")
    expect(steps(page)).to_have_text(["はじめ", "明るい"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_two_tabs_have_separate_dialogues(visit, site):
    one = visit(site)
    two = visit(site, context=one.context)
    soft = type_query(one, "soft")
    assert type_query(two, "jagged") != soft
    assert type_query(one, "number 2")[0] == soft[1]
    expect(steps(two)).to_have_text(["Start", "jagged"])
