"""Tårnvugge by touch, in WebAssembly."""

import json

GAME = "from engine.host.browser import host; game = host.session.game"
FULL_DRAG = 110  # pixels
# Playwright keeps every page visible, so leaving it is acted out.
SET_AWAY = """(away) => {
  Object.defineProperty(document, "hidden", { value: away, configurable: true });
  dispatchEvent(new Event(away ? "blur" : "focus"));
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# iOS numbers its touches past 31 bits.
CANCELLED_TOUCH = """async ([clientX, clientY]) => {
  const touch = new Touch({ identifier: 3293275524, target: canvas, clientX, clientY });
  for (const [type, touches] of [["touchstart", [touch]], ["touchcancel", []]]) {
    canvas.dispatchEvent(new TouchEvent(type, { changedTouches: [touch], touches, bubbles: true }));
    for (const _ of "123") await new Promise(requestAnimationFrame);
  }
}"""


def figure_under(phone, caption):
    texts = phone.texts
    return texts[texts.index(caption) + 1]


def steering(phone):
    return phone.python("game.steering.value")


def wait_for_none(phone, text):
    phone.wait_until(f"!report.texts.some((label) => label.text.includes({json.dumps(text)}))")


def hold_the_countdown(phone):
    """A loaded machine could take longer than its two seconds over the next few touches."""
    phone.wait_for("Gjør deg klar")
    phone.python("pause.countdown = 10**9")


def test_a_run_survives_stray_fingers_a_pause_and_a_turn_of_the_phone(phone):
    phone.open("tarnvugge", seed=7)
    phone.python(GAME + "; pause = host.session._pause; game.restart()")
    phone.tap(phone.control("pause"))
    phone.wait_for("Fortsett")
    seconds = phone.python("game.run.seconds")
    phone.wait_frames(20)
    phone.tap("Fortsett")
    hold_the_countdown(phone)
    assert phone.python("game.run.seconds") - seconds < 1

    # A finger rests at the edge. The one that moves steers, and answers at once from full tilt.
    x, y = phone.control("pad")
    phone.press((3, 500), finger=1)
    phone.press((x, y), finger=2)
    phone.move((x + 200, y), finger=2)
    assert steering(phone) == 1
    phone.release(finger=1)
    phone.move((x + 160, y), finger=2)
    held = steering(phone)
    assert 0.3 < held < 0.7

    # The turn starts a countdown of its own, and the held drag does not jump.
    phone.python("pause.countdown = 0")
    wait_for_none(phone, "Gjør deg klar")
    phone.resize(844, 390)
    hold_the_countdown(phone)
    phone.move((700, 200), finger=2)
    assert abs(steering(phone) - held) < 0.01
    assert phone.wait_for("HIGH")[0] > 760

    # One finger goes on steering while another drops, and a cancel lets go.
    phone.python("game.restart(); block = game.run.falling; block.height = 60; pause.countdown = 0")
    phone.tap("SLIPP", finger=3)
    assert phone.python("block.dropped")
    assert abs(steering(phone) - held) < 0.01
    phone.cancel_touches()
    phone.wait_frames(10)
    assert steering(phone) < held


def test_a_block_that_was_lined_up_waits_for_the_player_to_come_back(phone):
    phone.open("tarnvugge", seed=7)
    phone.python(GAME + "; pause = host.session._pause; game.restart(); pause.countdown = 10**9")
    drag = 195 + phone.python("game.run.ideal_steering") * FULL_DRAG, 300
    phone.press((195, 300))
    phone.move(drag)
    phone.page.evaluate(SET_AWAY, True)
    phone.cancel_touches()
    phone.wait_frames(10)
    assert phone.python("pause.stopped")

    phone.page.evaluate(SET_AWAY, False)
    hold_the_countdown(phone)
    phone.tap("SLIPP")
    assert not phone.python("game.run.falling.dropped")
    phone.wait_until("pyodide.runPython('game.steering.value') === 0")
    phone.press((195, 300))
    phone.move(drag)
    phone.python("pause.countdown = 0")
    phone.wait_until("report.texts[1].text !== '0'")
    assert phone.python("game.run.best_combo") >= 1


def test_a_new_player_lands_a_perfect_loses_restarts_and_is_remembered(phone):
    phone.open("tarnvugge", seed=7)
    phone.python(GAME + "; pause = host.session._pause")
    phone.tap(phone.control("swap"))

    # The move that the ghost finger shows, made before the block starts to fall.
    phone.python("game.restart(); pause.countdown = 10**9")
    phone.press((195, 300))
    phone.move((195 - phone.python("game.run.ideal_steering") * FULL_DRAG, 300))
    phone.python("pause.countdown = 0")
    phone.wait_until("report.texts[1].text !== '0'")
    assert phone.python("game.run.best_combo") >= 1

    phone.move((385, 300))
    phone.wait_for("Tårnet falt")
    score = figure_under(phone, "Ny rekord!")
    phone.release()

    x, y = phone.wait_for("Spill igjen")
    phone.press((x - 40, y))
    phone.move((x + 40, y))
    phone.release()
    phone.page.evaluate(CANCELLED_TOUCH, [x, y])
    assert "Tårnet falt" in phone.texts
    phone.tap("Spill igjen")
    wait_for_none(phone, "Tårnet falt")

    phone.reload()
    assert int(figure_under(phone, "HIGH")) >= int(score) >= 15
    phone.python(GAME + "; from tarnvugge.save import SAVE")
    phone.python("record = host.session.saves.open(SAVE).value")
    assert phone.python("record.swapped and record.learned")
