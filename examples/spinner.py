"""A whole game: a lit, spinning gem, a button, and a score that is kept.

Run it with `python -m examples.spinner`.
"""

from dataclasses import dataclass

from engine import STEP, Camera, Context, Game, GameInfo, Scene, Ui, button, shapes, system_buttons
from engine.start import start

GEM = shapes.lathe([(0, -1), (1, 0.3), (0.6, 0.8), (0, 0.8)], 8, smooth=False).painted("#5fd4ff")
CAMERA = Camera(eye=(0, 2, 5), fov=40)
SKY = ("#2b2f5c", "#0e1022")  # from the top of the screen to the bottom
IDLE_SPEED = 1.0  # radians a second
PUSH = 6.0  # radians a second, for each press


@dataclass(frozen=True)
class Spinner:
    """The save, which takes its name from this class."""

    spins: int = 0


class SpinningGem(Game):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.save = context.saves.open(Spinner)
        self.angle = 0.0
        self.speed = IDLE_SPEED

    def spin(self) -> None:
        self.speed += PUSH
        self.save.update(lambda saved: Spinner(saved.spins + 1))

    def step(self) -> None:
        self.angle += self.speed * STEP
        self.speed += (IDLE_SPEED - self.speed) * STEP

    def scene(self) -> Scene:
        # A frame falls between two steps, so the gem is drawn that much further on.
        gem = GEM.turned(y=self.angle + self.speed * self.context.lead)
        return Scene(CAMERA, background=SKY, meshes=[gem])

    def hud(self, ui: Ui) -> None:
        ui.text(f"Spins: {self.save.value.spins}")
        button(ui, label="Spin", action=self.spin)
        system_buttons(ui)


INFO = GameInfo("spinner", "Spinner", SpinningGem)

if __name__ == "__main__":
    start(INFO)
