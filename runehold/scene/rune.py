"""The blue rune: its carving, which is scenery, and the light that plays over it."""

import math

import numpy as np
import pygame

from engine import Array, Glow, Mesh, join, rgb, shapes
from runehold.rules import RUNE, RUNE_RADIUS
from runehold.scene.camera import FORESHORTENING, flatten
from runehold.scene.impostors import Flat, Look, Variant
from runehold.scene.masonry import strokes
from runehold.scene.sparks import dot, light, luminous
from runehold.scene.sprites import Sprite

CENTRE = RUNE[0], 0.05, RUNE[1]
HALO = light(CENTRE, 2.7, "#2a86ff", 0.36, FORESHORTENING)
LINES = "#6fd0ff"
BRIGHT_LINES = "#e4f8ff"

EIGHTH = math.tau / 8  # radians
STAR_RADIUS = 0.56  # units
STAR_LINE = 0.035  # units
STAR_TEXEL = 0.007  # units
STAR_RATE = 0.3  # radians a second
STAR_FRAMES = 24  # in an eighth of a turn, after which the star looks the same again
MOTES = 8
MOTE_SIZES = 4  # steps by which one swells, and then dwindles
MOTE_RISE = 1.5  # units

# Letters as pen strokes (x, z to x, z) in a box from -1 to 1, repeated round the octagon.
LETTERS = (
    ((0, -1, 0, 1), (0, 0, -0.8, -0.9), (0, 0, 0.8, -0.9)),
    ((-0.5, -1, -0.5, 1), (-0.5, -0.6, 0.6, 0), (0.6, 0, -0.5, 0.6)),
    ((0, -1, 0, 1), (0, -1, -0.8, -0.1), (0, -1, 0.8, -0.1)),
    ((-0.7, -1, 0.7, 1), (0.7, -1, -0.7, 1)),
)


def carving() -> Mesh:
    """Return the octagonal slab, with its glowing lines and letters."""
    kerb = shapes.lathe([(1.36, -0.03), (1.3, 0.02), (1.1, 0.02), (1.07, -0.01)], 8, smooth=False)
    bed = shapes.lathe([(1.08, -0.01), (0, -0.01)], 8)
    depth = 1 - np.hypot(bed.positions[0], bed.positions[2]) / 2
    slab = [kerb.painted("#4c4a44"), bed.painted("#04060c", emissive=rgb("#0a2a70") * depth)]
    letters = []
    for side, letter in enumerate(LETTERS):
        pen = np.array(letter) * 0.085
        letters.append(
            strokes(pen[:, :2], pen[:, 2:], 0.028).moved(z=0.745).turned(y=side * EIGHTH)
        )
    script = join(letters)
    lines = join(
        [_octagon(RUNE_RADIUS, 0.075), _octagon(0.63, 0.03), script, script.turned(y=math.pi)]
    )
    shadow = shapes.soft_shadow(1.9, 0.9).moved(y=-CENTRE[1])
    return join([shadow, join(slab).turned(y=EIGHTH / 2), luminous(lines, LINES)]).moved(*CENTRE)


def star(time: float) -> Sprite:
    """Return the star that turns in its middle."""
    frame = int(time * STAR_RATE / EIGHTH * STAR_FRAMES) % STAR_FRAMES
    return Sprite(Look(_star, (frame,)), CENTRE)


def motes(time: float) -> list[Sprite]:
    """Return the specks of light that spiral up from it."""
    sprites = []
    for index in range(MOTES):
        age = (index * 0.382 + time * (0.25 + 0.02 * index)) % 1
        angle = index * EIGHTH + 1.5 * age
        place = RUNE[0] + 0.8 * math.sin(angle), MOTE_RISE * age, RUNE[1] + 0.8 * math.cos(angle)
        size_step = math.ceil(MOTE_SIZES * math.sin(math.pi * age))
        sprites.append(Sprite(Look(_mote, (size_step,)), place))
    return sprites


def glow(time: float, power: float) -> Glow:
    """Return its pulsing light. `power` goes from 0 to 1 as the quest is completed."""
    strength = 0.22 + 0.09 * math.sin(2.2 * time) + 0.35 * power
    return light(CENTRE, 1.6, "#48a8ff", strength, FORESHORTENING)


def _corners(radius: float, turn: float = 0) -> Array:
    """Return the (8, 2) places of an octagon's corners, turned by this many eighths."""
    angles = (np.arange(8) + turn + 0.5) * EIGHTH
    return np.stack([radius * np.sin(angles), radius * np.cos(angles)], axis=1)


def _octagon(radius: float, width: float) -> Mesh:
    return strokes(_corners(radius), _corners(radius, 1), width)


def _star(frame: int) -> Flat:
    """Return two squares, which are an octagon's even corners and its odd ones."""
    middle = pygame.Vector2(1, FORESHORTENING) * (STAR_RADIUS + STAR_LINE) // STAR_TEXEL
    picture = pygame.Surface(2 * middle, pygame.SRCALPHA)
    picture.fill(f"{BRIGHT_LINES}00")  # clear black would darken the lines as they are scaled
    corners = _corners(STAR_RADIUS / STAR_TEXEL, frame / STAR_FRAMES).tolist()
    points = [middle + flatten((x, 0, z)) for x, z in corners]
    for square in points[::2], points[1::2]:
        pygame.draw.polygon(picture, BRIGHT_LINES, square, round(STAR_LINE / STAR_TEXEL))
    return Flat(picture, STAR_TEXEL, (middle.x, middle.y))


def _mote(size_step: int) -> Variant:
    return Variant(Look(dot, (0.07, "#c0ecff")), size_step / MOTE_SIZES)
