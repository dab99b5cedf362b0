"""What every reader produces, and how that becomes one model."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ....base.arrays import Array
from ...mesh import Mesh, Vector, join
from ...texture import Texture
from ..model import Model, Part
from ..quads import join_into_quads
from .files import Refusal
from .palettes import bake_palette


@dataclass(frozen=True)
class Material:
    """Colours are (3,) arrays from 0 to 1, in sRGB as the renderer shows them."""

    colour: Array = field(default_factory=lambda: np.ones(3))
    emissive: Array = field(default_factory=lambda: np.zeros(3))
    opacity: float = 1.0
    texture: Texture | None = None
    double_sided: bool = False
    unlit: bool = False


@dataclass(frozen=True)
class Primitive:
    """Triangles of one material. Each array is (triangles, 3, k), with a row for each corner."""

    material: Material
    points: Array
    normals: Array | None = None  # flat, if there are none
    uv: Array | None = None  # with v running down
    colours: Array | None = None  # red, green, blue and opacity, which multiply the material's


@dataclass
class Node:
    name: str  # or "", if it is not to be a part
    pivot: Vector  # in the model's space
    primitives: list[Primitive]
    matrix: Array = field(default_factory=lambda: np.eye(4))  # from its space to the model's
    children: list["Node"] = field(default_factory=list)


def assemble(roots: list[Node]) -> Model:
    """Lay out every node's polygons depth first, so that each part's are contiguous."""
    meshes: list[Mesh] = []
    parts: list[Part] = []
    uses: Counter[str] = Counter()
    corners = triangles = 0

    def add(node: Node) -> None:
        nonlocal corners, triangles
        first, place, repeats = corners, len(parts), uses[node.name]
        uses[node.name] += 1
        for primitive in node.primitives:
            meshes.append(_mesh(primitive).transformed(node.matrix))
            corners += len(meshes[-1].opacities)
            triangles += len(primitive.points)
        for child in node.children:
            add(child)
        if node.name and corners > first:
            name = f"{node.name}.{repeats}" if repeats else node.name
            parts.insert(place, Part(name, first, corners, node.pivot, len(parts) - place))

    for root in roots:
        add(root)
    if not triangles:
        raise Refusal("it has no triangles")
    whole = join(meshes)
    if not all(
        np.isfinite(each).all() for each in (whole.corners, whole.mapping) if each is not None
    ):
        raise Refusal("the file is damaged (it has a number that is not finite)")
    return Model(
        whole.corners,
        whole.sizes,
        whole.mapping,
        whole.textures,
        parts=tuple(parts),
        triangles=triangles,
    )


def _mesh(primitive: Primitive) -> Mesh:
    material, uv, count = primitive.material, primitive.uv, len(primitive.points)
    paint = np.full((count, 3, 4), [*material.colour, material.opacity], np.float32)
    if primitive.colours is not None:
        paint *= primitive.colours
    texture = material.texture if uv is not None else None
    is_textured = np.full(count, texture is not None)
    if texture is not None and uv is not None:
        is_baked, baked_colours = bake_palette(texture, uv)
        paint[is_baked, :, :3] *= baked_colours
        is_textured = ~is_baked

    colour, opacity = paint.reshape(-1, 4).T[:3], paint[..., 3].ravel()
    emissive = material.emissive[:, None] * opacity
    if material.unlit:  # A texture cannot glow, so those triangles stay lit.
        glows = ~is_textured.repeat(3)
        colour, emissive = colour * ~glows, colour * glows * opacity
    mesh = Mesh.of(primitive.points, _normals(primitive), uv)
    mesh = mesh.painted(colour, emissive=emissive, opacity=opacity)
    if texture is not None and is_textured.any():
        textured = is_textured.repeat(3)
        mesh = join([mesh.without(textured), mesh.textured(texture).without(~textured)])
    mesh = join_into_quads(mesh)
    return mesh.double_sided() if material.double_sided else mesh


def _normals(primitive: Primitive) -> Array:
    """Some exporters write zeros for normals that they do not know, and those are flat too."""
    a, b, c = primitive.points.swapaxes(0, 1)
    normals = np.cross(b - a, c - a)[:, None].repeat(3, axis=1)
    if primitive.normals is not None:
        is_known = np.abs(primitive.normals).sum(axis=2, keepdims=True) > 0
        normals = np.where(is_known, primitive.normals, normals)
    return normals
