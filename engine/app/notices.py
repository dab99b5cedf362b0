"""Telling the player that something is wrong with a save."""

from ..base.language import N_, _
from ..saves import Saves, Trouble
from ..ui import PanelStyle, TextStyle, Toasts, ToastStyle, Ui

STYLE = ToastStyle(
    PanelStyle("#1b1f2af5", radius=14, border="#ffb454", shadow="#00000060"),
    TextStyle(size=14),
    seconds=6,
)

WORDING = {
    Trouble.DAMAGED: N_("Your save was damaged. It has been set aside, and a new one started."),
    Trouble.NEWER: N_(
        "Your save is from a newer version and is left as it is. Progress is not being kept."
    ),
    Trouble.NOT_KEPT: N_("Saving does not work here. Progress is not being kept."),
}


class Notices:
    """Shows each of the saves' troubles once."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._told = 0
        self._toasts = Toasts()

    def clear(self) -> None:
        """Take down what is showing, since each game's time starts at 0."""
        self._toasts = Toasts()

    def update(self, time: float) -> None:
        while self._told < len(self._saves.troubles):
            self._toasts.show(_(WORDING[self._saves.troubles[self._told]]), STYLE, time)
            self._told += 1

    def draw(self, ui: Ui) -> None:
        self._toasts.draw(ui, ui.notice_centre or ui.view.safe.center, ui.notice_width)
