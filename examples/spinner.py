"""A whole game: a lit, spinning gem, a button, and a score that is kept.

Run it with `python -m examples.spinner`.
"""

from dataclasses import dataclass

from engine.game import STEP, Context, Game, GameInfo
from engine.render import Ambient, Camera, Directional, Lighting, Scene, shapes
from engine.saves import SaveFormat, whole
from engine.start import start
from engine.ui import INTER, ButtonStyle, PanelStyle, TextStyle, Ui, button


@dataclass(frozen=True)
class Score:
    spins: int = 0


SAVE = SaveFormat("spinner", 1, Score(), lambda fields: Score(whole(fields["spins"])))
GEM = shapes.lathe([(0, -1), (1, 0.3), (0.6, 0.8), (0, 0.8)], 8, smooth=False).painted("#5fd4ff")
LIGHTING = Lighting((Ambient("#8090c0", 0.7), Directional((1, 1, 1), "#ffffff", 0.8)))
TEXT = TextStyle(INTER, 24, "#ffffff")


class Spinner(Game):
    def __init__(self, context: Context) -> None:
        self.context, self.save = context, context.saves.open(SAVE)
        self.angle, self.speed = 0.0, 1.0

    def spin(self) -> None:
        self.speed += 6
        self.save.update(lambda score: Score(score.spins + 1))

    def step(self) -> None:
        self.angle += self.speed * STEP
        self.speed += (1 - self.speed) * STEP

    def scene(self) -> Scene:
        view = self.context.view
        camera = Camera((0, 2, 5), (0, 0, 0), 1.4 * min(view.size), view.area.center)
        gem = GEM.turned(y=self.angle + self.speed * self.context.lead)
        return Scene(camera, LIGHTING, ("#2b2f5c", "#0e1022"), [gem])

    def hud(self, ui: Ui) -> None:
        room = ui.view.safe.inflate(-32, -32)
        ui.text(f"Spins: {self.save.value.spins}", TEXT, midtop=room.midtop)
        rect = room.move_to(size=(180, 56), midbottom=room.midbottom)
        button(ui, rect, ButtonStyle(PanelStyle("#ff5f8f", 28), TEXT), self.spin, "Spin")


INFO = GameInfo("spinner", "Spinner", Spinner)

if __name__ == "__main__":
    start([__name__])
