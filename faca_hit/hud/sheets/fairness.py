"""What the note about the odds does and does not promise."""

from engine import N_, Ui, _, steady
from faca_hit.hud import style
from faca_hit.hud.actions import Sheet
from faca_hit.hud.sheets.copyable import Copyable, check_command
from faca_hit.hud.sheets.frame import Frame

WIDTH = 480  # pixels, at most
GAP = 10  # pixels between paragraphs
PROSE = style.BODY.but(size=13, colour="#d5e6dc")
PARAGRAPHS = (
    N_("The coins are play money and the deposit is simulated: nothing real is at stake."),
    N_(
        "Leaving out collisions, cashing out at any stage from 1 returns 96.5% of the bet on "
        "average. Hitting another knife lowers that return."
    ),
    N_(
        "There is no server: the seed is drawn on this device before you bet, and sets the hidden "
        "stage at which the round busts. History then reveals the seed, and this command must "
        "turn it into the commit below:"
    ),
)


@steady
def draw(ui: Ui, frame: Frame, commit: str) -> None:
    """Draw the explanation, and the next round's commit in full."""
    width = frame.inner_width(WIDTH)
    paragraphs = [*map(_, PARAGRAPHS)]
    promise = Copyable(_("NEXT ROUND'S COMMIT (SHA-256)"), commit, width)
    command_height = PROSE.line_height + GAP
    height = sum(PROSE.height(text, width) + GAP for text in paragraphs)
    height += command_height + promise.height
    with frame.panel(ui, Sheet.FAIRNESS, width, height, _("RTP and seeds")) as content:
        left, top = content.topleft
        for text in paragraphs:
            top = ui.text(text, PROSE, wrap=width, topleft=(left, top)).bottom + GAP
        ui.text(check_command("SEED"), PROSE.but(colour=style.GOLD), topleft=(left, top))
        promise.draw(ui, frame.actions, (left, top + command_height), key="copy commit")
