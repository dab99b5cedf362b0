"""Runs in a page: imports the engine again with every index checked, and lists those too wide.

pygbag's numpy rejects 64-bit indices where `intp` has 32 bits. The bundled numpy accepts them, and
a desktop's `intp` has 64, so nothing else would notice one.
"""

import ast
import builtins
import importlib
import sys
from importlib.machinery import SourceFileLoader

import numpy as np
import pygame

# For each function, which of its arguments holds the indices when it is called as a method.
INDEX_ARGUMENT = {"take": 0, "repeat": 0, "put": 0, "reduceat": 1}
checked, too_wide = set(), set()


def check(indices, place):
    checked.add(place)
    if isinstance(indices, np.ndarray) and not np.can_cast(indices.dtype, np.intp):
        too_wide.add(place)
    return indices


class CheckIndices(ast.NodeTransformer):
    def __init__(self, path):
        self.path = path

    def visit_Call(self, call):
        self.generic_visit(call)
        name = getattr(call.func, "attr", None)
        if name == "bincount":
            index = 0
        elif name in INDEX_ARGUMENT:
            index = INDEX_ARGUMENT[name] + (getattr(call.func.value, "id", None) == "np")
        else:
            return call
        if index < len(call.args):
            place = ast.Constant(f"{self.path}:{call.lineno}")
            call.args[index] = ast.Call(ast.Name("check_indices"), [call.args[index], place], [])
        return call


def import_with_checks(game):
    plain = SourceFileLoader.get_code

    def get_code(loader, name):
        if name.partition(".")[0] not in ("engine", game):
            return plain(loader, name)
        tree = CheckIndices(name).visit(ast.parse(loader.get_data(loader.path)))
        return compile(ast.fix_missing_locations(tree), loader.path, "exec")

    SourceFileLoader.get_code, builtins.check_indices = get_code, check
    for name in [name for name in sys.modules if name.partition(".")[0] in ("engine", game)]:
        del sys.modules[name]
    sys.meta_path.remove(sys.modules["_boot"].PackImporter)  # so that the sources are read
    return importlib.import_module(f"{game}.game").INFO


def play(info, routine):
    from engine.app.screen import Screen
    from engine.app.session import SECOND, Session, Setup
    from engine.audio import Speaker
    from engine.base.events import Key
    from engine.base.view import View
    from engine.saves import MemoryStorage

    view = View((390, 844))
    session = Session([info], Setup(info.name, 1, view, 0), MemoryStorage(), Speaker())
    screen = Screen(pygame.Surface(view.size), 1)
    for keys, seconds in [*routine * 4, *[((), 1)] * 60]:
        for down in True, False:
            for key in keys:
                session.handle(Key(key.lower(), down))
            session.advance(round(seconds * SECOND / 2))
        screen.draw_scene(session.game.scene())
        screen.compose(session.layout().drawings)


def draw_what_no_game_has():
    import engine as e

    ground = e.shapes.plane(80, 80).textured(e.Texture(np.ones((8, 8, 3))), repeat=9)
    crowd = e.shapes.sphere(1, 8).copies([(i / 9, 1, -i / 5) for i in range(40)])
    glass = e.shapes.box(1).painted(opacity=0.5).moved(0, 1, 2)
    lights = e.Directional((1, 2, 1)), e.PointLight((0, 1, 3), "white", 1, 9)
    lighting = e.Lighting(lights, e.Fog("white", 3, 40))
    meshes, glows = [ground, crowd, glass], [e.Glow((0, 1, -3), 2, "red")]
    scene = e.Scene(
        e.Camera((0, 2, 5)), lighting, "black", meshes, glows, shadows=[e.CastShadows()]
    )
    e.Renderer(pygame.Surface((300, 300))).draw(scene)
