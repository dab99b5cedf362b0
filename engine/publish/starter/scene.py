"""How the game looks. X is right, Y is up and Z is toward the player."""

import math
from random import Random

import numpy as np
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
# The colour of the ground up to each height: deep sea, shallows, sand, grass, forest and snow.
TERRAIN = {
    -0.25: "#2a74e0",
    -0.04: "#35a3f0",
    0.05: "#f5dc9a",
    0.3: "#6bd672",
    0.55: "#2fa866",
    1: "#ffffff",
}
TAIL_LENGTH = 14  # glows

CAMERA = Camera(eye=(0, 12.5, 7), target=(0, -0.3, 0), fov=31)
LIGHTING = Lighting(
    [Hemisphere("#b9c4ff", "#7a3a8c", 0.7), Directional((-2, 3, 2), "#fff1d6", 0.7)]
)


def place(angle: float, radius: float) -> tuple[float, float, float]:
    """Return the point at this angle on an orbit."""
    return radius * math.sin(angle), 0, radius * math.cos(angle)


def _planet() -> Mesh:
    """Raise hills on a ball with a few waves, and colour each facet by its height."""
    quads = shapes.sphere(1, 32).positions.T.reshape(-1, 4, 3)
    triangles = quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3)
    triangles += 0.045 * np.sin(40 * triangles[..., [1, 2, 0]])  # so that no grid shows
    triangles /= np.linalg.norm(triangles, axis=2, keepdims=True)
    waves = np.array([(2.9, 1.1, -1.6), (-1.2, 3.3, 2.1), (2.4, -2.6, 3.8), (5.9, 4.2, 3.1)])
    heights = np.sin(triangles @ waves.T + 1).mean(axis=2)
    hills = triangles * (1.4 + 0.18 * heights.clip(0)[..., None])
    zones = np.digitize(heights.mean(axis=1), list(TERRAIN), right=True)
    return join(Mesh.of(hills[zones == n]).painted(c) for n, c in enumerate(TERRAIN.values()))


def _stars() -> Mesh:
    random = Random(1)
    places = [(random.uniform(-20, 20), -12, random.uniform(-20, 20)) for _ in range(300)]
    star = shapes.disc(0.07, 4).painted("#000000", emissive="#dcd6ff")
    sky = star.copies(places, scales=[random.uniform(0.4, 1.2) for _ in places])
    return sky.turned(x=0.6)  # to face the camera


# A mesh never changes, so each is made once, and then moved and turned for every frame.
PLANET = _planet()
STARS = _stars()
RINGS = join(shapes.lathe([(r + 0.03, 0), (r - 0.03, 0)], 64) for r in ORBITS).painted(
    "#000000", emissive="#4a4480", opacity=0
)
COMET = shapes.sphere(0.22, 12).painted(ICE, emissive="#88aabb")
GEM = shapes.lathe([(0, -0.36), (0.27, 0.06), (0.16, 0.24), (0, 0.24)], 6, smooth=False).painted(
    "#ffb52e", emissive="#301400"
)
SPIKES = shapes.lathe([(0, -0.48), (0.14, 0), (0, 0.48)], 5).painted("#ffd0d8")
MINE = join(
    [
        shapes.sphere(0.26, 10).painted("#c21f4a", shine=0.6),
        SPIKES.copies([(0, 0, 0)] * 3, [(0, 0, 0), (math.pi / 2, 0, 0), (0, 0, math.pi / 2)]),
    ]
)
CHIP = shapes.box(0.1, 0.1, 0.1).painted(emissive="#777777")
SPARKLE = BurstStyle(CHIP, (GOLD, "#ffffff"), count=14, speed=(3, 3, 3), seconds=0.6, gravity=0)
BLAST = BurstStyle(CHIP, (RED, ICE, GOLD), count=60, speed=(7, 7, 7), seconds=1.2, gravity=0)


def draw(flight: Flight, angle: float, time: float, particles: list[Mesh]) -> Scene:
    """Return the scene at this time, with the comet at this angle."""
    meshes = [STARS, RINGS, PLANET.turned(y=0.25 * time).turned(x=-0.9, z=0.3), *particles]
    glows = [Glow((0, 0, 0), 3, "#3f8cff", strength=0.45)]
    for item in flight.items:
        # Items grow as they come within sight, and shrink once they are passed.
        ahead = (item.angle - angle) / SPACING
        size = ease_out(min(ahead + 1, ITEMS_AHEAD - 1 - ahead))
        position = place(item.angle, item.radius)
        mesh = MINE.turned(x=time, y=item.angle) if item.is_mine else GEM.turned(y=2 * time)
        meshes.append(mesh.scaled(size).moved(*position))
        glows.append(Glow(position, 0.9, RED if item.is_mine else GOLD, strength=0.3 * size))
    if not flight.crashed:
        meshes.append(COMET.moved(*place(angle, flight.radius)))
        for n in range(TAIL_LENGTH):
            left = 1 - n / TAIL_LENGTH
            position = place(angle - 0.045 * n, flight.radius)
            glows.append(Glow(position, 0.15 + 0.45 * left, ICE, strength=0.45 * left))
    return Scene(CAMERA, LIGHTING, SKY, meshes, glows)
