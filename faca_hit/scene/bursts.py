"""What flies off the log: chips, sparks, splinters and gold."""

import numpy as np

from engine import BurstStyle, Mesh, shapes

_FLECK = Mesh.of(np.array([[(-0.03, -0.025, 0), (0.04, -0.02, 0), (0, 0.06, 0)]]))
_SPLINTER = Mesh.of(np.array([[(-0.04, -0.16, 0), (0.04, -0.1, 0), (0, 0.2, 0)]]))
_SEQUIN = shapes.disc(0.085, 6)
_WOOD = ("#e8bd82", "#c48a4a", "#8a5528")
_GOLD = ("#fff3a6", "#ffcf4d", "#ffa91a")
_HOT = ("#ffffff", "#ffd98a", "#ff5c40")

CHIPS = BurstStyle(_FLECK, _WOOD, count=12, speed=(3, 2.4, 1), seconds=0.5, push=(0, 2, 2))
SPARKS = BurstStyle(_FLECK, _HOT, count=26, speed=(6, 5, 1), seconds=0.6, push=(0, 1.5, 2))
SPLINTERS = BurstStyle(_SPLINTER, _WOOD, count=22, speed=(4, 2, 1), seconds=0.9, push=(0, 2, 1.5))
GLITTER = BurstStyle(
    _FLECK, _GOLD, count=20, speed=(4, 3.5, 1), seconds=0.7, push=(0, 2.5, 1.5), gravity=5
)
CONFETTI = BurstStyle(_SEQUIN, _GOLD, count=16, speed=(3.5, 2, 0.6), seconds=1.4, push=(0, 4, 0.4))
