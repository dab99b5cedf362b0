"""What the scene shows must agree with the rules."""

import math
from dataclasses import replace

import numpy as np
import pygame
import pytest

from engine import Mesh, Renderer, join
from engine.app.screen import Screen
from engine.ui.text import Line
from faca_hit.hud import style
from faca_hit.hud.round_panels import STRIKE, risk_colour
from faca_hit.rules.log import Coin, Knife
from faca_hit.scene import turntable
from faca_hit.scene.dimensions import HORIZON, RADIUS
from faca_hit.scene.pieces import stuck_knife
from faca_hit.scene.turntable import Placed
from tests.contrast import contrast
from tests.faca_hit.gambler import BUSTS_AT_ONCE, NEVER_BUSTS, Gambler, in_round, storage_with

DENSITY = 2


class Photo:
    """The scene alone, read by angle and height on the log."""

    def __init__(self, player, **changes):
        self.scene = replace(player.game.scene(), **changes)
        surface = pygame.Surface(player.session.view.pixels(DENSITY), 0, 32)
        Renderer(surface, DENSITY).draw(self.scene)
        self.pixels = pygame.surfarray.array3d(surface).astype(int)

    def at(self, angle, height):
        radians = math.radians(angle)
        point = RADIUS * math.sin(radians), height, RADIUS * math.cos(radians)
        x, y, _ = self.scene.camera.locate(point)
        return self.pixels[int(x * DENSITY), int(y * DENSITY)]


@pytest.fixture(scope="module")
def bare():
    player = in_round()
    player.rules.log.clear()
    return Photo(player)


@pytest.mark.parametrize("height", [1.7, 0.6, -1.7])
@pytest.mark.parametrize(("kind", "reach"), [("knife", 6), ("coin", 8)])
def test_a_mark_is_as_wide_as_its_rule_all_the_way_down(bare, kind, reach, height):
    player = in_round()
    log = player.rules.log
    angle = log.front(player.session.context.lead) + 10
    log.knives = [Knife(angle, 0, "classica")] if kind == "knife" else []
    log.coins = [Coin(angle, 0, -9)] if kind == "coin" else []
    turn_and_stripes = player.game.scene().states[0]
    marked = Photo(player, glows=[], states=[turn_and_stripes])
    offsets = -reach - 0.6, -reach + 0.6, 0, reach - 0.6, reach + 0.6
    changes = [abs(marked.at(10 + by, height) - bare.at(10 + by, height)).max() for by in offsets]
    assert [change > 10 for change in changes] == [False, True, True, True, False]


def test_a_knife_casts_a_shadow_beneath_it_away_from_the_sun():
    player = in_round()
    log = player.rules.log
    log.knives, log.coins = [Knife(log.front(0) + 15, 1, "classica")], []
    drum, shadows, *_ = player.game.scene().states
    shaded, lit = Photo(player, states=[drum, shadows]), Photo(player, states=[drum])
    assert shaded.at(11.5, 0.65).sum() < 0.7 * lit.at(11.5, 0.65).sum()
    assert (shaded.at(15, 1.4) == lit.at(15, 1.4)).all()


@pytest.mark.parametrize("angle", [-112, -80, -41.3, -0.5, 7.7, 30, 66, 95, 121])
@pytest.mark.parametrize(("height", "most_astray"), [(0.8, 2), (0, 2), (-1.2, 5), (0.41, 5)])
def test_a_knifes_impostor_lies_where_the_rasterizer_would_draw_it(angle, height, most_astray):
    """`most_astray` is in logical pixels, and is larger for a height between two poses."""
    player = in_round()
    knife = stuck_knife("classica")
    x, z = RADIUS * math.sin(math.radians(HORIZON)), RADIUS * math.cos(math.radians(HORIZON))
    log = Mesh.of([[(-x, -2.1, z), (x, -2.1, z), (x, 2.1, z), (-x, 2.1, z)]]).as_occluder()
    empty = Photo(player, glows=[], states=[])
    drawn = Photo(player, glows=[], states=[], meshes=[knife.at(angle, height)], occluders=log)
    pasted = Photo(player, glows=[], states=[0.0, [], [Placed(knife, angle, height)]])
    under_pasted = Photo(player, glows=[], states=[0.0])

    def outline(photo, without):
        xs, ys = (abs(photo.pixels - without.pixels).max(axis=2) > 12).nonzero()
        return np.array([xs.min(), xs.max(), ys.min(), ys.max()]) / DENSITY

    assert outline(pasted, under_pasted) == pytest.approx(outline(drawn, empty), abs=most_astray)


def test_once_the_betting_panel_has_been_read_a_round_rasterizes_no_piece(monkeypatch):
    player = Gambler((391, 700), storage=storage_with(next_seed=NEVER_BUSTS))
    player.picture()
    for _ in range(60):
        player.game.scene()
    monkeypatch.setattr(turntable, "draw_impostors", lambda *_: pytest.fail("a pose was missing"))
    player.bet()
    for _ in range(8):
        player.wait(1.3)
        player.picture()
    assert player.rules.log.coins


def test_the_rim_light_is_cyan_and_on_the_left(bare):
    red, green, blue = bare.at(-66, 0.7)
    assert blue >= green > red + 30
    red, green, blue = bare.at(66, 0.7)
    assert red > green > blue


@pytest.mark.parametrize("calm", [False, True])
def test_a_bust_cracks_the_log_from_end_to_end_in_clear_wood(calm):
    player = in_round(BUSTS_AT_ONCE, calm=calm)
    player.throw_safely()
    player.wait(1.2)
    cracked, whole = Photo(player), Photo(player, states=player.game.scene().states[:1], meshes=[])
    for height in 1.7, -1.9:
        assert min(cracked.at(angle, height).sum() for angle in np.arange(-6, 6, 0.5)) < 40
    red, green, _ = whole.at(0, 1.7)
    assert green > red / 2, "no red stripe says that it was a collision"


@pytest.mark.parametrize("calm", [False, True])
def test_a_colliding_knife_falls_away_unless_motion_is_reduced(calm):
    player = in_round(calm=calm)
    player.collide()
    player.wait(0.7)
    before = join(player.game.scene().meshes).positions[1]
    player.wait(0.15)
    fallen = before - join(player.game.scene().meshes).positions[1]
    assert (fallen.max() > 0.5) != calm


def test_chips_fly_from_a_throw_and_leave_no_trace():
    player = in_round()
    surface = pygame.Surface(player.session.view.pixels(DENSITY), 0, 32)
    renderer = Renderer(surface, DENSITY, incremental=True)
    player.throw_safely()
    for frame in range(8):
        player.wait(0.08)
        renderer.draw(scene := player.game.scene())
        shown = pygame.surfarray.array3d(surface)
        if frame == 2:
            assert (shown != Photo(player, states=scene.states[:-1]).pixels).any(axis=2).sum() > 100
    assert np.array_equal(shown, Photo(player).pixels)


def faint_texts(player):
    """Each readable text with under 4.5 to 1 against the pixels that are really behind it."""
    screen = Screen(pygame.Surface(player.session.view.size), 1)
    screen.draw_scene(player.game.scene())
    drawings, texts = player.session.layout().drawings, player.texts
    behind = [each for each in drawings if not isinstance(each.art, Line)]
    screen.compose([each for each in behind if getattr(each.art, "style", None) != STRIKE])
    inks = {
        (each.art.text, round(each.y)): each.art.style.colour
        for each in drawings
        if isinstance(each.art, Line) and each.art.text in texts
    }
    assert inks
    return {
        text
        for text, rect in player.labels
        for (line, y), ink in inks.items()
        if line == text and abs(y - rect.centery) <= 1
        for point in (rect.center, (rect.centerx, rect.top + 3), (rect.centerx, rect.bottom - 3))
        if contrast(ink, screen.surface.get_at(point)) < 4.5
    }


def test_every_text_has_a_contrast_of_4_5():
    player, faint = Gambler(storage=storage_with(next_seed=NEVER_BUSTS, balance=100)), set()

    def look(seconds=0.3):
        player.wait(seconds)
        faint.update(faint_texts(player))

    player.choose("250")  # which is more than the balance, and so brings a remark
    look()
    player.tap("25")
    player.bet()
    look()
    for _ in range(4):
        player.throw_safely()
        look()
    player.press("s")
    look(1)
    player.finish_round()
    player.bet()
    player.collide()
    look()
    player.finish_round()
    for opener in "Loja", "Histórico", "RTP", player.control("amount"):
        player.choose(opener)
        player.tap("+ Depósito")
        look()
        player.press("escape")
        player.wait(2.5)
    assert faint == set()


def test_the_risk_runs_from_green_to_red_and_stays_legible():
    colours = [pygame.Color(risk_colour(percent / 100)) for percent in range(101)]
    assert (colours[0], colours[-1]) == (pygame.Color(style.GREEN), pygame.Color(style.RED))
    assert [each.g for each in colours] == sorted((each.g for each in colours), reverse=True)
    assert min(contrast(style.INK, each) for each in colours) >= 4.5
