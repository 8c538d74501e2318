"""The tables as they were at a git revision."""

import io
import subprocess
from pathlib import Path

from shuhra.errors import InputError
from shuhra.tables import layout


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


def copy_tables(root: Path, commit: str, folder: Path) -> int:
    """Write the commit's tables under `folder`, and count the files. The checkout isn't touched."""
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
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.read(int(size)))
        contents.readline()
    return len(blobs)
