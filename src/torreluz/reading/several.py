"""Where one board of a file ends and the next begins."""

import json
import re
from dataclasses import dataclass, field

from torreluz.errors import InputError
from torreluz.reading.custom import GOAL
from torreluz.reading.flip import GAME_ID, SAVE
from torreluz.reading.lines import Line, read_line, split_rows
from torreluz.reading.text import Remark, tidy
from torreluz.translation import Text

_RULE = re.compile(r"([-=~*#])\1{2,}+|\+[-+]{2,}+|[─-╰]{3,}+")


@dataclass
class _Block:
    """Rows that touch, with the titles and blank lines above them."""

    lines: list[str] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    titled: bool = False
    closed: bool = False
    """It shows its own end, as `110/010` and `[[1], [0]]` do."""

    @property
    def is_whole(self) -> bool:
        return len(self.rows) > 1 or self.closed


def split_boards(text: str, lights: int | None, remark: Remark) -> list[str]:
    """The text of each board. `lights` is their number, if the options say it."""
    if SAVE.match(text):
        return [text]
    if re.match(r"\s*+[\[{]", text) and (listed := _from_json(text)):
        return listed
    lines = [*map(read_line, tidy(text).split("\n"))]
    wholes = [_is_whole(line, lights) for line in lines]
    blocks = _blocks(lines, wholes, ruled=True)
    if len(blocks) < 2 or not all(block.is_whole for block in blocks[1:]):
        blocks = _blocks(lines, wholes, ruled=False)
    if blocks[1:] and blocks[0].lines[0].strip() == str(len(blocks) - (len(blocks[0].rows) == 1)):
        remark(Text("Read the first line as the number of boards."))
        del blocks[0].lines[0], blocks[0].rows[0]
    blocks = [block for block in blocks if block.rows]
    if len(blocks) < 2 or not _are_boards(blocks, remark):
        return [text]
    boards: list[str] = []
    for part in ("\n".join(block.lines) for block in blocks):
        heading = GOAL.search(part)
        if boards and heading and not part[: heading.start()].strip():
            boards[-1] += "\n" + part
        else:
            boards.append(part)
    return boards


def several_boards() -> InputError:
    return InputError(
        "several-boards",
        Text(
            "This looks like several boards. Put each in its own file, "
            "or remove the blank lines if it is one."
        ),
    )


def _from_json(text: str) -> list[str]:
    """The items of a list of boards or of puzzles. JSON of any other kind is one board."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return []
    if isinstance(found, dict) and [*found] in (["levels"], ["boards"], ["puzzles"]):
        found = next(iter(found.values()))
    if isinstance(found, list) and found and all(map(_is_board, found)):
        return [
            one if isinstance(one, str) else json.dumps(one, ensure_ascii=False) for one in found
        ]
    return [text]


def _is_board(item: object) -> bool:
    if isinstance(item, list):
        packed = (isinstance(row, str) and len(read_line(row).cells) > 2 for row in item)
        return bool(item) and (all(isinstance(row, list) for row in item) or all(packed))
    return isinstance(item, dict) or (isinstance(item, str) and bool(re.search("[/:]", item)))


def _blocks(lines: list[Line], wholes: list[bool], ruled: bool) -> list[_Block]:
    """With `ruled`, a line of dashes parts two blocks as a blank one does."""
    blocks: list[_Block] = []
    waiting: list[str] = []
    titled = False
    for line, is_whole in zip(lines, wholes, strict=True):
        text = line.text
        is_rule = ruled and _is_rule(line, blocks)
        if not is_whole and (line.is_prose or not line.words or is_rule):
            waiting.append(text)
            titled |= line.is_prose
            continue
        if waiting or is_whole or not blocks or blocks[-1].closed:
            blocks.append(_Block(waiting, titled=titled))
            waiting, titled = [], False
        blocks[-1].lines.append(text)
        blocks[-1].rows.append(line)
        blocks[-1].closed = is_whole or bool(re.search(r"\] ?\]\W*+$", text[-200:]))
    if blocks:
        blocks[-1].lines += waiting
    return blocks


def _is_whole(line: Line, lights: int | None) -> bool:
    text = line.text.strip()
    if GAME_ID.search(text) or re.search(r"\[ ?\[.*\] ?\]|^\{\".*\}$", text[:10_000]):
        return True
    parts = split_rows(text) if "|" not in text else []
    return (len(parts) > 1 and all(parts)) or (not line.is_prose and len(line.cells) == lights)


def _is_rule(line: Line, blocks: list[_Block]) -> bool:
    """Dashes may be a row instead, at the top or under a row of symbols as wide."""
    if not _RULE.fullmatch(line.text.strip()):
        return False
    above = "".join(blocks[-1].rows[-1].cells) if blocks else ""
    could_be_row = not above or (len(above) == len(line.cells) and not above.isdigit())
    return not (could_be_row and line.symbols <= set("-+#*"))


def _are_boards(blocks: list[_Block], remark: Remark) -> bool:
    """Whether the blocks are boards, rather than parts of one."""
    whole = all(block.is_whole for block in blocks)
    if any(block.closed for block in blocks):
        return whole
    heights = [len(block.rows) for block in blocks]
    widths = {len(block.rows[-1].cells) for block in blocks}
    if any(block.titled for block in blocks[1:]):
        apart = all(not block.lines[0].strip() for block in blocks[1:])
        headed = apart or blocks[0].titled or GOAL.search("\n".join(blocks[1].lines))
        return bool(headed) and whole
    if not whole or widths == {sum(heights)}:
        if max(heights) > 1:
            remark(Text("Read the rows above and below the gap as one board."))
        return False
    if len(widths) == 1 < len(set(heights)):
        raise several_boards()
    return True
