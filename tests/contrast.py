"""The contrast ratio of two colours, as WCAG defines it."""

import numpy as np
import pygame


def luminance(colour):
    levels = np.array(pygame.Color(colour).normalized[:3])
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)
