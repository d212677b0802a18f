"""Checking answers, generating puzzles and grading.

checking, answer_files       `check`, for either family; and of a file
hanoi_check, lights_check    replaying an answer under the rules
measuring                    setting a replay against the solver
verdicts, sheets             what is found, and the same for a spreadsheet
task, grading, submissions   a stored task, the score of an answer to it, and a file of answers
json_lines                   the items of that file
reports                      graded replies added up, by `statistics` and the count of `samples`
generating                   new tasks and their prompts
"""

from typing import TYPE_CHECKING

from torreluz.lazy import on_demand

if TYPE_CHECKING:
    from torreluz.tasks.checking import check
    from torreluz.tasks.generating.generate import GeneratedTask, generate
    from torreluz.tasks.grading import Grade, grade, reward, score
    from torreluz.tasks.reports import Report
    from torreluz.tasks.sheets import verdict_csv
    from torreluz.tasks.submissions import Graded, grade_file
    from torreluz.tasks.verdicts import Fault, Outcome, Verdict
else:
    __getattr__, __dir__ = on_demand(
        __name__,
        "checking",
        "verdicts",
        "grading",
        "sheets",
        "generating.generate",
        "submissions",
        "reports",
    )

__all__ = [
    "Fault",
    "GeneratedTask",
    "Grade",
    "Graded",
    "Outcome",
    "Report",
    "Verdict",
    "check",
    "generate",
    "grade",
    "grade_file",
    "reward",
    "score",
    "verdict_csv",
]
