"""A desktop's window, and what it can do for a game."""

import os
import sys
from contextlib import suppress

import pygame

from ...base.device import Device
from ...base.errors import UserError
from ...base.events import Size

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")  # what SDL falls back on when there is no display


def open_window(size: Size, *, high_density: bool) -> pygame.Window:
    """With `high_density`, `size` is in the system's scaled units and not in device pixels."""
    # Without these, Windows stretches the picture of a display that is scaled to 125% or more.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", str(int(high_density)))
    asked_for = os.environ.get("SDL_VIDEODRIVER", "")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot be there, and its library would print a complaint of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and driver not in asked_for:
            raise pygame.error("there is no display (--replay runs a game without one)")
        return pygame.Window(size=size, resizable=True, allow_high_dpi=high_density)
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from error


class DesktopDevice(Device):
    """It shows no buttons that a replay would lack, so full screen is only on F11."""

    def copy(self, text: str) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
