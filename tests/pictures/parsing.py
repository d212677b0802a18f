"""Reading our SVG as a browser would."""

import re
from xml.etree import ElementTree


def parse(svg):
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def having(root, attribute):
    return [element for element in root.iter() if attribute in element.attrib]


def of_class(root, name):
    return [element for element in root.iter() if name in element.get("class", "").split()]


def centre(element):
    x, y = re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform")).groups()
    return float(x), float(y)


def words(root):
    return ["".join(text.itertext()) for text in root.iter("text")]
