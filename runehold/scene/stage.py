"""The picture of a quest: the crypt, everyone in it, and the camera that follows the wizard."""

import math
from collections.abc import Sequence

from pygame import FRect

from engine import STEP, Camera, Context, Scene, tremor
from runehold.rules import Hit, Place, Quest
from runehold.scene import braziers, mist, rune
from runehold.scene.bursts import AWAKENING, EMBERS, POTION, SHARDS, Bursts
from runehold.scene.camera import CHEST_HEIGHT, camera_for, tracking
from runehold.scene.climax import Climax
from runehold.scene.crypt import crypt
from runehold.scene.fire import FLIGHT_SECONDS, RING_SECONDS, Fireball, Ring
from runehold.scene.guardians import Figure
from runehold.scene.sprites import Sprites
from runehold.scene.wizard import Wizard

MOST_RINGS = 2  # on show at once, however fast he casts
STOP_STEPS = 10  # for which everything holds still at a kill
SHAKE = 0.1  # units
SHAKE_SECONDS = 0.3


class Stage:
    """Shows what happens in a quest. It has a clock of its own, which stops briefly at a kill."""

    def __init__(self, context: Context, quest: Quest) -> None:
        self._context = context
        self._quest = quest
        self._wizard = Wizard(quest)
        self._figures = {guardian.place: Figure(guardian.place) for guardian in quest.guardians}
        self._shards, self._embers = Bursts(SHARDS), Bursts(EMBERS)
        self._bubbles, self._awakening = Bursts(POTION), Bursts(AWAKENING)
        self._rings: list[Ring] = []
        self._fireballs: list[Fireball] = []
        self._in_flight: list[tuple[float, Hit]] = []  # with the time at which each will land
        self._steps = 0
        self._stop_steps_left = 0
        self._shaken_at = -math.inf
        self._climax_at = math.inf

    @property
    def stopped(self) -> bool:
        """Whether the short stop at a kill is under way."""
        return self._stop_steps_left > 0

    @property
    def standing(self) -> list[Place]:
        """The places of the guardians that are still to be seen."""
        return [place for place, figure in self._figures.items() if figure.health]

    @property
    def time(self) -> float:
        """The stage's clock in seconds, up to the frame on show."""
        return self._steps * STEP + (0 if self.stopped else self._context.lead)

    def hold(self) -> None:
        """Spend one step of the stop."""
        self._stop_steps_left -= 1

    def step(self) -> tuple[bool, list[Hit]]:
        """Follow a step of the quest. Return whether a foot came down, and the hits that landed."""
        self._steps += 1
        in_range = [guardian.place for guardian in self._quest.in_range]
        for place, figure in self._figures.items():
            figure.fade_marker(place in in_range, STEP)
        landed = []
        while self._in_flight and self._in_flight[0][0] <= self.time:
            landed.append(self._in_flight.pop(0)[1])
            self._show_hit(landed[-1])
        return self._wizard.follow(self.time), landed

    def show_cast(self, hits: Sequence[Hit]) -> None:
        """Start the ring, and a fireball for each hit."""
        time, place = self.time, self._quest.position
        self._wizard.cast_at = time
        struck = [hit.place for hit in hits]
        spared = [each.place for each in self._quest.living if each.place not in struck]
        self._rings = [Ring(place, time, spared), *self._rings][:MOST_RINGS]
        self._fireballs = [ball for ball in self._fireballs if time - ball.born < RING_SECONDS]
        orb = self._wizard.orb(place, time, camera_for(self._context.view.size).scale)
        for hit in hits:
            x, z = hit.place
            self._fireballs.append(Fireball(orb, (x + 0.1, CHEST_HEIGHT, z + 0.1), time))
            self._in_flight.append((time + FLIGHT_SECONDS, hit))

    def show_potion(self) -> None:
        self._wizard.drank_at = self.time
        x, z = self._quest.position
        self._bubbles.throw((x, 0.7, z), self.time, (0.5, 0.6, 0.5))

    def show_rune_found(self) -> None:
        self._awakening.throw(rune.CENTRE, self.time, (0.7, 0, 0.7))

    def show_climax(self) -> None:
        self._climax_at = self.time

    def camera(self, clearing: FRect) -> Camera:
        """Return the camera, which keeps the wizard within this part of the screen."""
        view = self._context.view
        camera = tracking(camera_for(view.size), self._wizard_place(), clearing)
        age = self.time - self._shaken_at
        if view.calm or age >= SHAKE_SECONDS:
            return camera
        (x, y), reach = camera.centre, SHAKE * camera.scale
        x += reach * tremor(age, SHAKE_SECONDS, 67)
        y += reach * tremor(age, SHAKE_SECONDS, 89)
        return camera.centred(x, y)

    def scene(self, clearing: FRect) -> Scene:
        """Return the frame on show. All that moves in it is a sprite or a glow."""
        time, calm, camera = self.time, self._context.view.calm, self.camera(clearing)
        climax = Climax(time - self._climax_at, calm)
        flicker, blues = braziers.flicker(time), climax.blues
        wizard, place, scale = self._wizard, self._wizard_place(), camera.scale

        flat = [rune.star(time)]
        standing = [*braziers.sprites(time, blues), *rune.motes(time), *climax.sprites()]
        glows = [*braziers.glows(flicker, blues), *climax.glows()]
        glows.append(rune.glow(time, climax.power))
        for figure in self._figures.values():
            flat += figure.floor_sprites(time)
            if figure.health or self._is_shattering(figure):
                standing += figure.sprites(time, calm=calm)
                glows.append(figure.glow(time))
        flat += mist.wisps(time)
        flat += wizard.floor_sprites(place, time, scale)
        standing.append(wizard.sprite(place, time, scale, blue_fires=any(blues)))
        glows += wizard.glows(place, time, scale)
        for ring in self._rings:
            if time - ring.born < RING_SECONDS:
                standing += ring.sprites(time)
        for fireball in self._fireballs:
            if time - fireball.born < RING_SECONDS:
                standing += fireball.sprites(time)
                glows += [] if calm else [fireball.glow(time)]
        for bursts in self._shards, self._embers, self._bubbles, self._awakening:
            standing += bursts.sprites(time)

        warmth = [0 if blue else strength for strength, blue in zip(flicker, blues, strict=True)]
        sprites = Sprites(flat, standing, (camera.centre[0] / scale, camera.centre[1] / scale))
        states = *warmth, blues, sprites
        return Scene(camera, background=crypt(), glows=glows, states=states)

    def _wizard_place(self) -> Place:
        return self._wizard.place(0 if self.stopped else self._context.between)

    def _is_shattering(self, figure: Figure) -> bool:
        """A defeated guardian stays, white with the blow, for the length of the stop."""
        return self.stopped and self.time - figure.hit_at < STEP

    def _show_hit(self, hit: Hit) -> None:
        figure, time = self._figures[hit.place], self.time
        figure.health, figure.hit_at = hit.health, time
        if not hit.health:
            x, z = hit.place
            for bursts in self._embers, self._shards:
                bursts.throw((x, 0.7, z), time, (0.3, 0.6, 0.3))
            self._shaken_at = time
            self._stop_steps_left = STOP_STEPS
