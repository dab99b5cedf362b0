"""Figures as the player reads them, and the sentence for each event, which is shown and spoken."""

from engine import _
from faca_hit.rules import events
from faca_hit.rules.events import Refused
from faca_hit.rules.wallet import DEPOSIT, Round


def times(multiplier: int) -> str:
    """Return 152 hundredths as "1.52×"."""
    return f"{multiplier // 100}.{multiplier % 100:02}×"


def percent(chance: float) -> str:
    """Return a chance as "37%". Only a chance of none at all reads "0%"."""
    return "<1%" if 0 < chance <= 0.005 else f"{chance:.0%}"


def hidden_stage(round_: Round) -> str:
    """Return the line that every round ends with."""
    return _("Hidden stage: {stage}").format(stage=round_.hidden_stage)


def message(event: events.Event) -> str | None:
    """Return an event's popup, if it has one."""
    match event:
        case events.Stuck(round_, hit):
            text = _("COIN +1 — {multiplier}") if hit.coin else _("+1 KNIFE — {multiplier}")
            return text.format(multiplier=times(round_.multiplier))
        case events.Collided():
            return _("KNIFE ON KNIFE!")
        case events.Busted():
            return _("SERVER BUST (seed)")
        case events.Won(round_):
            return _("YOU WON {amount} COINS!").format(amount=round_.payout)
        case events.Refunded(round_):
            return _("Bet returned: {amount} coins").format(amount=round_.payout)
        case events.Recovered(round_):
            return _("Unfinished round: {amount} coins cashed out.").format(amount=round_.payout)
        case events.Deposited():
            return _("+{amount} coins (simulated Pix)").format(amount=DEPOSIT)
        case Refused.TOO_DEAR:
            return _("Not enough coins.")
        case Refused.SETTLED_ELSEWHERE:
            return _("This round was cashed out in another tab.")
        case Refused.SEED_USED_ELSEWHERE:
            return _("Another tab used that commit. Confirm again.")
    return None


def announcement(event: events.Event) -> str | None:
    """Return what a screen reader says of an event."""
    if isinstance(event, events.Ending):
        return f"{message(event)} {hidden_stage(event.round)}"
    return message(event)
