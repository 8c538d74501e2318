"""Finding the cue words of `vocabulary/LANGUAGE/prose.yaml` among a passage's tokens."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from shuhra import vocabulary
from shuhra.text.tokens import Token, tokenise
from shuhra.text.wordlists import Phrases

#: These lists describe a word itself or its ending, and say nothing of its neighbours.
_NOT_CUES = (
    "everyday",
    "adjective",
    "sura",
    "follower",
    "followers",
    "plural",
    "possessive",
    "locative",
    "suffix",
)
#: The lists that other topics lend.
_BORROWED = {
    "citations": ("narrated", "see", "editor", "place", "publisher", "printing", "volume", "page", "number"),
    "dates": ("died", "hijri", "common-era"),
}
#: The cues that are read for themselves, and say nothing of the words beside them.
SELF_STANDING = (
    "printing",
    "issue",
    "publisher",
    "volume",
    "page",
    "number",
    "formula",
    "narrators",
    "sigla",
    "weak-sigla",
)
#: "And", "so" and "by", which Arabic joins to the next word.
_JOINED = "وفب"


@cache
def _lists() -> dict[str, list[Phrases]]:
    """Each list, under the first word of each of its phrases. A phrase may be in several lists."""
    texts = {
        name: tuple(line.partition(" = ")[0] for line in vocabulary.words("prose", name))
        for name in vocabulary.lists("prose")
    }
    for topic, names in _BORROWED.items():
        texts |= {name: texts.get(name, ()) + vocabulary.words(topic, name) for name in names}
    by_first = defaultdict(list)
    for name in texts.keys() - set(_NOT_CUES):
        phrases = Phrases({name: texts[name]})
        for first in {tokenise(text)[0].key for text in texts[name]}:
            by_first[first].append(phrases)
    return dict(by_first)


class Cues:
    """The cues in a run of tokens, each under the name of its list."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        #: For each position: the cues that start there, with their ends; and those that end just before it.
        self.starting: dict[int, dict[str, int]] = defaultdict(dict)
        self.ending: dict[int, dict[str, int]] = defaultdict(dict)
        lists, bare = _lists(), list(tokens)
        for at, token in enumerate(tokens):
            if token.key not in lists and token.key[0] in _JOINED and len(token.key) > 2:
                bare[at] = token._replace(key=token.key[1:])
            for phrases in lists.get(bare[at].key, ()):
                name, length = phrases.at(bare, at)
                if name:
                    self.starting[at][name] = at + length
                if name and name not in SELF_STANDING:
                    self.ending[at + length].setdefault(name, at)
