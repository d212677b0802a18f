"""Polynomials, linear systems and lightest vectors. Nothing here knows of a puzzle.

polynomials   over GF(2), as Python integers; `euclid` and `carryless` compile the gcd
spans         dense linear systems, modulo 2 and modulo k
sparse        sparse systems, cut down to a dense core by the loops of `chasing`
lightest      of all the solutions of a system, the one of least sum
lanes         many small numbers in one integer
primes        the factors of a modulus
"""
