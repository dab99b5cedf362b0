"""glTF 2 and GLB files.

trimesh decodes the buffers and images into one set of arrays for each primitive. It drops texture
transforms, samplers and more, so nodes and materials are taken from the file's JSON instead.
"""

import io
import json
from typing import Any
from urllib.parse import unquote

import numpy as np
from trimesh.exchange.gltf import load_glb, load_gltf
from trimesh.transformations import quaternion_matrix

from ....base.arrays import Array
from .assembly import Node, Primitive
from .files import ModelFiles, Refusal, check_triangles
from .gltf_materials import Json, Materials, to_srgb

SUPPORTED_EXTENSIONS = {"KHR_texture_transform", "KHR_materials_unlit", "EXT_texture_webp"}
# These only refine how light behaves, so a model that requires them is still recognisable.
HARMLESS_EXTENSION_PREFIXES = ("KHR_materials_", "KHR_lights_")
GLB_MAGIC = b"glTF"
GLB_HEADER_BYTES = 20  # the magic, the version, the file's length, the JSON's length and its tag

# glTF's codes for what a primitive's vertices make, and for an accessor of floats.
TRIANGLES = 4
TRIANGLE_STRIP = 5
TRIANGLE_FAN = 6
FLOAT = 5126


def read_gltf(files: ModelFiles) -> list[Node]:
    data = files.read(files.path)
    document = _document(data)
    _check_support(document, files)
    load = load_glb if data.startswith(GLB_MAGIC) else load_gltf
    source = data if data.startswith(GLB_MAGIC) else json.dumps(document).encode()
    decoded = load(io.BytesIO(source), resolver=_Resolver(files))  # type: ignore[arg-type]
    meshes = _meshes(document, list(decoded["geometry"].values()), Materials(document, files))
    return _Tree(document, meshes).roots()


class _Resolver:
    """Gives trimesh the files that a model refers to. Nothing is ever fetched from a network."""

    def __init__(self, files: ModelFiles) -> None:
        self._files = files

    def __getitem__(self, uri: str) -> bytes:
        path = self._files.find(unquote(uri))
        if not path:
            raise Refusal(f"the file {unquote(uri)} that it refers to is missing")
        return self._files.read(path)


def _document(data: bytes) -> Json:
    if data.startswith(GLB_MAGIC):
        if len(data) < max(int.from_bytes(data[8:12], "little"), GLB_HEADER_BYTES):
            raise Refusal("the file is damaged (it is cut short)")
        data = data[GLB_HEADER_BYTES:][: int.from_bytes(data[12:16], "little")]
    try:
        document: Json = json.loads(data)
    except ValueError:
        raise Refusal("the file is damaged, or is not glTF") from None
    return document


def _check_support(document: Json, files: ModelFiles) -> None:
    """Refuse what would come out wrong, before any of it is decoded."""
    if not str(document["asset"]["version"]).startswith("2"):
        raise Refusal(f"glTF {document['asset']['version']} is not supported: export glTF 2")
    for name in document.get("extensionsRequired", []):
        if name not in SUPPORTED_EXTENSIONS and not name.startswith(HARMLESS_EXTENSION_PREFIXES):
            raise Refusal(f"the extension {name} is not supported: export without it")
    if document.get("animations") or document.get("skins"):
        files.note("animations and skins are not supported, so it keeps its pose at rest")
    triangles = 0
    for primitive in (each for mesh in document.get("meshes", []) for each in mesh["primitives"]):
        mode, attributes = primitive.get("mode", TRIANGLES), primitive["attributes"]
        accessors = {name: document["accessors"][index] for name, index in attributes.items()}
        if mode == TRIANGLE_FAN:
            raise Refusal("triangle fans are not supported: export triangles")
        if any("sparse" in accessor for accessor in accessors.values()):
            raise Refusal("sparse accessors are not supported")
        if "TEXCOORD_0" in accessors and accessors["TEXCOORD_0"]["componentType"] != FLOAT:
            raise Refusal("quantized texture coordinates are not supported: export floats")
        if mode not in (TRIANGLES, TRIANGLE_STRIP):
            files.note("points and lines are not supported, so they are left out")
        count = document["accessors"][primitive.get("indices", attributes["POSITION"])]["count"]
        triangles += {TRIANGLES: count // 3, TRIANGLE_STRIP: count - 2}.get(mode, 0)
    check_triangles(triangles)


def _meshes(document: Json, decoded: list[Any], materials: Materials) -> list[list[Primitive]]:
    """Pair each mesh's primitives with their arrays, which trimesh lists in the file's order."""
    surfaces = (arrays for arrays in decoded if "faces" in arrays)
    return [
        [
            _primitive(primitive, next(surfaces), materials)
            for primitive in mesh["primitives"]
            if primitive.get("mode", TRIANGLES) in (TRIANGLES, TRIANGLE_STRIP)
        ]
        for mesh in document.get("meshes", [])
    ]


def _primitive(primitive: Json, arrays: dict[str, Any], materials: Materials) -> Primitive:
    faces, visual = arrays["faces"], arrays.get("visual")
    normals, colours, uv = arrays.get("vertex_normals"), arrays.get("vertex_colors"), None
    if visual is not None:
        colours = visual.vertex_attributes.get("color")
        uv = None if visual.uv is None else (visual.uv * (1, -1) + (0, 1))[faces]  # v ran upward
    material, uv = materials.apply(primitive.get("material"), visual, uv)
    if colours is not None:
        colours = _vertex_colours(colours, materials.is_blended(primitive.get("material")))[faces]
    normals = None if normals is None else normals[faces]
    return Primitive(material, arrays["vertices"][faces], normals, uv, colours)


def _vertex_colours(stored: Array, has_opacity: bool) -> Array:
    """Take (vertices, 3 or 4) linear floats or whole numbers to (vertices, 4) in sRGB."""
    values = stored if stored.dtype.kind == "f" else stored / np.iinfo(stored.dtype).max
    colours = np.ones((len(values), 4))
    colours[:, :3] = to_srgb(values[:, :3])
    if has_opacity and values.shape[1] == 4:
        colours[:, 3] = values[:, 3]
    return colours


class _Tree:
    """Walks the scene's nodes, multiplying their transforms on the way down."""

    def __init__(self, document: Json, meshes: list[list[Primitive]]) -> None:
        self._document, self._meshes = document, meshes
        self._visited: set[int] = set()
        self._triangles = 0  # counted again, since many nodes may show one mesh

    def roots(self) -> list[Node]:
        if scenes := self._document.get("scenes"):
            indices = scenes[self._document.get("scene", 0)].get("nodes", [])
        else:
            nodes = self._document.get("nodes", [])
            children = {child for node in nodes for child in node.get("children", [])}
            indices = [index for index in range(len(nodes)) if index not in children]
        return [self._node(index, np.eye(4)) for index in indices]

    def _node(self, index: int, parent: Array) -> Node:
        if index in self._visited:
            raise Refusal(f"the file is damaged (node {index} appears twice in the scene)")
        self._visited.add(index)
        node = self._document["nodes"][index]
        matrix = parent @ _local_matrix(node)
        primitives = self._meshes[node["mesh"]] if "mesh" in node else []
        self._triangles += sum(len(primitive.points) for primitive in primitives)
        check_triangles(self._triangles)
        return Node(
            name=str(node.get("name", "")),
            pivot=tuple(matrix[:3, 3].tolist()),
            primitives=[primitive for primitive in primitives if len(primitive.points)],
            matrix=np.eye(4) if "skin" in node else matrix,  # only its joints place a skinned mesh
            children=[self._node(child, matrix) for child in node.get("children", [])],
        )


def _local_matrix(node: Json) -> Array:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    x, y, z, w = node.get("rotation", (0, 0, 0, 1))
    matrix: Array = quaternion_matrix((w, x, y, z))  # type: ignore[no-untyped-call]
    matrix[:3, :3] *= node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix
