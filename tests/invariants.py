"""What must hold in each game at every moment, whatever the player does."""

import math

from faca_hit.rules.skins import SKINS
from faca_hit.rules.wallet import Wallet
from runehold import rules as crypt
from tarnvugge import rules as tower


class Invariants:
    def __init__(self, player):
        self.player = player
        self.high_score = 0
        self.wallet = Wallet()

    def check(self):
        assert not self.player.session.saves.troubles
        if (name := self.player.session.info.name) != "launcher":
            getattr(self, name)(self.player.game)

    def faca_hit(self, game):
        """Every change of balance is a deposit, a skin's price, a bet or a payout."""
        before, now = self.wallet, game.rules.wallet
        self.wallet = now
        closed = [each for each in now.history[:2] if each not in before.history]
        started = now.latest and now.latest.number != (before.latest and before.latest.number)
        spent = sum(SKINS[skin].price for skin in {*now.skins} - {*before.skins})
        spent += now.latest.bet if started else 0
        unexplained = now.balance - before.balance + spent - sum(each.payout for each in closed)
        assert unexplained in ((0,) if closed or spent else (0, 300))
        assert now.balance >= 0
        assert now.skin in now.skins
        assert len(now.history) <= 12
        assert all(each.is_fair() for each in closed)
        assert self.player.saved("faca_hit").get("balance", 1000) == now.balance

    def tarnvugge(self, game):
        run = game.run
        assert -1 <= game.steering.value <= 1
        assert all(0 < block.width <= tower.FULL_WIDTH + 1e-9 for block in run.blocks)
        assert len(run.blocks) >= 3
        assert max(run.misses, run.width_strikes) <= 3
        lost = abs(run.angle) > 35 or 3 in (run.misses, run.width_strikes)
        assert lost == (run.ending is not None)
        self.high_score = max(self.high_score, run.score)
        assert self.player.saved("tarnvugge").get("high_score", 0) == self.high_score

    def runehold(self, game):
        quest = game.quest
        assert max(map(abs, quest.position)) <= 6.4
        for obstacle in (*crypt.BRAZIERS, *(guardian.place for guardian in quest.living)):
            assert math.dist(quest.position, obstacle) >= 0.8 - 1e-9
        assert all(0 <= guardian.health <= 3 for guardian in quest.guardians)
        assert quest.coins == 350 - 10 * len(quest.living)
