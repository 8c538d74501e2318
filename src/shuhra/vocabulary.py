"""The word lists in `vocabulary/LANGUAGE/TOPIC.yaml`, which `vocabulary/about/TOPIC.yaml` describes.

They belong to the release and not to an artifact, like the spelling rules, so an old artifact gains new
words. They are compiled to JSON, so that reading them needs no YAML parser.

    >>> "tahkik" in words("citations", "editor")
    True
"""

import json
import re
from functools import cache
from pathlib import Path

from shuhra import locations
from shuhra.errors import InputError

COMPILED_NAME = "vocabulary.json"
#: The folder that describes the lists. Every other folder is a language.
ABOUT = "about"

#: Words by topic, list and language.
Lists = dict[str, dict[str, dict[str, list[str]]]]


def lists(topic: str) -> dict[str, dict[str, list[str]]]:
    """A topic's words, by list and then by language."""
    return _compiled()[topic]


@cache
def words(topic: str, name: str, language: str | None = None) -> tuple[str, ...]:
    """One list's words as they are written, in one language or in all."""
    languages = lists(topic)[name]
    return tuple(word for code, found in languages.items() if language in (None, code) for word in found)


def any_of(topic: str, name: str) -> str:
    """A regular expression for any of a list's words as it is written, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words(topic, name), key=len, reverse=True)))})"


def compile_vocabulary(folder: Path, output: Path) -> None:
    """Write the JSON for the YAML files under `folder`."""
    from shuhra.files import replacing  # slow to import, and a query only reads

    compiled: Lists = {
        path.stem: {name: {} for name in _read(path)} for path in sorted((folder / ABOUT).glob("*.yaml"))
    }
    for path in sorted(folder.glob("*/*.yaml")):
        for name, found in _read(path).items() if path.parent.name != ABOUT else ():
            is_list = isinstance(found, list) and all(isinstance(word, str) for word in found)
            if name not in compiled.get(path.stem, ()) or not is_list:
                raise InputError(
                    f'{path}: "{name}" is not a list of words that {ABOUT}/{path.name} describes.'
                )
            compiled[path.stem][name][path.parent.name] = found
    with replacing(output) as draft:
        draft.write_text(json.dumps(compiled, ensure_ascii=False), encoding="utf-8")


def _read(path: Path) -> dict[str, list[str]]:
    import yaml

    try:
        # The base loader keeps every value as text, so "no" and "on" stay words.
        found = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{path} can't be read: {error}") from None
    if not isinstance(found, dict):
        raise InputError(f"{path} must have a name for each list, followed by a colon.")
    return found


@cache
def _compiled() -> Lists:
    path = locations.DATA / COMPILED_NAME
    if not locations.DATA.is_dir():
        folder = locations.tables_root() / "vocabulary"
        path = locations.compiled_path([folder], ".json")
        if not path.exists():
            compile_vocabulary(folder, path)
            locations.remove_older(path)
    compiled: Lists = json.loads(path.read_bytes())
    return compiled
