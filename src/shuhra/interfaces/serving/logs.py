"""Log files of one JSON object a line."""

import json
import logging
import re
import sys
from datetime import UTC, datetime
from pathlib import Path

from shuhra.errors import InputError

log = logging.getLogger("shuhra")

STDERR = Path("-")
#: Every line that `JsonLog` writes ends with the time.
_LINE = re.compile(rb'\{.*"time": "[^"]+"\}\s*')
_LONGEST_LINE = 1_000_000


class JsonLog:
    """Opens its file for each line, so that workers can share it and it can be moved away at any time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_failing = False
        try:
            self._refuse_other_content()
            self._append(b"")
        except OSError as error:
            raise InputError(f"Can't write the log {path}: {error.strerror or error}.") from None

    def write(self, **fields: object) -> None:
        """Add a line, with the time. A full disk is reported once, and fails no request."""
        fields["time"] = datetime.now(UTC).isoformat(timespec="milliseconds")
        try:
            self._append(f"{json.dumps(fields, ensure_ascii=False)}\n".encode(errors="backslashreplace"))
        except OSError as error:
            if not self._is_failing:
                log.error(
                    "Can't write the log %s (%s); its lines are lost until it can be.", self._path, error
                )
            self._is_failing = True
        else:
            self._is_failing = False

    def _refuse_other_content(self) -> None:
        """A slip on the command line must not add lines to an artifact, a catalogue or a list."""
        if self._path != STDERR and self._path.is_file():
            with self._path.open("rb") as file:
                first = file.readline(_LONGEST_LINE)
                if first and not _LINE.fullmatch(first):
                    raise InputError(f"{self._path} holds something other than a log; name another file.")

    def _append(self, line: bytes) -> None:
        if self._path == STDERR:
            sys.stderr.buffer.write(line)
            sys.stderr.buffer.flush()
            return
        with self._path.open("ab", buffering=0) as file:
            file.write(line)
