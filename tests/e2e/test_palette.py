"""The colours of lines, as Chromium shows them to readers with each kind of colour blindness."""

import base64
import itertools
import math
from pathlib import Path

import pytest
from product import hannan

SERIES = 7

# In OKLab, just under the distance of the closest two of Okabe and Ito's own colours.
LEAST_DISTANCE = 0.07

PAINT = """count => document.body.replaceChildren(...Array.from({ length: count }, (_, index) => {
    const stripe = document.createElement("div");
    stripe.style.cssText = `position: fixed; top: 0; left: ${index}px; width: 1px; height: 1px;
        background: var(--series-${index})`;
    return stripe;
}))"""

# The first pixels of a PNG image, in OKLab.
READ = """async ([png, count]) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(count, 1).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return Array.from({ length: count }, (_, index) => {
        const [red, green, blue] = canvas.getImageData(index, 0, 1, 1).data;
        document.body.style.color = `oklab(from rgb(${red} ${green} ${blue}) l a b)`;
        return getComputedStyle(document.body).color.slice("oklab(".length, -1).split(" ");
    });
}"""


def colours_seen(page):
    png = page.screenshot(clip={"x": 0, "y": 0, "width": SERIES, "height": 1})
    colours = page.evaluate(READ, [base64.b64encode(png).decode(), SERIES])
    return [[float(part) for part in colour] for colour in colours]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_two_lines_look_alike_to_a_colour_blind_reader(visitor, scheme):
    hannan("run", "chicken", "-a", "swap", "--rounds", 1, "--in-process", "--report", "r.html")
    page = visitor.open(Path("r.html"), color_scheme=scheme)
    page.evaluate(PAINT, SERIES)
    usual = colours_seen(page)
    devtools = page.context.new_cdp_session(page)
    for kind in ["protanopia", "deuteranopia", "tritanopia"]:
        devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": kind})
        seen = colours_seen(page)
        assert seen != usual
        closest = min(math.dist(*pair) for pair in itertools.combinations(seen, 2))
        assert closest > LEAST_DISTANCE, kind
