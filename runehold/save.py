"""What is kept between visits: the best time."""

from dataclasses import dataclass
from typing import Any

from engine import SaveFormat, whole


@dataclass(frozen=True)
class Record:
    """The quickest quest so far, or None until one has been completed."""

    best_milliseconds: int | None = None

    def beaten_by(self, milliseconds: int) -> bool:
        return self.best_milliseconds is None or milliseconds < self.best_milliseconds


def _parse(fields: dict[str, Any]) -> Record:
    best = fields["best_milliseconds"]
    return Record(None if best is None else whole(best))


SAVE = SaveFormat("runehold", 1, Record(), _parse)
