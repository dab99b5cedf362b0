"""Telling the player, in the game's language, that something is wrong with a save."""

from ..saves import Trouble
from ..ui import INTER, PanelStyle, TextStyle, ToastStyle

STYLE = ToastStyle(
    PanelStyle("#1b1f2af5", radius=14, border="#ffb454", shadow="#00000060"),
    TextStyle(INTER, 14, "#ffffff"),
    seconds=6,
)

WORDING = {
    "en": {
        Trouble.DAMAGED: "Your save was damaged. It has been set aside, and a new one started.",
        Trouble.NEWER: "Your save is from a newer version and is left as it is. "
        "Progress is not being kept.",
        Trouble.NOT_KEPT: "Saving does not work here. Progress is not being kept.",
    },
    "nb": {
        Trouble.DAMAGED: "Lagringen var skadet. Den er lagt til side, og en ny er startet.",
        Trouble.NEWER: "Lagringen er fra en nyere versjon og blir ikke rørt. "
        "Fremgangen lagres ikke.",
        Trouble.NOT_KEPT: "Lagring virker ikke her. Fremgangen lagres ikke.",
    },
    "pt-BR": {
        Trouble.DAMAGED: "O jogo salvo estava danificado. Ele foi guardado à parte, "
        "e um novo começou.",
        Trouble.NEWER: "O jogo salvo é de uma versão mais nova e fica intacto. "
        "O progresso não está sendo salvo.",
        Trouble.NOT_KEPT: "Não é possível salvar aqui. O progresso não está sendo salvo.",
    },
}


def wording(trouble: Trouble, language: str) -> str:
    return WORDING.get(language, WORDING["en"])[trouble]
