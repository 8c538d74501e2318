"""A word of a name, with what its neighbours say about it."""

from dataclasses import dataclass

ALLAH = "الله"


@dataclass(slots=True)
class Word:
    """A content word of a name. Articles and particles are gone, and a compound such as Abu X is one word."""

    #: Folded, without its article.
    stem: str
    #: For a word in Latin letters: the word with the marks that tell Arabic letters apart.
    spelling: str = ""
    #: "abu", "abd", "abu-abd", "din" (X al-Din) or "".
    compound: str = ""
    #: Follows "ibn".
    son_of: bool = False
    #: Follows punctuation or a preposition, so a clipped title may stop before it.
    after_break: bool = False
    #: Was written with the article.
    definite: bool = False
    #: Follows "Al", "the house of".
    family: bool = False
    #: Ends in ى, which folding turns into ي but which sounds as a.
    maqsura: bool = False
    #: Follows punctuation or "by", which part an author from a title, and a heading from its forenames.
    opens_segment: bool = False
    #: Its place in the text, with its article, "ibn" or "Abu".
    start: int = 0
    end: int = 0

    @property
    def term(self) -> str:
        """The word as it is indexed."""
        return f"{self.compound}:{self.stem}" if self.compound else self.stem

    @property
    def written(self) -> str:
        """The stem with its ى put back."""
        return self.stem[:-1] + "ى" if self.maqsura else self.stem

    @property
    def is_arabic(self) -> bool:
        """Whether the stem is in Arabic letters."""
        return "ء" <= self.stem[:1] <= "ي"

    @property
    def runs_on(self) -> bool:
        """Whether nothing stands between it and the word before, so that the two may be one."""
        return not (self.compound or self.son_of or self.after_break or self.definite)
