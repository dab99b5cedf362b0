"""Input as real phones and keyboards send it, and time as it passes for them."""

import time
from datetime import datetime, timedelta

import pytest

from engine.host.live import pace
from tests.browser.test_page_phone import SET_HIDDEN

# Keeps every event that the session is given.
EAVESDROP = """
from engine.host.browser import host
session, events = host.session, []
handle = session.handle
session.handle = lambda event: events.append(event) or handle(event)
"""
TOUCH = """(type) => {
  const touch = new Touch({ identifier: 3293275524, target: canvas, clientX: 9, clientY: 300 });
  const touches = type === "touchstart" ? [touch] : [];
  canvas.dispatchEvent(new TouchEvent(type, { changedTouches: [touch], touches, bubbles: true }));
}"""
KEY = """([type, key, code, keyCode, metaKey]) => {
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code, keyCode, metaKey, bubbles: true }));
}"""


@pytest.fixture
def playing(new_phone):
    phone = new_phone(timezone_id="Asia/Kathmandu")
    phone.open("tarnvugge", seed=7)
    phone.python(EAVESDROP)
    return phone


def heard(phone, kinds):
    """The events of these kinds since the last call, as text."""
    phone.wait_frames(3)
    lines = phone.python("lines = '|'.join(map(repr, events)); events.clear(); lines").split("|")
    return [line for line in lines if line.startswith(kinds)]


def test_keys_and_touches_arrive_as_they_were_meant(playing):
    page = playing.page
    for kind in ("touchstart", "touchcancel"):
        page.evaluate(TOUCH, kind)
    assert ["'cancel'" in line for line in heard(playing, "Pointer")] == [False, True]

    for key in (["ь", "KeyM", 77], ["z", "KeyW", 90], ["é", "Digit2", 50]):
        for kind in ("keydown", "keyup"):
            page.evaluate(KEY, [kind, *key])
    assert heard(playing, "Key")[::2] == [
        "Key(name='m', down=True, position=None)",
        "Key(name='z', down=True, position='w')",
        "Key(name='2', down=True, position=None)",
    ]

    for _ in range(2):  # on macOS, the release of A never comes
        page.evaluate(KEY, ["keydown", "a", "KeyA", 65])
        playing.wait_frames(3)
        assert playing.python("session.context.direction.x") == -1
        page.evaluate(KEY, ["keydown", "Meta", "MetaLeft", 91, True])
        page.evaluate(KEY, ["keyup", "Meta", "MetaLeft", 91])
        playing.wait_frames(3)
        assert playing.python("session.context.direction.x") == 0


def test_a_return_comes_before_its_press_and_the_date_catches_up(playing):
    # Away for two hours, with no frame until after the finger has landed.
    playing.page.evaluate(
        f"""() => {{
          const setHidden = {SET_HIDDEN}, now = Date.now;
          setHidden(true);
          Date.now = () => now() + 7200e3;
          setHidden(false);
          ({TOUCH})("touchstart");
        }}"""
    )
    away, back, press = heard(playing, ("Focus", "Pointer"))
    assert (away, back, press[:7]) == ("Focus(focused=False)", "Focus(focused=True)", "Pointer")

    shown = playing.python("f'{session.context.local_time(session.context.now()):%F %T}'")
    expected = datetime(1970, 1, 1) + timedelta(seconds=time.time(), hours=2 + 5.75)
    assert abs(datetime.fromisoformat(shown) - expected) < timedelta(minutes=1)


def test_a_120_hertz_display_gets_every_second_refresh(playing):
    # A busy machine would rightly drop to every third, so the host is not told its frames' cost.
    playing.python("from engine.host.browser import host; host.note_work = lambda *times: None")
    # The refreshes are the real ones, but their times are acted out.
    playing.page.evaluate(
        """() => {
          let clock = performance.now();
          window.refreshes = 0;
          host.nextFrame = (resume) => {
            requestAnimationFrame(() => { refreshes++; resume(clock += 1000 / 120); });
          };
        }"""
    )
    counts = []
    # Two whole windows pass first, so that nothing timed before the acting began still counts.
    settled = 2 * pace.WINDOW + playing.page.evaluate("host.frames")
    for condition in (f"host.frames > {settled}", f"host.frames > {settled + 30}"):
        playing.wait_until(condition)
        counts.append(playing.page.evaluate("[refreshes, host.frames]"))
    (refreshes_then, frames_then), (refreshes, frames) = counts
    assert frames - frames_then == pytest.approx((refreshes - refreshes_then) / 2, abs=1)
