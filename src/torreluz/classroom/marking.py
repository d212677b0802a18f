"""From a class's submissions to a result for each student."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from operator import call, itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from torreluz.classroom.archives import File
from torreluz.classroom.programs import Program, find_programs, language_of
from torreluz.classroom.rosters import Assigned
from torreluz.classroom.submissions import Submission
from torreluz.classroom.towers import HASTY
from torreluz.errors import InputError, Record
from torreluz.limits import TIME_LIMIT
from torreluz.reading.names import match_names, words
from torreluz.tasks import Outcome, Verdict, score
from torreluz.tasks.answer_files import NOT_RUN, check_file
from torreluz.tasks.task import read_task
from torreluz.tasks.verdicts import unreadable
from torreluz.translation import Text, excerpt

if TYPE_CHECKING:
    from torreluz import hanoi, lights
    from torreluz.classroom.reports import Report

    Puzzle = hanoi.Puzzle | lights.Puzzle

_MAX_PUZZLES = 100  # students, in a class whose wrong answers are tried on every puzzle

Examine = Callable[[Program, Any], "Report"]
"""Runs and judges a program. It is given the student's puzzle, or None if there is no one size."""


class Answer(NamedTuple):
    """A file or a program, checked."""

    student: str
    file: str
    verdict: Verdict
    report: "Report | None" = None

    @property
    def score(self) -> float | None:
        """From 0 to 1, or None if a person has to look at it."""
        if self.report:
            return self.report.score
        return None if self.verdict.verdict is Outcome.UNREADABLE else score(self.verdict)

    def summary(self) -> Text:
        return (self.report or self.verdict).summary()

    def record(self) -> Record:
        """The line that `check` prints."""
        found = (self.report or self.verdict).record()
        return {"file": self.file, "student": self.student, **found}


@dataclass(frozen=True)
class Result:
    """How one student did."""

    student: str
    status: str
    """marked; or else why not: unreadable, missing, doubled or unmatched."""
    score: float | None = None
    answers: tuple[Answer, ...] = ()
    """The one that counts comes first."""
    problem: Text | None = None
    """What the teacher should know."""
    identifier: str = ""
    solves: str | None = None
    """The classmate whose puzzle a wrong answer solves."""

    def warnings(self) -> list[Text]:
        """For the teacher's eyes alone."""
        said = [self.problem] if self.problem else []
        if self.solves:
            said.append(Text("The answer solves the puzzle of {name}.", name=excerpt(self.solves)))
        return said

    def mark(self, out_of: float = 10) -> float | None:
        """To two places, and never rounded up to full marks."""
        if self.score is None:
            return None
        return min(round(self.score * out_of, 2), round(out_of - 0.01 * (self.score < 1), 2))


def mark(
    submissions: Sequence[Submission],
    puzzle: "Puzzle | None" = None,
    roster: Sequence[Assigned] = (),
    *,
    examine: Examine | None = None,
    each: Callable[[Iterable[Callable[[], Answer]]], Iterable[Answer]] | None = None,
    time_limit: float = TIME_LIMIT,
    **settings: Any,
) -> list[Result]:
    """Check what each student handed in against their task in the `roster`, or else `puzzle`.

    Programs are run only by `examine`. `each` is given the checks to make and gives their answers
    in order, for a front end that shows them as they come or makes several at once.

    >>> from torreluz import classroom, hanoi
    >>> handed = classroom.read_submissions({"one.txt": b"A -> C", "two.txt": b"?"})
    >>> [(one.status, one.mark()) for one in mark(handed, hanoi.Puzzle.tower(1))]
    [('marked', 10.0), ('unreadable', None)]
    """
    names = [one.student for one in roster]
    places = match_names([one.student for one in submissions], names)
    checks, suggested = [], _to_suggest(names, places)
    for submission, fits in zip(submissions, places, strict=True):
        own, conventions, refusal = puzzle, settings | {"time_limit": time_limit}, None
        if len(fits) == 1 and roster[fits[0]].task:
            own, conventions = _question(roster[fits[0]], conventions)
        elif any(one.task for one in roster):
            refusal = _misfit(submission.student, fits, suggested)
        checks.append(list(_checks(submission, own, refusal, examine, conventions)))
    waiting = sorted(
        ((turn, at, check) for at, own_checks in enumerate(checks) for turn, check in own_checks),
        key=itemgetter(0),
    )
    jobs = [check for _, _, check in waiting]
    checked: list[list[Answer]] = [[] for _ in submissions]
    for (_, at, _), answer in zip(waiting, each(jobs) if each else map(call, jobs), strict=True):
        checked[at].append(answer)
    results = list(_results(submissions, checked, places, names))
    for at, submission in enumerate(submissions if len(roster) <= _MAX_PUZZLES else ()):
        results[at] = replace(
            results[at], solves=_solved(results[at], submission, roster, settings)
        )
    return results


def _question(student: Assigned, settings: dict[str, Any]) -> tuple["Puzzle", dict[str, Any]]:
    """A student's puzzle, and the settings with their sheet's conventions for any not given."""
    puzzle, format, origin = read_task(student.task)
    given = {key: value for key, value in settings.items() if value is not None}
    return puzzle, {"format": format, "origin": origin} | given


def _solved(
    result: Result, submission: Submission, roster: Sequence[Assigned], settings: dict[str, Any]
) -> str | None:
    """Whose puzzle a wrong answer solves, since sheets get mixed up and answers copied."""
    answer = result.answers[0]
    if answer.report or answer.verdict.correct or not answer.verdict.puzzle or answer.score is None:
        return None
    file = next(one for one in submission.files if one.path == answer.file)
    for other in roster if file.path != "-" else ():
        if other.task:
            puzzle, conventions = _question(other, settings | HASTY)
            with suppress(InputError), file.open() as opened:
                if check_file(puzzle, opened, **conventions).correct:
                    return other.student
    return None


def _checks(
    submission: Submission,
    puzzle: "Puzzle | None",
    refusal: InputError | None,
    examine: Examine | None,
    settings: dict[str, Any],
) -> Iterator[tuple[int, Callable[[], Answer]]]:
    """Each check to make of a submission, after the turn of its file."""
    student, files = submission.student, submission.files

    def of_program(examine: Examine, program: Program) -> Answer:
        report = examine(program, puzzle)
        if report.verdict.verdict is Outcome.FAILED and not language_of(program.path):
            doubt = Text("The code was not in a source file, and may have come out of it damaged.")
            report = replace(report, doubt=doubt)
        return Answer(student, program.path, report.verdict, report)

    def of_file(file: File) -> Answer:
        try:
            if refusal:
                raise refusal
            with file.open() as opened:
                if puzzle is None and language_of(file.path):
                    raise InputError("source-code", NOT_RUN)
                if puzzle is None:
                    raise InputError("no-program", _NO_PROGRAM)
                return Answer(student, file.path, check_file(puzzle, opened, **settings))
        except InputError as error:
            return Answer(
                student, file.path, unreadable(error, puzzle.family if puzzle else "hanoi")
            )

    if examine and not refusal:
        try:
            if programs := find_programs(files):
                return ((files[0].turn, partial(of_program, examine, one)) for one in programs)
        except InputError as error:
            refusal, files = error, tuple(file for file in files if language_of(file.path))[:1]
    return ((file.turn, partial(of_file, file)) for file in files or submission.files)


_MOST_COMPARED = 20_000  # pairs of names; with more strangers than that, it is the wrong roster
_NO_PROGRAM = Text("This is not a program in Python, C, C++, Java or JavaScript.")


def _to_suggest(names: Sequence[str], places: Sequence[list[int]]) -> Sequence[str]:
    return names if places.count([]) * len(names) <= _MOST_COMPARED else ()


def _misfit(student: str, fits: Sequence[int], names: Sequence[str]) -> InputError:
    """Why a name has no one place in the roster, with the nearest of `names` if any is near."""
    if fits:
        return InputError("doubled-student", Text("The name fits more than one in the roster."))
    from difflib import get_close_matches

    spelt = {" ".join(sorted(words(name))): name for name in names}
    text = Text("The name is not in the roster.")
    for near in get_close_matches(" ".join(sorted(words(student))), spelt, 1, 0.7):
        text = Text("The name is not in the roster. Is it {name}?", name=excerpt(spelt[near]))
    return InputError("unmatched-student", text)


def _results(
    submissions: Sequence[Submission],
    checked: Sequence[list[Answer]],
    places: Sequence[list[int]],
    names: Sequence[str],
) -> Iterator[Result]:
    """A result for each submission, and then for each student who has none."""
    people = [
        fits[0] if fits else " ".join(sorted(words(one.student)))
        for one, fits in zip(submissions, places, strict=True)
    ]
    copies = Counter(people)
    suggested = _to_suggest(names, places)
    for one, answers, fits, person in zip(submissions, checked, places, people, strict=True):
        answers.sort(key=lambda answer: answer.score is None)
        status, problem = _standing(answers)
        if names and len(fits) != 1:
            status, problem = (
                "doubled" if fits else "unmatched",
                _misfit(one.student, fits, suggested).text,
            )
        elif copies[person] > 1:
            problem = Text("More than one submission has this name.")
            if names or not one.identifier:  # otherwise Moodle knows them for two people
                status = "doubled"
        student = names[fits[0]] if len(fits) == 1 else one.student
        earned = answers[0].score if status == "marked" else None
        yield Result(student, status, earned, tuple(answers), problem, one.identifier)
    present = {place for fits in places for place in fits}
    for place, name in enumerate(names):
        if place not in present:
            yield Result(name, "missing", problem=Text("Nothing was handed in."))


def _standing(answers: Sequence[Answer]) -> tuple[str, Text | None]:
    scores = {answer.score for answer in answers} - {None}
    if not scores:
        report = answers[0].report
        return "unreadable", (report and report.doubt) or answers[0].summary()
    if len(scores) > 1:
        return "doubled", Text("There are several answers, and they earn different marks.")
    if answers[-1].score is None:
        unread = excerpt(answers[-1].file.rpartition("/")[2])
        text = Text("The mark leaves out {file}, which could not be read.", file=unread)
        # Beside a wrong answer, the file that was not read may be the real one.
        if not answers[0].verdict.correct:
            return "unreadable", Text(
                "One answer is wrong, and {file} could not be read.", file=unread
            )
        return "marked", text
    return "marked", None
