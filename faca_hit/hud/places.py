"""Where everything goes on a screen of any shape."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from engine.base.motion import clamp, lerp
from engine.base.view import View

WIDE = 560  # from this width, the top bar and the round's figures each take one row
SHORT = 480  # a wide play area lower than this lets the figures overlap the log
BAR_ROW, MARGIN, WIDEST = 44, 10, 1180


@dataclass(frozen=True)
class Places:
    wide: bool
    short: bool
    bar: FRect  # out to the screen's edges, as is `play`
    bar_rows: tuple[FRect, ...]
    play: FRect
    room: FRect  # the safe part of `play`, less a margin
    multiplier: FRect
    cash_out: FRect
    log: FRect
    log_lift: float  # how far it rises to look over the top of a sheet


@lru_cache(maxsize=2)
def places_in(view: View) -> Places:
    safe, (width, height) = view.safe, view.size
    wide = safe.width >= WIDE
    row = FRect(0, 0, min(safe.width - 16, WIDEST), BAR_ROW)
    padding = 8 if safe.height >= 700 else 3
    row.midtop = safe.centerx, safe.top + padding
    rows = (row,) if wide else (row, row.move(0, BAR_ROW))
    bar = FRect(0, 0, width, rows[-1].bottom + padding)
    play = FRect(0, bar.bottom, width, max(height - bar.bottom, 0))
    room = FRect(0, 0, min(safe.width - 2 * MARGIN, WIDEST), safe.bottom - play.top - 2 * MARGIN)
    room.midtop = safe.centerx, play.top + MARGIN

    short = wide and play.height < SHORT
    ease = clamp((room.height - 380) / 320)  # 0 where height is scarce, 1 where it is plentiful
    multiplier = FRect(0, 0, round(lerp(148, 232, ease)), round(lerp(62, 104, ease)))
    cash_out = FRect(0, 0, min(room.width - 24, 250 if short else 340), round(lerp(48, 66, ease)))
    if wide:
        multiplier.midtop, cash_out.midbottom = room.midtop, room.midbottom
    else:
        multiplier.midtop = room.centerx, room.top + lerp(46, 64, ease)
        cash_out.midbottom = room.centerx, room.bottom - lerp(32, 44, ease)
    top = room.top + 4 if short else multiplier.bottom + 6
    bottom = cash_out.centery if wide else cash_out.top - 4
    log = FRect(safe.left, top, safe.width, bottom - top)
    lift = 0 if wide else log.centery - min(log.size) / 2 - room.top - 12
    return Places(wide, short, bar, rows, play, room, multiplier, cash_out, log, lift)
