"""Many small numbers side by side in one integer, so that one addition adds them all."""

TO_VALUES = bytes.maketrans(b"01", b"\0\1")
TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


def pack(values: bytes, width: int) -> int:
    """Value i in lane i, counted from the low end. A lane is one bit or whole bytes wide."""
    if width == 1:
        return int(values[::-1].translate(TO_DIGITS) or b"0", 2)
    spread = bytearray(len(values) * width // 8)
    spread[:: width // 8] = values
    return int.from_bytes(spread, "little")


def unpack(packed: int, count: int, width: int) -> bytes:
    """The inverse of `pack`, for `count` lanes that each hold less than 256."""
    if width == 1:
        return f"{packed | 1 << count:b}"[:0:-1].encode().translate(TO_VALUES)
    return packed.to_bytes(count * width // 8, "little")[:: width // 8]
