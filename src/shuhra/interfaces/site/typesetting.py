"""Setting text in two scripts. Everything given is escaped."""

import re

from markupsafe import Markup, escape

from shuhra.interfaces.site.languages import language

_ARABIC = "\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
_HAS_ARABIC = re.compile(f"[{_ARABIC}]")
_HAS_LATIN = re.compile("[A-Za-z]")
#: What may stand between Arabic words. ";" and "," part the items of an English list.
_BETWEEN = f"[^A-Za-z;,(){_ARABIC}]"
_BRACKETED = "[^A-Za-z()]*"
_RUN = re.compile(rf"([{_ARABIC}](?:[{_ARABIC}]|{_BETWEEN}*\({_BRACKETED}\)|{_BETWEEN}+[{_ARABIC}])*)")
_ISOLATED = Markup('<bdi lang="ar" dir="rtl">{}</bdi>')
_LATIN = Markup('<bdi lang="en" dir="ltr">{}</bdi>')


def all_arabic(text: str) -> bool:
    """Whether a text has Arabic letters and no Latin ones."""
    return bool(_HAS_ARABIC.search(text)) and not _HAS_LATIN.search(text)


def mixed(text: str | None) -> Markup:
    """Text for a line of the page, with whatever runs the other way isolated so that it can't reorder it."""
    text = text or ""
    if all_arabic(text):
        return _ISOLATED.format(text)
    parts = _RUN.split(text)
    line = Markup().join(_ISOLATED.format(part) if at % 2 else escape(part) for at, part in enumerate(parts))
    return _LATIN.format(line) if text and language() == "ar" else line


def prose(text: str) -> Markup:
    """A sentence that is in the page's language, or in English if it has no translation."""
    return escape(text) if language() == "ar" and _HAS_ARABIC.search(text) else mixed(text)


def cell(text: str) -> Markup | None:
    """A table cell that has Arabic in it. One that starts in Arabic is set right to left."""
    arabic, latin = _HAS_ARABIC.search(text), _HAS_LATIN.search(text)
    if not arabic:
        return None
    if latin and latin.start() < arabic.start():
        return mixed(text)
    return Markup('<div lang="ar" dir="rtl">{}</div>').format(text)
