"""The short names that a document gives its sources: "hereafter TMD", or "(TMD)" after the title."""

import re

from shuhra.mentions.citation import Citation
from shuhra.mentions.passage import Passage
from shuhra.mentions.readings import Reading

#: The most abbreviations that are kept, the most tokens in one, and the most from a title to "hereafter".
_REMEMBERED, _LONGEST, _TO_DEFINITION = 500, 4, 45
_CLOSING = re.compile(r"""[,،;؛.)\]»”"\n]""")


class Abbreviations:
    """The works that a document has given a short name, by its first token and then all of them."""

    def __init__(self) -> None:
        self._works: dict[str, dict[tuple[str, ...], Citation]] = {}
        #: The last work that was cited in a passage, and the position after its title.
        self._last: tuple[Passage, Citation, int] | None = None

    def learn(self, passage: Passage, work: Citation, stop: int) -> None:
        """Take note of a work whose title ends before a token, since its short name may follow."""
        self._last = passage, work, stop

    def places(self, passage: Passage) -> list[int]:
        """The positions at which an abbreviation may be defined or used."""
        defined = [cues["hereafter"] for cues in passage.cues.starting.values() if "hereafter" in cues]
        firsts = {*self._works, *(token.text for at in defined for token in passage.tokens[at : at + 1])}
        return [
            at
            for at, token in enumerate(passage.tokens)
            if token.text in firsts or (token.text.isupper() and len(token.text) > 1)
        ]

    def at(self, passage: Passage, at: int, reading: Reading | None) -> tuple[Citation, int] | None:
        """The work whose abbreviation starts at a token, and the position after it.

        It gives way to a longer `reading` there, and to a title that has its own author beside it.
        """
        tokens = passage.tokens
        if self._last and self._last[0] is passage and (stop := _defined(passage, at, *self._last[1:])):
            words = tuple(token.text for token in tokens[at:stop])
            if len(self._works) < _REMEMBERED:
                self._works.setdefault(words[0], {})[words] = self._last[1]
            return self._last[1], stop
        for words, work in self._works.get(tokens[at].text, {}).items():
            stop = at + len(words)
            is_another = reading and (reading.span.stop > stop or reading.owner)
            if words == tuple(token.text for token in tokens[at:stop]) and not is_another:
                return (work, stop) if _stands_alone(passage, at, stop) else None
        return None


def _defined(passage: Passage, at: int, work: Citation, title_stop: int) -> int | None:
    """Where the abbreviation ends, if one is defined at a token."""
    tokens = passage.tokens
    if at - title_stop > _TO_DEFINITION:
        return None
    if "hereafter" in passage.cues.ending.get(at, {}):
        stops = range(at + 1, min(at + _LONGEST, len(tokens)) + 1)
        stop = next((n for n in stops if n == len(tokens) or _CLOSING.search(passage.gap(n))), None)
        if tokens[at].text.isupper() and len(tokens[at].text) > 1:
            return at + 1
        return None if stop is None or (tokens[stop - 1].text.islower() and stop == at + 1) else stop
    is_set_off = passage.gap(at).strip()[-1:] in ("(", "[", "=", ",") and _CLOSING.match(passage.gap(at + 1))
    is_initials = tokens[at].text.isupper() and _are_initials(tokens[at].key, passage, work)
    return at + 1 if is_set_off and is_initials else None


def _are_initials(letters: str, passage: Passage, work: Citation) -> bool:
    """Whether the letters open words of the title, in order."""
    tokens = passage.tokens[slice(*passage.tokens_in(work.start, work.end))]
    initials = (token.key[0] for token in tokens)
    return len(letters) > 1 and all(letter in initials for letter in letters)


def _stands_alone(passage: Passage, at: int, stop: int) -> bool:
    """Whether it is capitals, or else is cited as a title is and not just used as a word."""
    if passage.tokens[at].text.isupper() and len(passage.tokens[at].text) > 1:
        return True
    is_numbered = stop in passage.numerals and passage.may_lead_to_a_number(stop)
    return is_numbered or (at, stop) in passage.emphasis
