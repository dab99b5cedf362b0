"""What the pages say, in every language that the domain `site` has a catalogue for."""

from collections.abc import Iterable

from ..base.language import ENGLISH, N_, languages, translations

DOMAIN = "site"

Words = dict[str, dict[str, str]]
"""For each language, the translation of each English text."""

# Each of these stands in a template, in an element marked data-translate. A test keeps them alike.
GAME_PAGE = (
    N_("Loading…"),
    N_("The update did not work. Starting the version stored on this device…"),
    N_("The download has stalled. Check your connection."),
    N_("The download failed. Check your connection."),
    N_("Something went wrong and the game stopped."),
    N_("This browser cannot run the game. It needs a recent one with WebAssembly."),
    N_("Try again"),
    N_("All games"),
)
OFFLINE_PAGE = (
    N_("There is no connection, and this page is not stored on this device yet."),
    N_("Try again"),
    N_("All games"),
)
FRONT_PAGE = (
    N_("Play"),
    N_("Plays offline"),
    N_("Needs a connection"),
    # Translators: the language that a game is in. The browser supplies its name.
    N_("In {language}"),
    N_("Licences"),
)


def site_languages() -> list[str]:
    """English first, and then each language that the pages can speak."""
    return [ENGLISH, *sorted(languages(DOMAIN) - {ENGLISH})]


def translated(texts: Iterable[tuple[str, str]]) -> Words:
    """Translate pairs of a domain and a text into each of the site's languages."""
    pairs = [(domain, text) for domain, text in texts if text]
    return {
        language: {text: translations(domain, language).gettext(text) for domain, text in pairs}
        for language in site_languages()[1:]
    }


def site_words(texts: Iterable[str]) -> Words:
    """Translate texts of the pages' own."""
    return translated((DOMAIN, text) for text in texts)
