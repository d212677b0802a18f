"""Stage 3, for the list that was chosen: nothing that may belong to it is dropped in silence."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from torreluz.reading.answers.answer import Answer, Item, Unreadable
from torreluz.reading.answers.claims import hopeless_in
from torreluz.reading.answers.cues import AMENDS, RESHAPES, Cue, disowns, unsettles
from torreluz.reading.answers.extracting import Region
from torreluz.reading.answers.lines import Kind, Part, agree
from torreluz.reading.answers.pages import Page
from torreluz.reading.answers.selecting import Gap, Listing, Rank, follows, is_new
from torreluz.reading.text import plain_words
from torreluz.translation import Plural, Text, excerpt

_NEAR = 6  # lines
_SOUND = 8  # steps in a row that show a list to be one, whatever comes later


def account(page: Page, listing: Listing, answer: Answer[Item], ends: bool) -> Answer[Item]:
    """Raise `Unreadable`, or note in `answer` what is left out. `ends` if no more text follows."""
    runs, parts, region = listing.runs, page.parts, page.region
    if not listing.length:  # a final answer that could not be read
        raise page.broken(runs[0].start)
    refuse_if_overruled(page, runs[-1].stop)
    near = dict(_neighbours(listing))
    doubts = [at for at, doubted in near.items() if doubted]
    stump = _stump(page, listing, doubts) if ends and not region.closed else None
    if stump is not None and stump in runs[-1]:
        runs[-1:] = filter(None, [runs[-1][:-1]])
    if stump is not None and (stump in doubts or parts[stump].kind <= Kind.DOUBT):
        answer.stump = page.broken(stump)
    if doubts := [at for at in doubts if at != stump] or _odd_ones_out(listing, answer.notes):
        answer.unread = page.broken(doubts[0])
        sound = len(runs[0]) > _SOUND and runs[0].stop <= doubts[0]
        if not (sound and ends) or parts[doubts[0]].form == "hedged":
            raise answer.unread
        runs[:] = [run for run in runs if run.stop <= doubts[0]]
    answer.misgivings, answer.denials = _misgivings(page, listing), _denials(page, listing)
    unclosed = listing.unclosed or (region.marked and not region.closed)
    answer.truncated = listing.elided or stump is not None or unclosed
    if len(page.listings) > 1:
        at = page.place(runs[0].start).line
        note = Text("The text holds several lists. Read the final one, from line {line}.", line=at)
        answer.notes.append(note)
    if passed := [at for at in near if not near[at] and _speaks_of_a_step(parts[at])]:
        remarks = Plural(
            "Took line {line} for commentary, not for a step.",
            "Took {count:n} lines for commentary, not for steps; the first is line {line}.",
            len(passed),
            line=page.place(passed[0]).line,
        )
        answer.notes.append(remarks)
    return answer


def _neighbours(listing: Listing) -> Iterator[tuple[int, bool]]:
    """Each part within a list or next to it, and whether it may add to the list or change it."""
    before, *within, after = listing.gaps
    for at in reversed(range(before.start, before.run.start)):
        part, step = listing.parts[at], before.next
        if part.text and at + 1 == before.run.start:
            # After another list, a remark speaks of that one. A plan is what the list carries out.
            unsettled = not before.start and _unsettles(part)
            heads = part.kind is Kind.PLAN or (part.kind is Kind.QUIET and before.bracketed)
            yield at, unsettled or (not heads and _adjoins(part, step, listing))
        elif part.kind is Kind.DOUBT:
            yield at, part.number is None and step.number not in (0, 1)
        if part.kind is not Kind.QUIET or part.cue:
            break
    for gap in within:
        redone = Cue.RETRY in gap.cues and not follows(gap.last, gap.next)
        for at, part in enumerate(gap.parts, gap.start):
            yield at, _intrudes(part, gap) or (not redone and _unsettles(part))
    apart = False
    for at, part in enumerate(after.parts, after.start):
        listing.elided |= part.cue is Cue.GAP
        turns = part.cue > Cue.GO_ON and (apart or (after.run and not part.step))  # to another list
        paragraph = apart and Kind.DOUBT < part.kind < Kind.PICTURE
        if part.kind > Kind.QUIET or part.cue is Cue.GAP or turns or paragraph:
            break
        if part.text:
            yield at, _adjoins(part, after.last, listing) or _unsettles(part)
        apart |= part.kind is Kind.QUIET


def _intrudes(part: Part, gap: Gap) -> bool:
    """Whether a part between two steps could be another."""
    last, following = gap.last, gap.next
    if part.kind is Kind.PLAN or (_speaks_of_a_step(part) and not part.inline):
        echo = agree(part.step, last.step) or agree(part.step, following.step)
        return not (echo or follows(last, following) or (gap.bracketed and part.kind is Kind.QUIET))
    if part.kind is Kind.PROSE and not part.heading:
        return gap.bracketed or (follows(last, part) and follows(part, following))
    bare = last.form.startswith(("bare", "name"))
    return part.kind is Kind.DOUBT or (part.kind is Kind.ODD and bare)


def _adjoins(part: Part, step: Part, listing: Listing) -> bool:
    """Whether a part next to the first or last step of a list could be another."""
    if part.kind is Kind.ODD and part.text.isdecimal() and not part.inline:
        totals = listing.length, listing.size, 2 ** min(listing.size or 0, 64) - 1
        return step.form.startswith(("bare", "name")) and int(part.text[:20]) not in totals
    commented = part.kind is Kind.QUIET and part.step
    if commented or part.kind is Kind.PLAN or (part.kind is Kind.VAGUE and not part.inline):
        return not agree(part.step, step.step)
    return part.kind is Kind.DOUBT


def _speaks_of_a_step(part: Part) -> bool:
    return part.kind in (Kind.VAGUE, Kind.MENTION) or (part.kind is Kind.QUIET and bool(part.step))


def _unsettles(part: Part) -> bool:
    return part.cue is Cue.OR or unsettles(part.text, part.heading or part.kind >= Kind.PICTURE)


def refuse_if_overruled(page: Page, end: int) -> None:
    """A list is no answer if what follows its `end` amends it or disowns it."""
    for at, part in enumerate(page.parts[end:], end):
        if part.cue in (Cue.ASIDE, Cue.FINAL) or (part.kind <= Kind.MENTION and not part.cue):
            break  # something else is spoken of
        if part.cue is Cue.RETRY and disowns(part.text):
            raise Unreadable("withdrawn", page.place(at), text=excerpt(part.text))
    last = page.line_of(end - 1)
    for amendment in _saying(AMENDS, page, range(last + 1, last + _NEAR)):
        raise amendment


def _misgivings(page: Page, listing: Listing) -> Iterator[Unreadable]:
    """Signs that the list is not the whole answer, or is not meant as it was read."""
    start, unsure = listing.runs[0].start, listing.unsure or bool(listing.equals)
    if page.region.before.endswith("{") and listing.length < 4:  # a box
        whole = Page(Region(page.region.before), page.memory, page.example).select()
        unsure |= bool(whole and (listing.length == 1 < whole.length or not is_new(listing, whole)))
    if unsure:
        yield Unreadable("two-readings", page.place(start))
    if start and (order := page.parts[start - 1]).kind is Kind.PLAN:
        size = page.memory.grammar.size
        some = re.search(r"\b(\d{1,4}|two|both|dos|ambos) (?:\w+ )?dis", plain_words(order.text))
        if some and (some[1] if some[1].isdecimal() else "2") != str(size):
            yield page.broken(start - 1)
    first, last = page.line_of(start), page.line_of(listing.runs[-1].stop - 1)
    for lines in range(max(first - _NEAR, 0), first + 1), range(last + 1, last + _NEAR):
        yield from _saying(RESHAPES, page, lines)


def _denials(page: Page, listing: Listing) -> Iterator[Unreadable]:
    if listing.rank < Rank.FINAL:
        start = page.line_of(listing.runs[0].start)
        yield from denials(page, start, anew=Cue.RETRY in listing.gaps[0].cues)


def denials(page: Page, start: int, anew: bool = False) -> Iterator[Unreadable]:
    """Steps from a line on may be only an attempt, in a text that speaks of having no solution."""
    if any(hopeless_in(plain_words(text)) for text in {*page.texts[start if anew else 0 :]}):
        yield Unreadable("two-readings", page.place_of_line(start))


def _saying(pattern: str, page: Page, lines: range) -> Iterator[Unreadable]:
    for line, text in enumerate(page.texts[lines.start : lines.stop], lines.start):
        if text and _says(pattern, text[:300]):
            yield Unreadable("two-readings:amended", page.place_of_line(line), example=page.example)


@lru_cache(1024)  # most of the lines near a list's ends are its steps, which recur
def _says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, plain_words(text.replace("→", "->"))))


def _odd_ones_out(listing: Listing, notes: list[Text]) -> list[int]:
    """Steps in a notation that does not mix with the list's own, such as a pair among triples."""
    runs, parts = listing.runs, listing.parts
    if runs[1:] and parts[runs[0].start].form == "roles" != parts[runs[1].start].form:
        del runs[0]  # "Source: A, target: C" is a banner
    _drop_restatements(listing, notes)
    if len(forms := listing.forms()) < 2:
        return []
    usual = Counter(parts[at].form for at in chain(*runs)).most_common(1)[0][0]
    odd = {form for form in forms if re.match("bare" if "bare" in usual else "bare [^k]", form)}
    return [run.start for run in runs if parts[run.start].form in odd - {usual}]


def _drop_restatements(listing: Listing, notes: list[Text]) -> None:
    """Keep one of each step, if all are said twice in other words. A mere respelling is unsure."""
    runs, parts = listing.runs, listing.parts
    steps = map(parts.__getitem__, chain(*runs))
    pairs = zip(steps, steps, strict=False)
    if not all(a.text != b.text and agree(a.step, b.step) and not follows(a, b) for a, b in pairs):
        return
    if len(order := [*chain(*runs)]) > 1:
        one, other = parts[order[0]], parts[order[1]]
        reworded = one.form != other.form or _words(one.text) != _words(other.text)
        if reworded and len(order) > 3:
            runs[:] = [range(at, at + 1) for at in order[::2]]
            notes.append(Text("Every step is said twice. Played each once."))
        else:
            listing.unsure = True


def _stump(page: Page, listing: Listing, doubts: list[int]) -> int | None:
    """The last part of the text, if it is one of the list's steps cut short."""
    parts, runs, last = page.parts, listing.runs, len(page.parts) - 1
    while last and parts[last].kind is Kind.QUIET and not parts[last].text:
        last -= 1
    part, model = parts[last], parts[runs[0].start]
    if part.kind > Kind.PICTURE or listing.elided or not runs[0].start < last < runs[-1].stop + 2:
        return None
    line = page.line_of(last)
    if part.kind is Kind.DOUBT:  # it has only the words of the steps before it
        earlier = page.texts[max(line - 30, 0) : line] + [one.text for one in parts[:last][-30:]]
        known = _words(" ".join(earlier))
        *whole, cut = _words(part.text if part.inline else page.texts[line]) or [""]
        begun = not cut or any(word.startswith(cut) for word in known)
        short = begun and part.form != "hedged" and {*whole} <= {*known}
    elif part.form.startswith("bare") and part.form != model.form:
        short = len(part.form) < len(model.form)
    elif part.kind is Kind.ODD and doubts[-1:] == [len(parts) - 1]:
        short = True
    elif page.region.text[-1].isspace():
        short = False
    elif part.kind is Kind.STEP:  # "from A t" is no move to a peg T
        short = part.text[-2:-1] == " " and part.text[-1].islower()
        short &= page.memory.grammar.size is not None and not re.search(r"\b[b-z]\b", model.text)
    else:
        before, cut = (re.sub(r"\d+", "0", page.texts[at]) for at in (line - 1, line))
        short = not part.inline and cut != "0" and before.startswith(cut)
    return last if short else None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]{2,}", plain_words(text))
