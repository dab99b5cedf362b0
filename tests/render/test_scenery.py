"""Baked scenery, and what is drawn over it."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from engine.particles import BurstStyle, Particles
from engine.render import (
    Ambient,
    Camera,
    Drum,
    Glow,
    Lighting,
    LightPool,
    Renderer,
    Scene,
    Scenery,
    join,
    shapes,
)

SIZE, SURROUND, GREY, RED, BLUE = (160, 120), (9, 9, 12), (100, 100, 100), (200, 0, 0), (0, 0, 200)
UNLIT = Lighting((Ambient("#ffffff"),))
CAMERA = Camera((0, 10, 10), (0, 0, 0), 10, (80, 60), orthographic=True)
FLOOR = shapes.box(12, 0.1, 12).moved(y=-0.05).painted(GREY)
WALL = shapes.box(4, 2, 0.2).moved(y=1).painted(BLUE)
ROOM = Scenery(join([FLOOR, WALL]), UNLIT, SURROUND, WALL.as_occluder())
EMPTY_ROOM = Scene(CAMERA, UNLIT, ROOM, [])


def drawn(*scenes, size=SIZE):
    """The last of these scenes, from a renderer that has drawn them all."""
    renderer = Renderer(pygame.Surface(size, 0, 32))
    for scene in scenes:
        renderer.draw(scene)
    return pygame.surfarray.array3d(renderer.surface).astype(int)


def colour_at(picture, point):
    x, y, _ = CAMERA.locate(point)
    return tuple(picture[int(x), int(y)])


def red_sprite():
    art = pygame.Surface((3, 3), pygame.SRCALPHA)
    art.fill(RED)
    art.set_at((1, 1), (0, 0, 0, 0))
    return CAMERA.billboard(shapes.sprite(art, 0.7))


@pytest.mark.parametrize("centre", [(80, 60), (17, 93), (170, -8), (900, 900)])
def test_slid_scenery_looks_as_if_drawn_afresh(centre):
    slid = replace(EMPTY_ROOM, camera=replace(CAMERA, centre=centre))
    afresh = replace(slid, background=(SURROUND,), meshes=[ROOM.mesh])
    assert np.abs(drawn(EMPTY_ROOM, slid) - drawn(afresh)).mean() < 0.05


def test_tall_scenery_has_no_seams_and_follows_a_change_of_scale():
    close = replace(EMPTY_ROOM, camera=replace(CAMERA, scale=100, centre=(30, 450), roll=0.3))
    afresh = replace(close, background=(SURROUND,), meshes=[ROOM.mesh])
    size = 60, 900
    assert np.abs(drawn(EMPTY_ROOM, close, size=size) - drawn(afresh, size=size)).max() <= 6


@pytest.mark.parametrize("density", [1.5, 4])
def test_at_a_new_density_scenery_is_baked_over_frames_while_its_old_picture_stands_in(density):
    def room():
        pool = LightPool(Glow((0, 0, 4), 2))
        scenery = Scenery(ROOM.mesh, UNLIT, SURROUND, animations=[pool])
        return replace(EMPTY_ROOM, background=scenery, states=[1])

    def frames(scene, patience):
        surface = pygame.Surface([side * density for side in SIZE], 0, 32)
        renderer, pictures = Renderer(surface, density, incremental=True), []
        while renderer.draw(scene, patience):
            pictures.append(pygame.surfarray.array3d(surface).astype(int))
        return pictures

    (expected,) = frames(room(), patience=0)  # with nothing to stand in, it is baked at once
    scene = room()
    drawn(scene)
    *stand_ins, last = frames(scene, patience=0)
    assert len(stand_ins) > 3
    assert all(np.abs(picture - expected).mean() < 3 for picture in stand_ins)
    assert (last == expected).all()


def test_baking_can_be_put_off_while_an_old_picture_stands_in():
    drawn(EMPTY_ROOM)
    renderer = Renderer(pygame.Surface([side * 3 for side in SIZE], 0, 32), 3, incremental=True)
    for _ in range(100):
        renderer.draw(EMPTY_ROOM, patience=-1)
    assert renderer.is_baking
    renderer.draw(EMPTY_ROOM)
    assert not renderer.is_baking


def test_a_mesh_that_has_gone_leaves_no_trace():
    visited = replace(EMPTY_ROOM, meshes=[shapes.box(20, 1, 1).painted(RED)])
    assert (drawn(visited, EMPTY_ROOM) == drawn(EMPTY_ROOM)).all()


@pytest.mark.parametrize("mesh", [shapes.box(2, 3, 0.1).moved(y=1.5).painted(RED), red_sprite()])
@pytest.mark.parametrize(("z", "seen"), [(-0.5, BLUE), (0.5, RED)])
def test_an_occluder_hides_only_what_is_behind_it(mesh, z, seen):
    picture = drawn(replace(EMPTY_ROOM, meshes=[mesh.moved(z=z)]))
    assert colour_at(picture, (0.7, 0.8, z)) == seen
    assert colour_at(picture, (0.7, 2.6, z)) == RED


@pytest.mark.parametrize(("z", "seen"), [(2.8, RED), (3.2, (0, 200, 0))])
def test_a_sprite_is_depth_tested_against_meshes_and_clear_where_its_art_is(z, seen):
    pane = shapes.box(4, 4, 0.02).moved(0, 2, z).painted((0, 200, 0))
    picture = drawn(replace(EMPTY_ROOM, meshes=[pane, red_sprite().moved(z=3)]))
    assert colour_at(picture, (0.7, 1.5, 3)) == seen
    assert colour_at(picture, (0, 1.5, 3)) == (0, 200, 0)


def test_a_sprite_shows_its_art_texel_for_texel():
    art = pygame.Surface((16, 12))
    texels = np.random.default_rng(0).choice([RED, RED, BLUE], (16, 12))
    pygame.surfarray.blit_array(art, texels)
    head_on = Camera((0, 6, 10), (0, 6, 0), 10, (80, 60), orthographic=True)
    picture = drawn(Scene(head_on, UNLIT, (SURROUND,), [shapes.sprite(art, 1)]))
    assert (picture[5::10, 5::10] == texels).all()


def test_each_pool_brightens_its_own_floor_by_its_flicker_wherever_the_camera_is():
    pools = [LightPool(Glow((x, 0, 4), 2, "#ffffff")) for x in (-3, 3)]
    scene = replace(EMPTY_ROOM, background=replace(ROOM, animations=pools))
    elsewhere = replace(scene, camera=replace(CAMERA, centre=(20, 20)), states=(1, 1))
    for strength in (0, 0.5, 1):
        picture = drawn(elsewhere, replace(scene, states=(strength, 0)))
        assert colour_at(picture, (-3, 0, 4))[0] == pytest.approx(100 + 100 * strength, abs=5)
        assert colour_at(picture, (3, 0, 4)) == GREY


def test_a_shadow_darkens_the_scenery_and_not_the_mesh_on_it():
    cube = shapes.box(1, 1, 1).moved(0, 0.5, 4).painted(RED)
    picture = drawn(replace(EMPTY_ROOM, meshes=[cube], shadows=[Glow((0, 0, 4), 3, "#ffffff")]))
    assert colour_at(picture, (0, 0.5, 4.5)) == RED
    assert colour_at(picture, (0.8, 0, 4))[0] < 60
    assert colour_at(picture, (4, 0, 4)) == GREY


def test_a_hollow_glow_lights_a_ring():
    picture = drawn(replace(EMPTY_ROOM, glows=[Glow((0, 0, 3), 3.2, "#640000", hollow=True)]))
    reds = [colour_at(picture, (x, 0, 3))[0] for x in (0, 2.72, 3.4)]
    assert reds == pytest.approx([100, 200, 100], abs=15)


def test_particles_come_to_rest_on_their_floor():
    style = BurstStyle(shapes.box(0.01, 0.01, 0.01), ("#ffffff",), 20, (1, 1, 1), 9, floor=0.5)
    particles = Particles()
    particles.burst(style, (0, 2, 0), time=0)
    (mesh,) = particles.meshes(3)
    assert mesh.positions[1] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("pattern", [lambda a, _: 0 * a + 0.5, lambda _, h: 0 * h + 0.5])
def test_a_drums_pattern_may_depend_on_only_the_angle_or_the_height(pattern):
    wall = shapes.cylinder(2, 4).painted(GREY)
    scenery = Scenery(wall, UNLIT, SURROUND, animations=[Drum(2, -2, 2, pattern)])
    picture = drawn(replace(EMPTY_ROOM, background=scenery, states=[0]))
    assert colour_at(picture, (0, 0, 2))[0] == pytest.approx(50, abs=1)


def test_a_drum_seen_from_straight_above_leaves_its_lid_alone():
    wall = shapes.cylinder(2, 4).painted(GREY)
    scenery = Scenery(wall, UNLIT, SURROUND, animations=[Drum(2, -2, 2, lambda a, _: 0 * a)])
    above = replace(CAMERA, eye=(0, 10, 0))
    assert tuple(drawn(Scene(above, UNLIT, scenery, states=[0]))[80, 60]) == GREY


@pytest.mark.parametrize("orthographic", [False, True])
@pytest.mark.parametrize("turn", [-0.6, 0, 0.5, 6.9])
def test_a_drums_pattern_turns_with_a_mesh_turned_as_far(turn, orthographic):
    def spot(angles, heights):
        return 1 - 0.5 * ((np.abs(angles - 0.2) < 0.15) & (np.abs(heights - 1) < 0.4))

    camera = Camera((0, 4, 9), (0, 0, 0), 20 if orthographic else 190, (80, 60), 0, orthographic)
    wall = shapes.cylinder(2, 4, 48).painted(GREY)
    scenery = Scenery(wall, UNLIT, SURROUND, animations=[Drum(2, -2, 2, spot)])
    before = Scene(camera, UNLIT, scenery, [], states=[turn - 0.4])
    picture = drawn(before, replace(before, states=[turn]))

    def shade(angle, height):
        pin = shapes.disc(0.01).moved(0, height, 2).turned(y=angle)
        x, y, _ = camera.locate(pin.positions[:, 0])
        return picture[int(x), int(y), 0]

    assert shade(0.2 + turn, 1) == pytest.approx(50, abs=1)
    assert [shade(turn - 0.2, 1), shade(0.2 + turn, 0)] == pytest.approx([100, 100], abs=1)
    assert (picture[:, :5] == SURROUND).all()
