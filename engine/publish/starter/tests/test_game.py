"""Run these with `python -m pytest`."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

from scanline_arcade import STEPS_A_SECOND

from rules import Flight

MAIN = Path(__file__).parents[1] / "main.py"


def test_a_pilot_who_dodges_mines_gathers_gems_and_survives():
    flight = Flight(Random(1))
    for _ in range(30 * STEPS_A_SECOND):
        ahead = next(item for item in flight.items if item.angle > flight.angle - 0.2)
        if (ahead.radius == flight.orbit) == ahead.is_mine:
            flight.hop()
        flight.step()
        assert not flight.crashed
    assert flight.score > 20


def test_a_flight_left_to_itself_ends_with_an_offer_to_play_again():
    script = [{"t": 1, "key_down": "space"}, {"t": 60, "report": True}]
    report = subprocess.check_output(
        [sys.executable, MAIN, "--replay", "-"],
        input="\n".join(map(json.dumps, script)),
        text=True,
    )
    assert "Play again" in [label["text"] for label in json.loads(report)["texts"]]
