"""Bring the site's translation files up to date with its messages, and list those that lack a translation.

python build/site_messages.py
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from shuhra.dates import wording
from shuhra.interfaces.site.languages import LANGUAGES, LOCALES

SITE = LOCALES.parent
_KEYWORDS = DEFAULT_KEYWORDS | {"plural": (1, 2)}


def _described(node: dict) -> Iterator[str]:
    """The titles and descriptions of the database, its tables and their columns."""
    yield from (node[key] for key in ("title", "description") if key in node)
    yield from node.get("columns", {}).values()
    for table in node.get("tables", {}).values():
        yield from _described(table)


def messages() -> Catalog:
    """Every message in the site's code, its templates and its descriptions of the tables."""
    found = Catalog()
    for path in [*sorted(SITE.glob("*.py")), Path(wording.__file__), *sorted(SITE.rglob("*.html"))]:
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        for _, message, *_rest in extract_from_file(method, path, _KEYWORDS, options={"silent": "false"}):
            found.add(message)
    for database in yaml.safe_load((SITE / "metadata.yaml").read_bytes())["databases"].values():
        for message in _described(database):
            found.add(message)
    return found


def translations(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


def untranslated(catalog: Catalog) -> list[str]:
    """The messages that have no translation, or lack one of its plural forms."""
    return [
        str(message.id)
        for message in catalog
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def main() -> None:
    missing = []
    for language in list(LANGUAGES)[1:]:
        catalog = translations(language)
        catalog.update(messages(), no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALES / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=0, ignore_obsolete=True)
        missing += [f"{language}.po: {message}" for message in untranslated(catalog)]
    sys.exit("\n".join(missing) or None)


if __name__ == "__main__":
    main()
