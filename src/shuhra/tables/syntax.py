"""The YAML parser's errors, in plain words and at the line that caused them, and how to read on."""

import re
from collections.abc import Container

import yaml

from shuhra.tables.decoding import Unreadable
from shuhra.tables.quoting import QUOTE, advice, split_row

SYNTAX = "Mend these lines first: the records that hold them can't be used until then."

_CONFLICT = re.compile(r"<{7}|={7}|>{7}")
_OPEN_QUOTE = re.compile(r"""'(?!(?:[^']|'')*' *(?:#|$))|"(?!(?:[^"\\]|\\.)*" *(?:#|$))""")
#: Faults of a whole line.
_OF_A_LINE = [
    (re.compile(pattern), message)
    for pattern, message in (
        (_CONFLICT.pattern, "A merge conflict is marked here. Keep one side."),
        (r"```", "Remove the ``` lines, which were pasted with the record."),
        (r"[ -]*\t", "The line is indented with a tab. Use spaces."),
        (r" *(?:- +)?[a-z_-]+:[^\s]", "Put a space after the colon."),
        (r" *[-–—•][^\s-]| *[–—•]", "Start a list's item with a hyphen and a space."),
        (r" *[^\s#:-][^:]*$", "The line needs `key: ` or `- ` before its value."),
    )
]
#: Why a value can't be parsed by itself. Quotation marks mend each of these.
_OF_A_VALUE = [
    (re.compile(pattern), message)
    for pattern, message in (
        (r'"', "In double quotes, a backslash is written twice."),
        (r"\w.*:(?: |$)", "The value has a colon in it."),
        (r".", "The value has a sign that YAML keeps for itself."),
    )
]


class BadSyntax(Unreadable):
    """A line that the parser stops at. `is_known` says whether its cause was recognized."""

    is_known = True


def explain(error: yaml.YAMLError, rows: list[str], keys: Container[str]) -> BadSyntax:
    """The likeliest cause of a parser's error. `keys` are those that the file may have."""
    mark = getattr(error, "problem_mark", None)
    stopped = min(mark.line if mark else 0, len(rows) - 1)
    values = [split_row(row, keys)[1] for row in rows[: stopped + 1]]
    for index, value in enumerate(values):
        if _OPEN_QUOTE.match(value):
            inner = value[0] in value[1:-1]
            message = f"YAML takes the first {value[0]} as opening a quotation"
            message += f", and the next {value[0]} as closing it." if inner else "."
            return BadSyntax(index + 1, message + advice(value), QUOTE)
    # The parser often notices a fault one line late, and an open bracket later still.
    written = [i for i in range(stopped + 1) if rows[i].strip() and not rows[i].lstrip().startswith("#")]
    opened = [i for i in written[:-2] if re.match(r"[\[{][^\]}]+$", values[i])]
    for index in opened + written[-2:]:
        for pattern, message in _OF_A_LINE:
            if pattern.match(rows[index]):
                return BadSyntax(index + 1, message, SYNTAX)
        value = values[index]
        if value != rows[index].strip() and not _parses(value):
            message = next(message for pattern, message in _OF_A_VALUE if pattern.match(value))
            return BadSyntax(index + 1, message + advice(value), QUOTE)
    detail = getattr(error, "problem", None) or "not YAML"
    message = f"Check the indentation and punctuation of this line and the one above ({detail})."
    unknown = BadSyntax(written[-1] + 1 if written else 1, message, SYNTAX)
    unknown.is_known = False
    return unknown


def _parses(value: str) -> bool:
    try:
        for _ in yaml.parse(f"key: {value}", yaml.BaseLoader):
            pass
    except (yaml.YAMLError, ValueError, OverflowError):
        return False
    return True


def without(fault: BadSyntax, rows: list[str], keys: Container[str], is_list: bool) -> list[str] | None:
    """The rows with a fault blanked out, so that the rest can be checked. None if that can't be done."""
    at, rows = fault.line - 1, list(rows)
    row = rows[at]
    if _CONFLICT.match(row) or not row:
        return None
    rows[at] = split_row(row, keys)[0] if fault.fix == QUOTE else ""
    if fault.fix != QUOTE and not row.startswith("```"):
        # What is indented below the line has lost its place too, up to the record's next key or entry.
        following = r"-|#" if is_list and row[0] in "-–—•" else r"-|#|  [a-z]" if is_list else r"[a-z#]"
        while (at := at + 1) < len(rows) and not re.match(following, rows[at]):
            rows[at] = ""
    return rows
