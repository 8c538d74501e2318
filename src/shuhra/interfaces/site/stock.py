"""Sentences that the resolver and the records supply in English, such as the reasons for an answer.

They change with the evidence and the data, and not with the site. So `locales/ar.yaml` translates those
that it can, and any other is shown in English.
"""

import re
from functools import cache

import yaml

from shuhra.interfaces.site.languages import LOCALES, language
from shuhra.resolver.results import Evidence

#: The records' word for one of a library's texts of a book.
_ROW = re.compile(r"\brow(?=s?\b)")


@cache
def _translations(code: str) -> dict[str, dict[str, str]]:
    return {} if code == "en" else dict(yaml.safe_load((LOCALES / f"{code}.yaml").read_bytes()))


def evidence(piece: Evidence) -> str:
    """What a piece of evidence says."""
    return _translations(language()).get("evidence", {}).get(piece.name, piece.description)


def reason(text: str) -> str:
    """Why an edition is the canonical one."""
    return _translations(language()).get("reasons", {}).get(text) or _ROW.sub("version", text)
