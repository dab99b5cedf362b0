"""Mesa's llvmpipe on one thread, through moderngl and EGL."""

import json
import os
import time
from pathlib import Path
from typing import Any

import moderngl
import pygame

from benchmarks.export import Export

VERTEX_SHADER = """#version 330
uniform mat4 matrix;
in vec3 position;
in vec4 colour;
out vec4 shade;
void main() { gl_Position = matrix * vec4(position, 1); shade = colour; }
"""
FRAGMENT_SHADER = """#version 330
in vec4 shade;
out vec4 pixel;
void main() { pixel = shade; }
"""
FLAGS = {
    "flat": moderngl.NOTHING,
    "solid": moderngl.DEPTH_TEST | moderngl.CULL_FACE,
    "blended": moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND,
    "added": moderngl.BLEND,
}


def time_frames(export: Export, picture: Path, *, samples: int) -> list[float]:
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", GALLIUM_DRIVER="llvmpipe", LP_NUM_THREADS="0")
    create_context: Any = moderngl.create_standalone_context  # its stubs are wrong
    gl = create_context(backend="egl")
    if "llvmpipe" not in gl.info["GL_RENDERER"]:
        raise RuntimeError(f"EGL gave {gl.info['GL_RENDERER']}, not llvmpipe")
    program = gl.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
    triangles = gl.vertex_array(program, gl.buffer(export.corners), "position", "colour")
    colour = gl.renderbuffer(export.size, samples=samples)
    target = gl.framebuffer(colour, gl.depth_renderbuffer(export.size, samples=samples))
    # With no depth attached on either side, only colour is resolved.
    unresolved, resolved = gl.framebuffer(colour), gl.framebuffer(gl.renderbuffer(export.size))
    gl.blend_func, gl.depth_func = (moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA), "<="
    clear = json.loads((export.folder / "frames.json").read_text())["clear"]

    times = []
    for layers in export.frames * 2:
        began = time.perf_counter()
        target.use()
        target.depth_mask = True
        target.clear(*clear)
        for layer in layers:
            gl.enable_only(FLAGS[layer["mode"]])
            target.depth_mask = layer["mode"] == "solid"
            target.use()
            gl.polygon_offset = (-1, -4) if layer["mode"] == "blended" else (0, 0)
            program["matrix"].value = layer["matrix"]
            triangles.render(vertices=layer["count"], first=layer["first"])
        if samples:
            gl.copy_framebuffer(resolved, unresolved)
        gl.finish()
        times.append(1000 * (time.perf_counter() - began))
    pixels = (resolved if samples else target).read()
    pygame.image.save(pygame.image.frombytes(pixels, export.size, "RGB", flipped=True), picture)
    gl.release()
    return times[len(times) // 2 :]  # the first pass compiles the shaders
