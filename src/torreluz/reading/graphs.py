"""A graph from a list of edges, an adjacency matrix, DIMACS, TGF or `graph6`; or a stream."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from torreluz.errors import InputError
from torreluz.lights import Layout, graphs, limits
from torreluz.reading.graph6 import is_graph6, read_graph6
from torreluz.reading.limits import check_length, check_vertices
from torreluz.reading.text import Remark, plain_words, tidy, whole_numbers
from torreluz.translation import Text, excerpt

_HEADINGS = re.compile(
    r"(?:source|src|from|start|origen|desde|de) (?:target|dst|dest\w*|to|end|hasta|a)"
    r"|(\D{4,}?)_?(?:1 \1_?2|a \1_?b)|u v|target source"
)
_ENCODED = re.compile(r"(?:>>\w+<<)?(?:[?-Z:;&~][?-~]++|[?-~]{60,}+)")
_NOT_NAMES = re.compile(r"(?i)^\s*+[#%].*|\s#.*|^sep=.$|[\"\[\](){}]|(?<!\w)'|'(?!\w)")
_BETWEEN_NAMES = re.compile(r"[,;\t|]|<?-++>|--++| - ")
_GML_OR_COORDINATES = re.compile(r"(?m)^graph\s*+\[|\A\s*+(?:[\[(]\s*+){3}.*")
_OTHER_FORMAT = re.compile(r"^[*<][?a-zA-Z]|\w=\w|\w:$")
"""In a name: Pajek's or XML's markup, an attribute of DOT, or the head of an adjacency list."""

Line = tuple[int, list[str], str]
"""Its number, the names on it, and its text."""


def split_graphs(pieces: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """The text of each graph, and whether it is a line of a stream. Pieces end at line ends."""
    pieces = iter(pieces)
    held, size = [], 0
    for piece in pieces:
        held.append(piece)
        if sum(one.count("\n") for one in held) > 20 or size > 10**5:
            break
        size += len(piece)
    if _is_stream("".join(held)):
        for piece in chain(held, pieces):
            yield from ((line, True) for line in _stream_lines(piece))
        return
    for piece in pieces:
        held.append(piece)
        check_length(size := size + len(piece))
    yield "".join(held), False


def read_graph(text: str, remark: Remark) -> Layout:
    """The one graph in a text."""
    if is_graph6(text):
        return read_graph6(text)
    if _is_stream(text):
        first, *others = _stream_lines(text)
        if others:
            raise InputError(
                "several-graphs", Text("There are several graphs here. Give just one of them.")
            )
        return read_graph6(first)
    text = whole_numbers(tidy(text))
    if re.search(r"(?m)^[ \t]*+p[ \t]++[a-z]++[ \t]++\d++[ \t]++\d", text):
        return _from_dimacs(text)
    if other := _GML_OR_COORDINATES.search(text):
        raise _bad_line(text.count("\n", 0, other.start()) + 1, other[0])
    text = re.sub(r"\A\s*+[\w.]++\((?=\[\s*+[\[(])", "", text)  # array([[0, 1], ...
    if re.match(r"\s*+\[\s*+[\[(]", text):
        text = re.sub(r"\b([01])\.(?![\w.])", r"\1", text)  # as NumPy prints a matrix
        text = re.sub(r"[\])]", "\n", " ".join(text.split()))
    check_vertices(text)
    if trivial := _from_tgf(text, remark):
        return trivial
    if re.search(r"(?<!<)(?<!<-)->", text):
        remark(Text("Read each arrow as an edge that works both ways."))
    lines = [(number, _names(line), line) for number, line in enumerate(text.split("\n"), 1)]
    lines = _without_titles([line for line in lines if line[1]], remark)
    return _from_matrix([names for _, names, _ in lines], remark) or _from_edges(lines, remark)


def _stream_lines(text: str) -> list[str]:
    """Without comments, and the lines in which nauty reports on its work."""
    lines = map(str.strip, text.splitlines())
    return [line for line in lines if line and not line.startswith(("#", ">A", ">Z"))]


def _is_stream(text: str) -> bool:
    """`CA` may be a graph or a lone vertex, so the other lines decide."""
    lines = _stream_lines(text[: text.find("\n", 10**4) + 1 or None])
    whole = sum(map(is_graph6, lines))
    if whole == len(lines) or 2 * whole > len(lines) + 1:
        return whole > 0
    no_edges = not any(re.search(r"\w[\s,;-]++\w|[\d\"]", line[:200]) for line in lines)
    return no_edges and any(map(_ENCODED.fullmatch, lines))


def _from_dimacs(text: str) -> Layout:
    """`p edge VERTICES EDGES`, then `e 1 2` for each edge, among comments that start with `c`."""
    counts: list[int] = []
    pairs = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line[:1] in ("", "c", "#", "%"):
            continue
        found = re.fullmatch(r"(p\s++[a-z]++\s++|e\s++|)(\d{1,9})\s++(\d{1,9})", line)
        if line.startswith("a "):
            raise graphs.directed()
        if found and found[1].startswith("p") and not counts:
            counts = [int(found[2]), int(found[3])]
            limits.check_lights(counts[0], plain=False)
            continue
        ends = sorted(map(int, found.groups()[1:])) if found and line[0] != "p" else [0]
        if not counts or ends[0] < 1 or ends[-1] > counts[0]:
            raise _bad_line(number, line)
        pairs.append((ends[0] - 1, ends[1] - 1))
    # Published files count an edge once or twice, and list it once or twice.
    if not counts or counts[1] not in (len(pairs), len(set(pairs)), 2 * len(pairs)):
        raise InputError(
            "bad-graph",
            Text(
                "The DIMACS file has {found:n} edges, and its p line disagrees.", found=len(pairs)
            ),
        )
    return graphs.numbered(counts[0], set(pairs), first=1)


def _from_tgf(text: str, remark: Remark) -> Layout | None:
    """Trivial Graph Format: `ID LABEL` for each vertex, a line `#`, then `ID ID LABEL` an edge."""
    parts = re.split(r"(?m)^[ \t]*+#[ \t]*+$", text, maxsplit=2) if "#" in text else []
    if len(parts) != 2:
        return None
    vertices, edges = (re.findall(r"(?m)^[ \t]*+([^#\s]\S*+)(.*)", part) for part in parts)
    labels = {key: label.strip() for key, label in vertices}
    if not labels or len(labels) < len(vertices):
        return None
    ends = [(one, *rest.split()[:1]) for one, rest in edges]
    if not ends or not all(len(pair) == 2 and {*pair} <= labels.keys() for pair in ends):
        remark(Text("Read the line '#' as a comment, not as Trivial Graph Format."))
        return None
    remark(Text("Read the graph as Trivial Graph Format, with each edge working both ways."))
    if len({*labels.values()} - {""}) < len(labels):
        labels = {key: key for key in labels}
    return graphs.layout_of(
        [*zip(labels.values()), *([labels[key] for key in pair] for pair in ends)]
    )


def _names(line: str) -> list[str]:
    if line.replace(" ", "").isalnum():  # nearly every line of a large graph
        return line.split()
    line = _NOT_NAMES.sub("", line)
    fields = [field.strip() for field in _BETWEEN_NAMES.split(line) if field.strip()]
    if len(fields) != 1:
        return fields
    return re.split(r"(?<=\w)-(?=\w)" if len(fields[0].split()) == 1 else r"\s+", fields[0])


def _without_titles(lines: list[Line], remark: Remark) -> list[Line]:
    """Drop the lines down to the names of the columns, or those unlike the graph's own."""
    rows = [names for _, names, _ in lines]
    last = set(chain(*rows[len(rows) // 2 :][-1000:]))
    plain = all(name.isdigit() or len(name) == 1 for name in last)
    titles, numbered = 0, all(map(str.isdigit, last))
    for index, (_, names, line) in enumerate(lines[: min(10, len(lines) - 1)]):
        if len(names) < 3 and not {*names}.isdisjoint(chain.from_iterable(rows[index + 1 :])):
            break
        if _HEADINGS.fullmatch(plain_words(" ".join(names))[:80]):
            titles = index + (names != ["u", "v"] or numbered)
            break
        wordy = any(len(word) > 2 and word.strip(":").isalpha() for word in names)
        wordy |= len(names) == 2 and numbered and not any(map(str.isdigit, names))  # V1,V2
        sentence = len(names) > 2 and not re.search(r"[,;\t|]", line.strip(",; \t"))
        sentence |= line.rstrip().endswith("{")  # DOT's first line
        names_columns = len(names) == len(lines) - index - 1 > 2
        if index == titles and wordy and not names_columns and (plain or sentence):
            titles += 1
    for _, _, line in lines[:titles]:
        remark(Text("Read '{text}' as a heading, not an edge.", text=excerpt(line.strip())))
    return lines[titles:]


def _from_matrix(rows: list[list[str]], remark: Remark) -> Layout | None:
    """A square of 0 and 1, perhaps under its size or between its vertices' names."""
    names: list[str] = []
    if len(rows) > 3 and rows[0] == [str(len(rows) - 1)] and len("".join(rows[1])) == len(rows) - 1:
        rows = rows[1:]
    elif len(rows) > 2 and len(rows[1]) > 2 and len(set(rows[0])) == len(rows[0]) == len(rows) - 1:
        names, *rows = rows
        if [row[0] for row in rows] == names:
            rows = [row[1:] for row in rows]
    if len(rows) > 1 and all(len(row) == 1 and not row[0].strip("01") for row in rows):
        rows = [list(row[0]) for row in rows]
    order = len(rows)
    if order < 2 or {*map(len, rows)} != {order} or not {*chain(*rows)} <= {"0", "1"}:
        return None
    if order == 2 and not names and rows[0] != rows[1]:
        remark(Text("Read the two lines as edges. For a matrix, name the vertices above it."))
        return graphs.layout_of(rows)
    if rows != [list(column) for column in zip(*rows, strict=True)]:
        raise graphs.directed()
    remark(Text("Read the graph as an adjacency matrix."))
    names = names or [str(vertex) for vertex in range(order)]
    edges = [(names[i], names[j]) for i in range(order) for j in range(i + 1) if rows[i][j] == "1"]
    return graphs.layout_of([*zip(names), *edges])


def _from_edges(lines: list[Line], remark: Remark) -> Layout:
    for number, names, line in lines:
        if len(names) > 2 or not (names[0].isalnum() or re.search(r"\w", line)):
            raise _bad_line(number, line)
        halved = len(names) == 1 and re.search(r"(?:--|->| -)\s*+$", line)
        foreign = not "".join(names).isalnum() and any(map(_OTHER_FORMAT.search, names))
        joined = len(lines) == 1 and all(re.search(r"\w-\w", name) for name in names)  # 1-2, 2-3
        if halved or foreign or joined or line.count('"') % 2:
            raise _bad_line(number, line)
    items = [names for _, names, _ in lines]
    counts_edges = items and items[0][1:] == [str(len(items) - 1)]
    if counts_edges and items[0][0].isdecimal() and float(items[0][0]) >= len({*chain(*items[1:])}):
        remark(Text("Read the graph's first line as an edge. If it gives counts, remove it."))
    layout = graphs.layout_of(items)
    if lone := graphs.isolated(layout):
        remark(Text("These vertices have no edge: {names}.", names=excerpt(", ".join(lone[:40]))))
    return layout


def _bad_line(number: int, line: str) -> InputError:
    return InputError(
        "bad-edge",
        Text(
            "Line {line} of the graph, '{text}', is not an edge. Write two names a line, "
            "or a square matrix of 0 and 1.",
            line=number,
            text=excerpt(line.strip()),
        ),
    )
