"""Exhaustive search, for the puzzles that no theorem answers.

    questions   start here: what is asked, and which search answers
    graph       positions and moves, in the form that every search uses
    meter       the work and memory that a search has used

Breadth-first search, for any puzzle:

    growing     growing balls until they show the shortest routes
    ball        a ball in plain Python, with many positions to an integer (`words`)
    engines     when to hand over to `compiled_ball` (`numbering`, `tables`, `kernels`)
    kept        balls round recent goals, for the next hint
    spheres     the positions at each distance, for making puzzles

Searches for special cases:

    coloured    bicolor and magnetic on three pegs
    deals       solitaire on three pegs
    guided      many pegs and few discs
"""

from torreluz.hanoi.search.questions import distance, first_moves, layer_sizes, shortest

__all__ = ["distance", "first_moves", "layer_sizes", "shortest"]
