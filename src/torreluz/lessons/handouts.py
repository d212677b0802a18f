"""A lesson as one HTML file that needs nothing else and prints well."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from torreluz.lessons.steps import Code, Lesson, Step, Table
from torreluz.pictures.themes import THEMES, stylesheet
from torreluz.translation import _, speaking


def handout(lesson: Lesson, *, theme: str | None = None) -> str:
    """The page. Without a `theme` it is in colour on a screen, and in grey on paper."""
    style = files(__package__).joinpath("handout.css").read_text("utf-8") + _colours(
        theme or "light"
    )
    if theme is None:
        style += f"@media print {{\n{_colours('print')}}}\n"
    elif theme == "light":
        style += "@media print { html { background: none; } }\n"
    with speaking(lesson.language):
        body = "\n".join(_blocks(lesson.steps))
    return (
        f'<!doctype html>\n<html lang="{lesson.language}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(lesson.title)}</title>\n<style>\n{style}</style>\n<main>\n"
        f"<header><h1>{escape(lesson.title)}</h1><p>{escape(lesson.summary)}</p></header>\n"
        f"{body}\n<footer>Torreluz</footer>\n</main>\n</html>\n"
    )


def _colours(theme: str) -> str:
    drawings, palette = stylesheet(theme), THEMES[theme]
    roles = ("paper", "ink", "muted", "faint", "accent")
    return f":root {{ {' '.join(f'--{role}: {palette[role]};' for role in roles)} }}\n{drawings}"


def _blocks(steps: Sequence[Step]) -> Iterator[str]:
    for framed, run in groupby(steps, lambda step: step.frame):
        if framed:
            frames = list(run)
            width = max(map(_width, frames))
            room = "wide" if width > 1100 else "medium" if width > 500 else "narrow"
            yield f'<div class="frames {room}">{"".join(map(_frame, frames))}</div>'
        else:
            yield from map(_section, run)


def _width(step: Step) -> int:
    found = step.picture and re.search(r'viewBox="0 0 (\d+)', step.picture.svg)
    return int(found[1]) if found else 0


def _section(step: Step) -> str:
    parts = [f"<h2>{escape(step.title)}</h2>"] * bool(step.title)
    parts += (f"<p>{escape(paragraph)}</p>" for paragraph in step.paragraphs)
    parts += (f'<div class="formula">{formula.mathml}</div>' for formula in step.formulas)
    if step.picture:
        # Towers and boards read well small; a map, a plot or a matrix needs more room.
        kind = "small" if re.search(r'class="(peg|light)"', step.picture.svg) else "large"
        parts.append(f'<figure class="{kind}">{step.picture.svg}</figure>')
    if step.table:
        parts.append(_table(step.table))
    if step.code:
        parts.append(_code(step.code))
    return f"<section>{''.join(parts)}{_stack(step.stack)}</section>"


def _frame(step: Step) -> str:
    """Paper has the program once, so a frame quotes only its running line."""
    caption = f"<p>{escape(step.text)}</p>"
    if step.code and step.code.running:
        caption += f'<p class="line"><b>{step.code.running}</b> {escape(step.code.line)}</p>'
    svg = step.picture.svg if step.picture else ""
    return f"<figure>{svg}<figcaption>{caption}{_stack(step.stack)}</figcaption></figure>"


def _table(table: Table) -> str:
    def row(cells: Sequence[str], name: str, marked: bool = False) -> str:
        inner = "".join(
            f'<{name} class="{"number" if number else "words"}">{escape(cell)}</{name}>'
            for cell, number in zip(cells, table.numeric, strict=True)
        )
        return f'<tr class="marked">{inner}</tr>' if marked else f"<tr>{inner}</tr>"

    body = "".join(
        row(cells, "td", index in table.marked) for index, cells in enumerate(table.rows)
    )
    return f'<div class="table"><table><thead>{row(table.header, "th")}</thead>{body}</table></div>'


def _code(code: Code) -> str:
    lines = (
        f'<li class="{"running" * (number == code.running)}">{escape(line) or " "}</li>'
        for number, line in enumerate(code.lines, 1)
    )
    return f'<ol class="code">{"".join(lines)}</ol>'


def _stack(calls: Sequence[str]) -> str:
    items = "".join(f"<li>{escape(call)}</li>" for call in calls)
    return items and f'<ol class="stack" aria-label="{escape(_("The call stack"))}">{items}</ol>'
