"""Our scene on the desktop, beside llvmpipe and minipy3dr."""

import importlib
import itertools
import json
import subprocess
import sys
import time
import venv
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from benchmarks import bots, free_camera
from benchmarks.displays import Display
from benchmarks.export import Export
from benchmarks.in_page import FRAME_RATE, SEED, WARM_UP_SECONDS
from benchmarks.peers import llvmpipe
from benchmarks.results import Comparison
from engine import Renderer, Scene, View
from engine.app.session import SECOND, Session, Setup
from engine.audio.speaker import Speaker
from engine.publish.bundled.cache import cached
from engine.saves import MemoryStorage
from tests.games import GAMES

SCENES = 40  # taken evenly from a bot's play
MINIPY3DR = "minipy3dr==0.5.0"
MINIPY3DR_SCENES = 10  # of those; it can take a second over each


def scenes_in_motion(game: str, display: Display, seconds: float) -> list[Scene]:
    """Return scenes from the same stretch of a bot's play that is timed in a page."""
    module = free_camera.MODULES.get(game)
    games = [importlib.import_module(module).INFO] if module else GAMES
    setup = Setup(game, SEED, View(display.size), epoch=0)
    session, scenes = Session(games, setup, MemoryStorage(), Speaker()), []
    bot, frames = bots.bots_for(game).BUSY(session), max(round(FRAME_RATE * seconds), SCENES)
    bots.run(session, itertools.islice(bot, FRAME_RATE * WARM_UP_SECONDS))
    for frame, _ in enumerate(itertools.islice(bot, frames)):
        session.advance(SECOND // FRAME_RATE)
        if frame % (frames // SCENES) == 0:
            scenes.append(session.game.scene())
    return scenes


def time_ours(
    scenes: Sequence[Scene], display: Display, picture: Path | None = None
) -> list[float]:
    """Return milliseconds a frame, lighting included, leaving out frames that did not change."""
    renderer = Renderer(pygame.Surface(display.pixels), display.density, incremental=True)
    times = []
    for scene in scenes:  # this pass bakes the scenery and fills the caches
        renderer.draw(scene)
    for scene in scenes:
        began = time.perf_counter()
        if renderer.draw(scene):
            times.append(1000 * (time.perf_counter() - began))
    if picture:
        pygame.image.save(renderer.surface, picture)
    return times


def beside_llvmpipe(
    game: str, display: Display, scenes: Sequence[Scene], export: Export
) -> Iterator[Comparison]:
    for peer, samples in ("llvmpipe", 4), ("llvmpipe-aliased", 0):
        ours = time_ours(scenes, display, export.folder / "ours.png")
        theirs = llvmpipe.time_frames(export, export.folder / f"{peer}.png", samples=samples)
        yield Comparison(f"{game} {display} desktop scene", ours, peer, theirs)


def beside_minipy3dr(
    game: str, display: Display, scenes: Sequence[Scene], export: Export
) -> Iterator[Comparison]:
    for peer, mode in ("minipy3dr", "numpy"), ("minipy3dr-native", "native"):
        ours = time_ours(scenes, display, export.folder / "ours.png")
        theirs = _time_minipy3dr(export, export.folder / f"{peer}.png", mode)
        yield Comparison(f"{game} {display} desktop scene", ours, peer, theirs)


def _time_minipy3dr(export: Export, picture: Path, mode: str) -> list[float]:
    """It needs plain pygame, which overwrites pygame-ce, so it has an environment of its own."""
    python = Path("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def install(folder: Path) -> None:
        venv.create(folder, with_pip=True)
        subprocess.run([folder / python, "-m", "pip", "install", "--quiet", MINIPY3DR], check=True)

    folder = cached(MINIPY3DR.replace("==", "-"), f"Installing {MINIPY3DR}...", install)
    worker = Path(__file__).with_name("peers") / "minipy3dr_worker.py"
    command = [folder / python, "-P", worker, export.folder, mode, MINIPY3DR_SCENES, picture]
    output = subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE).stdout
    return list(json.loads(output.splitlines()[-1]))
