"""Moves without words: `A C`, `AC`, `1,A,C`, `[[1, 0, 2], ...]`, and the rows of a table."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.markup import after_prompt, cells_of
from torreluz.reading.answers.move_words import Words, words_of

Names = tuple[str, ...]
Step = tuple[int | None, int, int]
"""A disc if one is named, a source and a target. A peg past the last is one that does not exist."""

# A peg, with whatever nouns and roles surround it: "la torre de origen", "source rod A", "B (aux)".
PEG = (
    r"(?:[rsx]g?:?(?=[pan(])\(?|g[o:]?(?:[rsx](?=[pan]))?)?[panrsx](?:g(?![pn]))?(?:\(g?[rsx]g?\))?"
)


class Said(NamedTuple):
    """A move as it was written, before anything is known of how its author names pegs."""

    source: str | None
    target: str
    disc: int | None = None
    doubt: bool = False
    """Whether `disc` may just as well be the number of the step."""


class _Row(NamedTuple):
    """The moves inside one pair of brackets, and where those are among the words."""

    said: list[Said]
    start: int
    end: int


def peg_name(words: Words, start: int, end: int) -> str:
    """The name in a phrase that matches `PEG`: a letter or number rather than a role beside it."""
    for wanted in ("pan", "rsx"):
        for at in range(start, end):
            if words.classes[at] in wanted:
                return words.values[at].lstrip("0") or "0"
    return ""


def bracketed(text: str, words: Words, names: Names) -> Line | None:
    """The moves in a line's innermost brackets, or a drawing if those hold a position."""
    classes = words.classes
    groups = list(re.finditer(r"\(((?:[npacgdk,:|-]|[rsx](?!g?:))*+)\)", classes))
    cells = [_cells(words, *group.span(1)) for group in groups]
    if _is_position(cells, len(names)):
        return Line(Kind.DRAWING)
    rows = [_Row(_chunked(one), *group.span()) for group, one in zip(groups, cells, strict=True)]
    rows = _last_list([row for row in rows if row.said], classes)
    if not rows:
        return None
    said = [move._replace(doubt=False) for row in rows for move in row.said]
    before, after = classes[: rows[0].start], classes[rows[-1].end :]
    if len(rows) > 1 and _is_garbled(rows, classes):
        return Line(Kind.BROKEN)
    if len(said) == 1 and said[0].disc is None and re.search(r"[kn][:,-]?$", before):
        at = max(before.rfind("k"), before.rfind("n"))
        said[0] = said[0]._replace(disc=int(words.values[at]), doubt=before[at] == "n")
    form = _form(said[0])
    if form == "triple digits" and not re.search(r"[\"']\d", text):
        form = "list digits"
    cut = bool(re.fullmatch(r",?\([^)]*+|,[-.]++", after))
    return Line(Kind.ITEMS, tuple(said), form, wording_of(words, rows[0].start), cut)


def _last_list(rows: list[_Row], classes: str) -> list[_Row]:
    """The rows of the last outer list, where words part it from drafts and from examples."""
    start = 0
    for at, (one, other) in enumerate(pairwise(rows), 1):
        gap = classes[one.end : other.start]
        if re.match(r"[:>|-].*[:(]$", gap):  # the position after the move
            return rows[start:at]
        if re.match(r",?\).*[wN]", gap):
            if not gap.endswith("("):
                return rows[start:at]
            start = at
    return rows[start:]


def _is_garbled(rows: list[_Row], classes: str) -> bool:
    """Whether the list has an item that is no move, or is not like the others."""
    item = r"(?:\([^()]{0,20}\)|[wnpa])"
    gaps = [classes[one.end : other.start] for one, other in pairwise(rows)]
    return bool(
        len({_form(row.said[0]) for row in rows}) > 1
        or any(re.fullmatch(rf",(?:{item},)++|\([npa,]*+\)", gap) for gap in gaps)
        or re.search(rf"\({item},$", classes[: rows[0].start][-30:])
        or re.match(rf",{item}[,)]", classes[rows[-1].end :])
    )


def bare(text: str, names: Names) -> Line | None:
    """The moves in a line of nothing but pegs, discs and separators."""
    prompt, body = after_prompt(text)
    if (
        body and prompt and re.fullmatch("[vV]?d?n:", words_of(prompt[-60:], names).classes)
    ):  # "Disc 1: A-C"
        prompt, body = "", text
    body, prefixed = body.strip(" |.,;()[]{}"), bool(prompt)
    words = words_of(body, names)
    if not re.fullmatch(r"[npacrsxgdkvV,:|.?()-]+", words.classes):
        return None
    cells = _cells(words, 0, len(words.classes))
    if re.fullmatch(r"[\d ,rb]*+(?:/[\d ,rb]*+){2,}+", body) and len(set(cells)) == len(cells):
        return Line(Kind.DRAWING)
    bars = [part.split() for part in text.split("|")]
    if len(bars) == len(names) and _is_position(bars, len(names)) and set(map(len, bars)) != {1}:
        return Line(Kind.DRAWING)
    said = _split(body, names) or _chunked(cells)
    if len(said) == 1 and text.count("[") + text.count("(") > text.count("]") + text.count(")"):
        return None
    if said:
        return Line(Kind.ITEMS, tuple(said), _form(said[0]), ":" * prefixed)
    letters = len(cells) > 4 and not any(map(str.isdigit, cells))
    if letters and (said := _chunked(cells[:-1])):
        return Line(Kind.ITEMS, tuple(said), _form(said[0]), ":" * prefixed, cut=True)
    if prefixed or not cells or re.search("[vVdk]", words.classes):
        return None
    label = len(cells) == 1 and cells[0].isdigit()
    label = label or (len(set(cells)) == len(cells) == len(names) and not cells[0].isdigit())
    return Line(Kind.ODD, form="label" * label)


def header(text: str, names: Names) -> Line | None:
    """The columns of a table, if this line names a source and a target among them."""
    kinds = (("disc", "[dD]"), ("source", "^[fo]|r"), ("target", "^[ta]|s"))
    columns = []
    for cell in cells_of(text):
        classes = words_of(cell, names).classes if len(cell) < 30 else "w"
        if "n" in classes or len(classes) > 3:
            return None
        columns.append(next((name for name, mark in kinds if re.search(mark, classes)), ""))
    if columns.count("source") != 1 or "target" not in columns or len(columns) > 12:
        return None
    if not re.search(r"[|,;\t]|  ", text) and columns.count("") > 1:
        return None
    # A lone "A" after the target is the first of the columns that show the pegs.
    spare = columns.index("target") + 1
    columns[spare:] = [name * (name != "target") for name in columns[spare:]]
    return Line(Kind.HEADER, columns=tuple(columns))


def table_row(text: str, columns: tuple[str, ...], names: Names) -> Line | None:
    """A move from the cells under the header's source, target and disc."""
    cells = cells_of(text)
    if len(cells) != len(columns):
        cells = cells_of(re.sub(r"\[[^][]*\]|-+>", lambda found: "0" * (found[0][0] == "["), text))
    if len(cells) != len(columns):
        return None
    row = {name: words_of(cell, names) for name, cell in zip(columns, cells, strict=True) if name}
    if not any(words.classes.strip("-") for words in row.values()):
        return Line(Kind.QUIET)
    pegs = [row["source"], row["target"]]
    if not all(re.fullmatch(PEG, words.classes) for words in pegs):
        return None
    disc = None
    if "disc" in row and row["disc"].classes.strip("d"):
        if not re.fullmatch(r"d?n(?:\(\))?", row["disc"].classes):
            return Line(Kind.BROKEN)
        disc = int(row["disc"].values[row["disc"].classes.index("n")])
    source, target = (peg_name(words, 0, len(words.classes)) for words in pegs)
    return Line(Kind.ITEMS, (Said(source, target, disc),), "table", columns=columns)


def wording_of(words: Words, first: int) -> str:
    """The unknown words of a line, with one colon for a prompt before the item at `first`."""
    start = prompt_end(words.classes[:first])
    unknown = [
        value
        for letter, value in zip(words.classes[start:], words.values[start:], strict=True)
        if letter in "wmN"
    ]
    return ":" * bool(start) + " ".join(unknown[:12])


def prompt_end(classes: str) -> int:
    """Where a prompt or title ends, among the words that come before a move."""
    odd = re.search("[wD]", classes)
    if odd is None:
        return 0
    ends = [found.end() for found in re.finditer(r"(?<![kd])[:.]|\?|.(?=V)", classes)]
    return max((end for end in ends if end > odd.start()), default=0)


def _cells(words: Words, start: int, end: int) -> list[str]:
    cells: list[str] = []
    for letter, value in zip(words.classes[start:end], words.values[start:end], strict=True):
        if letter == "c":
            cells += value
        elif letter in "npakrsx":
            cells.append(value.lstrip("0") or "0")
    return cells


def _is_position(groups: Sequence[list[str]], pegs: int) -> bool:
    """Whether the lists are the pegs of one position, or of several: no disc comes twice in one."""
    if len(groups) < 2 or not all(disc.isdigit() for disc in chain(*groups)):
        return False
    positions = [list(chain(*groups[at : at + pegs])) for at in range(0, len(groups), pegs)]
    distinct = all(len(set(discs)) == len(discs) for discs in positions)
    return distinct and (len(groups) == pegs or any(len(group) < 2 for group in groups))


def _split(text: str, names: Names) -> list[Said]:
    """Several moves, if some separator leaves exactly one in each piece."""
    for separator in ("[;|/]", ",", r"(?<!\d)\d++[.)]\s", r"\s"):
        pieces = [piece for piece in re.split(separator, text) if piece.strip(" ,;")]
        said = []
        for piece in pieces if len(pieces) > 1 else ():
            words = words_of(piece, names)
            cells = _cells(words, 0, len(words.classes))
            if len(pieces) > 4 and re.fullmatch(r"\d\d", piece.strip(" ,")):
                cells = list(piece.strip(" ,"))
            if (move := _row(cells)) is None:
                break
            said.append(move)
        if said and len(said) == len(pieces):
            return said
    return []


def _chunked(cells: list[str]) -> list[Said]:
    """One move, or a run of pairs or of triples with nothing between them."""
    if move := _row(cells):
        return [move]
    for width in (2, 3):
        rows = [_row(cells[at : at + width]) for at in range(0, len(cells), width)]
        said = [move for move in rows if move and move.source != move.target]
        if len(cells) % width == 0 and len(said) == len(rows) and len(set(map(_form, said))) < 2:
            return said
    return []


def _row(cells: Sequence[str]) -> Said | None:
    match "".join("n" if cell.isdigit() else "p" for cell in cells[:5]):
        case "nn" | "pp":
            return Said(cells[0], cells[1])
        case "nnn" | "npp":
            return Said(cells[1], cells[2], int(cells[0]), doubt=True)
        case "ppn":
            return Said(cells[0], cells[1], int(cells[2]))
        case "pnp":
            return Said(cells[0], cells[2], int(cells[1]))
        case "nnnn" | "nnpp":
            return Said(cells[2], cells[3], int(cells[1]))
    return None


def _form(move: Said) -> str:
    return ("pair" if move.disc is None else "triple") + " digits" * move.target.isdigit()
