"""The front page: a card for each game, in that game's colours."""

from collections.abc import Mapping
from urllib.parse import quote

import numpy as np

from ..base.colour import Colour, levels, mix
from ..base.language import languages
from ..game import GameInfo
from . import words
from .files import Download, Files, files_of, fingerprinted
from .identity import Identity, head
from .listing import FRONT, Layout, describe, opening, storing_scripts
from .pictures import cover_jpeg
from .templates import Markup, fill, scripts

LEAST_CONTRAST = 5.0  # WCAG asks for 4.5; the page's stripes take a little
MUTINGS = (0.28, 0.14)  # how far secondary text fades toward its background, if it stays readable
LINE_STRENGTH = 0.2  # of ink in a border
GLOW_COLOUR = "#6a5cff"
GLOW_STRENGTH = 0.3


def front_page(layout: Layout, identity: Identity, games: Mapping[GameInfo, Identity]) -> Files:
    """The page and its pictures."""
    runtime = layout.runtime
    page_head = head(identity, folder=FRONT, root="")
    icon = page_head.files[page_head.icon]
    covers = {
        game: fingerprinted(f"{game.name}/cover.jpg", cover_jpeg(games[game].cover))
        for game in games
    }
    texts = [(words.DOMAIN, text) for text in (*words.FRONT_PAGE, identity.description)]
    texts += [(game.name, text) for game in games for text in (game.tagline, game.controls)]
    pictures = [Download(page_head.icon, icon, len(icon)), *covers.values()]
    listing = opening(
        layout,
        FRONT,
        words.site_languages(),
        words.translated(texts),
        files={},
        pictures=[describe(picture) for picture in pictures],
        runtime=runtime and {role: describe(part) for role, part in runtime.parts.items()},
        python=runtime and runtime.settings,
    )
    own_scripts = ["python.js", "start_ahead.js", "front.js"] if runtime else ["front.js"]
    glow = mix(identity.background, GLOW_COLOUR, GLOW_STRENGTH)
    page = fill(
        "front.html",
        head=Markup(f"{listing}\n{page_head.tags}"),
        colours=f"{_palette(identity, glow)}; --glow: {_css(glow)}; --page-ink: var(--ink)",
        # The card of a project's only game says all that the header would.
        header="redundant" if [game.title for game in games] == [identity.title] else "",
        icon=page_head.icon,
        title=identity.title,
        description=identity.description,
        cards=Markup("\n".join(_card(game, games[game], covers[game]) for game in games)),
        scripts=Markup(
            "\n".join([scripts("language.js"), storing_scripts(layout), scripts(*own_scripts)])
        ),
    )
    return page_head.files | files_of(covers.values()) | {"index.html": page.encode()}


def _card(game: GameInfo, identity: Identity, cover: Download) -> Markup:
    return fill(
        "card.html",
        path=quote(f"{game.name}/"),
        picture=quote(cover.path),
        title=game.title,
        tagline=game.tagline,
        controls=game.controls,
        language=game.language,
        languages=" ".join([game.language, *sorted(languages(game.name) - {game.language})]),
        colours=_palette(identity),
    )


def _palette(identity: Identity, *other_backgrounds: Colour) -> str:
    """CSS variables for the three colours, and for those that follow from them."""
    ink, background = identity.ink, identity.background
    backgrounds = (background, *other_backgrounds)
    readable = (
        muted
        for muted in (mix(ink, background, amount) for amount in MUTINGS)
        if all(_contrast(muted, behind) >= LEAST_CONTRAST for behind in backgrounds)
    )
    colours: dict[str, Colour] = {
        "background": background,
        "ink": ink,
        "accent": identity.accent,
        "muted": next(readable, ink),
        "line": mix(background, ink, LINE_STRENGTH),
        "on-accent": max(("black", "white"), key=lambda text: _contrast(text, identity.accent)),
    }
    return "; ".join(f"--{name}: {_css(colour)}" for name, colour in colours.items())


def _css(colour: Colour) -> str:
    return "#" + bytes(levels(colour)[:3]).hex()


def _contrast(first: Colour, second: Colour) -> float:
    """WCAG's contrast ratio, from 1 to 21."""
    channels = np.array([levels(first)[:3], levels(second)[:3]]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ (0.2126, 0.7152, 0.0722))
    return float((lighter + 0.05) / (darker + 0.05))
