import csv
from bisect import bisect_left
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from faca_hit.rules import odds

KNIVES = range(odds.MIN_KNIVES, odds.MAX_KNIVES + 1)
BETS = range(odds.MIN_BET, odds.MAX_BET + 1)
EXAMPLE_SEED = "3f2a9c1e7b5d48e0a6c4f1d2b8e07a55"


def hidden_stage(draw, bet, knives):
    return odds.hidden_stage(f"{draw:08x}" + "0" * 24, bet, knives)


def draws_that_reach(stage, bet, knives):
    """How many of the 2³² do. Higher draws never get further, so bisection counts them."""
    return bisect_left(range(odds.DRAWS), True, key=lambda d: hidden_stage(d, bet, knives) <= stage)


def test_every_multiplier_matches_the_table():
    with (Path(__file__).parent / "multipliers.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 61
    for row in rows:
        ours = [odds.multiplier(int(row["stage"]), knives) for knives in KNIVES]
        assert ours == [int(row[f"k{knives}"]) for knives in KNIVES]


def test_a_payout_is_floored_without_float_error():
    assert odds.multiplier(15, 5) == 828
    assert odds.payout(100, 15, 5) == 828
    assert odds.payout(137, 1, 5) == 208


@pytest.mark.parametrize("knives", KNIVES)
def test_the_return_is_96_to_97_percent_for_every_bet_and_stage(knives, monkeypatch):
    # Remembering these changes no result, and makes 200,000 cases quick.
    for name in ("payout", "top_stage"):
        monkeypatch.setattr(odds, name, cache(getattr(odds, name)))
    for bet in BETS:
        stages = {odds.payout(bet, s, knives): s for s in range(1, odds.top_stage(knives) + 1)}
        for paid, stage in stages.items():
            # The fewest and the most draws that may reach this stage for the claim to hold.
            fewest = -(-96 * bet * odds.DRAWS // (100 * paid))
            most = 97 * bet * odds.DRAWS // (100 * paid)
            assert hidden_stage(fewest - 1, bet, knives) > stage >= hidden_stage(most, bet, knives)


@pytest.mark.parametrize(("bet", "knives"), [(5, 1), (137, 5), (500, 15)])
def test_counting_the_draws_gives_96_and_a_half_percent(bet, knives):
    for stage in range(1, odds.top_stage(knives) + 1):
        chance = Fraction(draws_that_reach(stage, bet, knives), odds.DRAWS)
        returned = chance * odds.payout(bet, stage, knives) / bet
        assert abs(returned - Fraction(965, 1000)) < Fraction(1, 10**8)


def test_higher_draws_never_get_further():
    stages = [hidden_stage(draw, 137, 5) for draw in range(0, odds.DRAWS, 2**21)]
    assert stages == sorted(stages, reverse=True)
    assert (stages[0], stages[-1]) == (odds.top_stage(5) + 1, 1)


@pytest.mark.parametrize(("knives", "percent"), [(1, 21), (5, 37), (15, 55)])
def test_the_stated_risk_of_the_first_throw_is_the_real_one(knives, percent):
    risk = odds.bust_risk(100, 0, knives)
    assert risk == pytest.approx(1 - draws_that_reach(1, 100, knives) / odds.DRAWS)
    assert round(100 * risk) == percent


@pytest.mark.parametrize(("bet", "knives"), [(5, 1), (25, 5), (137, 9), (500, 15)])
def test_the_stated_risk_of_every_throw_is_the_share_of_seeds_that_bust_on_it(bet, knives):
    top = odds.top_stage(knives)
    reaching = [draws_that_reach(stage, bet, knives) for stage in range(top + 2)]
    for stage in range(top + 1):
        assert odds.bust_risk(bet, stage, knives) == 1 - reaching[stage + 1] / reaching[stage]


def test_the_worked_example():
    assert odds.commit_to(EXAMPLE_SEED).startswith("f7d5c77f")
    assert odds.hidden_stage(EXAMPLE_SEED, 100, 5) == 10
