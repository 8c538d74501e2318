import os

import pytest

from shuhra.locations import fingerprint


@pytest.mark.parametrize(
    "change",
    [
        lambda root: (root / "tables" / "a" / "one.yaml").write_text("longer"),
        lambda root: os.utime(root / "tables" / "a" / "one.yaml", ns=(1, 1)),
        lambda root: (root / "tables" / "a" / "one.yaml").rename(root / "tables" / "a" / "two.yaml"),
        lambda root: (root / "tables" / "a" / "one.yaml").unlink(),
        lambda root: (root / "code.py").write_text("longer"),
    ],
)
def test_any_edit_changes_the_fingerprint_and_another_kind_of_file_does_not(tmp_path, change):
    (tmp_path / "tables" / "a").mkdir(parents=True)
    for file in ("tables/a/one.yaml", "code.py"):
        (tmp_path / file).write_text("x")
    sources = [tmp_path / "tables", tmp_path / "code.py"]
    before = fingerprint(sources)
    (tmp_path / "tables" / "notes.txt").write_text("x")
    assert fingerprint(sources) == before
    change(tmp_path)
    assert fingerprint(sources) != before
