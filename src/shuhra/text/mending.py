"""Undoing what LaTeX, PDFs, old fonts, Markdown and chat do to a pasted name."""

import re
import unicodedata
from collections.abc import Callable

#: LaTeX's accent commands, and the combining marks that they stand for.
_ACCENTS = {
    "=": "\u0304", "d": "\u0323", ".": "\u0307", "'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308",
    "~": "\u0303", "u": "\u0306", "v": "\u030c", "c": "\u0327", "b": "\u0331",
}  # fmt: skip
#: The digits that stand for Arabic letters in chat.
_CHAT = {"2": "'", "3": "ʿ", "5": "kh", "6": "ṭ", "7": "ḥ", "8": "q", "9": "ṣ"}

_Mend = tuple[str, str | Callable[[re.Match[str]], str]]

# Each pattern, and what takes its place. The order matters.
_MENDS: tuple[_Mend, ...] = (
    # A list's bullet or number: "4. Sahih Muslim", "١- صحيح البخاري", "[12] …"
    (r"^\s*(?:[-–•*·▪◦#>]+\s+|[(\[]?\d{1,3}\s?(?:[)\]]|[.\-–ـ](?!\d))\s*(?=\D))", ""),
    # A Markdown link, and emphasis.
    (r"\[([^\[\]]+)\]\(https?:[^()\s]*\)", r"\1"),
    (r"(?<!\w)_+|_+(?!\w)|\*+", ""),
    # LaTeX: \={\i}, \d{H}, \ayn{}, \emph{…}
    (r"\\([ij])(?![a-z])", r"\1"),
    (
        r"\\(?:([=.'`^\"~])\s*(\{)?|([duvcb])(?:\s*(\{)|\s+))([A-Za-z])(?(2)\})(?(4)\})",
        lambda m: m[5] + _ACCENTS[m[1] or m[3]],
    ),
    (r"\\(?:ayn|ain|hamza)\b(?:\{\}|\s)?", "'"),
    (r"\\[A-Za-z]+\s*|\\", ""),
    # Fonts such as Times New Arabic, which keep the dot under "}" and the macron under ">": S}ah}i>h}
    (r"(?<=[aiuAIU])[<>]", "\u0304"),
    (r"^[^{]*\}.*", lambda m: re.sub(r"(?<=[hsdtzHSDTZ])[{}]", "\u0323", m[0])),
    (r"[{}]", ""),
    # A PDF's accents, set beside their letters.
    (r"['´¯ˆ^]ı|ı[¯ˆ]", "ī"),
    (r"[¯ˉ]\s?([aiuAIU])|([aiuAIU])[¯ˉ]", lambda m: (m[1] or m[2]) + "\u0304"),
    # A PDF's Arabic: a space before a vowel mark, and lam-alif turned round after the article.
    (r" +(?=[\u064b-\u0652])", ""),
    (r"(?<![ء-ي])([وبف]?)ا([اأإآ])ل", r"\1ال\2"),
    # Chat: Bu5ari, 3umar. Not "2nd", "3e" or "v3".
    (
        r"(?<=[A-Za-z]{2})[235-9](?![\d/:]|\.\d)|(?<![\d/:])[235-9](?=[A-Za-z]{2})(?!(?:nd|rd|th|ed|vols?)\b)",
        lambda m: _CHAT[m[0]],
    ),
    # A hyphen for hamza, as Indonesian has it: an-Nasa-i, Fawa-id.
    (r"(?<=[a-z]a)-(?=i[lr]?(?:$|[,.;:]| [(\d])|i[dqfzhmb]\b)", "'"),
    # A hyphen that keeps two letters from being read as one: Fat-h, Is-haq.
    (r"\b([A-Za-z]{2}[tdsk]|[Ii]s|IS)-(?=h|H[A-Z]*\b)", r"\1"),
)  # fmt: skip
#: Every pattern above needs one of these, so most queries skip them all.
_SUSPECT = re.compile(r"[\d•*·▪◦#<>\[_\\{}ı¯ˉ]|^\s*[-–]| [\u064b-\u0652]|ا[اأإآ]ل|[tdskTDSK]-[hH]|a-i")


def mended(text: str) -> str:
    """The text as its writer meant it: "{Ibn \\d{H}azm}" is "Ibn Ḥazm". Sound text is left as it is."""
    if not _SUSPECT.search(text):
        return text
    for pattern, replacement in _MENDS:
        text = re.sub(pattern, replacement, text)
    return unicodedata.normalize("NFC", text)
