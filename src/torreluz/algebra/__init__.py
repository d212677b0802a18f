"""Polynomials, linear systems and lightest vectors. Nothing here knows of a puzzle."""
