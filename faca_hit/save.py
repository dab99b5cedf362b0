"""Reading a saved wallet, and refusing one that no play could have led to."""

import re
from typing import Any

from engine import SaveFormat, one_of, whole
from faca_hit.rules import odds
from faca_hit.rules.skins import FREE_SKIN, SKINS
from faca_hit.rules.wallet import HISTORY_LENGTH, Mode, Outcome, Round, Wallet

VERSION = 2  # version 1 had no `next_seed`
LATEST_TIME = 2**34  # seconds since 1970: centuries away, and a date that every platform can show
SEED_DIGITS = 32
COMMIT_DIGITS = 64


def _wallet(fields: dict[str, Any]) -> Wallet:
    skins = tuple(one_of(skin, tuple(SKINS)) for skin in _listed(fields["skins"], len(SKINS)))
    if FREE_SKIN not in skins or len(set(skins)) < len(skins):
        raise ValueError("each skin is owned once, and the free one always")
    history = tuple(map(_round, _listed(fields["history"], HISTORY_LENGTH)))
    if any(result.outcome is Outcome.OPEN for result in history):
        raise ValueError("the history holds an unfinished round")
    open_round = None if fields["open_round"] is None else _round(fields["open_round"])
    if open_round and not (
        open_round.outcome is Outcome.OPEN
        and open_round.is_fair()
        and all(result.number < open_round.number for result in history)
    ):
        raise ValueError("the unfinished round is impossible, or was already paid")
    skin = one_of(fields["skin"], skins)
    return Wallet(whole(fields["balance"]), skins, skin, history, open_round, _next_seed(fields))


def _next_seed(fields: dict[str, Any]) -> str | None:
    seed = None if fields["version"] == 1 else fields["next_seed"]
    return None if seed is None else _hex(seed, SEED_DIGITS)


def _round(fields: dict[str, Any]) -> Round:
    """A result that does not match its seed still loads: the history marks it as such."""
    knives = whole(fields["knives"], odds.MIN_KNIVES, odds.MAX_KNIVES)
    top = odds.top_stage(knives)
    return Round(
        number=whole(fields["number"], low=1),
        time=whole(fields["time"], high=LATEST_TIME),
        bet=whole(fields["bet"], odds.MIN_BET, odds.MAX_BET),
        knives=knives,
        mode=Mode(fields["mode"]),
        seed=_hex(fields["seed"], SEED_DIGITS),
        commit=_hex(fields["commit"], COMMIT_DIGITS),
        hidden_stage=whole(fields["hidden_stage"], 1, top + 1),
        stage=whole(fields["stage"], high=top),
        outcome=Outcome(fields["outcome"]),
    )


def _listed(value: object, most: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > most:
        raise ValueError(f"expected a list of at most {most}")
    return value


def _hex(text: str, digits: int) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", text):
        raise ValueError(f"{text!r} is not {digits} hex digits")
    return text


SAVE = SaveFormat("faca_hit", VERSION, Wallet(), _wallet)
