"""Wavefront OBJ files.

trimesh decodes the vertices and the faces' indices. It is handed a tidied copy of the file, since
it counts negative indices from the end of the file instead of from the face, assumes that every
face is convex, and does not say which object and material its arrays came from.
"""

import io
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from trimesh.exchange.obj import load_obj

from ....base.arrays import Array
from .assembly import Material, Node, Primitive
from .files import ModelFiles, Refusal, check_triangles
from .obj_materials import read_materials, statements
from .polygons import smooth_normals, triangulate

VERTEX_KEYWORDS = ("v", "vt", "vn")  # in the order of the indices in a face's corner


class _Style(NamedTuple):
    """What the faces of one primitive have in common."""

    part: str
    material: str
    smooth: bool
    form: int


@dataclass
class _Faces:
    sizes: list[int] = field(default_factory=list)  # how many corners each had in the file
    triangles: list[str] = field(default_factory=list)  # each face as a fan of "f" lines


def read_obj(files: ModelFiles) -> list[Node]:
    vertices, groups, libraries = _sort_statements(files)
    if not groups:
        return []
    materials = read_materials(files, libraries, {style.material for style in groups})
    lines = [line for keyword in VERTEX_KEYWORDS for line in vertices[keyword]]
    for number, faces in enumerate(groups.values()):
        lines += [f"o {number}", *faces.triangles]
    decoded = load_obj(io.StringIO("\n".join(lines)), split_objects=True, skip_materials=True)

    parts = defaultdict(list)
    for number, (style, faces) in enumerate(groups.items()):
        material, arrays = (
            materials.get(style.material, Material()),
            decoded["geometry"][str(number)],
        )
        parts[style.part].append(_primitive(arrays, np.array(faces.sizes), material, style.smooth))
    return [Node(name, _middle(primitives), primitives) for name, primitives in parts.items()]


def _sort_statements(
    files: ModelFiles,
) -> tuple[dict[str, list[str]], dict[_Style, _Faces], list[str]]:
    """Return the lines of each kind of vertex, the faces by style, and the material files."""
    vertices: dict[str, list[str]] = {keyword: [] for keyword in VERTEX_KEYWORDS}
    groups: dict[_Style, _Faces] = defaultdict(_Faces)
    libraries, part, material, smooth, triangles = [], "", "", False, 0
    in_object = False
    for keyword, rest in statements(files.read(files.path)):
        if keyword in vertices:
            vertices[keyword].append(f"{keyword} {rest}")
        elif keyword == "f":
            corners = rest.split()
            if len(corners) < 3:
                raise Refusal(f"the file is damaged (the face '{rest}' has under 3 corners)")
            if "-" in rest or rest.endswith("/") or "0" in corners:
                corners = [_absolute(corner, vertices) for corner in corners]
            faces = groups[_Style(part, material, smooth, _form(corners[0]))]
            faces.sizes.append(len(corners))
            for last in range(2, len(corners)):
                faces.triangles.append(f"f {corners[0]} {corners[last - 1]} {corners[last]}")
            triangles += len(corners) - 2
            check_triangles(triangles)
        elif keyword == "o" or (keyword == "g" and not in_object):
            part, in_object = rest, keyword == "o"
        elif keyword == "usemtl":
            material = rest
        elif keyword == "mtllib":
            libraries.append(rest)
        elif keyword == "s":
            smooth = rest not in ("off", "0")
        elif keyword in ("p", "l", "curv", "surf"):
            files.note("points, lines and curves are not supported, so they are left out")
    return vertices, groups, libraries


def _form(corner: str) -> int:
    """Tell apart the four ways to write a corner: 1, 1/2, 1/2/3 and 1//3."""
    return corner.count("/") + ("//" in corner)


def _absolute(corner: str, vertices: dict[str, list[str]]) -> str:
    """A negative index counts back from the last vertex so far. Count it from the first instead."""
    indices = corner.rstrip("/").split("/")
    for place, (index, keyword) in enumerate(zip(indices, VERTEX_KEYWORDS, strict=False)):
        if index and int(index) <= 0:
            if not 0 < -int(index) <= len(vertices[keyword]):
                raise Refusal(f"the file is damaged ({corner} is before the first vertex)")
            indices[place] = str(len(vertices[keyword]) + 1 + int(index))
    return "/".join(indices)


def _primitive(arrays: dict[str, Any], sizes: Array, material: Material, smooth: bool) -> Primitive:
    if arrays["vertices"].shape[1] < 3:
        raise Refusal("the file is damaged (a vertex has under 3 coordinates)")
    faces = triangulate(arrays["vertices"], arrays["faces"], sizes)
    points, normals, uv, colours = arrays["vertices"][faces], None, None, None
    if "vertex_normals" in arrays:
        normals = arrays["vertex_normals"][faces]
    elif smooth:
        normals = smooth_normals(points)
    if arrays["visual"] is not None:
        uv = (arrays["visual"].uv * (1, -1) + (0, 1))[faces]  # OBJ's v runs upward
    if "vertex_colors" in arrays:
        stored = arrays["vertex_colors"]
        fractions = stored / 255 if stored.max() > 1 else stored
        colours = np.column_stack([fractions, np.ones(len(stored))])[faces]
    return Primitive(material, points, normals, uv, colours)


def _middle(primitives: list[Primitive]) -> tuple[float, float, float]:
    points = np.concatenate([primitive.points for primitive in primitives]).reshape(-1, 3)
    x, y, z = ((points.min(axis=0) + points.max(axis=0)) / 2).tolist()
    return x, y, z
