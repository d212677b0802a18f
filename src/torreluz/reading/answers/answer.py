"""What reading an answer gives, whichever the puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from torreluz.errors import IllegalMove, InputError
from torreluz.translation import Text, excerpt

Item = TypeVar("Item")


class Place(NamedTuple):
    """A line of the answer, counted from 1, and its text."""

    line: int
    text: str


class Batch(NamedTuple, Generic[Item]):
    """Consecutive moves or presses. A long answer comes in many, so that memory stays constant."""

    items: list[Item]
    place: Callable[[int], Place]
    """Where the item of a given index was written."""


@dataclass
class Answer(Generic[Item]):
    """An answer being read. `truncated` and `notes` are complete once the batches have run out."""

    batches: Iterable[Batch[Item]] = ()
    hopeless: bool = False
    """Whether it says that there is no solution."""
    truncated: bool = False
    notes: list[Text] = field(default_factory=list)
    """The conventions that were assumed."""


class Unreadable(InputError):
    """No answer was found, or one that can be read in two ways."""

    def __init__(self, code: str, text: Text, place: Place | None = None) -> None:
        super().__init__(code, text)
        self.place = place


class Impossible(IllegalMove):
    """The next step is understood, and is no move or press at all."""

    def __init__(self, code: str, text: Text, place: Place | None = None) -> None:
        super().__init__(code, text)
        self.place = place


def broken_line(place: Place, example: str) -> Unreadable:
    """The error for a line that looks like part of the answer and cannot be read."""
    text = Text(
        "'{text}' looks like part of the answer but cannot be read. Write it like '{example}'.",
        text=excerpt(place.text.strip()),
        example=example,
    )
    return Unreadable("broken-line", text, place)
