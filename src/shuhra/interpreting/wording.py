"""A question's words: its sentences and clauses, and the cues of `vocabulary/LANGUAGE/questions.yaml`."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from shuhra import vocabulary
from shuhra.text import fold
from shuhra.text.tokens import Token, tokenise

#: These lists hold parts of words.
_AFFIXES = ("conjunction", "prefix", "ending", "locative", "object")
#: The lists of running text that say "students of", "commentaries on" and the like.
_RELATIONS = (
    "students-of",
    "students-after",
    "teachers-of",
    "teachers-after",
    "derived-from",
    "derived-after",
)
_SHORTEST_STEM = 3
#: A full stop after a word no longer than this marks an abbreviation: "Ahmad b. Hanbal".
_ABBREVIATION = 1
_CLITIC = re.compile(r"(.+)['’](\w+)")
_QUESTION_MARK = re.compile("[?؟]")
_SENTENCE_END = re.compile("[.!?؟۔\n]")
_CLAUSE_END = re.compile("[,،;؛:]")


@cache
def _phrases() -> dict[str, list[tuple[list[str], str]]]:
    """Under each first word, the words of each phrase and the name of its list."""
    lists = {
        name: vocabulary.words(topic, name)
        for topic in ("questions", "classes")
        for name in vocabulary.lists(topic)
        if name not in _AFFIXES
    }
    lists["relation"] = tuple(text for name in _RELATIONS for text in vocabulary.words("prose", name))
    found = defaultdict(list)
    for name, texts in lists.items():
        for text in texts:
            keys = [token.key for token in tokenise(text)]
            found[keys[0]].append((keys, name))
    return dict(found)


@cache
def _affixes(name: str) -> tuple[str, ...]:
    return tuple(map(fold, vocabulary.words("questions", name)))


def _clitic(token: Token) -> tuple[str, str]:
    """A word, and what follows its last apostrophe: "Ghazali's", "İhya'da"."""
    found = _CLITIC.fullmatch(token.text)
    return (fold(found[1]), fold(found[2])) if found else (token.key, "")


def _forms(token: Token) -> set[str]:
    """A word with and without what may be joined to it: وللحنفية is also الحنفية."""
    stem, clitic = _clitic(token)
    forms = {token.key, stem} if clitic == "s" else {token.key}
    forms |= {form[1:] for form in forms if form.startswith(_affixes("conjunction")) and len(form) > 2}
    stems = {form[1:] for form in forms if form.startswith(_affixes("prefix"))}
    # The article loses its first letter after لـ.
    stems |= {f"ا{form[1:]}" for form in forms if form.startswith("لل")}
    stems |= {form.removesuffix(ending) for form in forms | stems for ending in _affixes("ending")}
    return forms | {stem for stem in stems if len(stem) >= _SHORTEST_STEM}


class Wording:
    """The cues of a question, by position. A position counts words, and an end is exclusive."""

    def __init__(self, text: str, names: Iterable[tuple[int, int]]) -> None:
        """`names` are the spans of the mentions, in characters. No sentence ends inside one."""
        self.text, self.tokens = text, tokenise(text)
        inside = {at for span in names for at in self.covering(*span)[1:]}
        breaks = [at for at in range(1, len(self.tokens)) if at not in inside]
        self._sentences = [0, *filter(self._opens_sentence, breaks), len(self.tokens)]
        self._clauses = {
            *self._sentences,
            *(at for at in breaks if _CLAUSE_END.search(self.tokens[at].before)),
        }
        #: For each position: the cues that start there, with their ends; and those that end there.
        self.starting: dict[int, dict[str, int]] = defaultdict(dict)
        self.ending: dict[int, dict[str, int]] = defaultdict(dict)
        forms = [_forms(token) for token in self.tokens]
        for at, own in enumerate(forms):
            for keys, name in (phrase for form in own for phrase in _phrases().get(form, ())):
                end = at + len(keys)
                if end <= len(forms) and all(
                    self._goes_on(at + n, key, forms) for n, key in enumerate(keys) if n
                ):
                    self.starting[at][name] = max(end, self.starting[at].get(name, 0))
                    self.ending[end].setdefault(name, at)

    def _goes_on(self, at: int, key: str, forms: list[set[str]]) -> bool:
        return key in forms[at] and at not in self._clauses and ")" not in self.tokens[at].before

    def _opens_sentence(self, at: int) -> bool:
        signs = self.tokens[at].before
        if signs.strip() == "." and (signs == "." or len(self.tokens[at - 1].key) <= _ABBREVIATION):
            return False
        return bool(_SENTENCE_END.search(signs))

    def covering(self, start: int, end: int) -> range:
        """The words that some characters touch."""
        first = bisect_right(self.tokens, start, key=lambda token: token.end)
        return range(first, bisect_left(self.tokens, end, key=lambda token: token.start))

    def typed(self, words: range) -> str:
        return self.text[self.tokens[words.start].start : self.tokens[words.stop - 1].end]

    def sentence(self, at: int) -> range:
        index = bisect_right(self._sentences, at)
        return range(self._sentences[index - 1], self._sentences[index])

    def opens_clause(self, at: int) -> bool:
        return at in self._clauses

    def has_question_mark(self, sentence: range) -> bool:
        signs = self.tokens[sentence.stop].before if sentence.stop < len(self.tokens) else None
        return bool(_QUESTION_MARK.search(signs or self.text[self.tokens[-1].end :]))

    def within(self, words: range | None = None) -> set[str]:
        """The cues that start among some words, or anywhere."""
        return {
            name for at in (range(len(self.tokens)) if words is None else words) for name in self.starting[at]
        }

    def openers(self, words: range) -> set[str]:
        """The cues that open a clause among some words."""
        return {name for at in words if at in self._clauses for name in self.starting[at]}

    def before(self, at: int, passing: tuple[str, ...] = ()) -> dict[str, int]:
        """The cues just before a word in its clause, with their starts. Titles and the like are passed."""
        found: dict[str, int] = {}
        while at not in self._clauses:
            found = self.ending[at] | found
            starts = [self.ending[at][name] for name in ("filler", *passing) if name in self.ending[at]]
            if not starts:
                return found
            at = min(starts)
        return found | {"start": at}

    def after(self, end: int, passing: tuple[str, ...] = ()) -> dict[str, int]:
        """The cues just after a word in its sentence, with their ends. Brackets are passed too."""
        is_locative = _clitic(self.tokens[end - 1])[1] in _affixes("locative")
        found = {"in-after": end} if is_locative or "in-after" in self.ending[end] else {}
        stop = self.sentence(end - 1).stop
        while (end := self._past_brackets(end, stop)) < stop:
            found = self.starting[end] | found
            ends = [self.starting[end][name] for name in ("filler", *passing) if name in self.starting[end]]
            if not ends:
                return found
            end = max(ends)
        return found | {"end": end}

    def _past_brackets(self, at: int, stop: int) -> int:
        if at < stop and "(" in self.tokens[at].before:
            return next((end for end in range(at + 1, stop) if ")" in self.tokens[end].before), stop)
        return at

    def only(self, words: range, *names: str) -> bool:
        """Whether some words are all cues of these lists, or in brackets."""
        at = words.start
        while (at := self._past_brackets(at, words.stop)) < words.stop:
            ends = [self.starting[at][name] for name in names if name in self.starting[at]]
            if not ends:
                return False
            at = max(ends)
        return True

    def is_bracketed(self, at: int) -> bool:
        start = self.tokens[at].start
        return self.text.rfind("(", 0, start) > self.text.rfind(")", 0, start)

    def is_object(self, at: int) -> bool:
        """Whether a preposition is joined to a name, as in "known as X", عُرف بابن فلان."""
        return self.tokens[at].key.startswith(_affixes("object"))

    def is_possessive(self, at: int) -> bool:
        return _clitic(self.tokens[at])[1] == "s"

    def has_and(self, words: range) -> bool:
        """Whether "and" or a comma is among some words, or opens the word after them."""
        following = self.tokens[words.stop]
        is_joined = following.key.startswith(_affixes("conjunction")[0])
        return is_joined or "and" in self.within(words) or bool(re.search("[,،/&]", following.before))

    def asks_again(self, at: int) -> bool:
        """Whether a further question starts at a word: "and what", وهل, or a new sentence's "what"."""
        if not self.starting[at].keys() & {"asks", "whether"}:
            return False
        is_next = at in self._sentences and at > 0 and self.has_question_mark(self.sentence(at - 1))
        return (
            is_next or "and" in self.ending[at] or self.tokens[at].key.startswith(_affixes("conjunction")[0])
        )
