from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import FRect, Vector2

from engine.ui.zoom import ZoomedArt, zoomed_rect
from runehold.game import INFO
from runehold.hud import art, style
from runehold.hud.layout import layout_for, zoom_for
from runehold.rules import GUARDIANS, RUNE
from tests.contrast import contrast
from tests.player import CRAMPED, SIZES, Player
from tests.runehold.errands import finish_quest, stand_at

ODD_SIZES = [
    size[::way]
    for random in map(Random, range(60))
    for size in [(random.randint(320, 1100), random.randint(568, 1400))]
    for way in (1, -1)
]
NOTCHED = [((390, 844), (47, 0, 34, 0)), ((844, 390), (0, 47, 21, 47))]
SCREENS = [*((size, (0, 0, 0, 0)) for size in SIZES + CRAMPED + ODD_SIZES), *NOTCHED]
CORNERS = (-6.4, 6.4), (6.4, -6.4), (6.4, 6.4), (-6.4, -6.4)


def on_screen_layout(view):
    """The layout with its rectangles enlarged as they are drawn."""
    zoom = zoom_for(view)
    layout = layout_for(view.shrunk(zoom))
    rects = {name: rect for name, rect in layout._asdict().items() if isinstance(rect, FRect)}
    return layout._replace(
        actions=[zoomed_rect(rect, zoom) for rect in layout.actions],
        **{name: zoomed_rect(rect, zoom) for name, rect in rects.items()},
    )


def from_the_launcher(**options):
    player = Player([INFO], **options)
    player.tap("Runehold")
    player.wait(1)
    return player


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize("finished", [True, False])
@pytest.mark.parametrize("language", ["original", "en"])
def test_nothing_is_cut_off_or_covered_at_any_size(language, finished, touch):
    player = Player([INFO], language=language)
    player.tap("Runehold", finger=0 if touch else None)
    player.wait(1)
    if finished:
        finish_quest(player)
    player.press("4")
    player.press("2")
    player.wait(0.5)
    labels = player.texts
    assert ("350" in labels) == finished
    for size, insets in SCREENS:
        player.resize(size, insets=insets)
        view = player.session.view
        assert player.layout_faults() == player.control_faults() == [], size
        assert set(labels) <= set(player.texts), size

        layout = on_screen_layout(view)
        parts = [layout.character, layout.quest, layout.toast, layout.joystick, *layout.actions]
        parts += [layout.banner, layout.map_with_banner] if finished else [layout.map]
        parts += [FRect(0, 0, 36, 36).move_to(center=player.control(k)) for k in ("mute", "back")]
        assert all(view.safe.contains(part) for part in parts), size
        assert not [pair for pair in combinations(parts, 2) if FRect.colliderect(*pair)], size
        for text, rect in player.labels:
            home = next((part for part in parts if part.collidepoint(rect.center)), view.safe)
            is_keycap = text in "1234"  # these stand out from a corner of their buttons
            assert is_keycap or home.inflate(1, 1).contains(rect), (size, text)


def pointers(player):
    """The place of each badge on show, with the direction of its arrow."""
    emblems = [
        (shown, Vector2(each.x, each.y))
        for each in player.session.layout().drawings
        if type(shown := each.art.art if type(each.art) is ZoomedArt else each.art) is art.Emblem
    ]
    return [
        (goal.layers, place, Vector2(1, 0).rotate(arrow.angle))
        for (arrow, _), (goal, place) in zip(emblems[::3], emblems[2::3], strict=True)
    ]


@pytest.mark.parametrize("size", SIZES)
def test_at_the_start_he_is_centred_and_every_goal_is_in_sight(size):
    player = Player(INFO, size, touch=True)
    wizard = player.game.scene().camera.locate((0, 0.9, 0))[:2]
    assert wizard == pytest.approx(player.session.view.area.center, abs=0.01)
    assert pointers(player) == []


@pytest.mark.parametrize("size", CRAMPED)
def test_on_a_cramped_screen_he_makes_room_for_the_first_guardian(size):
    player = Player(INFO, size, touch=True)
    x, z = GUARDIANS[0]
    eye = player.game.scene().camera.locate((x, 1.13, z))[:2]
    assert on_screen_layout(player.session.view).clearing.collidepoint(eye)


def test_from_a_side_corner_there_is_a_pointer_to_each_goal_that_is_left():
    player = stand_at(Player(INFO), (-6.4, 6.4))
    camera, shown = player.game.scene().camera, pointers(player)
    assert [layers for layers, _, _ in shown] == [art.GUARDIAN] * 3 + [art.RUNE]
    for (x, z), (_, badge, way) in zip((*GUARDIANS, RUNE), shown, strict=True):
        assert player.session.view.safe.inflate(-40, -40).collidepoint(badge)
        assert way.dot((camera.locate((x, 0.6, z))[:2] - badge).normalize()) > 0.98
    assert all(a[1].distance_to(b[1]) >= 30 for a, b in combinations(shown, 2))

    finish_quest(player)
    assert pointers(stand_at(player, (-6.4, 6.4))) == []


@pytest.mark.parametrize("finished", [False, True])
def test_the_hud_never_covers_the_wizard_in_a_corner(finished):
    player = from_the_launcher(touch=True)
    if finished:
        finish_quest(player)
    for size in SIZES + CRAMPED:
        player.resize(size)
        layout = on_screen_layout(player.session.view)
        parts = [layout.character, layout.quest, layout.joystick, *layout.actions]
        parts += [layout.banner] * finished
        parts += [FRect(0, 0, 36, 36).move_to(center=player.control(k)) for k in ("mute", "back")]
        for x, z in CORNERS:
            camera = stand_at(player, (x, z)).game.scene().camera
            wizard = FRect(0, 0, camera.scale, 1.8 * camera.scale)
            wizard.center = camera.locate((x, 0.9, z))[:2]
            assert player.session.view.area.contains(wizard), size
            assert wizard.collidelist(parts) == -1, size
            for _, badge, _ in pointers(player):
                assert badge.distance_to(wizard.center) > 40, size
                assert player.session.view.area.collidepoint(badge), size


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_the_camera_tracks_him_all_the_way_but_leans_toward_the_room(size):
    player, middles = Player(INFO, size), []
    for tenths in range(0, 65, 4):
        camera = stand_at(player, (-tenths / 10, tenths / 10)).game.scene().camera
        middles.append(camera.locate((0, 0, 0))[0])
    assert middles == sorted(set(middles))
    # Without the lean, the middle of the room would be 9.05 units from the middle of the screen.
    assert (middles[-1] - size[0] / 2) / camera.scale < 5.5


@pytest.mark.parametrize("size", SIZES + CRAMPED)
def test_a_bounty_floats_clear_of_the_panels_and_the_toast(size):
    player = Player(INFO, size)
    for _ in range(3):
        player.press("2")
    player.wait(0.2)
    layout = on_screen_layout(player.session.view)
    for _ in range(4):
        player.wait(0.15)
        bounty = FRect(dict(player.labels)["+10"]).inflate(-2, -2)
        assert bounty.collidelist([layout.character, layout.quest, layout.toast]) == -1


LIGHT_INKS = style.CREAM, style.PARCHMENT, style.GOLD, style.GREEN, style.ICE


@pytest.mark.parametrize(
    ("panel", "inks"),
    [
        (style.PANEL, LIGHT_INKS),
        (style.BANNER, LIGHT_INKS),
        (style.HINT, [style.PARCHMENT]),
        *((each.panel, [each.text.colour]) for each in (style.ACTION, style.READY_ACTION)),
        *((each.panel, [each.text.colour]) for each in (style.PLAY_AGAIN, style.TOAST)),
    ],
)
def test_text_has_contrast_even_with_white_fire_behind_its_panel(panel, inks):
    for fill in map(pygame.Color, (panel.fill, *panel.fade_to)):
        behind = pygame.Color("white").lerp(fill, fill.a / 255)
        for ink in inks:
            assert contrast(ink, behind) >= 4.5


def test_back_is_offered_only_from_the_launcher():
    assert "back" not in [control.key for control in Player(INFO).session.layout().controls]
    player = from_the_launcher()
    player.tap(player.control("back"))
    assert player.session.info is not INFO
