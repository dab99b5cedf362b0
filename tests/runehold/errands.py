"""Things for a player to do in the crypt."""

import math

from runehold.rules import GUARDIANS, RUNE, from_floor


def stand_at(player, place):
    """Put the wizard somewhere, and let the picture catch up."""
    player.game.quest.position = place
    player.wait(0.2)
    return player


def walk_to(player, place, within):
    for _ in range(400):
        x, z = player.game.quest.position
        if math.dist((x, z), place) <= within:
            return
        right, down = from_floor((place[0] - x, place[1] - z))
        key = "ad"[right > 0] if abs(right) > abs(down) else "ws"[down > 0]
        player.hold(key)
        player.wait(0.05)
        player.release(key)
    raise AssertionError(f"never reached {place}")


def defeat_guardians(player):
    for place in GUARDIANS:
        walk_to(player, place, 3)
        for _ in range(3):
            player.press("2")
            player.wait(0.2)


def find_rune(player):
    walk_to(player, RUNE, 1)


def finish_quest(player):
    """Play until the banner is up and its button answers."""
    defeat_guardians(player)
    find_rune(player)
    player.wait(2.5)
