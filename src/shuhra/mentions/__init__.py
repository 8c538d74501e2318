"""Finding the authors, books and genres that a text names.

This package decides which words are a name, and what the text around them adds. Whose name it is, is the
resolver's answer. A `Passage` is a paragraph's words; a `WordSpan` is a run of them; a `Reading` is a guess
at what a span names, which `evidence/` weighs; and the `Scanner` keeps the likeliest reading at each word.
"""

from shuhra.errors import limited_text
from shuhra.mentions.document import read_blocks, read_document
from shuhra.mentions.mention import Mention
from shuhra.resolver.search import Search

__all__ = ["LONGEST_TEXT", "Mention", "find_mentions", "read_blocks", "read_document"]

LONGEST_TEXT = 100_000


def find_mentions(
    search: Search, text: str, explain: bool = False, written: str | int | None = None, unknown: bool = False
) -> list[Mention]:
    """The mentions in a text, in order. They never overlap, and all but the `unknown` have a candidate."""
    limited_text(text, "text", LONGEST_TEXT, "Send a chapter at a time, or run `shuhra mentions FILE`.")
    return list(read_document(search, [text], explain, written=written, unknown=unknown))
