"""The word lists in `vocabulary/`: each is described, and holds distinct words of its own script."""

import re
from collections.abc import Iterator
from pathlib import Path

from shuhra.tables.document import INLINE, Document, read_document
from shuhra.tables.problems import Problem, did_you_mean, quoted
from shuhra.tables.schemas import Schema
from shuhra.vocabulary import ABOUT

FOLDER = "vocabulary"
MISPLACED = "Word lists are vocabulary/LANGUAGE/TOPIC.yaml, where LANGUAGE is a code such as ar."
UNDESCRIBED = "Correct the name, or say what the list is for in vocabulary/about/TOPIC.yaml."
SHAPE = "Write each list as its name and a colon, and then one word a line after `- `."
WRONG_SCRIPT = "Move each word to the folder of its language, or retype it in that language's script."
REPEATED = "Remove the repeated word."

_LETTERS = {
    "Arabic": re.compile("[\u0620-\u06d3]"),
    "Cyrillic": re.compile("[\u0400-\u04ff]"),
    "Bengali": re.compile("[\u0980-\u09ff]"),
    "Latin": re.compile("[A-Za-z\u00c0-\u024f\u1e00-\u1eff]"),
}
#: The languages that are not written in Latin letters.
_SCRIPTS = {"ar": "Arabic", "fa": "Arabic", "ur": "Arabic", "ru": "Cyrillic", "bn": "Bengali"}
#: With no type, a value is kept as it is written, so "no" and "on" are words.
_ANY: Schema = {}


def check(root: Path) -> Iterator[Problem]:
    """The problems of the word lists under `root`, if it has any."""
    paths = sorted(path for path in (root / FOLDER).rglob("*.y*ml") if not path.name.startswith("."))
    documents = {path: read_document(path, path.relative_to(root).as_posix(), _ANY) for path in paths}
    for path, document in documents.items():
        language = path.parent.name
        yield from (problem for problem in document.problems if problem.fix != INLINE)
        is_placed = path.parent.parent == root / FOLDER and path.suffix == ".yaml"
        if not is_placed or not re.fullmatch(f"{ABOUT}|[a-z]{{2,3}}(-[A-Za-z]+)?", language):
            yield Problem(document.file, 1, "This file would not be read as a language's lists.", MISPLACED)
        elif not isinstance(document.data, dict):
            if document.readable:
                yield Problem(document.file, 1, "The file names no list.", SHAPE)
        elif language == ABOUT:
            yield from _descriptions(document)
        else:
            about = documents.get(root / FOLDER / ABOUT / path.name)
            yield from _lists(document, language, about)


def _descriptions(document: Document) -> Iterator[Problem]:
    for name, text in document.data.items():
        if not isinstance(text, str):
            yield Problem(document.file, document.lines[name,], f"`{name}` has no description.", UNDESCRIBED)


def _lists(document: Document, language: str, about: Document | None) -> Iterator[Problem]:
    described = about.data if about and isinstance(about.data, dict) else {}
    script = "Latin" if language.endswith("-Latn") else _SCRIPTS.get(language.partition("-")[0], "Latin")
    for name, words in document.data.items():
        place = document.file, document.lines[name,]
        if name not in described and (about is None or about.readable):
            yield Problem(
                *place, f"The list `{name}` is not described.{did_you_mean(name, described)}", UNDESCRIBED
            )
        if not isinstance(words, list):
            yield Problem(*place, f"`{name}` is not a list.", SHAPE)
            continue
        seen: set[str] = set()
        for index, word in enumerate(words):
            place = document.file, document.lines[name, index]
            if not isinstance(word, str):
                yield Problem(*place, f"An item of `{name}` is not a word or a phrase.", SHAPE)
                continue
            if word in seen:
                yield Problem(*place, f"{quoted(word)} is in `{name}` twice.", REPEATED)
            elif _has_other_script(word, script):
                yield Problem(*place, f"{quoted(word)} is not in {script} script.", WRONG_SCRIPT)
            seen.add(word)


def _has_other_script(item: str, script: str) -> bool:
    """Whether a phrase strays from its script. What it stands for, after " = ", may be in any."""
    phrase = item.partition(" = ")[0]
    return any(letters.search(phrase) for other, letters in _LETTERS.items() if other != script)
