"""A verdict in words, for the command line and the page."""

from torreluz.results import Optimality
from torreluz.tasks.verdicts import Fault, Outcome, Verdict
from torreluz.translation import Text, counted

OUTCOMES = {
    Outcome.OPTIMAL: Text("optimal"),
    Outcome.SOLVED: Text("solved"),
    Outcome.UNFINISHED: Text("unfinished"),
    Outcome.ILLEGAL: Text("illegal"),
    Outcome.IMPOSSIBLE: Text("impossible"),
    Outcome.UNREADABLE: Text("unreadable"),
}


def summary(verdict: Verdict) -> Text:
    """The verdict in a sentence."""
    steps = _steps(verdict, verdict.length or 0)
    if verdict.error and verdict.verdict is Outcome.UNREADABLE:
        return Text("Unreadable. {reason}", reason=verdict.error.reason)
    if verdict.error:
        return Text("Illegal. {fault}", fault=fault_text(verdict, verdict.error))
    if verdict.verdict is Outcome.IMPOSSIBLE:
        return Text("Right: there is no solution.")
    if verdict.verdict is Outcome.OPTIMAL:
        return Text("Optimal: {steps}, the proved minimum.", steps=steps)
    if verdict.verdict is Outcome.SOLVED:
        return _solved(verdict, steps)
    state = (
        Text("Unfinished: the text is cut off after {steps}.", steps=steps)
        if verdict.truncated
        else Text("Unfinished after {steps}.", steps=steps)
    )
    if verdict.remaining is None:
        return state
    left = _steps(verdict, verdict.remaining)
    if verdict.optimality is Optimality.PROVED:
        return Text("{state} Still to go: {left}.", state=state, left=left)
    return Text("{state} Still to go, by the best way known: {left}.", state=state, left=left)


def fault_text(verdict: Verdict, fault: Fault) -> Text:
    """Which step is at fault, and why."""
    if verdict.family == "hanoi":
        return Text("Move {number:n}: {reason}", number=fault.move, reason=fault.reason)
    return Text("Press {number:n}: {reason}", number=fault.move, reason=fault.reason)


def _solved(verdict: Verdict, steps: Text) -> Text:
    excess = verdict.excess
    if excess is None:
        return Text("Solved in {steps}.", steps=steps)
    if verdict.optimality is Optimality.PROVED:
        return Text(
            "Solved in {steps}: {excess:n} more than the minimum.", steps=steps, excess=excess
        )
    if excess:
        return Text(
            "Solved in {steps}: {excess:n} more than the best known.", steps=steps, excess=excess
        )
    return Text("Solved in {steps}: the best known, though not proved the minimum.", steps=steps)


def _steps(verdict: Verdict, count: int) -> Text:
    return counted(count, "move" if verdict.family == "hanoi" else "press")
