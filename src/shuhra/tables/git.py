"""Reading earlier revisions from git. The checkout is never touched."""

import io
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from shuhra.errors import InputError


class NoHistory(InputError):
    """git can't give the revision that was asked for."""


def git(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    """What a git command prints. A failure raises `NoHistory`, with git's own reason."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=stdin, capture_output=True, check=False)
    except OSError:
        raise NoHistory("git is not installed, and the earlier tables are read from it.") from None
    if done.returncode:
        raise NoHistory(done.stderr.decode(errors="replace").strip().removeprefix("fatal: "))
    return done.stdout


def find_commit(root: Path, revision: str) -> str:
    """The full id of the commit that `revision` names."""
    try:
        git(root, "rev-parse", "--git-dir")
    except NoHistory as error:
        cause = str(error).partition("\n")[0].removesuffix(".")
        raise NoHistory(f"Can't read the history of {root.resolve()}: {cause}.") from None
    try:
        found = git(root, "rev-parse", "--verify", "--end-of-options", revision).decode().strip()
        git(root, "cat-file", "-e", f"{found}^{{commit}}")  # ^HEAD passes for a revision, and isn't one
        return git(root, "rev-parse", f"{found}^{{commit}}").decode().strip()
    except NoHistory:
        is_shallow = git(root, "rev-parse", "--is-shallow-repository").strip() == b"true"
        advice = " This clone is shallow; `git fetch --unshallow` gets the rest." if is_shallow else ""
        raise NoHistory(
            f'git knows no commit "{revision}". Give one branch, tag or commit, such as HEAD.{advice}'
        ) from None


def contents(root: Path, objects: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    """Each file's content. `objects` has git's name for each, such as "HEAD:./genres/fiqh.yaml"."""
    request = "".join(f"{name}\n" for name in objects.values()).encode()
    reply = io.BytesIO(git(root, "cat-file", "--batch", stdin=request))
    for file in objects:
        size = reply.readline().split()[-1]
        if not size.isdigit():
            raise NoHistory(f"git can't read the earlier {file}; the clone is partial or damaged.")
        yield file, reply.read(int(size))
        reply.readline()
