"""The sky of each phase, the light, the fog, and the mist that the tower rises out of."""

from functools import lru_cache

import numpy as np

from engine import Camera, Directional, Fog, Hemisphere, Lighting, Mesh, join, mix, rgb
from tarnvugge.scene.framing import EYE_DISTANCE, Framing

Sky = tuple[tuple[int, ...], ...]  # the stops of a gradient, from the top down

# Each goes from blush through cream to mint. The phases take them in turn.
SKIES = (
    ("#fbd3df", "#ffe6df", "#fff4e0", "#e6f5df", "#c5efdc"),
    ("#fcc8bd", "#ffdcc4", "#fff0d2", "#e9f4d4", "#c4eccb"),
    ("#eec6e9", "#f9dbec", "#fff0e6", "#dff3e8", "#b9e9e2"),
    ("#f8b6cd", "#fdd1d6", "#ffeeda", "#dbf2dc", "#b0e7cd"),
    ("#dfc0ee", "#f2d3ec", "#fdeee8", "#d9f0ea", "#aee2e0"),
    ("#f5b2b8", "#fccbc0", "#ffe9cc", "#e0f1d6", "#b2e4d2"),
)
SKY_ROWS = 512  # samples of the sky's colour, from the top of the screen to the bottom
SKY_STEPS = 12  # from one sky to the next; each repaints the whole screen

LIGHTING = Lighting(
    (Hemisphere("#fffdfa", "#f0e8f2", 0.945), Directional((-0.42, 0.72, 0.55), "#fff6e6", 0.19)),
    subdivide=False,  # the haze is worked out on the screen, so perspective cannot bend it
)
FOG = Fog(start=1.04, end=1.42)  # in multiples of the distance from the eye to its target


def sky_for(phase: int, arrival: float) -> Sky:
    """The sky of a phase, mixed with that of the one before while `arrival` is under 1."""
    return _sky(phase, round(arrival * SKY_STEPS))


def in_the_haze(
    meshes: list[Mesh],
    camera: Camera,
    framing: Framing,
    sky: Sky,
    screen_height: float,
    distance: float = EYE_DISTANCE,
) -> Mesh:
    """Join the meshes, and let them fade into the sky with distance and toward the bottom.

    Whatever is see-through in this game has only sky behind it. So each corner takes on the sky's
    colour at its row of the screen and stays solid, which spares the renderer all blending.
    """
    mesh = join(meshes)
    points = camera.to_view(mesh.positions)
    _, y, _ = camera.to_screen(points)
    clearness = (framing.mist_bottom - y) / (framing.mist_bottom - framing.mist_top)
    shown = np.minimum(np.maximum(clearness, 0), 1 - FOG.thickness(points[2] / distance))
    shown = shown.astype(np.float32) * mesh.opacities
    rows = _sky_rows(sky)
    behind = rows.take((y * (SKY_ROWS / screen_height)).astype(np.intp), axis=1, mode="clip")
    emissive = behind + (mesh.emissive - behind) * shown
    return mesh.painted(mesh.colours * shown, emissive=emissive, opacity=1).without(clearness <= 0)


@lru_cache(maxsize=2)
def _sky(phase: int, step: int) -> Sky:
    before = SKIES[(phase - 1) % len(SKIES)]
    now = SKIES[phase % len(SKIES)]
    return tuple(mix(old, new, step / SKY_STEPS) for old, new in zip(before, now, strict=True))


@lru_cache(maxsize=2)
def _sky_rows(sky: Sky) -> np.ndarray:
    """(3, SKY_ROWS) red, green and blue from 0 to 1."""
    stops = np.hstack([rgb(stop) for stop in sky])
    places = (np.arange(SKY_ROWS) + 0.5) * (len(sky) - 1) / SKY_ROWS
    return np.array([np.interp(places, range(len(sky)), channel) for channel in stops], np.float32)
