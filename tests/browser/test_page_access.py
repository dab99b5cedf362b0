"""What the page does for a keyboard, a gamepad, a screen reader and the phone itself."""

import pytest

from engine.base.language import translations
from tarnvugge.game import INFO

SESSION = "from engine.host.browser import host; session = host.session; device = session.device"
NOTE_REQUESTS = """
window.buzzes = [];
navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
window.pads = [null];
navigator.getGamepads = () => pads;
"""
REFUSE_EVERYTHING = """
const refuse = () => { throw new DOMException("Refused", "SecurityError"); };
navigator.vibrate = navigator.getGamepads = history.pushState = indexedDB.open = refuse;
navigator.wakeLock.request = navigator.clipboard.writeText = async () => refuse();
navigator.storage.persist = Element.prototype.requestFullscreen = async () => refuse();
window.AudioContext = function () { refuse(); };
"""
LACK_EVERYTHING = """
for (const name of ["vibrate", "getGamepads", "wakeLock", "clipboard", "storage", "userActivation"])
  delete Navigator.prototype[name];
delete Document.prototype.fullscreenEnabled;
delete Element.prototype.requestFullscreen;
delete window.AudioContext;
delete window.indexedDB;
"""
SET_PAD = """([x, held]) => {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) }));
  pads[1] = { connected: true, mapping: "standard", axes: [x, 0, 0, 0], buttons };
  dispatchEvent(new Event("gamepadconnected"));
}"""
START_BUTTON = 9


def open_game(phone, game, script=NOTE_REQUESTS, **query):
    phone.page.add_init_script(script)
    phone.open(game, seed=7, **query)
    phone.python(SESSION)


def test_a_gamepad_steers_pauses_and_lets_go_when_pulled_out(phone):
    def direction_after(*change):
        phone.page.evaluate(*change)
        phone.wait_frames(3)
        return phone.python("session.context.direction.x")

    open_game(phone, "tarnvugge", lang="en")
    assert direction_after(SET_PAD, [0.1, []]) == 0
    assert direction_after(SET_PAD, [-0.58, []]) == pytest.approx(-0.5, abs=0.02)
    assert direction_after("pads.pop()") == 0

    phone.wait_until("locks === 1")
    phone.page.evaluate(SET_PAD, [0, [START_BUTTON]])
    phone.wait_for("Paused")
    phone.wait_until("locks === 0")
    assert phone.page.inner_text("[aria-live=polite] > :last-child") == "Paused"


def test_the_page_names_the_game_and_does_what_it_asks(new_phone):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page = phone.page
    open_game(phone, "tarnvugge", lang="tlh")
    assert (page.title(), page.get_attribute("html", "lang")) == ("Tårnvugge", "nb")
    assert page.get_attribute("#canvas", "aria-label") == "Tårnvugge"
    description = page.text_content(f"#{page.get_attribute('#canvas', 'aria-describedby')}")
    assert (
        description == f"{translations(INFO.name, 'nb').gettext(INFO.description)} {INFO.controls}"
    )

    phone.tap((195, 300))
    phone.python("device.vibrate(123); device.copy('frø <b>'); device.announce('<b>Slutt</b>')")
    assert page.evaluate("navigator.clipboard.readText()") == "frø <b>"
    assert "<b>Slutt</b>" in page.text_content("#announcements")
    page.keyboard.press("m")
    phone.wait_frames()
    phone.python("device.vibrate(456)")
    assert {123, 456} & set(page.evaluate("buzzes")) == {123}

    for is_full in ("true", "false"):
        page.keyboard.press("F11")
        phone.wait_until(f"Boolean(document.fullscreenElement) === {is_full}")

    house = "next(each for each in session.layout().controls if each.key == 'back').rect"
    with page.expect_navigation():
        page.touchscreen.tap(phone.python(f"{house}.centerx"), phone.python(f"{house}.centery"))
    assert page.url.partition("?")[0] == f"{phone.host.url}index.html"


def test_back_closes_a_sheet_and_only_then_leaves(phone):
    def wait_for_sheet(is_open):
        phone.wait_until(f"pyodide.runPython('session.has_sheet') === {str(is_open).lower()}")
        phone.wait_until(f"navigation.currentEntry.index === {first_entry + is_open}")

    open_game(phone, "faca_hit")
    first_entry = phone.page.evaluate("navigation.currentEntry.index")
    page = phone.page
    for close in (lambda: page.evaluate("history.back()"), lambda: page.keyboard.press("Escape")):
        phone.wait_until(f"report.t > {phone.report['t'] + 1}")  # past the guard on a new screen
        phone.tap("Histórico")
        wait_for_sheet(True)
        close()
        wait_for_sheet(False)


def test_tab_goes_through_the_controls_and_out_of_the_game(new_phone):
    phone = new_phone(touch=False)
    page = phone.page
    open_game(phone, "faca_hit")
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<input id=after>')")
    visited = []
    while page.evaluate("document.activeElement.id") == "canvas" and len(visited) < 50:
        page.keyboard.press("Tab")
        phone.wait_frames()
        visited.append(phone.python("repr(session.context.focus.key)"))
    assert page.evaluate("document.activeElement.id") == "after"
    assert len(set(visited)) == len(visited) > 5
    assert not phone.python("session.focused")

    page.keyboard.press("Shift+Tab")
    phone.wait_frames()
    assert phone.python("session.focused")


@pytest.mark.parametrize("script", [REFUSE_EVERYTHING, LACK_EVERYTHING], ids=["refuses", "lacks"])
def test_what_a_browser_lacks_or_refuses_is_simply_absent(phone, script):
    open_game(phone, "faca_hit", script)
    phone.tap("Depósito")
    phone.wait_for("1300")
    phone.python("device.vibrate(9); device.copy('x'); device.toggle_fullscreen()")
    phone.tap("Histórico")
    phone.wait_frames(40)
    phone.reload()
    phone.wait_for("1300")
