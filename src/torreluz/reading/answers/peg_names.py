"""Which peg each name in an answer stands for, going by all the names together."""

import re
from collections.abc import Iterator, Set
from string import ascii_lowercase

from torreluz.hanoi import Puzzle
from torreluz.hanoi.rules import LETTERS
from torreluz.reading.answers import words
from torreluz.reading.answers.answer import Place, Unreadable
from torreluz.reading.text import plain_words
from torreluz.translation import Text, excerpt

Pegs = dict[str, int]
"""By name, in `plain_words`. A peg past the last is one that does not exist."""

_IN_ORDER = r"left to right|izquierda a derecha|\bre(?:nam|label|nombr)"
_NUMBERED = r"(?:peg|rod|pole|tower|[pt])?_?(-?\d{1,9})"


def naming(
    used: Set[str], ends: tuple[str, str], puzzle: Puzzle, origin: int | None, listed: bool
) -> tuple[Pegs, list[Text]]:
    """The first way of naming pegs that has all the names `used`, and a note of it.

    `ends` are the answer's first source and last target. `listed` says that the names come from
    `[[disc, source, target], ...]`, which counts pegs from 0.
    """
    count, names = puzzle.rules.pegs, puzzle.peg_names
    given = {plain_words(name): peg for peg, name in enumerate(names)}
    from_0 = listed and str(count) not in used
    by_index = (origin is not None or from_0) and "".join(used).isdecimal()
    if used <= given.keys() and not by_index:
        return given, []
    numbers = {name: int(found[1]) for name in used if (found := re.fullmatch(_NUMBERED, name))}
    if len(numbers) == len(used) and min(numbers.values()) <= count:
        first = int(not from_0 and 0 not in numbers.values()) if origin is None else origin
        stem = max(used).rstrip("0123456789")  # a long list may name a peg only past its first page
        numbers = {f"{stem}{number}": number for number in range(first, first + count)} | numbers
        pegs = {name: n - first if 0 <= n - first < count else count for name, n in numbers.items()}
        note = Text(
            "Read pegs as counted from {origin}: peg {origin} is {name}. {@origin} changes that.",
            origin=first,
            name=names[0],
        )
        return pegs, [note] * (origin is None)
    for pegs in _guesses(used, given, numbers, ends, puzzle):
        if used <= pegs.keys():
            real = sorted((pegs[name], name) for name in used if pegs[name] < count)
            meanings = ", ".join(f"{_shown(name)} = {names[peg]}" for peg, name in real)
            note = Text(
                "Read the pegs as {meanings}. {@peg_names} changes that.", meanings=meanings
            )
            return pegs, [note] * any(given.get(name) != peg for peg, name in real)
    raise Unreadable("unknown-pegs", names=excerpt(", ".join(map(_shown, sorted(used)))))


def renamings(
    text: str, moves: list[tuple[int | None, int, int]], pegs: Pegs, puzzle: Puzzle
) -> Iterator[Unreadable]:
    """The lines that give a peg's name to another, if a tower goes between the wrong pegs."""
    ends = [moves[0][1], end := moves[-1][2]]
    roles = _roles(puzzle)
    if roles[:2] in ([], ends) or sum((t == end) - (s == end) for _, s, t in moves) != puzzle.discs:
        return
    meant = _by_place(len(roles)) | _by_role(roles)
    for number, line in enumerate(text.split("\n"), 1):
        for clause in re.split(r"[,;.]| and | y ", plain := plain_words(line)):
            said = re.findall(r"\w+", re.sub("final answer|respuesta final", "", clause))
            places, names = ({by[w] for w in said if w in by} for by in (meant, pegs))
            moving = {"v", "V"} & {*map(words.MOVES.get, said)} or "->" in clause
            crossed = len(places) == 1 and names and not (places & names or moving)
            if crossed or (names and re.search(_IN_ORDER, plain[:200])):
                yield Unreadable("unknown-pegs:renamed", Place(number, line))


def _shown(name: str) -> str:
    return name.upper() if len(name) == 1 else name


def _by_place(count: int) -> Pegs:
    pegs = {"L": 0, "R": count - 1} | ({"M": count // 2} if count % 2 else {})
    return {word: pegs[place] for word, place in words.PLACES.items() if place in pegs}


def _by_role(roles: list[int]) -> Pegs:
    """Of several spare pegs, each needs its number: aux1, aux2."""
    named: Pegs = {}
    for word, role in words.ROLES.items():
        pegs = {"r": roles[:1], "s": roles[1:2], "x": roles[2:]}[role]
        named |= {f"{word}{gap}{at}": peg for at, peg in enumerate(pegs, 1) for gap in ("", "_")}
        named |= {word: pegs[0]} if len(pegs) == 1 else {}
    return named


def _guesses(
    used: Set[str], given: Pegs, numbers: Pegs, ends: tuple[str, str], puzzle: Puzzle
) -> Iterator[Pegs]:
    """Ways of naming pegs: letters, numerals, places and roles, then the author's own labels."""
    count, roles, strange = puzzle.rules.pegs, _roles(puzzle), used - given.keys()
    # Two letters too many are still letters: "A to D" on three pegs is an illegal move.
    for series in ascii_lowercase[: count + 2], words.ROMAN, *(words.SERIES if count == 3 else ()):
        yield {name: min(peg, count) for peg, name in enumerate(series)}
    yield {min(used)[:-1] + name: peg for peg, name in enumerate(ascii_lowercase[:count])}  # PoleA
    yield _by_place(count)
    yield (named := _by_role(roles))
    if len(roles) == 3:
        yield (named := named | {word: roles[2] for word, peg in _by_place(3).items() if peg == 1})
        left = {*roles} - {named.get(name) for name in used}
        if len(left) == 1 == len(unknown := used - named.keys()):  # two roles settle the third
            yield named | dict.fromkeys(unknown, min(left))
        for source, spare, target in map(tuple, words.ROLE_INITIALS.split()):
            yield dict(zip((source, target, spare), roles, strict=True))
    letters = all(len(name) == 1 and name.isalpha() for name in strange)
    if letters and 2 * len(strange) < len(used) and ends[0] in given:
        yield given | dict.fromkeys(strange, count)
    if strange != used:
        return
    if len(numbers) == len(used) == count:  # 10, 20, 30
        yield {name: peg for peg, name in enumerate(sorted(used, key=numbers.__getitem__))}
    if letters and ord(max(used)) - ord(min(used)) == count - 1:  # X, Y, Z
        yield {name: ord(name) - ord(min(used)) for name in used}
    # Names that say nothing: the tower is taken to leave the start and to end on the goal.
    silent = not any(words.MOVES.get(name, "w") in "NHrsx" for name in used if name[1:])
    if silent and puzzle.peg_names == LETTERS[:count] and all(ends) and ends[0] != ends[1]:
        pegs = dict(zip([*ends, *sorted(used - {*ends})], roles, strict=False))
        if all(pegs.get(name, peg) == peg for name, peg in _by_place(count).items()):
            yield pegs


def _roles(puzzle: Puzzle) -> list[int]:
    """The source, the target and the spare pegs, if the puzzle takes one tower to another."""
    source = puzzle.start.tower_peg()
    others = [peg for peg in range(puzzle.rules.pegs) if peg != source]
    target = puzzle.goal.tower_peg() if puzzle.goal else others[-1]
    if source is None or target is None or source == target:
        return []
    return [source, target, *(peg for peg in others if peg != target)]
