import math
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from engine import STEPS_A_SECOND
from runehold.rules import BRAZIERS, Completed, Hit, Quest, RuneFound, from_floor, to_floor

STILL = 0, 0


def walked(steering, seconds, start=(0, 0)):
    quest = Quest()
    quest.position = start
    for _ in range(round(seconds * STEPS_A_SECOND)):
        quest.step(*steering)
    return quest


def healths(quest):
    return [guardian.health for guardian in quest.guardians]


def test_the_rules_load_no_pygame():
    code = "import sys, runehold.rules; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    ("steering", "speed"), [((0, 1), 3.1), ((-1, 0), 3.1), ((-1, 1), 3.1), ((0, 0.5), 1.55)]
)
def test_speed_follows_the_stick_up_to_its_limit(steering, speed):
    assert math.hypot(*walked(steering, 1).position) == pytest.approx(speed)


def test_up_the_screen_is_north_west_and_he_keeps_facing_it():
    quest = walked((0, -1), 0.5)
    quest.step(*STILL)
    north_west = -math.sqrt(0.5), -math.sqrt(0.5)
    assert quest.facing == pytest.approx(north_west)
    assert quest.position == pytest.approx([1.55 * each for each in north_west])


@pytest.mark.parametrize("dashes", [1, 2])
def test_each_dash_goes_its_distance_along_the_last_facing(dashes):
    quest = walked((-1, 0), 0.1)
    for _ in range(dashes):
        quest.dash()
    for _ in range(STEPS_A_SECOND):
        quest.step(*STILL)
    assert quest.position == pytest.approx(to_floor(-0.31 - 1.4 * dashes, 0))


def test_the_first_cast_hits_only_the_nearest_guardian():
    quest = Quest()
    assert quest.cast() == [Hit((-2, -3), health=2)]
    assert healths(quest) == [2, 3, 3]


@pytest.mark.parametrize(("x", "left"), [(1, 2), (0.999, 3)])
def test_fire_reaches_exactly_four_units(x, left):
    quest = walked(STILL, 0, start=(x, 1))
    assert len(quest.in_range) == 3 - left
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
        quest.step(1, -1)
    assert (quest.position != pytest.approx((-2, -4.1))) == blocked


@pytest.mark.parametrize(
    ("steering", "corner"),
    [((0, 1), (6.4, 6.4)), ((1, 0), (6.4, -6.4)), ((0, -1), (-6.4, -6.4)), ((-1, 0), (-6.4, 6.4))],
)
def test_walking_straight_at_a_brazier_slides_round_it_into_the_corner(steering, corner):
    assert walked(steering, 4.5).position == corner


@pytest.mark.parametrize(("x", "found"), [(-1.19, True), (-1.21, False)])
def test_the_rune_is_found_by_passing_close_to_it(x, found):
    quest = walked((1, -1), 0.8, start=(x, -3.8))
    assert quest.rune_found == found
    assert not quest.complete


@pytest.mark.parametrize("seed", range(6))
def test_any_play_stays_in_bounds_and_tells_of_each_thing_once(seed):
    random, quest, events, steps, completed_at = Random(seed), Quest(), [], 0, None
    aims = [*BRAZIERS, (-2, -3), (5, 1), (2, -5), (0, -4.5), (9, 0), (-9, -9)]
    for _ in range(150):
        (x, z), (aim_x, aim_z) = quest.position, random.choice(aims)
        way = from_floor((aim_x - x + random.gauss(0, 0.5), aim_z - z + random.gauss(0, 0.5)))
        for _ in range(random.choice([0, 1, 4])):
            quest.dash()
        if random.random() < 0.3:
            events += quest.cast()
        for _ in range(random.randrange(1, 200)):
            completed_at = completed_at or (quest.complete and steps)
            events += quest.step(*way)
            steps += 1
            obstacles = [*BRAZIERS, *(guardian.place for guardian in quest.living)]
            assert max(map(abs, quest.position)) <= 6.4
            assert min(math.dist(quest.position, each) for each in obstacles) >= 0.8 - 1e-9
    kinds = [type(event) for event in events]
    assert [kinds.count(kind) for kind in (Hit, RuneFound, Completed)] == [9, 1, 1]
    assert events[-1].seconds == pytest.approx(completed_at / STEPS_A_SECOND)
