"""Every text has a translation, every translation a text, and every letter a glyph."""

import gettext
import io
import string

import pygame
import pytest

from engine.base.paths import ASSETS
from tools import catalogues

CATALOGUES = sorted(ASSETS.glob("*/locale/*.po"))


def name(path):
    return f"{path.parents[1].name}-{path.stem}"


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def texts(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def fields(text):
    return {field for _, field, _, _ in string.Formatter().parse(text) if field is not None}


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_no_entry_is_missing_or_unused(path):
    domain = path.parents[1].name
    catalogue = catalogues.read(path)
    advice = f"run python -m tools.catalogues {domain}"
    assert texts(catalogue) == texts(catalogues.template(domain)), advice
    assert [each.id for each in catalogue if each.fuzzy or not all(forms(each.string))] == []


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_a_translation_uses_only_the_fields_of_its_source(path):
    for message in list(catalogues.read(path))[1:]:  # the first is the header
        given = set().union(*map(fields, forms(message.id)))
        assert all(fields(form) <= given for form in forms(message.string)), message.id


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_the_compiled_catalogue_is_current(path):
    def entries(compiled):
        return gettext.GNUTranslations(io.BytesIO(compiled))._catalog | {"": "any header"}

    fresh = catalogues.compiled(catalogues.read(path))
    assert entries(path.with_suffix(".mo").read_bytes()) == entries(fresh)


@pytest.mark.parametrize("path", [p for p in CATALOGUES if "site" not in name(p)], ids=name)
def test_the_fonts_have_every_letter(path):
    """The site's pages use the browser's own fonts."""
    pygame.font.init()
    messages = list(catalogues.read(path))[1:]
    letters = set(
        "".join(text for each in messages for text in forms(each.id) + forms(each.string))
    )
    for font_file in [*ASSETS.glob("common/*.ttf"), *path.parents[1].glob("*.ttf")]:
        font = pygame.Font(font_file, 20)
        if font.metrics("a") != [None]:  # a font of symbols sets no sentences
            missing = {letter for letter in letters - {"\n"} if font.metrics(letter) == [None]}
            assert not missing, font_file.name
