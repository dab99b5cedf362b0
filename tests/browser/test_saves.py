"""Saves in localStorage: damaged, from a newer version, on a full disk, and in two tabs."""

import json

KEY = "scanline-arcade/faca_hit"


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
          for (let size = 1 << 22, count = 0; size; count++)
            try { localStorage.setItem(count, "x".repeat(size)); } catch { size >>= 1; }
        }"""
    )
    deposit(phone, 1300)
    phone.wait_for("não está sendo salvo")
    deposit(phone, 1600)
    assert stored(phone) is None


def test_two_tabs_add_to_one_balance(phone):
    phone.open("faca_hit")
    other = phone.context.new_page()
    other.goto(phone.page.url)
    other.wait_for_function("() => window.report && transfer.hidden")
    other.touchscreen.tap(*phone.wait_for("Depósito"))
    other.wait_for_function("() => report.texts.some((label) => label.text === '1300')")
    other.close()
    deposit(phone, 1600)
    assert json.loads(stored(phone))["balance"] == 1600
