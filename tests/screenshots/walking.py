"""Plays its way through a family's screens, at one size and in one language."""

from tests.screenshots import account, minesweeper, solitaire, speed_play, tricks
from tests.translating import LENGTHENED, driving_in

FAMILIES = {
    "minesweeper": minesweeper,
    "account": account,
    "speed-play": speed_play,
    "solitaire": solitaire,
    "tricks": tricks,
}
TOUCH = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
SIZES = {
    "phone": TOUCH | {"viewport": {"width": 320, "height": 568}},
    "sideways": TOUCH | {"viewport": {"width": 568, "height": 320}},
    "tablet": TOUCH | {"viewport": {"width": 820, "height": 1180}, "device_scale_factor": 1},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


def walk(browser, address, family, size, language):
    """Yield the page and the screen's name, as each screen is reached."""
    locale = "en" if language == LENGTHENED else language
    options = {"service_workers": "block", "reduced_motion": "reduce", "locale": locale}
    with browser.new_context(**options, **SIZES[size]) as context, driving_in(language):
        context.set_default_timeout(30_000)
        page = context.new_page()
        for scene in FAMILIES[family].scenes(page, address):
            yield page, scene
