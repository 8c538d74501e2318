"""A BibTeX value as plain text."""

import re

from pylatexenc.latex2text import LatexNodes2Text

from shuhra.bibliography.entries import tidy

_LATEX = LatexNodes2Text()
#: What is put right before pylatexenc reads a value, since it doesn't know these commands.
_REWRITINGS = [
    (re.compile(pattern), text)
    for pattern, text in (
        # ʿAyn and hamza, which no standard package defines, and the raised c that stands in for ʿayn.
        (
            r"\\(?:[aA]yn|ain)\b\s*|\\(?:textsuperscript|up|mkbibsuperscript)\s*\{c\}|\$(?:\{\})?\^\{?c\}?\$",
            "ʿ",
        ),
        (r"\\(?:[hH]amza|[aA]lif)\b\s*", "ʾ"),
        # A first argument that isn't printed: a language, an address, a colour or a key for sorting.
        (
            r"\\(?:foreignlanguage|textlang|selectlanguage|foreignquote|hyphenquote|begin|href|textcolor|noopsort)"
            r"\*?\s*+(?:\[[^\[\]]*\])?\s*\{[^{}]*\}(?:(?<=otherlanguage\})\{[^{}]*\}|(?<=\*\})\{[^{}]*\})?",
            "",
        ),
        (r"\\end\s*\{[^{}]*\}|\\text[a-z]+\[[^\[\]]*\]|\\vphantom\{\\[{}]\}", ""),
        (r"\\textsubdot\b", r"\\d"),
        (r"\\textsubbar\b", r"\\b"),
        (r"(?<!\\)([%&])", r"\\\1"),
    )
]


def plain(latex: str) -> str:
    r"""Text with LaTeX's accents as letters, and without its braces: "Fat\d{h}" is "Fatḥ"."""
    if "\\" not in latex and "$" not in latex:
        return tidy(re.sub("[{}]", "", latex).replace("~", " "))
    for pattern, text in _REWRITINGS:
        latex = pattern.sub(text, latex)
    try:
        return tidy(_LATEX.latex_to_text(latex))
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError):
        # pylatexenc fails on a command that lacks its argument. The words around it still count.
        return tidy(re.sub(r"\\[a-zA-Z]*|[{}]", "", latex))
