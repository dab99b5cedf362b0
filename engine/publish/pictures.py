"""Turns covers and icons into the sizes and formats that the web wants."""

import io

import pygame


def icon_png(icon: pygame.Surface, size: int) -> bytes:
    return _encoded(pygame.transform.smoothscale(icon, (size, size)), "icon.png")


def cover_jpeg(cover: pygame.Surface) -> bytes:
    return _encoded(cover, "cover.jpg")


def _encoded(picture: pygame.Surface, name: str) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(picture, buffer, name)
    return buffer.getvalue()
