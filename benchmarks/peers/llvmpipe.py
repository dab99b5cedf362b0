"""Mesa's llvmpipe on one thread, through moderngl and EGL."""

import os
import time
from pathlib import Path
from typing import Any

import moderngl
import pygame

from benchmarks.export import WARM_UP_FRAMES, Export

# Each layer gets a program with only what it needs, by these macros: TEXTURED and FOGGED.
VERTEX_SHADER = """
uniform mat4 matrix;
in vec3 position;
in vec4 colour;
in vec2 uv;
out vec4 shade;
out vec2 place;
out float depth;
void main() {
  gl_Position = matrix * vec4(position, 1);
  shade = colour;
  place = uv;
  depth = gl_Position.w;
}
"""
FRAGMENT_SHADER = """
uniform sampler2D picture;
uniform vec3 fog_colour;
uniform vec2 fog_range;
in vec4 shade;
in vec2 place;
in float depth;
out vec4 pixel;
void main() {
  pixel = shade;
#if TEXTURED
  pixel *= texture(picture, place);
#endif
#if FOGGED
  float thickness = clamp((depth - fog_range.x) / (fog_range.y - fog_range.x), 0, 1);
  pixel.rgb = mix(pixel.rgb, fog_colour * pixel.a, thickness);
#endif
}
"""
FLAGS = {
    "flat": moderngl.NOTHING,
    "solid": moderngl.DEPTH_TEST | moderngl.CULL_FACE,
    "blended": moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND,
    "overlaid": moderngl.BLEND,
}


def time_frames(export: Export, picture: Path, *, samples: int) -> list[float]:
    """Return milliseconds a frame, and save the last one. `samples` is 0 for no multisampling."""
    gl = _software_context()
    description = export.description
    buffer = gl.buffer(export.corners)
    draw = {
        (textured, fogged): _vertex_array(gl, buffer, textured, fogged and description["fog"])
        for textured in (False, True)
        for fogged in (False, True)
    }
    textures = {name: _texture(gl, export.folder / name) for name in description["textures"]}
    colour = gl.renderbuffer(export.size, samples=samples)
    target = gl.framebuffer(colour, gl.depth_renderbuffer(export.size, samples=samples))
    # With no depth attached on either side, only colour is resolved.
    unresolved, resolved = gl.framebuffer(colour), gl.framebuffer(gl.renderbuffer(export.size))
    gl.blend_func, gl.depth_func = (moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA), "<="

    times = []
    for layers in [*description["frames"][:WARM_UP_FRAMES], *description["frames"]]:
        began = time.perf_counter()
        target.use()
        target.depth_mask = True
        target.clear(*description["clear"])
        for layer in layers:
            gl.enable_only(FLAGS[layer["mode"]])
            target.depth_mask = layer["mode"] == "solid"
            target.use()
            gl.polygon_offset = (-1, -4) if layer["mode"] == "blended" else (0, 0)
            if layer["texture"]:
                textures[layer["texture"]].use()
            triangles = draw[bool(layer["texture"]), layer["fogged"]]
            triangles.program["matrix"].value = layer["matrix"]
            triangles.render(vertices=layer["count"], first=layer["first"])
        if samples:
            gl.copy_framebuffer(resolved, unresolved)
        gl.finish()
        times.append(1000 * (time.perf_counter() - began))
    pixels = (resolved if samples else target).read()
    pygame.image.save(pygame.image.frombytes(pixels, export.size, "RGB", flipped=True), picture)
    gl.release()
    return times[WARM_UP_FRAMES:]


def _software_context() -> Any:
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", GALLIUM_DRIVER="llvmpipe", LP_NUM_THREADS="0")
    create_context: Any = moderngl.create_standalone_context  # its stubs are wrong
    gl = create_context(backend="egl")
    if "llvmpipe" not in gl.info["GL_RENDERER"]:
        raise RuntimeError(f"EGL gave {gl.info['GL_RENDERER']}, not llvmpipe")
    return gl


def _vertex_array(gl: Any, buffer: Any, textured: bool, fog: Any) -> Any:
    header = f"#version 330\n#define TEXTURED {textured:d}\n#define FOGGED {bool(fog):d}\n"
    program = gl.program(header + VERTEX_SHADER, header + FRAGMENT_SHADER)
    if fog:
        program["fog_colour"].value = fog["colour"]
        program["fog_range"].value = fog["start"], fog["end"]
    if textured:
        return gl.vertex_array(program, [(buffer, "3f 4f 2f", "position", "colour", "uv")])
    return gl.vertex_array(program, [(buffer, "3f 4f 2x4", "position", "colour")])


def _texture(gl: Any, path: Path) -> Any:
    """Filtered as cheaply as ours is: the nearest texel of the nearest mipmap."""
    picture = pygame.image.load(path)
    texture = gl.texture(picture.size, 4, pygame.image.tobytes(picture, "RGBA"))
    texture.build_mipmaps()
    texture.filter = moderngl.NEAREST_MIPMAP_NEAREST, moderngl.NEAREST
    return texture
