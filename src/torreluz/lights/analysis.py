"""What holds for every puzzle of one game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod

from torreluz.algebra.primes import is_prime, prime_factors
from torreluz.errors import check_kind
from torreluz.lights.board import Board
from torreluz.lights.equations import OnDemand, equations_of
from torreluz.limits import TIME_LIMIT, Budget

Factors = tuple[tuple[int, int], ...]
"""A number as pairs of a prime and its exponent, for it may have a billion digits."""


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """Rank and nullity are None when the number of states is not prime."""

    board: Board = field(repr=False)
    rank: int | None
    nullity: int | None
    solvable_factors: Factors
    solution_factors: Factors
    depths: tuple[int, ...] | None
    """How many solvable boards need 0, 1, 2... presses, if that was asked for."""

    @property
    def solvable_boards(self) -> int:
        """How many starts can reach any one goal."""
        return multiplied(self.solvable_factors)

    @property
    def solutions(self) -> int:
        """How many solutions each of them has."""
        return multiplied(self.solution_factors)

    @property
    def worst_case(self) -> int | None:
        """The most presses that a solvable board needs, if `depths` was asked for."""
        return None if self.depths is None else len(self.depths) - 1

    @property
    def quiet_patterns(self) -> Sequence[Sequence[int]]:
        """Presses that change nothing; all others are sums of these. Each is made on demand."""
        endless = Budget(0)
        equations = equations_of(self.board, endless)
        return OnDemand(len(equations.orders), lambda at: equations.quiet_pattern(at, endless))

    @property
    def chase_table(self) -> list[tuple[tuple[int, ...], tuple[int, ...]]] | None:
        """Last rows that a chase can leave, each with the top-row presses that then finish.

        None unless the board is a whole grid with the plus pattern; see `chase_table.chase_table`.
        """
        from torreluz.lights.chase_table import chase_table

        return chase_table(self.board)


def analyse(
    board: Board, *, depths: bool = False, time_limit: float | Budget = TIME_LIMIT
) -> Analysis:
    """The algebra of a game, and with `depths` its boards counted by fewest presses."""
    check_kind(board, Board, "lights.Board (puzzle.board)")
    budget = Budget.of(time_limit)
    orders = equations_of(board, budget).orders
    solutions = _factored(Counter(orders))
    solvable = _factored({board.states: board.buttons}) - solutions
    prime = is_prime(board.states)
    counts = None
    if depths:
        from torreluz.lights.depths import count_by_depth

        counts = tuple(count_by_depth(board, budget))
    return Analysis(
        board=board,
        rank=board.buttons - len(orders) if prime else None,
        nullity=len(orders) if prime else None,
        solvable_factors=tuple(sorted(solvable.items())),
        solution_factors=tuple(sorted(solutions.items())),
        depths=counts,
    )


def multiplied(factors: Factors) -> int:
    """The number itself."""
    return prod(1 << power if prime == 2 else prime**power for prime, power in factors)


def _factored(powers: dict[int, int]) -> Counter[int]:
    exponents: Counter[int] = Counter()
    for base, power in powers.items():
        for prime in prime_factors(base):
            exponents[prime] += power
    return exponents
