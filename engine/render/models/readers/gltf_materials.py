"""glTF's materials, reduced to what the renderer draws: colour, texture, glow and opacity."""

import math
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import ArrayLike

from ....base.arrays import Array
from ...texture import MAX_TEXTURE_SIDE, Texture
from .assembly import Material
from .files import ModelFiles, Refusal, as_texture

Json = dict[str, Any]

# glTF's codes for what a sampler shows outside its picture.
CLAMP_TO_EDGE = 33071
MIRRORED_REPEAT = 33648


def to_srgb(linear: ArrayLike) -> Array:
    """glTF's factors and vertex colours are linear light, and ours are as a screen shows them."""
    linear = np.clip(np.array(linear, float), 0, 1)
    srgb: Array = np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    return srgb


class Materials:
    """The materials of one file. Each texture is decoded once, however many of them use it."""

    def __init__(self, document: Json, files: ModelFiles) -> None:
        self._document, self._files = document, files
        self._textures: dict[int, Texture | None] = {}
        self._widened: dict[object, Texture] = {}

    def is_blended(self, index: int | None) -> bool:
        return index is not None and self._document["materials"][index].get("alphaMode") == "BLEND"

    def apply(
        self, index: int | None, visual: Any, uv: Array | None
    ) -> tuple[Material, Array | None]:
        """Return a primitive's material, and its (triangles, 3, 2) `uv` as that material maps them.

        `visual` is trimesh's, and holds the image if the file embeds it.
        """
        if index is None:
            return Material(), uv
        source = self._document["materials"][index]
        extensions, pbr = source.get("extensions", {}), source.get("pbrMetallicRoughness", {})
        older = extensions.get("KHR_materials_pbrSpecularGlossiness", {})
        *colour, alpha = older.get("diffuseFactor", pbr.get("baseColorFactor", (1, 1, 1, 1)))
        material = Material(
            colour=to_srgb(colour),
            emissive=self._emissive(source),
            opacity=alpha if self.is_blended(index) else 1.0,
            double_sided=source.get("doubleSided", False),
            unlit="KHR_materials_unlit" in extensions,
        )
        reference = older.get("diffuseTexture", pbr.get("baseColorTexture"))
        if reference is None or uv is None:
            return material, uv
        if source.get("alphaMode", "OPAQUE") != "OPAQUE":
            self._files.note("see-through textures are not supported, so they are drawn opaque")
        entry = self._document["textures"][reference["index"]]
        texture, uv = self._texture(entry, visual), _transformed(uv, reference)
        if texture and "sampler" in entry:
            texture, uv = self._wrapped(texture, uv, self._document["samplers"][entry["sampler"]])
        return replace(material, texture=texture), uv

    def _emissive(self, source: Json) -> Array:
        if "emissiveTexture" in source:  # Its factor alone would set the whole surface aglow.
            self._files.note("emissive textures are not supported, so they are left out")
            return np.zeros(3)
        return to_srgb(source.get("emissiveFactor", (0, 0, 0))).reshape(3)

    def _texture(self, entry: Json, visual: Any) -> Texture | None:
        index = entry.get("extensions", {}).get("EXT_texture_webp", entry)["source"]
        if index not in self._textures:
            image = self._document["images"][index]
            if "uri" in image and not image["uri"].startswith("data:"):
                name = unquote(image["uri"])
                picture = self._files.picture(name)
            else:
                name, picture = image.get("name", index), visual.material.baseColorTexture
                if picture is None:
                    raise Refusal(f"its texture {name} is damaged, or of a kind not supported")
            self._textures[index] = as_texture(picture, name) if picture else None
        return self._textures[index]

    def _wrapped(self, texture: Texture, uv: Array, sampler: Json) -> tuple[Texture, Array]:
        """Our textures only repeat, so the other two ways of wrapping are drawn into a copy."""
        uv = uv.copy()
        for axis, mode in enumerate([sampler.get("wrapS"), sampler.get("wrapT")]):
            along, side = uv[..., axis], texture.size[axis]
            if mode not in (CLAMP_TO_EDGE, MIRRORED_REPEAT) or not np.isfinite(along).all():
                continue
            # How many more pictures it reaches over, before the first and after it.
            before = math.ceil(max(-along.min(initial=0) - 1 / side, 0))
            after = math.ceil(max(along.max(initial=1) - 1 - 1 / side, 0))
            if not before + after:
                along.clip(0, 1, out=along)
            elif mode == MIRRORED_REPEAT:
                texture = self._widen(texture, axis, (0, side), "symmetric")
                along /= 2
            elif (before + 1 + after) * side <= MAX_TEXTURE_SIDE:
                texture = self._widen(texture, axis, (before * side, after * side), "edge")
                along[:] = ((along + before) / (before + 1 + after)).clip(0, 1)
            else:
                self._files.note("a clamped texture is stretched where it should end")
                along.clip(0, 1, out=along)
        return texture, uv

    def _widen(self, texture: Texture, axis: int, margins: tuple[int, int], mode: Any) -> Texture:
        """Add texels at each end of u or v, in one of `np.pad`'s modes."""
        if texture.size[axis] + sum(margins) > MAX_TEXTURE_SIDE:
            raise Refusal(f"a mirrored texture is over the limit of {MAX_TEXTURE_SIDE // 2} a side")
        key = texture, axis, margins, mode
        if key not in self._widened:
            widths = [(0, 0)] * 3
            widths[1 - axis] = margins
            self._widened[key] = Texture(np.pad(texture.texels, widths, mode))
        return self._widened[key]


def _transformed(uv: Array, reference: Json) -> Array:
    """Apply KHR_texture_transform: scale, then turn, then offset."""
    transform = reference.get("extensions", {}).get("KHR_texture_transform", {})
    if transform.get("texCoord", reference.get("texCoord", 0)):
        raise Refusal(
            "a base colour that uses a second set of texture coordinates is not supported"
        )
    angle = transform.get("rotation", 0)
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    moved: Array = (uv * transform.get("scale", 1)) @ turn + transform.get("offset", 0)
    return moved
