"""Doubles a folder of tables with made-up records, for measuring how the commands grow.

    python -m bench.doubled FOLDER

Every author and book gains a twin with the same facts and as many names. In a twin's names r and f change
places, and so do ر and ف, so that its Latin names still spell its Arabic ones. Words with neither letter
stay, and become twice as common. Where that leaves a name that is taken, the twin gains a surname of its own.
"""

import re
import sys
from copy import deepcopy
from itertools import product
from pathlib import Path

import yaml

from bench.synthetic import STRIDE
from shuhra.tables.checks.spelling import spells
from shuhra.text import is_arabic, name_key

_EXCHANGED = str.maketrans("rfRFرف", "frFRفر")
#: The article is no part of a word, even where it is written "ar-".
_WORD = re.compile(r"(?<![^\W\d])([AaEeUu]r-)|\w+")
_CONSONANTS = dict(zip("bjdzsqklmnrf", "بجدزسقكلمنرف", strict=True))
#: The files of books that are not named after an author.
_AUTHORLESS = ("anonymous", "collective")


def _mapped(value, change):
    """The value with `change` applied to each text in it, but for the codes of languages."""
    if isinstance(value, dict):
        return {key: item if key == "language" else _mapped(item, change) for key, item in value.items()}
    return [_mapped(item, change) for item in value] if isinstance(value, list) else change(value)


def _exchanged(text):
    return _WORD.sub(
        lambda word: word[0].replace("r", "l") if word[1] else word[0].translate(_EXCHANGED), text
    )


def _twin_id(id):
    return f"{id}-twin"


class Twins:
    """Makes records like those that it is given, with names that none of them has."""

    def __init__(self, named):
        self._taken = set()
        _mapped(named, lambda text: self._taken.add(name_key(text)))
        self._surnames = (c for c in product(_CONSONANTS, repeat=5) if len(set(c)) == len(c))

    def twin(self, record):
        """Its ids are new, and it refers to other twins."""
        made = deepcopy({key: value for key, value in record.items() if key not in ("ids", "former_ids")})
        for key in made.keys() & {"id", "teachers", "co_authors", "relations"}:
            made[key] = _mapped(made[key], _twin_id)
        for edition in made.get("editions", ()):
            edition["shamela"] += STRIDE
        made |= self._renamed(_names(record))
        if not spells(made["name"]["en"], made["name"]["ar"]):
            made.setdefault("disagreements", []).append({"about": "transliteration", "reason": "Made up."})
        return made

    def _renamed(self, names):
        letters, keys, clashes = next(self._surnames), set(), []

        def with_surname(text):
            surname = "".join(map(_CONSONANTS.get, letters)) if is_arabic(text) else "a".join(letters).title()
            return f"{text} {surname}"

        def distinct(text):
            keys.add(key := name_key(text))
            clashes.append(key in self._taken)
            return with_surname(text) if clashes[-1] else text

        exchanged = _mapped(names, _exchanged)
        renamed = _mapped(exchanged, distinct)
        self._taken |= keys
        return renamed | {"name": _mapped(exchanged["name"], with_surname)} if any(clashes) else renamed


def _names(record):
    return {key: record[key] for key in ("name", "aliases", "translations") if key in record}


def _read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def double(root):
    """Add the twins to the tables under `root`."""
    files = {
        path: _read(path)
        for folder in ("authors", "books")
        for path in sorted(root.glob(f"aliases/{folder}/**/*.yaml"))
    }
    records = [one for found in files.values() for one in (found if isinstance(found, list) else [found])]
    others = [*root.glob("aliases/shared-names.yaml"), *root.glob("aliases/shared-names/**/*.yaml")]
    shared = [entry["names"] for path in others for entry in _read(path)]
    twins = Twins([*map(_names, records), *shared])
    for path, found in files.items():
        made = list(map(twins.twin, found)) if isinstance(found, list) else twins.twin(found)
        if path.stem in _AUTHORLESS:
            target, made = path, found + made
        else:
            target = path.with_stem(_twin_id(path.stem))
        text = yaml.dump(made, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=1000)
        target.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    double(Path(sys.argv[1]))
