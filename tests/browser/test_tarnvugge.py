"""Tårnvugge by touch, in WebAssembly."""

GAME = "from engine.host.browser import host; game = host.session.game"
# Sums up what SDL hands to the speakers.
LISTEN = """() => {
  const node = Module.SDL2.audio.scriptProcessorNode, mix = node.onaudioprocess;
  node.onaudioprocess = (event) => {
    mix(event);
    window.heard ||= event.outputBuffer.getChannelData(0).some((level) => level !== 0);
  };
}"""


def figure_under(phone, caption):
    texts = phone.texts
    return texts[texts.index(caption) + 1]


def test_one_finger_tilts_while_another_drops_and_a_cancel_lets_go(phone):
    phone.open("tarnvugge", seed=7)
    phone.python(GAME)
    _, y = phone.wait_for("SLIPP")
    phone.press((140, y), finger=1)
    phone.move((270, y), finger=1)
    assert phone.python("game.steering.value") == 1

    phone.python("game.restart(); block = game.run.falling")
    phone.tap("SLIPP", finger=2)
    assert phone.python("block.dropped")
    phone.wait_for("M1")
    assert phone.python("game.run.tilt") < -15

    phone.cancel_touches()
    phone.wait_frames(10)
    assert phone.python("game.steering.value") < 1


def test_rotation_keeps_the_game_and_the_high_score_survives_a_reload(phone):
    phone.open("tarnvugge", seed=7)
    phone.wait_until("report.texts[1].text !== '0'")
    phone.resize(844, 390)
    assert phone.wait_for("HIGH")[0] > 760
    high = int(figure_under(phone, "HIGH"))
    assert int(figure_under(phone, "SCORE")) >= high > 0
    phone.reload()
    assert int(figure_under(phone, "HIGH")) >= high


def test_sound_is_heard_after_the_first_tap(phone):
    phone.open("tarnvugge")
    phone.page.evaluate(LISTEN)
    phone.tap("SLIPP")
    phone.wait_until("window.heard")
    assert phone.page.evaluate("Module.SDL2.audioContext.state") == "running"
