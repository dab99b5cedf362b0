"""What the player steers and drops with: the pad, its swap button, SLIPP, and the hint."""

from collections.abc import Callable

from pygame import FRect

from engine import Control, Picture, Ui, _, button, clamp, lerp, steady
from tarnvugge.hud import style
from tarnvugge.hud.layout import ONE_LINE_HINT, Layout, box, layout_for
from tarnvugge.steering import Steering

FULL_DRAG = 110  # pixels that a drag over the scene takes to reach full steering
FULL_DRAG_SHARE = 0.25  # or this much of a larger screen's shorter side
KNOB_INSET = 6  # pixels
GROOVE_HEIGHT = 12  # pixels
HINT_SECONDS = 10  # then it fades, over one second
FADED_HINT = 0.76  # its opacity after that
HINT_BREAK = 0.55  # two lines break at this share of its width, which is at the dash


def full_drag(ui: Ui) -> float:
    """The pixels from no steering to full steering, for a drag over the scene."""
    return max(FULL_DRAG, FULL_DRAG_SHARE * min(ui.view.size))


def drag_areas(ui: Ui, layout: Layout, steering: Steering) -> None:
    """A drag steers by how far it moves. On the pad, the knob first jumps to the finger."""
    full, pad, travel = full_drag(ui), layout.pad, _travel(layout.pad)
    anywhere = Control(
        "sky",
        ui.view.area,
        on_slide=lambda across, down: steering.slide(across / full),
        on_release=steering.release,
    )
    on_pad = Control(
        "pad",
        pad,
        on_grab=lambda position: steering.hold((position[0] - pad.centerx) / travel),
        on_slide=lambda across, down: steering.slide(across / travel),
        on_release=steering.release,
    )
    ui.control(anywhere)
    ui.control(on_pad)


def knob(ui: Ui, layout: Layout, value: float) -> None:
    """The pad's knob and its fill, at a steering `value` from -1 to 1."""
    _knob(ui, round(value * _travel(layout.pad)))


@steady
def _knob(ui: Ui, reach: int) -> None:
    layout = layout_for(ui.view)
    rect = layout.pad
    if reach:
        with ui.clipped(FRect(rect.centerx + min(reach, 0), rect.top, abs(reach), rect.height)):
            ui.panel(_groove(layout), style.RIGHT_FILL if reach > 0 else style.LEFT_FILL)
    size = rect.height - 2 * KNOB_INSET
    ui.panel(box(size, size).move_to(center=(rect.centerx + reach, rect.centery)), style.KNOB)


def drop_button(ui: Ui, drop: Callable[[], None] | None) -> None:
    """SLIPP, which acts as it is pressed. With no action it is dimmed."""
    button(ui, layout_for(ui.view).drop, style.ACTION, drop, _("DROP"), key="drop", instant=True)


def empty_pad(ui: Ui, swap: Callable[[], None], *, swapped: bool) -> None:
    """The pad without its knob, and the button that swaps the steering's direction."""
    layout = layout_for(ui.view)
    ui.panel(layout.pad, style.PILL)
    ui.panel(_groove(layout), style.TRACK)
    face = style.SMALL_BUTTON_ON if swapped else style.SMALL_BUTTON
    icon = Picture("tarnvugge/swap.png", 20, 20, face.text.colour)
    button(ui, layout.swap, face, swap, icon=icon, key="swap")


def hint_opacity(seconds: float) -> float:
    """How strongly the hint shows, this long into a run. It fades in ten steps."""
    return lerp(1, FADED_HINT, round(clamp(seconds - HINT_SECONDS), 1))


def hint(ui: Ui, opacity: float) -> None:
    """The line of instructions."""
    rect = layout_for(ui.view).hint
    text = _("Drag sideways or hold A/D — press DROP to let go early.")
    with ui.faded(opacity):
        if rect.width >= ONE_LINE_HINT:
            ui.text(text, style.HINT, fit=rect.width, center=rect.center)
        else:
            ui.text(text, style.HINT, wrap=HINT_BREAK * style.HINT.width(text), center=rect.center)


def _groove(layout: Layout) -> FRect:
    height = GROOVE_HEIGHT
    return FRect(0, 0, 2 * _travel(layout.pad) + height, height).move_to(center=layout.pad.center)


def _travel(pad: FRect) -> float:
    """Pixels from the middle of the pad to the knob at full steering."""
    return max(pad.width - pad.height, 2) / 2
