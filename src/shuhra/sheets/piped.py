"""Standard input and pipes, which are copied to a file because every input is read more than once."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from shuhra.errors import InputError
from shuhra.files import STANDARD_INPUT


@contextmanager
def as_file(path: Path) -> Iterator[Path]:
    """`path`, or a temporary copy if it is "-" or a pipe. Errors name the source and not the copy."""
    is_standard = path == STANDARD_INPUT
    if not is_standard and not path.is_fifo():
        yield path
        return
    if is_standard and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("Nothing is piped to standard input. Give a file's name.")
    name = "standard input" if is_standard else str(path)
    with TemporaryDirectory() as folder:
        copy = Path(folder, Path(name).name)
        with (
            nullcontext(sys.stdin.buffer) if is_standard else path.open("rb") as pipe,
            copy.open("wb") as file,
        ):
            shutil.copyfileobj(pipe, file)
        try:
            yield copy
        except InputError as error:
            raise InputError(str(error).replace(str(copy), name)) from None
