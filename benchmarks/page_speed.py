"""Time the page in Chromium: from Enter, or from the end of speech, until the results are painted.

    python -m benchmarks.page_speed [--items 100000] [--no-speech]

`cards` is the frame that shows the new results. `previews` is the frame in which every picture or waveform in
the window is there too. The speech is synthetic, and uses the installed recogniser.
"""

import argparse
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import launch, serving, write_microphone
from corpus.generators.voices import japanese_voices
from voice_search import Collection, paths
from voice_search.analysis.result import Analysis
from voice_search.library import records
from voice_search.library.scan import File
from voice_search.speech.loading import model_folder
from voice_search.speech.recogniser import RATE

Figures = dict[str, dict[str, float]]

TYPED = [
    "ギザギザした強い形", "もっと明るく", "ふわふわ", "もっと暗く", "3番", "キラキラ", "次", "重い", "もっと軽く",
    "soft and warm", "less soft", "dark and heavy", "brighter", "number 2", "calm", "more complex", "next", "sharp",
]  # fmt: skip
SPOKEN = ["ギザギザした形", "もっと明るく", "ふわふわ", "もっと暗く", "キラキラ", "重い形", "もっと軽く", "暖かい形"]

# `since` is the last Enter, or the last block of audio above -40 dB that the page sent.
_STOPWATCH = """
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
  }).observe(list, { childList: true });
});
"""


def typed_on_built_in(collection: str) -> Figures:
    with _fresh_home() as home:
        return _typed(home, collection)


def typed_on_large_index(items: int = 100_000) -> Figures:
    with _fresh_home() as home:
        return _typed(home, _large_index(home / "library", items))


def spoken() -> Figures:
    [voice] = japanese_voices().values()
    with _fresh_home() as home:
        write_microphone(home / "speech.wav", [voice(text, 1, 0) for text in SPOKEN], RATE, pause=3)
        with _page(home, "patterns", home / "speech.wav") as page:
            page.get_by_role("button", name="Listen").click()
            return _figures(_laps(page, len(SPOKEN)))


def _typed(home: Path, collection: object) -> Figures:
    with _page(home, collection) as page:
        for count, text in enumerate(TYPED, 1):
            page.get_by_role("textbox", name="Query").fill(text)
            page.wait_for_timeout(300)
            page.keyboard.press("Enter")
            laps = _laps(page, count)
        return _figures(laps)


def _laps(page: Page, count: int) -> list[dict[str, float]]:
    page.wait_for_function("count => laps.length >= count", arg=count, polling=250, timeout=90_000)
    return page.evaluate("laps")


def _figures(laps: list[dict[str, float]]) -> Figures:
    """Milliseconds."""
    times = {stage: [lap[stage] for lap in laps] for stage in ("cards", "previews")}
    return {
        stage: {"median": round(np.median(values)), "worst": round(max(values)), "turns": len(values)}
        for stage, values in times.items()
    }


@contextmanager
def _fresh_home() -> Iterator[Path]:
    """An empty data folder but for the user's speech models."""
    models = model_folder().parent
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, VOICE_SEARCH_HOME=home):
        Path(home, "models").symlink_to(models, target_is_directory=True)
        yield Path(home)


@contextmanager
def _page(home: Path, collection: object, microphone: Path | None = None) -> Iterator[Page]:
    """The page once the server has settled: the recogniser loads in the background at the start."""
    with serving(home, "--in", collection) as server, sync_playwright() as playwright:
        window = {"width": 1440, "height": 900}
        page = launch(playwright, microphone).new_page(locale="en", viewport=window, permissions=["microphone"])
        page.add_init_script(_STOPWATCH)
        page.goto(server.url)
        page.locator(".example").first.wait_for(timeout=120_000)
        page.evaluate(
            """() => new Promise((done) => {
              const socket = new WebSocket(`ws://${location.host}/dialogue`);
              socket.onopen = () => socket.send(JSON.stringify({ type: "listen", rate: 16000, language: "ja" }));
              socket.onmessage = ({ data }) => /^(ready|failed)$/.test(JSON.parse(data).state) && done(socket.close());
            })"""
        )
        yield page


def _large_index(folder: Path, items: int) -> Path:
    """Hard links to the built-in sounds in families of four takes, with levels scattered around each sound's own."""
    sounds, random = Collection.open("sounds"), np.random.default_rng(0)
    originals = shutil.copytree(paths.CORPUS / "sounds", folder.with_name("originals"))
    batch = []
    for number in range(items):
        family, take = divmod(number, 4)
        pack, row = divmod(family, len(sounds))
        if not take:
            centre = sounds.vectors.means[:, row] + random.normal(0, 0.4, len(sounds.axes))
        name = f"pack {pack}/{sounds.names[row]} take_{take + 1:02}.ogg"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).hardlink_to(originals / f"{sounds.names[row]}.ogg")
        means = (centre + random.normal(0, 0.1, len(centre))).clip(1, 5).tolist()
        levels = {axis: (mean, 0.5) for axis, mean in zip(sounds.axes, means, strict=True)}
        estimate = Analysis(levels, {"seconds": float(sounds.seconds[row])})
        batch.append(records.Record(File(name, name, "sounds", 0, "0"), number.to_bytes(16), 0, estimate))
    records.save_records(folder.resolve(), batch)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--items", type=int, default=100_000)
    parser.add_argument("--no-speech", action="store_true")
    options = parser.parse_args()
    for collection in ("patterns", "sounds"):
        print(f"typed, {collection}:", json.dumps(typed_on_built_in(collection)), flush=True)
    print(f"typed, {options.items:,} sounds:", json.dumps(typed_on_large_index(options.items)), flush=True)
    if not options.no_speech:
        print("spoken, patterns:", json.dumps(spoken()))


if __name__ == "__main__":
    main()
