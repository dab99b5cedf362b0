"""Lets the rasterizer, which needs plain 32-bit rows end to end, draw on any surface."""

import numpy as np
import pygame


def is_plain(surface: pygame.Surface) -> bool:
    """Return whether the rasterizer can write straight into this surface."""
    return (
        surface.get_bitsize() == 32
        and surface.get_pitch() == 4 * surface.width
        and sorted(surface.get_shifts()[:3]) == [0, 8, 16]
        and not _has_alpha(surface)
        and surface.get_clip() == surface.get_rect()
    )


def canvas_for(surface: pygame.Surface, *, keep_picture: bool) -> pygame.Surface:
    """Return a plain surface to draw on instead, with the same picture if that is wanted.

    Any transparency in that picture is kept, premultiplied as the rasterizer's own colours are.
    """
    if not keep_picture:
        return pygame.Surface(surface.size, 0, 32)
    if _has_alpha(surface) and not pygame.surfarray.pixels2d(surface).any():
        return pygame.Surface(surface.size, pygame.SRCALPHA, 32)  # a clear sheet needs no copying
    source = surface.copy()
    source.set_colorkey(None)
    if not _has_alpha(surface):
        source.set_alpha(None)
        canvas = pygame.Surface(surface.size, 0, 32)
        canvas.blit(source)
        return canvas
    source.set_alpha(255)
    canvas = pygame.Surface(surface.size, pygame.SRCALPHA, 32)
    canvas.blit(source)  # onto clear pixels, a blit copies
    return canvas.premul_alpha()


def copy_back(canvas: pygame.Surface, surface: pygame.Surface, area: pygame.Rect) -> None:
    """Replace an area of the surface with what was drawn on its canvas."""
    if _has_alpha(canvas):
        _unpremultiply(canvas.subsurface(area))
        surface.fill((0, 0, 0, 0), area)
    surface.blit(canvas, area, area)


def _has_alpha(surface: pygame.Surface) -> bool:
    return bool(surface.get_flags() & pygame.SRCALPHA and surface.get_masks()[3])


def _unpremultiply(surface: pygame.Surface) -> None:
    pixels = pygame.surfarray.pixels2d(surface).T  # with alpha in the top byte
    translucent = (pixels != 0) & (pixels < 0xFF00_0000)
    channels = pixels[translucent].view(np.uint8).reshape(-1, 4).astype(np.uint16)
    # Light added over nothing, such as a glow's, has no opacity until it is given some here.
    alpha = channels.max(axis=1, keepdims=True)
    channels = (channels * 255 + alpha // 2) // alpha
    channels[:, 3:] = alpha
    pixels[translucent] = channels.astype(np.uint8).view(np.uint32)[:, 0]
