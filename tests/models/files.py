"""Writes model files for the tests."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]  # it faces +Z
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}


def png(texels):
    file = io.BytesIO()
    Image.fromarray(np.array(texels, np.uint8)).save(file, "png")
    return file.getvalue()


def noise(side=8):
    return np.random.default_rng(0).integers(0, 256, (side, side, 3), np.uint8)


class Gltf:
    """A glTF document, built up piece by piece. Each method returns the index of what it added."""

    def __init__(self):
        self.document, self.buffer = {"asset": {"version": "2.0"}}, b""

    def add(self, kind, **fields):
        self.document.setdefault(kind, []).append(fields)
        return len(self.document[kind]) - 1

    def view(self, data):
        offset = len(self.buffer)
        self.buffer += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=offset, byteLength=len(data))

    def accessor(self, values):
        array = values if isinstance(values, np.ndarray) else np.array(values, np.float32)
        return self.add(
            "accessors",
            bufferView=self.view(array.tobytes()),
            componentType=COMPONENT_TYPES[array.dtype.name],
            count=len(array),
            type="SCALAR" if array.ndim == 1 else f"VEC{array.shape[1]}",
        )

    def primitive(self, POSITION=TRIANGLE, *, indices=None, **fields):
        """Fields in capitals are attributes, given as their values."""
        attributes = {name: fields.pop(name) for name in list(fields) if name.isupper()}
        attributes = {"POSITION": POSITION, **attributes}
        if indices is not None:
            fields["indices"] = self.accessor(np.array(indices, np.uint32))
        return {"attributes": {k: self.accessor(v) for k, v in attributes.items()}, **fields}

    def mesh(self, *arguments, **fields):
        return self.add("meshes", primitives=[self.primitive(*arguments, **fields)])

    def shown(self, *arguments, **fields):
        self.add("nodes", mesh=self.mesh(*arguments, **fields))
        return self

    def textured_material(self, picture, sampler=None, **reference):
        """`picture` is texels to embed, or a file's name."""
        if isinstance(picture, str):
            image = self.add("images", uri=picture)
        else:
            image = self.add("images", bufferView=self.view(png(picture)), mimeType="image/png")
        texture = self.add("textures", source=image, sampler=self.add("samplers", **sampler or {}))
        pbr = {"baseColorTexture": {"index": texture, **reference}}
        return self.add("materials", pbrMetallicRoughness=pbr)

    def save(self, path, buffer_name=None):
        nodes = self.document.get("nodes", [])
        children = {child for node in nodes for child in node.get("children", [])}
        roots = sorted({*range(len(nodes))} - children)
        buffer = {"byteLength": len(self.buffer)}
        document = {"scenes": [{"nodes": roots}], "buffers": [buffer], **self.document}
        if path.suffix == ".glb":
            text = json.dumps(document).encode()
            text += b" " * (-len(text) % 4)
            chunks = struct.pack("<I4s", len(text), b"JSON") + text
            chunks += struct.pack("<I4s", len(self.buffer), b"BIN") + self.buffer
            path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
            return path
        if buffer_name:
            (path.parent / buffer_name).write_bytes(self.buffer)
            buffer["uri"] = buffer_name.replace(" ", "%20")
        else:
            encoded = base64.b64encode(self.buffer).decode()
            buffer["uri"] = f"data:application/octet-stream;base64,{encoded}"
        path.write_text(json.dumps(document, indent=1), encoding="utf-8-sig", newline="\r\n")
        return path


def triangles(mesh):
    """(triangles, 3, 3) points, with each quad as two."""
    polygons = np.split(mesh.positions.T, mesh.sizes.cumsum()[:-1])
    return np.array([each[[0, n - 1, n]] for each in polygons for n in range(2, len(each))])


def areas(mesh):
    """(triangles, 3) vectors that point the way each triangle faces, as long as its area."""
    a, b, c = triangles(mesh).swapaxes(0, 1)
    return np.cross(b - a, c - a) / 2
