"""What the game's screen needs from each family."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from torreluz.play import Game
from torreluz.translation import Text
from torreluz.tui.canvas import Canvas

SomeGame = TypeVar("SomeGame", bound=Game[Any, Any])


class Table(ABC, Generic[SomeGame]):
    """A game and the player's hand over it. A spot is a peg or a button."""

    title: Text
    controls: Text
    step_name: str
    """Either "move" or "press"."""

    def __init__(self, game: SomeGame) -> None:
        self.game = game
        self.cursor = 0
        self.held: int | None = None
        """The peg whose top disc has been lifted."""

    def show(self, game: SomeGame) -> None:
        """Go on from another position, with nothing in the hand."""
        self.game, self.held = game, None

    def spot_for(self, key: str) -> int | None:
        """The spot that typing a character chooses."""
        return None

    @abstractmethod
    def draw(
        self, width: int, height: int, *, hint: Any = None, goal: bool = False
    ) -> Canvas | None:
        """The position, or the goal, as large as fits; None when nothing does."""

    @abstractmethod
    def nudge(self, right: int, down: int) -> None:
        """Move the cursor."""

    @abstractmethod
    def choose(self, spot: int) -> Any:
        """The step that choosing this spot completes, if any. May raise `IllegalMove`."""

    @abstractmethod
    def in_words(self, step: Any) -> Text:
        """A step from the present position, as an instruction."""

    @abstractmethod
    def goal(self) -> Text: ...

    @abstractmethod
    def rules(self) -> Iterable[Text]: ...
