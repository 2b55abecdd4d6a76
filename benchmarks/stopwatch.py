"""Times the page's turns from inside the browser. Add `STOPWATCH` as a script before the page opens."""

from collections.abc import Iterable

from playwright.sync_api import Page

# `since` is the last Enter, or the last block of audio above -40 dB that the page sent.
STOPWATCH = """
window.laps = [];
let since;
addEventListener("keydown", (event) => event.key === "Enter" && (since = event.timeStamp), true);
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (data instanceof Float32Array && data.some((sample) => Math.abs(sample) > 0.01)) since = performance.now();
  send.call(this, data);
};
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const isDrawn = (preview) =>
  preview.getBoundingClientRect().top > innerHeight ||
  preview.querySelector("img")?.complete || preview.querySelector(".wave");
addEventListener("DOMContentLoaded", () => {
  const list = document.getElementById("results");
  new MutationObserver(async () => {
    if (!list.children.length) return;
    const start = since;
    await painted();
    const cards = performance.now() - start;
    for (let isLate = true; isLate; await painted()) isLate = ![...list.querySelectorAll(".preview")].every(isDrawn);
    laps.push({ cards, previews: performance.now() - start });
  }).observe(document.getElementById("heard"), { childList: true });
});
"""


def laps_of(page: Page, count: int) -> list[dict[str, float]]:
    page.wait_for_function("count => laps.length >= count", arg=count, polling=250, timeout=90_000)
    return page.evaluate("laps")


def typed_laps(page: Page, texts: Iterable[str]) -> list[dict[str, float]]:
    laps = []
    for text in texts:
        page.get_by_role("textbox", name="Query").fill(text)
        page.wait_for_timeout(500)
        page.evaluate("laps.length = 0")
        page.keyboard.press("Enter")
        laps += laps_of(page, 1)
    return laps
