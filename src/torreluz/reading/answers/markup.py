"""Taking Markdown, LaTeX, HTML, comments and step numbers off a line."""

import re

from torreluz.reading.text import tidy

_ARROW = r"[→⟶⇒⟹➔➜➝➞➡⮕↦⇨►▶]"
_LATEX = (
    (r"\\\\|\\n(?![a-z])", " ; "),
    (r"\\xrightarrow\{\D{0,20}(\d{1,9})\}+", r" -\1-> "),
    (r"\\(?:to|(?:long|x)?[rR]ightarrow|Longrightarrow|mapsto|implies)(?![a-z])", " -> "),
    (r"\\(?:long)?leftarrow", " <- "),
    (r"\\[lcv]?dots", "..."),
    (r"\\times", " x "),
    (r"\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[lcr|]{1,20}\})?", " "),
    (r"\\[a-zA-Z]+|\\[^a-zA-Z]|[{}&]", " "),
)
_COMMENT = r"(?<=[\]),;])\s{0,40}(?:#|//).*|\s(?:#(?!\s?\d)|//\s).*|/\*[^*]{0,200}\*/"
_CODE = (
    r"^(?:#\s|//\s|def |return\b)"
    r"|^(?:(?!(?i:mov|mue|step|press|puls|click|toggle|flip)\w*+\()[\w.]++\(.*\);?$)"
    r"|\bprint\w{0,2} ?\(|\bcout\b|console\.log|%[sdc]\b|\{[a-z_]+\}"
)
_STEP = re.compile(
    r"""(?ix) \s*+ (?P<bullet> (?: (?:[-+•·▪]|[-=]*+>|\#\#++) \s++ )++ )?
    (?: [\[(]? (?: (?:step|paso|turno?|jugada|iteration|iteraci[oó]n) \s* (?:n[oº°]\.?|\#)?
                 | (?:move|mov\.?|movement|movimiento|press|pulsaci[oó]n) \s* (?:n[oº°]\.?|\#) )
            \s* (?P<named>\d{1,18}+) (?: \s?(?:/|of)\s?\d++ | \sde\s\d++(?=:) )?
            \s* (?:[:.)\]]|-(?!>))*+
      | (?:(?:move|movimiento|press) \s)? [\[(]? \s? (?P<counted>\d{1,18}+)
            (?:\s?/\s?|\s(?:of|de)\s) \d++ (?:[\])]:?|:) (?=\s*+\w)
      | (?:mov\.?|movement|movimiento|pulsaci[oó]n) \s* (?P<noun>\d{1,18}+) \s* (?:[:.)]|-(?!>))++
      | (?:move|press)? \s* (?P<worded>\d{1,18}+) \s* [:-]
            (?= \s* (?:mov|mue|dis[ck]|press|puls|row|fila|toggle|click) )
      | (?:move \s*)? (?P<dotted>\d{1,18}+) (?: \.(?![\d.])-? | \) | [º°\u20e3]\.? )
      | (?: \#|[\[(](?=\s*\d++[\])]\s*\w) ) \s* (?P<marked>\d{1,18}+) [:.)\]]*+
      | (?:move \s*|\|\s*)? (?P<large>\d{3,18}+) (?: \s*[:,;|] | \s+-(?!>) | \s(?!\s*[-=>]) )
    )? \s*+"""
)


def plain(text: str) -> str:
    """The line with only its words, numbers, brackets and arrows left."""
    if "<" in text or "&" in text:
        from html import unescape

        text = re.sub(r"(?i)<br ?/?>|</li>", " ; ", text)
        text = unescape(re.sub(r"</?(?:[a-z_]{2,20}|[pbi](?=>))[^<>]{0,80}>", " ", text))
        text = re.sub(r"<(\w{1,3}(?:, ?\w{1,3}){0,2})>", r"(\1)", text)
    if not text.isascii() or "\x1b" in text:
        text = re.sub(_ARROW, "->", tidy(text)).replace("←", "<-").replace("\n", " ")
    if "\\" in text:
        for pattern, replacement in _LATEX:
            text = re.sub(pattern, replacement, text)
    if " - " in text:  # "2 - 1 -> 3" numbers a move, whereas "1 -2-> 3" names its disc
        text = re.sub(r"^(\d++) - (?=\d++ -++>)", r"\1: ", text)
    if ("#" in text or "/" in text) and not text.startswith("|"):
        text = re.sub(_COMMENT, "", text)
    return text.replace("*", "").replace("`", "").replace("$", "").replace("__", "").strip()


def unnumbered(text: str, largest: int) -> tuple[str, int | None, bool]:
    """The line without its bullet or step number, that number, and whether it had either.

    A bare number may be part of a move, so it is taken for a step only if it passes `largest`.
    """
    found = _STEP.match(text)
    if found is None or found.lastgroup is None:
        return text, None, False
    if found.lastgroup == "bullet":
        return text[found.end() :], None, True
    step = int(found[found.lastgroup])
    if found.lastgroup == "large" and step <= largest:
        return text[max(found.end("bullet"), 0) :], None, False
    return text[found.end() :], step, True


def after_prompt(text: str) -> tuple[str, str]:
    """Words up to a colon or an equals sign, if the line begins with some, and the rest."""
    found = re.match(r"(?=[^:=]*?[^\W\d]{3})[^:=]*+[:=]", text)
    return (found[0], text[found.end() :]) if found else ("", text)


def is_heading(raw: str, text: str) -> bool:
    """Whether a line introduces what follows, given it as written and as `plain` leaves it."""
    bold = raw.startswith("**") and raw.rstrip(":").endswith("**")
    return bold or raw.startswith(("##", "==", "--")) or text.endswith((":", "="))


def is_code(text: str) -> bool:
    """Whether the line belongs to a program, whose strings and comments only look like moves."""
    return bool(re.search(_CODE, text))


def cells_of(text: str) -> list[str]:
    """The cells of a row, whichever separator its table uses."""
    text = re.sub(r"(?<=\d)\.0+\b", "", text)  # a spreadsheet's whole numbers
    text = text.strip(" ;").removeprefix("|").removesuffix("|")
    separator = next((mark for mark in "|\t;," if mark in text), None)
    if separator is None:
        return (
            re.split(r"\s{2,}", text)
            if re.search(r"\w \w.*  |  .*\w \w", text[:200])
            else text.split()
        )
    return [cell.strip() for cell in text.split(separator)]
