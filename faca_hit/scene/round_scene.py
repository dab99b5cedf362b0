"""The picture of a round: the camera, what is stuck in the log, and each event's effects."""

import math
from functools import lru_cache

from engine import (
    Camera,
    Context,
    Glow,
    Mesh,
    Particles,
    Point,
    Scene,
    clamp,
    ease_out,
    rgb,
    tremor,
)
from faca_hit.rules import events
from faca_hit.rules.log import Knife, Log
from faca_hit.scene import bursts, losses, marks, pieces
from faca_hit.scene.dimensions import BOTTOM, EYE, HORIZON, RADIUS, TOP
from faca_hit.scene.scenery import LIGHTING, TURNTABLE, scenery
from faca_hit.scene.shadows import LIT_FROM
from faca_hit.scene.turntable import Placed

LOSS_REACH = 45  # degrees from the front, within which a crack or a glancing knife passes
JOLT = 4  # logical pixels that the picture jumps at a safe throw
LOSING_JOLT = 11  # logical pixels
JOLT_SECONDS = 0.2
LOSING_JOLT_SECONDS = 0.45
FLARE_SECONDS = 0.25
ALARM_SECONDS = 0.9  # for which colliding knives flash red
ALARM_RATE = 5  # changes a second, which is under three flashes
COIN_GROWS = 0.3  # seconds
GOLD = "#ffc21a"

# How far down the screen the ends of the log's front are, for each pixel of focal length.
_UNIT_CAMERA = Camera(EYE, (0, 0, 0), 1, (0, 0))
_FRONT_TOP = _UNIT_CAMERA.locate((0, TOP, RADIUS))[1]
_FRONT_BOTTOM = _UNIT_CAMERA.locate((0, BOTTOM, RADIUS))[1]


class RoundScene:
    """Draws the log as the rules have it, with the effects of the latest events."""

    def __init__(self, context: Context, log: Log) -> None:
        self._context = context
        self._log = log
        self._particles = Particles()
        self._throw: events.Throw | None = None
        self._thrown_at = -math.inf

    def show(self, event: events.Event) -> None:
        """Begin an event's effects."""
        time, burst = self._context.time, self._particles.burst
        if isinstance(event, events.Throw):
            self._throw, self._thrown_at = event, time
        elif isinstance(event, events.Cleared):
            self._throw, self._thrown_at = None, -math.inf
        if self._context.view.calm:
            return
        match event:
            case events.Stuck(hit=hit, milestone=milestone):
                burst(bursts.GLITTER if hit.coin else bursts.CHIPS, _at(0, hit.knife.height), time)
                for _ in range(milestone):
                    burst(bursts.GLITTER, (0, TOP, RADIUS), time, (1.4, 0, 0))
            case events.Collided(hit=hit):
                burst(bursts.SPARKS, _at(0, hit.knife.height, pieces.GUARD), time)
            case events.Busted():
                burst(bursts.SPLINTERS, _at(0, 0), time, (0.1, 1.8, 0))
            case events.Won(milestone=milestone):
                for _ in range(milestone):
                    burst(bursts.CONFETTI, (0, TOP - 0.4, 2), time, (1.3, 0.2, 0.1))

    def prepare(self, skin: str) -> None:
        """Use a quiet frame to draw some of the pictures that a round with this skin will need."""
        tabs = map(marks.tab, (marks.BLOCKED, marks.REWARDED))
        TURNTABLE.prepare([pieces.stuck_knife(skin), *tabs, pieces.coin(), pieces.sights()])

    def scene(self, focal_length: float, centre: Point) -> Scene:
        """Return this frame's scene, with the middle of the log at `centre`, in logical pixels."""
        context, log = self._context, self._log
        turn = log.turn(context.lead)
        age = context.time - self._thrown_at
        meshes = self._loss(age)
        glows = self._flare(turn, age)
        placed = []
        shadows = []

        # A knife that busts gets no mark, so that it is seen to have landed in clear wood.
        busted = isinstance(self._throw, events.Busted)
        marked = log.knives[:-1] if busted else log.knives
        for things, style in (log.coins, marks.REWARDED), (marked, marks.BLOCKED):
            tab = marks.tab(style)
            placed += [Placed(tab, _from_front(each.angle, turn), TOP) for each in things]
        if log.knives and not busted:
            placed.append(Placed(pieces.sights(), 0))

        lost = self._throw and self._throw.round.lost
        for knife in log.knives:
            piece, angle = pieces.stuck_knife(knife.skin), _from_front(knife.angle, turn)
            if LIT_FROM < angle < HORIZON:
                shadows.append((angle, knife.height))
            # Meshes are drawn over pictures, so a knife must be one to stand in front of a crack.
            if lost and abs(angle) < LOSS_REACH:
                mesh = piece.at(angle, knife.height)
                meshes.append(_reddened(mesh) if knife == self._alarmed_knife(age) else mesh)
            else:
                placed.append(Placed(piece, angle, knife.height))

        for coin in log.coins:
            angle = _from_front(coin.angle, turn)
            size = max(ease_out((log.seconds - coin.born) / COIN_GROWS), 0.05)
            placed.append(Placed(pieces.coin(), angle, coin.height, size))
            # Nothing hides this glow, so it dims as its coin turns away.
            if in_sight := clamp((HORIZON + 20 - abs(angle)) / 30):
                strength = 0.3 * size * in_sight
                glows.append(Glow(_at(angle, coin.height), 0.5, GOLD, strength, on_top=True))

        drum = math.radians(turn), _stripes(tuple(marked), tuple(log.coins))
        camera = self._camera(focal_length, centre)
        states = drum, shadows, placed, self._particles.meshes(context.time)
        return Scene(camera, LIGHTING, scenery(), meshes, glows, states=states)

    def aim_line(self, focal_length: float, centre: Point) -> tuple[Point, Point]:
        """Return where the top and the bottom of the log's front are on the screen."""
        x, y = self._camera(focal_length, centre).centre
        return (x, y + focal_length * _FRONT_TOP), (x, y + focal_length * _FRONT_BOTTOM)

    def _camera(self, focal_length: float, centre: Point) -> Camera:
        jolt = self._jolt(self._context.time - self._thrown_at)
        return Camera(EYE, (0, 0, 0), focal_length, (centre[0], centre[1] - jolt))

    def _jolt(self, age: float) -> float:
        if self._context.view.calm or not self._throw:
            return 0
        if self._throw.round.lost:
            return LOSING_JOLT * tremor(age, LOSING_JOLT_SECONDS, 48)
        return JOLT * tremor(age, JOLT_SECONDS, 48)

    def _alarmed_knife(self, age: float) -> Knife | None:
        """The knife that was struck, except while its flashing is off."""
        off = age < ALARM_SECONDS and int(age * ALARM_RATE) % 2 and not self._context.view.calm
        return self._throw.hit.struck if self._throw and not off else None

    def _loss(self, age: float) -> list[Mesh]:
        """With less motion, the crack is open at once and the glancing knife stays where it hit."""
        calm = self._context.view.calm
        match self._throw:
            case events.Busted(hit=hit):
                return [losses.crack(hit.knife, math.inf if calm else age)]
            case events.Collided(hit=hit) if hit.struck:
                side = losses.side_of(hit.knife, hit.struck)
                knife = losses.glancing(hit.knife, side, 0 if calm else age)
                return [_reddened(knife) if self._alarmed_knife(age) else knife]
        return []

    def _flare(self, turn: float, age: float) -> list[Glow]:
        """A flash of light where the last knife hit."""
        if not self._throw or self._context.view.calm:
            return []
        hit = self._throw.hit
        strength = 1 - age / (ALARM_SECONDS if hit.struck else FLARE_SECONDS)
        colour = "#701010" if hit.struck else GOLD if hit.coin else "#54452e"
        place = _at(hit.knife.angle + turn, hit.knife.height)
        return [Glow(place, 0.7, colour, strength, on_top=True)] if strength > 0 else []


_stripes = lru_cache(maxsize=1)(marks.stripes)


def _reddened(mesh: Mesh) -> Mesh:
    return mesh.painted(
        mesh.colours * rgb("#ff7060"), emissive=0.5 * mesh.emissive + rgb("#8c0006")
    )


def _from_front(angle: float, turn: float) -> float:
    """Return how many degrees to the right of the front an angle is, from -180 to 180."""
    return (angle + turn + 180) % 360 - 180


def _at(
    angle: float, height: float, radius: float = pieces.COIN_ORBIT
) -> tuple[float, float, float]:
    """Return the point this many degrees to the right of the front, just clear of the log."""
    return radius * math.sin(math.radians(angle)), height, radius * math.cos(math.radians(angle))
