import itertools
import math
from random import Random

import pytest

from engine.host.live.pace import Pace


def frame_rates(pace, hertz, work, jitter=0.0):
    """The rates from one frame to the next, once settled, when frames take `work` seconds."""
    random, refresh, drawn = Random(0), 0, []
    while len(drawn) < 400:
        if pace.is_due(refresh / hertz + random.uniform(0, jitter)):
            drawn.append(refresh)
            took = work * random.uniform(0.75, 1.25)
            pace.note(took)
            refresh += math.ceil(took * hertz)
        else:
            refresh += 1
    return {round(hertz / (b - a)) for a, b in itertools.pairwise(drawn[200:])}


@pytest.mark.parametrize("jitter", [0, 0.001])
@pytest.mark.parametrize(
    ("hertz", "rate"), [(30, 30), (60, 60), (75, 75), (90, 45), (120, 60), (144, 48), (240, 60)]
)
def test_a_fast_display_gets_an_even_pace_of_60_or_so(hertz, rate, jitter):
    assert frame_rates(Pace(), hertz, 0.003, jitter) == {rate}


def test_a_device_that_cannot_hold_60_holds_40_until_it_can():
    pace = Pace()
    assert frame_rates(pace, 120, 0.003) == {60}
    assert frame_rates(pace, 120, 0.018) == {40}
    assert frame_rates(pace, 120, 0.008) == {60}


@pytest.mark.parametrize("hertz", [90, 120, 144])
def test_it_follows_a_display_that_changes_its_rate(hertz):
    pace = Pace()
    frame_rates(pace, hertz, 0.003)
    assert frame_rates(pace, 60, 0.003) == {60}
    assert frame_rates(pace, 120, 0.003) == {60}


def test_a_few_slow_frames_do_not_slow_the_pace():
    # Only frames that change the picture are noted, so a still screen may note just its first.
    pace = Pace()
    drawn = []
    for refresh in range(600):
        if pace.is_due(refresh / 120):
            drawn.append(refresh)
            if refresh < 3:
                pace.note(0.1)
    assert max(b - a for a, b in itertools.pairwise(drawn)) == 2
