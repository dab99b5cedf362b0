"""Multipliers, payouts and the hidden stage. Whole numbers throughout: floats misround payouts."""

from hashlib import sha256
from itertools import count
from random import Random

MIN_BET, MAX_BET = 5, 500
MIN_KNIVES, MAX_KNIVES = 1, 15
CAPS = ((5, 215), (10, 420), (15, 850))  # the last stage of each band, and its highest multiplier
TOP_MULTIPLIER = 2600
RETURN_PER_MILLE = 965
DRAWS = 2**32  # the values that a seed's first eight hex digits can take


def multiplier(stage: int, knives: int) -> int:
    """In hundredths, for a round that began with this many knives in the log."""
    if stage == 0:
        return 100
    base = 100 + 15 * stage + 50 * (stage // 5) + 150 * (stage // 10)
    cap = next((cap for last, cap in CAPS if stage <= last), TOP_MULTIPLIER)
    return min(cap, (base * (1000 + 65 * knives) + 500) // 1000)


def payout(bet: int, stage: int, knives: int) -> int:
    return bet * multiplier(stage, knives) // 100


def top_stage(knives: int) -> int:
    """The first stage after which there is nothing more to win."""
    return next(stage for stage in count() if multiplier(stage, knives) == TOP_MULTIPLIER)


def new_seed(random: Random) -> str:
    return random.randbytes(16).hex()


def commit_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def hidden_stage(seed: str, bet: int, knives: int) -> int:
    """The throw that would reach this stage busts.

    The seed sets the most that the round will pay, such that a payout of P is reached with a
    chance of 96.5% × bet / P. So every stage returns the same on average.
    """
    limit = RETURN_PER_MILLE * bet * DRAWS // (1000 * (int(seed[:8], 16) + 1))
    top = top_stage(knives)
    return next((s for s in range(1, top + 1) if payout(bet, s, knives) > limit), top + 1)


def first_throw_risk(bet: int, knives: int) -> float:
    """The chance that the hidden stage is 1."""
    return 1 - RETURN_PER_MILLE * bet / (1000 * payout(bet, 1, knives))
