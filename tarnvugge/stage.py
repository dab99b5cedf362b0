"""The picture of a run: the tower, the camera that follows it, and each landing's effects."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from engine.base.colour import mix
from engine.base.motion import clamp, ease_out, lerp, tremor
from engine.game import Context
from engine.particles import BurstStyle, Particles
from engine.render import (
    Camera,
    Glow,
    Mesh,
    Scene,
    join,
    shapes,
)
from tarnvugge.blocks import BEVEL, PEACH, Debris, colour_of, cuboid, stacked_cuboid
from tarnvugge.rules import ARM, BLOCK_HEIGHT, SPAWN_HEIGHT, Block, Falling, Landed, Landing, Run
from tarnvugge.setting import LIGHTING, PEDESTAL, SHADE, SKY, base, guide, laid_on

GOLD = "#ffc94d"
DEEP_MINT = "#5cd2c0"  # the tower's own mint would turn lime under a gold glow
EYE = (6.0, 6.4, 20.0)  # from the middle of the tower's top, at rest
ACROSS, ABOVE, BELOW = 8.8, 9.4, 6.1  # units that every screen shows

TOP_SHADOW = shapes.disc(0.5**0.5, 4).turned(y=math.pi / 4).scaled(1, 1, 0.88).painted(SHADE)
_FACE = shapes.disc(0.16, 4)
SQUARE = join([_FACE, _FACE.turned(x=math.pi)]).painted("#404040", emissive="#d8d8d8")
GLITTER = BurstStyle(SQUARE, ("#ffffff", GOLD, "#ffb82e"), 44, (9, 6, 3), 1.1, (0, 6, 4))
DUST = BurstStyle(SQUARE.scaled(0.7, 1, 0.7), ("#ffffff", PEACH), 14, (4, 2, 3), 0.6, (0, 2.5, 3))

GLOW_SECONDS, FLASH_SECONDS, CAMERA_LAG, SETTLE_SECONDS, SHAKE_SECONDS = 0.9, 0.22, 0.9, 0.3, 0.45
TRAUMA = {Landed.PERFECT: 0.13, Landed.PARTIAL: 0.08, Landed.MISS: 0.2}  # units of shake


class Impact(NamedTuple):
    result: Landed
    time: float
    camera_left_behind: Vector2  # in the tower's own frame
    sank: float  # how far the tower had to settle


class Stage:
    def __init__(self, context: Context, run: Run) -> None:
        self._context, self._run = context, run
        self._particles = Particles()
        self._debris: list[Debris] = []
        self._impact = Impact(Landed.PARTIAL, -math.inf, Vector2(), 0)
        self._fallen = 0  # how many blocks the ending has thrown off the top
        self.remember()

    def remember(self) -> None:
        """Call before each step, so that frames can be drawn between two steps."""
        run = self._run
        self._angle_before, self._top_before = run.angle, self._top()
        self._height_before = run.falling.height if run.falling else SPAWN_HEIGHT

    def show_landing(self, landing: Landing) -> None:
        time, top, before = self._context.time, self._top(), self._top_before
        sank = max(before.y - top.y, 0)
        self._impact = Impact(landing.result, time, before + self._camera_lag() - top, sank)
        self._debris = [debris for debris in self._debris if not debris.is_gone(time)]
        for offcut in landing.offcuts:
            outward = math.copysign(2.6, offcut.centre - before.x)
            fall = -4 if landing.result is Landed.MISS else 1.5
            self._throw(offcut, before.y, Vector2(outward, fall))
        style = GLITTER if landing.result is Landed.PERFECT else DUST
        x, y = self._from_pivot(Vector2(top.x, before.y))
        self._particles.burst(style, (x, y, 0.55), time, (self._run.blocks[-1].width / 2, 0.1, 0))

    def show_ending(self) -> None:
        blocks, outward = self._run.blocks, math.copysign(1, self._run.angle)
        self._fallen = min(len(blocks) - 2, 3)
        for depth in range(1, self._fallen + 1):
            level = (len(blocks) - depth) * BLOCK_HEIGHT
            self._throw(blocks[-depth], level, Vector2(outward * (5.5 - depth), 4 - depth))

    def scene(self) -> Scene:
        context, run, impact = self._context, self._run, self._impact
        angle = lerp(self._angle_before, run.angle, context.between)
        age = context.time - impact.time
        shine = clamp(1 - age / GLOW_SECONDS) if impact.result is Landed.PERFECT else 0
        settling = impact.sank * (1 - clamp(age / SETTLE_SECONDS) ** 2)
        camera = self._camera(angle, age)

        grounded = len(run.blocks) <= self._levels_in_view()
        tilt = -math.radians(angle)
        tower = [self._tower(shine).moved(y=settling), *([base(tilt)] if grounded else [])]
        meshes = [join(tower).turned(z=tilt)]
        meshes += [PEDESTAL] if grounded else []
        loose = self._particles.meshes(context.time)
        loose += [d.mesh(context.time) for d in self._debris if not d.is_gone(context.time)]
        meshes += [mesh.moved(*self._pivot(angle)) for mesh in loose]
        if run.falling and not run.ending:
            meshes += self._falling(run.falling, angle, camera)

        x, y = (self._top() - (0, BLOCK_HEIGHT / 2)).rotate(-angle)
        glows = [Glow((x, y, 0), 3.2, "#ff9a1f", 0.45 * shine**2, squash=0.6)] if shine else []
        flash = 0.32 * clamp(1 - age / FLASH_SECONDS) if shine and not context.view.calm else 0
        return Scene(camera, LIGHTING, SKY, meshes, glows, flash)

    def _top(self) -> Vector2:
        """The middle of the top face, in the tower's own frame."""
        return Vector2(self._run.blocks[-1].centre, len(self._run.blocks) * BLOCK_HEIGHT)

    def _pivot(self, angle: float) -> Vector2:
        return (self._top() - (0, ARM)).rotate(-angle)

    def _from_pivot(self, point: Vector2) -> Vector2:
        """Loose things are kept relative to the pivot, or a tall tower would swing out of view."""
        return point.rotate(-self._run.angle) - self._pivot(self._run.angle)

    def _camera_lag(self) -> Vector2:
        age = self._context.time - self._impact.time
        return self._impact.camera_left_behind * (1 - ease_out(age / CAMERA_LAG))

    def _pixels_a_unit(self) -> float:
        width, height = self._context.view.size
        return min(width / ACROSS, height / (ABOVE + BELOW))

    def _levels_in_view(self) -> int:
        """Generous, since the pedestal's far rim shows well above its middle."""
        return min(round(self._context.view.size[1] / self._pixels_a_unit() - ABOVE) + 6, 48)

    def _camera(self, angle: float, age: float) -> Camera:
        view, unit = self._context.view, self._pixels_a_unit()
        x, y = self._pivot(angle) + self._camera_lag().rotate(-angle) + (0, ARM)
        if not view.calm:
            x += TRAUMA[self._impact.result] * tremor(age, SHAKE_SECONDS, 61)
            y += TRAUMA[self._impact.result] * tremor(age, SHAKE_SECONDS, 83)
        spare = view.size[1] - (ABOVE + BELOW) * unit
        centre = view.size[0] / 2, ABOVE * unit + 0.45 * spare
        eye = x + EYE[0], y + EYE[1], EYE[2]
        return Camera(eye, (x, y, 0), unit * math.hypot(*EYE), centre, math.radians(0.1 * angle))

    def _tower(self, shine: float) -> Mesh:
        blocks = self._run.blocks
        lowest = max(len(blocks) - self._levels_in_view(), 0)
        *below, top = blocks[lowest : len(blocks) - self._fallen]
        crown = cuboid(top.width, colour_of(top))
        if shine:
            tint = mix(colour_of(top), DEEP_MINT, 5 * shine)
            crown = crown.painted(tint, emissive=mix("#000000", "#ff9a00", 0.2 * shine))
        crown = crown.moved(top.centre, (lowest + len(below) + 0.5) * BLOCK_HEIGHT)
        return join([_stacked((*below, top), lowest), crown])

    def _falling(self, falling: Falling, angle: float, camera: Camera) -> list[Mesh]:
        height = lerp(self._height_before, falling.height, self._context.between)
        x, y = self._pivot(angle) + Vector2(falling.x, height)
        gap = max(height - ARM * math.cos(math.radians(angle)), 0)
        colour = colour_of(Block(0, falling.width, falling.number))
        size = 0.4 + 0.6 * ease_out((SPAWN_HEIGHT - height) / 0.7)
        # It turns to meet the tower over the last stretch, instead of snapping as it lands.
        block = cuboid(falling.width, colour).scaled(size, size, size).moved(y=BLOCK_HEIGHT / 2)
        block = block.turned(z=-math.radians(angle) * clamp(1 - gap / 2) ** 2)
        beam = guide(x, y, (falling.width, gap), camera, self._context.view.size[1])
        shadows = [self._shadow(falling, angle, 0.42 * (1 - gap / 6.5))] if gap < 6.5 else []
        return [block.moved(x, y), beam, *shadows]

    def _shadow(self, falling: Falling, angle: float, strength: float) -> Mesh:
        """The part of the top face that is under the falling block."""
        top, face = self._top(), self._run.blocks[-1].width / 2 - BEVEL
        offset = falling.offset(angle)
        left = clamp(offset - falling.width / 2, -face, face)
        right = clamp(offset + falling.width / 2, -face, face)
        patch = TOP_SHADOW.scaled(right - left, 1, 1).moved(top.x + (left + right) / 2, top.y)
        patch = laid_on(patch.painted(opacity=strength), colour_of(self._run.blocks[-1]))
        return patch.turned(z=-math.radians(angle))

    def _throw(self, block: Block, level: float, velocity: Vector2) -> None:
        start = self._from_pivot(Vector2(block.centre, level + BLOCK_HEIGHT / 2))
        self._debris.append(Debris(block, start, velocity, self._run.angle, self._context.time))


@lru_cache(maxsize=2)
def _stacked(blocks: tuple[Block, ...], lowest: int) -> Mesh:
    """All but the last block."""
    return join(
        stacked_cuboid(block.width, colour_of(block), covered=above.width >= block.width).moved(
            block.centre, (level + 0.5) * BLOCK_HEIGHT
        )
        for level, (block, above) in enumerate(pairwise(blocks), start=lowest)
    )
