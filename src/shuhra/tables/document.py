"""A strict YAML reader, built on the parser's events so that every value keeps its line."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import yaml

from shuhra.tables.collection import KeyPath
from shuhra.tables.decoding import CODE_PAGE, HIDDEN, TOO_LARGE, Unreadable, decode, read_bytes
from shuhra.tables.problems import Problem, quoted
from shuhra.tables.quoting import QUOTE, advice, keys_in, split_row
from shuhra.tables.scalars import EDITORS_MISREAD, MISREAD, read_scalar
from shuhra.tables.schemas import Schema, child, types_of
from shuhra.tables.syntax import SYNTAX, BadSyntax, explain, without

MAX_DEPTH = 12
MAX_VALUES = 50_000
MAX_ITEMS = 1_000
MAX_LINE = 2_000
#: How many lines that stop the parser are reported in one file.
MAX_SYNTAX_ERRORS = 20

REPEATED = "Give each key once. Move the values under the first one."
SHORTHAND = "Write each value out. If it really starts with &, * or !, write it as shown."
COMMA = "Give each value a line of its own, starting with `- `."
INLINE = "Write one value a line, or run `shuhra fmt`. Editors scramble lines that mix directions."

#: Problems that leave no doubt of what was meant.
MENDABLE = frozenset({CODE_PAGE, HIDDEN, MISREAD, EDITORS_MISREAD, INLINE})

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    """One file's values, with the line of each key and list item."""

    file: str
    text: str = ""
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    #: By line.
    comments: dict[int, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    #: The values that may not be what their writer meant.
    doubtful: set[KeyPath] = field(default_factory=set)
    readable: bool = True
    #: For a file that isn't readable: what is read once its bad lines are blanked out.
    rest: "Document | None" = None


def read_document(source: Path | bytes, file: str, schema: Schema) -> Document:
    """Read a file or its content. Whatever is wrong with it is in the result's `problems`."""
    document = Document(file)
    try:
        content = read_bytes(source) if isinstance(source, Path) else source
        document.text = decode(content, file, document.problems)
        _Reader(document).read(schema)
    except Unreadable as stop:
        document.problems = [problem for problem in document.problems if problem.line != stop.line]
        document.problems.append(Problem(file, stop.line, stop.message, stop.fix))
        document.readable = False
        if isinstance(stop, BadSyntax):
            _read_on(document, stop, schema)
    return document


def _read_on(document: Document, fault: BadSyntax, schema: Schema) -> None:
    """Report the problems that lie beyond a syntax error."""
    rows, keys, is_list = document.text.split("\n"), keys_in(schema), "array" in types_of(schema)
    for _ in range(MAX_SYNTAX_ERRORS - 1):
        blanked = without(fault, rows, keys, is_list)
        if blanked is None or blanked == rows:
            return
        rows = blanked
        rest = Document(document.file, "\n".join(rows))
        try:
            _Reader(rest).read(schema)
        except BadSyntax as later:
            fault = later
            # A fault with no known cause may come of the blanking itself.
            if fault.is_known:
                document.problems.append(Problem(document.file, fault.line, fault.message, fault.fix))
        except Unreadable:
            return
        else:
            document.problems += [problem for problem in rest.problems if problem not in document.problems]
            document.rest = rest
            return


def _line(event: yaml.Event) -> int:
    return cast(yaml.Mark, event.start_mark).line + 1


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.rows = document.text.split("\n")
        self.parser: Any = _Parser(document.text)
        #: For each row with a value, the column where its last value ends.
        self.ends: dict[int, int] = {}
        #: Only a # can hide in the rest of a row, and most files have none.
        self.has_hash = "#" in document.text
        self.lines = document.lines
        self.count = 0
        self.inline = False

    def read(self, schema: Schema) -> None:
        for number, row in enumerate(self.rows, 1):
            if len(row) > MAX_LINE:
                raise Unreadable(number, f"The line is longer than {MAX_LINE:,} characters.", TOO_LARGE)
        try:
            self.parser.get_event()
            if isinstance(self.parser.get_event(), yaml.DocumentStartEvent):
                self.document.data = self.value(self.parser.get_event(), (), "", schema)
                self.parser.get_event()
                if isinstance(following := self.parser.get_event(), yaml.DocumentStartEvent):
                    raise Unreadable(
                        _line(following), "Remove this `---`: it starts a second document.", SYNTAX
                    )
        except yaml.YAMLError as error:
            raise explain(error, self.rows, keys_in(schema)) from None
        if self.has_hash:
            for index, row in enumerate(self.rows):
                if (start := row.find("#", self.ends.get(index, 0))) >= 0:
                    self.document.comments[index + 1] = row[start:].rstrip()

    def note(self, path: KeyPath, line: int, message: str, fix: str) -> None:
        if path in self.document.doubtful and fix in (QUOTE, SHORTHAND):
            return
        if fix in (QUOTE, SHORTHAND) and not self.inline and path:
            keys = [key for key in path[-1:] if isinstance(key, str)]
            message += advice(split_row(self.rows[line - 1], keys)[1])
        severity: Any = "warning" if fix in (INLINE, EDITORS_MISREAD) else "error"
        self.document.problems.append(Problem(self.document.file, line, message, fix, severity))
        if fix not in MENDABLE:
            self.document.doubtful.add(path)

    def value(self, event: Any, path: KeyPath, key: str, schema: Schema) -> Any:
        line = event.start_mark.line + 1
        self.count += 1
        if self.count > MAX_VALUES:
            raise Unreadable(line, f"The file has more than {MAX_VALUES:,} values.", TOO_LARGE)
        if len(path) > MAX_DEPTH:
            raise Unreadable(line, f"Values are nested more than {MAX_DEPTH} deep.", TOO_LARGE)
        self.lines.setdefault(path, line)
        if type(event) is yaml.AliasEvent:
            message = f"YAML reads {quoted(f'*{event.anchor}')} as a copy of an anchor."
            self.note(path, line, message, SHORTHAND)
            return None
        if event.anchor:
            self.note(path, line, f"YAML reads {quoted(f'&{event.anchor}')} as an anchor.", SHORTHAND)
        if event.tag:
            self.note(path, line, "YAML reads a word that starts with ! as a tag.", SHORTHAND)
        if type(event) is not yaml.ScalarEvent:
            return self.collection(event, line, path, key, schema)
        value, trap = read_scalar(event, path, key, schema, self.rest_of_row(event) if self.has_hash else "")
        if self.inline and not event.style and "،" in event.value:
            trap = f"An Arabic comma doesn't part values: {quoted(event.value)} is read as one.", COMMA
        if trap:
            self.note(path, line, *trap)
        return value

    def collection(self, event: Any, line: int, path: KeyPath, key: str, schema: Schema) -> Any:
        outer, self.inline = self.inline, bool(event.flow_style)
        said = len(self.document.problems)
        values = (
            self.sequence(path, key, schema)
            if type(event) is yaml.SequenceStartEvent
            else self.mapping(path, schema)
        )
        is_inline, self.inline = self.inline, outer
        if line == self.lines[path] and not outer and "string" in types_of(schema):
            # Text belongs here, so what was said of the parts is beside the point.
            del self.document.problems[said:]
            written = quoted(split_row(self.rows[line - 1], [key] if path[-1] == key else [])[1])
            is_split = isinstance(values, dict) and not is_inline
            cause = f"The colon splits {written} into a key and a value." if is_split else ""
            self.note(path, line, cause or f"YAML reads {written} as a list or a group of keys.", QUOTE)
        elif values and is_inline and not outer:
            self.note(path, line, "Values are written in brackets.", INLINE)
        return values

    def rest_of_row(self, event: Any) -> str:
        first, last, column = event.start_mark.line, event.end_mark.line, event.end_mark.column
        if last > first:
            # A comment may follow the `>` or `|` that starts a block.
            for index in range(first + (event.style in (">", "|")), last):
                self.ends[index] = MAX_LINE
        self.ends[last] = column
        return self.rows[last][column:] if last < len(self.rows) else ""

    def sequence(self, path: KeyPath, key: str, schema: Schema) -> list[Any]:
        items: list[Any] = []
        item_schema = child(schema, 0)
        while type(event := self.parser.get_event()) is not yaml.SequenceEndEvent:
            if path and len(items) == MAX_ITEMS:
                raise Unreadable(_line(event), f"The list has more than {MAX_ITEMS:,} items.", TOO_LARGE)
            items.append(self.value(event, (*path, len(items)), key, item_schema))
        return items

    def mapping(self, path: KeyPath, schema: Schema) -> dict[str, Any]:
        values: dict[str, Any] = {}
        while type(event := self.parser.get_event()) is not yaml.MappingEndEvent:
            line = event.start_mark.line + 1
            if type(event) is not yaml.ScalarEvent or event.anchor or event.tag:
                message = "What stands before the colon must be a plain word."
                if path and isinstance(path[-1], int) and "string" in types_of(schema):
                    raise BadSyntax(line, message + advice(split_row(self.rows[line - 1])[1]), QUOTE)
                raise Unreadable(line, message, SYNTAX)
            if self.has_hash:
                self.rest_of_row(event)
            key, inner = event.value, (*path, event.value)
            if key in values:
                first = self.lines[inner]
                hint = " Does a `- ` belong before it?" if key == "id" and path else ""
                self.note(inner, line, f"{quoted(key)} is already given on line {first}.{hint}", REPEATED)
            self.lines.setdefault(inner, line)
            value = self.value(self.parser.get_event(), inner, key, child(schema, key))
            values.setdefault(key, value)
        return values


def ids_in(text: str) -> set[str]:
    """Whatever may be an id or a former id in a file that couldn't be read."""
    own = re.findall(r"^[- ]*id *: *[\"']?([a-z-]+)", text, re.MULTILINE)
    former = re.findall(r"former_ids:((?:\s+- [a-z-]+$)+)", text, re.MULTILINE)
    return {*own, *" ".join(former).split()} - {"-"}
