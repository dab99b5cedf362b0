"""A kart race with a chase camera: models, textures, fog, cast shadows and picking.

Run it with `python -m examples.kart`. Steer with the arrows, or hold a finger where you want to
go. Coins give a boost. Crates slow you down, unless you tap them first.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from pygame import Vector3

import engine
from engine import STEP, Mesh, damp, shapes, synth
from engine.start import start

LAPS = 3
TOP_SPEED = 27  # units a second
BOOST = 9  # units a second that a coin adds
GRASS_SPEED = 11  # units a second
TURN_RATE = 1.7  # radians a second, at full lock
ROAD = 6.5  # units from the middle of the road to its edge
VERGE = 11  # units from the middle of the road, past which a kart cannot go
RESPAWN_SECONDS = 6
HAZE = "#d8eefc"
UP = Vector3(0, 1, 0)


def track(laps: float, aside: float = 0) -> Vector3:
    """The point this many laps along the road, and this far to the right of its middle."""
    if aside:
        return track(laps) + onward(laps).cross(UP).normalize() * aside
    angle = math.tau * laps
    radius = 58 + 10 * math.sin(2 * angle) + 8 * math.cos(3 * angle)
    return Vector3(0, 0, radius).rotate_y_rad(angle)


def onward(laps: float) -> Vector3:
    """The way that the road runs here, in units a lap."""
    return (track(laps + 0.001) - track(laps)) / 0.001


def bearing(way: Vector3) -> float:
    return math.atan2(way.x, way.z)


def build_scenery() -> list[Mesh]:
    """Each thing is a mesh of its own, so that those out of view cost next to nothing."""
    edges = [(track(i / 80, -ROAD)[:], track(i / 80, ROAD)[:]) for i in range(81)]
    quads = [(*near, *far[::-1]) for near, far in pairwise(edges)]
    road = Mesh.of(quads, uv=[(0, 1), (1, 1), (1, 0), (0, 0)] * 80)
    grass = shapes.plane(600, 600).textured("kart/grass.png", repeat=40)
    hill = shapes.sphere(1, 14).scaled(36, 20, 36).painted("#6cbf78")
    hills = [hill.moved(*Vector3(0, -3 * (i % 3), 140).rotate_y(30 * i)) for i in range(12)]
    return [grass.moved(y=-0.04), road.textured("kart/road.png"), *hills]


def build_props() -> list[Mesh]:
    chance, tree = Random(1), engine.load_model("kart/tree.obj")
    spots = [track(i / 56, (-1) ** i * chance.uniform(VERGE + 2, VERGE + 9)) for i in range(56)]
    trees = [tree.scaled(chance.uniform(1, 1.7)).moved(*spot) for spot in spots]
    banner = shapes.box(16, 2, 0.2).textured("kart/chequers.png", repeat=(8, 1)).moved(y=7)
    posts = shapes.cylinder(0.3, 8.4, 8).painted("#f0443a").copies([(-8, 4.2, 0), (8, 4.2, 0)])
    gantry = engine.join([banner, posts]).turned(y=bearing(onward(0)))
    return [*trees, gantry.moved(*track(0))]


SCENERY, PROPS = build_scenery(), build_props()
KART = engine.load_model("kart/kart.obj")
KART_SHADOW = engine.load_model("kart/stand_in.obj")  # a few boxes, since shadows cost polygons too
FLAME = shapes.cone(0.17, 0.5, 6).turned(x=-math.pi / 2).painted("#402000", emissive="#ff6a10")
FLAMES = FLAME.copies([(-0.24, 0.45, -0.25), (0.24, 0.45, -0.25)])
CRATE = shapes.box(1.7).textured("kart/crate.png").moved(y=0.85)
COIN = shapes.cylinder(0.7, 0.2, 10).turned(x=math.pi / 2).painted("#ffc21a", emissive="#301c00")
CHIP = shapes.box(0.25)
SPLINTERS = engine.BurstStyle(CHIP, ("#e6ad62", "#9a6430"), 20, (9, 6, 9), 0.9, (0, 9, 0), floor=0)
SUN = engine.Directional((-0.6, 1, 0.5), "#fff2d8", 0.5)
LIGHTING = engine.Lighting(
    (engine.Hemisphere("#e4f0ff", "#d0d4c4", 0.68), SUN), engine.Fog(HAZE, 0, 210)
)
SKY = ("#3f9bf0", HAZE, HAZE, HAZE)
HEADING = engine.TextStyle(engine.INTER_BOLD, 44, shadow="#0b2a4a99")
SOUNDS = {
    "coin": lambda: 0.4 * synth.chimes([988, 1319], 0.07, 0.3),
    "crate": lambda: 0.6 * synth.fade(synth.noise(0.3, 1400)),
    "finish": lambda: 0.4 * synth.chimes([523, 659, 784, 1047], 0.09, 0.5),
}


@dataclass
class Item:
    position: Vector3
    is_coin: bool
    back_at: float = -math.inf  # seconds into the race


class Kart:
    def __init__(self, colour: str, laps: float, lane: float, top_speed: float) -> None:
        self.model, self.lane, self.top_speed = KART.painted_part("body", colour), lane, top_speed
        self.laps, self.position = laps, track(laps, lane)
        self.heading = bearing(onward(laps))
        self.speed = self.steering = self.rolled = 0.0

    @property
    def forward(self) -> Vector3:
        return Vector3(0, 0, 1).rotate_y_rad(self.heading)

    def lock_toward(self, point: Vector3) -> float:
        """How to steer for a point, from -1 for full left to 1 for full right."""
        angle = math.remainder(self.heading - bearing(point - self.position), math.tau)
        return engine.clamp(3 * angle, -1, 1)

    def drive(self, lock: float) -> None:
        middle = track(self.laps)
        along, astray = onward(self.laps), self.position - middle
        self.laps += astray.dot(along) / along.length_squared() / 2  # toward the nearest point
        limit = self.top_speed if astray.length() < ROAD else GRASS_SPEED
        self.speed = damp(self.speed, limit, 1.1, STEP)
        self.steering = damp(self.steering, lock, 9, STEP)
        self.heading -= self.steering * TURN_RATE * STEP
        if astray.length() > VERGE:  # nobody is left facing the trees
            self.heading -= 2 * self.lock_toward(track(self.laps + 0.04)) * TURN_RATE * STEP
        self.position = middle.move_towards(self.position, VERGE) + self.forward * self.speed * STEP
        self.rolled += self.speed * STEP

    def with_turned_wheels(self) -> Mesh:
        model = self.model
        for wheel in "front-left", "front-right", "back-left", "back-right":
            steer = -0.45 * self.steering if "front" in wheel else 0
            model = model.turned_part(wheel, x=self.rolled, y=steer)
        return model

    def placed(self, mesh: Mesh, lead: float) -> Mesh:
        drifting = mesh.turned(y=self.heading - 0.25 * self.steering)
        return drifting.moved(*self.position + self.forward * self.speed * lead)


class Race(engine.Game):
    def __init__(self, context: engine.Context) -> None:
        self.context = context
        context.speaker.load(SOUNDS)
        self.line_up()

    def line_up(self) -> None:
        self.player = Kart("#f0443a", -0.04, 0, TOP_SPEED)
        # Each rival's colour, place on the grid, lane and top speed.
        grid = ("#3d7bff", -0.028, -3, 26), ("#ffc21a", -0.02, 3, 27), ("#a55cff", -0.01, -2, 28)
        self.karts = [self.player, *(Kart(*each) for each in grid)]
        lanes = [self.context.random.uniform(-4, 4) for _ in range(18)]
        self.items = [Item(track(0.06 + i / 21, lane), i % 3 != 1) for i, lane in enumerate(lanes)]
        self.seconds, self.place = -3.0, len(self.karts)
        self.finish = 0.0  # the player's time, once there is one
        self.finger: tuple[float, float] | None = None
        self.view_heading = self.player.heading + 2.4  # it swings round during the countdown
        self.particles = engine.Particles()
        self.context.new_screen()

    @property
    def timed(self) -> bool:
        return not self.finish

    steered = timed

    def step(self) -> None:
        player = self.player
        self.seconds += STEP
        swing = 2 if self.seconds < 0 else 6
        self.view_heading = damp(self.view_heading, player.heading, swing, STEP)
        for kart in self.karts if self.seconds > 0 else ():
            lock = kart.lock_toward(track(kart.laps + 0.025, kart.lane))
            kart.drive(self.players_lock() if kart is player and not self.finish else lock)
            for other in self.karts:
                if 0 < kart.position.distance_to(other.position) < 2.2:  # they nudge apart
                    kart.position.move_towards_ip(other.position, -8 * STEP)
        for item in self.items_out():
            if item.position.distance_to(player.position) < 1.8:
                player.speed += BOOST if item.is_coin else -0.6 * player.speed
                self.take(item)
        if not self.finish:
            self.place = sum(kart.laps >= player.laps for kart in self.karts)
            if player.laps >= LAPS:
                self.finish = self.seconds
                self.context.speaker.play("finish")
                self.context.new_screen()

    def players_lock(self) -> float:
        ray = self.finger and self.camera().ray(self.finger, self.context.view.size)
        if not ray:
            return self.context.direction.x
        # A finger below the kart or in the sky still means left or right.
        aim = (ray.on_ground() or ray.origin + ray.direction * 100) + self.player.forward * 8
        return self.player.lock_toward(aim)

    def items_out(self) -> list[Item]:
        return [item for item in self.items if self.seconds >= item.back_at]

    def take(self, item: Item) -> None:
        item.back_at = self.seconds + RESPAWN_SECONDS
        self.context.speaker.play("coin" if item.is_coin else "crate")
        if not item.is_coin:
            self.particles.burst(SPLINTERS, (item.position.x, 1, item.position.z), self.seconds)

    def aim(self, finger: tuple[float, float] | None = None) -> None:
        self.finger = finger

    def pop_crate(self, position: tuple[float, float]) -> None:
        crates = [item for item in self.items_out() if not item.is_coin]
        targets = [CRATE.scaled(2).moved(*crate.position) for crate in crates]  # easier to hit
        if hit := self.camera().ray(position, self.context.view.size).pick(targets):
            self.take(crates[hit.index])

    def camera(self, lead: float = 0) -> engine.Camera:
        kart = self.player.position + self.player.forward * self.player.speed * lead
        ahead = Vector3(0, 0, 1).rotate_y_rad(self.view_heading)
        fov = 56 + (0 if self.context.view.calm else 0.4 * self.player.speed)
        return engine.Camera(kart - ahead * 7 + UP * 4.8, kart + ahead * 6 + UP * 1.4, fov=fov)

    def scene(self) -> engine.Scene:
        lead, items = self.context.lead, self.items_out()
        coin = COIN.turned(y=4 * self.seconds).moved(y=1.1)
        things = [(coin if item.is_coin else CRATE).moved(*item.position) for item in items]
        player, *rivals = self.karts
        karts = [rival.placed(rival.model, lead) for rival in rivals]
        karts.append(player.placed(player.with_turned_wheels(), lead))
        if (boost := player.speed - TOP_SPEED) > 1:
            karts.append(player.placed(FLAMES.scaled(1, 1, boost**0.5).moved(z=-1.45), lead))
        meshes = [*SCENERY, *PROPS, *things, *karts, *self.particles.meshes(self.seconds + lead)]
        stand_ins = [kart.placed(KART_SHADOW, lead) for kart in self.karts]
        shadows = [engine.CastShadows([*PROPS, *things, *stand_ins])]
        return engine.Scene(self.camera(lead), LIGHTING, SKY, meshes, shadows=shadows)

    def hud(self, ui: engine.Ui) -> None:
        room, place = ui.room, ("1st", "2nd", "3rd", "4th")[self.place - 1]
        if self.finish:
            ui.text(f"{place} in {self.finish:.2f} s", HEADING, fit=room.width - 96)
            engine.button(ui, label="Race again", action=self.line_up)
        else:
            road = engine.Control("road", ui.view.area, on_grab=self.pop_crate, on_drag=self.aim)
            road.on_release = self.aim
            ui.control(road)
            corner = ui.text(place, HEADING, topleft=room.topleft).bottomleft
            lap = f"Lap {max(int(self.player.laps), 0) + 1}/{LAPS}"
            ui.text(lap, HEADING.but(size=20), topleft=corner)
        if self.seconds < 1:
            count = str(math.ceil(-self.seconds)) if self.seconds < 0 else "Go!"
            top = ui.text(count, HEADING.but(size=72, colour="#ffd23c"), midtop=room.midtop)
            hint = "Hold where you want to go" if ui.view.touch else "Steer with the arrow keys"
            ui.text(hint, HEADING.but(size=18), midtop=top.midbottom)
        engine.system_buttons(ui, pause=True)


INFO = engine.GameInfo("kart", "Kart", Race, background="#3f9bf0", accent="#ffc21a")

if __name__ == "__main__":
    start([__name__])
