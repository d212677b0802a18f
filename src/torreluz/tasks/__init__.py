"""Checking answers, generating puzzles and grading."""
