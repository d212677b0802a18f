"""Files as they are saved, into text with plain line ends."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from torreluz.errors import InputError
from torreluz.translation import Text, excerpt

MAX_LINE = 128 * 10**6
"""Bytes in one line: the most that a stream has to hold at once."""

Remark = Callable[[Text], object]
"""Told each convention that a reader had to assume."""

SEPARATOR_LINE = re.compile(r'(?im)^"?sep=."?$')
"""With which a CSV file tells Excel what parts its cells."""

_BLOCK = 1 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NARROW_LINE = rb"[\w:>,()-] [\w:>,() -]{1,40}+\r?\n(?!\0)"
_CONTROLS = bytes([*range(1, 7), *range(14, 26), *range(28, 32)])


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a mark, with any line ends."""
    return "".join(decode_stream(io.BytesIO(data)))


def decode_stream(file: BinaryIO, whole_lines: bool = True) -> Iterator[str]:
    """Like `decode`, a piece at a time. Every piece but the last ends at a line end.

    Without `whole_lines`, a piece of a very long line may end at a space or comma instead.
    """
    block = file.read(_BLOCK)
    to_bytes = _narrowing(block)
    held: list[bytes] = []
    while block:
        data = to_bytes(block)
        if b"\0" in data or len(data[:4096].translate(None, _CONTROLS)) < 0.95 * len(data[:4096]):
            raise InputError(
                "not-text", Text("This is a binary file, not text. Save it as plain text.")
            )
        # A final CR waits, because its LF may open the next block.
        end = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1
        if not end and not whole_lines:
            end = max(data.rfind(b" "), data.rfind(b",")) + 1
        if end:
            yield _text(b"".join([*held, data[:end]]))
            held.clear()
        held.append(data[end:])
        if sum(map(len, held)) > MAX_LINE:
            raise InputError(
                "line-too-long",
                Text("A line is longer than {limit:n} MB. Split it.", limit=MAX_LINE // 10**6),
            )
        block = file.read(_BLOCK)
    if rest := b"".join(held):
        yield _text(rest)


def plain_ends(text: str) -> str:
    """With each line end, of whichever system, as one line feed."""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def tidy(text: str) -> str:
    """Undo what word processors, chat windows and terminals do to a short text."""
    text = plain_ends(text)
    if not text.isascii():
        import unicodedata

        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return unfenced(text)


def unfenced(text: str) -> str:
    """Without the code fences of a chat, or the colours of a terminal."""
    if "```" not in text and "\x1b" not in text:
        return text
    return re.sub(r"(?m)^[ \t]*+```\w*+[ \t]*+$|\x1b\[[\d;]*+m", "", text)


def plain_words(text: str) -> str:
    """Lower case without accents, so that words compare however they were typed."""
    return text.lower() if text.isascii() else text.replace("İ", "i").lower().translate(_ACCENTS)


def whole_numbers(text: str) -> str:
    """The text with 4.0 and 4.00e+00, as spreadsheets and NumPy save a 4, written plainly."""

    def plain(found: re.Match[str]) -> str:
        value = float(found[0])
        return str(int(value)) if value.is_integer() and value < 10**15 else found[0]

    if not any(mark in text for mark in (".", "e+", "e-", "E+", "E-")):
        return text
    number = r"\d{1,15}+(?:\.\d{1,20}+(?:[eE][+-]\d\d)?|[eE][+-]\d\d)"
    return re.sub(rf"(?<![\w.]){number}(?![\w.])", plain, text)


def pass_over(text: str, remark: Remark) -> None:
    """Say that these words, if there are any, were not used."""
    if re.search(r"\w", text):
        quote = excerpt(text.strip(" \t\n,;"))
        remark(Text("Read '{text}' as a remark, not part of the puzzle.", text=quote))


def unremarked(_message: Text) -> None:
    """The `Remark` of a caller that does not ask."""


_ACCENTS = str.maketrans(
    "áàâãäåąéèêëęěíìîïıóòôõöőøúùûüűůñńçćčłřśšşğýźżžё",
    "aaaaaaaeeeeeeiiiiiooooooouuuuuunnccclrsssgyzzzе",
)
_TYPOGRAPHY = str.maketrans(
    "“”„«»‘’–—−×\u2028\u2029\x85",
    '"""""\'\'---x\n\n\n',
    "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f",
)


def _narrowing(head: bytes) -> Callable[[bytes], bytes]:
    """How to turn this file's blocks into bytes in which a line end is one byte."""
    wide = next((name for mark, name in _MARKS if head.startswith(mark)), None)
    if wide is None and len(sample := head[:2000]) > 1:
        # Unmarked UTF-16 shows itself by a zero in every other byte.
        even, odd = sample[::2].count(0), sample[1::2].count(0)
        if max(even, odd) > len(sample) // 8 + 8 * min(even, odd):
            wide = "utf-16-be" if even > odd else "utf-16-le"
    if wide is None:
        return bytes
    if re.search(_NARROW_LINE, head):  # as PowerShell's >> leaves a file that was not its own
        raise InputError("not-text", Text("This file mixes two encodings. Save it again as UTF-8."))
    decoder = codecs.getincrementaldecoder(wide)("replace")
    return lambda block: decoder.decode(block).encode()


def _text(data: bytes) -> str:
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not data[: error.start].isascii():
            text = data.decode(errors="replace")  # UTF-8, cut off inside its last character
        else:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return plain_ends(text).replace("\ufeff", "").removesuffix("\x1a")
