"""Tårnvugge: stack falling blocks on a tower that never stops swaying."""

from engine.game import GameInfo
from tarnvugge.game import Tarnvugge

INFO = GameInfo(
    name="tarnvugge",
    title="Tårnvugge",
    create=Tarnvugge,
    language="nb",
    tagline="Stack blocks on a tower that never stops swaying.",
    controls="Drag, or hold A / D, to tilt. SLIPP or Space drops early.",
    description="Stable klosser på et tårn som aldri står stille.",
    background="#fff3e2",
    ink="#5d5273",
    accent="#f79b7d",
)
