"""The page's main path in the system's own Firefox, which Playwright cannot drive."""

import shutil

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.library_files import tone
from tests.support import unavailable

_PREFERENCES = {
    "intl.accept_languages": "en",
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
}


@pytest.fixture
def firefox(tmp_path):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        unavailable("Firefox is missing.")
    log = str(tmp_path / "firefox.log")
    driver = Marionette(bin=path, port=0, headless=True, prefs=_PREFERENCES, gecko_log=log, workspace=str(tmp_path))
    driver.start_session()
    driver.timeout.implicit = 90
    yield driver
    driver.quit(in_app=False, clean=True)
    driver.cleanup()


def test_search_refine_reload_add_a_folder_keep_and_search_by_example(firefox, site, tmp_path):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def expect(selector, text):
        wait = Wait(firefox, timeout=60, ignored_exceptions=errors.StaleElementException)
        wait.until(lambda _: text in find(selector).text, message=f"{selector} never said {text}")

    def search(text):
        find("#query:focus").send_keys(text + Keys.ENTER)
        expect("#heard", text)
        return find(".card").get_attribute("data-name")

    firefox.navigate(f"{site.url}#in=patterns")
    expect("#welcome-text", "pictures")
    soft, darker = search("soft"), search("darker")
    assert soft != darker
    Wait(firefox, timeout=30).until(lambda _: find(".card img").get_property("naturalWidth"))
    firefox.refresh()
    expect("#heard", "darker")
    assert find(".card").get_attribute("data-name") == darker
    firefox.go_back()
    expect("#heard", "soft")

    door, bell = tone(tmp_path / "効果音" / "door.wav", 150), tone(tmp_path / "効果音" / "bell.wav", 2000)
    find(".tools [data-opens=folder]").click()
    find("#folder-path").send_keys(str(door.parent) + Keys.ENTER)
    expect("#toast", "is ready: 2 sounds")
    find("#folder-list > [data-stage=ready]")
    find("#query").click()
    assert search("door") == "door.wav"
    find(".card .wave.played")
    find(".card [data-pick]").click()
    expect("#pick-count", "1")
    firefox.execute_script("document.getElementById('example-file').hidden = false")  # the driver needs to reach it
    find("#example-file").send_keys(str(bell))
    expect("#heard", "bell.wav")
    find(".card [data-basis]").click()
    expect("#facts", str(bell))
    assert find("#problem").text == ""
