"""How long the commands take, each in a new process, on small inputs and on large ones."""

import itertools
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from benchmarks.results import median, table
from benchmarks.routines import ROUTINES
from benchmarks.vase import vase
from engine.base.paths import ROOT
from engine.publish.bundled import ingredients
from engine.render.mesh import UV

RUNS = 3  # of a quick command, for a median
HOUR = 3600  # seconds
MOVES_A_SECOND = 60  # of a finger that never rests
VASES = {1000: (25, 20), 100_000: (250, 200)}  # triangles: sides and bands

LOAD_TWICE = """
import sys, time
from engine import load_model
for _ in range(2):
    began = time.perf_counter()
    load_model(sys.argv[1])
    print(time.perf_counter() - began)
"""

Timing = tuple[str, float]  # what was done, and in how many seconds
Line = dict[str, object]  # of a replay script


def commands(games: Sequence[str]) -> str:
    """Return a table of `new`, `load_model`, `view` and the desktop's start."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        projects = [_time("main.py", "new", scratch / f"project-{run}") for run in range(RUNS)]
        starts = [(f"{game}, to its first picture", _to_picture(scratch, game)) for game in games]
        launcher = "the launcher, to its first picture", _to_picture(scratch)
        return _table([("new", median(projects)), *_models(scratch), *starts, launcher])


def replays(games: Sequence[str]) -> str:
    """Return a table of an hour of each game by keys, and an hour of dragging in the last."""
    plays = [(game, "keys", _hour_of_keys(game)) for game in games]
    plays += [(game, "dragging", _hour_of_dragging()) for game in games[-1:]]
    return _table(
        [
            (f"an hour's replay of {game}, by {how}", _replay(lines, game, "--size", "390x844"))
            for game, how, lines in plays
        ]
    )


def builds() -> str:
    """Return a table of the arcade's builds. A first has only its downloads and pygame's wheel."""
    timings = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _link_ingredients(scratch / "scanline-arcade")
        for runtime, which in itertools.product(("pygbag", "bundled"), ("first", "repeated")):
            command = "main.py", "build", "--runtime", runtime, "--out", scratch / runtime
            timings.append((f"build, {runtime}, {which}", _time(*command, XDG_CACHE_HOME=name)))
    return _table(timings)


def _link_ingredients(cache: Path) -> None:
    """Make a cache that holds only what is downloaded or compiled once for every project."""
    real_cache = ingredients.numpy_wheel().parents[1]
    ingredients.compiled_pygame_wheel()
    cache.mkdir()
    for name in "pyodide", "numpy", "pygame-ce", "xz-decompress":
        for folder in real_cache.glob(f"{name}-*"):
            (cache / folder.name).symlink_to(folder)


def _models(scratch: Path) -> Iterator[Timing]:
    for (triangles, shape), suffix in itertools.product(VASES.items(), ("glb", "obj")):
        path, about = scratch / f"vase-{triangles}.{suffix}", f"{triangles:,} triangles, {suffix}"
        _write_vase(path, *shape)
        first, again = map(float, _python("-c", LOAD_TWICE, path).split())
        yield f"load_model, {about}", again
        yield "  the first in a process, with its imports", first
        yield "  view, to its first picture", _to_picture(scratch, "view", path)


def _write_vase(path: Path, sides: int, bands: int) -> None:
    """Write it as trimesh does: with shared vertices, normals and a texture."""
    mesh = vase(sides, bands)
    assert mesh.mapping is not None
    corners = len(mesh.positions.T)
    visual = trimesh.visual.TextureVisuals(  # type: ignore[no-untyped-call]
        mesh.mapping[UV].T, image=Image.fromarray(mesh.textures[0].texels)
    )
    faces = np.arange(corners).reshape(-1, 3)
    trimesh.Trimesh(mesh.positions.T, faces, vertex_normals=mesh.normals.T, visual=visual).export(
        path, include_normals=True
    )


def _hour_of_keys(game: str) -> Iterator[Line]:
    clock, steps = 0.0, itertools.cycle(ROUTINES[game])
    while clock < HOUR:
        keys, held = next(steps)
        names = ["return" if key == "Enter" else key.lower() for key in keys]
        yield from ({"t": clock, "key_down": name} for name in names)
        clock += held
        yield from ({"t": clock, "key_up": name} for name in names)


def _hour_of_dragging() -> Iterator[Line]:
    """Circle a finger at the bottom left, where a joystick is."""
    for move in range(HOUR * MOVES_A_SECOND):
        clock = move / MOVES_A_SECOND
        place = [90 + 40 * math.cos(clock), 730 + 40 * math.sin(clock)]
        yield {"t": clock, "move" if move else "down": place}


def _to_picture(scratch: Path, *arguments: object) -> float:
    line: Line = {"t": 0, "screenshot": str(scratch / "picture.jpg")}
    return median([_replay(iter([line]), *arguments) for _ in range(RUNS)])


def _replay(lines: Iterator[Line], *arguments: object) -> float:
    script = "\n".join(map(json.dumps, lines))
    return _time("main.py", *arguments, "--replay", "-", script=script)


def _time(*arguments: object, script: str = "", **environment: str) -> float:
    began = time.perf_counter()
    _python(*arguments, script=script, **environment)
    return time.perf_counter() - began


def _python(*arguments: object, script: str = "", **environment: str) -> str:
    return subprocess.check_output(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        input=script,
        text=True,
    )


def _table(timings: Sequence[Timing]) -> str:
    return table(("On the desktop", "Seconds"), [(name, f"{time:.2f}") for name, time in timings])
