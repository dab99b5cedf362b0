"""Mistakes in a game's class that would otherwise show late, obscurely or not at all."""

import inspect
import warnings

from ..base.errors import UserError
from ..game import Game, GameInfo

HOOKS = ("__init__", "read_controls", "step", "scene", "hud", "key_pressed", "typed", "tapped")
OTHER_ENGINES_NAMES = {"update": "step", "draw": "hud"}


def check_game(info: GameInfo) -> None:
    """Refuse a method that the engine could not call, and warn of one that it never will."""
    game = info.create
    if not callable(game):
        raise UserError(f"the GameInfo of {info.name} needs the game's class, without brackets")
    if not (isinstance(game, type) and issubclass(game, Game)):
        return  # a function that makes the game
    for hook in HOOKS:
        arguments = list(inspect.signature(getattr(Game, hook)).parameters)
        advice = f"write `def {hook}({', '.join(arguments)}):` in {game.__name__}"
        if hook in getattr(game, "__abstractmethods__", ()):
            raise UserError(f"a method is missing: {advice}")
        try:
            inspect.signature(getattr(game, hook)).bind(*arguments)
        except TypeError as error:
            raise UserError(f"{error}: {advice}") from error
    for name, hook in OTHER_ENGINES_NAMES.items():
        if hasattr(game, name) and getattr(game, hook) is getattr(Game, hook):
            warnings.warn(
                f"the engine calls {hook}, and never {game.__name__}.{name}", stacklevel=1
            )
