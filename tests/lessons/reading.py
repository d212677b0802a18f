"""What a lesson says and shows."""

from tests.pictures.parsing import centre, having, of_class, parse
from torreluz import hanoi, lessons, lights
from torreluz.lessons.topics import completed


def lesson(topic, move=None, pace=None, **options):
    found = lessons.TOPICS[topic]
    family = hanoi if found.family == "hanoi" else lights
    puzzle = family.Puzzle.parse(**completed(found, options))
    return lessons.lesson(topic, puzzle, move=move, pace=pace)


def said(lesson):
    parts = ([s.title, s.text, *(formula.text for formula in s.formulas)] for s in lesson.steps)
    return "\n".join(line for part in parts for line in part)


def section(lesson, title):
    """The steps from this title to the next."""
    first = [step.title for step in lesson.steps].index(title)
    later = (i for i, step in enumerate(lesson.steps) if i > first and step.title)
    return lesson.steps[first : next(later, None)]


def position(step):
    discs = having(parse(step.picture.svg), "data-disc")
    return hanoi.Position.of(
        ((int(d.get("data-size")), int(d.get("data-on")), "") for d in discs), 3
    )


def lit(step):
    return tuple(
        int(lamp.get("data-value")) for lamp in having(parse(step.picture.svg), "data-light")
    )


def marked(step, name="press"):
    """The presses, or the witness, drawn on a board."""
    root = parse(step.picture.svg)
    marks = {centre(mark): int("".join(mark.itertext())[1:] or 1) for mark in of_class(root, name)}
    return tuple(marks.get(centre(lamp), 0) for lamp in having(root, "data-light"))
