import math
from random import Random

import pytest
from pygame import Vector2

from engine import STEPS_A_SECOND
from runehold.rules import BRAZIERS, Quest

STILL = Vector2()


def walked(steering, seconds, start=(0, 0)):
    quest = Quest()
    quest.position = Vector2(start)
    for _ in range(round(seconds * STEPS_A_SECOND)):
        quest.step(Vector2(steering))
    return quest


def healths(quest):
    return [guardian.health for guardian in quest.guardians]


@pytest.mark.parametrize(
    ("steering", "speed"), [((0, 1), 3.1), ((-1, 0), 3.1), ((-1, 1), 3.1), ((0, 0.5), 1.55)]
)
def test_speed_follows_the_stick_up_to_its_limit(steering, speed):
    assert walked(steering, 1).position.length() == pytest.approx(speed)


def test_up_the_screen_is_north_west_and_he_keeps_facing_it():
    quest = walked((0, -1), 0.5)
    quest.step(STILL)
    assert quest.facing == Vector2(-1, -1).normalize() == quest.position.normalize()


@pytest.mark.parametrize("dashes", [1, 2])
def test_each_dash_goes_its_distance_along_the_last_facing(dashes):
    quest = walked((-1, 0), 0.1)
    start = quest.position
    for _ in range(dashes):
        quest.dash()
    for _ in range(STEPS_A_SECOND):
        quest.step(STILL)
    assert quest.position - start == Vector2(-1, 1).normalize() * 1.4 * dashes


def test_the_first_cast_hits_only_the_nearest_guardian():
    quest = Quest()
    assert [guardian.place for guardian in quest.cast()] == [(-2, -3)]
    assert healths(quest) == [2, 3, 3]


@pytest.mark.parametrize(("x", "left"), [(1, 2), (0.999, 3)])
def test_fire_reaches_exactly_four_units(x, left):
    quest = walked(STILL, 0, start=(x, 1))
    quest.cast()
    assert healths(quest)[2] == left


def test_a_guardian_pays_once_on_its_third_hit():
    quest, purses = Quest(), []
    for _ in range(5):
        quest.cast()
        purses.append(quest.coins)
    assert purses == [320, 320, 330, 330, 330]
    assert healths(quest) == [0, 3, 3]


@pytest.mark.parametrize(("casts", "blocked"), [(2, True), (3, False)])
def test_only_a_living_guardian_is_in_the_way(casts, blocked):
    quest = walked(STILL, 0, start=(-2, -1))
    for _ in range(casts):
        quest.cast()
    for _ in range(STEPS_A_SECOND):
        quest.step(Vector2(1, -1))
    assert (quest.position != Vector2(-2, -4.1)) == blocked


@pytest.mark.parametrize(
    ("steering", "corner"),
    [((0, 1), (6.4, 6.4)), ((1, 0), (6.4, -6.4)), ((0, -1), (-6.4, -6.4)), ((-1, 0), (-6.4, 6.4))],
)
def test_walking_straight_at_a_brazier_slides_round_it_into_the_corner(steering, corner):
    assert walked(steering, 4.5).position == Vector2(corner)


@pytest.mark.parametrize(("x", "found"), [(-1.19, True), (-1.21, False)])
def test_the_rune_is_found_by_passing_close_to_it(x, found):
    quest = walked((1, -1), 0.8, start=(x, -3.8))
    assert quest.rune_found == found
    assert not quest.complete


@pytest.mark.parametrize("seed", range(6))
def test_no_walk_or_dash_leaves_the_room_or_enters_an_obstacle(seed):
    random, quest = Random(seed), Quest()
    for _ in range(60):
        aim = Vector2(random.choice([*BRAZIERS, (5, 1), (2, -5), (9, 0), (-9, -9)]))
        way = (aim - quest.position).rotate(45 + random.gauss(0, 8))
        for _ in range(random.choice([0, 1, 4])):
            quest.dash()
        if random.random() < 0.05:
            quest.cast()
        for _ in range(random.randrange(200)):
            quest.step(way)
            obstacles = [*BRAZIERS, *(guardian.place for guardian in quest.living)]
            assert max(map(abs, quest.position)) <= 6.4
            assert min(math.dist(quest.position, each) for each in obstacles) >= 0.8 - 1e-9
