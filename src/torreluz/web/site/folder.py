"""Putting a build in a folder without harming anything that is not an earlier build's."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from torreluz.errors import InputError
from torreluz.files import replacing, writing
from torreluz.translation import Text, excerpt

RECORD = "torreluz-site.json"
"""Lists a build's files. Only they may be replaced or removed by the next build."""
RECORD_VERSION = 1

_HOSTING = {".git", ".DS_Store", "CNAME"}  # what a folder made ready for publishing may hold


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    """Write `files` in a new or empty folder, or over an earlier build.

    Each is written beside its place first, and all are moved in only once all are whole.
    """
    with writing(folder):
        earlier = _earlier_build(folder)
        for name in files.keys() - earlier:
            if (folder / name).exists() or (folder / name).is_symlink():
                raise _not_ours(folder, name)
        record = json.dumps({"version": RECORD_VERSION, "files": sorted(files)}, indent=1)
        with ExitStack() as drafts:
            for name, data in {**files, RECORD: record.encode()}.items():
                drafts.enter_context(_made((folder / name).parent))
                draft = drafts.enter_context(replacing(folder / name))
                draft.write(data)
                draft.flush()
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            for parent in PurePosixPath(name).parents[:-1]:
                with suppress(OSError):  # it still holds something
                    (folder / parent).rmdir()


def _earlier_build(folder: Path) -> set[str]:
    """The files that an earlier build left here. Any other use of the folder is refused."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise _not_ours(folder.parent, folder.name)
    if not (folder / RECORD).exists():
        if others := sorted({entry.name for entry in folder.iterdir()} - _HOSTING):
            raise _not_ours(folder, others[0])
        return set()
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        record = json.loads((folder / RECORD).read_bytes())
        names, root = set(record["files"]), folder.resolve()
        plain = all((root / name).resolve() == root / name != root for name in names)
        if record["version"] == RECORD_VERSION and plain and not any(map(_is_absolute, names)):
            return names
    raise _not_ours(folder, RECORD)


def _is_absolute(name: str) -> bool:
    return bool(Path(name).anchor)


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and take the new ones away again after a failure."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for path in missing:
            with suppress(OSError):
                path.rmdir()
        raise


def _not_ours(folder: Path, name: str) -> InputError:
    return InputError(
        "folder-in-use",
        Text(
            "{path} is in the way, and is not part of a site that this command built. "
            "Choose a new or empty folder.",
            path=excerpt(str(folder / name), 200),
        ),
    )
