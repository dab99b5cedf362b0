"""What is kept between visits."""

from dataclasses import dataclass

from engine.saves import SaveFormat, whole


@dataclass(frozen=True)
class Record:
    high_score: int = 0


SAVE = SaveFormat("tarnvugge", 1, Record(), lambda fields: Record(whole(fields["high_score"])))
