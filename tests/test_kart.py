"""The kart example, played through the events that a host sends."""

import itertools
import json
import subprocess
import sys

import pygame

from benchmarks import bots
from engine.base.paths import ROOT
from examples.kart import INFO, track
from tests.player import Player


def on_screen(player, point):
    return player.game.scene().camera.fitted(player.session.view.size).locate(point)[:2]


def test_a_race_driven_by_the_arrows_ends_and_can_be_run_again():
    player = Player(INFO, (320, 454))
    assert {"4th", "Lap 1/3", "3"} < {*player.texts}
    assert not player.layout_faults()
    driver = bots.bots_for("kart").BUSY(player.session)
    bots.run(player.session, itertools.islice(driver, 60 * 25))
    assert "Lap 2/3" in player.texts
    for _ in range(60 * 60):
        if not player.game.finish:
            bots.run(player.session, [next(driver)])
    assert not player.layout_faults()
    player.wait(1)
    player.tap("Race again")
    assert "Lap 1/3" in player.texts


def test_following_the_coins_with_a_finger_wins():
    driver = Player(INFO, touch=True)
    game = driver.game
    driver.touch("down", (195, 800))
    while not game.finish and game.seconds < 90:
        kart, ahead = game.player.position, track(game.player.laps + 0.04)
        coins = (item.position for item in game.items_out() if item.is_coin)
        near = (coin for coin in coins if coin.distance_to(ahead) < 14 < 3 * coin.distance_to(kart))
        driver.touch("move", on_screen(driver, next(near, ahead)))
        driver.wait(0.1)
    assert driver.texts[0].startswith("1st in")


def test_a_kart_that_nobody_steers_is_turned_back_and_comes_last():
    player = Player(INFO)
    player.wait(150)
    assert player.texts[0].startswith("4th in")


def test_a_tap_breaks_only_the_crate_under_it():
    player = Player(INFO, (844, 390))
    player.wait(2.5)
    crate = next(item for item in player.game.items if not item.is_coin)
    player.tap((422, 380))
    assert player.game.items_out() == player.game.items
    player.tap(on_screen(player, crate.position + pygame.Vector3(0, 1, 0)))
    assert [item for item in player.game.items if item not in player.game.items_out()] == [crate]


def test_it_runs_by_replay(tmp_path):
    script = json.dumps({"t": 5, "screenshot": str(tmp_path / "race.png")})
    command = [sys.executable, "-m", "examples.kart", "--size", "390x844", "--replay", "-"]
    subprocess.run(command, input=script, cwd=ROOT, text=True, check=True)
    pixels = pygame.surfarray.array3d(pygame.image.load(tmp_path / "race.png")).astype(int)
    red, green, blue = pixels.transpose(2, 0, 1)
    assert (blue > red + 80)[:, :40].mean() > 0.8  # sky
    assert (red > green + 100)[140:250, 400:620].mean() > 0.05  # the player's kart
