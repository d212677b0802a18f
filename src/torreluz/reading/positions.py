"""A Hanoi position written as lists, labelled lines or prose, into our notation."""

import re
from collections.abc import Sequence
from itertools import chain, dropwhile

from torreluz.errors import InputError
from torreluz.reading.labelled import BOTTOM, EMPTY, TOP, labelled_stacks
from torreluz.reading.text import Remark, plain_words, tidy, unremarked, whole_numbers
from torreluz.translation import Text, excerpt

MAX_POSITION = 10**6
"""Characters in the text of one position."""

_DISC = re.compile(r"\d+[rb]?")
_GROUP = re.compile(r"[\[({<]([^\[\](){}<>]*)[\])}>]")
_LIST = re.compile(rf"(?:\d++[rb]?|{EMPTY}|[\s,;|\"'_])*+")
_ORDER = re.compile(
    rf"\b(?:({TOP})|{BOTTOM})\b[ ,>-]{{1,4}}(?:(?:to|a|hacia|hasta|la|el) ){{0,2}}"
    rf"(?:{TOP}|{BOTTOM}|first|primero|down|up)\b"
)


def read_position(
    text: str,
    *,
    pegs: int | None = None,
    names: Sequence[str] = (),
    top_first: bool = False,
    scrambled: bool = False,
    remark: Remark = unremarked,
) -> str:
    """The position in our notation, each peg listed top first only if `top_first`.

    `pegs` and `names` are what the task says of the pegs. A `scrambled` position may have large
    discs on small ones, so its order can never be inferred.
    """
    if len(text) > MAX_POSITION:
        raise InputError(
            "too-long",
            Text("A position may have at most {limit:n} characters.", limit=MAX_POSITION),
        )
    words = plain_words(whole_numbers(tidy(text)))
    stated = {bool(found[1]) for found in _ORDER.finditer(words)}
    words = _ORDER.sub(" ", words)
    labelled = labelled_stacks(words, pegs, [plain_words(name) for name in names], scrambled)
    if labelled:
        stacks, order = labelled
        stated |= order
    else:
        stacks = _bracketed(words) or _drawn(words) or _separated(words, pegs)
    if not any(stacks) or len(stacks) < 2:
        raise InputError(
            "no-position",
            Text(
                "No position found in '{text}'. Write each peg bottom first, as in 4,1/3/2.",
                text=excerpt(text.strip()),
            ),
        )
    if len(stated) > 1:
        raise InputError(
            "mixed-order",
            Text("Some pegs are listed top first and others bottom first. Use one order."),
        )
    stacks = _counted_from_one(stacks, bracketed="[" in words or "{" in words, remark=remark)
    step = -1 if stated == {not top_first} else 1
    return "/".join(",".join(stack[::step]) for stack in stacks)


def _bracketed(words: str) -> list[list[str]]:
    """`[[4, 1], [3], [2]]` or `{4,1},{3},{2}`, with any title or variable name around it."""
    groups = [found for found in _GROUP.finditer(words) if _LIST.fullmatch(found[1])]
    if len(groups) < 2:
        return []
    between = _GROUP.sub(
        lambda found: found[0] * (not _LIST.fullmatch(found[1])),
        words[groups[0].start() : groups[-1].end()],
    )
    unclosed = sum(map(words.count, "[({")) != sum(map(words.count, "])}"))
    before, after = words[: groups[0].start()], words[groups[-1].end() :]
    beside = re.search(r"[\]}][\s,]{0,40}$", before) or re.match(r"[\s,]*+[\[{]", after)
    if unclosed or beside or re.search(r"[^\s,;/|\"']", between):
        raise InputError(
            "bad-position",
            Text("The lists do not make one position. Give one closed list of discs for each peg."),
        )
    return [_DISC.findall(found[1]) for found in groups]


def _drawn(words: str) -> list[list[str]]:
    """Pegs standing side by side, with `|` where a peg is bare."""
    lines = [line.split() for line in words.split("\n")]
    rows = [row for row in lines if row and all(re.fullmatch(r"\d++[rb]?|\|", at) for at in row)]
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or "|" not in rows[0][1:]:
        return []
    pegs = [list(dropwhile("|".__eq__, column)) for column in zip(*rows, strict=True)]
    return [] if len(pegs) < 3 or "|" in chain(*pegs) else [peg[::-1] for peg in pegs]


def _separated(words: str, pegs: int | None) -> list[list[str]]:
    """A line for each peg, or one line with `/`, `|` or `;` between the pegs."""
    lines = [re.sub(r"^[a-z][a-z ]*[:=](?=.*[/|;])", "", line) for line in words.split("\n")]
    listed = [i for i, line in enumerate(lines) if _is_list(line) and line.strip(' \t,;"')]
    if not listed:
        return []
    lines = lines[listed[0] : listed[-1] + 1]
    if not all(map(_is_list, lines)):
        return []
    if len(lines) == 1:
        separator = next((mark for mark in "/|;" if mark in lines[0]), "/")
        return [_DISC.findall(part) for part in lines[0].split(separator)]
    filled = [line for line in lines if line.strip(' \t,;"')]
    if any("/" in line for line in lines):
        return []
    if len(filled) == (pegs or 3):
        lines = filled
    elif len(filled) < len(lines) != (pegs or 3):
        raise InputError(
            "blank-peg",
            Text("A blank line may or may not be an empty peg. Write - for an empty peg."),
        )
    return [_DISC.findall(line) for line in lines]


def _is_list(line: str) -> bool:
    return bool(_LIST.fullmatch(re.sub(r"/|-(?![\d-])|[\[\]()]", " ", line)))


def _counted_from_one(stacks: list[list[str]], bracketed: bool, remark: Remark) -> list[list[str]]:
    """Several zeros are empty places; a single one is the smallest disc."""
    discs = list(chain(*stacks))
    if "0" not in discs or not all(disc.isdigit() and len(disc) < 9 for disc in discs):
        return stacks
    if discs.count("0") > 1:
        remark(Text("Read each 0 in the position as an empty place."))
        return [[disc for disc in stack if disc != "0"] for stack in stacks]
    if ["0"] in stacks and all(stacks) and not bracketed:
        raise InputError(
            "ambiguous-zero",
            Text("The 0 may be a disc or an empty peg. Count discs from 1, and write - for none."),
        )
    remark(Text("The position counts discs from 0: its disc 0 is disc 1 here."))
    return [[str(int(disc) + 1) for disc in stack] for stack in stacks]
