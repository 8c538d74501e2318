"""The one way to write a file: keys in the schema's order, one value a line, comments kept."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shuhra.errors import InputError
from shuhra.tables.collection import KeyPath
from shuhra.tables.document import MENDABLE, Document, read_document
from shuhra.tables.entries import entries_of
from shuhra.tables.layout import Table
from shuhra.tables.problems import Problem, report
from shuhra.tables.scalars import needs_quotes
from shuhra.tables.schemas import Schema, child, file_schema
from shuhra.tables.validation import MISSING, findings

WOULD_CHANGE = "Simplify these files by hand: rewriting them would change or lose something."

#: A line of output, and the keys and list items that start on it.
_Row = tuple[str, list[KeyPath]]


class Refused(InputError):
    """A file can't be rewritten with no loss."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(f"{problems[0].file} was left as it is.\n\n{report(problems)}")
        self.problems = problems


def open_for_rewriting(source: Path | bytes, file: str, table: Table) -> Document:
    """A file whose every value is beyond doubt. It may be incomplete, as an overlay's correction is."""
    document = read_document(source, file, file_schema(table))
    problems: list[Problem] = []
    for entry in entries_of(document, table, problems) or []:
        if isinstance(entry.data, dict) and not entry.doubtful:
            data = {key: value for key, value in entry.data.items() if key != "remove"}
            for path, message, fix in findings(table, data):
                if fix != MISSING:
                    problems.append(Problem(file, entry.lines.get(path, 1), message, fix))
    if blocking := [problem for problem in problems if problem.fix not in MENDABLE]:
        raise Refused(blocking)
    return document


def render(document: Document, table: Table) -> str:
    """The canonical text. It is read back, and refused unless every value and comment is still there."""
    schema = file_schema(table)
    above, beside, closing = _placed_comments(document)
    lines: list[str] = []
    for text, paths in _rows(document.data, schema, (), "", [()]) if document.data is not None else ():
        if lines and text.startswith("-"):
            lines.append("")
        indent = text[: len(text) - len(text.lstrip())]
        lines += [indent + comment for path in paths for comment in above.get(path, ())]
        lines.append(text + "".join(f"  {beside[path]}" for path in paths if path in beside))
    text = "".join(f"{line}\n" for line in (*lines, *closing))

    again = read_document(text.encode(), document.file, schema)
    if again.problems or again.data != document.data or _remarks(again) != _remarks(document):
        cause = again.problems[0].message if again.problems else "A value or a comment would not survive."
        raise Refused([Problem(document.file, 1, cause, WOULD_CHANGE)])
    return text


def _remarks(document: Document) -> list[str]:
    return sorted(comment[1:].strip() for comment in document.comments.values())


def _placed_comments(document: Document) -> tuple[dict[KeyPath, list[str]], dict[KeyPath, str], list[str]]:
    """The comments above each value, beside it, and after the last one."""
    starts: dict[int, list[KeyPath]] = defaultdict(list)
    for path, line in document.lines.items() if document.data is not None else ():
        starts[line].append(path)
    numbers = sorted(starts)
    rows = [row.rstrip() for row in document.text.split("\n")]
    above: dict[KeyPath, list[str]] = defaultdict(list)
    beside: dict[KeyPath, str] = {}
    closing = []
    for line, comment in document.comments.items():
        following = bisect_left(numbers, line)
        # A hyphen alone on its line will share a line with what follows it.
        if line in starts and rows[line - 1].removesuffix(comment).strip(" -"):
            beside[starts[line][-1]] = f"# {comment[1:].strip()}".rstrip()
        elif following < len(numbers):
            above[starts[numbers[following]][0]].append(comment)
        else:
            closing.append(comment)
    return above, beside, closing


def _scalar(value: Any) -> str:
    if isinstance(value, str) and not needs_quotes(value):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _rows(value: Any, schema: Schema, path: KeyPath, lead: str, starting: list[KeyPath]) -> Iterator[_Row]:
    """The lines of a value that begins after `lead`, which is indentation and any hyphens."""
    if not value or not isinstance(value, list | dict):
        yield (lead + _scalar(value)).rstrip(), starting
        return
    indent = " " * len(lead)
    order = list(schema.get("properties", ()))
    keys: list[Any] = list(range(len(value)))
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: order.index(key) if key in order else len(order))
    for key in keys:
        inner, inner_path, inner_schema = value[key], (*path, key), child(schema, key)
        starting = [*starting, inner_path]
        if isinstance(key, int):
            yield from _rows(inner, inner_schema, inner_path, f"{lead}- ", starting)
        elif inner and isinstance(inner, list | dict):
            yield f"{lead}{_scalar(key)}:", starting
            yield from _rows(inner, inner_schema, inner_path, f"{indent}  ", [])
        else:
            yield f"{lead}{_scalar(key)}: {_scalar(inner)}".rstrip(), starting
        lead, starting = indent, []
