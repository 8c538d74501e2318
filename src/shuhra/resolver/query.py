"""A question's words, each with the index's terms that it can be."""

from dataclasses import dataclass, field

from shuhra.resolver.question import Question
from shuhra.text.personal import Part
from shuhra.text.word import Word

#: For each term: minus its strength, the word's position, and the bits of the words that it uses up.
Hits = dict[int, list[tuple[float, int, int]]]

#: The weight of a word that no name has.
UNKNOWN_WEIGHT = 0.85
#: A word is known if it spells a term this well.
_KNOWN = 0.95


@dataclass(slots=True)
class QueryWord:
    """A word of the question."""

    word: Word
    #: The terms that it can be, each with a strength from 0 to 1.
    strengths: dict[int, float]
    #: Its information among all entries, and among people.
    weight: float = UNKNOWN_WEIGHT
    person_weight: float = 1.0
    #: How much likelier it is in a person's name than in a title, from 0 to 1.
    personal: float = 0.0
    #: Whether several people have it as their given name.
    is_forename: bool = False
    #: An honorific or a filler: a name may explain it, and none has to.
    optional: bool = False
    #: "wrapper" (Sharh), "generic" (Diwan), "several" (commentaries), "chapter", "edition", "relative",
    #: "pseudo", "honorific", "title" (an honorific after Ibn), or "field:" and an id.
    role: str = ""
    #: The number of the stretch between punctuation that it is in.
    segment: int = 0

    @property
    def is_known(self) -> bool:
        """Whether it is a good spelling of a word of some name."""
        return max(self.strengths.values(), default=0.0) >= _KNOWN


@dataclass(slots=True)
class Query:
    """A question that has been looked up in one index. Sets of words are bit masks of their positions."""

    question: Question
    words: list[QueryWord]
    #: The keys to try among the records' whole names, the most exact first.
    keys: list[str]
    hits: Hits = field(default_factory=dict)
    #: The words of each segment, those that have to be explained, and those of a stated author.
    segments: list[int] = field(default_factory=list)
    required: int = 0
    author: int = 0
    #: The segments whose words are mostly those of people's names.
    personal: int = 0
    #: Whether nothing in it is more than an honorific or a word common to many titles.
    generic: bool = False
    #: Whether it has the diacritics of a scholar's transliteration, in which an odd spelling is unlikely.
    careful: bool = False
    #: Whether it gives initials, as a modern name does: "Husseni, M.".
    initials: bool = False
    #: The roles of its words.
    roles: set[str] = field(default_factory=set)
    #: What it says that a person is known as, such as "physician".
    fields: set[str] = field(default_factory=set)
    #: Whether it is some record's whole name, letter for letter, once retrieval has found that out.
    is_a_name: bool = False
    #: The books whose authors have one of its words, once retrieval has found that out.
    by_named_authors: int = -1
    #: Each set of words that has been read as a person's name, with their positions and parts.
    parts: dict[int, list[tuple[int, Part]]] = field(default_factory=dict)
