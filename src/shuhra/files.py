"""The one way to write: a file is replaced whole or not at all, and so are several together."""

import hashlib
import os
import re
import secrets
import stat
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from shuhra.errors import InputError

STANDARD_INPUT = Path("-")
MB = 1024 * 1024
#: The first bytes of a database, of a zip archive such as XLSX or DOCX, and of an Office file before 2007.
SQLITE_MARK, ZIP_MARK, OLD_OFFICE_MARK = b"SQLite format 3\0", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
#: The characters that no XML document may hold.
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def check_output(output: Path | None, *inputs: Path | None, is_database: bool = False) -> None:
    """Refuse an output that would destroy an input under any of its names, or a database.

    None is standard output. Call this before the work, so that the user doesn't wait to hear it.
    """
    if not (target := _status(output, sys.stdout)):
        return
    if not stat.S_ISREG(target.st_mode):
        if output:
            raise InputError(f"Can't write {output}: it is not an ordinary file.")
        return
    for source in filter(None, inputs):
        found = _status(None if source == STANDARD_INPUT else source, sys.stdin)
        if found and os.path.samestat(found, target):
            place = output or "to standard output"
            raise InputError(f"Writing {place} would overwrite the input, {source}. Choose another name.")
    if output and not is_database:
        with suppress(OSError), _real(output).open("rb") as file:
            if file.read(len(SQLITE_MARK)) == SQLITE_MARK:
                raise InputError(f"{output} is a database, and would be lost. Choose another name.")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to write to. It takes the place of `target` only if the block succeeds.

    The file keeps its permissions. If `target` is a symbolic link, the file that it leads to is replaced.
    """
    real = _real(target)
    with _naming(target), _beside(real) as draft:
        with _drafting(draft, real):
            yield draft
        draft.replace(real)


def replace_together(contents: Mapping[Path, bytes | None]) -> None:
    """Give every file its new content, or none of them. None deletes a file.

    All that needs room on the disk is done first. What is left is renaming, which is undone if it fails.
    """
    with ExitStack() as drafts, ExitStack() as undoing:
        renamings = []
        for path, content in contents.items():
            if content is not None:
                with _naming(path):
                    real = _real(path)
                    spare = _draft_of(real.read_bytes(), real, drafts) if real.is_file() else None
                    renamings.append((_draft_of(content, real, drafts), real, spare))
        for draft, path, spare in renamings:
            undoing.callback(_restore, path, spare)
            with _naming(path):
                draft.replace(path)
        # Deletions come last: if the power fails, a record that moves is in two files and not in none.
        for path in (path for path, content in contents.items() if content is None):
            with _naming(path):
                spare = drafts.enter_context(_beside(path))
                undoing.callback(_restore, path, spare)
                path.replace(spare)
        undoing.pop_all()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for any other command that is changing the tables in `folder`, and keep out the next."""
    from filelock import FileLock

    # The lock lies among the temporary files, where it can't be committed, and is the user's own.
    whose = os.fsencode(f"{_real(folder)} {os.environ.get('HOME')}")
    with FileLock(Path(tempfile.gettempdir(), f"shuhra-{hashlib.sha256(whose).hexdigest()[:16]}.lock")):
        yield


def _real(path: Path) -> Path:
    # `Path.resolve` raises a RuntimeError on a loop of links.
    return Path(os.path.realpath(path))


def _status(path: Path | None, stream: TextIO | None) -> os.stat_result | None:
    """Of the file at `path`, or with no path, of the one that is open as `stream`."""
    try:
        return _real(path).stat() if path else os.fstat(stream.fileno()) if stream else None
    except OSError:
        return None


@contextmanager
def _naming(target: Path) -> Iterator[None]:
    """Turn the system's errors into a message that names the file, and not its draft."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Can't write {target}: {error.strerror or error}.") from None


@contextmanager
def _beside(target: Path) -> Iterator[Path]:
    """A free name in `target`'s folder. Whatever has that name at the end is deleted."""
    target.parent.mkdir(parents=True, exist_ok=True)
    path = target.parent / f".shuhra-{secrets.token_hex(8)}.tmp"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


@contextmanager
def _drafting(draft: Path, target: Path) -> Iterator[None]:
    """Create `draft` for the block to fill, and then make it fit to take the place of `target`."""
    old = target.stat() if os.path.lexists(target) else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError("it is not an ordinary file")
    draft.touch(0o600 if old else 0o666, exist_ok=False)
    yield
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    if old and sys.platform != "win32":
        # Only root can give a file away, and a memory stick has neither owners nor permissions.
        for owner in (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(old.st_mode))


def _draft_of(content: bytes, target: Path, drafts: ExitStack) -> Path:
    draft = drafts.enter_context(_beside(target))
    with _drafting(draft, target):
        draft.write_bytes(content)
    return draft


def _restore(path: Path, spare: Path | None) -> None:
    """Put a file back as it was. With no `spare`, it is new. The step to undo may itself have failed."""
    with suppress(OSError):
        if spare:
            spare.replace(path)
        else:
            path.unlink()
