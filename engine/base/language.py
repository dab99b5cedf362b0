"""Translating what a player reads, with gettext.

A catalogue is the asset `DOMAIN/locale/LANGUAGE.mo`. The domain is a game's name, or `common` for
the engine's own words. A project's `locale/LANGUAGE.mo` serves all of its games. Whatever no
catalogue has is shown as the source code has it.
"""

import gettext
from functools import cache
from pathlib import Path

from .paths import asset_folders

__all__ = ["N_", "_", "ngettext", "pgettext"]

ENGLISH = "en"
ORIGINAL = "original"  # stands for each game's own language
ENGINE_DOMAIN = "common"

_NAMES = {
    "da": "Danish",
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fi": "Finnish",
    "fr": "French",
    "it": "Italian",
    "nb": "Norwegian",
    "nl": "Dutch",
    "pt": "Portuguese",
    "sv": "Swedish",
}

_active = gettext.NullTranslations()


def _(text: str) -> str:
    """Return the text in the player's language."""
    return _active.gettext(text)


def pgettext(meaning: str, text: str) -> str:
    """As `_`, for a text whose translation depends on which `meaning` it has."""
    return _active.pgettext(meaning, text)


def ngettext(singular: str, plural: str, count: int) -> str:
    """As `_`, choosing the form that the player's language uses for this many."""
    return _active.ngettext(singular, plural, count)


def N_(text: str) -> str:
    """Mark a constant for the catalogues. Translate it with `_` when it is shown."""
    return text


def activate(domain: str, language: str) -> None:
    """Make `_` and its kin speak this language, with a game's words and the engine's."""
    global _active
    _active = translations(domain, language)


@cache
def translations(domain: str, language: str) -> gettext.NullTranslations:
    """The catalogues of a domain and of the engine, for a language such as "pt-BR"."""
    chain = gettext.NullTranslations()
    for each in (domain, ENGINE_DOMAIN):
        if path := _catalogues(each).get(language):
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
    return chain


def languages(domain: str) -> set[str]:
    """English, and every language that the domain has a catalogue for."""
    return {ENGLISH, *_catalogues(domain)}


def language_name(language: str) -> str:
    """The English name of a language such as "pt-BR", or its code if it is not a common one."""
    return _NAMES.get(language.partition("-")[0], language)


@cache
def _catalogues(domain: str) -> dict[str, Path]:
    places = [f"{domain}/locale"] if domain == ENGINE_DOMAIN else ["locale", f"{domain}/locale"]
    # Where two folders have the same language, the later one in this order wins.
    return {
        path.stem.replace("_", "-"): path
        for folder in reversed(asset_folders())
        for place in places
        for path in (folder / place).glob("*.mo")
    }
