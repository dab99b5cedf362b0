import pytest

from engine.synth import tone
from tests.games import GAMES
from tests.loudness import MOST_LOSS, high_pass_loss, losses


def test_the_measure_tells_a_low_tone_from_a_high_one():
    assert high_pass_loss(tone(150, 0.5)) > 20
    assert high_pass_loss(tone(1500, 0.5)) < 0.1
    assert high_pass_loss(tone(100, 0.5) + tone(2000, 0.5)) == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_every_sound_carries_on_a_phone(game):
    assert {name: loss for name, loss in losses(game).items() if loss > MOST_LOSS} == {}
