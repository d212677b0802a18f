"""The lightest vector of a coset: of all the solutions of a linear system, the one of least sum.

The problem is NP-hard, so there are several exact methods, each quick on some kernels. Start at
`strategy`, which splits a coset into components; `schedule` picks for each by estimated time:

    exhaustive   every vector, in Gray code order
    hadamard     every weight at once, modulo 2; `folding` does it modulo k
    classes      about the square root of that work, when four classes each see half the kernel;
                 `pairs` is its inner loop
    ladder       `information` sets, for short vectors or when the lightest is very light;
                 `subsets` and `trees` search one level

`local` and `parts` give good vectors and lower bounds when none of those can finish.
All are built on `spaces` (vectors as integers), `cosets`, `symmetry`, `abreast` and `methods`.
`arrays`, `simd` and the modules whose names end in `_compiled` load only for long searches.
"""

from torreluz.algebra.lightest.methods import Lightest, Structure
from torreluz.algebra.lightest.strategy import lightest_binary, lightest_modular

__all__ = ["Lightest", "Structure", "lightest_binary", "lightest_modular"]
