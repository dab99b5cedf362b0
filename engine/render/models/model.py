"""A mesh with named parts that can be moved."""

from __future__ import annotations

import difflib
from dataclasses import dataclass, replace

import numpy as np

from ...base.arrays import Array, offsets
from ...base.colour import Colour, rgb
from ..mesh import COLOUR, NORMAL, POSITION, Mesh, Vector, rotations


@dataclass(frozen=True)
class Part:
    """A node of a glTF file, or an object or group of an OBJ file."""

    name: str
    first: int  # its corners, and those of the parts attached to it, are first to end - 1
    end: int
    pivot: Vector  # the point that it turns about, in the model's space
    attached: int  # how many of the parts listed after it move with it

    @property
    def corners(self) -> slice:
        """Its columns in the model's arrays."""
        return slice(self.first, self.end)


@dataclass(frozen=True, eq=False)
class Model(Mesh):
    """What `load_model` returns: a mesh whose named parts can be turned, moved and painted.

    Pose it first and place it afterwards, since `moved` and its kin return a plain mesh:

        truck.turned_part("wheel-front-left", x=roll, y=steer).turned(y=heading).moved(x, 0, z)
    """

    parts: tuple[Part, ...] = ()  # each is followed by those attached to it
    triangles: int = 0  # as the file counts them, so a double-sided one counts once

    @property
    def part_names(self) -> list[str]:
        """The names that the file gives its parts. One that it repeats ends in .1, .2 and so on."""
        return [part.name for part in self.parts]

    def part(self, name: str) -> Mesh:
        """Return one part, with whatever is attached to it, where it is in the model."""
        part = self.parts[self._index(name)]
        return self.take(np.arange(*offsets(self.sizes).searchsorted([part.first, part.end])))

    def moved_part(self, name: str, x: float = 0, y: float = 0, z: float = 0) -> Model:
        """Move a part, and whatever is attached to it, along the model's axes."""
        return self._posed(name, np.eye(3), np.array([x, y, z]))

    def turned_part(
        self, name: str, x: float = 0, y: float = 0, z: float = 0, *, about: Vector | None = None
    ) -> Model:
        """Turn a part, and whatever is attached to it, about the model's X, then Y, then Z.

        It turns about its node's origin in a glTF file and about its middle in an OBJ file,
        unless `about` gives another point.
        """
        pivot = np.array(self.parts[self._index(name)].pivot if about is None else about)
        rotation = rotations(np.array([[x, y, z]]))[0]
        return self._posed(name, rotation, pivot - rotation @ pivot)

    def painted_part(self, name: str, colour: Colour) -> Model:
        """Give a part, and whatever is attached to it, another colour."""
        corners = self.corners.copy()
        corners[COLOUR, self.parts[self._index(name)].corners] = rgb(colour)
        return replace(self, corners=corners)

    def _posed(self, name: str, rotation: Array, translation: Array) -> Model:
        index, parts, corners = self._index(name), list(self.parts), self.corners.copy()
        moving = corners[:, parts[index].corners]
        moving[POSITION] = rotation @ moving[POSITION] + translation[:, None]
        moving[NORMAL] = rotation @ moving[NORMAL]
        for each in range(index, index + 1 + parts[index].attached):
            pivot = rotation @ parts[each].pivot + translation
            parts[each] = replace(parts[each], pivot=tuple(pivot.tolist()))
        return replace(self, corners=corners, parts=tuple(parts))

    def _index(self, name: str) -> int:
        names = self.part_names
        if name not in names:
            similar = difflib.get_close_matches(name, names, n=6, cutoff=0)
            raise ValueError(f"the model has no part called {name!r}; the nearest are {similar}")
        return names.index(name)
