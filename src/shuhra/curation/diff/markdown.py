"""Markdown in which users' text stays text."""

import re
from collections.abc import Sequence

from shuhra.tables.problems import one_line

#: With these bounds a whole report fits in a GitHub job summary or a release's notes.
_MOST_ROWS = 100
_TABLE_CHARACTERS = 12_000
_TEXT_CHARACTERS = 160

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]")
#: What GitHub turns into a link, a mention or an emoji even when it is escaped.
_LINKING = re.compile(r"[@#](?=\w)|:(?=//|[\w+-]+:)|www(?=\.)", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def escaped(text: str, whole: bool = False) -> str:
    """Text for one line or cell, clipped unless `whole`. Invisible characters are spelt out."""
    if len(text) > _TEXT_CHARACTERS and not whole:
        text = text[: _TEXT_CHARACTERS - 1] + "…"
    return _MARKUP.sub(r"\\\g<0>", _LINKING.sub(rf"\g<0>{_WORD_JOINER}", one_line(text)))


def identifier(id: str, whole: bool = False) -> str:
    """An id as code. One from a library's catalogue may hold anything, and is then escaped instead."""
    return f"`{id}`" if re.fullmatch(r"[a-z]+:[\w-]{1,100}", id) else escaped(id, whole)


def section(title: str, headers: Sequence[str], rows: Sequence[Sequence[str]], whole: bool) -> str:
    """A heading and a table of escaped cells, cut short unless `whole`. With no rows it is nothing."""
    if not rows:
        return ""
    lines = [f"### {title} ({len(rows):,})", "", _line(headers), _line(["---"] * len(headers))]
    size = 0
    for shown, row in enumerate(rows):
        size += len(line := _line(row))
        if not whole and (shown == _MOST_ROWS or size > _TABLE_CHARACTERS):
            lines += ["", f"… and {len(rows) - shown:,} more, which `shuhra diff --all` lists."]
            break
        lines.append(line)
    return "\n".join(lines)


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
