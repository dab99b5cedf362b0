"""The saves that all games share."""

from dataclasses import dataclass

from ..base.language import ORIGINAL
from ..saves import SaveFormat, Saves


@dataclass(frozen=True)
class Settings:
    muted: bool = False


@dataclass(frozen=True)
class LanguageChoice:
    """A save of its own, since the site's front page writes it too."""

    language: str = ORIGINAL


SETTINGS = SaveFormat("settings", 1, Settings())
LANGUAGE = SaveFormat("language", 1, LanguageChoice())


class Preferences:
    """The player's choices, which are saved as they are made."""

    def __init__(self, saves: Saves, language: str | None) -> None:
        """A `language` stands in for the saved one until the player chooses again."""
        self._settings = saves.open(SETTINGS)
        self._saved_language = saves.open(LANGUAGE)
        self.language = language or self._saved_language.value.language

    @property
    def muted(self) -> bool:
        return self._settings.value.muted

    def toggle_mute(self) -> None:
        muted = not self.muted
        self._settings.update(lambda _: Settings(muted))

    def choose_language(self, language: str) -> None:
        self.language = language
        self._saved_language.update(lambda _: LanguageChoice(language))
