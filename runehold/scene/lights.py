"""What lights the crypt, and the haze that hangs in it."""

import math

import numpy as np

from engine import Array, Directional, Fog, Hemisphere, Lighting, Mesh, PointLight, rgb
from runehold.rules import BRAZIERS, RUNE, Place
from runehold.scene.camera import DISTANCE, EYE
from runehold.scene.masonry import mottle

CHARCOAL = "#101114"
CREAM = "#ffe6c0"
FIRELIGHT = "#ffa858"
RUNE_LIGHT = "#1858ff"
HAZE = "#68789e"

HAZE_BY_DEPTH = 0.4, 0.03, 0  # its opacity at the far corner, the middle and the near corner
HAZE_BANKS = 0.26  # the opacity added where it gathers, away from the middle

FIRE_LAMPS = tuple(PointLight((x, 2.0, z), FIRELIGHT, 2.7, 6.8) for x, z in BRAZIERS)
RUNE_LAMP = PointLight((RUNE[0], 1.3, RUNE[1]), RUNE_LIGHT, 6.5, 4.6)
ROOM_LIGHTS: tuple[Hemisphere | Directional | PointLight, ...] = (
    Hemisphere("#8e9cc8", "#585070", 0.4),
    Directional((-0.1, 0.6, 0.75), CREAM, 0.24),
    PointLight((0.6, 4.5, 0.6), CREAM, 1.5, 9.5),
    *FIRE_LAMPS,
    RUNE_LAMP,
)
FOG = Fog(CHARCOAL, DISTANCE - 1, DISTANCE + 26)
# A sprite is drawn once and shown anywhere, so its light must not depend on where it is.
FIGURE_LIGHTING = Lighting(
    (Hemisphere("#d8d4e8", "#5a4448", 0.6), Directional((-0.1, 0.6, 0.8), CREAM, 0.68))
)

# How many levels of red, green and blue the wizard loses right beside each kind of lamp.
FIRE_SHADE = 0, 50, 105
RUNE_SHADE = 95, 35, 0


def tint_at(place: Place, *, blue_fires: bool) -> tuple[int, int, int]:
    """Return the colour to multiply the wizard by: warm near a fire, and cool near the rune."""
    fire = _nearness(min(math.dist(place, each) for each in BRAZIERS), FIRE_LAMPS[0].reach)
    rune = _nearness(math.dist(place, RUNE), RUNE_LAMP.reach)
    fire_shade = RUNE_SHADE if blue_fires else FIRE_SHADE
    red, green, blue = (
        round(255 - by_fire * fire - by_rune * rune)
        for by_fire, by_rune in zip(fire_shade, RUNE_SHADE, strict=True)
    )
    return red, green, blue


def _nearness(distance: float, reach: float) -> float:
    return max(1 - distance / reach, 0) ** 2


def lit(mesh: Mesh, *, hazy: bool) -> Mesh:
    """Return scenery with the room's light and fog, and perhaps its haze, painted on its corners.

    Its polygons are small enough for that to look right. It is done once, where the renderer would
    check each polygon against each lamp whenever the screen's size changed.
    """
    positions, opacities = mesh.positions, mesh.opacities
    normals = mesh.normals / (np.linalg.norm(mesh.normals, axis=0) + 1e-20)
    light = sum(each.falling_on(positions, normals) for each in ROOM_LIGHTS)
    colours = np.minimum(mesh.colours * light * opacities + mesh.emissive, 1)
    if hazy:
        colours += (rgb(HAZE) * opacities - colours) * _haze(positions)
    depths = DISTANCE - (np.array(EYE, np.float32) / DISTANCE) @ positions
    colours += (rgb(FOG.colour) * opacities - colours) * FOG.thickness(depths)
    return mesh.painted("#000000", emissive=colours)


def _haze(positions: Array) -> Array:
    """Return its opacity at (3, n) points. It thickens with depth, and lies low and in banks."""
    x, y, z = positions
    banks = np.maximum(mottle(positions, 0.5)[0] + 0.15, 0) * np.minimum((x * x + z * z) / 36, 1)
    opacity: Array = np.interp(x + z, (-14, 0, 14), HAZE_BY_DEPTH) + HAZE_BANKS * banks
    # It thins toward the tops of the walls, and does not reach the footings under the floor.
    opacity *= np.interp(y, (-0.8, -0.1, 0.2, 1.2), (0, 1, 1, 0.55))
    return opacity.astype(np.float32)
