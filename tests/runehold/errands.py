"""Things for a player to do in the crypt, by keys alone."""

from runehold.rules import DOWN, GUARDIANS, RIGHT, RUNE


def walk_to(player, place, within):
    for _ in range(400):
        way = place - player.game.quest.position
        if way.length() <= within:
            return
        across, down = way.dot(RIGHT), way.dot(DOWN)
        key = "ad"[across > 0] if abs(across) > abs(down) else "ws"[down > 0]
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
    defeat_guardians(player)
    find_rune(player)
    player.wait(1.5)
