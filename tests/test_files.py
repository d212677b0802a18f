import errno

import pytest

from torreluz import InputError
from torreluz.files import replacing


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, ""), InputError)],
)
def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path, failure, seen):
    path = tmp_path / "kept.txt"
    path.write_text("old")
    with pytest.raises(seen), replacing(path) as file:
        file.write(b"half")
        raise failure
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_link_keeps_pointing_at_the_replaced_file(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "link").symlink_to("real")
    with replacing(tmp_path / "link") as file:
        file.write(b"new")
    assert (tmp_path / "real").read_text() == "new"


def test_a_missing_folder_is_named_before_the_block_runs(tmp_path):
    with pytest.raises(InputError, match="no such file or folder"), replacing(tmp_path / "a" / "b"):
        pytest.fail("the job started")
