"""A player who knows the game's buttons, can time a throw, and may know the next seed."""

import itertools
import json
from dataclasses import asdict, replace
from random import Random

from engine import STEP
from engine.saves import MemoryStorage
from faca_hit.game import INFO
from faca_hit.rules import odds
from faca_hit.rules.log import COIN_REACH, apart
from faca_hit.rules.wallet import Mode, Wallet
from tests.player import Player

SETTLED = 0.75  # seconds for a sheet to arrive and take taps anywhere
NEVER_BUSTS = "0" * 32
BUSTS_AT_ONCE = "f" * 32
EXAMPLE_SEED = "3f2a9c1e7b5d48e0a6c4f1d2b8e07a55"  # its hidden stage is 10, at the default terms


def lucky(at_least, at_most=99, bet=25, knives=5):
    """A session seed whose first round has its hidden stage in this range."""
    stages = (odds.hidden_stage(odds.new_seed(Random(n)), bet, knives) for n in itertools.count())
    return next(seed for seed, stage in enumerate(stages) if at_least <= stage <= at_most)


def storage_with(wallet=None, **fields):
    saved = {"version": 2, **asdict(wallet or Wallet()), **fields}
    return MemoryStorage({"faca_hit": json.dumps(saved)})


def with_round(wallet, seed, bet=25, knives=5, mode=Mode.DEMO):
    """The wallet after a bet on this seed."""
    return replace(wallet, next_seed=seed).place_bet(bet, knives, mode, seed, 0)


def in_round(seed=NEVER_BUSTS, size=(390, 844), **options):
    """A player who has just bet 25 coins on a round with this seed."""
    player = Gambler(size, storage=storage_with(next_seed=seed), **options)
    player.bet()
    return player


class Gambler(Player):
    def __init__(self, size=(390, 844), *, from_launcher=False, touch=True, **options):
        super().__init__([INFO] if from_launcher else INFO, size, touch=touch, **options)
        if from_launcher:
            self.press("return")

    @property
    def rules(self):
        return self.game.rules

    @property
    def wallet(self):
        return self.rules.wallet

    def choose(self, target):
        self.tap(target)
        self.wait(SETTLED)

    def bet(self):
        self.choose(self.control("confirm"))

    def wait_until(self, condition):
        """Stops on a step, so that the log's lead is zero."""
        self.wait(-self.session.context.time % (3 * STEP))
        for _ in range(round(30 / (3 * STEP))):
            if condition():
                return
            self.wait(3 * STEP)
        raise AssertionError("the moment never came")

    def coin_in_reach(self):
        log = self.rules.log
        return any(apart(coin.angle, log.front(0)) <= COIN_REACH for coin in log.coins)

    def wait_for_gap(self):
        self.wait_until(lambda: not self.rules.log.knife_in_the_way(0))

    def throw_safely(self, count=1):
        for _ in range(count):
            self.wait_for_gap()
            self.press("space")

    def collide(self):
        self.wait_until(lambda: self.rules.log.knife_in_the_way(0))
        self.press("space")

    def finish_round(self):
        """Wait for the next betting panel to come to rest."""
        self.wait_until(lambda: not self.rules.round)
        self.wait(SETTLED)

    def scroll_to(self, text):
        """Drag a sheet's content up until the text can be read."""
        for _ in range(60):
            if any(text in label for label in self.texts):
                return
            x, y = self.control("sheet")
            self.touch("down", (x, y))
            self.touch("move", (x, y - 30))
            self.touch("up", (x, y - 30))
        raise AssertionError(f"{text!r} never came into view")
