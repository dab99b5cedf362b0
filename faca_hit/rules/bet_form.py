"""The bet being filled in: its amount, which may be half typed, its knives and its mode."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from faca_hit.rules.odds import MAX_BET, MIN_BET
from faca_hit.rules.wallet import Mode

DEFAULT_BET = 25  # coins
DEFAULT_KNIVES = 5
LONGEST_DRAFT = 9  # characters

# A point or a comma before exactly three digits groups thousands, as in "1.000" and "1,000".
# Before any other number of digits it begins a fraction, as in "12,5" and "12.5".
_AMOUNT = re.compile(r"(?P<whole>-?(?:[1-9]\d{0,2}(?:[.,]\d{3})+|\d+))(?P<fraction>[.,]\d*)?")


class Remark(Enum):
    """Why the amount is not the one that was asked for."""

    UNDER_MINIMUM = auto()
    OVER_MAXIMUM = auto()
    OVER_BALANCE = auto()
    FRACTION = auto()
    NOT_A_NUMBER = auto()
    DISCARDED = auto()


@dataclass
class BetForm:
    """Its `bet` is always within the limits, and within the balance if that allows any bet."""

    _balance: Callable[[], int]
    _wanted: int = DEFAULT_BET  # kept while the balance is too low for it
    knives: int = DEFAULT_KNIVES
    mode: Mode = Mode.DEMO
    draft: str | None = None  # what has been typed, while the field is being edited
    remark: Remark | None = None

    @property
    def affordable(self) -> bool:
        """Whether the balance covers the smallest bet."""
        return self._balance() >= MIN_BET

    @property
    def most(self) -> int:
        """The largest bet that can be chosen now."""
        return max(min(MAX_BET, self._balance()), MIN_BET)

    @property
    def bet(self) -> int:
        """The coins that confirming would stake."""
        return min(self._wanted, self.most)

    def set_bet(self, amount: int) -> None:
        """Choose an amount. One that is out of bounds is clamped, with a remark."""
        self._wanted = min(max(amount, MIN_BET), self.most)
        self.draft = self.remark = None
        if amount < MIN_BET:
            self.remark = Remark.UNDER_MINIMUM
        elif amount > self.most:
            self.remark = Remark.OVER_MAXIMUM if self.most == MAX_BET else Remark.OVER_BALANCE

    def scale_bet(self, factor: float) -> None:
        """Multiply the amount that the field shows."""
        self.accept_draft()
        self.set_bet(int(self.bet * factor))

    def set_mode(self, mode: Mode) -> None:
        """Choose how fast the log will turn."""
        self.mode = mode

    def edit(self) -> None:
        """Begin a draft, unless there is one."""
        self.draft = self.draft or ""
        self.remark = None

    def type(self, text: str) -> None:
        """Add to the draft. Only a digit begins one, but then all count, lest "12,5" become 125."""
        for character in text:
            if " " <= character <= "~" and (self.draft is not None or character.isdigit()):
                self.draft = ((self.draft or "") + character)[:LONGEST_DRAFT]
                self.remark = None

    def erase(self) -> None:
        """Remove the draft's last character."""
        self.draft = self.draft and self.draft[:-1]

    def discard_draft(self) -> None:
        """End any editing and keep the amount that stood, with a remark if anything was typed."""
        if self.draft:
            self.remark = Remark.DISCARDED
        self.draft = None

    def accept_draft(self) -> bool:
        """End any editing. Returns whether the bet is just what the field showed."""
        draft = (self.draft or "").strip()
        self.draft = None
        if not draft:
            return True
        if amount := _AMOUNT.fullmatch(draft):
            self.set_bet(int(re.sub("[.,]", "", amount["whole"])))
            if amount["fraction"] and not self.remark:
                self.remark = Remark.FRACTION
        else:
            self.remark = Remark.NOT_A_NUMBER
        return not self.remark
