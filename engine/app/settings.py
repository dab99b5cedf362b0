"""The save that all games share."""

from dataclasses import dataclass

from ..saves import SaveFormat, one_of


@dataclass(frozen=True)
class Settings:
    muted: bool = False


SETTINGS = SaveFormat(
    "settings", 1, Settings(), lambda fields: Settings(one_of(fields["muted"], (False, True)))
)
