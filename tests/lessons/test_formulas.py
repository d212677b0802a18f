from fractions import Fraction
from xml.etree import ElementTree

import pytest

from torreluz import speaking
from torreluz.lessons.formulas import formula


@pytest.mark.parametrize(
    ("source", "text", "markup"),
    [
        ("2^n - 1", "2ⁿ − 1", "<msup><mn>2</mn><mi>n</mi></msup><mo>−</mo><mn>1</mn>"),
        (
            "2^{k + 1}",
            "2ᵏ⁺¹",
            "<msup><mn>2</mn><mrow><mi>k</mi><mo>+</mo><mn>1</mn></mrow></msup>",
        ),
        ("2^m", "2^m", "<msup><mn>2</mn><mi>m</mi></msup>"),
        ("x_12", "x₁₂", "<msub><mi>x</mi><mn>12</mn></msub>"),
        ("$share", "1/4", "<mfrac><mn>1</mn><mn>4</mn></mfrac>"),
        ("√3 < 2", "√3 < 2", "<msqrt><mn>3</mn></msqrt><mo>&lt;</mo><mn>2</mn>"),
        ("$word", "<b>", "<mtext>&lt;b&gt;</mtext>"),
    ],
)
def test_one_source_gives_text_and_mathml(source, text, markup):
    found = formula(source, share=Fraction(2, 8), word="<b>")
    assert (found.text, found.markup) == (text, f"<mrow>{markup}</mrow>")
    assert ElementTree.fromstring(found.mathml).tag.endswith("math")


def test_numbers_are_grouped_for_the_reader_and_cut_when_endless():
    assert formula("$n", n=2**20).text == "1,048,576"
    with speaking("es"):
        assert formula("$n", n=2**20).text == "1\xa0048\xa0576"
        assert formula("$n", n=2**20_000).text == "3,980… × 10⁶⁰²⁰"
