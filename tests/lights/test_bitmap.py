import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from torreluz import InputError
from torreluz.lights import Bitmap, pbm
from torreluz.lights.bitmap import joined, nonzero, split, total

rectangles = st.integers(1, 20).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(0, 1), min_size=width, max_size=width), min_size=1, max_size=20
    )
)


@given(rectangles)
def test_a_bitmap_behaves_as_its_values(rows):
    values = [value for row in rows for value in row]
    bitmap = Bitmap.of(values, len(rows[0]))
    assert list(bitmap) == [bitmap[at] for at in range(len(bitmap))] == values
    assert (bitmap[-1], bitmap[1::3]) == (values[-1], tuple(values[1::3]))
    assert (total(bitmap), list(nonzero(bitmap))) == (sum(values), list(nonzero(values)))
    assert joined(bitmap) == int("".join(map(str, values)), 2)
    assert split(joined(bitmap), len(rows), bitmap.width) == bitmap
    file = io.BytesIO()
    pbm.write(file, bitmap)
    assert pbm.read(io.BytesIO(file.getvalue())) == bitmap


def test_pbm_skips_comments_and_padding():
    bitmap = pbm.read(io.BytesIO(b"P4 # by hand\n3\t2\n\xbf\x20\n"))
    assert list(bitmap.lines()) == ["101", "001"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "bad-pbm"),
        (b"P4\n0 3\n", "bad-pbm"),
        (b"P4\n3 x\n", "bad-pbm"),
        (b"P4\n3 2\n\0", "bad-pbm"),
        (b"P4\n3 2\n\0\0\0", "bad-pbm"),
        (b"P4\n40000 40000\n\0", "bad-pbm"),
        (b"P4\n60000 60000\n", "too-large"),
    ],
)
def test_bad_pbm(data, code):
    with pytest.raises(InputError) as refusal:
        pbm.read(io.BytesIO(data))
    assert refusal.value.code == code
