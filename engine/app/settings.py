"""The saves that all games share."""

from dataclasses import dataclass
from typing import Any

from ..base.language import ORIGINAL
from ..saves import SaveFormat, one_of


@dataclass(frozen=True)
class Settings:
    muted: bool = False


@dataclass(frozen=True)
class LanguageChoice:
    """A save of its own, since the site's front page writes it too."""

    language: str = ORIGINAL


def _parse_settings(fields: dict[str, Any]) -> Settings:
    return Settings(one_of(fields["muted"], (False, True)))


def _parse_language(fields: dict[str, Any]) -> LanguageChoice:
    if not isinstance(fields["language"], str):
        raise TypeError("a language is named by its code")
    return LanguageChoice(fields["language"])


SETTINGS = SaveFormat("settings", 1, Settings(), _parse_settings)
LANGUAGE = SaveFormat("language", 1, LanguageChoice(), _parse_language)
