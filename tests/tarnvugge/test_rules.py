import math
import statistics
import subprocess
import sys
from random import Random

import pytest

from tarnvugge.rules import (
    ARM,
    Block,
    Ending,
    FallingBlock,
    NewPhase,
    Result,
    Run,
    target_amplitude,
)


def perfect_steering(run):
    return run.ideal_steering


def play(seed, steer, seconds):
    """`steer` is asked once for each block."""
    run, block, steering = Run(Random(seed)), None, 0
    while not run.ending and run.seconds < seconds:
        if run.falling is not block:
            block, steering = run.falling, steer(run)
        run.step(steering)
    return run


def land(run, offset):
    """Bring a block down this far from the middle of the top, on a tower held still."""
    run.sway.amplitude = run.sway.cycle = run.sway.angle = 0
    top = run.blocks[-1]
    run.falling = FallingBlock(offset, ARM, top.width, top.number + 1)
    return run.step(0)[0]


@pytest.fixture
def run():
    return Run(Random(0))


def test_an_idle_player_lasts_about_29_seconds_and_runs_out_of_width():
    runs = [play(seed, lambda run: 0, 120) for seed in range(60)]
    assert statistics.median(run.seconds for run in runs) == pytest.approx(29, abs=3)
    assert sum(run.seconds < 45 for run in runs) >= 58
    assert sum(run.ending is Ending.TOO_NARROW for run in runs) >= 56


def test_holding_right_misses_three_times_in_about_13_seconds():
    runs = [play(seed, lambda run: 1, 120) for seed in range(60)]
    assert statistics.median(run.seconds for run in runs) == pytest.approx(13, abs=2.5)
    assert sum(run.ending is Ending.MISSED for run in runs) >= 57


def test_a_perfect_player_is_alive_after_30_minutes():
    run = play(1, perfect_steering, 30 * 60)
    assert run.ending is None
    assert len(run.blocks) > 1000


def test_it_starts_with_four_full_blocks_and_a_fifth_on_its_way(run):
    assert [block.width for block in run.blocks] == [3.6] * 4
    assert run.falling.width == 3.6


def test_perfect_landings_keep_the_width_and_multiply_up_to_five_times(run):
    landings = [land(run, 0.35) for _ in range(7)]
    assert [landing.points for landing in landings] == [15, 32, 51, 72, 95, 100, 105]
    assert (run.combo, run.blocks[-1].centre, run.blocks[-1].width) == (7, 0, 3.6)


@pytest.mark.parametrize(("offset", "result"), [(0.115, Result.PERFECT), (0.125, Result.PARTIAL)])
def test_a_narrow_top_snaps_within_0_12(run, offset, result):
    run.blocks[-1] = Block(0, 0.8, 3)
    assert land(run, offset).result is result


def test_a_partial_landing_keeps_the_overlap_and_throws_off_the_rest(run):
    land(run, 0)
    landing = land(run, 1.0)
    top, (offcut,) = run.blocks[-1], landing.offcuts
    assert (landing.result, landing.points, run.combo, run.best_combo) == (Result.PARTIAL, 8, 0, 1)
    assert (top.centre, top.width) == pytest.approx((0.5, 2.6), abs=1e-3)
    assert (offcut.centre, offcut.width) == pytest.approx((2.3, 1.0), abs=1e-3)


def test_a_miss_takes_the_lowest_block_then_shrinks_the_top_and_the_third_ends_it(run):
    land(run, 4)
    assert [block.number for block in run.blocks] == [1, 2, 3]
    land(run, 4)
    assert (len(run.blocks), run.blocks[-1].width) == (3, pytest.approx(3.6 * 0.88))
    assert run.ending is None
    land(run, 4)
    assert (run.ending, run.score) == (Ending.MISSED, 0)


def test_the_third_landing_under_30_percent_ends_it(run):
    for strikes, offset in enumerate((2.6, 0.3, 0.3), start=1):
        assert run.ending is None
        land(run, offset)
        assert run.width_strikes == strikes
    assert run.ending is Ending.TOO_NARROW


def test_steering_with_a_wide_sway_topples_the_tower_past_35_degrees(run):
    run.combo, run.sway.amplitude = 9, 28
    while not run.ending:
        run.step(-1)
    assert run.ending is Ending.TOPPLED
    assert 35 < run.angle < 36


def test_steering_right_leans_the_top_16_degrees_left(run):
    for _ in range(150):
        run.step(1)
    assert run.angle - run.sway.angle == pytest.approx(-16, abs=0.05)


def test_the_sway_widens_with_combo_and_phase_up_to_28_degrees():
    assert [target_amplitude(*each) for each in ((0, 0), (1, 0), (2, 3), (9, 0))] == [
        4,
        7.5,
        14,
        28,
    ]


def test_dropping_hurries_only_the_block_in_the_air(run):
    def speed():
        before = run.falling.height
        run.step(0)
        return (before - run.falling.height) * 120

    assert speed() == pytest.approx(4.8)
    assert (run.drop(), run.drop()) == (True, False)
    assert speed() == pytest.approx(4.8 * 1.95)
    while not run.falling or run.falling.dropped:
        run.step(0)
    assert speed() == pytest.approx(4.8)


def test_every_block_can_be_reached_without_toppling():
    def steer(run):
        if run.falling:
            assert abs(math.degrees(math.asin(run.falling.x / ARM))) <= 31.001
        return perfect_steering(run)

    assert all(play(seed, steer, 90).misses == 0 for seed in range(5))


def test_importing_the_rules_loads_no_pygame():
    check = "import sys, tarnvugge.rules; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(("width", "strikes"), [(1.2, 1), (1.25, 0)])
def test_a_miss_that_shrinks_the_top_under_30_percent_is_a_width_strike_too(run, width, strikes):
    run.blocks[:] = [Block(0, width, number) for number in range(3)]
    landing = land(run, 4)
    assert (run.misses, run.width_strikes, landing.width_strike) == (1, strikes, bool(strikes))
    assert sum(piece.width for piece in landing.shavings) == pytest.approx(0.12 * width)


def test_a_miss_reports_the_block_that_it_knocks_out(run):
    lowest = run.blocks[0]
    assert land(run, 4).removed == lowest


def test_a_perfect_says_that_it_widens_the_sway_only_until_the_cap(run):
    assert [land(run, 0).widens_sway for _ in range(9)] == [True] * 7 + [False] * 2


def test_each_phase_and_the_ending_are_reported_once(run):
    events = []
    while run.seconds < 95:
        events += run.step(run.ideal_steering)
    for _ in range(120 * 30):
        events += run.step(1)
    assert [event.phase for event in events if isinstance(event, NewPhase)] == [1, 2, 3]
    assert [event for event in events if isinstance(event, Ending)] == [run.ending] == events[-1:]


@pytest.mark.parametrize("seed", range(5))
def test_the_ideal_steering_allows_for_an_early_drop(seed):
    run = Run(Random(seed))
    while len(run.blocks) < 7:
        run.drop()
        run.step(run.ideal_steering)
    assert run.combo == 3
