"""The contrast ratio of two colours, as WCAG defines it."""

import numpy as np
import pygame


def luminance(levels):
    """Of colours given as (..., 3) levels from 0 to 255."""
    levels = np.asarray(levels) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrasts(first, second):
    """Between colours given as (..., 3) levels, such as an ink and every pixel behind it."""
    ratios = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return np.maximum(ratios, 1 / ratios)


def contrast(first, second):
    return contrasts(pygame.Color(first)[:3], pygame.Color(second)[:3])
