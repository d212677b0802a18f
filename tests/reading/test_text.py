import codecs
import io

import pytest

from torreluz import InputError
from torreluz.reading import text

LINES = "Número 1\nmás – 2\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("block", [16, 17, 19, 1 << 20])
def test_any_encoding_and_line_end_across_any_block(encoding, end, block, monkeypatch):
    monkeypatch.setattr(text, "_BLOCK", block)
    data = (LINES * 9).replace("\n", end).encode(encoding)
    pieces = list(text.decode_stream(io.BytesIO(data)))
    assert "".join(pieces) == LINES * 9
    assert all(piece.endswith("\n") for piece in pieces)


def test_big_endian_with_its_mark():
    assert text.decode(codecs.BOM_UTF16_BE + LINES.encode("utf-16-be")) == LINES


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(100), bytes(range(1, 32))]
)
def test_binary_is_refused(data):
    with pytest.raises(InputError, match="binary"):
        text.decode(data)


def test_an_endless_line_is_refused(monkeypatch):
    monkeypatch.setattr(text, "MAX_LINE", 100)
    with pytest.raises(InputError, match="longer"):
        text.decode(b"x" * 101)
