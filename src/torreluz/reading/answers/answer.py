"""What reading an answer gives, whichever the puzzle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from torreluz.errors import Error, IllegalMove, InputError
from torreluz.reading.answers.reasons import REASONS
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
    hopeless: bool = False  # it says that there is no solution
    truncated: bool = False
    counts: Sequence[int] | None = None  # one for each button, if presses are given as a grid
    notes: list[Text] = field(default_factory=list)  # the conventions that were assumed
    unread: "Unreadable | None" = None  # the verdict, unless a step before that line is illegal
    stump: "Unreadable | None" = None  # the verdict if the goal is reached before that last line
    denials: Iterable["Unreadable"] = ()  # the verdict if there is no solution, as it may also say
    rivals: Iterable[Batch[Item]] = ()
    """Other ways to read the text. None earns a verdict, but a right one forbids a wrong one."""
    equals: Iterable[Batch[Item]] = ()
    """Readings with as good a claim as this one. A wrong one forbids a right verdict too."""
    misgivings: Iterable["Unreadable"] = ()
    """What the prose says of the list and was not applied. It too forbids a wrong verdict."""


class _Refusal(Error):
    """An error for one of the `REASONS`. It quotes the line at `place` as {text}."""

    def __init__(self, reason: str, place: Place | None = None, **fields: object) -> None:
        quote = {"text": excerpt(place.text.strip())} if place else {}
        super().__init__(reason.partition(":")[0], Text(REASONS[reason].template, **quote | fields))
        self.place = place


class Unreadable(_Refusal, InputError):
    """No answer was found, or one that can be read in two ways."""


class Impossible(_Refusal, IllegalMove):
    """The next step is understood, and is no move or press at all."""
