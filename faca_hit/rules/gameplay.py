"""Play in one window: bets, throws and cashing out. Each move is saved before it is reported."""

import math
from collections.abc import Callable
from random import Random

from engine import STEP, Save
from faca_hit.rules import events, odds
from faca_hit.rules.bet_form import BetForm
from faca_hit.rules.events import Event, Refused
from faca_hit.rules.log import Log, speed_at
from faca_hit.rules.wallet import Outcome, Round, Wallet

RESULT_SECONDS = 1.9  # from the end of a round to the next bet
BIG_WIN_SECONDS = 2.7  # the same, for a win of 5× or more


class Gameplay:
    """Every move returns the events that it caused, which are none if it does not apply.

    `lead` is the seconds from the last step to the frame on show, as for `Log`.
    """

    def __init__(self, save: Save[Wallet], random: Random) -> None:
        self.log = Log(random)
        self.form = BetForm(lambda: self.wallet.balance)
        self.round: Round | None = None  # the one on show, open or just ended
        self._save = save
        self._random = random
        self._result_left = math.inf  # seconds until the log is cleared

    @property
    def wallet(self) -> Wallet:
        """The wallet as last read or written."""
        return self._save.value

    @property
    def next_commit(self) -> str:
        """The hash of the seed that the next round will use."""
        return odds.commit_to(self.wallet.next_seed or "")

    @property
    def open_round(self) -> Round | None:
        """The round on show, while knives can be thrown in it."""
        return self.round if self.round and self.round.outcome is Outcome.OPEN else None

    def start(self) -> list[Event]:
        """Make sure of a next seed, and cash out any round that was left unfinished."""
        self._promise_seed()
        unfinished = self.wallet.open_round
        if unfinished and self._change(lambda wallet: wallet.cash_out(unfinished)):
            return [events.Recovered(unfinished)]
        return []

    def step(self) -> list[Event]:
        """Advance by STEP seconds."""
        if not self.wallet.next_seed:  # the save has been erased or damaged while the game ran
            self._promise_seed()
        if self.open_round and self.open_round != self.wallet.open_round:
            return [self._clear(), Refused.SETTLED_ELSEWHERE]
        self.log.step(STEP)
        self._result_left -= STEP
        return [self._clear()] if self._result_left <= 0 else []

    def set_paused(self, paused: bool, lead: float) -> None:
        """Stop the log, or let it turn at the speed of the open round."""
        playing = None if paused else self.open_round
        self.log.set_speed(speed_at(playing.mode, playing.stage) if playing else 0, lead)

    def place_bet(self, now: float, lead: float) -> list[Event]:
        """Stake what the form shows. `now` is in seconds since 1970."""
        form, shown_seed = self.form, self.wallet.next_seed
        if self.round or not shown_seed or not form.accept_draft():
            return []
        terms = form.bet, form.knives, form.mode, shown_seed, int(now)
        next_seed = odds.new_seed(self._random)
        if not self._change(lambda wallet: wallet.place_bet(*terms).seeded(next_seed)):
            same_seed = self.wallet.next_seed == shown_seed
            return [Refused.TOO_DEAR if same_seed else Refused.SEED_USED_ELSEWHERE]
        form.remark = None
        self.log.prepare(form.knives, self._random.choice(self.wallet.skins))
        return [events.Started(self._follow_wallet(lead))]

    def throw(self, lead: float) -> list[Event]:
        """Put a knife in the log at the angle that faces the player."""
        if not (before := self.open_round):
            return []
        hit = self.log.aim(self.wallet.skin, lead)
        if not self._change(lambda wallet: wallet.throw(before, collided=bool(hit.struck))):
            return []
        after = self._follow_wallet(lead)
        if after.outcome is Outcome.COLLISION:
            return [events.Collided(after, hit)]
        if after.outcome is Outcome.BUST:
            hit = hit._replace(coin=None)
            self.log.stick(hit)
            return [events.Busted(after, hit)]
        self.log.stick(hit)
        milestone = odds.milestones_reached(after.multiplier)
        is_new = milestone > odds.milestones_reached(before.multiplier)
        return [events.Stuck(after, hit, milestone if is_new else 0)]

    def cash_out(self, lead: float) -> list[Event]:
        """End the open round, and pay it."""
        round_ = self.open_round
        if not round_ or not self._change(lambda wallet: wallet.cash_out(round_)):
            return []
        result = self._follow_wallet(lead)
        if result.refunded:
            return [events.Refunded(result)]
        milestone = odds.milestones_reached(result.multiplier)
        if milestone > 1:
            self._result_left = BIG_WIN_SECONDS
        return [events.Won(result, milestone)]

    def deposit(self) -> list[Event]:
        """Add the simulated deposit."""
        self._change(Wallet.deposit)
        self.form.remark = None
        return [events.Deposited()]

    def equip(self, skin: str) -> list[Event]:
        """Select a skin, buying it first if need be."""
        owned = skin in self.wallet.skins
        self._change(lambda wallet: wallet.equip(skin))
        return [events.Equipped(skin, not owned) if self.wallet.skin == skin else Refused.TOO_DEAR]

    def _promise_seed(self) -> None:
        seed = odds.new_seed(self._random)
        self._change(lambda wallet: wallet.seeded(seed))

    def _change(self, change: Callable[[Wallet], Wallet]) -> bool:
        """Change the stored wallet, which another window may have changed. True if it applied."""
        applied = False

        def attempt(stored: Wallet) -> Wallet:
            nonlocal applied
            changed = change(stored)
            applied = changed != stored
            return changed

        self._save.update(attempt)
        return applied

    def _follow_wallet(self, lead: float) -> Round:
        """Show the round that has just been changed, and return it."""
        self.round = self.wallet.latest
        assert self.round
        self.set_paused(False, lead)
        if not self.open_round:
            self._result_left = RESULT_SECONDS
        return self.round

    def _clear(self) -> Event:
        self.round = None
        self._result_left = math.inf
        self.log.set_speed(0, lead=0)
        self.log.clear()
        return events.Cleared()
