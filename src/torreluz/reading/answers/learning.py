"""Learning a program's sentence from its own output, in any language.

A program prints one sentence over and over. Set its lines one under another: the columns that never
change are its fixed words, and those that do are the step's number, the disc and the pegs.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise

from torreluz.reading.answers import markup
from torreluz.reading.answers.lines import Grammar, Kind, Part, Reader, Sentence, read_line
from torreluz.reading.answers.tokens import Token
from torreluz.reading.answers.words import DIRECTIONS

Rows = list[list[Token]]

_PUNCTUATION = "(),:.-|/<>"
_KEYS = {"r:": "f", "s:": "t"}  # src=, dst=


def sentences(lines: list[str], unread: set[str], grammar: Grammar) -> Iterator[Reader]:
    """A reader for each sentence that recurs in `lines` and spells some of those `unread`."""
    alike: dict[str, list[tuple[str, list[Token]]]] = defaultdict(list)
    for raw in lines if unread else ():
        if len(raw) < 160 and len(tokens := _tokens(raw, grammar)[1]) > 1:
            alike[_outline(tokens)].append((raw, tokens))
    for group in sorted(alike.values(), key=len, reverse=True)[:4]:
        fixed = _fixed_words([tokens for _, tokens in group])
        rows = [tokens for _, tokens in group if _has(tokens, fixed)]
        wanted = 3 * sum(raw in unread and _has(tokens, fixed) for raw, tokens in group) > len(rows)
        weight = len(rows) * (3 if len(rows) > 2 else 1)
        wanted &= weight > sum(raw not in unread for raw in lines)  # and not mere remarks
        hedged = rows and any(one.kind in "HU" and one.value != "si" for one in rows[0])
        if wanted and not hedged and (sentence := grammar.learn(rows)):
            yield partial(_read, sentence, rows[0], fixed, grammar)


def _tokens(raw: str, grammar: Grammar) -> tuple[str, list[Token]]:
    """The tokens of a line, up to any position that is drawn after its sentence."""
    text = markup.before_position(markup.plain(raw))
    return text, [token for token in grammar.tokens(text) if token.value not in "\"'"]


def _outline(tokens: list[Token]) -> str:
    return "".join([token.kind if token.kind in _PUNCTUATION else "w" for token in tokens])


def _fixed_words(rows: Rows) -> dict[int, str]:
    """The words that stand in the same place in nearly every row, by place."""
    fixed = {}
    for at, column in enumerate(zip(*rows, strict=True)):
        (kind, value), count = Counter(token[:2] for token in column).most_common(1)[0]
        name = kind in "nj" or (kind in "prsx" and count < max(len(rows), 4))
        if 4 * count >= 3 * len(rows) and not name and kind not in _PUNCTUATION:
            fixed[at] = value
    return fixed


def _has(tokens: list[Token], fixed: dict[int, str]) -> bool:
    """Whether the fixed words are in place. A prompt may be glued to the first."""
    return all(tokens[at].value[0 if at else -len(word) :] == word for at, word in fixed.items())


def _read(
    sentence: Sentence, model: list[Token], fixed: dict[int, str], grammar: Grammar, raw: str
) -> list[Part] | None:
    text, tokens = _tokens(raw, grammar)
    prompt, rest = tokens[: -len(model)], tokens[-len(model) :]
    if _outline(rest) == _outline(model) and _has(rest, fixed):
        glued = rest[0].value != fixed.get(0, rest[0].value)
        prompted = prompt and fixed and (glued or re.search(r"[:?>\d]$", prompt[-1].value))
        if not prompt or (prompted and not any(one.kind in "HN" for one in prompt[:-1])):
            sound = all(a.kind in "nj" for a, b in zip(rest, model, strict=True) if b.kind in "nj")
            return sentence(text, rest) if sound else [Part(Kind.DOUBT, text)]
    foreign = len(fixed) > 1 and any(model[at].kind == "w" for at in fixed)
    kind = _likeness(tokens, model, fixed) if foreign else None
    return [Part(kind, text)] if kind and kind < read_line(raw, grammar)[-1].kind else None


def _likeness(tokens: list[Token], model: list[Token], fixed: dict[int, str]) -> Kind | None:
    """What a line may be that is not in a learnt sentence, and borrows its words."""
    values, words = {token.value for token in tokens}, [*fixed.values()]
    aimed = values & {*words} & DIRECTIONS.keys() and any(one.kind in "pn" for one in tokens)
    sizes = [at for at, token in enumerate(model) if token.kind in "nj"][:1]
    nouns = {fixed.get(at + side) for at in sizes for side in (-1, 1)} - {*DIRECTIONS, words[0]}
    alike = values >= {*words[len(words) > 2 :]} or (aimed and values & nouns)
    alike = alike or (aimed and [one.kind for one in tokens if one.kind in "pn"] == ["p"])
    if alike and not any(token.kind == "D" for token in tokens):
        return Kind.DOUBT
    return Kind.MENTION if aimed else None


def move_slots(rows: Rows, pegs: int, discs: int) -> tuple[list[int | None], str]:
    """Where a sentence has its source, target, disc and step, and the form of its moves.

    There are none unless every column that changes is one of those, or merely follows from them.
    """
    first, few = rows[0], len(rows) < 3  # too few to show what changes
    if (len(rows) < 2 and discs > 1) or any(one.kind == "D" and one.value[1:] for one in first):
        return [], ""
    columns = [[token.value for token in column] for column in zip(*rows, strict=True)]
    places = range(len(first))
    numeric = {at for at in places if all(row[at].kind in "nj" for row in rows)}
    free = [at for at in places if (_is_name(first, at) if few else len({*columns[at]}) > 1)]
    sized = {at for at in numeric if at and first[at - 1].kind == "d"}
    counters = [at for at in free if at in numeric - sized and counts_up([*map(int, columns[at])])]
    step = None if few else min(counters, default=None)
    free = [at for at in free if at != step]
    # On three pegs, every other move is of the smallest disc.
    sized |= {at for at in numeric if not few and len({*columns[at][::2]}) == 1}

    def is_aimed(at: int) -> bool:
        near = [i for i in range(at - 2, at + 3) if i in places and i not in free]
        before, after = [first[i] for i in near if i < at], [first[i] for i in near if i > at]
        return bool({*_directions(before)} & {*"ft"} or {*_directions(after)} & {*"FT"})

    def misfit(pair: tuple[int, int]) -> tuple[int, ...]:
        one, other = columns[pair[0]], columns[pair[1]]
        strays = sum(map(str.__eq__, one, other)) + max(len({*one, *other}) - pegs, 0)
        unlike = (pair[0] in numeric) != (pair[1] in numeric) or not (few or {*one} & {*other})
        later = (99 - pair[0]) * (pair[0] in numeric)
        return strays + 999 * unlike, len(sized & {*pair}), -sum(map(is_aimed, pair)), later

    source, target = min(combinations(free, 2), key=misfit, default=(0, 0))
    if source == target or misfit((source, target))[0] > 1 + len(rows) // 8:
        aimed = len(free) == 2 and source in sized and "t" in _directions(first[source:target])
        return [None, target, source, step] * aimed, "learnt"
    if any(at and {row[at - 1].kind for row in rows} > {"d"} for at in (source, target)):
        return [], ""  # a disc moves from one disc to another, as in a plan
    others = [at for at in free if at not in (source, target)]
    small = [at for at in others if at in numeric and max(map(int, columns[at])) <= discs]
    named = [at for at in others if at in sized or first[at - 1].kind == "d"]
    disc = next(iter(named + small[::-1]), None)
    known = [columns[at] for at in (source, target, disc) if at is not None]
    for at in (at for at in others if not all(value[-1].isdecimal() for value in columns[at])):
        follows = len({*zip(columns[at], *known, strict=True)}) == len({*zip(*known, strict=True)})
        if not follows or (at and first[at - 1].kind == ">"):  # or a third peg: A -> B -> C
            return [], ""
    if "e" in [token.kind for token in first] and not _directions(first):  # "A is spare"
        return [], ""
    stretches = first[:source], first[source + 1 : target], first[target + 1 :]
    signs = "/".join(map(_directions, stretches))
    if re.search(r"/[^/]*<.*/|/[^F]*/.*F|(?:t[^/]*|^)/[^t/>]*f[^t/>]*/", signs):
        return [target, source, disc, step], "learnt"
    directed = re.search("/.*[tF>].*/", signs)
    return [source, target, disc, step], "learnt" if directed else "undirected"


def _is_name(tokens: list[Token], at: int) -> bool:
    """Whether a token is a number or a name, and no article or preposition, to judge by a line."""
    kind, value, *_ = tokens[at]
    again = value == "a" and any(token.value == "a" for token in tokens[:at])
    small_word = value != "a" and value in ("o", "e", "i", *DIRECTIONS)
    return kind in "njprsx" and not (again or small_word)


def _directions(tokens: list[Token]) -> str:
    """The words of direction among some tokens. In Turkish, "from" ends the peg's noun."""
    values = ("dan" if one.value.endswith(("ndan", "nden")) else one.value for one in tokens)
    arrows = "".join(token.kind for token in tokens if token.kind in "<>")
    keys = (_KEYS.get(key.kind + mark.kind, "") for key, mark in pairwise(tokens))
    return "".join([*(DIRECTIONS.get(value, "") for value in values), *keys]) + arrows


def counts_up(numbers: list[int]) -> bool:
    """Whether most numbers are one more than the last, as steps are and discs are not."""
    rises = sum(after == before + 1 for before, after in pairwise(numbers))
    return 5 * rises >= 3 * (len(numbers) - 1) > 0
