"""What the game says. Advice is None while the solver is still at work."""

from typing import Any

from torreluz.play import Advice
from torreluz.results import Optimality
from torreluz.translation import Text, _, counted, format_number
from torreluz.tui.table import Table


def score(table: Table[Any], minimum: Advice[Any] | None, advice: Advice[Any] | None) -> str:
    """The steps made, against the minimum, and the distance left."""
    return _(
        "{made}   ·   minimum {minimum}   ·   {left} to go",
        made=counted(len(table.game.history), table.step_name),
        minimum=_distance(minimum),
        left=_distance(advice),
    )


def hint(table: Table[Any], advice: Advice[Any] | None) -> Text:
    """The next step, or why none can be given."""
    if advice is None:
        return Text("Thinking… You can go on playing.")
    if advice.unsolvable:
        return Text("The goal cannot be reached from here. Undo, or press N for a new puzzle.")
    if advice.obstacle:
        return advice.obstacle
    if advice.optimality == Optimality.PROVED:
        return Text("Hint » {step}.", step=table.in_words(advice.step))
    return Text("Hint, from the best solution known » {step}.", step=table.in_words(advice.step))


def victory(table: Table[Any], minimum: Advice[Any] | None) -> Text:
    """The ending, which claims a minimum only when that is proved."""
    steps = len(table.game.history)
    made = counted(steps, table.step_name)
    if not minimum or minimum.optimality != Optimality.PROVED:
        return Text("★ Solved in {made}. Press N for a new puzzle.", made=made)
    if steps == minimum.remaining:
        return Text("★ Perfect: {made}, the minimum! Press N for a new puzzle.", made=made)
    return Text(
        "★ Solved in {made}; the minimum is {minimum:n}. Press R to try again.",
        made=made,
        minimum=minimum.remaining,
    )


def _distance(advice: Advice[Any] | None) -> str:
    if advice is None:
        return "…"
    if advice.remaining is None:
        return "∞" if advice.unsolvable else "?"
    bound = "" if advice.optimality == Optimality.PROVED else "≤ "
    return bound + format_number(advice.remaining)
