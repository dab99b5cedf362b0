"""Makes the kart example's models and textures: `python -m tools.make_kart`."""

import math
from pathlib import Path

import numpy as np
import pygame

from engine import Mesh, join, shapes
from engine.base.arrays import Array, offsets
from engine.base.paths import ASSETS

FOLDER = ASSETS / "kart"
SIDE = 128  # texels along each side of a texture
MATERIALS = {
    "paint": "#f0443a",
    "white": "#f7f7f2",
    "tyre": "#26272e",
    "metal": "#aab3c2",
    "frame": "#454a59",
    "visor": "#18243c",
    "bark": "#7d5334",
    "needles": "#2c9455",
    "shoots": "#4db85e",
}

Parts = dict[str, dict[str, Mesh]]  # the meshes of each named part, by material


def kart() -> Parts:
    """It faces +Z and stands on the origin."""
    nose = shapes.cylinder(0.5, 1.1, 4, top=0.26, smooth=False).turned(y=math.pi / 4)
    nose = nose.turned(x=math.pi / 2).scaled(1.3, 0.55, 1).moved(0, 0.42, 0.85)
    pods = shapes.box(0.3, 0.26, 0.8).copies([(-0.62, 0.36, 0.05), (0.62, 0.36, 0.05)])
    wing = shapes.box(1.5, 0.06, 0.42).turned(x=0.2).moved(0, 1.02, -1.2)
    tub = shapes.box(0.95, 0.34, 1.3).moved(0, 0.42, -0.3)
    helmet = shapes.sphere(0.33, 10).moved(0, 1.3, -0.2)
    fins = shapes.box(0.05, 0.26, 0.5).copies([(-0.77, 1.04, -1.2), (0.77, 1.04, -1.2)])
    torso = shapes.cylinder(0.36, 0.5, 6, top=0.24).moved(0, 0.82, -0.25)
    bumper = shapes.box(1.5, 0.08, 0.3).moved(0, 0.24, 1.42)
    struts = shapes.box(0.07, 0.45, 0.14).copies([(-0.3, 0.8, -1.12), (0.3, 0.8, -1.12)])
    engine = shapes.box(1.3, 0.26, 0.4).moved(0, 0.42, -1.0)
    pipe = shapes.cylinder(0.1, 0.3, 6).turned(x=math.pi / 2)
    parts = {
        "body": {"paint": join([nose, pods, wing, tub, helmet])},
        "trim": {
            "white": join([fins, torso, bumper]),
            "frame": join([struts, engine]),
            "metal": pipe.copies([(-0.24, 0.45, -1.3), (0.24, 0.45, -1.3)]),
            "visor": shapes.box(0.44, 0.16, 0.2).moved(0, 1.32, 0.04),
        },
    }
    for end, radius, width, z in ("front", 0.3, 0.3, 0.9), ("back", 0.38, 0.44, -0.85):
        for side, x in ("left", 0.86), ("right", -0.86):
            tyre, hub = (
                shapes.cylinder(radius, width, 10),
                shapes.cylinder(0.6 * radius, width + 0.04, 5),
            )
            parts[f"{end}-{side}"] = {
                material: mesh.turned(z=math.pi / 2).moved(x, radius, z)
                for material, mesh in (("tyre", tyre), ("metal", hub))
            }
    return parts


def stand_in() -> Parts:
    """Enough of the kart's outline to cast its shadow."""
    boxes = [
        shapes.box(1.2, 0.4, 2.6).moved(0, 0.4, 0.15),
        shapes.box(2, 0.55, 0.55).copies([(0, 0.3, 0.9), (0, 0.35, -0.85)]),
        shapes.box(0.55, 1, 0.55).moved(0, 1.1, -0.2),
        shapes.plane(1.5, 0.42).moved(0, 1.02, -1.2),
    ]
    return {"stand-in": {"frame": join(boxes)}}


def tree() -> Parts:
    def tier(radius: float, bottom: float, top: float) -> Mesh:
        return shapes.lathe([(radius, bottom), (0, top)], 6, smooth=False)

    trunk = shapes.lathe([(0.45, 0), (0.3, 2)], 4)
    crown = join([tier(2.3, 1.3, 4.6), shapes.disc(2.3, 6).scaled(1, -1, 1).moved(y=1.3)])
    return {"tree": {"bark": trunk, "needles": crown, "shoots": tier(1.6, 3.2, 6.4)}}


def write_model(path: Path, parts: Parts) -> None:
    lines, written = ["mtllib kart.mtl"], 0
    for name, meshes in parts.items():
        lines.append(f"o {name}")
        for material, mesh in meshes.items():
            normals = mesh.normals / np.linalg.norm(mesh.normals, axis=0)
            lines += [f"v {_numbers(point)}" for point in mesh.positions.T]
            lines += [f"vn {_numbers(normal)}" for normal in normals.T]
            lines.append(f"usemtl {material}")
            for first, size in zip(offsets(mesh.sizes), mesh.sizes, strict=True):
                points = mesh.positions.T[first : first + size].round(3)
                distinct = np.flatnonzero((points != np.roll(points, 1, axis=0)).any(axis=1))
                lines.append("f " + " ".join(f"{n}//{n}" for n in distinct + first + written + 1))
            written += len(normals.T)
    path.write_text("\n".join(lines) + "\n", newline="\n")


def write_materials(path: Path) -> None:
    entries = (
        f"newmtl {name}\nKd {_numbers(np.array(pygame.Color(colour).normalized[:3]))}\n"
        for name, colour in MATERIALS.items()
    )
    path.write_text("".join(entries), newline="\n")


def grass() -> pygame.Surface:
    """Mown in stripes."""
    picture = _filled("#62bd52")
    picture.fill("#56b04b", (0, 0, SIDE // 2, SIDE))
    return _speckled(picture, 3)


def road() -> pygame.Surface:
    """Across it are a kerb, a line, the tarmac with its dashes, a line and a kerb.

    It has few rows, since a road is seen at a slant and many would blur it in the distance.
    """
    width, height, kerb = 256, 16, 18
    picture = _filled("#5b6070", (width, height))
    for left, line in (0, kerb + 4), (width - kerb, width - kerb - 8):
        picture.fill("#f4f1ea", (left, 0, kerb, height))
        for top in 0, height // 2:
            picture.fill("#e8453c", (left, top, kerb, height // 4))
        picture.fill("#d9dbe0", (line, 0, 4, height))
    picture.fill("#f4f1ea", (width // 2 - 2, 0, 4, height // 2))
    return _speckled(picture, 2)


def crate() -> pygame.Surface:
    picture = _filled("#c98b45")
    for left in range(0, SIDE, 21):
        picture.fill("#9a6430", (left, 0, 2, SIDE))
    for colour, width in ("#8a5628", 26), ("#e6ad62", 20):
        pygame.draw.line(picture, colour, (0, SIDE), (SIDE, 0), width)
    for colour, width in ("#8a5628", 18), ("#e6ad62", 15):
        pygame.draw.rect(picture, colour, picture.get_rect(), width)
    for x in 8, SIDE - 8:
        for y in 8, SIDE - 8:
            pygame.draw.circle(picture, "#5d4a3a", (x, y), 3)
    return _speckled(picture, 3)


def chequers() -> pygame.Surface:
    picture, half = _filled("#f7f7f2"), SIDE // 2
    for corner in 0, half:
        picture.fill("#20222a", (corner, corner, half, half))
    return picture


def _filled(colour: str, size: tuple[int, int] = (SIDE, SIDE)) -> pygame.Surface:
    picture = pygame.Surface(size)
    picture.fill(colour)
    return picture


def _speckled(picture: pygame.Surface, levels: int) -> pygame.Surface:
    grain = np.random.default_rng(0).integers(-levels, levels + 1, (*picture.size, 1))
    return pygame.surfarray.make_surface((pygame.surfarray.array3d(picture) + grain).clip(0, 255))


def _numbers(values: Array) -> str:
    return " ".join(f"{round(float(value), 3) + 0:g}" for value in values)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    write_materials(FOLDER / "kart.mtl")
    for model in kart, stand_in, tree:
        write_model(FOLDER / f"{model.__name__}.obj", model())
    for texture in grass, road, crate, chequers:
        pygame.image.save(texture(), FOLDER / f"{texture.__name__}.png")
