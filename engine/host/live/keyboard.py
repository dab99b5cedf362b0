"""SDL's keys as the engine's, on any keyboard layout."""

import pygame

from ...base.events import Event, Key

# What a US keyboard has at each scancode. pygame gives K_ and KSCAN_ constants the same suffixes.
US_NAMES = {
    getattr(pygame, scancode): pygame.key.name(code).lower()
    for constant, code in vars(pygame).items()
    if constant.startswith("K_") and hasattr(pygame, scancode := f"KSCAN_{constant[2:].upper()}")
} | {pygame.KSCAN_GRAVE: "`", pygame.KSCAN_APOSTROPHE: "'"}

COMMAND_KEYS = ("left meta", "right meta")
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Keyboard:
    """Remembers the keys that are down, so that each comes up under the name it went down with."""

    def __init__(self) -> None:
        self._held: dict[str, Key] = {}  # by position

    def translate(self, event: pygame.Event) -> list[Event]:
        """Return the engine's events for a KEYDOWN or a KEYUP."""
        name, position = _names(event)
        if position in COMMAND_KEYS:
            # macOS does not report the keys that come up while Cmd is held.
            return [self._release(held) for held in list(self._held)]
        if event.type == pygame.KEYUP:
            return [self._release(position)] if position in self._held else []
        if not name or event.mod & SHORTCUT_MODIFIERS:  # the shortcut is the system's
            return []
        key = self._held[position] = Key(name, True, None if position == name else position)
        return [key]

    def _release(self, position: str) -> Key:
        key = self._held.pop(position)
        return Key(key.name, False, key.position)


def _names(event: pygame.Event) -> tuple[str, str]:
    """Return a key's name as a shortcut, and its name on a US keyboard.

    The shortcut is what is printed on the key, unless no game could be listening for that:
    a Russian keyboard has no Latin letters, and a French one needs Shift for its digits.
    """
    printed = pygame.key.name(event.key).lower()
    position = US_NAMES.get(getattr(event, "scancode", 0)) or printed
    is_usable = printed and printed.isascii() and not position.isdigit()
    return printed if is_usable else position, position
