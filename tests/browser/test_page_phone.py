"""How the page behaves on a phone, whichever game is in it."""

import base64
import io
import zlib

import pygame
import pytest

from tests.browser.test_tarnvugge import GAME

AUDIO = "host.audio"
# Playwright keeps every page visible, so hiding is acted out.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.fixture
def playing(phone):
    phone.open("tarnvugge", seed=7)
    phone.python(GAME)
    return phone


def test_the_canvas_follows_rotation_and_the_address_bar(playing):
    for width, height in [(390, 844), (390, 788), (844, 390)]:
        playing.resize(width, height)
        box = playing.page.locator("#canvas").bounding_box()
        assert box == {"x": 0, "y": 0, "width": width, "height": height}
        pixels = playing.page.evaluate("canvas.width / canvas.height")
        assert pixels == pytest.approx(width / height, rel=0.01)


@pytest.mark.parametrize("size", [(390, 844), (393, 851)])
def test_the_canvas_shows_every_pixel_that_was_drawn(new_phone, size):
    phone = new_phone(size=size, density=1)
    phone.open("runehold", seed=7)
    for key in "w24":
        phone.page.keyboard.press(key, delay=200)
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    phone.wait_frames(4)
    shown = phone.page.evaluate("canvas.toDataURL()")
    drawn = phone.python(
        "import pygame, zlib\nzlib.crc32(pygame.image.tobytes(pygame.display.get_surface(), 'RGB'))"
    )
    picture = pygame.image.load(io.BytesIO(base64.b64decode(shown.partition(",")[2])))
    assert zlib.crc32(pygame.image.tobytes(picture, "RGB")) == int(drawn)
    assert phone.python("str(min(pygame.display.get_surface().get_buffer().raw[3::4]))") == "255"

    phone.page.evaluate("canvas.width += 0; canvas.dispatchEvent(new Event('contextrestored'))")
    assert phone.page.evaluate("canvas.toDataURL()") == shown


def test_labels_keep_out_of_the_notch(playing):
    playing.resize(844, 390)
    insets = {"top": 0, "left": 59, "right": 59, "bottom": 21}
    playing.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    playing.wait_frames(4)
    for label in playing.report["texts"]:
        x, y, width, height = label["rect"]
        assert x >= 59 and x + width <= 844 - 59 and y + height <= 390 - 21, label


def test_fingers_never_scroll_zoom_or_select(playing):
    playing.press((180, 400), finger=0)
    playing.press((210, 440), finger=1)
    for spread in range(30, 151, 30):
        playing.move((180 - spread, 400 - spread), finger=0)
        playing.move((210 + spread, 440 + spread), finger=1)
    playing.release(0)
    playing.release(1)
    playing.page.mouse.dblclick(195, 30)
    state = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert playing.page.evaluate(state) == [0, 0, 1, ""]


def test_hidden_it_pauses_falls_silent_and_lets_go(playing):
    playing.tap("SLIPP")
    playing.wait_until(f"{AUDIO}.state === 'running'")
    playing.page.keyboard.down("d")

    playing.page.evaluate(SET_HIDDEN, True)
    playing.wait_until(f"{AUDIO}.state === 'suspended'")
    playing.wait_frames()
    paused_at = playing.python("game.run.seconds")
    playing.wait_frames(10)
    assert playing.python("game.run.seconds") == paused_at

    playing.page.evaluate(SET_HIDDEN, False)
    playing.wait_until(f"{AUDIO}.state === 'running'")
    playing.wait_until(f"pyodide.runPython('game.run.seconds') > {paused_at}")  # after a countdown
    assert playing.python("game.steering.value") == 0


def test_a_tap_brings_sound_back_after_every_interruption(playing):
    for _ in range(3):
        playing.tap((195, 400))
        playing.wait_until(f"{AUDIO}.state === 'running'")
        playing.page.evaluate(f"{AUDIO}.suspend()")
    assert playing.page.evaluate(f"{AUDIO}.state") == "suspended"


def test_a_cancelled_touch_does_not_press_its_button(playing):
    playing.python("game.run.misses = 2")
    playing.page.keyboard.down("d")
    playing.wait_for("Tårnet falt")
    playing.press("Spill igjen")
    playing.cancel_touches()
    assert "Tårnet falt" in playing.texts
    playing.tap("Spill igjen")
    assert "Tårnet falt" not in playing.texts


@pytest.mark.parametrize(("preference", "calm"), [("reduce", True), ("no-preference", False)])
def test_the_game_is_told_of_a_wish_for_less_motion(new_phone, preference, calm):
    phone = new_phone(reduced_motion=preference)
    phone.open("tarnvugge")
    phone.python(GAME)
    assert phone.python("host.session.view.calm") is calm


def test_it_plays_with_storage_blocked(phone):
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    phone.open("tarnvugge")
    assert "SLIPP" in phone.texts
    phone.wait_for("Lagring virker ikke")
