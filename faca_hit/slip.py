"""The bet being made up: its amount, which may be half typed, its knives and its mode."""

import re
from collections.abc import Callable

from faca_hit.odds import MAX_BET, MIN_BET
from faca_hit.wallet import Mode

DEFAULT_BET, DEFAULT_KNIVES, LONGEST_DRAFT = 25, 5, 6


class Slip:
    def __init__(self, balance: Callable[[], int]) -> None:
        self.knives, self.mode = DEFAULT_KNIVES, Mode.DEMO
        self.draft: str | None = None  # what has been typed, while the field is being edited
        self.remark = ""  # why the amount is not the one that was asked for
        self._balance, self._wanted = balance, DEFAULT_BET

    @property
    def affordable(self) -> bool:
        return self._balance() >= MIN_BET

    @property
    def most(self) -> int:
        return max(min(MAX_BET, self._balance()), MIN_BET)

    @property
    def bet(self) -> int:
        return min(self._wanted, self.most)

    def set_bet(self, amount: int) -> None:
        self._wanted, self.draft, self.remark = min(max(amount, MIN_BET), self.most), None, ""
        if amount < MIN_BET:
            self.remark = f"A aposta mínima é de {MIN_BET} coins."
        elif amount > self.most == MAX_BET:
            self.remark = f"A aposta máxima é de {MAX_BET} coins."
        elif amount > self.most:
            self.remark = f"Seu saldo permite até {self.most} coins."

    def scale_bet(self, factor: float) -> None:
        self.accept_draft()
        self.set_bet(int(self.bet * factor))

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode

    def edit(self) -> None:
        self.draft, self.remark = self.draft or "", ""

    def type(self, text: str) -> None:
        """A digit starts a draft. Other characters then count, lest "12,5" be read as 125."""
        for character in text:
            if " " <= character <= "~" and (self.draft is not None or character.isdigit()):
                self.draft, self.remark = ((self.draft or "") + character)[:LONGEST_DRAFT], ""

    def erase(self) -> None:
        self.draft = self.draft and self.draft[:-1]

    def accept_draft(self) -> bool:
        """End any editing. Returns whether the bet is just what the field showed."""
        draft, self.draft = (self.draft or "").strip(), None
        if not draft:
            return True
        if number := re.fullmatch(r"(-?\d+)([.,]\d*)?", draft):
            self.set_bet(int(number[1]))
            if number[2] and not self.remark:
                self.remark = f"Só valores inteiros: ficou {self.bet} coins."
        else:
            self.remark = "Digite apenas números."
        return not self.remark
