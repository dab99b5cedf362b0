"""Shows a new player the right move for the falling block: a ghost finger, or the key to hold."""

from pygame import FRect, Vector2

from engine import Picture, Ui, clamp, ease_out, keycap
from tarnvugge.hud import style
from tarnvugge.hud.controls import full_drag
from tarnvugge.hud.layout import Layout, box
from tarnvugge.scene import Framing

CLOSE_ENOUGH = 0.08  # steering this near the ideal needs no more
LOOP_SECONDS = 0.85
STROKE_SECONDS = 0.5  # of each loop; the finger then rests and fades
FADE_SECONDS = 0.12
SHORTEST_STROKE = 36  # pixels; a shorter one would not read as a drag
FOOT = 3.3  # units below the top, where the finger pushes
KEY_DISTANCE = 4.1  # units from the middle of the tower to each key

FINGER_SIZE = 52  # pixels
FINGERTIP = Vector2(-0.16, -0.42)  # from the middle of the picture, as shares of its size
RING_SIZE = 28  # pixels
KEY_SIZE = 38  # pixels


def coach(ui: Ui, layout: Layout, framing: Framing, wanted: float, current: float) -> None:
    """Show how to get from the `current` steering to the `wanted`. Both are from -1 to 1."""
    error = wanted - current if abs(wanted - current) > CLOSE_ENOUGH else 0.0
    foot = framing.centre + Vector2(0, FOOT * framing.unit)
    # It is a picture of a control, so it is neither read out nor in a report.
    with ui.departing():
        if ui.view.touch:
            _finger(ui, layout, foot, current, error)
        else:
            _keys(ui, layout, framing, wanted, current)


def _finger(ui: Ui, layout: Layout, foot: Vector2, current: float, error: float) -> None:
    """It strokes the way that is still to go, and holds still once the steering is right."""
    start = foot + Vector2(current * full_drag(ui) / 2, 0)
    start.y = min(start.y, layout.hint.top - 0.9 * FINGER_SIZE)
    age = STROKE_SECONDS if ui.view.calm or not error else ui.time % LOOP_SECONDS
    stroke = max(abs(error) * full_drag(ui), SHORTEST_STROKE) * ((error > 0) - (error < 0))
    tip = start + Vector2(stroke * ease_out(age / STROKE_SECONDS), 0)

    with ui.faded(clamp(min(age, LOOP_SECONDS - age) / FADE_SECONDS)):
        ring = box(RING_SIZE, RING_SIZE).move_to(center=tip)
        if error:
            trail = FRect(0, 0, 2 * full_drag(ui), ring.height / 2)
            trail = trail.move_to(midleft=start) if error > 0 else trail.move_to(midright=start)
            with ui.clipped(ring.union(ring.move_to(center=start)).inflate(-ring.width, 0)):
                ui.panel(trail, style.TOUCH_TRAIL)
        ui.panel(ring, style.TOUCH_RING)
        x, y = tip - FINGERTIP * FINGER_SIZE
        ui.draw(Picture("tarnvugge/finger.png", FINGER_SIZE, FINGER_SIZE), (x, y))


def _keys(ui: Ui, layout: Layout, framing: Framing, wanted: float, current: float) -> None:
    """A key on either side of the tower. The one to press is dark until it has done enough.

    They are arrows, which are true on every keyboard layout and of a gamepad too.
    """
    y = min(framing.centre.y + 2 * framing.unit, layout.pad.top - 0.7 * KEY_SIZE)
    is_down = ui.view.calm or ui.time % LOOP_SECONDS < STROKE_SECONDS
    for label, side in ("←", -1), ("→", 1):
        centre = (
            framing.centre.x + side * min(KEY_DISTANCE * framing.unit, ui.view.size[0] * 0.4),
            y,
        )
        if side * wanted > CLOSE_ENOUGH and side * (wanted - current) > 0:
            keycap(ui, label, centre, KEY_SIZE, style.WANTED_KEY, pressed=is_down)
        else:
            keycap(ui, label, centre, KEY_SIZE, style.KEY)
