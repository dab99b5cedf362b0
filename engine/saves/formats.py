"""How a dataclass is written as the text of a save, and read back."""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, is_dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from .fields import DAMAGE, UnsavableError, parse_as, whole

T = TypeVar("T")
MAX_CHARACTERS = 1_000_000  # in one save; a longer text is taken for damage


class NewerVersionError(Exception):
    """A later release of the game wrote this save."""


@dataclass(frozen=True)
class SaveFormat(Generic[T]):
    """How a dataclass is kept: as a JSON object of its fields, and `version`.

    `saves.open` takes the dataclass itself too. Write a format to name the save, to give it a
    new version, or to check more than its fields' types.
    """

    name: str
    """The name of its file or key, which is unique in the project."""
    version: int
    """Raise it when older releases could no longer read the save."""
    fresh: T
    """What a new player starts with."""
    parse: Callable[[dict[str, Any]], T] | None = None
    """Reads this version and every earlier one, and raises ValueError, KeyError or TypeError on
    damage. Without it, each field is checked against its annotation."""

    def __post_init__(self) -> None:
        if not is_dataclass(self.fresh) or isinstance(self.fresh, type):
            raise TypeError("`fresh` must be an instance of a dataclass, such as Score()")
        if unsaved := _unannotated(type(self.fresh)):
            example = f"{unsaved[0]}: {type(getattr(self.fresh, unsaved[0])).__name__} = ..."
            raise TypeError(f"a field with no type would not be saved: write `{example}`")
        if hasattr(self.fresh, "version"):
            raise TypeError("every save has a `version` already: give that field another name")

    @staticmethod
    def of(kind: type[T]) -> SaveFormat[T]:
        """Return the format of a dataclass whose fields all have defaults.

        It is named after the class: `BestLap` is kept as `best_lap`.
        """
        if not is_dataclass(kind):
            raise TypeError(f"{kind.__name__} cannot be saved: write @dataclass above its class")
        try:
            fresh: Any = kind()
        except TypeError as error:
            message = f"give every field of {kind.__name__} a default, such as `best: int = 0`"
            raise TypeError(message) from error
        return SaveFormat(re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower(), 1, fresh)

    def encode(self, value: T) -> str:
        """For the engine: return `value` as text. One that would be read as damage is refused."""
        fields: Any = value
        text = json.dumps({"version": self.version, **asdict(fields)}, default=_as_json) + "\n"
        if self.parse is None:
            try:
                self.decode(text)
            except DAMAGE as error:
                raise UnsavableError(f"cannot save {self.name}: {error}") from error
        return text

    def decode(self, text: str) -> T:
        """For the engine: return the value in `text`. Raises ValueError or its like on damage."""
        if len(text) > MAX_CHARACTERS:
            raise ValueError(f"it is over {MAX_CHARACTERS:,} characters")
        fields = json.loads(text)
        if whole(fields["version"], low=1) > self.version:
            raise NewerVersionError
        value: T = self.parse(fields) if self.parse else parse_as(type(self.fresh), fields)
        return value


def _unannotated(kind: type) -> list[str]:
    """Return the attributes that look like fields, but that `dataclass` has passed over."""
    annotated = inspect.get_annotations(kind)
    return [
        name
        for name, value in vars(kind).items()
        if name.islower() and not name.startswith("_") and name not in annotated
        if not callable(value) and not hasattr(value, "__get__")  # a method or a property
    ]


def _as_json(value: Any) -> object:
    """Convert what the json module does not know."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, set | frozenset):
        return sorted(value, key=repr)
    if hasattr(value, "tolist"):  # numpy's numbers and arrays
        return value.tolist()
    raise UnsavableError(f"a save cannot hold {type(value).__name__}: store its numbers in a tuple")
