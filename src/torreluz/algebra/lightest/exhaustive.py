"""The methods that weigh every vector of a coset."""

from functools import partial
from itertools import islice
from math import inf

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.methods import COMPARING, Best, Method, roughly
from torreluz.limits import Budget

AT_ONCE = 1e-3
"""A search of this many seconds is not worth choosing another method for."""


def exhaustive(coset: Coset, budget: Budget) -> Method:
    """The quickest of the walk and the transform."""
    seconds = roughly(coset.size) * coset.space.seconds
    methods = [Method(seconds, partial(walk, coset, budget))]
    if seconds < AT_ONCE:
        return methods[0]
    if coset.size >> 64:
        return methods[0]._replace(seconds=inf)
    if coset.space.width == 1:
        from torreluz.algebra.lightest import hadamard

        methods.append(hadamard.method(coset, budget))
    else:
        from torreluz.algebra.lightest import folding

        methods.append(folding.method(coset, budget))
    return min(methods, key=lambda method: method.seconds)


def walk(coset: Coset, budget: Budget, best: Best) -> None:
    vectors, batch = coset.vectors(), int(0.02 / coset.space.seconds) + 1
    for done in range(0, coset.size, batch):
        if done:
            budget.check()
            budget.report(COMPARING, done, coset.size)
        best.offer(min(islice(vectors, batch), key=coset.space.weigh))
    best.exhausted("walk")
