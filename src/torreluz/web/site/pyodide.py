"""The files of a Pyodide release that the site needs, and the terms on which it may share them."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from torreluz.errors import InputError
from torreluz.translation import Text, excerpt

OLDEST = 314
"""Earlier releases lay their files out differently."""
DOWNLOADS = ("pyodide.asm.wasm", "python_stdlib.zip")
"""The large files, whose arrival the page's progress bar follows."""

# Many web hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
_MODULES = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
_SYSTEM_LICENCE = Path("/usr/share/common-licenses/MPL-2.0")
_NOTICE = """\
This folder holds Pyodide {version}, by the Pyodide contributors and Mozilla. Its two .mjs files are
renamed .js, and its lock file lists no packages.

Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{version}

It contains Python {python}, copyright (c) 2001 Python Software Foundation, all rights reserved,
under the terms at https://docs.python.org/3/license.html
"""


@dataclass(frozen=True)
class Pyodide:
    version: str
    files: dict[str, bytes]

    @property
    def has_licence_text(self) -> bool:
        """Without it, the notice still names the licence and says where to read it."""
        return "LICENSE.txt" in self.files


def read_pyodide(folder: Path) -> Pyodide:
    """The release in `folder`: the npm package, or an unpacked download."""
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
        lock = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
        if int(re.findall(r"\A(\d+)\.[\w.-]+\Z", version)[0]) < OLDEST:
            raise ValueError(version)
        names = _MODULES | {name: name for name in DOWNLOADS}
        files = {ours: (folder / theirs).read_bytes() for theirs, ours in names.items()}
        files["NOTICE.txt"] = _NOTICE.format(version=version, python=lock["python"]).encode()
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(
            "no-pyodide",
            Text(
                "{path} does not hold Pyodide {oldest} or later. Run 'npm install pyodide' and "
                "give --pyodide node_modules/pyodide.",
                path=excerpt(str(folder), 200),
                oldest=OLDEST,
            ),
        ) from error
    files["pyodide-lock.json"] = json.dumps({"info": lock, "packages": {}}).encode()
    for licence in (_SYSTEM_LICENCE, folder / "LICENSE"):  # the npm package leaves its own out
        with suppress(OSError):
            files["LICENSE.txt"] = licence.read_bytes()
    return Pyodide(version, files)
