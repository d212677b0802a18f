"""Worked explanations, computed from the learner's own puzzle."""

from torreluz.lessons.formulas import Formula
from torreluz.lessons.handouts import handout
from torreluz.lessons.steps import Code, Lesson, Picture, Step, Table
from torreluz.lessons.topics import TOPICS, Topic, lesson

__all__ = [
    "TOPICS",
    "Code",
    "Formula",
    "Lesson",
    "Picture",
    "Step",
    "Table",
    "Topic",
    "handout",
    "lesson",
]
