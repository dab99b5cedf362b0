"""Puts the picture of a run together, and answers the rules' events with effects."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2, Vector3

from engine import Context, Mesh, Scene, clamp, ease_out, join, lerp, tremor
from tarnvugge.rules import (
    ARM,
    BLOCK_HEIGHT,
    MAX_TILT,
    SPAWN_HEIGHT,
    Block,
    Ending,
    Event,
    Landing,
    NewPhase,
    Result,
    Run,
)
from tarnvugge.scene.collapse import FALL_SECONDS
from tarnvugge.scene.effects import DUST, GLITTER, SPLINTERS, LooseThings, perfect_glow
from tarnvugge.scene.finale import FALL_START, Finale
from tarnvugge.scene.framing import Framing, Viewport
from tarnvugge.scene.guide import falling_block
from tarnvugge.scene.pedestal import floor_under, pedestal
from tarnvugge.scene.sky import LIGHTING, in_the_haze, sky_for
from tarnvugge.scene.tower import SLIDE, paddle, tower

GLOW_SECONDS = 0.8
FLASH_SECONDS = 0.16
FLASH_STRENGTH = 0.26  # the share of the way to white
CAMERA_LAG_SECONDS = 0.9
SINK_DELAY = 0.05  # seconds for a knocked-out block to get clear
SINK_SECONDS = 0.16
SKY_CHANGE_SECONDS = 0.7
SHAKE_SECONDS = 0.45
TRAUMA = {Result.PERFECT: 0.13, Result.PARTIAL: 0.08, Result.MISS: 0.34}  # units of shake

LEAST_PUSH = 0.02  # steering under this shows no paddle
DEEPEST_PADDLE = 4  # blocks below the top
PADDLE_CLEARANCE = 1.7  # units above where the mist would hide it
PEDESTAL_RISE = 1.6  # units by which the pedestal's far rim shows above the tower's foot


class _Impact(NamedTuple):
    """The latest landing."""

    result: Result
    time: float
    top_shift: Vector2  # from the new top back to where the camera was, across and up the tower
    sank: bool  # the tower lost its lowest block


class Stage:
    """The scene of one run."""

    def __init__(self, context: Context, run: Run) -> None:
        self._context = context
        self._run = run
        self._loose = LooseThings()
        self._impact = _Impact(Result.PARTIAL, -math.inf, Vector2(), sank=False)
        self._phase_began = -math.inf
        self._ended_at = math.inf
        self._finale: Finale | None = None
        self._last_picture = lru_cache(maxsize=1)(self._picture)
        self.before_step()

    def before_step(self) -> None:
        """Note where things are, so that frames can be drawn between this step and the last."""
        run = self._run
        self._last_angle = run.angle
        self._top = self._measure_top()
        self._last_height = run.falling.height if run.falling else SPAWN_HEIGHT

    def show(self, event: Event) -> None:
        """Start the effects for something that has just happened."""
        match event:
            case Landing():
                self._show_landing(event)
            case NewPhase():
                self._phase_began = self._context.time
            case Ending():
                self._ended_at = self._context.time
                self._finale = Finale(self._run.blocks, self._run.angle)

    def framing(self, viewport: Viewport) -> Framing:
        """Where the top of the tower is on the screen during play, and at what scale."""
        return viewport.framing(self.altitude)

    @property
    def altitude(self) -> float:
        """How high the camera has climbed, in units."""
        return self._top.y + self._camera_lag().y

    def scene(self, viewport: Viewport, *, swapped: bool) -> Scene:
        """The picture now. If `swapped`, the player's steering pushes the top, not the foot."""
        is_still = self._context.time > self._ended_at + FALL_START + FALL_SECONDS
        return (self._last_picture if is_still else self._picture)(viewport, swapped=swapped)

    def _picture(self, viewport: Viewport, *, swapped: bool) -> Scene:
        context, run = self._context, self._run
        angle = lerp(self._last_angle, run.angle, context.between)
        framing = self.framing(viewport)
        target = Vector2(0, ARM) + self._camera_lag().rotate(-angle) + self._shake()
        sky = sky_for(run.phase, clamp((context.time - self._phase_began) / SKY_CHANGE_SECONDS))
        loose = self._loose.meshes(context.time)
        height = viewport.screen_height

        if self._finale:
            # With less motion, the whole tower is shown at once, and stays standing.
            age = FALL_START if context.view.calm else context.time - self._ended_at
            shot = self._finale.shot(viewport, framing, target, age)
            meshes = shot.meshes + loose
            mesh = in_the_haze(meshes, shot.camera, shot.framing, sky, height, shot.distance)
            return Scene(shot.camera, LIGHTING, sky, [mesh], shadows=shot.shadows)

        camera = framing.camera(target, 0 if context.view.calm else angle)
        meshes = self._standing(framing, angle, swapped=swapped) + loose
        if run.falling:
            fallen_to = lerp(self._last_height, run.falling.height, context.between)
            meshes += falling_block(run.falling, fallen_to, run.blocks[-1], angle, camera)
        flash = 0 if context.view.calm else clamp(1 - self._since(Result.PERFECT) / FLASH_SECONDS)
        mesh = in_the_haze(meshes, camera, framing, sky, height)
        return Scene(camera, LIGHTING, sky, [mesh], flash=FLASH_STRENGTH * flash)

    def _measure_top(self) -> Vector2:
        """The middle of the top face, measured across and up the tower from its foot."""
        return Vector2(self._run.blocks[-1].centre, len(self._run.blocks) * BLOCK_HEIGHT)

    def _from_pivot(self, point: Vector2, angle: float) -> Vector2:
        """Where a point of the tower, measured from its foot, is when it leans by `angle`."""
        return (point - self._top + (0, ARM)).rotate(-angle)

    def _since(self, result: Result) -> float:
        """Seconds since the latest landing if it had this result, or else infinity."""
        return self._context.time - self._impact.time if self._impact.result is result else math.inf

    def _camera_lag(self) -> Vector2:
        age = self._context.time - self._impact.time
        return self._impact.top_shift * (1 - ease_out(age / CAMERA_LAG_SECONDS))

    def _shake(self) -> Vector2:
        if self._context.view.calm:
            return Vector2()
        age = self._context.time - self._impact.time
        shake = Vector2(tremor(age, SHAKE_SECONDS, 61), tremor(age, SHAKE_SECONDS, 83))
        return shake * TRAUMA[self._impact.result]

    def _standing(self, framing: Framing, angle: float, *, swapped: bool) -> list[Mesh]:
        """The part of the tower that is above the mist, with what is attached to it."""
        run = self._run
        push = -run.tilt / MAX_TILT
        # A leaning tower takes longer to reach the mist, and one side of it stands higher.
        radians = math.radians(angle)
        in_view = (framing.units_below + 2 * abs(math.sin(radians))) / (0.9 * math.cos(radians))
        blocks = run.blocks[-max(math.ceil(in_view / BLOCK_HEIGHT), 2) :]

        since_perfect = self._since(Result.PERFECT)
        parts = tower(blocks, run.combo, push, since_perfect / GLOW_SECONDS)
        if since_perfect < GLOW_SECONDS:
            parts += perfect_glow(blocks[-1].width, run.combo, since_perfect)
        if abs(push) > LEAST_PUSH:
            clear = (framing.units_below - PADDLE_CLEARANCE) / BLOCK_HEIGHT
            foot = int(clamp(clear, 1, min(DEEPEST_PADDLE, len(blocks) - 1)))
            parts.append(paddle(blocks, 0 if swapped else foot, push, -push if swapped else push))
        mesh = join(parts)
        if self._impact.sank and (age := self._since(Result.MISS) - SINK_DELAY) < SINK_SECONDS:
            mesh = mesh.moved(y=BLOCK_HEIGHT * (1 - clamp(age / SINK_SECONDS) ** 2))

        meshes = [mesh.turned(z=-radians)]
        slide = Vector2(SLIDE * push * (len(run.blocks) - 1), 0).rotate(-angle)
        foot_at = self._from_pivot(Vector2(), angle)
        if ARM - foot_at.y < framing.units_below / 0.85 + PEDESTAL_RISE:
            meshes += pedestal(foot_at + Vector2(0, slide.y), angle, floor_under(angle), slide.x)
        return meshes

    def _show_landing(self, landing: Landing) -> None:
        time, run = self._context.time, self._run
        last_top, self._top = self._top, self._measure_top()
        top_shift = last_top + self._camera_lag() - self._top
        self._impact = _Impact(landing.result, time, top_shift, landing.removed is not None)

        is_miss = landing.result is Result.MISS
        for offcut in landing.offcuts:
            outward = math.copysign(2.6, offcut.centre - last_top.x)
            self._throw(offcut, last_top.y, Vector3(outward, -4 if is_miss else 1.5, 1.2))
        for shaving in landing.shavings:
            outward = math.copysign(4, shaving.centre - last_top.x)
            self._throw(shaving, last_top.y - BLOCK_HEIGHT, Vector3(outward, 4, 1.2))

        burst_level = last_top.y
        if landing.removed:
            # On a tall tower the lowest block is lost in the mist, so it is flung up out of there.
            burst_level = max(last_top.y - 2 * ARM, 0)
            rise = 5 + 2 * (last_top.y - ARM - burst_level)
            away = math.copysign(4.2, last_top.x - landing.offcuts[0].centre)
            self._throw(landing.removed, burst_level, Vector3(away, rise, 7))
        style = {Result.PERFECT: GLITTER, Result.PARTIAL: DUST, Result.MISS: SPLINTERS}
        at = self._from_pivot(Vector2(self._top.x, burst_level), run.angle)
        self._loose.burst(style[landing.result], at, run.blocks[-1].width, time)

    def _throw(self, block: Block, underside: float, velocity: Vector3) -> None:
        angle = self._run.angle
        at = self._from_pivot(Vector2(block.centre, underside + BLOCK_HEIGHT / 2), angle)
        self._loose.throw(block, at, velocity, angle, self._context.time)
