"""A start, perhaps with a goal, among titles and remarks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from string import ascii_uppercase

from torreluz.errors import InputError
from torreluz.reading.limits import check_position_length, check_position_words
from torreluz.reading.positions.drawn import drawn, label_row
from torreluz.reading.positions.labelled import labelled, names_a_peg
from torreluz.reading.positions.listed import LIST, listed, unclosed
from torreluz.reading.positions.words import (
    BOTTOM,
    COUNT,
    DISC,
    HARMLESS,
    PEG,
    PEG_BEFORE,
    PLACES,
    TOP,
    Stacks,
    peg_name,
    places,
    size,
    stray,
    unknown_pegs,
)
from torreluz.reading.positions.zeros import without_zeros
from torreluz.reading.text import (
    SEPARATOR_LINE,
    Remark,
    pass_over,
    plain_words,
    tidy,
    unremarked,
    whole_numbers,
)
from torreluz.translation import Text, excerpt

_ORDER = re.compile(
    rf"\(?(?:from |de )?\b(?:({TOP})|{BOTTOM})\b[ ,>-]{{1,4}}(?:(?:to|a|hacia|hasta|la|el) ){{0,2}}"
    rf"(?:{TOP}|{BOTTOM}|first|primero|down|up)\b\)?"
)
_STATE = rf"(?:state|position|configuration|estado|posicion|configuracion|[ée]tat|{PEG})"
_HEADING = re.compile(
    rf"(?m)(?:^|(?<=[,;{{]))[ \t#]{{0,40}}+(?:(?:the|el|la) )?(?:{_STATE} (?:de )?)?"
    r"(?:(?P<start>start(?:ing)?|initial|current|inicio|inicial|depart|anfang)"
    r"|goal|target|final|end|objective|destination|desired|objetivo|meta|destino|but|objectif|ziel)"
    rf"(?:[ _]{_STATE})? ?(?:[:=]|->|is\b|es\b|$|(?<= )(?=[a-z]\.?$))"
    r"|^[ \t]*+(?=(?:move|transfer|mueve|mover|llevar?) (?:all|every|them|the (?!d)|tod|la ))"
)
_GOAL_FILLER = re.compile(
    rf"\b(?:{HARMLESS}|(?:move|transfer|get|put|to|onto|them|everything|whole|entire"
    r"|mueve|mover|llevar?|al?(?= \w)|tod[oa]|hasta)\b)|[\s,;:.!(){}]"
)
_ROLES = re.compile(
    r"\b(?:source|src|origin|origen|aux\w*+|spare|helper)\b"
    r"|\b(?:start|inicial)(?: \w++)? ?[:=][ \[]{0,3}\d[^/|\n\[]*+$",
    re.MULTILINE,
)
_NUMBERING = (
    r"exercise|problem|level|puzzle|example|task|case|step|moves|row|round|version|option|question"
    r"|answer|plan|group|ejercicio|nivel|ejemplo|paso|movimiento|fila|opcion|pregunta|grupo"
)
_REDUNDANT = re.compile(
    "|".join(
        rf"(?<=\b{letter}) ?\((?:{place})\)|\b(?:{place})(?: {PEG})? ?\(({letter})\)"
        for letter, place in zip("abc", PLACES, strict=True)
    )
    + rf"|(?:and )?(?:all )?(?:the )?(?:other|remaining) (?:two )?{PEG} are empty"
)
"""What is so in any case: `A (source)`, `Target (C)`, `the other pegs are empty`."""
_RULE = re.compile(r"[=~*#_─-]{3,}+\s*+")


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
    reader = Reader(pegs, names, top_first, scrambled, remark)
    return reader.statement(text, "start")["start"]


@dataclass
class Reader:
    """The arguments of `read_position`, and what a text has said so far."""

    pegs: int | None
    names: Sequence[str]
    top_first: bool
    scrambled: bool
    remark: Remark
    _stated: set[bool] = field(default_factory=set)
    _labels: list[str] = field(default_factory=list)
    moved: int | None = None
    """How many discs a goal that names only its peg says there are."""

    def statement(self, text: str, key: str) -> dict[str, str]:
        """The option `key`, "start" or "goal". A start may bring `goal` and `peg_names` too."""
        check_position_length(len(text))
        if re.search(r"(?i)\(\s*+define\b", text):
            from torreluz.reading.positions.pddl import read_problem

            found = read_problem(text, self.names, self.top_first, self.remark)
            return found if key == "start" else {key: found[key]}
        check_position_words(text)
        sections = self._sections(self._prepared(text))
        found, lines = {}, sections["start"].split("\n")
        if key == "goal" and "goal" not in sections:
            sections["goal"] = sections["start"]
        elif key == "goal" and all(map(self._is_remark, lines)):
            self._pass_over(lines)
        else:
            found["start"] = self._position(sections["start"])
            self.pegs = found["start"].count("/") + 1
        if "goal" in sections:
            found["goal"] = self._goal_peg(sections["goal"]) or self._position(sections["goal"])
        return found if key == "start" else {key: found[key]}

    def _prepared(self, text: str) -> str:
        """Plain words, a sentence to a line, without markup and statements of the order."""
        self.names = [plain_words(name) for name in self.names]
        words = plain_words(whole_numbers(tidy(text)))
        if sum(map(words.count, "[{")) != sum(map(words.count, "]}")):
            raise unclosed()
        self._stated = {bool(found[1]) for found in _ORDER.finditer(words)}
        words = re.sub(r"\b(?:np\.)?(?:array|deque)(?=\()", "", SEPARATOR_LINE.sub("", words))
        words = re.sub(r"[\"'`]|\*\*(?=[a-z])|(?<=[a-z\d:])\*\*(?!\*)", "", _ORDER.sub(" ", words))
        words = re.sub(r"(?s)\A\s*+\{(?=\s*+\w++ ?:)(.*)\}\s*+\Z", r"\1", words)
        words = re.sub(
            r"(?m)^[ \t]*+(?:[-•*]|\d++[.)])[ \t]++(?=[^\W\d]\w|\w++ ?\w? ?[:=])", "", words
        )
        words = re.sub(r"(?<=[^\s.])[.!] ++(?=[a-z])| (?:#|//) (?=[a-z]{2})", "\n", words)
        words = _REDUNDANT.sub(lambda found: "".join(found.groups("")), words)
        return self._with_known_noun(words)

    def _position(self, words: str) -> str:
        body, remarks = self._body(words)
        found = (
            drawn(body, self.pegs, self.names, self.scrambled, self.remark)
            or listed(body, self.pegs)
            or labelled(body, self.names, self.scrambled)
        )
        stacks = self._in_place(found, remarks)
        if not any(stacks) or len(stacks) < 2:
            if len(unknown := re.findall(r"(?m)^[^\w\n]*+(\w++) ?:[^a-z\n]*+$", words)) > 2:
                raise unknown_pegs(unknown)
            raise InputError(
                "no-position",
                Text(
                    "No position found in '{text}'. Write each peg bottom first, as in 4,1/3/2.",
                    text=excerpt(words.strip()),
                ),
            )
        stated = found.top_first if found.drawn else found.top_first | self._stated
        if len(stated) > 1:
            raise InputError(
                "mixed-order",
                Text("Some pegs are listed top first and others bottom first. Use one order."),
            )
        bracketed = "[" in body or "{" in body
        stacks, padding = without_zeros(
            stacks, self.pegs or 3, bracketed, self.scrambled, self.remark
        )
        if padding == {True} and not (stated or self.top_first):
            self.remark(Text("Read each peg from the top down."))
        self._account_for(remarks, stacks)
        step = -1 if (stated or padding) == {not self.top_first} else 1
        return "/".join(",".join(stack[::step]) for stack in stacks)

    def _with_known_noun(self, words: str) -> str:
        """A word that stands before the label on three lines or more is the word for a peg."""
        label = r"(?= ?(?:[a-z]|\d\d?) ?[:=])"
        nouns = re.findall(rf"(?m)^[ \t]*+([^\W\d]+?){label}", words)
        if (
            len(nouns) < 3
            or len(set(nouns)) > 1
            or re.match(f"{PEG}|{DISC}|{_NUMBERING}", nouns[0])
        ):
            return words
        self.remark(Text("Read '{word}' as the word for a peg.", word=excerpt(nouns[0])))
        return re.sub(rf"(?m)^[ \t]*+{nouns[0]}{label}", "peg ", words)

    def _sections(self, words: str) -> dict[str, str]:
        """The text of the start and of the goal. `Goal: 2 1` beside `Spare: 3` is only a peg."""
        by_role = _ROLES.search(words)
        headings = [
            found
            for found in _HEADING.finditer(words)
            if not (by_role and LIST.fullmatch(re.sub(r"[\[\]().]", "", _line_after(found))))
        ]
        starts = [found.start() for found in headings] + [len(words)]
        start = [words[: starts[0]]]
        goal: dict[str, str] = {}
        for found, end in zip(headings, starts[1:], strict=True):
            text = words[found.end() : end]
            line, _, rest = text.partition("\n")
            if found["start"]:
                start.append(text)
            elif goal:
                raise stray(found[0] or line, found[0] + line)
            elif "/" in line or "]]" in line or self._one_peg(line):
                goal["goal"] = line
                start.append(rest)
            else:
                goal["goal"] = text
        return {"start": "\n".join(start), **goal}

    def _one_peg(self, words: str) -> str | None:
        """The label in `C` or `move all the discs to peg C`."""
        name = rf"{peg_name(self.names)}|\d\d?\b|any|cualquier\w?"
        found = re.search(rf"\b(?:{PEG_BEFORE})?({name})(?: {PEG})?[\s,;.!)}}]*+\Z", words[-200:])
        before = found and COUNT.sub("", words[: len(words) - len(found[0])])
        return found[1] if found and not _GOAL_FILLER.sub("", before or "") else None

    def _goal_peg(self, words: str) -> str | None:
        label, last = self._one_peg(words), (self.pegs or 3) - 1
        if label is None:
            return None
        self.moved = dict(_counts(words)).get("discs")
        if re.match("any|cualquier", label):
            return "any"
        alike = [known for known in self._labels if known.isdigit() == label.isdigit()]
        if label in self.names:
            place = self.names.index(label)
        elif label in self._labels:
            place = places(self._labels, self.names)[label]
        elif re.fullmatch(PLACES[-1], label):
            place = last
        elif label.isdigit() and (label == "0" if alike else 0 < int(label) <= last):
            raise stray(label, words)  # pegs may count from 0 or from 1
        else:
            place = places([label, *alike * label.isdigit()], self.names)[label]
        return self.names[place] if place < len(self.names) else ascii_uppercase[min(place, 25)]

    def _is_remark(self, line: str) -> bool:
        """Whether the line is blank, or has words and no part of a position."""
        rest = re.sub(r"\d++/\d++/\d{4}", "", COUNT.sub("", line[:1000]))
        if not rest.strip(" \t,;:") or re.match(r"\s*+[d-z] ?=$|# [a-z]{2}", line):
            return True
        return bool(re.search(r"(?![xo]++\b)[^\W\d_]{2}", rest)) and not (
            re.search(r"\[ ?[\[\]\d]|\d ?/|/ ?\d", rest)
            or LIST.fullmatch(re.sub(r"[()]", "", rest))
            or names_a_peg(rest, self.names)
            or label_row(rest, self.names)
        )

    def _body(self, words: str) -> tuple[str, list[str]]:
        """The lines of the position, and the remarks before and after it."""
        lines = words.split("\n")

        def is_inside(index: int) -> bool:
            return not (self._is_remark(lines[index]) or _RULE.fullmatch(lines[index]))

        first = next(filter(is_inside, range(len(lines))), None)
        if first is None:
            return "", lines
        end = next(filter(is_inside, reversed(range(len(lines))))) + 1
        # A rule below may be a base, or the widest disc.
        while end < len(lines) and _RULE.fullmatch(lines[end]):
            end += 1
        body, remarks = "\n".join(lines[first:end]), lines[:first] + lines[end:]
        head = re.match(r"[^:=\n\[{]*+[:=]|[^\d\n\[{(]*+(?=\[\s*+\[)", body)
        is_words = (
            head and re.search(r"[^\W\d_]", head[0]) and not re.search(rf"{DISC} \d", head[0])
        )
        if head and is_words and self._is_remark(head[0]):
            return body[head.end() :].lstrip(" \n"), [*remarks, head[0]]
        return body, remarks

    def _in_place(self, found: Stacks, remarks: list[str]) -> list[list[str]]:
        """The stacks from left to right, with the pegs that were not mentioned."""
        if not found.labels:
            return found.discs
        counts = dict(chain.from_iterable(map(_counts, remarks)))
        if len(found.labels) == 1 and not found.discs[0]:  # `Discs: 3` and `Start: A`
            found.discs[0] += map(str, range(min(counts.get("discs", 0), 10**5), 0, -1))
            found.top_first = {False}
        # A goal that names only peg 2 counts its pegs as the start did.
        if not set(found.labels) <= set(self._labels):
            self._labels = found.labels
        try:
            place = places(self._labels, self.names)
        except InputError:
            if not found.drawn:
                raise
            return found.discs
        pegs = self.pegs or len(self.names) or min(counts.get("pegs", 3), 99)
        if all(map(str.isdigit, place)) and not place.keys() & {"0", str(pegs), *self.names}:
            self.remark(Text("Read the position's pegs as counted from 1."))
        stacks: list[list[str]] = [[] for _ in range(max(pegs, max(place.values()) + 1))]
        for label, stack in zip(found.labels, found.discs, strict=True):
            stacks[place[label]] = stack
        return stacks

    def _account_for(self, remarks: list[str], stacks: list[list[str]]) -> None:
        """Hold the remarks' counts to the position. The next disc or a peg is no remark."""
        discs = max(map(size, chain(*stacks)), default=0)
        actual = {"discs": (discs, sum(map(len, stacks))), "pegs": (len(stacks),)}
        pegs = "|".join(map(re.escape, [*self._labels, *"abc"]))
        for line in remarks:
            rest = COUNT.sub("", line)
            if any(count not in actual[what] for what, count in _counts(line)):
                raise InputError(
                    "bad-position",
                    Text(
                        "'{text}' does not fit the position, with {discs:n} discs on {pegs:n} "
                        "pegs. Correct one of them.",
                        text=excerpt(line.strip()),
                        discs=discs,
                        pegs=len(stacks),
                    ),
                )
            doubtful = re.search(rf"(?<![\w.-]){discs + 1}\b(?![.-]\d)|\b(?:{pegs})\W*+$", rest)
            if doubtful and not re.search(_NUMBERING, rest):
                raise stray(doubtful[0], line)
        self._pass_over(remarks)

    def _pass_over(self, remarks: list[str]) -> None:
        for line in remarks:
            if re.search(r"\w", re.sub(rf"\b{HARMLESS}", "", COUNT.sub("", line))):
                pass_over(line, self.remark)


def _line_after(found: re.Match[str]) -> str:
    return re.split(r"[\n;]|, ?(?=[a-z])", found.string[found.end() : found.end() + 1000])[0]


def _counts(line: str) -> list[tuple[str, int]]:
    return [
        ("discs" if found[2] or found[3] else "pegs", int(found[1] or found[4]))
        for found in COUNT.finditer(line)
    ]
