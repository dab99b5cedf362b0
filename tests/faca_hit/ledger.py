"""Keeps its own books from what is saved, so that a coin made or lost anywhere shows."""

from faca_hit.rules import odds
from faca_hit.rules.skins import SKINS


class Ledger:
    """Call `audit` after every action, before twelve more rounds can push one out of sight."""

    def __init__(self):
        self.bets, self.results = {}, {}

    def audit(self, saved):
        """What must have been deposited for the balance to be right."""
        if not saved:
            return 0
        for round_ in filter(None, [*saved["history"], saved["open_round"]]):
            assert self.bets.setdefault(round_["number"], round_["bet"]) == round_["bet"]
            if round_["outcome"] != "open":
                assert self.results.setdefault(round_["number"], round_) == round_
        assert len(self.bets) - len(self.results) == bool(saved["open_round"])
        payouts = sum(
            result["bet"] * odds.multiplier(result["stage"], result["knives"]) // 100
            for result in self.results.values()
            if result["outcome"] == "cashed"
        )
        purchases = sum(SKINS[skin].price for skin in saved["skins"])
        return saved["balance"] - (1000 - sum(self.bets.values()) - purchases + payouts)
