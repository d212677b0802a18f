"""Stage 4 for Lights Out: the buttons that an answer's words stand for."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, product

from torreluz.lights import Bitmap, Board, Puzzle
from torreluz.lights.text import LAMPS, lights_drawing
from torreluz.reading.answers import grids, streaming
from torreluz.reading.answers.accounting import account, denials
from torreluz.reading.answers.answer import Answer, Batch, Unreadable
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.lines import Kind
from torreluz.reading.answers.pages import Memory, Page
from torreluz.reading.answers.press_grammar import DRAWN, PAIRS, Pressed, PressGrammar
from torreluz.reading.answers.replies import Reply
from torreluz.reading.answers.selecting import Listing, rivals
from torreluz.reading.text import plain_words
from torreluz.translation import LANGUAGES, Text, speaking

Press = tuple[int | None, int]
"""A button, or None for a place that has none, and how many times it is pressed."""
Presses = Answer[Press]

_STATED_ORIGIN = (
    r"(?<!not )\b(0|zero|1|one)\W(?:index|based)|\b(?:from|start\w* at|numbered|desde(?: el)?|base)"
    r" (0|zero|cero|1|one|uno)\b(?!,? ?[)\d]| (?:to|a) [01]\b)"
)
_COUNTS = "index|based|count|numb|cont|cuent|numer|indic"
_COLUMN_AND_ROW = r"\bx[\W\d]{1,8}y\b|\bc(?:ol\w*+)?(?: y)?\W{1,4}(?:r|row|fila)\b"
_SHOWN_ZERO = r"\(0, ?\d++\)|\(\d++, ?0\)|\b(?:row|fila|col(?:umna?)?) 0\b"


def read_presses(
    text: str | Iterable[str] | Bitmap,
    puzzle: Puzzle,
    *,
    format: str | None = None,
    origin: int | None = None,
    strict: bool = False,
) -> Presses:
    """The final answer in `text`, read as by `read_moves`."""
    board = puzzle.board
    if isinstance(text, Bitmap):
        return Presses(counts=grids.fitted(text, board))
    grammar, memory = _reader(board, format == "buttons")
    reply = Reply(text, memory, format, strict)
    if (counts := grids.whole_file(reply, board)) is not None:
        return Presses(counts=counts)
    reply.text = _without_own_drawing(reply.text, grammar, puzzle)
    gridless = reply.tail or (reply.strict and format in ("pairs", "cells", "buttons"))
    for page in reply.pages():
        found = {} if gridless else grids.grids(page, board, format)
        listing = page.select()
        if shown := grids.chosen(found, listing, page, puzzle):
            return _as_grid(shown, page, _batches(reply, [listing], grammar, origin))
        if listing and listing.runs:
            if reply.strict and not gridless and listing.forms() - {"words"}:
                raise reply.not_strict(page.place(listing.runs[0].start))
            return _read(reply, listing, grammar, origin)
        if stepless := reply.stepless():
            listed = _batches(reply, reply.withdrawn(), grammar, origin)
            stepless.rivals = chain(listed, _drawn(found, page))
            return stepless
    if puzzle.is_goal(puzzle.start) and reply.says_nothing_to_do():
        return Presses()
    kinds = reply.page.kinds
    if Kind.PICTURE in kinds and Kind.DOUBT not in kinds and Kind.CODE not in kinds:
        raise grids.misshapen(board, reply.page.place(kinds.index(Kind.PICTURE)))
    raise reply.nothing()


def _as_grid(shown: dict[int, grids.Counts], page: Page, listed: Iterator[Batch[Press]]) -> Presses:
    """The last grid. Unless something is declared final, it may only show what the others do."""
    line, counts = shown.popitem()
    answer = Presses(counts=counts, notes=[Text("Read a grid with a count for each button.")])
    if Cue.FINAL not in (cues := {part.cue for part in page.parts}):
        answer.denials = denials(page, line)
        answer.rivals = () if Cue.RETRY in cues else chain(_drawn(shown, page), listed)
    return answer


def _drawn(shown: dict[int, grids.Counts], page: Page) -> Iterator[Batch[Press]]:
    for line, counts in shown.items():
        yield Batch([*enumerate(counts)], partial(lambda at, _: page.place_of_line(at), line))


def _batches(
    reply: Reply, lists: Iterable[Listing | None], grammar: PressGrammar, origin: int | None
) -> Iterator[Batch[Press]]:
    for listing in filter(None, lists):
        with suppress(Unreadable):
            yield from _read(reply, listing, grammar, origin).batches


def _without_own_drawing(text: str, grammar: PressGrammar, puzzle: Puzzle) -> str:
    """The text with the board that `solve` draws above its sentences blanked."""
    lines = text.split("\n")
    for at, line in enumerate(map(str.strip, lines)):
        if grammar.spelt(line):
            drawn = re.search(r" \[[^\s,]{1,3}\]", " ".join(lines[:at]))
            return "\n" * at + "\n".join(lines[at:]) if drawn else text
        if line and not re.fullmatch(DRAWN, line):
            return text
    idle = len(text) >= puzzle.board.lights and puzzle.is_goal(puzzle.start)
    for code, lamps in product(LANGUAGES, (LAMPS, ".#")) if idle else ():
        with speaking(code):
            drawing = " ".join(lights_drawing(puzzle.board, puzzle.start, None, lamps))
        if text.split() == drawing.split():
            return ""
    return text


def _read(reply: Reply, listing: Listing, grammar: PressGrammar, origin: int | None) -> Presses:
    """The presses of a list, under the conventions that the text shows."""
    page, words = reply.page, plain_words(reply.text)
    answer = account(page, listing, Presses(), ends=not reply.tail)
    grids.refuse_stray_rows(page, listing, grammar.board)
    said: list[Pressed] = listing.steps()
    forms, format, told = listing.forms(), reply.format, origin is not None
    if forms == {"cell"} and (origin is None or format not in (None, "cells")):
        origin = int(all(press.row for press in said))
        note = Text("Read each letter as a column, and row {origin} as the top one.", origin=origin)
        answer.notes.append(note)
    elif origin is None and not grammar.buttons and not all(press.ordinal for press in said):
        origin = _origin(said, forms, grammar.board, words)
        answer.notes.append(_counted_from(origin, buttons=said[0].row is None))
    turned = forms <= PAIRS and _is_column_first(words, format)
    if turned:
        answer.notes.append(Text("Read each pair as column and then row, as the text says."))
    convert = partial(_press, grammar, origin or 0, turned)

    def batch(one: Listing) -> Batch[Press]:
        return page.batch(one, list(map(convert, one.steps())))

    answer.equals = map(batch, listing.equals)
    above = page.texts[: page.line_of(listing.runs[0].start)][-1:]
    headed = above and re.fullmatch(r"w[,|]w", grammar.phrase(above[0][:80]).kinds)
    if "undirected" in forms or (headed and forms == {"bare digits"} and not turned):
        answer.notes.append(Text("Read the first number of each press as its row."))
        mirror = [_press(grammar, origin or 0, True, press) for press in said]
        answer.equals = chain(answer.equals, [page.batch(listing, mirror)] * (not reply.tail))
    answer.batches = chain([batch(listing)], streaming.rest_of(reply, listing, convert, answer))

    def opposites() -> Iterator[list[Press]]:
        """The presses, if what the prose says of counting or of the axes was misunderstood."""
        if not told and re.search(f"{_COUNTS}|{_SHOWN_ZERO}", words):
            yield [_press(grammar, 1 - (origin or 0), turned, press) for press in said]
        if re.search(_COLUMN_AND_ROW, words):
            yield [_press(grammar, origin or 0, not turned, press) for press in said]

    others = map(batch, rivals(listing, page.listings))
    joined = ([*map(convert, steps)] for steps in reply.joined(listing))
    answer.rivals = chain(map(partial(page.batch, listing), chain(opposites(), joined)), others)
    return answer


def _counted_from(origin: int, buttons: bool) -> Text:
    if buttons:
        return Text("Read buttons as counted from {origin}. {@origin} changes that.", origin=origin)
    return Text(
        "Read rows and columns as counted from {origin}. {@origin} changes that.", origin=origin
    )


def _origin(said: list[Pressed], forms: set[str], board: Board, words: str) -> int:
    if any(0 in (press.row, press.column) for press in said):
        return 0
    if re.search(_COUNTS, words) and (stated := re.findall(_STATED_ORIGIN, words)):
        return int("".join(stated[-1]) in ("1", "one", "uno"))
    # `[0 1]` and the buttons of a puzzle given as JSON are known to count from 0.
    if not board.layout.has_cells:
        return int(board.layout.label(0) == "1")
    return 0 if forms == {"spaced"} or re.search(_SHOWN_ZERO, words) else 1


def _is_column_first(words: str, format: str | None) -> bool:
    named = r"[(\[]c(?:ol\w*+)?(?:, ?| y | )(?:r|row|fila)[)\]]|column first|primero la columna y"
    named += r"|[(\[]x, ?y[)\]](?! (?:toggl|flip|chang|cambi))" * (not format)
    denied = r"[(\[](?:row|fila|r|f), ?c|\bx (?:is the|=|es la) (?:row|fila)"
    return bool(re.search(named, words)) and not re.search(denied, words)


def _press(grammar: PressGrammar, origin: int, turned: bool, press: Pressed) -> Press:
    row, column, times, ordinal = press
    board, origin = grammar.board, 1 if ordinal else origin
    if isinstance(column, str):
        if row is None:
            return grammar.buttons[column], times
        column = ord(column[0]) - ord("a") + origin
    if row is None:
        return (column - origin if 0 <= column - origin < board.buttons else None), times
    row, column = (column, row) if turned else (row, column)
    light = board.layout.light_at(row - origin, column - origin)
    return light if board.layout.buttons_on_lights else None, times


@lru_cache(8)
def _reader(board: Board, numbered: bool) -> tuple[PressGrammar, Memory]:
    grammar = PressGrammar(board, numbered)
    return grammar, Memory(grammar)
