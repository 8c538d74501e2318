"""The tables as they were at a git revision."""

import io
import subprocess
from collections.abc import Iterator
from pathlib import Path

from shuhra.errors import InputError
from shuhra.tables import Problem, Tables, layout, load_tables
from shuhra.tables.decoding import Unreadable, read_bytes


def git(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    """What a git command prints. A failure is an `InputError` with git's own reason."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=stdin, capture_output=True, check=False)
    except OSError:
        raise InputError("git is not installed, and the earlier tables are read from it.") from None
    if done.returncode:
        raise InputError(done.stderr.decode(errors="replace").strip().removeprefix("fatal: "))
    return done.stdout


def find_commit(root: Path, revision: str) -> str:
    """The full id of the commit that `revision` names."""
    try:
        git(root, "rev-parse", "--git-dir")
    except InputError as error:
        raise InputError(f"Can't read the history of {root.resolve()}: {error}") from None
    try:
        found = git(root, "rev-parse", "--verify", "--end-of-options", revision).decode().strip()
        git(root, "cat-file", "-e", f"{found}^{{commit}}")  # ^HEAD passes for a revision, and isn't one
        return git(root, "rev-parse", f"{found}^{{commit}}").decode().strip()
    except InputError:
        is_shallow = git(root, "rev-parse", "--is-shallow-repository").strip() == b"true"
        advice = " This clone is shallow; `git fetch --unshallow` gets the rest." if is_shallow else ""
        raise InputError(
            f'git knows no commit "{revision}". Give one branch, tag or commit, such as HEAD.{advice}'
        ) from None


def files_at(root: Path, commit: str) -> Iterator[tuple[str, bytes]]:
    """The commit's tables, as each file's name and content. The checkout isn't touched."""
    blobs = {}
    for line in filter(None, git(root, "ls-tree", "-r", "-z", commit, "--", *layout.FOLDERS).split(b"\0")):
        details, _, name = line.decode(errors="replace").partition("\t")
        mode, _, blob = details.split()
        if mode.startswith("100") and "\\" not in name and "/." not in name and layout.table_of(name):
            blobs[name] = blob
    request = "".join(f"{blob}\n" for blob in blobs.values()).encode()
    contents = io.BytesIO(git(root, "cat-file", "--batch", stdin=request))
    for name in blobs:
        size = contents.readline().split()[-1]
        if not size.isdigit():
            raise InputError(f"git can't read {name} at {commit[:12]}; the clone is partial or damaged.")
        yield name, contents.read(int(size))
        contents.readline()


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
