"""Stage 1, for a line: its text without Markdown, LaTeX, HTML or comments."""

import re
from itertools import takewhile

from torreluz.reading.text import tidy

_ARROW = r"[→⟶⇒⟹➔➜➝➞➡⮕↦⇨►▶]"
_HTML = r"</?(?:[a-z_]{2,20}\d?|[pbi])(?: [^<>=]{1,20}=[^<>]{0,80}| ?/)?>"
_STRUCK = r"~~[^~>][^~]{0,200}+~~(?!>)|<(del|s|strike)>[^<]{0,200}+</\1>"
_LATEX = (
    (r"\\\\|\\n(?![a-z])", " ; "),
    (r"\\xrightarrow\{\D{0,20}(\d{1,9})\}+", r" -\1-> "),
    (r"\\(?:to|(?:long|x)?[rR]ightarrow|Longrightarrow|mapsto|implies)(?![a-z])", " -> "),
    (r"\\(?:(?:long)?[lL]eftarrow|gets)", " <- "),
    (r"\\[lcv]?dots", " ... "),
    (r"\\times", " x "),
    (r"\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[lcr|]{1,20}\})?", " "),
    (r"\\[a-zA-Z]+|\\[^a-zA-Z]|[{}&]", " "),
)
_COMMENT = r"(?:(?<=[\]),;])\s{0,40}(?:#(?!\d)|//)|\s(?:#(?!\s?\d)|//\s))(?!\s*+\.\.\.)"
_COMMENT += r"(?!\s*+(?:twice|x\d|\d++ (?:times|veces))).*"
_COMMENT += r"|/\*[^*]{0,200}\*/"
# What a program prints when its author forgets a space or a line end: "deAaC", "to CMove disk".
_JOINED = r"(?<![A-Za-z])(de|desde|from) ?([A-Z]) ?(a|hacia|hasta|to) ?([A-Z])(?![a-z])"
_RUN_ON = r"(?<=[^\W_])(?=M[ou][ve]|Dis[ck]|Pas[ao]|Step)"
_POSITION = r"(?<=[\w\])])(?![\])])(?:[^\w\[]*+(?:\b\w{1,9} ?[:=] ?)?\[++[\d, ]*+\]){%s}[^\w\[]*+$"
COMMENT_LINE = re.compile(r"(?:#|//|;++)(?!#|\s*+\d)")
TITLE = re.compile(r"##|==|[-\d. ]*+\*\*[^*]++\*\*:?$")
CODE = re.compile(  # a line that can only belong to a program
    r"\s*+(?:(?:def|fn|func|fun|function|sub|procedure|SubProceso|Funcion) \w++ ?[(<]"
    r"|#include\b|#!/|import [\w.*]++;?$|from [\w.]++ import |using [\w. ]++;|package [\w.]++;?$"
    r"|(?:(?:public|private|static|final) )*+(?:class \w++ ?[:({]|(?:void|int) \w++ ?\()"
    r"|public class |(?:const|let|var) \w++ ?=|return\b.*[;(]|\(def(?:un|ine|n) \(?+(?!problem)"
    r"|\w++ :: |\w++\(.{0,80}\) ?:-|>>> \w|if __name__|(?:if|for|while) ?\(.*\) ?\{"
    r"|for [\w, ]+ in .*[])]:$|Algoritmo \w++$|<\?php|program \w++;|\w++ <- function)"
    r"|.*?(?:\b(?:print(?:f|ln)? ?|disp|console\.log)\(|\bcout ?<<|\.(?:Write(?:Line)?|append)\()"
)


def plain(text: str) -> str:
    """The line with only its words, numbers, brackets and arrows left."""
    text = re.sub(_STRUCK, "", text) if "~~" in text or "</" in text else text
    if text.startswith((">", "(")):
        text = re.sub(r"^(?:>++(?: |$))++|^\((`?\[[^][]*+\]`?)\)$", r"\1", text)
    if "<" in text or "&" in text:
        from html import unescape

        text = re.sub(r"(?i)<br ?/?>|</li>", " ; ", text)
        text = unescape(re.sub(_HTML, " ", text))
        text = re.sub(r"<(\w{1,3}(?:, ?\w{1,3}){0,2})>", r"(\1)", text)
    if not text.isascii() or "\x1b" in text:
        text = tidy(re.sub(r"(?<=\d)\.?[ºª]", "°", text))  # or "1º" would be "1o"
        text = re.sub("[←⟵⇐⬅]", "<-", re.sub(_ARROW, "->", text)).replace("\n", " ")
        text = text.replace("⋮", "...").replace("。", ". ").replace("、", ",").replace("│", "|")
    if "\\" in text:
        for pattern, replacement in _LATEX:
            text = re.sub(pattern, replacement, text)
    if " - " in text:  # "2 - 1 -> 3" numbers a move, whereas "1 -2-> 3" names its disc
        text = re.sub(r"^(\d++) - (?=\d++ -++>)", r"\1: ", text)
    if ("#" in text or "/" in text) and not text.startswith("|"):
        text = re.sub(_COMMENT, "", text)
    if "mov" in text or "mue" in text:  # after a prompt
        text = re.sub(r"(?<=[a-z]{4})(?=m(?:over?|ueve) )", ": ", text)
    if text[1:] != text[1:].lower():
        text = re.sub(_RUN_ON, " ", re.sub(_JOINED, r"\1 \2 \3 \4", text))
    text = "..." if text == ". . ." else text
    return text.replace("*", "").replace("`", "").replace("$", "").replace("__", "").strip()


def before_position(text: str, pegs: int | str = "3,") -> str:
    """A line without the stacks of discs, such as "[3, 2] [] [1]", that may end it."""
    found = "]" in text and len(text) < 400 and re.search(_POSITION % pegs, text)
    return text[: found.start()] if found else text


def is_program(lines: list[str]) -> bool:
    """Whether a text with code in it is a source file, and not a reply that quotes some."""
    opening = "\n".join(takewhile(lambda line: not CODE.match(line), lines))
    opening = re.sub(r'(?s)""".*?(?:"""|$)|/\*.*?(?:\*/|$)|\{-.*?(?:-\}|$)', "", opening)
    plain_code = r"\s*+(?:$|[#%;@]|//|--|.*[=;{]|\w++ \w++$)"
    fenced = any(line.lstrip().startswith("```") for line in lines)
    return not fenced and all(re.match(plain_code, line) for line in opening.split("\n"))


def header_cells(text: str) -> list[str]:
    """The cells of a line that may head a table, or else none."""
    fits = len(text) < 200 and not re.search(r"[:.]$|\[|\d\d|\w\([^()]*,", text)  # and is no call
    cells = cells_of(text) if fits else []
    return cells if 2 <= len(cells) <= 16 and not any(map(str.isdecimal, cells)) else []


def cells_of(text: str) -> list[str]:
    """The cells of a row, whichever separator its table uses."""
    text = re.sub(r"(?<=\d)\.0+\b", "", text)  # a spreadsheet's whole numbers
    text = text.strip(" ;").removeprefix("|").removesuffix("|")
    if separator := next((mark for mark in "|\t;," if mark in text), None):
        cell = rf'(?:^|[{separator}])((?:"[^"]*+"|\[[^][]*+\]|[^{separator}])*+)'
        return [one.strip(" \"'") for one in re.findall(cell, text)]
    return re.split(r"\s{2,}", text) if "  " in text and re.search(r"\w \w", text) else text.split()
