"""The picture of a quest: the crypt, everyone in it, and the camera that follows the wizard."""

import math

from engine.base.events import Point
from engine.base.motion import ease_out, tremor
from engine.game import Context
from engine.particles import Particles
from engine.render import Camera, Glow, Mesh, Scene
from runehold import braziers, rune, sparks
from runehold.crypt import crypt, occluders_near
from runehold.fire import FLIGHT_SECONDS, RING_SECONDS, Fireball, Ring
from runehold.guardians import Figure
from runehold.lights import FIGURE_LIGHTING, camera_for
from runehold.rules import Guardian, Place, Quest
from runehold.wizard import Wizard

CHEST_HEIGHT = 0.9
MOST_RINGS = 2
TRAIL = 1.4  # how far from the wizard his afterimages and sparkles get
SHAKE, SHAKE_SECONDS, AWAKENING_SECONDS = 0.09, 0.3, 1.2
MIST = (-4.6, -1.5), (-2.0, 3.6), (3.8, -1.6)  # where each wisp lingers


class Stage:
    def __init__(self, context: Context, quest: Quest) -> None:
        self._context, self._quest = context, quest
        self.wizard = Wizard(context, quest)
        self._figures = [Figure(guardian) for guardian in quest.guardians]
        self._particles = Particles()
        self._rings: list[Ring] = []
        self._fireballs: list[Fireball] = []
        self._in_flight: list[tuple[float, Figure]] = []  # with the time that each will be hit
        self._shaken_at = -math.inf
        self._completed_at = math.inf

    def show_cast(self, struck: list[Guardian]) -> None:
        time, (x, z) = self._context.time, self._quest.position
        self.wizard.cast_at = time
        self._rings = [Ring((x, z), time), *self._rings][:MOST_RINGS]
        for figure in self._figures:
            if figure.guardian in struck:
                x, z = figure.guardian.place
                self._fireballs.append(Fireball(self.wizard.orb, (x, CHEST_HEIGHT, z), time))
                self._in_flight.append((time + FLIGHT_SECONDS, figure))

    def land_fireballs(self) -> list[Figure]:
        """Call at each step. Returns the guardians that were hit in it."""
        time, landed = self._context.time, []
        while self._in_flight and self._in_flight[0][0] <= time:
            _, figure = self._in_flight.pop(0)
            figure.health, figure.hit_at = figure.health - 1, time
            x, z = figure.guardian.place
            for style in [sparks.HIT] if figure.health else [sparks.EMBERS, sparks.SHARDS]:
                self._particles.burst(style, (x, 0.7, z), time, (0.25, 0.45, 0.25))
            if not figure.health:
                self._shaken_at = time
            landed.append(figure)
        return landed

    def show_potion(self) -> None:
        self.wizard.drank_at = self._context.time
        x, z = self._quest.position
        self._particles.burst(sparks.POTION, (x, 0.7, z), self._context.time, (0.5, 0.6, 0.5))

    def show_rune_found(self) -> None:
        self._particles.burst(sparks.AWAKENING, rune.CENTRE, self._context.time, (0.7, 0, 0.7))

    def show_ending(self) -> None:
        self._completed_at = self._context.time

    def above(self, place: Place) -> Point:
        """Where on the screen the head of someone standing there is."""
        return self._camera().locate((place[0], 2 * CHEST_HEIGHT, place[1]))[:2]

    def scene(self) -> Scene:
        time, calm = self._context.time, self._context.view.calm
        power = ease_out((time - self._completed_at) / AWAKENING_SECONDS)
        meshes = [*self.wizard.meshes(), *braziers.fires(time), *rune.magic(time, power)]
        meshes += self._particles.meshes(time)
        glows = [*_mist(time), *braziers.glows(time), rune.glow(time, power)]
        glows += self.wizard.glows()
        standing = [figure for figure in self._figures if figure.health]
        for figure in standing:
            meshes += figure.meshes(time, calm=calm)
            glows.append(figure.glow(time))
        spells: list[Ring | Fireball] = [*self._rings, *self._fireballs]
        spells = [spell for spell in spells if time - spell.born < RING_SECONDS]
        for spell in spells:
            meshes += spell.meshes(time)
            glows += [] if calm else [spell.glow(time)]
        return Scene(
            self._camera(),
            FIGURE_LIGHTING,
            crypt(),
            meshes,
            glows,
            flicker=braziers.flicker(time),
            shadows=[self.wizard.shadow(), *(figure.shadow() for figure in standing)],
            occluders=self._occluders(time),
        )

    def _occluders(self, time: float) -> Mesh:
        x, z = self.wizard.place
        rings = [ring for ring in self._rings if time - ring.born < RING_SECONDS]
        return occluders_near(
            [((x, z), TRAIL), *((ring.place, ring.radius(time)) for ring in rings)]
        )

    def _camera(self) -> Camera:
        view, (x, z) = self._context.view, self.wizard.place
        if not view.calm:
            age = self._context.time - self._shaken_at
            x += SHAKE * tremor(age, SHAKE_SECONDS, 67)
            z += SHAKE * tremor(age, SHAKE_SECONDS, 89)
        return camera_for(view.size).following((x, CHEST_HEIGHT, z))


def _mist(time: float) -> list[Glow]:
    """Wisps that wander over the floor."""
    drifts = (1.1 * math.sin(time * (0.16 + 0.03 * i) + 2 * i) for i in range(len(MIST)))
    return [
        Glow((x + drift, 0.3, z - drift), 2.5, "#8c96b4", 0.19, squash=0.3)
        for (x, z), drift in zip(MIST, drifts, strict=True)
    ]
