"""The 3D picture of a run. `Stage` puts it together.

Everything is placed from the rules' pivot, so the numbers stay small however tall the tower is.
"""

from tarnvugge.scene.framing import Framing, Viewport
from tarnvugge.scene.stage import Stage

__all__ = ["Framing", "Stage", "Viewport"]
