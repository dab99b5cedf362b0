"""What is kept between visits."""

from dataclasses import dataclass
from typing import Any

from engine import SaveFormat, one_of, whole


@dataclass(frozen=True)
class Record:
    """The high score, and what the game remembers about the player's steering."""

    high_score: int = 0
    swapped: bool = False  # the top follows the steering, instead of leaning away from it
    learned: bool = False  # the player has steered a perfect landing, so needs no more coaching


def _parse(fields: dict[str, Any]) -> Record:
    high_score = whole(fields["high_score"])
    if fields["version"] == 1:
        return Record(high_score)
    swapped = one_of(fields["swapped"], (False, True))
    learned = one_of(fields["learned"], (False, True))
    return Record(high_score, swapped, learned)


SAVE = SaveFormat("tarnvugge", 2, Record(), _parse)
