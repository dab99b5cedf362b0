"""What the HUD's controls can ask of the game."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple


class Sheet(Enum):
    """The panels that lie over the scene, one at a time. All but the first are modals."""

    BETTING = auto()
    KEYPAD = auto()
    SHOP = auto()
    HISTORY = auto()
    FAIRNESS = auto()


class Actions(NamedTuple):
    """The game's side of each control."""

    place_bet: Callable[[], None]
    throw: Callable[[], None]
    cash_out: Callable[[], None]
    deposit: Callable[[], None]
    equip: Callable[[str], None]
    edit_amount: Callable[[], None]
    open_modal: Callable[[Sheet | None], None]  # None closes it, and accepts any amount typed
    cancel: Callable[[], None]  # closes it, and discards any amount typed
    copy: Callable[[str], None]
    tick: Callable[[], None]  # the sound of a press

    def ticking(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """Return a callback that calls `action` with these arguments, and ticks."""

        def act() -> None:
            action(*arguments)
            self.tick()

        return act
