"""Everything a player owns, and the only ways it changes.

Each change returns the wallet as it was if it does not apply, so repeating one, or making it from
a window that is out of date, is harmless.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.saves import LARGEST
from faca_hit import odds
from faca_hit.skins import FREE_SKIN, SKINS

OPENING_BALANCE, DEPOSIT, HISTORY_LENGTH = 1000, 300, 12


class Mode(StrEnum):
    DEMO = "DEMO"
    NORMAL = "NORMAL"


class Outcome(StrEnum):
    OPEN = "open"
    CASHED = "cashed"
    COLLISION = "collision"
    BUST = "bust"


@dataclass(frozen=True)
class Round:
    number: int
    time: int  # when the bet was made, in seconds since 1970
    bet: int
    knives: int
    mode: Mode
    seed: str
    commit: str
    hidden_stage: int
    stage: int = 0
    outcome: Outcome = Outcome.OPEN

    @property
    def multiplier(self) -> int:
        return odds.multiplier(self.stage, self.knives)

    @property
    def payout(self) -> int:
        """What it paid or, while it is open, what it would pay."""
        lost = self.outcome in (Outcome.COLLISION, Outcome.BUST)
        return 0 if lost else odds.payout(self.bet, self.stage, self.knives)

    def is_fair(self) -> bool:
        """Whether the seed is the one that was promised, and accounts for how far the round got."""
        return (
            odds.commit_to(self.seed) == self.commit
            and odds.hidden_stage(self.seed, self.bet, self.knives) == self.hidden_stage
            and self.stage < self.hidden_stage
            and (self.outcome is not Outcome.BUST or self.stage + 1 == self.hidden_stage)
        )


@dataclass(frozen=True)
class Wallet:
    balance: int = OPENING_BALANCE
    skins: tuple[str, ...] = (FREE_SKIN,)
    skin: str = FREE_SKIN
    history: tuple[Round, ...] = ()  # the newest first
    open_round: Round | None = None

    @property
    def latest(self) -> Round | None:
        return self.open_round or next(iter(self.history), None)

    def deposit(self) -> Wallet:
        return replace(self, balance=self._plus(DEPOSIT))

    def equip(self, skin: str) -> Wallet:
        """Select a skin, buying it first if need be."""
        if skin in self.skins:
            return replace(self, skin=skin)
        if (change := self.balance - SKINS[skin].price) < 0:
            return self
        return replace(self, balance=change, skins=(*self.skins, skin), skin=skin)

    def place_bet(self, bet: int, knives: int, mode: Mode, seed: str, time: int) -> Wallet:
        """A round that another window has left open is cashed out to make way."""
        if not odds.MIN_BET <= bet <= min(odds.MAX_BET, self.balance):
            return self
        number = self.latest.number + 1 if self.latest else 1
        hidden = odds.hidden_stage(seed, bet, knives)
        started = Round(number, time, bet, knives, mode, seed, odds.commit_to(seed), hidden)
        settled = self.cash_out(self.open_round) if self.open_round else self
        return replace(settled, balance=settled.balance - bet, open_round=started)

    def throw(self, round_: Round, *, collided: bool) -> Wallet:
        if round_ != self.open_round:
            return self
        if collided:
            return self._close(round_, Outcome.COLLISION)
        if round_.stage + 1 >= round_.hidden_stage:
            return self._close(round_, Outcome.BUST)
        return replace(self, open_round=replace(round_, stage=round_.stage + 1))

    def cash_out(self, round_: Round) -> Wallet:
        return self._close(round_, Outcome.CASHED) if round_ == self.open_round else self

    def _plus(self, coins: int) -> int:
        return min(self.balance + coins, LARGEST)

    def _close(self, round_: Round, outcome: Outcome) -> Wallet:
        result = replace(round_, outcome=outcome)
        history = (result, *self.history)[:HISTORY_LENGTH]
        return replace(self, balance=self._plus(result.payout), history=history, open_round=None)
