"""Pictures of models, rasterized once and then reused.

The camera is orthographic and never turns, so a model looks the same wherever it stands. Drawing
its picture (an impostor) costs a small fraction of rasterizing it again. Something that moves is a
flipbook: its model takes a frame number, and each frame has a picture of its own.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

import pygame

from engine import Camera, Impostor, Mesh, Steps, draw_impostors
from runehold.scene.lights import FIGURE_LIGHTING

# A pass of the rasterizer costs as much as a whole frame, and each model adds a fifth to that.
BATCH = 3  # models in a pass that could have waited
REST = 4  # frames after such a pass, so that a slow phone catches up


class Flat(NamedTuple):
    """A picture that faces the camera, and needs only scaling."""

    picture: pygame.Surface
    texel: float  # units to each of its pixels
    origin: tuple[float, float]  # the point of it that goes at a sprite's position, in its pixels
    blocky: bool = False  # its pixels stay square, as pixel art's should


class Variant(NamedTuple):
    """Another look's picture, altered, which is far quicker than rasterizing."""

    source: "Look"
    zoom: float = 1.0
    tint: str | None = None  # multiplied in
    cooled: bool = False  # red and blue are swapped, which turns orange fire blue


Model = Mesh | Flat | Variant


class Look(NamedTuple):
    """Names a picture: the function that builds its model, and that function's arguments."""

    build: Callable[..., Model]
    arguments: tuple[Hashable, ...] = ()


class Entry(NamedTuple):
    """A look's picture, and its corner's pixel relative to the model's origin."""

    picture: pygame.Surface
    left: int
    top: int
    # A run-length encoded copy. It blits two to four times as fast, but cannot be faded or tinted.
    encoded: pygame.Surface


class Atlas:
    """The impostors at one scale. Its size is bounded, since the game has a fixed set of looks.

    The `upcoming` looks are drawn ahead of need, a little in each frame that lacks no picture, so
    that an effect does not stall the first time that it is seen.
    """

    def __init__(self, camera: Camera, upcoming: Iterable[Look] = ()) -> None:
        self._camera = camera.centred(0, 0)
        self._entries: dict[Look, Entry] = {}
        self._ahead = self._draw_ahead(upcoming)

    def for_frame(self, looks: Sequence[Look]) -> list[Entry]:
        """Return the entry of each look that a frame shows."""
        entries = self._entries
        try:
            found = [entries[look] for look in looks]
        except KeyError:
            self.add(looks)
            return [entries[look] for look in looks]
        next(self._ahead, None)
        return found

    def add(self, looks: Iterable[Look]) -> None:
        """Draw those of the looks that are new."""
        if new := dict.fromkeys(look for look in looks if look not in self._entries):
            self._draw({look: look.build(*look.arguments) for look in new})

    def retire(self) -> None:
        """Draw no more ahead of need, since another atlas will soon take over."""
        self._ahead.close()

    def _draw_ahead(self, looks: Iterable[Look]) -> Steps[None]:
        """Build one model in a step, and draw each batch in a step of its own."""
        batch: dict[Look, Model] = {}
        for look in looks:
            if look not in self._entries:
                batch[look] = look.build(*look.arguments)
                yield
            if len(batch) == BATCH:
                self._draw(batch)
                batch = {}
                yield from [None] * REST
        self._draw(batch)

    def _draw(self, models: Mapping[Look, Model]) -> None:
        entries, camera = self._entries, self._camera
        if meshes := {look: model for look, model in models.items() if isinstance(model, Mesh)}:
            impostors = draw_impostors([*meshes.values()], camera, FIGURE_LIGHTING)
            entries.update(zip(meshes, map(_entry, impostors), strict=True))
        self.add([model.source for model in models.values() if isinstance(model, Variant)])
        for look, model in models.items():
            if isinstance(model, Flat):
                entries[look] = _entry(_scaled(model, camera.scale))
            elif isinstance(model, Variant):
                entries[look] = _entry(_altered(entries[model.source], model))


def _scaled(flat: Flat, scale: float) -> Impostor:
    picture, pixels = flat.picture, round(flat.texel * scale, 3)
    size = math.ceil(picture.width * pixels), math.ceil(picture.height * pixels)
    if flat.blocky:  # enlarged by a whole number and then reduced, its texels stay even
        picture = pygame.transform.scale_by(picture, math.ceil(pixels))
    left, top = (-round(texels * pixels) for texels in flat.origin)
    return Impostor(pygame.transform.smoothscale(picture, size), left, top)


def _altered(source: Entry, variant: Variant) -> Impostor:
    picture = pygame.transform.smoothscale_by(source.picture, variant.zoom)
    if variant.tint:
        picture.fill(variant.tint, special_flags=pygame.BLEND_RGB_MULT)
    if variant.cooled:
        channels = pygame.surfarray.pixels3d(picture).T
        channels[:] = channels[::-1]
        del channels  # which unlocks the picture
    return Impostor(picture, round(source.left * variant.zoom), round(source.top * variant.zoom))


def _entry(impostor: Impostor) -> Entry:
    encoded = impostor.picture.copy()
    encoded.set_alpha(255, pygame.RLEACCEL)
    return Entry(*impostor, encoded)
