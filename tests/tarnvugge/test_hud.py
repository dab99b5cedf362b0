"""What the HUD says, where it puts it, and what is saved."""

import itertools
from pathlib import Path

import numpy as np
import pygame
import pytest

from engine import Picture, mix, synth
from engine.saves import MemoryStorage
from tarnvugge.hud import controls, style
from tarnvugge.hud.clouds import Cloud
from tarnvugge.hud.layout import layout_for
from tarnvugge.scene.palette import BLUSH, MINT, PEACH
from tarnvugge.scene.sky import SKIES
from tarnvugge.sounds import SOUNDS
from tests.contrast import contrast
from tests.player import CRAMPED, SIZES
from tests.tarnvugge.builder import FRAME, Builder, count_near

SAVES = Path(__file__).parents[1] / "saves"
HINT = "Dra sideveis eller hold A/D — trykk SLIPP for å droppe tidlig."


@pytest.fixture
def player():
    return Builder()


def test_it_starts_in_play_with_the_briefs_words(player):
    words = {"Tårnvugge", "SCORE", "HIGH", "Fase 1 · sway 4°", "COMBO", "STRIKES", "SLIPP", HINT}
    assert set(player.texts) == {*words, "0", "x0", "W0 · M0", "4"}


def test_in_english_only_the_title_is_norwegian():
    player = Builder(language="en")
    player.wait(60)
    assert {"Tårnvugge", "DROP", "The tower fell", "Best combo", "Play again"} < set(player.texts)


def test_the_closing_card_gives_the_reason_and_restarts_with_the_high_score_kept(player):
    player.wait(60)
    score = player.run.score
    card = {"Tårnet falt", "Tårnet ble for smalt tre ganger.", "Ny rekord!", "Beste combo"}
    assert card < set(player.texts)
    assert player.saved("tarnvugge")["high_score"] == score
    player.tap("Spill igjen")
    assert player.texts[:4] == ["SCORE", "0", "HIGH", str(score)]
    player.hold("d")
    player.wait(30)
    assert {"Du bommet tre ganger.", "Poeng"} < set(player.texts)
    assert Builder(storage=player.storage).high_score == score


@pytest.mark.parametrize("touch", [False, True])
def test_the_card_names_r_only_where_there_is_a_keyboard(touch):
    player = Builder(touch=touch)
    player.wait(60)
    assert ("R" in player.texts) != touch


@pytest.mark.parametrize("head_start", [0, 10])
def test_a_score_that_another_window_has_beaten_is_no_record(player, head_start):
    player.wait(head_start)
    other = Builder(storage=player.storage)
    other.stack(8)
    player.wait(60)
    assert 0 < player.run.score < other.run.score
    assert "Ny rekord!" not in player.texts
    assert player.high_score == other.run.score


def test_equalling_the_high_score_is_no_record(player):
    player.wait(60)
    again = Builder(storage=player.storage)
    again.wait(60)
    assert (again.run.score, "Ny rekord!" in again.texts) == (player.run.score, False)


@pytest.mark.parametrize(("release", "remembered"), [("0.1.0", False), ("0.2.0", True)])
def test_each_releases_save_opens_whole(release, remembered):
    text = (SAVES / release / "tarnvugge.json").read_text(encoding="utf-8")
    player = Builder(storage=MemoryStorage({"tarnvugge": text}))
    player.tap(player.control("swap"))
    expected = {"version": 2, "high_score": 4321, "swapped": not remembered, "learned": remembered}
    assert player.saved("tarnvugge") == expected


def ghost_finger(player):
    """Its x, if it shows."""
    drawings = player.session.layout().drawings
    fingers = [d for d in drawings if isinstance(d.art, Picture) and "finger" in d.art.path]
    return fingers[0].x if fingers else None


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_copying_the_ghost_finger_lands_a_perfect_and_dismisses_it_for_good(seed, swapped):
    player = Builder(seed=seed, touch=True)
    if swapped:
        player.tap(player.control("swap"))
    player.run.falling.x *= 1.5  # so that doing nothing would not do
    player.wait(0.02)
    start = ghost_finger(player)
    player.wait(0.48)
    x, y = player.touch("down", (195, 400))
    player.touch("move", (x + ghost_finger(player) - start, y))
    player.wait(1.3)
    assert player.run.combo == 1
    player.wait(1)
    again = Builder(touch=True, storage=player.storage)
    again.wait(0.3)
    assert (ghost_finger(player), ghost_finger(again)) == (None, None)


def test_a_lucky_perfect_does_not_dismiss_the_ghost_finger():
    player = Builder(touch=True)
    player.run.falling.x = 0.25
    player.wait(2.8)
    assert player.run.combo == 1
    assert ghost_finger(player) is not None


@pytest.mark.parametrize("seed", range(4))
def test_on_a_desktop_the_key_to_hold_is_the_dark_one(seed):
    player = Builder(seed=seed)
    half = player.session.view.size[0] // 2
    above_the_counters = player.pixels()[:, 300:660]
    dark = [
        count_near(side, style.WANTED_KEY.top) > 500
        for side in np.split(above_the_counters, [half])
    ]
    assert dark == [player.run.ideal_steering < 0, player.run.ideal_steering > 0]


def test_popups_give_points_the_streak_and_more_sway_only_until_the_cap(player):
    player.stack(1)
    assert {"Perfekt! +15", "mer sway"} < set(player.texts)
    player.stack(6)
    assert "7 på rad · mer sway" in player.texts
    player.stack(1)
    assert {"8 på rad", "x8", "12"} < set(player.texts)
    player.land(1)
    assert "+11" in player.texts


def test_strikes_say_how_many_are_left(player):
    player.land(2.8)
    assert {"For smalt! +7", "2 sjanser igjen"} < set(player.texts)
    player.land(4)
    player.land(4)
    assert {"Bom!", "1 sjanse igjen", "W1 · M2"} < set(player.texts)
    assert player.device.announcements[-1] == "Bom! 1 sjanse igjen"


def test_a_new_phase_is_announced_and_changes_the_sky(player):
    first_sky = player.game.scene().background
    player.play_until(lambda run: run.seconds > 30.75)
    assert "Fase 2 · sway 28°" in player.texts
    assert player.device.announcements == ["Fase 2"]
    assert player.game.scene().background != first_sky


def test_each_kind_of_landing_and_the_end_buzz_differently_and_the_end_is_read_out(player):
    player.stack(1)
    player.land(1)
    player.land(4)
    player.lose()
    buzzes = player.device.vibrations
    assert buzzes[0] < buzzes[1] < buzzes[2] < buzzes[-1]
    assert player.device.announcements[-1].startswith("Tårnet falt. ")
    assert str(player.run.score) in player.device.announcements[-1]


@pytest.mark.parametrize(("angle", "glowing"), [(27, []), (29, [-1]), (-29, [0])])
def test_past_28_degrees_the_edge_glows_on_that_side(player, angle, glowing):
    player.run.sway.angle = angle
    change = np.abs(player.pixels() - player.scene_pixels())[:, 300].max(axis=1)
    assert [edge for edge in (0, -1) if change[edge] > 25] == glowing


def parts_on_show(player):
    """The rects of the panels that have no control, and of the controls, at a zoom of 1."""
    layout = layout_for(player.session.view)
    names = ["score", "high", "title", "height", "pill", "meter"]
    names += ["combo", "strikes"] * ("COMBO" in player.texts)
    names += ["hint"] * any("A/D" in text for text in player.texts)
    parts = {name: getattr(layout, name) for name in names}
    controls = player.session.layout().controls
    return parts | {each.key: each.rect for each in controls if each.key not in ("sky", "again")}


@pytest.mark.parametrize("language", ["original", "en"])
@pytest.mark.parametrize("size", [*CRAMPED, *SIZES])
def test_nothing_overlaps_in_play_or_at_the_end_with_a_seven_digit_score(size, language):
    player = Builder(size, launched=True, language=language)
    player.run.score, player.run.best_combo = 9_999_000, 888
    for moment in lambda: None, lambda: player.stack(2), lambda: player.wait(60):
        moment()
        assert player.layout_faults() + player.control_faults() == []
        if min(size) <= 640:
            pairs = itertools.combinations(parts_on_show(player).items(), 2)
            assert [(a, b) for (a, first), (b, second) in pairs if first.colliderect(second)] == []
            assert all(map(player.session.view.safe.contains, parts_on_show(player).values()))
    assert player.run.ending


@pytest.mark.parametrize("size", [*CRAMPED, (390, 844), (844, 390), (1920, 1080)])
def test_no_popup_or_countdown_covers_a_label_or_the_falling_block(size):
    player = Builder(size, language="en")
    player.stack(7)
    player.play_until(lambda run: run.falling and run.falling.height < 4.6)
    labels = set(player.texts)
    player.press("p")
    player.press("p")
    assert labels < set(player.texts)
    falling, camera = player.run.falling, player.game.scene().camera
    x, y, unit = camera.locate((falling.x, falling.height + 0.5, 0))
    block = pygame.FRect(0, 0, falling.width * unit, unit).move_to(center=(x, y))
    plate = pygame.FRect(0, 0, 168, 60).move_to(center=player.session.layout().notice_centre)
    assert not plate.colliderect(block)


@pytest.mark.parametrize("size", [(568, 260), (740, 280), (844, 390), (1920, 1080)])
def test_on_its_side_the_tower_has_the_middle_to_itself(size):
    player = Builder(size)
    player.stack(8)
    player.wait(0.3)
    lane = pygame.FRect(0, 0, 0.6 * size[1], size[1]).move_to(centerx=size[0] / 2)
    in_lane = [each.key for each in player.session.layout().controls if lane.colliderect(each.rect)]
    assert in_lane == ["sky"]
    assert 3.6 * player.game.scene().camera.locate((0, 4.2, 0))[2] > 0.24 * size[1]


@pytest.mark.parametrize("calm", [False, True])
def test_on_its_side_clouds_sink_as_the_tower_grows_and_keep_off_the_falling_block(calm):
    def clouds():
        return [each for each in player.session.layout().drawings if isinstance(each.art, Cloud)]

    player = Builder((844, 390), calm=calm)
    before = clouds()
    player.stack(2)
    assert [now.y > then.y for now, then in zip(clouds(), before, strict=True)] == [not calm] * 4
    reach = 4.2 * player.game.scene().camera.locate((0, 4.2, 0))[2]
    assert all(abs(each.x - 422) - each.art.width / 2 > reach for each in clouds())


@pytest.mark.parametrize("size", [(320, 454), (390, 844)])
def test_the_word_for_a_miss_makes_way_for_a_block_that_is_dropped_at_once(size):
    player = Builder(size)
    player.run.seconds = 600
    player.land(6)
    assert "Bom!" in player.texts
    while not player.run.falling:
        player.wait(FRAME)
    player.press("space")
    while label := dict(player.labels).get("Bom!"):
        _, y, _ = player.game.scene().camera.locate((0, player.run.falling.height, 0.5))
        assert y < label.top - 8
        player.wait(FRAME)


def test_the_hud_grows_on_a_large_screen():
    small, large = (dict(Builder(size).labels) for size in [(1280, 720), (1920, 1080)])
    assert all(large[text].width > 1.35 * rect.width for text, rect in small.items())


@pytest.mark.parametrize(
    ("panel", "inks"),
    [
        (style.GLASS, [style.INK, style.SOFT_INK, style.CORAL_INK]),
        (style.GOLD_GLASS, [style.INK, style.SOFT_INK, style.GOLD_INK]),
        (style.CARD, [style.INK, style.GOLD_INK]),
        *((pill, [style.INK]) for pill in (style.PILL, style.GOLD_PILL, style.MINT_PILL)),
        (style.ACTION.panel, [style.BROWN_INK]),
        (style.PLAIN_POPUP, [style.INK]),
        (style.PERFECT_POPUP, [style.GOLD_INK]),
        (style.STREAK_POPUP, [style.BROWN_INK]),
        (style.STRIKE_POPUP, [style.WHITE]),
        (style.PHASE_POPUP, [style.MINT_INK]),
    ],
)
def test_text_has_a_contrast_of_4_5_on_its_panel_over_any_sky_or_block(panel, inks):
    behind = [PEACH, BLUSH, MINT, *itertools.chain(*SKIES)]
    for fill, colour, ink in itertools.product((panel.fill, *panel.fade_to), behind, inks):
        assert contrast(ink, mix(colour, fill, pygame.Color(fill).a / 255)) >= 4.5


@pytest.mark.parametrize("sky", SKIES)
def test_the_faded_hint_has_a_contrast_of_4_5(sky):
    assert contrast(mix(sky[-1], style.HINT_INK, controls.FADED_HINT), sky[-1]) >= 4.5


@pytest.mark.parametrize("landing", ["partial", "narrow", "miss", "perfect 1", "perfect 8"])
def test_a_last_landing_in_the_strongest_wind_does_not_clip(landing):
    gust = 0.55 * np.abs(SOUNDS["wind"]()).max()
    ending = synth.layer(*(SOUNDS[name]() for name in (landing, "over", "collapse")))
    assert np.abs(ending).max() + gust < 1
