"""Ways in which programs and language models write presses. All are model-written."""

BOARD = "11100/01010/10111/11011/10011"
CELLS = [(1, 2), (3, 4), (4, 1), (5, 5)]
GRID = ["01000", "00000", "00010", "10000", "00001"]


def block(template="({r}, {c})", between="\n", cells=CELLS, origin=1):
    """{r} and {c} are the row and column, {x} the column's letter, {b} the button, {n} the step."""
    return between.join(
        template.format(
            n=n, r=r - 1 + origin, c=c - 1 + origin, x="ABCDE"[c - 1], b=5 * r + c - 6 + origin
        )
        for n, (r, c) in enumerate(cells, 1)
    )


def grid(cell_gap=" ", row="{}", between="\n", symbols="01", rows=GRID):
    return between.join(
        row.format(cell_gap.join(symbols[int(cell)] for cell in line), n=n)
        for n, line in enumerate(rows, 1)
    )


STYLES = [
    "{r} {c}",
    "{r},{c}",
    "{r};{c}",
    "{r}\t{c}",
    "{r}-{c}",
    "({r},{c})",
    "[{r}, {c}]",
    "[{r}][{c}]",
    "{n}. ({r}, {c})",
    "{n}) {r} {c}",
    "{n}: {r} {c}",
    "Press {r} {c}",
    "press({r}, {c})",
    "Click ({r}, {c}).",
    "Toggle the light at ({r}, {c})",
    "Step {n}: press cell ({r}, {c})",
    "Move {n}: ({r}, {c})",
    "Press {n}: ({r}, {c})",
    "- **Press** $({r}, {c})$",
    "Poke ({r}, {c})",
    "Press row {r}, column {c}",
    "Row {r} Col {c}",
    "row={r} col={c}",
    "column {c}, row {r}",
    "Press the button in column {c} of row {r} once",
    "Press (row {r}, col {c})",
    "row {r}, column {x}",
    "Row {r}: column {c}",
    "Row {r}: press {c}",
    "Row {r}: ({r}, {c})",
    "R{r}C{c}",
    "r{r} c{c}",
    "x={c}, y={r}",
    '{{"row": {r}, "col": {c}}}',
    '{{"column": {c}, "row": {r}, "times": 1}}',
    "fila {r}, columna {c}",
    "Pulsa la casilla de la fila {r} y la columna {c}",
    "Presionar botón ({r},{c})",
    "Paso {n}: F{r} C{c}",
    "Press button {b}",
    "Press ({r}, {c}): toggles ({r}, 1), ({r}, 2) and ({r}, 3)",
    "Press ({r}, {c}) to clear (2, 2)",
    "(2, 2) is lit, so press ({r}, {c})",
    "Pulsa ({r}, {c}), que cambia (2, 2)",
    "| {n} | ({r}, {c}) |",
]

LIGHTS = grid(rows=BOARD.split("/"))
DARK = grid(rows=["00000"] * 5)
PAIRS = block(between=", ")
DRAFT = block(between=", ", cells=[(1, 1), (2, 2), (3, 3)])

# Whole texts whose answer is the fewest presses for BOARD.
TEXTS = {
    "row by row": block("Row {r}: press column {c}").replace("\n", "\nRow 2: no presses\n", 1),
    "pairs row by row": block("Fila {r}: pulsa ({r}, {c})"),
    "each change shown": block("Press ({r}, {c})\n- (2, 2): 1 → 0\n- (2, 3): off → on"),
    **{
        f"effects: {label}": block("Press ({r}, {c})" + f"{label}: (2, 2), (2, 3)")
        for label in ("\nAffected", "\nToggled", "\nStill on", "\nQuedan", " - lights changed")
    },
    "LaTeX on one line": "$$x = \\begin{bmatrix}"
    + grid(" & ", "{}", " \\\\ ")
    + "\\end{bmatrix}$$",
    "cells": block("{x}{r}", ", ").lower(),
    "cells, row first": block("{r}{x}", " "),
    "grid of dashes": grid(symbols="-X"),
    "whole numbers with a point": "row,column\n" + block("{r}.0,{c}.0"),
    "cells in words": "Press " + block("{x}{r}", ", then "),
    "one line of pairs": block("{r},{c}", " "),
    "one line with semicolons": block("{r} {c}", "; "),
    "nested": "[" + block("[{r}, {c}]", ", ") + "]",
    "from 0": block(origin=0),
    "brackets from 0": block("[{r} {c}]", " ", origin=0),
    "ordinals": "first row, second column\nthird row, fourth column\n"
    "fourth row, first column\nfifth row, fifth column",
    "count first": "4\n" + block("{r} {c}"),
    "total last": block("{r} {c}") + "\nTotal presses: 4\n",
    "buttons": "Press buttons 2, 14, 16 and 25.",
    "CSV": "row,column\n" + block("{r},{c}"),
    "CSV, column first": "x;y\n" + block("{c};{r}"),
    "table": "| # | Fila | Columna | Veces |\n|---|---|---|---|\n"
    + block("| {n} | {r} | {c} | 1 |"),
    "column first": "Presses as (column, row):\n" + block("({c}, {r})"),
    "packed grid": grid(""),
    "our notation": "/".join(GRID),
    "CSV grid": grid(","),
    "grid with semicolons": grid(";"),
    "grid of marks": grid(symbols=".X"),
    "packed marks": grid("", symbols=".#"),
    "grid of stars": grid("", symbols=".*"),
    "grid of emoji": grid("", symbols="⬛🟨"),
    "grid of booleans": grid(", ", "[{}],", symbols=["False", "True"]),
    "nested grid": "[" + grid(", ", "[{}]", ", ") + "]",
    "assigned grid": "presses = [\n" + grid(", ", "    [{}],") + "\n]",
    "NumPy grid": "[" + grid(" ", "[{}]", "\n ") + "]",
    "flat vector": "[" + ", ".join("".join(GRID)) + "]",
    "grid with axes": "  1 2 3 4 5\n" + grid(row="{n} {}"),
    "grid with a size": "5 5\n" + grid(),
    "grid with row labels": grid(row="Row {n}: {}"),
    "LaTeX grid": "\\begin{pmatrix}\n" + grid(" & ", "{} \\\\") + "\n\\end{pmatrix}",
    "board, then grid": f"Board:\n{LIGHTS}\n\nPresses:\n{grid()}\n\nResult:\n{DARK}",
    "untitled board, then grid": f"{LIGHTS}\n\n{grid()}",
    "boards between": f"{LIGHTS}\n\n" + block("Press ({r}, {c})\n" + DARK + "\n"),
    "list, then the dark board": f"{PAIRS}\n\nFinal board:\n```\n{DARK}\n```",
    "working, then a grid": f"Try {DRAFT} first.\n\nFinal answer:\n```\n{grid()}\n```",
    "lit lights first": f"The lit lights are (1, 1), (1, 2), (1, 3).\nPress {PAIRS}.",
    "corner first": f"The top-left corner is (1, 1).\n\n{block('{n}. ({r}, {c})')}",
    "draft": f"{DRAFT}\nWait, that doesn't work.\n{PAIRS}",
    "think": f"<think>{DRAFT}. No solution?</think>\n<answer>{PAIRS}</answer>",
    "boxed": f"I tried {DRAFT}.\n\n$\\boxed{{{PAIRS}}}$",
    "JSON": '{"why": "chase (1, 1)", "presses": [' + block("[{r}, {c}]", ", ") + "]}",
    "mention after": f"{block('{n}. Press ({r}, {c})')}\n\nThe last one, (5, 5), ends it.",
    "size first": f"Board size: 5 5\n{block('{r} {c}')}",
}
