"""Our scene on the desktop, beside llvmpipe and minipy3dr."""

import itertools
import json
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from benchmarks import bots
from benchmarks.export import Export
from benchmarks.peers import llvmpipe
from benchmarks.results import Comparison
from engine.app.session import SECOND
from engine.base.events import Size
from engine.publish.bundled.cache import cached
from engine.render import Renderer, Scene
from tools.poses import new_session

SECONDS, SCENES = 20, 60  # this many scenes are taken, evenly, from this much play
MINIPY3DR = "minipy3dr==0.5.0"


@dataclass(frozen=True)
class Display:
    size: Size
    density: int

    @property
    def pixels(self) -> Size:
        return self.size[0] * self.density, self.size[1] * self.density

    def __str__(self) -> str:
        return "{}x{}".format(*self.pixels)


PHONE, MONITOR = Display((390, 844), 2), Display((1920, 1080), 1)


def scenes_in_motion(game: str, display: Display) -> list[Scene]:
    session, scenes = new_session(game, display.size), []
    for frame, _ in enumerate(itertools.islice(bots.bots_for(game).BUSY(session), 60 * SECONDS)):
        session.advance(SECOND // 60)
        if frame % (60 * SECONDS // SCENES) == 0:
            scenes.append(session.game.scene())
    return scenes


def time_ours(
    scenes: Sequence[Scene], display: Display, picture: Path | None = None
) -> list[float]:
    """Lighting included. A first pass fills our caches, and unchanged frames are left out."""
    renderer, times = Renderer(pygame.Surface(display.pixels), display.density), []
    for scene in scenes:
        renderer.draw(scene)
    for scene in scenes:
        began = time.perf_counter()
        if renderer.draw(scene):
            times.append(1000 * (time.perf_counter() - began))
    if picture:
        pygame.image.save(renderer.surface, picture)
    return times


def compare(
    game: str, display: Display, scenes: Sequence[Scene], export: Export
) -> Iterator[Comparison]:
    peers: dict[str, Callable[[Path], list[float]]] = {
        "llvmpipe": lambda picture: llvmpipe.time_frames(export, picture, samples=4),
        "llvmpipe-aliased": lambda picture: llvmpipe.time_frames(export, picture, samples=0),
        "minipy3dr": lambda picture: _time_minipy3dr(export, picture, "numpy", frames=20),
        "minipy3dr-native": lambda picture: _time_minipy3dr(export, picture, "native", frames=20),
    }
    for peer, time_peer in peers.items():
        ours = time_ours(scenes, display, export.folder / "ours.png")
        theirs = time_peer(export.folder / f"{peer}.png")
        yield Comparison(f"{game} {display} desktop scene", ours, peer, theirs)


def _time_minipy3dr(export: Export, picture: Path, mode: str, frames: int) -> list[float]:
    """It needs plain pygame, which overwrites pygame-ce, so it has an environment of its own."""
    python = Path("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def install(folder: Path) -> None:
        venv.create(folder, with_pip=True)
        subprocess.run([folder / python, "-m", "pip", "install", "--quiet", MINIPY3DR], check=True)

    folder = cached(MINIPY3DR.replace("==", "-"), f"Installing {MINIPY3DR}...", install)
    worker = Path(__file__).with_name("peers") / "minipy3dr_worker.py"
    command = list(map(str, [folder / python, "-P", worker, export.folder, mode, frames, picture]))
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return list(json.loads(output.splitlines()[-1]))
