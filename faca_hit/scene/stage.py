"""The picture of a round: the lens, what is stuck in the log, and each throw's effects."""

import math
from functools import lru_cache

import numpy as np
from pygame import FRect

from engine.base.colour import rgb
from engine.base.motion import clamp, ease_out, tremor
from engine.game import Context
from engine.particles import BurstStyle, Particles
from engine.render import Camera, Glow, Mesh, Scene, join, shapes
from engine.render.mesh import COLOUR, Vector
from faca_hit.log import Coin, Hit, Knife, Log, apart
from faca_hit.scene import pieces
from faca_hit.scene.backdrop import BOTTOM, EYE, HORIZON, LIGHTING, RADIUS, TOP, scenery

# What the lens must take in, as tangents from its axis: the knives, the log's top and the base.
ASIDE, ABOVE, BELOW = 0.457, 0.372, 0.567
HIDDEN = 128  # degrees from the front, past which a knife is wholly behind the log
AIM_WIDTH, JOLT, LOSING_JOLT = 1.5, 5, 10  # in logical pixels
JOLT_SECONDS, SPARK_SECONDS, ALARM_SECONDS, COIN_GROWS = 0.22, 0.25, 0.9, 0.3
GOLD, CYAN, RED = "#ffc21a", "#00f0ff", "#8c1010"

_SHARD = np.array([[(-0.035, -0.03, 0), (0.045, -0.02, 0), (0, 0.07, 0)]])
FLECK = Mesh.of(np.concatenate([_SHARD, _SHARD[:, ::-1]])).painted("#606060", emissive="#b0b0b0")
SEQUIN = shapes.cylinder(0.095, 0.025, 9, smooth=False).painted(
    "#585858", emissive="#b0b0b0", shine=0.4
)
CHIPS = BurstStyle(FLECK, ("#e8bd82", "#c48a4a", "#8a5528"), 14, (3, 2.4, 1), 0.55, (0, 2, 2))
SPARKS = BurstStyle(FLECK, ("#ffffff", "#ffd98a", "#ff5c40"), 26, (6, 5, 1), 0.6, (0, 1.5, 2))
GLITTER = BurstStyle(FLECK, ("#fff3a6", GOLD), 20, (4, 3.5, 1), 0.7, (0, 2.5, 1.5), gravity=5)
WINNINGS = BurstStyle(SEQUIN, ("#ffcf4d", "#ffa91a"), 24, (4.5, 3, 0.8), 1.3, (0, 7, 0.6))

_ARROW = Mesh.of(np.array([[(-0.07, 0, 0), (0, -0.13, 0), (0.07, 0, 0)]]))
_ARROWS = _ARROW.moved(y=TOP), _ARROW.turned(z=math.pi).scaled(1.4, 1.8, 1).moved(y=BOTTOM)
SIGHTS = join(_ARROWS).moved(z=RADIUS + 0.02).painted("#000000", emissive=CYAN)


class Stage:
    def __init__(self, context: Context, log: Log) -> None:
        self._context, self._log = context, log
        self._particles = Particles()
        self._hit: Hit | None = None
        self._hit_at, self._lost = -math.inf, False

    def show_hit(self, hit: Hit, *, lost: bool) -> None:
        self._hit, self._hit_at, self._lost = hit, self._context.time, lost
        burst = SPARKS if hit.struck else GLITTER if hit.coin else CHIPS
        self._particles.burst(burst, (0, hit.knife.height, RADIUS + 0.1), self._hit_at)

    @property
    def since_hit(self) -> float:
        return self._context.time - self._hit_at

    def show_win(self) -> None:
        self._particles.burst(WINNINGS, (0, -0.4, 2.3), self._context.time, (0.6, 0.3, 0.1))

    def scene(self, frame: FRect) -> Scene:
        context, log = self._context, self._log
        turn, age = log.turn(context.lead), self.since_hit
        radians = math.radians(turn)
        turning = join([pieces.cracks(), *self._knives(turn, age)]).turned(y=radians)
        meshes, glows = [turning, *self._particles.meshes(context.time)], []
        if log.knives:
            meshes.append(SIGHTS)
            glows += self._flare(turn, age)
        for coin in log.coins:
            if apart(coin.angle, -turn) < HIDDEN:
                mesh, glow = _coin(coin, turn, log.seconds)
                meshes.append(mesh)
                glows.append(glow)
        shadows = [_shadow(k, turn) for k in log.knives if apart(k.angle, -turn) < HORIZON]
        camera = self._camera(frame)
        return Scene(camera, LIGHTING, scenery(), meshes, glows, shadows=shadows, turn=radians)

    def aim_line(self, frame: FRect) -> FRect:
        """Where the front of the log is on the screen, from one sight to the other."""
        camera = self._camera(frame)
        (x, top, _), (_, bottom, _) = (camera.locate((0, y, RADIUS)) for y in (TOP, BOTTOM))
        return FRect(x - AIM_WIDTH / 2, top, AIM_WIDTH, round(bottom - top))

    def _camera(self, frame: FRect) -> Camera:
        focal = max(min((frame.width / 2 - 8) / ASIDE, frame.height / (ABOVE + BELOW)), 1)
        y = frame.centery - focal * (BELOW - ABOVE) / 2
        if not self._context.view.calm:
            y -= (LOSING_JOLT if self._lost else JOLT) * tremor(self.since_hit, JOLT_SECONDS, 48)
        return Camera(EYE, (0, 0, 0), focal, (frame.centerx, y))

    def _knives(self, turn: float, age: float) -> list[Mesh]:
        blamed = (self._hit.knife, self._hit.struck) if self._hit and self._lost else ()
        blinked = age < ALARM_SECONDS and int(age * 6) % 2 == 1 and not self._context.view.calm
        return [
            _stuck(knife, alarmed=knife in blamed and not blinked)
            for knife in self._log.knives
            if apart(knife.angle, -turn) < HIDDEN
        ]

    def _flare(self, turn: float, age: float) -> list[Glow]:
        hit, fading = self._hit, 1 - age / (ALARM_SECONDS if self._lost else SPARK_SECONDS)
        if not hit or fading <= 0 or self._context.view.calm:
            return []
        colour = RED if self._lost else GOLD if hit.coin else "#54452e"
        return [
            Glow(_at(hit.knife.angle + turn, hit.knife.height), 0.75, colour, round(fading * 8) / 8)
        ]


@lru_cache(maxsize=128)
def _stuck(knife: Knife, *, alarmed: bool) -> Mesh:
    mesh = pieces.knife(knife.skin)
    if alarmed:
        mesh = mesh.painted(mesh.corners[COLOUR] * rgb("#ff5040"), emissive="#800404")
    return mesh.turned(y=math.radians(knife.angle)).moved(y=knife.height)


def _shadow(knife: Knife, turn: float) -> Glow:
    """It hangs below the blade, away from the sun."""
    place = _at(knife.angle + turn - 1, knife.height - 0.13, RADIUS)
    strength = clamp((HORIZON - apart(knife.angle, -turn)) / 15)
    return Glow(place, 0.2, "#ffffff", round(5 * strength) / 8, squash=1.8)


def _coin(coin: Coin, turn: float, seconds: float) -> tuple[Mesh, Glow]:
    size, angle = max(ease_out((seconds - coin.born) / COIN_GROWS), 0.05), coin.angle + turn
    place = _at(angle, coin.height)
    mesh = pieces.coin().scaled(size, size, size).turned(x=-0.3, y=math.radians(angle))
    # Nothing hides a glow, so it dims as its coin turns away.
    in_sight = clamp((HORIZON + 20 - apart(angle, 0)) / 30)
    return mesh.moved(*place), Glow(place, 0.6, GOLD, 0.3 * size * in_sight)


def _at(angle: float, height: float, radius: float = RADIUS + 0.11) -> Vector:
    """This many degrees to the right of the log's front and, by default, just clear of it."""
    return radius * math.sin(math.radians(angle)), height, radius * math.cos(math.radians(angle))
