"""Each case colours the middle of a picture. The colours are Chromium's, and the last test asks it again."""

import base64
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from playwright.sync_api import Error, sync_playwright

from benchmarks.browser import launch
from tests.support import unavailable
from voice_search.errors import InputError
from voice_search.formats.pictures import load_picture


def square(attributes=""):
    return f'<rect class="a" width="8" height="8" {attributes}/>'


def styled(css, attributes=""):
    return f"<style>{css}</style><g id='g'>{square(attributes)}</g>"


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">{body}</svg>'


def drawn(folder, body):
    """The middle pixel, on white."""
    (folder / "a.svg").write_text(svg(body), encoding="utf-8")
    picture = load_picture(folder / "a.svg", 8)
    return Image.alpha_composite(Image.new("RGBA", (8, 8), "white"), picture).getpixel((4, 4))[:3]


COLOURS = {
    "#F70": "ff7700",
    "#ff780080": "ffbb7f",
    "RebeccaPurple": "663399",
    "rebeccapurple": "663399",
    "transparent": "ffffff",
    "LinkText": "0000ee",
    "rgb(255 120 0)": "ff7800",
    "RGBA(100% 50% none / 50%)": "ffbf7f",
    "rgb(calc(200 + 11 * 5) min(120, 300) calc((1 - 1) / 2))": "ff7800",
    "hsl(0.25turn 80 40)": "66b814",
    "hsla(200, 80%, 40%, 1)": "1481b8",
    "hwb(10 20% 30%)": "b34833",
    "lab(60 50 -30)": "d069c6",
    "lch(50% 60 140)": "17892e",
    "oklab(0.7 0.1 0.1)": "e57f4e",
    "oklch(70% 0.4 40deg)": "ff0000",
    "color(display-p3 1 0.47 0)": "ff6d00",
    "color(srgb-linear 0.2 0.5 1)": "7cbcff",
    "color(a98-rgb 0.2 0.6 0.4)": "009a64",
    "color(xyz 0.3 0.2 0.1)": "ce5451",
    "color-mix(in srgb, red 25%, blue)": "4000bf",
    "color-mix(in hsl longer hue, red, blue)": "00ff00",
    "color-mix(in oklab, 30% red, blue 30%)": "ba98c7",
    "color-mix(in srgb, red, transparent)": "ff7f7f",
    "rgb(from #ff7800 b g r)": "0078ff",
    "hsl(from red calc(h + 120) s calc(l / 2))": "008000",
    "light-dark(#ff7800, blue)": "ff7800",
    "light-dark(oklab(0.7 0.1 0.1), blue)": "e57f4e",
    "var(--c, #ff7800)": "ff7800",
    "var(--c, var(--d, hwb(10 20% 30%)))": "b34833",
    "url(#missing) lab(60 50 -30)": "d069c6",
}
RED, LIME = "ff0000", "00ff00"
CASES = {
    **{square(f'fill="{colour}"'): shown for colour, shown in COLOURS.items()},
    **{square(f'style="fill:{colour}"'): shown for colour, shown in COLOURS.items()},
    **{styled(f".a{{fill:{colour}}}"): shown for colour, shown in COLOURS.items()},
    square('fill="red" style="fill:lime;fill:future(1 2 3)"'): LIME,
    square('fill="lime" style="fill:nonsense"'): LIME,
    square('style="FILL: lime /* note */ !important; fill: red"'): LIME,
    '<g fill="lime">' + square('fill="nonsense"') + "</g>": LIME,
    '<g fill="lime">' + square('fill="red" style="fill:red;fill:var(--none)"') + "</g>": LIME,
    '<g color="hwb(120 0% 0%)">' + square('fill="currentcolor"') + "</g>": LIME,
    '<g fill="currentColor" color="red">' + square('color="lime"') + "</g>": LIME,
    square('color="lime" fill="color-mix(in srgb, currentColor, black)"'): "008000",
    square('fill="none" stroke="hwb(120 0% 0%)" style="--w:20; stroke-width:var(--w)"'): LIME,
    styled(":root{--c:red} g{--c:lime} rect{fill:var(--c, blue)}"): LIME,
    styled(":root{--a:var(--b);--b:0 255 0} rect{--b:255 0 0;fill:rgb(var(--a))}"): LIME,
    styled("rect{--a:var(--b);--b:var(--a);fill:var(--a, lime)}"): LIME,
    styled("rect{--C:lime;--c:red;fill:var(--C)}"): LIME,
    styled("#g > .a{fill:lime} rect.a{fill:red}", 'fill="red"'): LIME,
    styled(".a{fill:lime !important}", 'style="fill:red"'): LIME,
    styled(".a{fill:red}", 'style="fill:lime"'): LIME,
    styled("rect:not(.b):nth-child(1){fill:lime} rect:hover, rect::after{fill:red}"): LIME,
    styled("rect{fill:lime} @media (prefers-color-scheme: dark){rect{fill:red}}"): LIME,
    styled("rect{fill:red} @media screen and (prefers-color-scheme: light){rect{fill:lime}}"): LIME,
    styled("rect{fill:red} @supports (color: lab(0 0 0)){rect{fill:lime}}"): LIME,
    styled("rect{fill:lime} @layer base{#g rect{fill:red}}"): LIME,
    styled("g{fill:red; .a{fill:lime}}"): LIME,
    styled(":root{color-scheme:dark} rect{fill:light-dark(red, lime)}"): LIME,
    styled(":root{color-scheme:light dark} rect{fill:light-dark(lime, red)}"): LIME,
    styled(":root{background-color:light-dark(lime, red)} rect{display:none}"): LIME,
    styled("rect{fill:none;filter:url(#f)}") + '<filter id="f"><feFlood flood-color="hwb(120 0% 0%)"/></filter>': LIME,
    '<rect x="-8" width="9" height="8" style="filter:drop-shadow(8px 0 0 hwb(120 0% 0%))"/>': LIME,
    styled("stop{stop-color:var(--c, lime)} rect{fill:url('#s')}")
    + '<linearGradient id="s"><stop/></linearGradient>': LIME,
    '<symbol id="s">' + square('fill="var(--c, red)"') + '</symbol><use href="#s" style="--c:lime"/>': LIME,
}


@pytest.mark.parametrize("body", CASES)
def test_a_colour_is_read_as_a_browser_shows_it(tmp_path, body):
    assert drawn(tmp_path, body) == pytest.approx(tuple(bytes.fromhex(CASES[body])), abs=2)


def test_a_printers_colour_after_the_screens_is_passed_over(tmp_path):
    assert drawn(tmp_path, square('style="fill:#ff7800 icc-color(FOGRA39, 0, 0.6, 1, 0)"')) == (255, 120, 0)


def test_variables_that_multiply_without_end_are_refused(tmp_path):
    doubling = "".join(f"--v{n + 1}:var(--v{n}) var(--v{n});" for n in range(60))
    with pytest.raises(InputError, match="too often"):
        drawn(tmp_path, styled(f"rect{{--v0:red;{doubling}fill:var(--v60)}}"))


PIECES = ["var(", "--c", "rgb(", "color-mix(", "light-dark(", "calc(", "min(", "color(", "from ", "in ", "srgb", "red"]
PIECES += [")", ",", " ", "0", "1e999", "50%", " / ", "r ", ";", "--c:", "}", "{", "url(", "!important", "\\", "'"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_style_is_drawn_and_spares_the_other_shapes(tmp_path, value):
    assert drawn(tmp_path, styled(f"g{{fill:{value}}}", f'stroke="{value}"') + square('style="fill:lime"')) == (
        0,
        255,
        0,
    )


def test_chromium_shows_these_colours():
    page_html = "<body style='margin:0'>" + "".join(
        f"<img style='display:block' src='data:image/svg+xml;base64,{base64.b64encode(svg(body).encode()).decode()}'>"
        for body in CASES
    )
    with sync_playwright() as playwright:
        try:
            page = launch(playwright).new_page()
        except Error as error:
            unavailable(str(error))
        page.set_content(page_html)
        screen = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    shown = {body: screen.getpixel((4, 8 * row + 4)) for row, body in enumerate(CASES)}
    assert shown == {body: pytest.approx(tuple(bytes.fromhex(colour)), abs=2) for body, colour in CASES.items()}
