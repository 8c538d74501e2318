"""The YAML parser's errors, in plain words and at the line that caused them."""

import re

import yaml

from shuhra.tables.decoding import Unreadable
from shuhra.tables.scalars import QUOTE

SYNTAX = "Mend these lines first: the rest of each file can't be read until then."

_LEAD = r"^ *(?:- +)?(?:[\w-]+: +)?"
_OPEN_QUOTE = re.compile(_LEAD + r"""(?:'(?!(?:[^']|'')*' *(?:#|$))|"(?!(?:[^"\\]|\\.)*" *(?:#|$)))""")
_CAUSES = [
    (re.compile(pattern), message, fix)
    for pattern, message, fix in (
        (r"^(?:<{7}|={7}|>{7})", "A merge conflict is marked here. Keep one side.", SYNTAX),
        (r"^```", "Remove the ``` lines, which were pasted with the record.", SYNTAX),
        (r"^[ -]*\t", "The line is indented with a tab. Use spaces.", SYNTAX),
        (r"^ *(?:- +)?[a-z_-]+:[^\s]", "Put a space after the colon.", SYNTAX),
        (r"^ *[-–—•][^\s-]|^ *[–—•]", "Start a list's item with a hyphen and a space.", SYNTAX),
        (r"""^ *(?:- +)?[\w-]+: +[^\s"'#{\[][^#]*:(?: |$)""", "The value has a colon in it.", QUOTE),
        (_LEAD + r"[@`%*&!|>]", "The value starts with a sign that YAML keeps for itself.", QUOTE),
        (_LEAD + r'".*\\', "In double quotes, write a backslash twice.", SYNTAX),
        (r"^ *[^\s#:-][^:]*$", "The line needs `key: ` or `- ` before its value.", SYNTAX),
    )
]


def explain(error: yaml.YAMLError, rows: list[str]) -> Unreadable:
    """The likeliest cause of a parser's error."""
    mark = getattr(error, "problem_mark", None)
    stopped = min(mark.line if mark else 0, len(rows) - 1)
    for index, row in enumerate(rows[: stopped + 1]):
        if _OPEN_QUOTE.match(row):
            message = "YAML takes the mark that starts this value as opening a quotation."
            return Unreadable(index + 1, message, QUOTE)
    # The parser often notices a fault one line late.
    written = [i for i in range(stopped + 1) if rows[i].strip() and not rows[i].lstrip().startswith("#")]
    for index in written[-2:]:
        for pattern, message, fix in _CAUSES:
            if pattern.match(rows[index]):
                return Unreadable(index + 1, message, fix)
    detail = getattr(error, "problem", None) or "not YAML"
    message = f"Check the indentation and punctuation of this line and the one above ({detail})."
    return Unreadable(written[-1] + 1 if written else 1, message, SYNTAX)
