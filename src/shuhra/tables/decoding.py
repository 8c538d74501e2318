"""From a file as someone saved it to clean text."""

import io
import os
import re
import stat
import unicodedata
from pathlib import Path

from shuhra.decoding import Undecodable, encoding_of
from shuhra.tables.problems import Problem

MAX_BYTES = 1_000_000

UNREADABLE = "Make each of these a plain text file in UTF-8."
TOO_LARGE = "These are past the limits in docs/records.md. Look for text pasted by mistake."
CODE_PAGE = "Save these files as UTF-8, or run `shuhra fmt`."
GUESSED = (
    "The code page is a guess, and a wrong one would garble these files. Save them as UTF-8, or name it, "
    "as in `shuhra fmt --encoding windows-1254`."
)
HIDDEN = "Remove these invisible characters: retype the line, or run `shuhra fmt`."

_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000\x85\u2028\u2029"
_SPACE = re.compile(f"[{_SPACES}]")
#: Only text that really is in Windows-1256 has whole Arabic words when it is read so.
_ARABIC_WORD = re.compile(r"\b[\u0621-\u064a]{3,}\b")
#: Persian and Urdu spell with the joiner and non-joiner, so those may stand after an Arabic letter.
INVISIBLE = re.compile(
    f"[{_SPACES}\ud800-\udfff\x00-\x08\x0b-\x1f\x7f-\x9f\u00ad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffb\ufffe\uffff\U000e0000-\U000e01ef]"
    "|(?<![\u0620-\u06ff])[\u200c\u200d]"
)


class Unreadable(Exception):
    """Nothing more can be learnt from a file."""

    def __init__(self, line: int, message: str, fix: str) -> None:
        self.line, self.message, self.fix = line, message, fix


def read_bytes(path: Path | str) -> bytes:
    """A file's content, or enough of it to see that it is too large."""
    try:
        status = os.stat(path)  # noqa: PTH116 (making a Path takes as long as reading a table)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable(1, "This is not an ordinary file.", UNREADABLE)
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123
            return stream.read(-1 if status.st_size <= MAX_BYTES else MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(1, f"Can't read the file: {error.strerror}.", UNREADABLE) from None


def decode(content: bytes, file: str, problems: list[Problem]) -> str:
    """The text, with Unix line ends and no invisible characters. Those are added to `problems`."""
    if len(content) > MAX_BYTES:
        raise Unreadable(1, f"The file is larger than {MAX_BYTES:,} bytes.", TOO_LARGE)
    try:
        encoding = encoding_of(io.BytesIO(content), file)
    except Undecodable as error:
        raise Unreadable(error.line, "This line has damaged text, or another encoding.", UNREADABLE) from None
    text = content.decode(encoding.codec)
    if not encoding.is_unicode:
        fix = GUESSED if encoding.is_guess and not _ARABIC_WORD.search(text) else CODE_PAGE
        problems.append(Problem(file, 1, f"Not UTF-8; read as {encoding}.", fix, "warning"))
    if "\x00" in text:
        raise Unreadable(1, "This is not a text file.", UNREADABLE)
    text = re.sub("\r*\n|\r", "\n", text) if "\r\r\r" not in text else text.replace("\r", "\n")
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise Unreadable(line, "A letter was lost here when the file was saved: \ufffd.", UNREADABLE)
    if not INVISIBLE.search(text):
        return text
    for number, written in enumerate(text.split("\n"), 1):
        if found := INVISIBLE.search(written):
            message = f"{character_name(found[0])} is hidden at column {found.start() + 1}."
            problems.append(Problem(file, number, message, HIDDEN))
    return _visible(text)


def _visible(text: str) -> str:
    return INVISIBLE.sub("", _SPACE.sub(" ", text))


def tidied(text: str) -> str:
    """A pasted value on one line, with no invisible characters."""
    return " ".join(_visible(text).split())


def character_name(character: str) -> str:
    """Such as "U+200F (right-to-left mark)"."""
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"
