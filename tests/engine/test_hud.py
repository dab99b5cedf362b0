"""A maker's first attempts at a HUD, and the parts that must never go stale."""

from dataclasses import dataclass

import pygame
import pytest
from pygame import FRect

from engine import Control, Joystick, PanelStyle, Picture, TextStyle, button, steady
from engine.app.screen import Screen
from engine.base.cache import ByteCache
from engine.base.errors import UserError
from tests.engine.toy import toy


def test_text_and_buttons_need_no_style_and_no_place():
    def hud(game, ui):
        ui.text(120)
        button(ui, label="Play", action=lambda: game.noted.append("played"))

    player = toy(hud)
    player.tap("Play")
    assert (player.texts, player.game.noted) == (["120", "Play"], ["played"])
    assert player.layout_faults() == player.control_faults() == []


def test_a_tuple_will_do_for_a_rect():
    def hud(game, ui):
        ui.panel((10, 10, 80, 80), PanelStyle("red"))
        ui.control(Control("box", (10, 10, 80, 80), on_tap=lambda: game.noted.append("box")))

    player = toy(hud)
    player.tap((50, 50))
    assert (player.game.noted, player.picture().get_at((50, 50))) == (["box"], pygame.Color("red"))


def test_a_joystick_needs_no_place():
    stick = Joystick()
    player = toy(lambda game, ui: stick.draw(ui))
    x, y = player.control("joystick")
    player.touch("down", (x + 60, y))
    assert stick.value == (1, 0)


@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("bad.ttf", lambda ui, path: ui.text("Hi", TextStyle(path))),
        ("bad.png", lambda ui, path: ui.draw(Picture(path, 9, 9), (9, 9))),
    ],
)
def test_a_damaged_file_is_named(name, use, tmp_path):
    (tmp_path / name).write_text("<html>")
    with pytest.raises(UserError, match=name):
        toy(lambda game, ui: use(ui, str(tmp_path / name))).picture()


@pytest.mark.parametrize("options", [{}, {"wrap": 300}, {"fit": 300}])
def test_a_newline_starts_a_line(options):
    def hud(game, ui):
        ui.text("Game over", topleft=(0, 0), **options)
        ui.text("Game over\nAgain?", topleft=(0, 100), **options)

    (_, one), (_, two) = toy(hud).labels
    assert two.size == pytest.approx((one.width, 2 * one.height), abs=1)


@pytest.mark.parametrize(
    "red", [pygame.Color("red"), [255, 0, 0], (1.0, 0.0, 0.0), "#f00"], ids=str
)
def test_any_form_of_colour_draws_the_same(red):
    def picture(colour):
        def hud(game, ui):
            ui.panel(FRect(10, 10, 80, 80), PanelStyle(colour))
            ui.text("Hi", TextStyle(colour=colour))

        return pygame.image.tobytes(toy(hud).picture(), "RGB")

    assert picture(red) == picture("#ff0000")


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda ui: ui.text("Hi", centre=(0, 0)), r"center=\(100, 40\)"),
        (lambda ui: button(ui, "Play", print), 'label="Play"'),
        (lambda ui: ui.text("Hi", TextStyle(24)), r"TextStyle\(size=24"),
        (lambda ui: ui.text("Hi", (10, 10)), r"center=\(100, 40\)"),
        (lambda ui: ui.text("Hi", size=40), "goes in the style"),
        (lambda ui: ui.panel(ui.room, "red"), "PanelStyle"),
    ],
)
def test_a_mistake_gets_a_sentence_that_says_what_to_write(mistake, advice):
    with pytest.raises(TypeError, match=advice):
        toy(lambda game, ui: mistake(ui)).session.layout()


@dataclass
class Bag:
    items: list


class Plain:
    def __init__(self, items):
        self.items = items


@pytest.mark.parametrize(
    ("wrap", "unwrap"),
    [
        (lambda items: items, lambda items: items),
        (lambda items: ({"a": items},), lambda value: value[0]["a"]),
        (Bag, lambda bag: bag.items),
        (Plain, lambda plain: plain.items),
    ],
    ids=["list", "nested", "dataclass", "object"],
)
def test_a_steady_part_follows_an_argument_that_changes_in_place(wrap, unwrap):
    items = []
    argument = wrap(items)
    part = steady(lambda ui, value: ui.text(len(unwrap(value))))
    player = toy(lambda game, ui: part(ui, argument))
    assert player.texts == ["0"]
    items.append("coin")
    assert player.texts == ["1"]


def test_a_steady_part_is_not_laid_out_again_for_equal_arguments():
    calls = []
    part = steady(lambda ui, *values: calls.append(values))
    player = toy(lambda game, ui: part(ui, FRect(0, 0, 5, 5), Bag([1]), TextStyle()))
    for _ in range(3):
        player.session.layout()
    assert len(calls) == 1


def test_panels_that_change_order_are_painted_again():
    colours = ["#ff0000", "#0000ff"]

    def hud(game, ui):
        for colour in colours:
            ui.panel(FRect(0, 0, 50, 50), PanelStyle(colour))

    player, screen = toy(hud), Screen(pygame.Surface((390, 844)), 1)
    for _ in range(2):
        colours.reverse()
        screen.draw_scene(player.game.scene())
        screen.compose(player.session.layout().drawings)
        assert screen.surface.get_at((25, 25)) == pygame.Color(colours[-1])


def test_a_zoomed_part_is_drawn_read_and_dragged_at_its_larger_size():
    def hud(game, ui):
        with ui.zoomed(2):
            ui.panel(FRect(10, 10, 50, 50), PanelStyle("#ff0000", radius=0))
            ui.text("Big", TextStyle(size=12), bottomright=ui.view.area.bottomright)
            ui.control(Control("pad", FRect(10, 10, 50, 50), on_drag=game.noted.append))

    player = toy(hud)
    player.tap((110, 110))
    ((_, label),) = player.labels
    assert player.game.noted == [(55, 55)]
    assert (label.height, label.bottom) == (30, 844)
    assert player.picture().get_at((115, 115)) == pygame.Color("red")


def test_a_cache_forgets_what_was_used_longest_ago_once_it_is_full():
    cache = ByteCache(10, len)
    for key in "abac":
        cache.get(key, lambda: b"four")
    assert [key in cache for key in "abc"] == [True, False, True]


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_text_keeps_its_colour_over_its_shadow_and_its_measured_width(density):
    style = TextStyle(size=56, colour="#ff0000", shadow="#0000ff80")

    def hud(game, ui):
        ui.veil("#000000", 1)
        ui.text("", style)
        ui.text("HH", style, midleft=(20, 100))

    pixels = pygame.surfarray.array3d(toy(hud).picture(density))
    assert pixels[..., 0].max() > 250
    assert pixels[..., 2].max() == pytest.approx(128, abs=3)
    assert pixels.any(axis=(1, 2)).nonzero()[0].max() <= (20 + style.width("HH")) * density
