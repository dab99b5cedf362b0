"""`scanline-arcade view MODEL`: a game whose only move is to turn a model round."""

import math
from functools import partial
from pathlib import Path

import numpy as np
from pygame import Vector3

from ..base.motion import clamp
from ..game import STEP, Context, Game, GameInfo
from ..render import Camera, Directional, Hemisphere, Lighting, Mesh, Model, Scene, load_model
from ..ui import Control, TextStyle, Ui

BACKGROUND = "#4a5568"  # a middle tone, against which both white and black models show
NAME_STYLE = TextStyle(size=20)
COUNT_STYLE = TextStyle(size=16, colour="#dbe2ee")
LABEL_ROOM = 48  # logical pixels kept free above and below the model

DISTANCE = 3.5  # from the eye to the model's middle, in radii of the model
FILL = 0.94  # how much of the room the sphere round the model takes up
FIRST_YAW = math.radians(35)  # to the right of the model's front
FIRST_PITCH = math.radians(22)  # above it
MAX_PITCH = math.radians(89)
DRAG_SPEED = 0.008  # radians a logical pixel
KEY_SPEED = 2.0  # radians a second


def viewer(path: Path) -> GameInfo:
    """Load a model, or refuse it in one line, and return the game that shows it."""
    create = partial(Viewer, load_model(path.absolute()), path.name)
    return GameInfo("view", path.name, create, background=BACKGROUND)


class Viewer(Game):
    """The camera and the light orbit the model, so that its own polygons never have to move."""

    def __init__(self, model: Model, name: str, context: Context) -> None:
        self._context = context
        self._name = name
        self._count = f"{model.triangles} triangle{'' if model.triangles == 1 else 's'}"
        self._mesh = _within_unit_sphere(model)
        self._yaw, self._pitch = FIRST_YAW, FIRST_PITCH

    def step(self) -> None:
        self._turn(*self._context.direction * KEY_SPEED * STEP)

    def scene(self) -> Scene:
        room = self._context.view.safe
        radius = FILL * max(min(room.width, room.height - 2 * LABEL_ROOM), 1) / 2
        scale = radius * math.sqrt(DISTANCE**2 - 1)  # at which the unit sphere has that radius
        camera = Camera(self._as_seen(0, 0, DISTANCE), (0, 0, 0), scale, room.center)
        key_light = Directional(self._as_seen(-0.5, 0.7, 1), "#ffffff", 0.48)
        lighting = Lighting((Hemisphere("#ffffff", "#a8a8b0", 0.55), key_light))
        return Scene(camera, lighting, (BACKGROUND,), [self._mesh])

    def hud(self, ui: Ui) -> None:
        ui.control(Control("model", ui.view.area, on_slide=self._drag))
        ui.text(self._name, NAME_STYLE, fit=ui.room.width, midtop=ui.room.midtop)
        ui.text(self._count, COUNT_STYLE, midbottom=ui.room.midbottom)

    def _drag(self, across: float, down: float) -> None:
        self._turn(across * DRAG_SPEED, down * DRAG_SPEED)

    def _turn(self, right: float, down: float) -> None:
        self._yaw -= right
        self._pitch = clamp(self._pitch + down, -MAX_PITCH, MAX_PITCH)

    def _as_seen(self, right: float, up: float, back: float) -> tuple[float, float, float]:
        """Turn a direction that is relative to the camera into one in the world."""
        x, y, z = Vector3(right, up, back).rotate_x_rad(-self._pitch).rotate_y_rad(self._yaw)
        return x, y, z


def _within_unit_sphere(mesh: Mesh) -> Mesh:
    """Files come in any unit and with any origin."""
    points = mesh.positions.astype(float)
    middle = (points.min(axis=1) + points.max(axis=1)) / 2
    radius = np.linalg.norm(points - middle[:, None], axis=0).max()
    return mesh.moved(*-middle).scaled(1 / (radius or 1))
