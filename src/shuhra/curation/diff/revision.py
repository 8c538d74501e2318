"""The tables as they were at a git revision."""

from collections.abc import Iterator
from pathlib import Path

from shuhra.tables import Problem, Tables, layout, load_tables
from shuhra.tables.decoding import Unreadable, read_bytes
from shuhra.tables.git import contents, git


def files_at(root: Path, commit: str) -> Iterator[tuple[str, bytes]]:
    """The commit's tables, as each file's name and content."""
    blobs = {}
    for line in filter(None, git(root, "ls-tree", "-r", "-z", commit, "--", *layout.FOLDERS).split(b"\0")):
        details, _, name = line.decode(errors="replace").partition("\t")
        mode, _, blob = details.split()
        if mode.startswith("100") and "\\" not in name and "/." not in name and layout.table_of(name):
            blobs[name] = blob
    return contents(root, blobs)


def tables_at(
    root: Path, commit: str, now: Tables, faulty: set[str], scratch: Path
) -> tuple[Tables, list[Problem]]:
    """What `load_tables` would give at the commit.

    A file that is the same in the working tree, and isn't `faulty` there, takes its records from `now`.
    The others are written under `scratch`, and read from there.
    """
    same, is_any_written = set(), False
    for name, content in files_at(root, commit):
        if name not in faulty and _content(root / name) == content:
            same.add(name)
        else:
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)
            is_any_written = True
    read, problems = load_tables(scratch) if is_any_written else (Tables(), [])
    tables = Tables(unread=read.unread)
    kept = (source for source in now.sources() if source.file in same)
    for source in sorted((*kept, *read.sources()), key=lambda source: source.file):
        tables.add(source)
    return tables, problems


def _content(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except Unreadable:
        return None
