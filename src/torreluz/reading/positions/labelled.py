"""Positions that name their pegs: `A: [4, 1]`, `Peg 0: 4 (bottom), 1 (top)`, `el 3 está en B`.

A clause is a run of pegs and piles of discs, which pair off with their neighbours in either order.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NoReturn

from torreluz.errors import InputError
from torreluz.hanoi.notation import MAX_PEGS
from torreluz.reading.positions.words import (
    BOTTOM,
    DISC,
    EMPTY,
    HARMLESS,
    HOLDS,
    PEG,
    PEG_BEFORE,
    PLACE,
    TOP,
    Stacks,
    peg_name,
    size,
    stray,
)
from torreluz.translation import Text, excerpt

# Discs that are placed by another disc, and not by their peg.
_WITH_MORE = (
    r"\d (?:\w++ ){0,2}(?:on|en) (?:\w++,? ){1,3}(?:with|con) (?:\w++ ){0,2}\d++ (?:on|enc)"
)
_ON_A_DISC = rf"\d (?:\w++ )?(?:on|sobre) (?:\w++ )?{DISC}"


@dataclass
class _Pile:
    discs: list[str] = field(default_factory=list)
    top_first: bool | None = None
    count: int | None = None
    """As in "has 2 discs"."""


def labelled(words: str, names: Sequence[str], scrambled: bool) -> Stacks:
    """Each named peg's discs."""
    pattern = _tokens(*names)
    for clause in _clauses(words):
        if re.search(_WITH_MORE, clause) or (scrambled and re.search(_ON_A_DISC, clause)):
            _refuse(clause)
    pairs = [(part, *pair) for part in _clauses(words) for pair in _pairs(pattern, part)]
    filled = [pile for _, _, pile, _ in pairs if pile.discs or pile.count]
    if len(filled) == 1 and not filled[0].discs:  # "3 discs on A" is the whole tower
        filled[0].discs = [str(disc) for disc in range(min(filled[0].count or 0, 10**5), 0, -1)]
    stacks: dict[str, list[str]] = {}
    stated: set[bool] = set()
    unordered = set()
    for clause, label, pile, is_listed in pairs:
        if (is_listed and label in stacks) or pile.count not in (None, len(pile.discs)):
            _refuse(clause)
        stacks.setdefault(label, []).extend(pile.discs)
        if pile.top_first is not None and len(pile.discs) > 1:
            stated.add(pile.top_first)
        elif not is_listed and not scrambled:  # "discs 1 and 4 are on A" gives no order
            unordered.add(label)
            stated.add(False)
    for label in unordered:
        stacks[label].sort(key=size, reverse=True)
    return Stacks(list(stacks.values()), list(stacks), stated)


def names_a_peg(line: str, names: Sequence[str]) -> bool:
    tokens = _tokens(*names).finditer(_clauses(line)[0])
    return any(len(found.lastgroup or "") == 1 for found in tokens)


def _clauses(words: str) -> list[str]:
    """The lines. A label's list may go on over several, as in JSON or YAML."""
    words = re.sub(r"\[[^\[\]]*+\]", lambda found: " ".join(found[0].split()), words)
    words = re.sub(r"\n[ \t]*+- (?=\d++[rb]?[ \t]*+(?:\n|$))", " ", words)
    return re.sub(rf"\b({DISC} \d++) ?(?:[:=]|->) ?(?=[a-z])", r"\1 on ", words).split("\n")


@lru_cache(maxsize=1)
def _tokens(*names: str) -> re.Pattern[str]:
    """Groups of one letter are pegs. Whatever is not known is `stray`."""
    name = peg_name(names)
    return re.compile(
        rf"\b(?P<count>\d{{1,9}}+)[ -]?{DISC}(?! \d++ {HOLDS})"
        rf"|\b(?P<a>{PLACE}) {PEG}\b"
        rf"|\b{PEG_BEFORE}(?P<b>{name}|\d++\b)"
        rf"|\b(?:on|en|in|sobre|at) (?:the |el |la )?(?P<c>{name})(?! {PEG}\b| of\b)"
        rf"|\b(?!i have)(?P<d>{name})(?=[ \t]{{0,40}}(?:[:=(\[{{|]|-+>|{HOLDS})"
        rf"|,? (?:and|y) {name} {HOLDS})"
        rf"|^[\s|,;]*+(?P<e>{name})(?=[\s,;)-]*+(?:\d|$|(?:{EMPTY})\b))"
        rf"|(?P<f>\b\d++)(?=[ \t]{{0,3}}[:=])"
        rf"|(?:\b(?:d|dis[ck]|disco) ?)?(?P<disc>(?<![\w-])-\d++|\d++[rb]?\b)"
        rf"|(?<!\w)(?:(?P<top>{TOP})|(?P<bottom>{BOTTOM})|(?P<empty>{EMPTY}))(?!\w)"
        rf"|\b{HARMLESS}|[\s,;:=()\[\]{{}}|]++|[>→_-]|#(?=\d)|[.!](?![.\d])|(?P<stray>\w++|\.++|.)"
    )


def _parts(pattern: re.Pattern[str], clause: str) -> Iterator[str | _Pile]:
    """The clause's pegs, as their labels, and the piles between them."""
    pile: _Pile | None = None
    for found in pattern.finditer(clause):
        kind = found.lastgroup
        if kind is None:
            continue
        if kind == "stray":
            raise stray(found[0], clause)
        if len(kind) == 1:
            if pile:
                yield pile
            pile = None
            yield found[kind]
            continue
        pile = pile or _Pile()
        if kind == "disc":
            pile.discs.append(found[kind])
        elif kind in ("count", "empty"):
            pile.count = int(found["count"] or 0)
        elif pile.top_first is None:
            # The first mention of an end is beside the first disc, or else beside the last.
            more = re.search(r"\d", clause[found.end() : found.end() + 40])
            pile.top_first = (kind == "top") == (len(pile.discs) <= 1 and bool(more))
    if pile:
        yield pile


def _pairs(pattern: re.Pattern[str], clause: str) -> Iterator[tuple[str, _Pile, bool]]:
    """Each peg with its pile, and whether the pile is listed after it."""
    parts, index, empty = list(_parts(pattern, clause)), 0, 0
    while index < len(parts):
        first, second = parts[index], parts[index + 1] if index + 1 < len(parts) else None
        if isinstance(first, str) and isinstance(second, _Pile):
            yield first, second, True
        elif isinstance(first, _Pile) and isinstance(second, str):
            yield second, first, False
        elif isinstance(first, _Pile):
            if first.discs or first.count:
                _refuse(clause)
        elif (empty := empty + 1) > MAX_PEGS:
            _refuse(clause)
        elif re.search(rf"\b(?:on|en|in|sobre) (?:\w+ ){{0,2}}{re.escape(first)}\b", clause):
            _refuse(clause)  # its discs were taken for the peg before
        else:
            yield first, _Pile(), True
            index -= 1
        index += 2


def _refuse(clause: str) -> NoReturn:
    raise InputError(
        "bad-position",
        Text(
            "Cannot tell which peg holds which discs in '{text}'. "
            "Give each peg once, as in 'A: 4, 1'.",
            text=excerpt(clause.strip()),
        ),
    )
