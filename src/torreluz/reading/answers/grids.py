"""Presses given as a grid: a count for every button, laid out like the board."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from torreluz.errors import InputError
from torreluz.lights import Bitmap, Board, Puzzle
from torreluz.lights.pbm import plain_rows
from torreluz.reading.answers.accounting import refuse_if_overruled
from torreluz.reading.answers.answer import Impossible, Place, Unreadable
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.extracting import WRAP
from torreluz.reading.answers.lines import Kind, Part
from torreluz.reading.answers.markup import plain
from torreluz.reading.answers.pages import Page
from torreluz.reading.answers.replies import Reply
from torreluz.reading.answers.selecting import Listing, Rank
from torreluz.reading.text import plain_words

Counts = Sequence[int]

_SYMBOL = r"[.#*xoXO_·\u2500-\u27bf\u2b00-\U0001ffff]"
_ROW_LABEL = (
    r"(?i)^(?!\W*col)(?:[-a-z_ \"]{3,40}+\d*+\s*+[:=]|[a-np-w](?= +[^\sxo]|\|)|x ?=|[np.]*array)"
    r"|(?<=\|) *+\**+(?:row|fila|col(?:umna?)?|[rfc])\.? ?(?=\d)"
)
_DRESSED = r"(?i)true|false|\*\*\d+\*\*|\d\.(?=[ \d.]{0,99}+\])"  # a cell in code or Markdown
_OWN_JSON = r'\s*+\{\s*+"status": "solved",[^][]{0,1000}"presses": \[(?=\s*+\d)'
_LEGEND = r"(?i)[⬛◼◾▪·]\ufe0f? ?(?:=|means|:) ?(?:a )?(?:press|puls|click)"  # of an unlit lamp
_OF_PRESSES = r"press|puls|click|button|boton|solution|solucion|answer|respuesta|toggle"
_OF_EFFECTS = "after|tras|despues|queda|becomes|weights|pesos|(?:net|combined) effect|toggles per"
_OF_EFFECTS += r"|is toggled|(?:(?:quiet|null) (?:pattern|vector)|patron (?:nulo|silencioso))\W*$"
_OF_LIGHTS = "board|state|lights|result|ini[tc]ial|start|goal|current|witness|tablero|estado|luces"
_OF_LIGHTS += "|meta|testigo"


def is_row(board: Board, text: str) -> bool:
    """Whether a line, as it was written, may be a row of a grid or a whole grid."""
    text = re.sub(_ROW_LABEL, "", _without_latex(text)).strip()
    text, columns = re.sub(_DRESSED, "1", text), board.layout.columns
    if re.fullmatch(r"[-xoXO](?: [-xoXO])++", text):
        return len(text) == 2 * columns - 1
    if re.search(r"[^\W\d_xoXO]", text) or re.fullmatch(r"[-=_|:+ ]{6,}", text):
        return False
    symbols = len(re.findall(_SYMBOL, text))
    if symbols > 1 and not re.search(r"\d\D+\d", text):
        return symbols >= columns // 2 and (text != "..." or columns == 3)
    return not re.search(r"\d[.)] |[xoXO×>-]", text) and _fits(board, text)


def _without_latex(text: str) -> str:
    """A matrix on one line, such as "x = 1 & 0 \\\\ 0 & 1", with "/" between its rows."""
    matrix = re.search(r"[\\&]", text) and re.sub(r"^\w ?=|[ &]++", " ", plain(text))
    return text if matrix is None else matrix.strip(" ;.").replace(";", "/")


def _fits(board: Board, text: str) -> bool:
    """Whether the numbers in a line come in rows as long as the board's."""
    layout = board.layout
    rows = [row for part in re.split(r"[])}/]", text) if (row := re.findall(r"\d+|_", part))]
    packed = all(len(row) == 1 for row in rows) or bool(re.fullmatch(r"[\d_/]+", text))
    lengths = {len("".join(row)) if packed else len(row) for row in rows}
    if not rows or lengths - {board.buttons, *range(layout.row_length(0), layout.columns + 2)}:
        return False
    if packed:  # but not a count, such as 14
        count = board.states < 9 and re.search(f"[{max(board.states, 3)}-9]", text)
        return not count and (max(lengths) > 1 or layout.columns == 1)
    # Where buttons are numbered, only small numbers that repeat can be a count for each.
    small = all(cell.isdecimal() and len(cell) < 4 and int(cell) < board.states for cell in rows[0])
    vector = small and len({*rows[0]}) < len(rows[0]) == board.buttons
    return max(lengths) > 2 and (layout.has_cells or vector)


def grids(page: Page, board: Board, format: str | None) -> dict[int, Counts]:
    """Every grid of the board's shape on a page, by its first line. Their lines become pictures."""
    found, size = {}, f"{board.layout.rows} {board.layout.columns}"
    steps = page.kinds.count(Kind.STEP)
    narrow = board.layout.row_length(0) == 2 and format != "pairs"  # a pair may then be a row
    rows = (parts[0].kind is Kind.PICTURE or (narrow and _has_pair(parts)) for parts in page.lines)
    for block in re.finditer(b"\x01+", bytes(rows)):
        start, stop = block.span()
        drawn = any(parts[0].kind is Kind.PICTURE for parts in page.lines[start:stop])
        try:
            counts = _counts(page.texts[start:stop], board)
        except (Unreadable, Impossible) as error:
            if steps and (drawn or format != "grid"):
                continue  # it is a list of presses, or a picture beside one
            error.place = page.place_of_line(start)
            raise
        # Spaced numbers past the last state, with no 0 or no two alike, are rows and columns.
        spaced = format != "grid" and re.search(r"\d[,\s|]++\d", page.texts[start])
        unusual = counts and ((spaced and all(counts)) or len({*counts}) == len(counts) > 5)
        numbering = counts and unusual and max(counts) >= board.states
        if counts and not numbering and (drawn or format == "grid"):
            sized = start > 0 and page.texts[start - 1].strip() == size and steps == 1
            for index in range(start - sized, stop):
                page.lines[index] = [Part(Kind.PICTURE, form="grid" if any(counts) else "zeros")]
            found[start] = counts
        elif counts and max(counts) < board.states:
            raise Unreadable("ambiguous-grid", page.place_of_line(start))
    page.read(page.lines)
    return found


def _has_pair(parts: Sequence[Part]) -> bool:
    return any(one.form in ("bare digits", "pair", "spaced") and not one.number for one in parts)


def chosen(
    found: dict[int, Counts], listing: Listing | None, page: Page, puzzle: Puzzle
) -> dict[int, Counts]:
    """The grids that may be the answer, best last. A title lets one outrank a list."""
    if not found or (listing and (not listing.runs or listing.rank is Rank.FINAL)):
        return {}
    # Zeros beside anything else show the solved board.
    ranks = {line: min(_rank(page, line), 2 if any(found[line]) else not listing) for line in found}
    if listing and (listing.rank > Rank.ASIDE or page.parts[listing.runs[0].start].form == "words"):
        last = page.line_of(listing.runs[-1].start)
        ranks = {line: rank for line, rank in ranks.items() if rank == 2 and line > last}
    echoes = [line for line in ranks if ranks[line] < 2 and [*found[line]] == [*puzzle.start]]
    solved = puzzle.start == puzzle.goal and any(puzzle.start)
    if echoes and (len(ranks) > len(echoes) or listing or solved):
        del ranks[echoes[0]]
    if not (rank := max(ranks.values(), default=0)):
        return {}
    *others, best = (line for line in ranks if ranks[line] == rank)
    if rank == 1 and (listing or any(found[line] != found[best] for line in others)):
        raise Unreadable("several-grids", page.place_of_line(best))
    if re.search(_LEGEND, page.region.text):
        raise Unreadable("ambiguous-symbols", page.place_of_line(best))
    refuse_if_overruled(page, sum(map(len, page.lines[: best + 1])))
    return {line: found[line] for line in (*others, best)}


def refuse_stray_rows(page: Page, listing: Listing, board: Board) -> None:
    """A row of numbers among bare pairs or lists of columns is a mistake, and no picture."""
    bare = (run for run in listing.runs if page.parts[run.start].form in ("bare digits", "row"))
    for at in (at for run in bare for at in (run.start - 1, run.stop) if 0 <= at < len(page.parts)):
        if page.kinds[at] == Kind.PICTURE and not page.parts[at].form:
            raise misshapen(board, page.place(at))


def whole_file(reply: Reply, board: Board) -> Counts | None:
    """The counts in a text that is all one grid: a huge one, a plain PBM, or `solve --json`."""
    own = not reply.strict and re.match(_OWN_JSON, reply.text)
    picture = not reply.strict and re.match(r"P1\s", reply.text)
    if not (own or picture or (reply.tail and re.match(r"[\d_,]{9}", reply.text))):
        return None
    text, width = reply.text[own.end() if own else 0 :], board.layout.columns
    for piece in reply.tail or ():
        text += piece
        if len(text) > 12 * board.buttons:
            raise misshapen(board)
    text = text.replace(WRAP + "\n", "")
    rows = ((plain_rows(text) or "") if picture else re.sub("#.*", "", text)).split()
    if own:
        return fitted([*map(int, re.findall(r"\d{1,9}", text.partition("]")[0]))], board)
    if board.layout.is_rectangle and all(len(r) == width and not r.strip("01") for r in rows):
        return fitted(Bitmap(tuple(int(row, 2) for row in rows), width), board)
    if picture and len(rows) != board.layout.rows:
        raise misshapen(board)
    return fitted(_counts(rows, board) or [], board)


def fitted(counts: Counts, board: Board) -> Counts:
    """The counts, if they have the board's shape."""
    turned = isinstance(counts, Bitmap) and counts.width != board.layout.columns
    if turned or len(counts) != board.buttons:
        raise misshapen(board)
    return counts


def misshapen(board: Board, place: Place | None = None) -> Unreadable:
    return Unreadable("bad-grid", place, rows=board.layout.rows, columns=board.layout.columns)


def _counts(texts: list[str], board: Board) -> Counts | None:
    """A count per button, if the lines have the board's shape."""
    layout = board.layout
    for rows in _readings(texts, board):
        cells = list(chain(*rows))
        if len(rows) == 1 and len(cells) == board.buttons and None not in cells:
            return [cell or 0 for cell in cells]
        if not layout.buttons_on_lights or list(map(len, rows)) != list(map(len, layout.table)):
            continue
        pairs = list(zip(chain(*layout.table), cells, strict=True))
        if any(light is None and cell for light, cell in pairs):
            raise Impossible("no-such-button")
        return [cell or 0 for light, cell in pairs if light is not None]
    return None


def _readings(texts: list[str], board: Board) -> Iterator[Sequence[Sequence[int | None]]]:
    """The lines as rows of cells: in our notation, or else in any way that a board is written."""
    from torreluz.lights.notation import read_rows
    from torreluz.reading.boards import read_board

    text = "\n".join(map(_without_latex, texts))
    if re.fullmatch(r"[-xoXO\s]+", text):  # or a row of dashes would pass for a ruled line
        text = text.replace("-", ".")
    if re.fullmatch(r"[\d_/,\s]+", text):
        try:
            own = read_rows(text)
            yield [list(map(int, line)) for line in own.lines()] if isinstance(own, Bitmap) else own
        except InputError:
            return
    try:
        yield read_board(text, states=max(board.states, 2), hexagon=board.layout.kind.staggered)
    except InputError as error:
        if "on" in error.text.options and len(texts) == board.layout.rows:
            raise Unreadable("ambiguous-symbols") from None


def _rank(page: Page, index: int) -> int:
    """By the title on or above a grid's first line: 2 for presses, 0 for lights, 1 if unclear."""
    near = range(max(index - 4, 0), index)
    above = [at for at in near if page.lines[at][0].kind < Kind.QUIET or page.lines[at][0].cue]
    if re.match(r"(?!.*row).{0,36}[a-z]{4}", plain_words(page.texts[index][:60])):
        above.append(index)
    elif not above or page.lines[above[-1]][0].kind is Kind.PICTURE:
        return 1
    title, words = page.lines[above[-1]], plain_words(page.texts[above[-1]])[-300:]
    if title[-1].cue is Cue.FINAL:
        return 2
    pressing = any(part.kind <= Kind.MENTION for part in title)
    if pressing or re.search(_OF_EFFECTS, words):
        return 0
    if re.search(_OF_PRESSES, words):
        return 2
    return 0 if re.search(_OF_LIGHTS, words.replace("lights out", "")) else 1
