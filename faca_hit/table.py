"""Play at this window: each move is saved first, and only then seen and heard."""

import math
from collections.abc import Callable

from engine.game import STEP, Context
from faca_hit import odds, sounds
from faca_hit.hud.popups import Popups
from faca_hit.log import Log, speed_at
from faca_hit.save import SAVE
from faca_hit.scene.stage import Stage
from faca_hit.slip import Slip
from faca_hit.wallet import Outcome, Round, Wallet

RESULT_SECONDS = 1.5  # from the end of a round to the next bet


class Table:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = context.saves.open(SAVE)
        self.log = Log(context.random)
        self.stage = Stage(context, self.log)
        self.popups = Popups(context)
        self.slip = Slip(lambda: self.wallet.balance)
        self.round: Round | None = None  # the one on show, open or just ended
        self._next_seed = odds.new_seed(context.random)
        self._clear_at = math.inf
        context.speaker.load(sounds.SOUNDS)
        unfinished = self.wallet.open_round
        if unfinished and self._change(lambda wallet: wallet.cash_out(unfinished)):
            self.popups.recovered(unfinished.payout)

    @property
    def wallet(self) -> Wallet:
        return self._save.value

    @property
    def next_commit(self) -> str:
        return odds.commit_to(self._next_seed)

    @property
    def open_round(self) -> Round | None:
        return self.round if self.round and self.round.outcome is Outcome.OPEN else None

    def step(self) -> None:
        if self.open_round and self.open_round != self.wallet.open_round:
            self.popups.settled_elsewhere()
            self._clear()
        elif self._context.time >= self._clear_at:
            self._clear()
        self.log.step(STEP)

    def keep_pace(self, *, paused: bool = False) -> None:
        playing = None if paused else self.open_round
        speed = speed_at(playing.mode, playing.stage) if playing else 0
        self.log.set_speed(speed, self._context.lead)

    def place_bet(self) -> None:
        slip, context = self.slip, self._context
        if self.round or not slip.accept_draft():
            return
        terms = slip.bet, slip.knives, slip.mode, self._next_seed, int(context.now())
        if self._change(lambda wallet: wallet.place_bet(*terms)):
            self._next_seed, slip.remark = odds.new_seed(context.random), ""
            self.log.prepare(slip.knives, context.random.choice(self.wallet.skins))
            self.popups.clear()
            self._follow_round()
            context.speaker.play("start")
        else:
            self._refuse()

    def throw(self) -> None:
        if not (before := self.open_round):
            return
        hit = self.log.aim(self.wallet.skin, self._context.lead)
        if not self._change(lambda wallet: wallet.throw(before, collided=bool(hit.struck))):
            return
        after, play = self._follow_round(), self._context.speaker.play
        if after.outcome is Outcome.OPEN:
            self.popups.advanced(after.multiplier, coin=bool(hit.coin))
            play(sounds.thud_for(before.stage))
            if hit.coin:
                play("coin")
        else:
            hit = hit._replace(coin=None)
            self.popups.lost(after.outcome)
            play("clang" if hit.struck else "bust")
        self.log.take(hit)
        self.stage.show_hit(hit, lost=after.outcome is not Outcome.OPEN)

    def cash_out(self) -> None:
        round_ = self.open_round
        if round_ and self._change(lambda wallet: wallet.cash_out(round_)):
            self.popups.won(self._follow_round().payout)
            self.stage.show_win()
            self._context.speaker.play("cash")

    def deposit(self) -> None:
        self._change(Wallet.deposit)
        self.slip.remark = ""
        self.popups.deposited()
        self._context.speaker.play("coin")

    def equip(self, skin: str) -> None:
        owned = skin in self.wallet.skins
        self._change(lambda wallet: wallet.equip(skin))
        if self.wallet.skin == skin:
            self._context.speaker.play("tick" if owned else "cash")
        else:
            self._refuse()

    def _change(self, change: Callable[[Wallet], Wallet]) -> bool:
        """Whether it applied to the stored wallet, which another window may have changed."""
        applied = False

        def attempt(stored: Wallet) -> Wallet:
            nonlocal applied
            changed = change(stored)
            applied = changed != stored
            return changed

        self._save.update(attempt)
        return applied

    def _follow_round(self) -> Round:
        self.round = self.wallet.latest
        assert self.round
        self.keep_pace()
        if not self.open_round:
            self._clear_at = self._context.time + RESULT_SECONDS
        return self.round

    def _clear(self) -> None:
        self.round, self._clear_at = None, math.inf
        self.keep_pace()
        self.log.clear()

    def _refuse(self) -> None:
        self.popups.too_dear()
        self._context.speaker.play("refused")
