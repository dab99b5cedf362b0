"""The mesh of one block, of any width."""

from functools import lru_cache

import numpy as np

from engine import Colour, Mesh, rgb, shapes
from tarnvugge.rules import BLOCK_HEIGHT, FULL_WIDTH
from tarnvugge.scene.palette import BLACK, CREAM, GOLD

BEVEL = 0.085  # units
NARROWEST_STRETCH = 3 * BEVEL  # units; a narrower block is squashed, bevels and all
GILDING = 0.8  # how strongly the edges of a combo's blocks glow
UNCOVERED = 0.4  # units of a covered top face that are drawn
FRONT = BLOCK_HEIGHT / 2  # the z of a block's front face

# Light alone would turn a pastel grey or brown in the shade. So each side also has a tone: the
# power that its colour is raised to, which deepens the hue above 1 and pales it below.
TOP_TONE = 0.72
END_TONE = 1.4
FOOT_TONE = 0.18  # added along the bottom, as the ambient shadow of the block beneath

WHOLE = shapes.rounded_box(FULL_WIDTH, BLOCK_HEIGHT, BLOCK_HEIGHT, BEVEL)


def tones(block: Mesh) -> np.ndarray:
    """(corners,) the tone of each corner of an upright block that lies about its own middle."""
    across, up, _ = np.sign(block.normals.round(6))
    of_side = 1 + (END_TONE - 1) * np.abs(across) + (TOP_TONE - 1) * np.maximum(up, 0)
    tone: np.ndarray = of_side + FOOT_TONE * (block.positions[1] < 0)
    return tone.astype(np.float32)


def _normal_range(mesh: Mesh) -> tuple[np.ndarray, np.ndarray]:
    """For each corner, the (3, corners) least and greatest normals of its polygon."""
    firsts = np.cumsum(mesh.sizes) - mesh.sizes
    least = np.minimum.reduceat(mesh.normals, firsts, axis=1)
    greatest = np.maximum.reduceat(mesh.normals, firsts, axis=1)
    return least.repeat(mesh.sizes, axis=1), greatest.repeat(mesh.sizes, axis=1)


def _near_side() -> Mesh:
    """The three faces that an eye in front, to the right and above sees, and the bevels between."""
    least, _ = _normal_range(WHOLE)
    mesh = WHOLE.without(least.min(axis=0) < 0)
    # The faces reach out to where the bevels that were dropped used to end.
    return mesh.reshaped(np.where(mesh.positions < 0, WHOLE.bounds[0, :, None], mesh.positions))


_NEAR_SIDE = _near_side()
_NEAR_BEVELS = np.less(*_normal_range(_NEAR_SIDE)).any(axis=0)  # a face has only one normal
_NEAR_TOP = ~_NEAR_BEVELS & (_NEAR_SIDE.normals[1] > 0)
_NEAR_TONES = tones(_NEAR_SIDE)
_WHOLE_TONES = tones(WHOLE)


def tumbling_block(width: float, colour: Colour) -> Mesh:
    """A block that can be seen from every side, about its own middle."""
    return _stretched(WHOLE, width).painted(rgb(colour) ** _WHOLE_TONES)


@lru_cache(maxsize=32)
def standing_block(width: float, colour: str, *, gilded: bool = False) -> Mesh:
    """The sides of a block that show while it is upright, about its own middle."""
    return glowing_block(width, colour, GILDING * gilded)


@lru_cache(maxsize=16)
def covered_block(width: float, colour: str, *, gilded: bool) -> Mesh:
    """A standing block under one as wide, so that only the right end of its top face can show."""
    mesh = standing_block(width, colour, gilded=gilded)
    positions = mesh.positions.copy()
    positions[0, _NEAR_TOP] = np.maximum(positions[0, _NEAR_TOP], width / 2 - UNCOVERED)
    return mesh.reshaped(positions)


def glowing_block(width: float, colour: Colour, edge_glow: float, face_glow: float = 0.0) -> Mesh:
    """A standing block whose edges give off gold and whose faces give off cream, each from 0 to 1.

    Gold is kept to the edges, since on a mint face it would make lime.
    """
    edges = _NEAR_BEVELS * edge_glow
    faces = ~_NEAR_BEVELS * face_glow
    emissive = rgb(GOLD) * edges + rgb(CREAM) * faces
    return _stretched(_NEAR_SIDE, width).painted(
        rgb(colour) ** _NEAR_TONES * (1 - edges - faces), emissive=emissive
    )


def unlit(mesh: Mesh, colour: Colour | np.ndarray) -> Mesh:
    """The mesh in exactly this colour, whatever the light."""
    return mesh.painted(BLACK, emissive=colour)


def _stretched(block: Mesh, width: float) -> Mesh:
    """Move the block's ends in, which is far quicker than building a new one."""
    stretched_width = max(width, NARROWEST_STRETCH)
    positions = block.positions.copy()
    positions[0] += np.sign(positions[0]) * ((stretched_width - FULL_WIDTH) / 2)
    positions[0] *= width / stretched_width
    return block.reshaped(positions)
