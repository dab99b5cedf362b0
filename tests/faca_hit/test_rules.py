"""The rules alone, with no window, clock or drawing."""

import subprocess
import sys
from pathlib import Path
from random import Random

from engine import Saves
from faca_hit.rules import events
from faca_hit.rules.gameplay import Gameplay
from faca_hit.rules.log import Knife
from faca_hit.save import SAVE
from tests.faca_hit.gambler import BUSTS_AT_ONCE, NEVER_BUSTS, storage_with


def started(seed):
    """A round with one knife, 6.1° short of the front and nearing it at 30° a second."""
    rules = Gameplay(Saves(storage_with(next_seed=seed)).open(SAVE), Random(0))
    assert rules.start() == []
    assert rules.place_bet(now=0, lead=0) == [events.Started(rules.round)]
    rules.log.knives = [Knife(rules.log.front(0) - 6.1, 0, "classica")]
    return rules


def kinds(happened):
    return [type(event) for event in happened]


def test_the_rules_and_the_save_load_no_pygame():
    code = "import sys, faca_hit.rules.gameplay, faca_hit.save; print('pygame' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True) == "False\n"


def test_the_lead_decides_a_close_throw():
    assert kinds(started(NEVER_BUSTS).throw(lead=0)) == [events.Stuck]
    assert kinds(started(NEVER_BUSTS).throw(lead=0.008)) == [events.Collided]


def test_each_ending_is_reported_once_and_then_the_log_is_cleared():
    won, refunded, busted = started(NEVER_BUSTS), started(NEVER_BUSTS), started(BUSTS_AT_ONCE)
    won.throw(0)
    assert kinds(won.cash_out(0)) == [events.Won]
    assert kinds(refunded.cash_out(0)) == [events.Refunded]
    assert kinds(busted.throw(0)) == [events.Busted]
    for rules in won, refunded, busted:
        assert rules.throw(0) + rules.cash_out(0) + rules.place_bet(0, 0) == []
        assert [event for _ in range(400) for event in rules.step()] == [events.Cleared()]
