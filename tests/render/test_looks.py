"""Lights, fog, gradients and the renderer's limits."""

import numpy as np
import pygame
import pytest

from engine.render import (
    Ambient,
    Camera,
    Directional,
    Fog,
    Glow,
    Hemisphere,
    Lighting,
    Mesh,
    PointLight,
    Renderer,
    RenderLimitError,
    Scene,
    shapes,
)

SIZE = (100, 100)
CAMERA = Camera((0, 0, 10), (0, 0, 0), 20, (50, 50), orthographic=True)
WHITE = Lighting((Ambient("#ffffff"),))
WALL = shapes.box(4, 4, 0)


def picture(meshes, lighting=WHITE, background=("#000000",), size=SIZE, **scene):
    surface = pygame.Surface(size)
    Renderer(surface).draw(Scene(CAMERA, lighting, background, meshes, **scene))
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize(
    ("light", "colour"),
    [
        (Ambient("#ff8000", 0.5), (128, 64, 0)),
        (Hemisphere("#ff0000", "#0000ff"), (128, 0, 128)),
        (Directional((0, 3**0.5, 1), "#ffffff"), (128, 128, 128)),
        (Directional((0, 0, -1), "#ffffff"), (0, 0, 0)),
        (PointLight((0, 0, 9), "#00ff00", 2, reach=18), (0, 128, 0)),
        (PointLight((0, 0, 3), "#00ff00", 3, reach=3), (0, 0, 0)),
    ],
)
def test_each_light_gives_the_colour_that_its_formula_does(light, colour):
    assert picture([WALL], Lighting((light,)))[50, 50] == pytest.approx(colour, abs=1)


def test_emissive_colour_needs_no_light_and_fog_takes_it_by_depth():
    lighting = Lighting((), Fog("#0000ff", 5, 25))
    shown = picture([WALL.painted(emissive="#ff0000")], lighting)
    assert shown[50, 50] == pytest.approx((191, 0, 64), abs=1)


@pytest.mark.parametrize(
    ("paint", "colour"),
    [
        ({"colour": "#000000", "opacity": 0.5}, (100, 50, 0)),
        ({"emissive": "#646464", "opacity": 0}, (255, 200, 100)),
    ],
    ids=["a shadow darkens", "added light stops at white"],
)
def test_blended_polygons_win_against_the_surface_they_lie_on(paint, colour):
    shown = picture([WALL.painted(**paint), WALL.painted("#c86400")])
    assert np.abs(shown[15:85, 15:85] - colour).max() <= 1


def test_a_gradient_background_has_no_bands():
    column = picture([], background=("#000000", "#ff0000", "#ffff00"), size=(3, 600))[1]
    assert np.abs(np.diff(column, axis=0)).max() <= 2
    assert np.abs(column[[0, 300, -1]] - [(0, 0, 0), (255, 0, 0), (255, 255, 0)]).max() <= 1


def test_smooth_shading_has_no_facets_and_flat_shading_has():
    def largest_step(smooth):
        lighting = Lighting((Directional((0, 0, 1), "#ffffff", 0.4),))
        row = picture([shapes.cylinder(2.4, 4, 16, smooth=smooth)], lighting)[20:80, 50, 0]
        return np.abs(np.diff(row)).max()

    assert largest_step(smooth=True) <= 3 < largest_step(smooth=False)


def test_a_flash_washes_meshes_and_background_toward_white():
    shown = picture([WALL.painted("#ff0000")], flash=0.5)
    assert [shown[50, 50].tolist(), shown[0, 0].tolist()] == [[255, 128, 128], [128, 128, 128]]


def test_a_glow_is_brightest_at_its_middle_and_gone_at_its_rim():
    row = picture([], glows=[Glow((0, 0, 0), 2, "#ff0000")])[50:, 50, 0]
    assert (row[0] > 240, row[42]) == (True, 0)
    assert (np.diff(row) <= 0).all()


@pytest.mark.parametrize(
    ("mesh", "message"),
    [
        (WALL.moved(x=float("nan")), "not finite"),
        (Mesh.of(WALL.positions.T[None, -4:]).copies(np.zeros((60_000, 3))), "spans; the limit"),
    ],
)
def test_past_its_limits_it_says_so(mesh, message):
    with pytest.raises(RenderLimitError, match=message):
        picture([mesh])
