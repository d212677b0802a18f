"""Many verdicts at a glance: aligned tables, and CSV that is safe to open in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from torreluz.numerals import to_digits
from torreluz.tasks import Verdict
from torreluz.tasks.wording import OUTCOMES, summary
from torreluz.translation import _, excerpt, format_number

Checked = tuple[str, Verdict]
"""A file's name and its verdict."""

_CSV_COLUMNS = (
    "file",
    "verdict",
    "length",
    "best",
    "excess",
    "remaining",
    "optimality",
    "truncated",
    "move",
    "line",
    "summary",
    "notes",
)


def aligned(rows: Sequence[Sequence[str]], words: int) -> str:
    """A table whose first `words` columns are set left, and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if at < words else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )


def verdict_table(checked: Sequence[Checked]) -> str:
    """A row for each file, and how many are right."""
    rows = [[_("File"), _("Verdict"), _("Length"), _("Excess"), _("Remaining"), _("Error line")]]
    for name, verdict in checked:
        numbers = (
            verdict.length,
            verdict.excess,
            verdict.remaining,
            verdict.error.line if verdict.error else None,
        )
        cells = ["" if number is None else excerpt(format_number(number), 26) for number in numbers]
        rows.append([excerpt(name, 200), str(OUTCOMES[verdict.verdict]), *cells])
    right = sum(verdict.correct for _name, verdict in checked)
    return (
        aligned(rows, 2) + "\n" + _("Right: {right:n} of {all:n}.", right=right, all=len(checked))
    )


def verdict_csv(checked: Sequence[Checked]) -> str:
    """The same, with fixed column names. Only the summary and the notes are translated."""
    import csv
    import io

    text = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that expects another separator.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(chain([_CSV_COLUMNS], (map(_inert, _cells(*one)) for one in checked)))
    return text.getvalue()


def _cells(name: str, verdict: Verdict) -> Iterator[str]:
    fault = verdict.error or verdict.detour
    counts = verdict.length, verdict.best, verdict.excess, verdict.remaining
    yield from (name, verdict.verdict)
    yield from ("" if count is None else to_digits(count) for count in counts)
    yield from (verdict.optimality or "", str(verdict.truncated).lower())
    yield from (str(fault.move or ""), str(fault.line or "")) if fault else ("", "")
    yield from (str(summary(verdict)), " ".join(map(str, verdict.notes)))


def _inert(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet could take what follows for a formula."""
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])", r"\1'", excerpt(cell, 5000))
