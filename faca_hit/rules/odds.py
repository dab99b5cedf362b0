"""Multipliers, payouts and the hidden stage, in whole numbers, since floats misround payouts.

A multiplier is in hundredths: 152 is 1.52×. `knives` is always the number of initial knives.
"""

from functools import cache, lru_cache
from hashlib import sha256
from itertools import count
from random import Random

MIN_BET = 5  # coins
MAX_BET = 500  # coins
MIN_KNIVES = 1
MAX_KNIVES = 15
CAPS = ((5, 215), (10, 420), (15, 850))  # the last stage of each band, and its highest multiplier
TOP_MULTIPLIER = 2600  # hundredths
MILESTONES = (200, 500, 1000)  # multipliers that are celebrated, in hundredths
RETURN_PER_MILLE = 965  # of the bet, on average, leaving out collisions
SEED_BYTES = 16
DRAWS = 2**32  # the values that a seed's first eight hex digits can take


def multiplier(stage: int, knives: int) -> int:
    """Return the multiplier after `stage` safe throws."""
    if stage == 0:
        return 100
    base = 100 + 15 * stage + 50 * (stage // 5) + 150 * (stage // 10)
    cap = next((cap for last, cap in CAPS if stage <= last), TOP_MULTIPLIER)
    return min(cap, (base * (1000 + 65 * knives) + 500) // 1000)


def payout(bet: int, stage: int, knives: int) -> int:
    """Return the coins that cashing out at `stage` pays."""
    return bet * multiplier(stage, knives) // 100


@cache
def top_stage(knives: int) -> int:
    """Return the first stage after which there is nothing more to win."""
    return next(stage for stage in count() if multiplier(stage, knives) == TOP_MULTIPLIER)


def milestones_reached(multiplier: int) -> int:
    """Return how many of `MILESTONES` a multiplier has reached, from 0 to 3."""
    return sum(multiplier >= milestone for milestone in MILESTONES)


def new_seed(random: Random) -> str:
    """Return 32 random hex digits."""
    return random.randbytes(SEED_BYTES).hex()


def commit_to(seed: str) -> str:
    """Return the hash that is shown before a bet, to prove later that the seed did not change."""
    return sha256(seed.encode()).hexdigest()


@lru_cache(maxsize=32)  # the history checks each of its rounds in every frame that it scrolls
def hidden_stage(seed: str, bet: int, knives: int) -> int:
    """Return the stage that a round cannot reach: the throw that would reach it busts.

    The seed sets the most that the round will pay, such that a payout of P is reached with a
    chance of 96.5% × bet / P. So every stage returns the same on average.
    """
    limit = RETURN_PER_MILLE * bet * DRAWS // (1000 * (int(seed[:8], 16) + 1))
    top = top_stage(knives)
    stages = range(1, top + 1)
    return next((stage for stage in stages if payout(bet, stage, knives) > limit), top + 1)


def bust_risk(bet: int, stage: int, knives: int) -> float:
    """Return the chance, from 0 to 1, that a round which has reached `stage` busts next."""
    if multiplier(stage, knives) == TOP_MULTIPLIER:
        return 1.0
    return 1 - _draws_that_reach(bet, stage + 1, knives) / _draws_that_reach(bet, stage, knives)


def _draws_that_reach(bet: int, stage: int, knives: int) -> int:
    if stage == 0:
        return DRAWS
    return RETURN_PER_MILLE * bet * DRAWS // (1000 * payout(bet, stage, knives))
