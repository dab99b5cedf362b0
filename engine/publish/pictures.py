"""Turns the covers and icons in `assets/` into the sizes and formats that the web wants."""

import io
from pathlib import Path

import pygame

from ..base.errors import UserError


def icon_png(path: Path, size: int) -> bytes:
    return _encoded(pygame.transform.smoothscale(_load(path), (size, size)), "icon.png")


def cover_jpeg(path: Path) -> bytes:
    return _encoded(_load(path), "cover.jpg")


def _load(path: Path) -> pygame.Surface:
    try:
        picture = pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise UserError(f"cannot read the picture {path}: {error}") from error
    true_colour = pygame.Surface(picture.size, pygame.SRCALPHA)  # smoothscale refuses a palette
    true_colour.blit(picture)
    return true_colour


def _encoded(picture: pygame.Surface, name: str) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(picture, buffer, name)
    return buffer.getvalue()
