"""What a lesson is made of. Its words are in the language that was spoken when it was made."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from torreluz.lessons.formulas import Formula
from torreluz.pictures.markup import Scene, document
from torreluz.translation import _, brief

_NUMBER = re.compile(r"[+−]?[\d.,\xa0–…]*( × \w+)?")


class Picture(NamedTuple):
    """One drawing twice. `text` is empty when a terminal cannot show it."""

    svg: str
    text: str


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marked: tuple[int, ...] = ()
    """The rows to look at, from 0."""

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds only numbers, and so lines up on the right."""
        return [all(map(_NUMBER.fullmatch, column)) for column in zip(*self.rows, strict=True)]


class Code(NamedTuple):
    lines: tuple[str, ...]
    running: int | None = None
    """The line being run, from 1."""

    @property
    def line(self) -> str:
        """The text of that line."""
        return self.lines[self.running - 1].strip() if self.running else ""


@dataclass(frozen=True)
class Step:
    """Paragraphs, and what illustrates them, in the order of the fields."""

    text: str
    title: str = ""
    """Set on the step that opens a section."""
    formulas: tuple[Formula, ...] = ()
    picture: Picture | None = None
    table: Table | None = None
    code: Code | None = None
    stack: tuple[str, ...] = ()
    """The calls in progress, outermost first."""
    frame: bool = False
    """Whether this is one of a run of short steps, which paper sets side by side."""

    @property
    def paragraphs(self) -> list[str]:
        return self.text.split("\n\n")

    def record(self) -> dict[str, Any]:
        table, code = self.table, self.code
        return {
            "title": self.title or None,
            "paragraphs": self.paragraphs,
            "formulas": [{"mathml": each.mathml, "text": each.text} for each in self.formulas],
            "picture": self.picture and self.picture._asdict(),
            "table": table
            and {
                "header": list(table.header),
                "rows": [list(row) for row in table.rows],
                "marked": list(table.marked),
                "numeric": table.numeric,
            },
            "code": code and {"lines": list(code.lines), "running": code.running},
            "stack": list(self.stack),
            "frame": self.frame,
        }


@dataclass(frozen=True, repr=False)
class Lesson:
    topic: str
    language: str
    title: str
    summary: str
    steps: tuple[Step, ...]

    def record(self) -> dict[str, Any]:
        """The lesson as JSON. Only `svg` and `mathml` are markup; the rest is plain text."""
        names = ("topic", "language", "title", "summary")
        return {name: getattr(self, name) for name in names} | {
            "steps": [step.record() for step in self.steps]
        }

    def _repr_html_(self) -> str:
        from torreluz.lessons.handouts import handout

        # In a frame, so that the handout's styles leave the notebook alone.
        page = escape(handout(self))
        return f'<iframe srcdoc="{page}" width="100%" height="640" style="border: 0"></iframe>'

    def __repr__(self) -> str:
        return f"<Lesson {self.topic}, {len(self.steps)} steps>"


def table(
    header: Sequence[str], rows: Iterable[Sequence[int | str]], marked: Iterable[int] = ()
) -> Table:
    """A table of words and numbers."""
    cells = (tuple(c if isinstance(c, str) else brief(c) for c in row) for row in rows)
    return Table(tuple(header), tuple(cells), tuple(marked))


def drawn(scene: Scene, title: object, text: str = "") -> Picture:
    """A picture that takes the colour of the page behind it."""
    return Picture(document(scene, title, "light", background=False), text)


def exercises(*pairs: tuple[str, str]) -> list[Step]:
    """Questions for the class, and then their answers."""
    questions, answers = (
        "\n\n".join(f"{number}. {text}" for number, text in enumerate(texts, 1))
        for texts in zip(*pairs, strict=True)
    )
    return [Step(questions, _("Questions")), Step(answers, _("Answers"))]
