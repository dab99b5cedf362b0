"""How the game looks. X is right, Y is up and Z is toward the player."""

import math
from random import Random

from scanline_arcade import (
    BurstStyle,
    Camera,
    Directional,
    Glow,
    Hemisphere,
    Lighting,
    Mesh,
    Scene,
    ease_out,
    join,
    shapes,
)

from rules import ITEMS_AHEAD, ORBITS, SPACING, Flight

GOLD = "#ffc857"
RED = "#ff4d6d"
ICE = "#8be9ff"
SKY = ("#0b0a26", "#2a1a5e", "#6b2d7b")  # from the top of the screen to the bottom
TAIL_LENGTH = 14  # glows

CAMERA = Camera(eye=(0, 11, 9.5), target=(0, -0.3, 0), fov=33)
LIGHTING = Lighting(
    [Hemisphere("#b9c4ff", "#7a3a8c", 0.7), Directional((-2, 3, 2), "#fff1d6", 0.7)]
)


def place(angle: float, radius: float) -> tuple[float, float, float]:
    """Return the point at this angle on an orbit."""
    return radius * math.sin(angle), 0, radius * math.cos(angle)


def _planet() -> Mesh:
    random = Random(3)
    trunk = shapes.cylinder(0.04, 0.3, 5).painted("#8a5a44")
    crown = shapes.cylinder(0.19, 0.42, 6, top=0, smooth=False).painted("#1f9e73").moved(y=0.3)
    tree = join([trunk, crown]).moved(y=1.25)
    # Turning each tree by the golden angle from the last spreads them evenly.
    tilts = [(math.acos(1 - (n + 0.5) / 13), 2.4 * n, 0) for n in range(22)]
    forest = tree.copies([(0, 0, 0)] * 22, tilts, [random.uniform(0.92, 1.04) for _ in tilts])
    return join([shapes.sphere(1.25, 32).painted("#6fe3a5"), forest])


def _stars() -> Mesh:
    random = Random(1)
    places = [(random.uniform(-22, 22), -9, random.uniform(-32, 6)) for _ in range(220)]
    star = shapes.disc(0.06, 4).painted("#000000", emissive="#dcd6ff")
    return star.copies(places, scales=[random.uniform(0.4, 1.3) for _ in places])


# A mesh never changes, so each is made once, and then moved and turned for every frame.
PLANET = _planet()
STARS = _stars()
RINGS = join(shapes.lathe([(r + 0.03, 0), (r - 0.03, 0)], 64) for r in ORBITS).painted(
    "#000000", emissive="#4a4480", opacity=0
)
COMET = shapes.sphere(0.22, 12).painted(ICE, emissive="#88aabb")
GEM = shapes.lathe([(0, -0.36), (0.27, 0.06), (0.16, 0.24), (0, 0.24)], 6, smooth=False).painted(
    GOLD, emissive="#553300"
)
SPIKES = shapes.lathe([(0, -0.42), (0.11, 0), (0, 0.42)], 5).painted(RED, emissive="#661122")
MINE = join(
    [
        shapes.sphere(0.24, 10).painted("#4a1d45", shine=0.6),
        SPIKES.copies([(0, 0, 0)] * 3, [(0, 0, 0), (math.pi / 2, 0, 0), (0, 0, math.pi / 2)]),
    ]
)
CHIP = shapes.box(0.1, 0.1, 0.1).painted(emissive="#777777")
SPARKLE = BurstStyle(CHIP, (GOLD, "#ffffff"), count=14, speed=(3, 3, 3), seconds=0.6, gravity=0)
BLAST = BurstStyle(CHIP, (RED, ICE, GOLD), count=60, speed=(7, 7, 7), seconds=1.2, gravity=0)


def draw(flight: Flight, angle: float, time: float, particles: list[Mesh]) -> Scene:
    """Return the scene at this time, with the comet at this angle."""
    meshes = [STARS, RINGS, PLANET.turned(y=0.25 * time, z=0.3), *particles]
    glows = [Glow((0, 0, 0), 2.6, "#3fd0c9", strength=0.3)]
    for item in flight.items:
        # Items grow as they come within sight, and shrink once they are passed.
        ahead = (item.angle - angle) / SPACING
        size = ease_out(min(ahead + 1, ITEMS_AHEAD - 1 - ahead))
        position = place(item.angle, item.radius)
        mesh = MINE.turned(x=time, y=item.angle) if item.is_mine else GEM.turned(y=2 * time)
        meshes.append(mesh.scaled(size).moved(*position))
        glows.append(Glow(position, 0.8, RED if item.is_mine else GOLD, strength=0.45 * size))
    if not flight.crashed:
        meshes.append(COMET.moved(*place(angle, flight.radius)))
        for n in range(TAIL_LENGTH):
            left = 1 - n / TAIL_LENGTH
            position = place(angle - 0.045 * n, flight.radius)
            glows.append(Glow(position, 0.15 + 0.45 * left, ICE, strength=0.45 * left))
    return Scene(CAMERA, LIGHTING, SKY, meshes, glows)
