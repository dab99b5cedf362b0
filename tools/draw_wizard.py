"""Assemble Runehold's sprite sheet from the pixel art below: python -m tools.draw_wizard

A row is a view, turning to the right from front to back in steps of 45°; the game mirrors them for
the left. A column is a pose: two at rest, four walking, one casting.
"""

from typing import NamedTuple

import pygame

from engine.base.paths import ASSETS

CELL = 28, 36  # texels
OUTLINE = "#0b0912"
PALETTE = {
    "a": "#17142c",  # cloth, from darkest
    "b": "#272450",
    "c": "#393672",
    "d": "#5753a0",  # to lightest
    "g": "#eab750",  # gold trim; a capital letter is the other shade of the same material
    "G": "#a06f28",
    "r": "#7a2c24",  # belt
    "s": "#ffe3bf",  # skin
    "S": "#d9a882",
    "e": "#1c1630",  # eyes
    "w": "#faf6ee",  # beard
    "W": "#bdb8c8",
    "t": "#a06c3a",  # wood and leather
    "T": "#5e3b1e",
    "o": "#ff8f26",  # ember
    "O": "#fff2b0",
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
FRONT_DIAGONAL_HOOD = """
    ....bddc........
    ..bbccddc.......
    ..b.bcccdd......
    ....bccccdd.....
    ...bbccccccd....
    ..bbcccccccdd...
    ..bbccccccccdd..
    .abbcccggggggg..
    .abbccgaaaaaaag.
    .abbcgaSSSSSSag.
    .abbcgSSwwsswwG.
    .abbcgSssessesG.
    .abbcgSssessesG.
    ..abbgWsswwSSwG.
    ..aabbgWwwwwww..
    ....aabGWwwwww..
    .........Wwww...
    ..........Ww....
"""
BACK_DIAGONAL_HOOD = """
    ....dcb.........
    ..ddcccb........
    .c..dcccbb......
    ....dccccbb.....
    ...dccccccbb....
    ..dcccccccbbb...
    ..dccdccccbbbb..
    .dcccdccccbbbbg.
    .dcccdcccbbbbga.
    .dcccdcccbbbbgS.
    .dccdccccbbbbgs.
    .dccdcccbbbbagss
    .dcccccbbbbaagS.
    .gcccccbbbaaGww.
    ..gcccbbbaGGWww.
    ...ggcbGGG..Ww..
    .....gG......W..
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
FRONT_DIAGONAL_ROBE = """
    ..abbcccaaaaab..
    .abdcccgaaaaGb..
    .bdcccbcgbbbGbb.
    .bdcccbccgbGbbba
    .adcccbcccgGbabG
    .agggarrrrggraSS
    ..assabcccgGba..
    ..abbccbccgGba..
    ..abcccbccgGbba.
    .abbccbcccgGbba.
    .abcccbccgaaGbb.
    abbccbcccgaaGbba
    GGGgggggggaaGGGG
"""
BACK_DIAGONAL_ROBE = """
    ..dcaaaaaabbba..
    .dcccaaaabbabba.
    .dccccccbbabbbba
    .dccccccbbabbbba
    .dccggcbbbaabbGS
    .dcgcbGbbbbaGGSS
    .dcgcbGbbbbba...
    ..dcggcbbabba...
    .dcbcccbbabbba..
    .dcbccbbbabbba..
    dccbccbbbbabba..
    dcbcccbbbbabbba.
    gggggggGGGGGGGG.
"""
STAFF = "..o.. .oOo. toOoT t.o.T .ttT. ..t.." + " ..t.. ..T.." * 9
BLAZING_STAFF = ".oOo. oOOOo oOOOo toOoT" + STAFF[23:]
BOOT = "tTT TTT TTT"


class View(NamedTuple):
    """The wizard from one direction. Distances are in texels."""

    hood: str
    robe: str
    staff_x: int
    stride: tuple[int, int]  # how far a stepping boot moves across and down


class Pose(NamedTuple):
    """How far the parts are moved from where they rest, in texels."""

    bob: int = 0  # the whole body, downward
    nod: int = 0  # the head alone, downward
    step: int = 0  # 1 or -1 for the boot that leads
    casting: bool = False


VIEWS = (
    View(FRONT_HOOD, FRONT_ROBE, 20, (0, 1)),
    View(FRONT_DIAGONAL_HOOD, FRONT_DIAGONAL_ROBE, 20, (2, 1)),
    View(SIDE_HOOD, SIDE_ROBE, 20, (3, 0)),
    View(BACK_DIAGONAL_HOOD, BACK_DIAGONAL_ROBE, 20, (2, -1)),
    View(BACK_HOOD, BACK_ROBE, 3, (0, 1)),
)
RESTING = Pose(), Pose(nod=1)
WALKING = Pose(step=1), Pose(bob=-1), Pose(step=-1), Pose(bob=-1, nod=1)
POSES = *RESTING, *WALKING, Pose(bob=-1, casting=True)


def draw_figure(view: View, pose: Pose) -> pygame.Surface:
    """Draw one cell of the sheet, from the boots up, with no outline."""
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
    """Draw every view in every pose, each with a dark outline."""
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
