"""The falling block, and the guide that shows where it is coming down.

The guide is a beam that grows stronger toward the tower, a bracket as wide as the block, and the
block's shadow on the top face. While the landing would be perfect they turn gold, and the bracket
thickens and gains a diamond, so that colour is not the only sign.
"""

import math
from functools import lru_cache

import numpy as np
from pygame import Vector2

from engine import Camera, Mesh, clamp, mix
from tarnvugge.rules import ARM, BLOCK_HEIGHT, SPAWN_HEIGHT, Block, FallingBlock
from tarnvugge.scene.blocks import BEVEL, FRONT, standing_block, unlit
from tarnvugge.scene.palette import DEEP_GOLD, GOLD, PLUM, SHADE, colour_of

EMERGE_DISTANCE = 1.5  # units that a new block falls while it comes out of the haze
TURN_DISTANCE = 2.0  # units above the tower at which it starts turning to meet the top face
SHADOW_STRENGTH = 0.4  # just before it lands
SHADOW_LEVELS = 12  # it darkens in steps, each of which is painted once

LILAC = "#cdb8ec"
BEAM_OPACITIES = 0.12, 0.8  # at the block and at the tower
BEAM_SETBACK = 0.05  # the share by which it is further from the eye than the tower's front is
TICK_HEIGHT = 0.6  # units
LINE_WIDTH = 0.075  # units
PERFECT_LINE_WIDTH = 0.13  # units
DIAMOND_RADIUS = 0.24  # units

_QUAD = Mesh.of([[(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]])
_BEAMS = {
    perfect: unlit(_QUAD, colour).painted(opacity=np.repeat(BEAM_OPACITIES[::-1], 2))
    for perfect, colour in ((False, LILAC), (True, "#ffd970"))
}
_BRACKETS = {
    False: unlit(_QUAD.copies(np.zeros((3, 3))), PLUM),
    True: unlit(_QUAD.copies(np.zeros((4, 3))), DEEP_GOLD),
}
_SHADOW = Mesh.of([[(0, 0, 1), (1, 0, 1), (1, 0, -1), (0, 0, -1)]]).scaled(1, 1, FRONT - BEVEL)


def falling_block(
    falling: FallingBlock, height: float, top: Block, angle: float, camera: Camera
) -> list[Mesh]:
    """The block with its underside at `height`, and its guide, over a tower at this angle."""
    landing = falling.over(top, angle)
    perfect = landing.is_perfect_on(top)
    gap = max(height - ARM * math.cos(math.radians(angle)), 0)

    block = standing_block(falling.width, colour_of(landing))
    lean = angle * clamp(1 - gap / TURN_DISTANCE) ** 2
    if lean:
        block = block.turned(z=-math.radians(lean))
    middle = Vector2(falling.x, height) + Vector2(0, BLOCK_HEIGHT / 2).rotate(-lean)

    # The ends of the block's place on the tower, measured along the top face from its middle.
    left, right = landing.left - top.centre, landing.right - top.centre
    beam = _beam(middle, lean, left, right, angle, camera, perfect=perfect)
    if (emerged := (SPAWN_HEIGHT - height) / EMERGE_DISTANCE) < 1:
        block, beam = (each.painted(opacity=each.opacities * emerged) for each in (block, beam))
    meshes = [block.moved(middle.x, middle.y), beam, _bracket(left, right, angle, perfect=perfect)]
    if landing.overlap(top) > BEVEL:
        nearness = math.ceil(SHADOW_LEVELS * (1 - gap / (SPAWN_HEIGHT - ARM))) / SHADOW_LEVELS
        patch = _patch(GOLD, 0) if perfect else _patch(colour_of(top), nearness * SHADOW_STRENGTH)
        meshes.append(_shadow(patch, left, right, top.width, angle))
    return meshes


def _on_top(x: float, y: float, angle: float) -> Vector2:
    """A point measured from the middle of the leaning top face."""
    return Vector2(x, ARM + y).rotate(-angle)


def _beam(
    middle: Vector2,
    lean: float,
    left: float,
    right: float,
    angle: float,
    camera: Camera,
    *,
    perfect: bool,
) -> Mesh:
    """From the block's front face to the bracket, but pushed back until the tower hides its end."""
    half_width = Vector2((right - left) / 2, 0).rotate(-lean)
    outline = _on_top(left, 0, angle), _on_top(right, 0, angle), middle + half_width
    positions = np.array([(x, y, FRONT) for x, y in (*outline, middle - half_width)]).T
    from_eye = positions - np.array(camera.eye)[:, None]
    return _BEAMS[perfect].reshaped(positions + from_eye * BEAM_SETBACK)


def _bracket(left: float, right: float, angle: float, *, perfect: bool) -> Mesh:
    """A line along the front edge of the top face, with a tick standing on each end."""
    width = PERFECT_LINE_WIDTH if perfect else LINE_WIDTH
    outline = []
    for x0, x1, y1 in (
        (left, right, 0),
        (left - width, left, TICK_HEIGHT),
        (right, right + width, TICK_HEIGHT),
    ):
        outline += [(x0, -width), (x1, -width), (x1, y1), (x0, y1)]
    if perfect:
        x, radius = (left + right) / 2, DIAMOND_RADIUS
        outline += [(x, -radius), (x + radius, 0), (x, radius), (x - radius, 0)]
    positions = [(*_on_top(x, y, angle), FRONT + 0.02) for x, y in outline]
    return _BRACKETS[perfect].reshaped(np.array(positions).T)


@lru_cache(maxsize=4)
def _patch(surface: str, darkness: float) -> Mesh:
    return _SHADOW.painted(mix(surface, SHADE, darkness))


def _shadow(patch: Mesh, left: float, right: float, top_width: float, angle: float) -> Mesh:
    """The part of the top face that is under the falling block."""
    reach = max(top_width / 2 - BEVEL, 0)
    start = _on_top(clamp(left, -reach, reach), 0.004, angle)
    end = _on_top(clamp(right, -reach, reach), 0.004, angle)
    positions = patch.positions.copy()
    positions[:2] = np.array([start[:], end[:], end[:], start[:]]).T
    return patch.reshaped(positions)
