import pytest

from engine.host.live.quality import Level, Quality


def run(quality, seconds, cost_at_density_2, refresh=1 / 60):
    """The level at each frame, on a device whose work grows with the pixels."""
    levels = []
    for _ in range(60 * seconds):
        density, share = quality.level
        work = cost_at_density_2 * (density / 2) ** 2 * (0.4 + 0.6 * share)
        quality.note(work, max(work, refresh))
        levels.append(quality.level)
    return levels


@pytest.mark.parametrize(
    ("cost", "settles_at"),
    [
        (0.003, Level(3)),
        (0.009, Level(2)),
        (0.014, Level(2)),
        (0.024, Level(1.5)),
        (0.06, Level(1.5, 2 / 3)),
    ],
)
def test_it_settles_on_the_finest_level_that_keeps_up(cost, settles_at):
    assert set(run(Quality([3, 2, 1.5]), 60, cost)[600:]) == {settles_at}


def test_a_very_slow_device_goes_straight_to_the_coarsest_level():
    assert set(run(Quality([2, 1.5]), 10, 0.06)) == {Level(2), Level(1.5, 2 / 3)}


def test_it_recovers_when_the_device_does():
    quality = Quality([2, 1.5])
    run(quality, 10, 0.06)
    assert run(quality, 30, 0.005)[-1] == Level(2)


def test_a_finer_level_that_keeps_failing_is_tried_ever_more_rarely():
    quality, changes = Quality([2, 1.5]), 0
    for _ in range(60 * 600):
        before = quality.level
        quality.note(*((0.02, 1 / 30) if before.density == 2 else (0.004, 1 / 60)))
        changes += quality.level != before
    assert 2 < changes <= 9


def test_a_display_held_to_30_hertz_is_not_mistaken_for_a_slow_device():
    quality = Quality([2, 1.5])
    for _ in range(600):
        quality.note(0.006, 1 / 30)
    assert quality.level == Level(2)


@pytest.mark.parametrize("cost", [0.011, 0.013, 0.025])
def test_a_step_down_that_gains_nothing_is_undone(cost):
    levels = run(Quality([2, 1.5]), 60, cost, refresh=1 / 30)
    assert set(levels[400:]) == {Level(2)}


def test_a_slow_device_is_still_helped_once_its_display_is_no_longer_held():
    quality = Quality([2, 1.5])
    run(quality, 10, 0.022, refresh=1 / 30)
    assert run(quality, 10, 0.022)[-1] == Level(1.5)


def test_a_pace_of_45_on_a_90_hertz_display_is_not_slow():
    quality = Quality([2, 1.5])
    for _ in range(600):
        quality.note(0.015, 1 / 45, aim=1 / 45)
        assert quality.level == Level(2)


@pytest.mark.parametrize(
    ("densities", "start", "first"),
    [([3, 2, 1.5], 1.5, Level(1.5)), ([2, 1.5], 1, Level(1.5, 2 / 3)), ([1.25], 1, Level(1.25))],
)
def test_a_low_start_is_used_at_once_and_given_up_if_there_is_room(densities, start, first):
    levels = run(Quality(densities, start), 30, 0.001)
    assert (levels[0], levels[-1]) == (first, Level(max(densities)))
