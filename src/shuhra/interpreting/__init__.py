"""From a user's question to the filters of a scope.

`wording` finds the cue words, `referents` the names and classes, and `roles` says which are sources and which
are only topics. `shelves` knows where a source's words are found, and `composing` makes the answer. Whose
name a name is, is left to `mentions`. In doubt the scope stays wide: to hide the answer is the worst result.
"""

from shuhra.errors import limited_text
from shuhra.interpreting.composing import Composer
from shuhra.interpreting.interpretation import Interpretation
from shuhra.interpreting.referents import find_referents
from shuhra.interpreting.roles import cast
from shuhra.interpreting.shelves import Shelves
from shuhra.interpreting.wording import Wording
from shuhra.library.holdings import Library
from shuhra.mentions import find_mentions
from shuhra.resolver.search import Search

__all__ = ["LONGEST_QUESTION", "Interpretation", "interpret"]

LONGEST_QUESTION = 5000


def interpret(search: Search, library: Library, question: str) -> Interpretation:
    """See `Resolver.interpret`."""
    remedy = "Send the user's question alone. For the names in a longer text, call mentions."
    limited_text(question, "question", LONGEST_QUESTION, remedy, code="too_large")
    mentions = find_mentions(search, question)
    wording = Wording(question, [(mention.start, mention.end) for mention in mentions])
    shelves = Shelves(library)
    roles = cast(wording, shelves, find_referents(library, wording, mentions))
    return Composer(library, shelves, wording).compose(roles)
