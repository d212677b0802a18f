"""The lightest vector of a coset: of all the solutions of a linear system, the one of least sum.

The problem is NP-hard, so there are several exact methods, each quick on some kernels, and
`strategy` picks among them by their estimated times:

    walk         every vector, in Gray code order
    hadamard     every weight at once, modulo 2          (folding: modulo k)
    classes      about the square root of that work, when four classes each see half the kernel
    ladder       information sets: for short vectors, or when the lightest is very light

`local` and `parts` give good vectors and lower bounds when none of those can finish.
Modules whose names end in `_compiled` need Numba, and are loaded only for long searches.
"""

from torreluz.algebra.lightest.search import Lightest, Structure
from torreluz.algebra.lightest.strategy import lightest_binary, lightest_modular

__all__ = ["Lightest", "Structure", "lightest_binary", "lightest_modular"]
