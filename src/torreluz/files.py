"""Writing a file so that a failure leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from torreluz.errors import InputError
from torreluz.translation import Text, excerpt


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once the block has ended without an error.

    Enter it before a long job, so that a path that cannot be written is refused first.
    """
    with writing(path):
        target = Path(path)
        if target.exists() and not target.is_file():  # a device or a pipe cannot be swapped
            with target.open("wb") as file:
                yield file
            return
        target = target.resolve()
        draft = target.with_name(f".{target.name[:64]}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: str | Path) -> Iterator[None]:
    """Turn the system's failure to write `path` into an error that names it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            "cannot-write",
            Text(
                "Cannot write {path}: {cause}. Choose another place or make room.",
                path=excerpt(str(path), 200),
                cause=system_cause(error),
            ),
        ) from error


def system_cause(error: OSError) -> Text | str:
    """Why a file operation failed, translated for the usual causes."""
    from errno import EACCES, EISDIR, ENOENT, ENOSPC, EROFS

    causes: dict[int | None, Text] = {
        EACCES: Text("permission denied"),
        EISDIR: Text("it is a folder"),
        ENOENT: Text("no such file or folder"),
        ENOSPC: Text("the disk is full"),
        EROFS: Text("the disk is read-only"),
    }
    return causes.get(error.errno, error.strerror or str(error))
