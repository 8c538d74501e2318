"""Keeping a record's `sources` true while its facts change."""

import re
from collections.abc import Collection
from typing import Any

from shuhra.curation.draft import Data
from shuhra.curation.finding import AUTHOR
from shuhra.tables import Tables
from shuhra.tables.models import Statements
from shuhra.text.folding import western_digits


def cited(tables: Tables, text: str) -> Data:
    """A source's `work` and `at`, from such as "kahhala 13/202". Any other text is a work's title.

    Only its id names a described work, since whoever writes its title may be citing another edition.
    """
    id, at = [*re.split(r"[\s,،]+", text, maxsplit=1), ""][:2]
    if any(source.record.id == id for source in tables.works):
        return {"work": id, "at": western_digits(at) or None}
    return {"work": text, "at": None}


def restated(tables: Tables, before: Data, after: Data, replaced: Collection[str]) -> list[Data]:
    """The sources of the record `before`, as they stand for the record `after`.

    A source stops vouching for a key that is gone or `replaced`, and `says` the old value where it can:
    when `died` goes from 595 to 594, `for: died` becomes `says: {died: 595}`. The reverse happens too.
    """

    def stated(record: Data, key: str) -> Any:
        value = record["name"]["ar"] if key == "name" else record.get(key)
        authors = (source.record for source in tables.authors if key == AUTHOR)
        return next((author.name.ar for author in authors if author.id == value), value)

    kept = []
    for source in before.get("sources", []):
        says, keys = dict(source.get("says", {})), []
        for key in source.get("for", []):
            is_same_name = key == "name" and stated(before, key) == stated(after, key)
            if (key in after and key not in replaced) or is_same_name:
                keys.append(key)
            elif key in Statements.model_fields:
                says.setdefault(key, stated(before, key))
        agreed = [key for key in says if stated(before, key) != says[key] == stated(after, key)]
        if keys or says:
            kept.append(
                source | {"for": keys + agreed, "says": {k: says[k] for k in says if k not in agreed}}
            )
    return kept
