"""Runehold, played from start to finish with two thumbs."""

import io
import json
import re

import pygame
from pygame import Vector2

from engine import View
from runehold.hud.layout import layout_for

UPRIGHT = 390, 664
SIDEWAYS = 568, 260
STICK = Vector2(layout_for(View(UPRIGHT, touch=True)).joystick.center)
NORTH = 45, -45  # pushes of the stick
SOUTH_EAST = 8, 60
GAME = "from engine.host.browser import host; game = host.session.game"
NOTE_VIBRATIONS = "window.buzzes = []; navigator.vibrate = (time) => buzzes.push(time) > 0"


def cast_until(phone, progress):
    for _ in range(200):
        if progress in phone.texts:
            return
        phone.tap("MAGIA", finger=2)
    raise AssertionError(f"the quest never showed {progress}: {phone.texts}")


def finish_quest(phone):
    """Cast with one thumb while the other holds the stick. Returns the time and the best time."""
    phone.press(tuple(STICK), finger=1)
    cast_until(phone, "1/3")
    phone.wait_for("330")

    # North crosses the rune and ends at the wall, with the second guardian still in reach.
    phone.move(tuple(STICK + NORTH), finger=1)
    phone.wait_until("report.texts.filter((label) => label.text === '☑').length === 2")
    cast_until(phone, "2/3")
    phone.move(tuple(STICK + SOUTH_EAST), finger=1)
    cast_until(phone, "3/3")
    phone.release(finger=1)

    phone.wait_for("MISSÃO CONCLUÍDA")
    times = [text for text in phone.texts if re.fullmatch(r"\d+,\d\d s", text)]
    return [10 * int(re.sub(r"\D", "", time)) for time in times]


def saved_best(phone):
    text = phone.frame.evaluate("localStorage['scanline-arcade/runehold']")
    return json.loads(text)["best_milliseconds"]


def flame_pixels(phone):
    """How many pixels between the panels and the joystick are bright orange, and bright blue."""
    picture = pygame.image.load(io.BytesIO(phone.page.screenshot(scale="css")))
    red, green, blue = pygame.surfarray.array3d(picture)[:, 210:440].astype(int).T
    return ((red > 230) & (green < 170) & (blue < 70)).sum(), ((blue > 230) & (red < 110)).sum()


def test_the_quest_is_played_by_touch_and_its_best_time_survives_a_reload(new_phone):
    phone = new_phone(size=UPRIGHT)
    phone.page.add_init_script(NOTE_VIBRATIONS)
    phone.open("runehold", seed=1)
    assert not any("WASD" in text for text in phone.texts)

    first, best = finish_quest(phone)
    assert first == best == saved_best(phone)
    assert {12, 45, 120} <= {*phone.frame.evaluate("buzzes")}
    phone.wait_until("document.querySelector('[aria-live]').textContent.includes('concluída')")
    phone.wait_frames(60)  # for the ring of fire to burn out, and the button to start answering
    orange, blue = flame_pixels(phone)
    assert orange < 40 < blue

    phone.tap("Jogar de novo")
    phone.wait_for("0/3")
    assert phone.texts.count("☐") == phone.texts.count("320") == 2

    phone.reload()
    second, best = finish_quest(phone)
    assert best == min(first, second) == saved_best(phone)


def is_walking(phone):
    """Whether he moves in the next few frames. He is put back, so that no wall stops him."""
    phone.python("game.quest.position = (-2, 2)")
    phone.wait_frames(4)
    return phone.python("game.quest.position != (-2, 2)")


def leave_and_return(phone):
    """A switch of tabs. Returns the seconds that the game played meanwhile."""
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    phone.wait_frames()
    before = phone.python("host.session.context.time")
    phone.wait_frames(10)
    played = phone.python("host.session.context.time") - before
    phone.page.evaluate("dispatchEvent(new Event('focus'))")
    phone.wait_frames()
    return played


def test_no_interruption_or_stray_input_leaves_him_walking_or_presses_a_button(new_phone):
    phone = new_phone(size=UPRIGHT)
    phone.open("runehold", seed=1)
    phone.python(GAME)
    pushed = tuple(STICK + NORTH)

    # A finger rests at the edge, and another on the stick's middle. The one that moves steers.
    phone.press((3, 300), finger=1)
    phone.press(tuple(STICK), finger=2)
    phone.press(tuple(STICK + Vector2(-10, 10)), finger=3)
    phone.move(pushed, finger=3)
    assert is_walking(phone)
    phone.release(finger=1)
    assert is_walking(phone)
    phone.cancel_touches()
    assert not is_walking(phone)

    # A steering stroke that ends on MAGIA casts nothing.
    phone.press(tuple(STICK))
    phone.move(phone.wait_for("MAGIA"))
    phone.release()
    assert "BOLA DE FOGO!" not in phone.texts

    # Leaving stops the clock, and lets go of the stick and the keys.
    phone.press(pushed)
    phone.page.keyboard.down("a")
    assert is_walking(phone)
    assert leave_and_return(phone) == 0
    assert not is_walking(phone)
    phone.release()
    phone.page.keyboard.up("a")

    # macOS sends no keyup while Cmd is held.
    phone.page.keyboard.down("a")
    assert is_walking(phone)
    phone.page.keyboard.press("Meta")
    assert not is_walking(phone)

    # A thumb that rests on the stick through a turn does not throw it to full tilt.
    phone.press(tuple(STICK))
    phone.resize(*SIDEWAYS)
    phone.move((300, 60))
    assert not is_walking(phone)
    phone.release()
    phone.resize(*UPRIGHT)

    # Two fingers that land together cast once.
    x, y = phone.wait_for("MAGIA")
    phone.python("game.quest.position = (0, 0)")
    points = [{"id": 5, "x": x - 12, "y": y}, {"id": 6, "x": x + 12, "y": y}]
    for kind, fingers in ("touchStart", points), ("touchEnd", []):
        phone.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    phone.wait_for("BOLA DE FOGO!")
    assert phone.python("game.quest.guardians[0].health") == 2

    # Neither a drag nor a cancelled touch presses the banner's button.
    phone.python("for each in game.quest.guardians: each.health = 0")
    phone.python("game.quest.position = (0, -4.5)")
    phone.tap("DASH")
    x, y = phone.wait_for("Jogar de novo")
    phone.press((x - 50, y))
    phone.move((x + 50, y))
    phone.release()
    phone.press((x, y))
    phone.cancel_touches()
    assert phone.python("game.quest.complete")
    phone.tap("Jogar de novo")
    assert not phone.python("game.quest.complete")


def test_in_english_with_less_motion_every_button_answers_after_the_phone_is_turned(new_phone):
    phone = new_phone(size=UPRIGHT, reduced_motion="reduce")
    phone.open("runehold", seed=1, lang="en")
    phone.resize(*SIDEWAYS)
    phone.wait_until("report.texts.find((label) => label.text === 'MAP').rect[1] < 260")
    phone.press((2, 200), finger=1)  # a finger resting at the edge, by the joystick
    phone.tap("MAP")
    for caption, toast in ("POTION", "POTION USED"), ("MAGIC", "FIREBALL!"), ("DASH", "DASH!"):
        phone.tap(caption)
        x, _ = phone.wait_for(toast)
        assert abs(x - SIDEWAYS[0] / 2) <= 1
