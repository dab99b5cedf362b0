"""Skipping the layout of the parts of a HUD that seldom change."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from engine.ui.layout import Ui

REMEMBERED = 6  # layouts of each part
_Values = ParamSpec("_Values")


def steady(
    draw: Callable[Concatenate[Ui, _Values], None],
) -> Callable[Concatenate[Ui, _Values], None]:
    """For a part that never reads the time, and whose arguments are never changed in place."""
    recent: deque[tuple[object, Ui]] = deque(maxlen=REMEMBERED)

    @wraps(draw)
    def draw_or_repeat(ui: Ui, /, *values: _Values.args, **named: _Values.kwargs) -> None:
        inputs = values, named, ui.circumstances
        part = next((part for known, part in recent if known == inputs), None)
        if part is None:
            part = ui.blank()
            draw(part, *values, **named)
            recent.appendleft((inputs, part))
        ui.include(part)

    return draw_or_repeat
