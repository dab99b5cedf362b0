"""Drawing on any surface, in any loop, from arguments in any form."""

import tracemalloc
import weakref
from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame import Vector3

from engine.render import (
    Ambient,
    Camera,
    CastShadows,
    Directional,
    Fog,
    Glow,
    Lighting,
    LightPool,
    PointLight,
    Renderer,
    Scene,
    Scenery,
    Texture,
    glow,
    join,
    shapes,
)

SIZE = (80, 60)
UNLIT = Lighting([Ambient()])
FRONT = Camera((0, 0, 10), scale=10, orthographic=True)
ABOVE = Camera((0, 10, 0), scale=10, orthographic=True)
CUBE = shapes.box(2, 2, 2).painted("red")
FLOOR = shapes.plane(7, 5).painted((200, 200, 200))


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def drawn(scene, surface=None):
    surface = surface or pygame.Surface(SIZE, 0, 32)
    Renderer(surface).draw(scene)
    return pixels(surface)


def changeable():
    """A scene, and changes that a game might make to its parts in place."""
    eye, lamp, spot, sky = Vector3(0, 6, 9), np.array([0.0, 3, 0]), [2, 0, 1], ["blue", "white"]
    meshes, lights = [FLOOR, CUBE], [Ambient(strength=0.3), Directional(), PointLight(lamp)]
    glows, casters = [Glow(spot, 2)], [CUBE]
    shadows = [CastShadows(casters)]
    scene = Scene(Camera(eye), Lighting(lights), sky, meshes, glows, shadows=shadows)
    return scene, {
        "eye": lambda: eye.update(5, 6, 7),
        "meshes": meshes.pop,
        "glows": glows.clear,
        "a glow's position": lambda: spot.reverse(),
        "shadows": lambda: shadows.append(Glow((-2, 0, 1), 2)),
        "casters": casters.clear,
        "lights": lights.pop,
        "a lamp's position": lambda: lamp.fill(2),
        "background": sky.reverse,
    }


@pytest.mark.parametrize("part", changeable()[1])
def test_a_part_changed_in_place_changes_the_picture(part):
    scene, changes = changeable()
    renderer = Renderer(pygame.Surface(SIZE, 0, 32), incremental=True)
    renderer.draw(scene)
    before = pixels(renderer.surface)
    assert renderer.draw(scene) is None
    changes[part]()
    renderer.draw(scene)
    assert (pixels(renderer.surface) != before).any()
    assert (pixels(renderer.surface) == drawn(scene)).all()


def test_an_animations_state_changed_in_place_changes_the_picture():
    states = [0.0]
    room = Scenery(FLOOR, UNLIT, animations=[LightPool(Glow((0, 0, 0), 2))])
    scene = Scene(ABOVE, background=room, states=states)
    renderer = Renderer(pygame.Surface(SIZE, 0, 32), incremental=True)
    renderer.draw(scene)
    states[0] = 1.0
    renderer.draw(scene)
    assert pixels(renderer.surface)[40, 30, 0] == 255


@pytest.mark.parametrize("background", [None, "navy", Scenery(CUBE.scaled(0.2))])
def test_in_an_ordinary_loop_each_frame_is_as_if_drawn_alone(background):
    screen, fresh = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    renderer = Renderer(screen)
    for x in -2, 1, 1:
        scene = Scene(FRONT, UNLIT, background, [CUBE.moved(x)])
        for surface in screen, fresh:
            surface.fill("green")
        renderer.draw(scene)
        assert (pixels(screen) == drawn(scene, fresh)).all()
        screen.fill("white", (0, 20, 80, 5))  # the game's text
    assert (pixels(screen)[0, 0] == (0, 255, 0)).all() == (background is None)


@pytest.mark.parametrize("background", [None, "navy"])
@pytest.mark.parametrize(
    "make",
    [
        lambda: pygame.Surface((200, 100), 0, 32).subsurface((30, 20), SIZE),
        lambda: pygame.Surface(SIZE, 0, 24),
        lambda: pygame.Surface(SIZE, pygame.SRCALPHA),
        lambda: pygame.Surface(SIZE, 0, 32, (0xFF, 0xFF00, 0xFF0000, 0)),
    ],
    ids=["narrow subsurface", "24 bits", "alpha", "red in the low byte"],
)
def test_any_surface_gets_the_same_picture(make, background):
    bricks = CUBE.painted("white").textured(Texture(np.arange(12).reshape(2, 2, 3) * 20))
    scene = Scene(background=background, meshes=[bricks, FLOOR], glows=[Glow((2, 1, 0), 1, "red")])
    surface, plain = make(), pygame.Surface(SIZE, 0, 32)
    for each in surface, plain:
        each.fill("green")
    assert np.abs(drawn(scene, surface) - drawn(scene, plain)).max() <= 1


@pytest.mark.parametrize("camera", [FRONT, Camera((0, 0, 10))])
@pytest.mark.parametrize(("z", "on_top", "shows"), [(-3, False, 0), (3, False, 1), (-3, True, 1)])
def test_a_wall_hides_the_part_of_a_glow_that_is_behind_it(camera, z, on_top, shows):
    wall = shapes.box(4, 9, 0.1).moved(x=-2).painted("black")
    picture = drawn(Scene(camera, UNLIT, "black", [wall], [Glow((0, 0, z), 2, on_top=on_top)]))
    assert picture[42, 30, 0] > 100
    assert picture[37, 30, 0] == shows * picture[42, 30, 0]


def test_a_soft_shadow_needs_no_scenery_and_stays_off_what_stands_on_it():
    picture = drawn(Scene(ABOVE, UNLIT, "black", [FLOOR, CUBE], shadows=[Glow((0, 0, 0), 3)]))
    assert picture[40, 30].tolist() == [255, 0, 0]
    assert picture[52, 30, 0] < 150 < picture[73, 30, 0]


def test_cast_shadows_are_no_darker_where_they_overlap_and_end_with_the_ground():
    casters = [CUBE.moved(0, 2, 0), CUBE.moved(1, 5, 1), CUBE.moved(3.5, 2, -1)]
    shadow = CastShadows(casters, source=(0, 1, 0), opacity=0.5)
    picture = drawn(Scene(ABOVE, UNLIT, "blue", [FLOOR], shadows=[shadow]))[..., 2]
    alone, overlap, lit, past_the_edge = picture[[35, 45, 10, 78], [25, 35, 30, 20]]
    assert alone == overlap == pytest.approx(100, abs=1)
    assert (lit, past_the_edge) == (200, 255)


def test_a_pulsing_glow_keeps_its_pictures_within_their_cache(monkeypatch):
    pictures = []
    renderer = Renderer(pygame.Surface((400, 400), 0, 32))
    monkeypatch.setattr(glow.pygame, "Surface", counted_surface(pictures))
    for step in range(100):
        pulse = Glow((0, 0, 0), 20 + step % 7 * 3, (255, step, 9), 0.5 + step / 99)
        renderer.draw(Scene(FRONT, glows=[pulse]))
    assert sum(size for _, size in pictures) > 3 * glow.PICTURES_CAPACITY
    assert sum(size for picture, size in pictures if picture()) <= glow.PICTURES_CAPACITY


def counted_surface(made):
    class Counted(pygame.Surface):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            made.append((weakref.ref(self), 4 * self.width * self.height))

    return Counted


def test_meshes_out_of_view_are_not_even_copied():
    heavy = shapes.sphere(1, 60)
    seen = Scene(Camera((0, 0, 9)), meshes=[CUBE, CUBE], shadows=[CastShadows(ground=-1)])
    crowd = [heavy.moved(x * side, 0, z) for x in range(99, 104) for side, z in ((0, 30), (1, 0))]

    def peak_bytes(scene):
        drawn(scene)
        tracemalloc.start()
        drawn(scene)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    crowded = replace(seen, meshes=[*seen.meshes, *crowd])
    assert peak_bytes(crowded) < peak_bytes(seen) + heavy.corners.nbytes / 10
    assert (drawn(crowded) == drawn(seen)).all()


@pytest.mark.parametrize(
    "colour", [(200, 20, 30), [200, 20, 30], "#c8141e", pygame.Color(200, 20, 30), ["#c8141e"]]
)
def test_a_background_may_be_any_form_of_colour(colour):
    assert (drawn(Scene(background=colour)) == (200, 20, 30)).all()


def test_arguments_may_be_left_out_or_given_singly():
    expected = drawn(Scene(Camera((0, 2, 5)), Lighting([Directional()]), meshes=[CUBE, FLOOR]))
    scene = Scene(Camera(np.array([0, 2, 5])), Lighting(Directional()), meshes=join(CUBE, FLOOR))
    assert expected.any()
    assert (drawn(scene) == expected).all()


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (lambda: Directional("white"), r"write Directional\(\(1, 2, 1\), "),
        (lambda: PointLight(pygame.Color("red")), r"write PointLight\(\(1, 2, 1\), "),
        (lambda: Fog("white", 9, 2), "must start before it ends"),
        (lambda: Lighting(["white"]), r"write Lighting\(\["),
        (lambda: Texture(("coin.png", 9, 9)), r"write Texture\("),
        (lambda: drawn(Scene(FRONT, [CUBE])), r"write Scene\(Camera"),
        (lambda: drawn(Scene(meshes=[[CUBE]])), "must be a Mesh, not list"),
        (lambda: drawn(Scene(states=[1])), "more states than"),
        (lambda: drawn(Scene(lighting=UNLIT, shadows=CastShadows())), "needs a Directional"),
    ],
)
def test_a_mistake_gets_a_sentence(attempt, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        attempt()
