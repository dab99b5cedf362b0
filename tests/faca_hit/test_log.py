from itertools import combinations
from random import Random

import pytest

from faca_hit.rules.log import Coin, Knife, Log, apart, speed_at
from faca_hit.rules.wallet import Mode


def log_with(*angles):
    log = Log(Random(0))
    log.knives = [Knife(angle, 0.7, "classica") for angle in angles]
    return log


@pytest.mark.parametrize("count", range(1, 16))
def test_initial_knives_are_apart_and_coins_keep_clear_of_them(count):
    for seed in range(20):
        log = Log(Random(seed))
        log.prepare(count, "preta")
        log.set_speed(55, 0)
        log.step(0.5)
        assert len(log.knives) == count
        assert log.coins or count > 12
        for _ in range(30):
            log.step(1)
        assert len(log.coins) <= 2
        things = [*log.knives, *log.coins]
        assert all(abs(thing.height) <= 1.2 for thing in things)
        assert all(apart(a.angle, b.angle) >= 14 - 1e-9 for a, b in combinations(things, 2))


@pytest.mark.parametrize(
    ("angle", "collides"), [(5.9, True), (354.1, True), (6, False), (354, False)]
)
def test_under_six_degrees_collides_at_the_struck_knifes_height(angle, collides):
    hit = log_with(angle, 180).aim("preta", 0)
    assert bool(hit.struck) == collides == (hit.knife.height == 0.7)


@pytest.mark.parametrize(("angle", "collected"), [(8, True), (352, True), (8.1, False)])
def test_a_coin_within_eight_degrees_is_collected_at_its_height(angle, collected):
    log = log_with(180)
    log.coins = [Coin(angle, -0.9, 0)]
    log.stick(log.aim("preta", 0))
    assert (log.coins == []) == collected == (log.knives[-1].height == -0.9)


def test_a_throw_between_steps_lands_where_the_log_was_seen():
    log = log_with(353)
    log.set_speed(300, 0)
    assert not log.knife_in_the_way(0)
    assert log.knife_in_the_way(0.008)


def test_a_change_of_speed_does_not_jerk_the_log():
    log = log_with(0)
    log.set_speed(300, 0)
    seen = log.turn(0.008)
    log.set_speed(0, 0.008)
    log.step(1)
    assert log.turn(0) == pytest.approx(seen)


def test_speeds_rise_by_stage_and_stop_at_the_last():
    assert [speed_at(Mode.DEMO, stage) for stage in (0, 1, 10, 40)] == [30, 35, 80, 80]
    assert [speed_at(Mode.NORMAL, stage) for stage in (0, 4, 13, 40)] == [55, 120, 300, 300]


def test_it_is_full_only_when_no_angle_is_safe():
    assert log_with(*range(0, 360, 10)).is_full()
    assert not log_with(*range(0, 350, 10)).is_full()
