"""Runehold, played from start to finish with two thumbs."""

from pygame import Vector2

from engine.base.view import View
from runehold.layout import layout_for

STICK = Vector2(layout_for(View((390, 844), touch=True)).joystick.center)
NORTH, SOUTH_EAST = (45, -45), (8, 60)  # pushes of the stick


def cast_until(phone, coins):
    for _ in range(100):
        if coins in phone.texts:
            return
        phone.tap("MAGIA", finger=2)
    raise AssertionError(f"the purse never held {coins}: {phone.texts}")


def test_the_quest_is_finished_by_touch_casting_while_the_stick_is_held(phone):
    phone.open("runehold", seed=1)
    assert not any("WASD" in text for text in phone.texts)
    phone.press(tuple(STICK), finger=1)
    cast_until(phone, "330")
    phone.wait_for("BOLA DE FOGO!")

    # North crosses the rune and ends at the wall, with the second guardian still in reach.
    phone.move(tuple(STICK + NORTH), finger=1)
    phone.wait_until("report.texts.filter((label) => label.text === '☑').length === 2")
    cast_until(phone, "340")
    phone.move(tuple(STICK + SOUTH_EAST), finger=1)
    cast_until(phone, "350")
    phone.release(finger=1)

    phone.wait_for("MISSÃO CONCLUÍDA")
    phone.tap("Jogar de novo")
    phone.wait_for("320")
    assert phone.texts.count("☐") == 2


def test_every_button_answers_after_the_phone_is_turned(phone):
    phone.open("runehold", seed=1)
    phone.resize(844, 390)
    for caption, toast in (
        ("POTION", "POÇÃO USADA"),
        ("MAGIA", "BOLA DE FOGO!"),
        ("DASH", "DASH!"),
    ):
        phone.tap(caption)
        x, _ = phone.wait_for(toast)
        assert abs(x - 422) <= 1
