"""Saves in a browser: damaged, newer, on a full disk, in two tabs, and after a kill."""

import contextlib
import json
import os
import signal

from tests.browser.harness import LAUNCH_FLAGS, PATIENCE_MS, program
from tests.browser.harness_host import dead_end

KEY = "scanline-arcade/faca_hit"
# Clicks twenty times, at moments that every tab agrees on.
DEPOSIT_ON_THE_BEAT = """([clientX, clientY]) => { (async () => {
  for (window.deposits = 0; deposits < 20; deposits++) {
    await new Promise((resolve) => setTimeout(resolve, 200 - Date.now() % 200));
    for (const type of ["mousemove", "mousedown", "mouseup"])
      canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
})(); }"""
NOTE_ANSWERS = """() => {
  const { send, swapCopy } = host;
  host.swapCopy = (json) => { window.asked = JSON.parse(json).ticket; swapCopy(json); };
  host.send = (kind, value) => {
    if (kind === "swap") window.answered = value.ticket;
    send(kind, value);
  };
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => { window.askedToPersist = true; }"


def stored(phone, key=KEY):
    return phone.page.evaluate("(key) => localStorage.getItem(key)", key)


def open_with(phone, text):
    phone.page.goto(phone.host.url)
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    phone.open("faca_hit")


def deposit(phone, expected):
    phone.tap("Depósito")
    phone.wait_for(str(expected))


def test_a_damaged_save_is_set_aside_whole(phone):
    open_with(phone, '{"version": 1, "balance": 5, "skins": ["clássi')
    phone.wait_for("danificado")
    deposit(phone, 1300)
    assert stored(phone, f"{KEY}.damaged-1") == '{"version": 1, "balance": 5, "skins": ["clássi'
    assert json.loads(stored(phone))["balance"] == 1300


def test_a_newer_save_is_left_as_it_is(phone):
    open_with(phone, '{"version": 9}')
    phone.wait_for("mais nova")
    deposit(phone, 1300)
    assert stored(phone) == '{"version": 9}'


def test_with_storage_full_play_goes_on_after_a_notice(phone):
    phone.open("faca_hit")
    phone.page.evaluate(
        """() => {
          localStorage.clear();  // or a save of the same length would still fit
          for (let size = 1 << 22, count = 0; size; count++)
            try { localStorage.setItem(count, "x".repeat(size)); } catch { size >>= 1; }
        }"""
    )
    deposit(phone, 1300)
    phone.wait_for("não está sendo salvo")
    deposit(phone, 1600)
    assert stored(phone) is None


def test_two_tabs_pressing_together_lose_no_deposit(phone):
    phone.open("faca_hit")
    other = phone.context.new_page()
    other.goto(phone.page.url)
    other.wait_for_function("() => window.report && transfer.hidden")
    tabs = phone.page, other
    for tab in tabs:
        tab.evaluate(DEPOSIT_ON_THE_BEAT, phone.wait_for("Depósito"))
    for tab in tabs:
        tab.wait_for_function("() => window.deposits === 20")
    phone.wait_until(f"JSON.parse(localStorage['{KEY}']).balance >= 13000")
    other.close()
    phone.reload()
    assert json.loads(stored(phone))["balance"] == 1000 + 40 * 300


def test_a_plain_write_counts_as_the_newest(phone):
    phone.open("faca_hit")
    deposit(phone, 1300)
    edited = {**json.loads(stored(phone)), "balance": 777}
    open_with(phone, json.dumps(edited))
    deposit(phone, 1077)


def test_a_killed_browser_keeps_every_change_that_it_had_stored(browser, host, tmp_path):
    with own_profile(browser, host, tmp_path) as (page, kill):
        page.evaluate(NOTE_ANSWERS)
        [x, y, *_] = page.evaluate(
            "report.texts.find(({ text }) => text.includes('Depósito')).rect"
        )
        for count in range(1, 9):
            page.mouse.click(x + 5, y + 5)
            balance = f"JSON.parse(localStorage['{KEY}']).balance"
            page.wait_for_function(f"() => {balance} === {1000 + 300 * count}")
        page.wait_for_function("() => window.answered === asked")
        assert page.evaluate("window.askedToPersist")
        kill()
    with own_profile(browser, host, tmp_path) as (page, _):
        assert json.loads(page.evaluate(f"localStorage['{KEY}']"))["balance"] == 1000 + 8 * 300


@contextlib.contextmanager
def own_profile(browser, host, folder):
    """Yields Faca Hit in a Chromium that keeps its profile, and a way to kill that Chromium."""
    with dead_end() as proxy:
        context = browser.browser_type.launch_persistent_context(
            folder,
            executable_path=program("chromium"),
            args=LAUNCH_FLAGS,
            proxy={"server": proxy, "bypass": f"<-loopback>,{host.address}"},
        )
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        [leader] = [each["id"] for each in processes["processInfo"] if each["type"] == "browser"]
        assert os.getpgid(leader) != os.getpgid(0)
        try:
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(NOTE_PERSIST)
            page.goto(f"{host.url}faca_hit/?inspect")
            page.wait_for_function("() => window.report && transfer.hidden")
            yield page, lambda: os.killpg(os.getpgid(leader), signal.SIGKILL)
        finally:
            context.close()
