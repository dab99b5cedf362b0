"""The quickest way to blend the HUD's pictures, which depends on how pygame was compiled.

With its vector code, pygame's own blitter is three times as fast as SDL's, but only between
surfaces whose colours are in the same order. Without it, as on pygbag's runtime, it is seven times
as slow as SDL's.
"""

import pygame

HAS_VECTOR_CODE = pygame.transform.get_smoothscale_backend() != "GENERIC"
BLEND = 0 if HAS_VECTOR_CODE else pygame.BLEND_ALPHA_SDL2  # the flag to blit with
ALPHA_MASK = 0xFF00_0000


def in_colour_order_of(target: pygame.Surface, picture: pygame.Surface) -> pygame.Surface:
    """Return the picture, or a copy whose red, green and blue lie as the target's do."""
    order = target.get_masks()[:3]
    if _suits_vector_code(picture) and picture.get_masks()[:3] != order:
        return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32, (*order, ALPHA_MASK)))
    return picture


def for_many_blits(picture: pygame.Surface) -> pygame.Surface:
    """Return the picture in the form that blends fastest. That form cannot be cut or faded."""
    if HAS_VECTOR_CODE:
        return picture
    encoded = picture.copy()
    encoded.set_alpha(255, pygame.RLEACCEL)  # SDL skips its clear runs, and copies its solid ones
    return encoded


def faded_part(picture: pygame.Surface, area: pygame.Rect, alpha: int) -> pygame.Surface:
    """Return a part of the picture, with an opacity out of 255."""
    part = picture.subsurface(area)
    if alpha < 255 and _suits_vector_code(picture):
        part = part.copy()
        part.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    else:
        part.set_alpha(alpha)
    return part


def _suits_vector_code(picture: pygame.Surface) -> bool:
    return HAS_VECTOR_CODE and bool(picture.get_masks()[3])
