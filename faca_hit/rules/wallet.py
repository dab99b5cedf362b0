"""Everything a player owns, and the only ways it changes.

A change that does not apply returns the wallet as it was. So it is harmless to repeat one, or to
make one from a window that is out of date.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.saves import LARGEST
from faca_hit.rules import odds
from faca_hit.rules.skins import FREE_SKIN, SKINS

OPENING_BALANCE = 1000  # coins
DEPOSIT = 300  # coins
HISTORY_LENGTH = 12  # rounds


class Mode(StrEnum):
    """How fast the log turns."""

    DEMO = "DEMO"
    NORMAL = "NORMAL"


class Outcome(StrEnum):
    """How a round ended, or that it has not."""

    OPEN = "open"
    CASHED = "cashed"
    COLLISION = "collision"
    BUST = "bust"


@dataclass(frozen=True)
class Round:
    """One bet and what came of it."""

    number: int  # counted from 1, so that two windows can tell their rounds apart
    time: int  # when the bet was made, in seconds since 1970
    bet: int
    knives: int  # in the log at the start
    mode: Mode
    seed: str
    commit: str
    hidden_stage: int
    stage: int = 0
    outcome: Outcome = Outcome.OPEN

    @property
    def multiplier(self) -> int:
        """In hundredths."""
        return odds.multiplier(self.stage, self.knives)

    @property
    def lost(self) -> bool:
        """Whether it ended in a collision or a bust."""
        return self.outcome in (Outcome.COLLISION, Outcome.BUST)

    @property
    def refunded(self) -> bool:
        """Whether it was cashed out before any throw, which is neither a win nor a loss."""
        return self.outcome is Outcome.CASHED and self.stage == 0

    @property
    def payout(self) -> int:
        """The coins that it paid or, while it is open, would pay."""
        return 0 if self.lost else odds.payout(self.bet, self.stage, self.knives)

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
    """The whole of the save."""

    balance: int = OPENING_BALANCE
    skins: tuple[str, ...] = (FREE_SKIN,)
    skin: str = FREE_SKIN
    history: tuple[Round, ...] = ()  # the newest first
    open_round: Round | None = None
    next_seed: str | None = None  # saved, so that the commit on show holds across a restart

    @property
    def latest(self) -> Round | None:
        """The open round, or else the last to end."""
        return self.open_round or next(iter(self.history), None)

    def seeded(self, seed: str) -> Wallet:
        """Take `seed` for the next round, unless one has been promised already."""
        return self if self.next_seed else replace(self, next_seed=seed)

    def deposit(self) -> Wallet:
        """Add the simulated deposit."""
        return replace(self, balance=self._plus(DEPOSIT))

    def equip(self, skin: str) -> Wallet:
        """Select a skin, buying it first if need be."""
        if skin in self.skins:
            return replace(self, skin=skin)
        if (change := self.balance - SKINS[skin].price) < 0:
            return self
        return replace(self, balance=change, skins=(*self.skins, skin), skin=skin)

    def place_bet(self, bet: int, knives: int, mode: Mode, seed: str, time: int) -> Wallet:
        """Open a round, if `seed` is still the next. That uses it up: see `seeded`.

        A round that another window has left open is cashed out to make way.
        """
        if seed != self.next_seed or not odds.MIN_BET <= bet <= min(odds.MAX_BET, self.balance):
            return self
        number = self.latest.number + 1 if self.latest else 1
        hidden = odds.hidden_stage(seed, bet, knives)
        started = Round(number, time, bet, knives, mode, seed, odds.commit_to(seed), hidden)
        settled = self.cash_out(self.open_round) if self.open_round else self
        return replace(settled, balance=settled.balance - bet, open_round=started, next_seed=None)

    def throw(self, round_: Round, *, collided: bool) -> Wallet:
        """Advance `round_` a stage, or end it. A collision counts before a bust."""
        if round_ != self.open_round:
            return self
        if collided:
            return self._close(round_, Outcome.COLLISION)
        if round_.stage + 1 >= round_.hidden_stage:
            return self._close(round_, Outcome.BUST)
        return replace(self, open_round=replace(round_, stage=round_.stage + 1))

    def cash_out(self, round_: Round) -> Wallet:
        """Pay `round_`, if it is still the open one."""
        return self._close(round_, Outcome.CASHED) if round_ == self.open_round else self

    def _plus(self, coins: int) -> int:
        return min(self.balance + coins, LARGEST)

    def _close(self, round_: Round, outcome: Outcome) -> Wallet:
        result = replace(round_, outcome=outcome)
        history = (result, *self.history)[:HISTORY_LENGTH]
        return replace(self, balance=self._plus(result.payout), history=history, open_round=None)
