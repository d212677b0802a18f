"""Checking answers, generating puzzles and grading."""

from torreluz.tasks.checking import check
from torreluz.tasks.generating.generate import GeneratedTask, generate
from torreluz.tasks.grading import Grade, grade, score
from torreluz.tasks.verdicts import Fault, Outcome, Verdict

__all__ = [
    "Fault",
    "GeneratedTask",
    "Grade",
    "Outcome",
    "Verdict",
    "check",
    "generate",
    "grade",
    "score",
]
