"""Checking answers, generating puzzles and grading."""

from torreluz.tasks.checking import check
from torreluz.tasks.grading import Grade, grade, score
from torreluz.tasks.verdicts import Fault, Outcome, Verdict

__all__ = ["Fault", "Grade", "Outcome", "Verdict", "check", "grade", "score"]
