"""The page's rows of the feature benchmark."""

import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import soundfile
from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import launch, serving, write_microphone
from benchmarks.features_inputs import Inputs
from benchmarks.features_timing import Cost
from benchmarks.stopwatch import STOPWATCH, laps_of, typed_laps
from voice_search import paths
from voice_search.speech.recogniser import RATE

# Seconds from one of the page's messages to its answer, or until the recogniser or every folder is ready.
_ASK = """([message, end]) => new Promise((done, fail) => {
  const socket = new WebSocket(`ws://${location.host}/dialogue`);
  let start;
  socket.onopen = () => socket.send(JSON.stringify({ type: "open" }));
  socket.onmessage = ({ data }) => {
    const { type, state, text, folders } = JSON.parse(data);
    const isIndexed = end === "indexed" && folders?.every((folder) => !folder.isBusy);
    if (type === "error" || state === "failed") fail(new Error(text));
    else if (!start && type === "answer") {
      start = performance.now();
      socket.send(JSON.stringify(message));
    } else if (start && (isIndexed || [type, state].includes(end))) {
      done((performance.now() - start) / 1000);
      socket.close();
    }
  };
})"""


def page_costs(inputs: Inputs) -> Iterator[tuple[str, str, Cost]]:
    """Each feature, the kind of its input, and its cost with the server's peak memory so far."""
    microphone, library = inputs.folder / "microphone.wav", inputs["library"]
    write_microphone(microphone, [soundfile.read(inputs["recording"])[0]], RATE, pause=3)
    with sync_playwright() as playwright:
        page = launch(playwright, microphone).new_page(locale="en", permissions=["microphone"])
        page.add_init_script(STOPWATCH)
        start = time.perf_counter()
        with serving(paths.home(), "--in", library, "--language", "ja") as server:
            page.goto(server.url)
            page.locator(".example").first.wait_for(timeout=120_000)
            yield "start-up", "items", Cost(time.perf_counter() - start, _peak(server.process.pid))
            for feature, unit, seconds in _use(page, inputs):
                yield feature, unit, Cost(seconds, _peak(server.process.pid))


def _use(page: Page, inputs: Inputs) -> Iterator[tuple[str, str, float]]:
    def ask(end: str, **message: object) -> float:
        return page.evaluate(_ASK, [message, end])

    ask("ready", type="listen", rate=RATE, language="ja")  # The recogniser loads in the background.
    page.get_by_role("button", name="Listen").click()
    yield "spoken search", "speech", laps_of(page, 1)[0]["cards"] / 1000
    page.locator("#listen").click()
    yield "typed search, described", "items", _typed(page, "暗くて重い音", "キラキラ", "soft and warm")
    yield "refinement", "items", _typed(page, "もっと明るく", "もっと重く", "less soft")
    yield "explain", "characters", ask("answer", type="meaning", word=inputs.text)
    for kind in ("sounds", "pictures"):
        for run in ("first", "unchanged"):
            yield f"index {kind}, {run}", "files", ask("indexed", type="addFolder", path=str(inputs[kind]))


def _typed(page: Page, *texts: str) -> float:
    return statistics.median(lap["cards"] / 1000 for lap in typed_laps(page, texts))


def _peak(pid: int) -> float | None:
    """Only Linux tells it of a running process."""
    status = Path(f"/proc/{pid}/status")
    return int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) * 1024 / 1e6 if status.exists() else None
