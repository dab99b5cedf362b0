"""Skipping the layout of the parts of a HUD that seldom change."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from .layout import Ui

REMEMBERED = 6  # layouts of each part
_Values = ParamSpec("_Values")


def steady(
    draw: Callable[Concatenate[Ui, _Values], None],
) -> Callable[Concatenate[Ui, _Values], None]:
    """The part is laid out again only for other arguments, or in other `Ui.circumstances`.

    So it must not read the time, nor anything in an argument that can change in place.
    """

    @wraps(draw)
    def draw_or_repeat(ui: Ui, /, *values: _Values.args, **named: _Values.kwargs) -> None:
        recent = ui.remembered.setdefault(draw, [])
        inputs = values, named, ui.circumstances
        part = next((part for known, part in recent if known == inputs), None)
        if part is None:
            part = ui.blank()
            draw(part, *values, **named)
            recent[:] = [(inputs, part), *recent][:REMEMBERED]
        ui.include(part)

    return draw_or_repeat
