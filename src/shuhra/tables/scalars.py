"""What one written value means. The schema decides its type, and YAML's guesses are reported."""

import re
import unicodedata
from typing import Any

import yaml

from shuhra.dates import DateError
from shuhra.identifiers import bare_id
from shuhra.tables.collection import KeyPath
from shuhra.tables.decoding import HIDDEN, INVISIBLE, character_name, tidied
from shuhra.tables.problems import quoted
from shuhra.tables.quoting import QUOTE
from shuhra.tables.schemas import Schema, types_of
from shuhra.tables.years import canonical, printed, read_year, said_death
from shuhra.text.folding import western_digits

MISREAD = "Other programs would misread these values. Write them as shown, or run `shuhra fmt`."
EDITORS_MISREAD = "Editors would take these values for numbers. Write them as shown, or run `shuhra fmt`."
NOT_A_YEAR = (
    "Write each date as a year AH: 595, about 595, after 595, before 595, 595 or 596, 80 BH or 6th century. "
    "`died` may also be living."
)
ONE_LINE = "Keep each value on one line, and start the items of a list in the same column."

#: Keys whose sentences may run over several lines.
PROSE = frozenset({"note", "reason", "source", "attribution_note"})
NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TRUTH = {"true": True, "false": False}
_YES_NO = {"yes": True, "on": True, "no": False, "off": False}
_GUESSES = {"bool": "true or false", "int": "a number", "float": "a number", "timestamp": "a date"}
#: The numbers of YAML 1.2, which editors follow. PyYAML follows 1.1, where 09, 1e3 and 0o17 are text.
_NEWER_NUMBER = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?|0o[0-7]+")

#: A beginning that no reader takes for anything but text. Most values have one.
_PLAINLY_TEXT = re.compile(r"(?!(?:yes|no|on|off|true|false)$)[^\W\d_]", re.IGNORECASE)

Trap = tuple[str, str]


def guess(text: str) -> str | None:
    """What an ordinary YAML reader takes this unquoted text for, if not for text."""
    for tag, pattern in yaml.SafeLoader.yaml_implicit_resolvers.get(text[:1], ()):
        if pattern.match(text):
            return _GUESSES.get(tag.rpartition(":")[2], "a special value")
    return None


def needs_quotes(text: str) -> bool:
    """Whether `text` would be changed or misread if it were written bare."""
    return bool(
        re.search(r"""^[-?:,\[\]{}#&*!|>'"%@`\s]|: | #|[:\s]$|[\t\n]""", text)
        or not text
        or guess(text)
        or _NEWER_NUMBER.fullmatch(text)
    )


def read_scalar(
    event: yaml.ScalarEvent, path: KeyPath, key: str, schema: Schema, after: str
) -> tuple[Any, Trap | None]:
    """The value, and the trap that it fell into, if any. `after` is the rest of its line."""
    text, style = event.value, event.style
    if not style and text in NULLS:
        return None, None
    if event.end_mark.line > event.start_mark.line:  # type: ignore[union-attr]
        if key not in PROSE:
            return text, _run_on(text, style)
        text = " ".join(text.split())
    elif not (style or after) and schema.get("type") == "string" and _PLAINLY_TEXT.match(text):
        return text, None
    return _typed(text, style, path, key, schema, after)


def _run_on(text: str, style: str | None) -> Trap:
    if style == "'":
        return "The ' that starts this value opens a quotation, which swallows later lines.", QUOTE
    return f"Several lines are read as one value: {quoted(' '.join(text.split()))}.", ONE_LINE


def _typed(
    text: str, style: str | None, path: KeyPath, key: str, schema: Schema, after: str
) -> tuple[Any, Trap | None]:
    types = types_of(schema)
    if types and (id := bare_id(text, key, schema.get("pattern"), of_book="editions" in path)) != text:
        return int(id) if "integer" in types else id, None
    if "integer" in types:
        number, trap = _number(text)
        return _date(number, path, key, trap) if "string" in types else (number, trap)
    if "boolean" in types:
        if text.lower() in _YES_NO:
            truth = _YES_NO[text.lower()]
            return truth, (f"Write `{str(truth).lower()}` for {quoted(text)}.", MISREAD)
        return _TRUTH.get(text.lower(), text), None
    if "string" not in types:
        return text, None
    return _text(text, style, after if "pattern" not in schema and "enum" not in schema else "")


def _date(written: int | str, path: KeyPath, key: str, trap: Trap | None) -> tuple[Any, Trap | None]:
    if key == "year":
        return printed(written), trap
    try:
        if path[-2:] == ("says", "died"):
            return said_death(written), trap
        return canonical(read_year(written, "born" if key == "born" else "died")), trap
    except DateError as error:
        return written, (f"`{key}` must be a year AH: {error}.", NOT_A_YEAR)


def _number(written: str) -> tuple[Any, Trap | None]:
    text = western_digits(" ".join(written.split()))
    found = re.fullmatch(r"(-?[0-9]{1,15})(?:\.0+)?", text)
    if not found:
        return text, None
    number = int(found[1])
    if re.fullmatch("0[0-9]+", written):
        return number, (f"YAML gives a leading zero a meaning. Write `{number}` for `{written}`.", MISREAD)
    return number, None


def _text(text: str, style: str | None, after: str) -> tuple[str, Trap | None]:
    if not style:
        if after and re.match(r"\s#|\s+#\S", after):
            message = (
                f"{quoted(text + after)} is cut at the #. (A comment follows two spaces, # and a space.)"
            )
            return text, (message, QUOTE)
        if taken_for := guess(text):
            return text, (
                f'YAML reads {quoted(text)} as {taken_for}. Write "{text[:80]}", in quotes.',
                MISREAD,
            )
        if _NEWER_NUMBER.fullmatch(text):
            return text, (f'YAML 1.2 reads {quoted(text)} as a number. Write "{text[:80]}".', EDITORS_MISREAD)
    # A transliterated ʿayn is followed by a vowel.
    elif style == "'" and unicodedata.normalize("NFD", text[:1].lower())[:1] in set("aeiou"):
        if not needs_quotes(text):
            return text, (f"`'{text[:80]}'` loses the ' at each end, and is read as {quoted(text)}.", QUOTE)
    elif found := INVISIBLE.search(text) or re.search("[\n\ufffd]", text):
        cleaned = tidied(text.replace("\ufffd", ""))
        return cleaned, (f"The \\ in this value stands for {character_name(found[0])}.", HIDDEN)
    return text.strip(), None
