"""Taking out of a list what is not an item: a cut-off end, commentary, counts and drawings."""

import re
from collections import Counter
from collections.abc import Sequence

from torreluz.reading.answers.answer import broken_line
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.lines import WORDED, Kind, Line
from torreluz.reading.answers.lists import Listing
from torreluz.reading.answers.markup import plain
from torreluz.reading.answers.pages import Page


def without_stump(page: Page, listing: Listing, unclosed: bool) -> Listing | None:
    """The list without a last line that stops in the middle of an item; None if none does."""
    end = len(page.lines) - 1
    while end and not page.texts[end].strip():
        end -= 1
    last, inside = page.lines[end], listing.indices[-1] == end
    if len(last.items) > 1 or last.kind in (Kind.PARAGRAPH, Kind.DRAWING, Kind.FENCE):
        return None
    before = len(listing.lines) - inside - 1
    if not (last.kind is Kind.BROKEN and last.cut and inside):
        if before < 0 or any(
            line.kind is Kind.PROSE for line in page.lines[listing.indices[before] + 1 : end]
        ):
            return None
        abrupt = unclosed or end == len(page.lines) - 1
        if not _is_stump(page, listing, before, end, abrupt):
            return None
    return listing.only(range(before + 1))


def _is_stump(page: Page, listing: Listing, before: int, end: int, abrupt: bool) -> bool:
    """Whether the text's last line is the beginning of one more like the entry at `before`."""
    last, text = page.lines[end], page.texts[end]
    if (
        last.kind is Kind.PROSE
        and text[0].isalpha()
        and text[0] != page.texts[listing.indices[before]][0]
    ):
        return False
    if last.kind is Kind.ITEMS or last.form == "label":
        if not abrupt:
            return False
        if last.form == listing.lines[before].form:
            ending = last.items and last.items[0][1]
            familiar = any(ending in item[:2] for line in listing.lines[:-1] for item in line.items)
            others = [page.texts[at] for at in listing.indices[-20:-1]]
            return not familiar and _ends_inside_a_word(text, others)
    words, model = _words(text), _words(page.texts[listing.indices[before]])
    if not words or len(words) > len(model):
        return False
    if last.form == "label" and words == [str(sum(len(line.items) for line in listing.lines))]:
        return False
    alike = [
        other.startswith(one)
        or (one + other).isdigit()
        or (len(one + other) == 2 and one.isalpha() == other.isalpha())
        for one, other in zip(words, model, strict=False)
    ]
    if last.kind is Kind.PROSE:  # a sentence may well begin like a move
        return all(alike) and (abrupt or not text.rstrip().endswith("."))
    return alike[0] and (len(words) < len(model) or (abrupt and last.kind is Kind.BROKEN))


def _ends_inside_a_word(text: str, others: Sequence[str]) -> bool:
    """Whether a line ends as in "to peg A" cut to "to p", which would read as the peg P."""
    if not text[-1].isalpha():
        return False
    ending, *endings = ("".join(_words(one)[-1:]) for one in (text, *others))
    if len(ending) < 3 and endings and min(map(len, endings)) > 3:
        return True
    known = {word for other in others for word in _words(other)[1:]}
    return bool(ending) and ending not in known and any(word.startswith(ending) for word in known)


def commentary(page: Page, listing: Listing) -> set[int]:
    """The entries that only talk about an item, or that repeat the one beside them."""
    lines = listing.lines
    regular = _regular(page, listing)
    if True not in regular:
        return set()
    first, last = regular.index(True), len(lines) - 1 - regular[::-1].index(True)
    numbered = 2 * sum([line.step is not None for line in lines]) > sum(regular)
    passed, previous = set(), None
    for at, line in enumerate(lines):
        if not regular[at] and (numbered or not first < at < last or not line.items):
            passed.add(at)
        elif previous is None or not _echoes(lines[previous], line):
            previous = at
        elif lines[previous].heading or not regular[previous] or line.step is not None:
            passed.add(previous)
            previous = at
        else:
            passed.add(at)
    return passed


def _regular(page: Page, listing: Listing) -> list[bool]:
    """Which entries are written like a member of the list rather than like a remark on it."""
    lines = listing.lines
    wordings = Counter([line.wording for line in lines])
    steps = sum([line.step is not None for line in lines])
    regular = [
        not line.wording
        or line.step is not None
        or (line.listed and not steps)
        or len(line.items) > 2
        or wordings[line.wording] > 1
        or _opens_alike(page, listing, at)
        for at, line in enumerate(lines)
    ]
    # A program's prompt shares its line with the first move.
    prompted = next((at for at, line in enumerate(lines[:-1]) if line.wording[:1] == ":"), None)
    if prompted is not None and True not in regular[:prompted]:
        one, other = lines[prompted : prompted + 2]
        regular[prompted] |= (one.form, one.wording[1:]) == (other.form, other.wording)
    if not any(flag and line.items for flag, line in zip(regular, lines, strict=True)):
        return [flag or bool(line.items) for flag, line in zip(regular, lines, strict=True)]
    return regular


def _opens_alike(page: Page, listing: Listing, at: int) -> bool:
    """Whether an entry begins with the same word as one just above or below it."""
    index, line = listing.indices[at], listing.lines[at]
    reach = 1 if line.items else 2
    opening = _words(page.texts[index])[:1]
    return any(
        0 < abs(other - index) <= reach and _words(page.texts[other])[:1] == opening
        for other in listing.indices[max(at - 1, 0) : at + 2]
    )


def _echoes(one: Line, other: Line) -> bool:
    """Whether two entries are one step, said once as a heading or remark and once in the list."""
    if len(one.items) != 1 or len(other.items) != 1 or one.items[0][:2] != other.items[0][:2]:
        return False
    if one.step is not None and other.step is not None and not one.heading:
        return False
    prompted = ":" in one.wording and not one.heading and one.cue is not Cue.GO_ON
    return (one.wording, one.heading) != (other.wording, other.heading) and not prompted


def only_items(page: Page, listing: Listing, example: str) -> tuple[Listing, set[int], bool]:
    """The items of a list, its rows that draw the pegs, and whether it leaves items out.

    A count before or after the list is passed over. Anything else that is no item is an error.
    """
    lines = listing.lines
    items = [at for at, line in enumerate(lines) if line.kind is Kind.ITEMS]
    forms = {lines[at].form for at in items}
    # Two numbers among triples are not a pair: one is missing, and nothing says which.
    widths = Counter([width for at in items if (width := _width(lines[at]))])
    usual = max(widths, key=widths.__getitem__, default=0)
    kept: list[int] = []
    drawn: set[int] = set()
    for at, line in enumerate(lines):
        outside = not items or not items[0] < at < items[-1]
        if line.kind is Kind.ELISION:
            return listing.only(kept), drawn, True
        if line.kind is Kind.ITEMS and draws(line, forms):
            drawn.add(at)
        elif line.kind is Kind.ITEMS and _width(line) in (0, usual):
            kept.append(at)
        elif not _is_harmless(line, forms, outside):
            raise broken_line(page.place(listing.indices[at]), example)
    return listing.only(kept), drawn, False


def _width(line: Line) -> int:
    """How many numbers an item has, with its step, if it has nothing else."""
    return {"pair digits": 2 + (line.step is not None), "triple digits": 3, "list digits": 3}.get(
        line.form, 0
    )


def _is_harmless(line: Line, forms: set[str], outside: bool) -> bool:
    """Whether a line that is no item is a count, or a drawing that no item could be taken for."""
    if line.kind is not Kind.ODD:
        return False
    if line.form == "label":
        return outside or bool(forms & WORDED)
    return bool(forms & WORDED) and not line.listed


def draws(line: Line, forms: set[str]) -> bool:
    """Whether a line is bare numbers among sentences, and so shows the discs on the pegs."""
    return "words" in forms and line.form.endswith("digits")


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", plain(text if len(text) < 400 else text[:200] + text[-200:]))
