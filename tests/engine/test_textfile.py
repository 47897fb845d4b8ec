"""A file is read whole up to its limit, whatever its size."""

import pytest

from tabletop.engine.errors import BadFile
from tabletop.engine.textfile import read_utf8

KB = 1024


@pytest.mark.parametrize("size", [1, 256 * KB - 1, 256 * KB, 256 * KB + 1, 1024 * KB])
def test_a_file_is_read_whole_at_its_limit_and_refused_one_byte_past_it(tmp_path, size):
    path, text = tmp_path / "notes.txt", (b"dragon\n" * size)[:size]
    path.write_bytes(text)
    assert read_utf8(path, size, "its size") == text
    with pytest.raises(BadFile, match="larger than the limit of less"):
        read_utf8(path, size - 1, "less")
