"""Choose among the methods for one component, by their estimated times.

Cheap work comes first, in doubling rounds, for as long as it is small beside the quickest exact
method. It may end the matter, or find a vector so light that the ladder becomes the quickest.
Whatever happens next, it leaves a good vector and a bound to fall back on.
"""

from contextlib import suppress
from functools import partial
from math import inf

from torreluz.algebra.lightest import classes, local, parts
from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.exhaustive import AT_ONCE, exhaustive
from torreluz.algebra.lightest.ladder import Ladder
from torreluz.algebra.lightest.methods import Best, Method, Steps, Structure, patience
from torreluz.errors import LimitReached
from torreluz.limits import Budget
from torreluz.translation import Text

_SMALL_BESIDE = 64


class _Task:
    """Cheap work, and the estimated seconds that it will have had after its next step."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self._due = steps, 0.0

    def run(self, allowance: float, best: Best, budget: Budget) -> None:
        with suppress(LimitReached, MemoryError):
            while self._due <= allowance and not best.proved and not budget.expired:
                self._due += next(self._steps, inf)


def settle(coset: Coset, structure: Structure, best: Best, share: float, budget: Budget) -> float:
    """Make `best` as good as a share of the budget allows. Returns the seconds a proof lacks."""
    effort = min(max((budget.seconds or inf) / 100, 0.5), 3, budget.seconds_left / 8) * share
    methods = _exact_methods(coset, structure, budget)
    ladder = Ladder(coset, best, effort, budget)
    exact = partial(_quickest_exact, structure=structure, budget=budget)
    tasks = [
        climbing := _Task(ladder.steps),
        _Task(local.descent(coset, best, budget)),
        _Task(local.subspaces(coset, best, budget)),
        _Task(local.symmetric(coset, structure, best, budget, exact)),
        _Task(parts.bound(coset, structure, best, effort, budget)),
    ]
    allowance = min(AT_ONCE, effort) / 2
    while not best.proved:
        last_resort = all(method.seconds > patience(budget) for method in methods)
        method = min([*methods, ladder.method(hopeful=last_resort)], key=_seconds)
        feasible = method.seconds <= patience(budget)
        if budget.expired:
            return method.seconds
        if allowance < effort and (method.seconds > _SMALL_BESIDE * allowance or not feasible):
            allowance = min(2 * allowance, effort)
            budget.report(Text("Looking for a short solution"), allowance, effort)
            for task in tasks:
                task.run(allowance, best, budget)
        elif feasible:
            with suppress(LimitReached, MemoryError):
                method.run(best)
            methods = [other for other in methods if other is not method]
            if budget.expired:
                return inf
        else:
            # With a huge kernel, even the first few sets may have been more than the effort.
            climbing.run(min(2.5 * ladder.building, share * patience(budget) / 8), best, budget)
            return 0.0 if best.proved else method.seconds
    return 0.0


def _exact_methods(coset: Coset, structure: Structure, budget: Budget) -> list[Method]:
    methods = [exhaustive(coset, budget)]
    if coset.space.width == 1 and methods[0].seconds > 10 * AT_ONCE:
        with suppress(LimitReached):
            methods += filter(None, [classes.method(coset, structure, budget)])
    return methods


def _quickest_exact(coset: Coset, structure: Structure, budget: Budget) -> Method:
    return min(_exact_methods(coset, structure, budget), key=_seconds)


def _seconds(method: Method) -> float:
    return method.seconds
