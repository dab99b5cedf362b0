"""Assemble Runehold's sprite sheet from the pixel art below: python -m tools.draw_wizard

A row is a view: front, side, back. A column is a pose: two at rest, four walking, one casting.
"""

from typing import NamedTuple

import pygame

from engine.base.paths import ASSETS

CELL = 28, 36
OUTLINE = "#0b0912"
PALETTE = {
    **dict(zip("abcd", ("#17142c", "#272450", "#393672", "#5753a0"), strict=True)),  # cloth
    **{"g": "#eab750", "G": "#a06f28", "r": "#7a2c24"},  # trim and belt
    **{"s": "#ffe3bf", "S": "#d9a882", "e": "#1c1630", "w": "#faf6ee", "W": "#bdb8c8"},  # face
    **{"t": "#a06c3a", "T": "#5e3b1e", "o": "#ff8f26", "O": "#fff2b0"},  # wood and ember
}

FRONT_HOOD = """
    ........dcb.....
    ......ddccbb....
    .....dcccba.b...
    ....dccccbb.....
    ...dcccccbbb....
    ..dccccccbbbb...
    ..dccccccbbbba..
    .dcccggggggbbba.
    .dccgaaaaaaGbba.
    .dcgaSSSSSSaGba.
    .dcgSwwsswwSGba.
    .dcgssesseSSGba.
    .dcgssesseSSGba.
    ..cgswwSSwwSGa..
    ..cbgwwwwwWGba..
    ....bwwwwWWa....
    ......wwwW......
    .......wW.......
"""
SIDE_HOOD = """
    ...bdd..........
    .bbccddd........
    b..bcccddd......
    ...bbccccdd.....
    ...bbccccccdd...
    ..abbcccccccdd..
    ..abbcccccccccd.
    .abbbccccgggggg.
    .abbbcccgaaaaa..
    .abbbccgaSSSS...
    .abbbccgSsswww..
    .abbbccgSsses...
    .abbbbcgSssess..
    ..abbbcgWsswwS..
    ..aabbbcgWwwww..
    ....aabbGWwwww..
    ..........Www...
    ...........Ww...
"""
BACK_HOOD = """
    .....dcb........
    ....dcccbb......
    ...c.dcccbb.....
    .....dcccbbb....
    ....dccccbbbb...
    ...dcccccbbbba..
    ..dccccdcbbbba..
    .dcccccdcbbbbba.
    .dcccccdcbbbbba.
    .dcccccdcbbbbba.
    .dcccccdbbbbbba.
    .dcccccdbbbbbaa.
    .dccccccbbbbaaa.
    ..gcccccbbbaaG..
    ...ggcccbbaGG...
    .....ggcbGG.....
    .......gG.......
"""
FRONT_ROBE = """
    ..dccaaaaaabba..
    .dcccgaaaaGbbba.
    dccbcgbbbbGbabba
    dccbccgbbGbbabba
    dccbcccgGbbbabba
    gggarrrggrrraGGG
    .ssacccgGbbbaSS.
    ..dccbcgGbabba..
    ..dccbcgGbabba..
    .dcccbcgGbabbba.
    .dccbccgGbbabba.
    dcccbcgaaGbabbba
    gggggggaaGGGGGGG
"""
SIDE_ROBE = """
    ...abbccccca....
    ...abbdccccg....
    ..abbadcccbg....
    ..abbadccccgg...
    ..abbbadccccgss.
    ..arrrraccbbGSS.
    ..abbbbcaaag....
    .abbabbccccg....
    .abbabccbccg....
    .ababbccbcccg...
    abbabbccbcccg...
    ababbbcbccccdg..
    GGGGGggggggggg..
"""
BACK_ROBE = """
    ..dccaaaaaabba..
    .dccccaaaabbbba.
    dccbccccbbbbabba
    dccbccccbbbbabba
    dccbcccggbbbabba
    gggaccgcbGbbaGGG
    .SSaccgcbGbbaSS.
    ..dccbcggbabba..
    ..dccbccbbabba..
    .dcccbccbbabbba.
    .dccbcccbbbabba.
    dcccbcccbbbabbba
    ggggggggGGGGGGGG
"""
STAFF = "..o.. .oOo. toOoT t.o.T .ttT. ..t.." + " ..t.. ..T.." * 9
BLAZING_STAFF = ".oOo. oOOOo oOOOo toOoT" + STAFF[23:]
BOOT = "tTT TTT TTT"


class View(NamedTuple):
    hood: str
    robe: str
    staff_x: int
    stride: tuple[int, int]  # how far a stepping boot moves across and down


class Pose(NamedTuple):
    bob: int = 0
    nod: int = 0
    step: int = 0  # which boot leads
    casting: bool = False


VIEWS = (
    View(FRONT_HOOD, FRONT_ROBE, 20, (0, 1)),
    View(SIDE_HOOD, SIDE_ROBE, 20, (3, 0)),
    View(BACK_HOOD, BACK_ROBE, 3, (0, 1)),
)
POSES = (
    *(Pose(), Pose(nod=1)),
    *(Pose(step=1), Pose(bob=-1), Pose(step=-1), Pose(bob=-1, nod=1)),
    Pose(bob=-1, casting=True),
)


def draw_figure(view: View, pose: Pose) -> pygame.Surface:
    figure = pygame.Surface(CELL, pygame.SRCALPHA)

    def stamp(rows: list[str], left: int, top: int) -> None:
        for y, row in enumerate(rows, top):
            for x, letter in enumerate(row, left):
                if letter in PALETTE:
                    figure.set_at((x, y), PALETTE[letter])

    for x, lead in ((10, pose.step), (15, -pose.step)):
        stamp(BOOT.split(), x + lead * view.stride[0], 31 + lead * view.stride[1])
    staff, lift = (BLAZING_STAFF, 6) if pose.casting else (STAFF, pose.step - pose.bob)
    stamp(staff.split(), view.staff_x, 9 - lift)
    robe = view.robe.split()
    stamp(robe[:9], 6, 19 + pose.bob)
    stamp(robe[9:], 6 + pose.step, 28 + pose.bob)
    stamp(view.hood.split(), 6, 4 + pose.bob + pose.nod)
    return figure


def draw_sheet() -> pygame.Surface:
    sheet = pygame.Surface((CELL[0] * len(POSES), CELL[1] * len(VIEWS)), pygame.SRCALPHA)
    for row, view in enumerate(VIEWS):
        for column, pose in enumerate(POSES):
            figure, x, y = draw_figure(view, pose), column * CELL[0], row * CELL[1]
            shape = pygame.mask.from_surface(figure).to_surface(setcolor=OUTLINE, unsetcolor=0)
            sheet.fblits((shape, at) for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
            sheet.blit(figure, (x, y))
    return sheet


if __name__ == "__main__":
    pygame.image.save(draw_sheet(), ASSETS / "runehold" / "wizard.png")
