import json
import re

from tests import catalogue
from torreluz.pictures import THEMES
from torreluz.web.page import STATIC, generated_files


def test_the_page_gets_every_message_that_babel_finds_in_it():
    wanted = {
        message if isinstance(message, str) else message[0]
        for message, paths in catalogue.messages_in_source().items()
        if any(path.startswith("web/static/") for path in paths)
    }
    spanish = json.loads(generated_files()["messages.json"])["es"]
    assert spanish.keys() == wanted
    assert spanish["Play"] == "Jugar"
    assert spanish["{count:n} move"] == ["{count:n} movimiento", "{count:n} movimientos"]


def test_every_colour_that_the_styles_use_is_defined():
    styles = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.css"))
    sheet = generated_files()["palette.css"]
    used = set(re.findall(r"var\(--([\w-]+)\)", styles)) - {"depth"}  # which a script sets
    assert used <= set(re.findall(r"--([\w-]+):", styles + sheet))
    assert all(THEMES[theme]["paper"] in sheet for theme in ("light", "dark"))


def test_the_page_names_no_other_host_and_no_absolute_path():
    for path in STATIC.rglob("*.*"):
        text = path.read_text("utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"https?://|(src=|href=|from |fetch\()[\"`]/", text), path
