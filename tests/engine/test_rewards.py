import itertools
import math

from engine import CountUp, FlyingIcons, Game, GameInfo, Picture
from tests.player import Player

ICON = Picture("common/sound.png", 20, 20)
START, COUNTER = (200, 600), (40, 30)


class Treasure(Game):
    def __init__(self, context):
        self.icons = FlyingIcons()
        self.seconds, self.delay = self.icons.launch(ICON, 5, START, context.time)

    def scene(self):
        raise NotImplementedError

    def hud(self, ui):
        self.icons.draw(ui, COUNTER)


def treasure(**view):
    return Player(GameInfo(name="treasure", title="Treasure", create=Treasure), **view)


def positions(player):
    return [(each.x, each.y) for each in player.session.layout().drawings if each.art == ICON]


def test_a_count_waits_then_rises_without_overshooting_and_ends_exactly():
    count = CountUp(100)
    count.count_to(968, time=3, seconds=0.7, delay=0.5)
    shown = [count.at(3 + frame / 60) for frame in range(90)]
    assert set(shown[:30]) == {100}
    assert all(a <= b for a, b in itertools.pairwise(shown))
    assert 8 < len(set(shown)) < 20
    assert shown[-1] == 968


def test_a_count_that_is_interrupted_goes_on_from_what_shows():
    count = CountUp()
    count.count_to(1000, time=0)
    midway = count.at(0.2)
    count.count_to(2000, time=0.2)
    assert 0 < midway == count.at(0.2) < 1000
    count.jump_to(7)
    assert count.at(0.2) == 7


def test_icons_leave_the_start_and_land_on_the_counter_while_it_counts():
    player = treasure()
    assert positions(player) == [START]
    player.wait(player.game.delay - 0.002)
    assert len(set(positions(player))) == 5
    assert math.dist(positions(player)[0], COUNTER) < 8
    assert player.game.icons.pulse(player.game.delay - 0.002) == 0
    assert player.game.icons.pulse(player.game.delay) == 1
    player.wait(player.game.seconds)
    assert positions(player) == []


def test_nothing_flies_when_motion_is_reduced():
    assert positions(treasure(calm=True)) == []
